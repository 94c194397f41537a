"""Take typed lines apart: each one's indent, bullet, name and list."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, pairwise

from visualeyes_judge.sheets._labels import TALLY, Label, named_game, read_label
from visualeyes_judge.sheets._lists import BULLET
from visualeyes_judge.sheets._names import name_key

_CLOCK = r"(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4},?[ T])?\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"
_TIME_BEFORE_NAME = re.compile(rf"(?:\[{_CLOCK}\]|{_CLOCK}(?: -)?)\s+(?=\S.{{0,60}}?[:>] )")
_TIME_AFTER_NAME = re.compile(rf"(?:(?:Today|Yesterday) at {_CLOCK}|(?=\d+[-/.]){_CLOCK})")
_NAME = r"""(?!<)(?P<name>(?:[^,;|\t:"()]|\([^()]{0,30}\)|(?<=\s)"[^",]{1,30}"){1,60}?|"[^"]{1,60}")"""
# The colon of a time of day or a web address follows no name.
_COLON = re.compile(_NAME + r"\s*(?:(?<!\d):(?!//)|:(?![\d/])|：)[-,]?(?:[*_]{1,2}(?=\s|$))?")
_DASH = re.compile(_NAME + r"(?:\s*(?:-+>|=>|[=→⇒»–—]|>+(?=\s)|\.{3}|…)|\s+-+|-+(?=\s))")
_BRACKETS = re.compile(r"(?:<|\[|\(|\*\*)(?P<name>[^<>\[\]()*,]{1,60})(?:>|\]|\)|\*\*):?\s")
# These mean other things too, so they follow a name only where a list with commas follows them.
_SEPARATOR = re.compile(_NAME + r"\s*(?P<mark>[;|\t])(?=(?:(?!(?P=mark))[^,])*,(?:(?!(?P=mark)).)*$)")
_STOP = re.compile(
    r"(?!(?:Mr|Mrs|Ms|Dr|St|Mt)\.)(?P<name>[^\W\d]\w{1,30})(?:[.)] | {3}| (?=\([^()]*\)$))(?=.*,)"
)
_QUOTED = re.compile(r'"[^":]{1,60}: [^"]*"(?:,"[^"]*")*')  # A typed line that was saved as CSV.
_RULE = re.compile(r"(?:[-=_*~#—–─═+.] ?){3,}")
_COMMENT = re.compile(r"#+(?:\s|$)|//")
_END_COMMENT = re.compile(r"(?<=[^\s,;:])\s{1,40}(?:#|//) .*")
_SOFT_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_AFTER_NAME = re.compile(rf"(?i)(?:['’]s (?:answers|list|words)| wrote| said| says| \({TALLY}\))$")
_EMPHASIS = "*_=~-#[]"
_HEAD = 400  # A name and its mark lie within this many characters.


@dataclass(slots=True)
class Line:
    """`name` is set where a mark follows one, and `rest` is what comes after the mark."""

    number: int
    indent: int
    text: str
    body: str  # Without its bullet or emphasis.
    after_gap: bool
    bulleted: bool = False
    heading: bool = False
    rule: bool = False
    carried: bool = False  # It goes on with a list that the line above left open with a comma.
    label: Label | None = None
    name: str | None = None
    rest: str = ""

    @property
    def inline(self) -> bool:
        """A name with its answers beside it."""
        return self.name is not None and bool(self.rest) and not self.label


def take_apart(text: str) -> list[Line]:
    """The lines that hold something."""
    physical = text.split("\n")
    # 'Ann - Reds: cat, dog' has a dash in the name, unless other lines have only a dash after theirs.
    heads = [raw.strip()[:_HEAD] for raw in physical[:200]]
    dashes = sum(
        bool(_DASH.match(head)) and not _COLON.match(head) and not read_label(head) for head in heads
    )
    colon_first = dashes < sum(bool(_COLON.match(head)) and not read_label(head) for head in heads)
    lines: list[Line] = []
    gap = True
    for number, whole in enumerate(physical, 1):
        for raw in _SOFT_BREAKS.split(whole):
            blank = not raw.strip(" \t\xa0\u200b\u3000,;") or raw.isspace()
            if not blank:
                line = read_line(number, raw, gap, colon_first)
                if lines and not gap and line.name is None and not line.label and lines[-1].text[-1] in ",;":
                    line.carried = lines[-1].inline or lines[-1].carried
                lines.append(line)
            gap = blank
    return lines


def category_lines(lines: list[Line], is_list: Callable[[Line], bool]) -> set[int]:
    """'Fruit:' looks like a player who wrote nothing, unless 'Pets:' follows over the same players."""
    found: set[int] = set()
    for _, run in groupby(lines, lambda line: bool(line.label or line.rule)):
        stretch = list(run)
        heads = [
            index
            for index, (line, below) in enumerate(pairwise(stretch))
            if not (line.rest or line.bulleted or line.heading or line.carried or line.indent > below.indent)
            and below.inline
            and is_list(below)
            and not named_game(line.body)
        ]
        if len(heads) < 2:
            continue
        rounds = [
            {name_key(line.name or "") for line in stretch[start:end] if line.inline}
            for start, end in pairwise([*heads, len(stretch)])
        ]
        titles = {name_key(stretch[index].body) for index in heads}
        never_play = len(titles) == len(heads) and all(map(titles.isdisjoint, rounds))
        if never_play and all(len(players & rounds[0]) > 1 for players in rounds):
            found.update(stretch[index].number for index in heads)
    return found


def read_line(number: int, raw: str, after_gap: bool = False, colon_first: bool = True) -> Line:
    text = raw.strip()
    line = Line(number, len(raw) - len(raw.lstrip()), text, text, after_gap)
    if _RULE.fullmatch(text[:_HEAD]):
        line.rule = True
        return line
    if _QUOTED.fullmatch(text):
        text = text[1:-1].replace('","', ", ")
    if found := _TIME_BEFORE_NAME.match(text):
        text = text[found.end() :]
    elif found := _COMMENT.match(text):
        line.heading, text = True, text[found.end() :].strip()
    elif found := BULLET.match(text):
        line.bulleted, text = True, text[found.end() :]
    emphasised = text[:1] in _EMPHASIS and text[-1:] in _EMPHASIS
    line.body = text.strip(_EMPHASIS + " ") if emphasised else text
    line.label = read_label(text)
    mark = _mark(text[:_HEAD], colon_first)
    if mark and (not emphasised or mark.end() < len(text) - 3):
        line.name, line.rest = bare_name(mark["name"]) or None, text[mark.end() :].strip()
        if "# " in line.rest or "// " in line.rest:
            line.rest = _END_COMMENT.sub("", line.rest)
        if _TIME_AFTER_NAME.fullmatch(line.rest):
            line.rest = ""
    elif line.body.endswith(":"):
        line.name = bare_name(line.body[:-1]) or None
    return line


def bare_name(name: str) -> str:
    name = name.strip().strip("*").strip()
    wrapped = len(name) > 2 and name[0] + name[-1] in ('""', "[]", "<>")
    name = name[1:-1] if wrapped else name
    return _AFTER_NAME.sub("", name)


def _mark(head: str, colon_first: bool) -> re.Match[str] | None:
    colon = _COLON.match(head)
    if colon and colon_first:
        return colon
    marks = [found for found in (colon, _DASH.match(head), _BRACKETS.match(head)) if found]
    if marks:
        return min(marks, key=lambda found: found.end())
    return _SEPARATOR.match(head) or _STOP.match(head)
