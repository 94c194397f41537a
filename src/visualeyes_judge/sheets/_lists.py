"""Split one line or cell into the answers that it lists."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from string import ascii_uppercase

from visualeyes_judge._display import quoted

# A dash or a number is a bullet only where it cannot be part of the answer: not in -40 or 3.14.
BULLET = re.compile(
    r"""(?:[-*+]\s+\[[ xX]?\] | \[[ xX]?\]
        | [•◦▪▫‣⁃∙·●○■□◆◇►▸▶➤➢→✓✔☐☑➡✅🔹🔸👉\uf0a7\uf0b7①-⑳]\ufe0f?(?=\s|\w)|[•◦]$ | \d\ufe0f?\u20e3
        | (?:[-–—*+>~]|--|->|=>)(?=\s|$) | [-–—](?=[^\W\d]) | \*(?=[^\W\d][^*]*$) | o(?=\s)
        | \(?(?:\d{1,3}|[a-hA-H]|[ivx]{1,4})\) | \[\d{1,3}\] | \#\d{1,2}[.:)]?(?=\s)
        | \d{1,3}[.:](?!\d) | \d{1,3}\s*[-–—](?=\s|$) | \d{1,3}(?=\t)
        | (?:[a-h]|[ivx]{1,4})\.(?=\s|$)
    )\s*""",
    re.VERBOSE,
)
# In order of precedence: a line with semicolons may have commas inside its answers.
_SEPARATORS = (";", "|", "\t", "•", "·", ",", " / ", " - ", " – ", " + ", "/", "  ")
_OVER_COMMAS = _SEPARATORS[: _SEPARATORS.index(",")]
# These turn up inside answers too (AC/DC), so they split only where the whole sheet uses them.
_IF_USUAL = _SEPARATORS[-2:]
_WIDE_MARKS = str.maketrans("，、；｜\xa0", ",,;| ")
_PLAIN = re.compile(r"[^\W\d_](?:[^\W\d_]|[ ,'’&-])*")
_NUMBERED = re.compile(r"(?:^|(?<=[\s,;]))\(?(\d{1,2})[.)](?!\d)")
_KEPT_WHOLE = re.compile(
    r"""(?:^|(?<=[\s,;|])) (?:"[^"]{1,200}" | “[^”]{1,200}”)
        | \([^()]{1,200}\) | &(?:amp|nbsp|quot|apos|\#\d+); | (?P<number>\b\d{1,3}(?:,\d{3}){1,6}\b)""",
    re.VERBOSE,
)
_JOINED = re.compile(r" (?:and|&) |\w\w\. \w|\w/\w")
_SAMPLE = 200


def usual_separator(cells: Sequence[str]) -> str:
    """The separator that most of these lists use."""
    votes = Counter(
        next((mark for mark in _SEPARATORS if mark in cell.translate(_WIDE_MARKS)), "")
        for cell in cells[:_SAMPLE]
        if cell and "\n" not in cell
    )
    best = max((",", *_SEPARATORS), key=votes.__getitem__)
    return "," if best in _IF_USUAL and votes[best] * 2 <= votes.total() else best


def split_list(cell: str, usual: str = ",") -> list[str]:
    """The answers in a cell, in order, with "" for an empty place."""
    if "\n" in cell:
        lines = list(filter(str.strip, cell.split("\n")))
        return [answer for line in split_lines(lines, usual) for answer in line]
    if usual == "," and "," in cell and _PLAIN.fullmatch(cell):
        answers = [answer.strip() for answer in cell.split(",")]
    else:
        answers = _split_line(cell, usual)
    if len(answers) > 2 and answers[-1].startswith(("and ", "& ")):
        answers[-1] = answers[-1].split(" ", 1)[1]
    return answers


def split_lines(lines: Sequence[str], usual: str, lone_bullet_lists: bool = True) -> list[list[str]]:
    """The answers on each line of a list. A line is one answer, unless the lines are lists themselves."""
    lines = [line.strip() for line in lines]
    bare = _without_bullets(lines)
    if bare == lines:
        bare = _without_count(lines)
    parts = [
        _numbered(line) or split_list(text.rstrip(",;"), usual)
        for line, text in zip(lines, bare, strict=True)
    ]
    written = sum(map(bool, lines))
    lists = sum(len(part) > 1 for part in parts)
    bulleted = bare != lines
    if (written == 1 and lone_bullet_lists) or (not bulleted and (written < 3 or lists * 2 > written)):
        return [part if line else [] for line, part in zip(lines, parts, strict=True)]
    return [[answer.rstrip(",;")] if line else [] for line, answer in zip(lines, bare, strict=True)]


