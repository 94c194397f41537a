"""Split the text beside or under each name into that player's answers.

`ListStyle` first looks at all of a file's lists, to learn its separator and its bullets. It then takes each
list literally, apart from those marks. In

    Ann: AC/DC, Queen, *NSYNC
    Bo: Blur, ABBA and Queen

commas separate, so the slash and the star belong to their answers. Bo's list is one short and has an "and"
in its last answer. Since Ann wrote a part of that, it is read as two answers, with a warning.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from visualeyes_judge._display import quoted
from visualeyes_judge.arrays import Ints
from visualeyes_judge.scoring import ANSWERS_A_ROUND
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._sheet import Flags
from visualeyes_judge.text import MAX_ANSWER_LENGTH, keys

_SAMPLE = 500  # Enough lists to show a file's habits, and few enough to cost nothing in a crowd.

# Separators, in order of precedence: a list with semicolons may have commas inside its answers.
_OVER_COMMAS = (";", "|", "\t", "•", "·")
_ALSO_IN_ANSWERS = (" - ", " – ", " + ", "/", "  ")  # Jaws - The Revenge, hot + dog, AC/DC
_SEPARATORS = (*_OVER_COMMAS, ",", " // ", " / ", *_ALSO_IN_ANSWERS)
_WIDE_MARKS = str.maketrans("，、；｜\xa0", ",,;| ")
_THREE_WORDS = re.compile(r"(\w[\w ]*), (\w[\w ]*), (?!and |or )(\w[\w ]*)")  # Most of a crowd's lists.
_KEPT_WHOLE = re.compile(
    r"""(?:^|(?<=[\s,;|])) (?:"[^"]{1,200}" | “[^”]{1,200}”)    # "Paris, Texas"
        | \([^()]{1,200}\) | &(?:amp|nbsp|quot|apos|\#\d+);      # (hermit, king)  &amp;
        | https?://[^\s,;]+ | \b\d{1,4}(?:/\d{1,4}){1,2}\b       # an address, a date or a fraction
        | (?P<number>\b\d{1,3}(?:,\d{3}){1,6}\b)                 # 10,000""",
    re.VERBOSE,
)
_NUMBERED = re.compile(r"(?:^|(?<=[\s,;]))\(?(\d{1,2})[.)](?!\d)")  # The numbers in '1. cat 2. dog'.
_COMMENT = re.compile(r"(?<=\S)\s{1,40}(?:#|//) [^\d,;/][^,;/]*$")  # 'cat, dog  # late'
_AND = re.compile(r" (?:and|&) ")

# Nobody starts an answer this way: '- ', '• ', '1. ', '(2) ', '- [x] '.
_CLEAR_BULLET = re.compile(
    r"(?:(?:[-*+] )?\[[ xX]?\]|[•◦▪‣●○■\uf0a7\uf0b7]|(?:[-–—*]|\(?\d{1,2}[.)])(?=\s|$)|\d\ufe0f?\u20e3)\s*"
)
# These may be part of an answer: '*NSYNC' and '🔹 cat', or '1 hour', 'e. coli' and '#1 fan'.
_SYMBOL = re.compile(r"(?:[^\w\s\"'“(\[#$&:]{1,3}\s|o\s|[-–—>](?=[^\W\d])|\*(?=[^\W\d][^*]*$))\s*")
_COUNT = re.compile(r"(?i)([#(\[]?)(\d{1,2}|[a-j](?=[.)]))([.):\]](?!\d)|\s?[-–—]\s(?!\d)|\s)\s*")
_BARE_NUMBER = "1 "


