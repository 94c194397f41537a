"""Read one category a line, as people save or paste it from notes, a document or a spreadsheet's column."""

import re
import unicodedata

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.text import MAX_ANSWER_LENGTH

# More than the printed box has. Every game's log holds its whole deck.
MAX_CATEGORIES = 1000

# "- ", "•", "[x] ", "3. ", "(3) ", "3 - ", or a spreadsheet's row number. Not the start of "3.5 inch disks".
_MARKER = re.compile(
    r"(?:(?:[-*+>–—]|\[[ xX]?\])(?:\s+|$)|[-*](?=[^\W\d])(?!.*\*)|[•◦▪▫‣⁃●○■□·☐☑✓✔\uf0b7\uf0a7]\s*"
    r"|[(#]?\d{1,4}(?:[.)](?!\d)\s*|:\s+|\s+[-–]\s+|\t\s*))+"
)
_COMMENT = re.compile(r"#+(\s|$)")  # a heading too, but not "#1 hits"
_WRAPPED = re.compile(r'"((?:[^"]|"")*)"|\*\*([^*]*)\*\*')  # by a spreadsheet, or in bold


def category_key(category: str) -> str:
    """What two categories share if they are one."""
    return " ".join(category.casefold().split())


def categories_in(text: str, place: str) -> list[str]:
    """In order, and each only once."""
    found: dict[str, str] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in line.replace("\t", "")):
            raise InputError(f"{place}, line {number}: this is not plain text. Save it as text, in UTF-8.")
        category = _tidy(line)
        if len(category) > MAX_ANSWER_LENGTH:
            raise InputError(
                f"{place}, line {number}: {quoted(category, 30)} has {len(category):,} characters. "
                f"Put each category on its own line, in at most {MAX_ANSWER_LENGTH}."
            )
        # Anything else is a rule across the page, or an empty bullet.
        if any(char.isalnum() or unicodedata.category(char) == "So" for char in category):
            found.setdefault(category_key(category).rstrip(".?!"), category)
        if len(found) > MAX_CATEGORIES:
            raise InputError(
                f"{place}, line {number}: a deck takes {MAX_CATEGORIES:,} categories. Leave out the rest."
            )
    if not found:
        raise InputError(f"{place}: there is no category. Write one on each line, such as 'Pizza toppings'.")
    return list(found.values())


def _tidy(line: str) -> str:
    line = line.replace("\ufeff", "").replace("\u200b", "").strip()
    if _COMMENT.match(line):
        return ""
    if marker := _MARKER.match(line):
        line = line[marker.end() :]
    line = " ".join(line.split()).rstrip(",; ")
    if wrapped := _WRAPPED.fullmatch(line):
        line = (wrapped[1] or wrapped[2] or "").replace('""', '"').strip()
    return line
