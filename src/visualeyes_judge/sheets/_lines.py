"""Note the shape of each typed line: its gap, indent and bullet, and the name that it may start with."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from visualeyes_judge.sheets._lists import bullet, size
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import TALLY, Heading, named_game, read_headings

HEAD = 300  # A name and the mark after it lie within this many characters.
_NAME = r"""(?!<)(?P<name>(?:[^,;|\t:"()]|\([^()]{0,30}\)|(?<=\s)"[^",]{1,30}"){1,60}?|"[^"]{1,60}")"""
# The marks that follow a name in any file. The colon of '12:30' or 'http://' is none.
_COLON = re.compile(_NAME + r"\s*(?:(?<!\d):(?!//)|:(?![\d/])|：)[-,]?(?:[*_]{1,2}(?=\s|$))?")
_DASH = re.compile(_NAME + r"(?:\s*(?:-+>|=>|[=→⇒»–—]|>+(?=\s)|\.{3}|…)|\s+-+|-+(?=\s))")  # Ann - , Ann ->
_BRACKETS = re.compile(r"(?:<|\[|\*\*)(?P<name>[^<>\[\]()*,]{1,60})(?:>|\]|\*\*):?\s")  # <Ann>, **Ann**
# These mean other things too, so they follow a name only if most lines have them before a list with commas.
_WEAK_MARKS = (
    re.compile(_NAME + r"\s*(?P<mark>[;|\t])(?=(?:(?!(?P=mark)).)*$)"),  # Ann; cat, dog
    re.compile(r"(?!(?:Mr|Mrs|Ms|Dr|St)\.)(?P<name>[^\W\d]\w{1,30})(?:[.)] | {3}| (?=\(.*\)$))"),  # Ann) cat
    re.compile(r"(?P<name>\w{1,30}, \w{1,30}): "),  # Lee, Ann: cat, dog
)
_SAVED_AS_CSV = re.compile(r'"[^":]{1,60}: [^"]*"(?:,"[^"]*")*')  # "Ann: cat","dog"
_RULE = re.compile(r"(?:[-=_*~#—–─═+.] ?){3,}")
_HASH = re.compile(r"#+\s|//")
# A line that is set off as a name or a title: 'Ann:', '**Ann**', '[Ann]', 'Player: Ann', 'Ann - 2 points'.
_SET_OFF = re.compile(
    rf"(?i)([^,]+?)[*_]*[:：][*_]*|(?:\*\*|__|==+|--+|\[)([^*\[\]]+?)(?:\*\*|__|==+|--+|\])"
    rf"|(?:name|player) ?[:=-] ?([^,;]+)|([^,]+) - {TALLY}"
)
_ANSWER_FIELD = re.compile(r"(?i)answers?(?: ?#?\d+)?\s*:\s*")  # 'Answer 2: '
_AFTER_NAME = re.compile(rf"(?i)(?:['’]s (?:answers|list|words)| wrote| said| says| \({TALLY}\))$")
_SOFT_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")
# Signs of a title or a sentence. So is a fifth word: 'Team Red & Blue' is about the longest name.
_NO_NAME = re.compile(r"(?i)\b(?:things|night|quiz|answers|thanks|everyone)\b|[?!]$|,|\d:\d|(?:\S+\s+){4}")

Kind = Enum("Kind", "NAME NAME_AND_LIST ANSWER OTHER")


@dataclass(slots=True)
class Line:
    number: int
    indent: int
    gap: bool  # Whether an empty line stands above it. In a double-spaced file, two.
    text: str
    body: str = ""  # Without its bullet or emphasis. A rule has none.
    bulleted: bool = False
    marked: bool = False  # Set off as a name or a title.
    hashed: bool = False  # Set off by # or //, so it may be a comment too.
    heading: Heading | None = None
    name: str = ""  # 'Ann' in 'Ann: cat, dog', where 'cat, dog' is the rest.
    rest: str = ""
    # `_layout` fills in the remaining three.
    opens: bool = False
    title: bool = False
    kind: Kind = Kind.ANSWER

    @property
    def may_be_name(self) -> bool:
        name = bare_name(self.body[:HEAD])
        return bool(name) and not (self.heading or _NO_NAME.search(name) or named_game(name))

    @property
    def listed(self) -> bool:
        """Whether it holds several answers."""
        return size(self.rest or self.body) > 1

    @property
    def plain(self) -> bool:
        return bool(self.body) and not (self.heading or self.marked or self.bulleted or self.name)


def split_lines(text: str) -> list[Line]:
    """The lines that hold something."""
    filled = [
        (number, raw)
        for number, whole in enumerate(text.split("\n"), 1)
        for raw in _SOFT_BREAKS.split(whole)
        if raw.strip(" \t\xa0\u200b\u3000,;").strip()
    ]
    steps = [below[0] - above[0] for above, below in pairwise(filled)]
    spacing = max(min(steps, default=1), 1)
    return [
        Line(number, len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip()), step > spacing, raw.strip())
        for (number, raw), step in zip(filled, [spacing + 1, *steps], strict=False)
    ]


def without(lines: list[Line], asked: frozenset[int], notes: Notes) -> list[Line]:
    """As if the lines that the host has asked to skip were deleted."""
    kept, gap = [], False
    for line in lines:
        gap |= line.gap
        if line.number in asked:
            notes.skip_as_asked(line.number, line.text)
        else:
            line.gap, gap = gap, False
            kept.append(line)
    return kept


def describe(lines: list[Line]) -> list[Line]:
    """Fill in each line's shape."""
    _find_bullets(lines)
    for line, heading in zip(lines, read_headings(line.body for line in lines), strict=True):
        line.heading = heading
        if _RULE.fullmatch(line.text[:HEAD]):
            line.body, line.bulleted = "", False
        elif found := _HASH.match(line.text):
            line.body, line.marked, line.hashed = line.text[found.end() :].strip(" #"), True, True
        elif (found := _SET_OFF.fullmatch(line.body[:HEAD])) and (
            found[1] or not (line.bulleted or line.body.islower())  # '[blank]' is an answer.
        ):
            line.body, line.marked = found[found.lastindex or 0].strip(), True
    _find_names([line for line in lines if line.body and not line.marked and not line.heading])
    return lines


def bare_name(name: str) -> str:
    """'Ann' from '**Ann**', '<Ann>', 'Ann wrote' or 'Ann (2 points)'."""
    name = name.strip().strip("*: ")
    wrapped = len(name) > 2 and name[0] + name[-1] in ('""', "[]", "<>")
    return _AFTER_NAME.sub("", name[1:-1] if wrapped else name)


def _find_bullets(lines: list[Line]) -> None:
    """A bullet that could be part of an answer counts only if it makes lists of most of the lines."""
    found, place = [], 0
    for line in lines:
        if _SAVED_AS_CSV.fullmatch(line.text):
            line.text = line.text[1:-1].replace('","', ", ")
        kind, rest = bullet(line.text, place + 1)
        place = place + 1 if kind else 0
        found.append((kind, rest))
    kinds = Counter(kind for kind, _ in found if kind)
    usual = {kind for kind, count in kinds.items() if 2 * count >= len(lines)}
    # Where every line is numbered, the numbers are the players. Where some do not count, they are answers.
    numbered = sum(count for kind, count in kinds.items() if "1" in kind)
    uncounted = [line for line, (kind, _) in zip(lines, found, strict=True) if not kind]
    if numbered == len(lines) or any(line.text[0].isdecimal() for line in uncounted):
        usual = {kind for kind in usual if "1" not in kind}
    bulleted = [False, *(kind == "clear" or kind in usual for kind, _ in found), False]
    for index, (line, (_, rest)) in enumerate(zip(lines, found, strict=True), 1):
        # A bullet with nothing after it is a blank, in a list with bullets or in a plain one.
        line.bulleted = bulleted[index] and bool(rest or bulleted[index - 1] or bulleted[index + 1])
        line.body = rest if line.bulleted and rest else line.text
        if answer := _ANSWER_FIELD.match(line.text):
            line.bulleted, line.text, line.body = True, line.text[answer.end() :], line.text[answer.end() :]


def _find_names(lines: list[Line]) -> None:
    """Cut each line at its first mark. 'Reds - Ann: cat' is cut at the colon if that tells players apart."""
    heads = [line.body[:HEAD] for line in lines]
    tried = ((pattern.match(head) for pattern in (_COLON, _DASH, _BRACKETS)) for head in heads)
    marks = [sorted(filter(None, own), key=re.Match.end) for own in tried]
    both = [own for own in marks if len(own) > 1]
    first, second = (len({own[which]["name"] for own in both}) for which in (0, 1))
    later = first < second and len(both) == sum(map(bool, marks))
    cuts = [own[later] if own else None for own in marks]
    for pattern in _WEAK_MARKS if 2 * cuts.count(None) > len(cuts) else ():
        weak = list(map(pattern.match, heads))
        if sum("," in cut.string[cut.end() :] for cut in weak if cut) > max(len(lines) / 2, 1):
            cuts = [own or cut for own, cut in zip(weak, cuts, strict=True)]
            break
    for line, cut in zip(lines, cuts, strict=True):
        if cut and (name := bare_name(cut["name"])) and (rest := line.body[cut.end() :].strip()):
            line.name, line.rest = name, rest