def _without_bullets(items: list[str]) -> list[str]:
    """One item among plain ones, such as 'e. coli', has no bullet."""
    bullets = list(map(BULLET.match, items))
    if 2 * sum(map(bool, bullets)) < sum(map(bool, items)):
        return items
    return [item[found.end() :] if found else item for item, found in zip(items, bullets, strict=True)]


def _without_count(lines: list[str]) -> list[str]:
    """'1 cat' and 'A. cat' could be answers, unless the lines count on from there."""
    for marks in (map("{} ".format, count(1)), map("{}. ".format, ascii_uppercase)):
        bare = [line.removeprefix(mark).strip() for line, mark in zip(lines, marks, strict=False)]
        if len(bare) == len(lines) > 1 and all(map(str.__ne__, bare, lines)):
            return bare
    return lines


def mostly_lists(cells: Sequence[str], least: int = 2) -> bool:
    """Whether at least half of the filled cells hold several answers."""
    sample = [cell for cell in cells[:_SAMPLE] if cell]
    usual = usual_separator(sample)
    counts = [sum(map(bool, split_list(cell, usual))) for cell in sample]
    return bool(sample) and 2 * sum(count >= least for count in counts) >= len(sample)


def check_lists(cells: Sequence[str], lists: Sequence[list[str]]) -> Iterator[tuple[int, str]]:
    """The lists that may hold more answers than their separators show, each with the doubt in words."""
    longest = max(map(len, lists), default=0)
    for row, (cell, answers) in enumerate(zip(cells, lists, strict=True)):
        if not cell or (len(answers) > 2 and ": " not in cell) or BULLET.match(cell):
            continue
        last = answers[-1]
        short_of_one = len(answers) == 2 and longest <= 3 and _JOINED.search(last)
        run_on = [a for a in answers[1:] if ": " in a and (len(answers) > 3 or a.count(",") > 1)]
        if run_on:
            yield (
                row,
                f"{quoted(run_on[0])} was read as one answer. If a player starts there, start a new line.",
            )
        elif short_of_one or (len(answers) == 1 and (last.count(" ") > 1 or _JOINED.search(last))):
            yield row, f"{quoted(last)} was read as one answer. If it is several, put commas between them."


def _split_line(line: str, usual: str) -> list[str]:
    line = line.translate(_WIDE_MARKS).strip()
    if line[:1] + line[-1:] in ("[]", "{}", "()") and line[0] not in line[1:]:
        line = line[1:-1]
    if numbered := _numbered(line):
        return numbered

    def hidden(found: re.Match[str]) -> str:
        # With no other comma on the line that has a space after it, 100,200,300 is three answers.
        return found[0] if found["number"] and not spaced else "x" * len(found[0])

    spaced = ", " in line or " " in line.replace(", ", "")
    outline = _KEPT_WHOLE.sub(hidden, line)
    marks = _separators_in(outline, usual)
    cuts = [cut.span() for cut in re.finditer("|".join(marks), outline)] if marks else []
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(line)]
    answers = [line[start:end].strip() for start, end in zip(starts, ends, strict=True)]
    return list(map(_unquoted, _without_bullets(answers)))


def _numbered(line: str) -> list[str]:
    """The answers in '1. cat 2. dog', or none."""
    before, *parts = _NUMBERED.split(line)
    return (
        [answer.strip(" \t,;") for answer in parts[1::2]] if not before and parts[:3:2] == ["1", "2"] else []
    )


def _separators_in(line: str, usual: str) -> list[str]:
    """As patterns."""
    present = [m for m in _SEPARATORS if m in line and (m == usual or m not in _IF_USUAL)]
    if not present:
        return []
    mark = usual if usual in present and present[0] not in _OVER_COMMAS else present[0]
    if mark in _OVER_COMMAS and "," in present:
        if mark == "\t":
            return [r",\s*", "\t"]
        if mark != usual and line.count(mark) == 1:  # A slip of the finger: "cat, dog; fox".
            return [re.escape(mark), ","]
    return [" {2,}" if mark == "  " else re.escape(mark)]


def _unquoted(answer: str) -> str:
    wrapped = len(answer) > 1 and answer[0] + answer[-1] in ('""', "“”") and answer[0] not in answer[1:-1]
    return answer[1:-1].strip() if wrapped else answer