def spread(texts: Sequence[str]) -> Sequence[str]:
    """A sample from the whole length of a file."""
    return texts[:: len(texts) // _SAMPLE + 1]


def bullet(line: str, place: int) -> tuple[str, str]:
    """The kind of bullet that the line may have as item number `place` (or ""), and the text after it."""
    if found := _CLEAR_BULLET.match(line):
        return "clear", line[found.end() :]
    if (found := _COUNT.match(line)) and found[2].lower() in (str(place), chr(ord("a") + place % 27 - 1)):
        return f"{found[1]}1{found[3]}", line[found.end() :]
    found = _SYMBOL.match(line)
    return (found[0].strip(), line[found.end() :]) if found else ("", line)


def size(text: str) -> int:
    """Roughly how many answers a text would list, before the file's habits are known."""
    outline = _outline(text[:2000])
    marks = [mark for mark in ("\n", *_SEPARATORS) if outline.count(mark) > (mark in _ALSO_IN_ANSWERS)]
    pieces = outline.split(marks[0]) if marks else numbered_answers(text) or [text]
    return sum(bool(piece.strip()) for piece in pieces)


def matches(groups: Iterable[Iterable[str]]) -> int:
    """How many answers come again within their group. It is high when each group is one round."""
    cut = [
        [part[:MAX_ANSWER_LENGTH] for text in group for part in re.split("[,;\n]", text[:2000])]
        for group in groups
    ]
    every_key = iter(
        keys([answer for group in cut for answer in group])
    )  # One batch is far quicker than many.
    found = (list(filter(None, islice(every_key, len(group)))) for group in cut)
    return sum(len(own) - len(set(own)) for own in found)


def one_answer(text: str, mark: str) -> str:
    """The warning about an answer that may be several."""
    flag = "tab" if mark == "\t" else mark if mark.isalpha() else f'"{mark}"'
    remedy = f"pass --separator {flag}" if mark else "give each its own cell"
    return f"{quoted(text)} was read as one answer. If it is several, {remedy}."


def _several(text: str) -> str:
    return f"{quoted(text)} was read as several answers. If it is one, put it in quotation marks."


class ListStyle:
    """The habits of one file's lists.

    Where lists are not `expected`, as in a chat with one answer a message, one comma does not make one.
    With one answer each, no comma does, unless most of the players wrote long lists all the same.
    """

    def __init__(self, texts: Sequence[str], flags: Flags, expected: bool = True) -> None:
        self._flag = flag = flags.separator
        self._expected, self._full = expected, flags.answers_each or ANSWERS_A_ROUND
        self._chosen = None if flag in (None, "none", "and", "space") else "\t" if flag == "tab" else flag
        lists = [lines for text in spread(texts) if (lines := _lines(text))]
        kinds = Counter(bullet(line, place)[0] for lines in lists for place, line in enumerate(lines, 1))
        self._bullets = {"clear", *(kind for kind, count in kinds.items() if count > kinds.total() / 2)}
        if not len(lists) < kinds[_BARE_NUMBER] == kinds.total() or flag == "none":
            self._bullets.discard(_BARE_NUMBER)
        if len(lists) == kinds.total():  # With one line each, '*NSYNC' may just be a popular answer.
            self._bullets = {"clear"}
        single = [self._without_bullets(lines)[0] for lines in lists if len(lines) == 1]
        commented = [line for line in single if _COMMENT.search(line) and size(_COMMENT.sub("", line)) > 1]
        self._comments = len(commented) > max(len(single) / 2, 1)
        self._usual = _usual_separator(single)
        sizes = list(map(size, single))
        self._longest, self._full_lists = max(sizes, default=0), sizes.count(self._full)
        self._whole = self._full == 1 and not flag and 2 * sum(count > 2 for count in sizes) <= len(lists)
        numbered = sum(bool(_NUMBERED.match(lines[0])) and size("\n".join(lines)) > 1 for lines in lists)
        self.numbered_rounds = self._full == 1 and 2 * numbered > len(lists)
        # How often each answer was written tells 'cat, dog' from 'Monsters, Inc.'
        self._written = Counter(_letters(own) for lines in lists for line in lines for own in _pieces(line))

    def split_all(self, texts: Sequence[str], lines: Sequence[int] | Ints, notes: Notes) -> list[list[str]]:
        """Each text's answers, with "" for an empty place."""
        lists, usual = [], self._usual == "," and not (self._flag or self._whole)
        for text, line in zip(texts, lines, strict=True):
            if usual and (plain := _THREE_WORDS.fullmatch(text)):
                lists.append([answer.rstrip() for answer in plain.groups()])
                continue
            if self._comments and (comment := _COMMENT.search(text)):
                notes.skip(line, comment[0].strip(), "a comment")
                text = text[: comment.start()]
            answers, doubt = self.split(text)
            if doubt:
                notes.warn("unclear lists", line, doubt)
            lists.append(answers)
        self.warn_of_habits(texts, lines, notes)
        return lists

    def warn_of_habits(self, texts: Sequence[str], lines: Sequence[int] | Ints, notes: Notes) -> None:
        if self._chosen and self._longest > 1 and not any(self._chosen in text for text in texts):
            said = f"no list has the separator {quoted(self._chosen)}, so none was split. Check --separator."
            notes.warn("unclear lists", "", said)
        if self._whole and self._longest > 1 and not self._full_lists and not self.numbered_rounds:
            notes.warn("unclear lists", lines[0], one_answer(texts[0], self._usual))
        if _BARE_NUMBER in self._bullets and len(lines):
            remedy = "If they are part of the answers, pass --separator none."
            notes.warn("unclear lists", lines[0], f"the numbers 1, 2, 3 were read as bullets. {remedy}")

    def split(self, text: str) -> tuple[list[str], str]:
        """The answers in one list, and the doubt about them in words, or ""."""
        written = _lines(text)
        lines = self._without_bullets(written)
        if self._flag == "none" or not lines:
            return lines, ""
        if self._chosen:
            return [answer for line in lines for answer in _split_at(line, [self._chosen])], ""
        if len(lines) == 1 and (numbered := numbered_answers(written[0])):
            return numbered, ""
        if self._full == 1 and (by_number := _by_number(written, lines)):
            return by_number, ""
        if self._whole:
            return lines, ""
        if len(lines) == 1 and (lines == written or self._longest > 2) and (self._expected or size(text) > 2):
            return self._split_line(lines[0])
        # A line each: one comma is part of an answer, unless the list is short or most lines have one.
        listing = [line for line in lines if size(line) > 1]
        doubtful = len(lines) < self._full or len(listing) > 1 or any(size(line) > 2 for line in listing)
        if doubtful and listing and lines == written and self._expected:
            # People press Enter in the middle of a list. But what someone else wrote whole is one answer.
            answers = [answer for line in lines for answer in _split_at(line, [_usual_separator(listing)])]
            parts_shared = any(map(self._is_shared, set(answers) - set(lines)))
            fills = len(answers) == self._full or len(lines) < self._full <= max(map(size, listing))
            if not any(map(self._is_shared, listing)) and (parts_shared or fills):
                return answers, "" if parts_shared and len(lines) < self._full else _several(listing[0])
        return lines, one_answer(listing[0], _usual_separator(listing)) if listing and doubtful else ""

    def _is_shared(self, text: str) -> bool:
        return self._written[_letters(text[:2000])] > 1

    def _without_bullets(self, lines: list[str]) -> list[str]:
        """A doubtful bullet counts if the file uses it, or if every line of this list has it."""
        found = [bullet(line, place) for place, line in enumerate(lines, 1)]
        own = {kind for kind, _ in found}
        counted = self._bullets | (own - {_BARE_NUMBER} if len(lines) > len(own) == 1 else set())
        bare = (rest if kind in counted else line for line, (kind, rest) in zip(lines, found, strict=True))
        return [line.rstrip(",; ") for line in bare]

    def _split_line(self, line: str) -> tuple[list[str], str]:
        if line[:1] + line[-1:] in ("[]", "{}", "()") and line[0] not in line[1:] and size(line[1:-1]) > 1:
            line = line[1:-1]
        marks, sure = self._separators_of(_outline(line))
        answers = _split_at(line, marks)
        if not sure:
            at, usual = " and ".join(map(quoted, marks)), self._usual
            return answers, f'{quoted(line)} was split at {at}. If that is wrong, pass --separator "{usual}".'
        last, full = answers[-1], len(answers) == self._full >= self._longest
        if line.endswith(last) and (words := self._hidden_answers(answers)):
            return answers[:-1] + words, "" if self._flag else _several(last)
        if not full and len(halves := _AND.split(last)) == 2:
            return (answers[:-1] + halves, "") if self._flag == "and" else (answers, one_answer(last, "and"))
        left_over = (*_OVER_COMMAS, " / ", *(_ALSO_IN_ANSWERS[:-1] if len(answers) == 1 else ()))
        if mark := next((mark for mark in left_over if mark in _outline(line) and mark not in marks), None):
            return answers, one_answer(next((answer for answer in answers if mark in answer), line), mark)
        if len(answers) > self._full and (run_on := [text for text in answers[1:] if ": " in text]):
            return answers, f"{quoted(run_on[0])} was read as one answer. Give each player a new line."
        if len(answers) == 1 and last.count(" ") >= 2:
            return (last.split(), "") if self._flag == "space" else (answers, one_answer(last, "space"))
        return answers, ""

    def _hidden_answers(self, answers: list[str]) -> list[str]:
        """The parts of the last answer in 'cat, dog and fox' or 'cat dog fox', if others bear that out."""
        *before, last = answers
        parts = _AND.split(last) if before else last.split()
        if len(parts) < 2 or "and" in parts or not len(before) + len(parts) == self._full == self._longest:
            return []
        known = sum(_letters(own) in self._written for own in parts)
        likely = known > 0 or self._full_lists > 1 if before else known > 1
        return parts if likely and not self._is_shared(last) else []

    def _separators_of(self, outline: str) -> tuple[list[str], bool]:
        """The marks to split this list at, and whether that is beyond doubt."""
        usual, own = self._usual, next((mark for mark in _SEPARATORS if mark in outline), None)
        if own in _OVER_COMMAS and own != usual:
            if outline.count(own) > 1 or usual not in outline:  # Paris, Texas; Rome; Oslo
                return [own], True
            if outline.count(usual) == 1:  # A slip of the finger: 'cat, dog; fox'.
                return [own, usual], False
        if not own or usual in outline:
            return [usual], True
        if own == "," or outline.count(own) > 1:  # This player has a habit of their own.
            return [own], outline.count(own) > 1 and own not in _ALSO_IN_ANSWERS
        return [usual], True


def _usual_separator(lines: list[str]) -> str:
    """The separator that most lists use. One that answers hold too must also show twice in some list."""
    outlines = [_outline(line[:2000]) for line in lines]
    outlines = [re.sub(r";(?=\w)", "", own) if ", " in own else own for own in outlines]  # Steins;Gate
    votes = Counter(next((mark for mark in _SEPARATORS if mark in outline), "") for outline in outlines)
    best = max((",", *_SEPARATORS), key=votes.__getitem__)
    proven = 2 * votes[best] > len(lines) and any(outline.count(best) > 1 for outline in outlines)
    return best if best not in _ALSO_IN_ANSWERS or proven else ","


def _lines(text: str) -> list[str]:
    """A line that ends in a comma goes on, unless a bullet follows. Discord hides ||spoilers|| in bars."""
    text = re.sub(r"\|\|([^|]{1,2000})\|\|", r"\1", text.replace("|| ||", "||, ||"))
    text = re.sub(r", ?\n *(?=[^\W\d])", ", ", text)
    return [line for line in map(str.strip, text.split("\n")) if line]


def _pieces(line: str) -> list[str]:
    """The line, and then its parts if it has any."""
    parts = re.split("[,;]", line[:2000])
    return [line[:2000], *parts] if parts[1:] else parts


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _outline(line: str) -> str:
    """The line with plain separators, and with x in place of whatever must not be split."""

    def hidden(found: re.Match[str]) -> str:
        # In a list with no spaces, 100,200,300 is three answers, but 1,000,000 and 1,500 are one.
        is_list = found["number"] and ",0" not in found[0] and " " not in line and line.count(",") > 1
        return found[0] if is_list else "x" * len(found[0])

    return _KEPT_WHOLE.sub(hidden, line.translate(_WIDE_MARKS))


def _split_at(line: str, marks: list[str]) -> list[str]:
    pattern = "|".join(" {2,}" if mark == "  " else re.escape(mark) for mark in marks)
    cuts = [0, *(end for cut in re.finditer(pattern, _outline(line)) for end in cut.span()), len(line)]
    answers = [line[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    if len(answers) > 2:
        answers[-1] = re.sub("^(?:and|or|&) ", "", answers[-1])
    return [re.sub(r'^["“]([^"“”]*)["”]$', r"\1", answer) for answer in answers]


def numbered_answers(line: str) -> list[str]:
    """The answers in '1. cat 2. dog', or none."""
    before, *parts = _NUMBERED.split(line)
    return [part.strip(" \t,;") for part in parts[1::2]] if not before and parts[:3:2] == ["1", "2"] else []


def _by_number(written: list[str], answers: list[str]) -> list[str]:
    """The answers of a numbered list, with a blank for each number that is left out. Or none."""
    numbers = [int(found[1]) for line in written if (found := _NUMBERED.match(line))]
    if len(set(numbers) - {0}) < len(written):
        return []
    placed = dict(zip(numbers, answers, strict=True))
    return [placed.get(number, "") for number in range(1, max(numbers) + 1)]
