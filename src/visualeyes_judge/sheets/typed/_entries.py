"""Give each name its lines, set aside what is nobody's, and split the rest into answers."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._lines import Kind, Line, bare_name, describe, split_lines, without
from visualeyes_judge.sheets._lists import ListStyle, size
from visualeyes_judge.sheets._notes import Notes, Rows
from visualeyes_judge.sheets._parts import TALLY, Break, Heading, Part, entries_of
from visualeyes_judge.sheets._sheet import Flags, Layout
from visualeyes_judge.sheets.chat import find_messages, messages_with_no_times, read_chat
from visualeyes_judge.sheets.typed._layout import regrouped_by_round, sort_lines

_SUMS = re.compile(r"(?i)(?:final |running )?(?:totals?|scores?|results|standings|points|blocks)|winners?")
_DETAILS = re.compile(r"(?i)date|time|venue|location|players|notes?|rules|game night|hosted by")
_QUESTIONS = re.compile(r"(?i)(?:the )?(?:questions|categories|prompts)")
_SCORE = re.compile(rf"(?i).{{1,60}}[:=–-] ?(?:\d{{1,3}}|{TALLY})")  # Ann - 2 points
_USE_BLOCKS = "Put an empty line between players, or pass --layout blocks."


class _Written(NamedTuple):
    """A name, and the lines of its list."""

    name: str
    number: int
    lines: list[Line]

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


Item = Heading | Break | _Written


def looks_typed(text: str) -> bool:
    """Whether the first lines are a chat, or half of them have a bullet, a mark, or a name beside a list."""
    lines = split_lines(text[:20_000])[:60]
    if find_messages(lines, Flags(), Notes()):
        return True
    lines = [line for line in describe(lines) if line.body and not line.heading and not line.hashed]
    shaped = sum(not line.plain for line in lines)
    return shaped > 0 and 2 * (shaped + sum(line.text.endswith(",") for line in lines)) >= len(lines)


def read_typed(text: str, flags: Flags, notes: Notes) -> tuple[Layout, list[Part]]:
    lines, layout = split_lines(text), flags.layout
    notes.saw(_numbered(text))
    if layout is not Layout.BLOCKS and (chat := find_messages(lines, flags, notes)):
        return Layout.CHAT, read_chat(chat, flags, notes)
    lines = describe(without(lines, flags.skip_lines, notes))
    if layout in (None, Layout.CHAT) and (chat := messages_with_no_times(lines, notes)):
        return Layout.CHAT, read_chat(chat, flags, notes)
    if not (lines := _without_notes(lines, flags, notes)):
        return Layout.LINES, []
    numbered = [line for line in lines if line.bulleted and line.text[0].isdecimal() and not line.name]
    if not layout and any(n.text[0] == "2" for n in numbered) and all(size(n.body) > 2 for n in numbered):
        said = "each numbered line was read as a round's list. If it is one answer, pass --layout blocks."
        notes.warn("layouts", numbered[0].number, said)
        layout = Layout.ROUNDS_BY_PLAYER
    by_round = regrouped_by_round(lines, asked=layout is Layout.ROUNDS_BY_PLAYER)
    lines = sort_lines(by_round or lines, blocks=layout is Layout.BLOCKS or bool(by_round))
    items, kinds = _gather(lines, notes), [line.kind for line in lines]
    for index, item in enumerate(items):
        if isinstance(item, _Written) and _QUESTIONS.fullmatch(item.name):
            items[index] = Break(notes.at(item.number))
            notes.skip(item.number, f"{item.name}: {item.text}", "the host's questions", "")
    beside = kinds.count(Kind.NAME_AND_LIST) >= kinds.count(Kind.NAME)
    if not layout and (written := [item for item in items if isinstance(item, _Written) and item.lines]):
        _doubt(written, beside, all(line.plain and not line.indent for line in lines), notes)
    layout = Layout.ROUNDS_BY_PLAYER if by_round else Layout.LINES if beside else Layout.BLOCKS
    return layout, _split(items, flags, notes)


def _numbered(text: str) -> Rows:
    yield from ((number, [line]) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def _without_notes(lines: list[Line], flags: Flags, notes: Notes) -> list[Line]:
    """Drop 'Date: 14 March', 'Host: Dee', 'Total: 2', and the numbers under 'Final scores'."""
    kept, scores, gap = [], False, False
    for line, below in zip(lines, [*lines[1:], *lines[-1:]], strict=True):
        scores = bool(_SCORE.fullmatch(line.text)) and scores
        scores |= bool(_SUMS.fullmatch(line.body) and _SCORE.fullmatch(below.text))
        gap |= line.gap
        is_sum = (scores or _SUMS.fullmatch(line.name)) and line.number not in flags.keep_lines
        is_detail = _DETAILS.fullmatch(line.name) or (line.name == "Host" and not line.listed)
        if is_sum or is_detail:
            notes.restorable.add(line.number)
        if is_sum:
            notes.skip(line.number, line.text, "a note", "")
        elif is_detail and not flags.layout and line.number not in flags.keep_lines:
            notes.skip(line.number, line.text, "a note", "If not, pass --layout lines or --layout blocks.")
        else:
            kept.append(replace(line, gap=gap))
            gap = False
    return kept


def _gather(lines: list[Line], notes: Notes) -> list[Item]:
    items: list[Item] = []
    head = lines[0]  # The line with the latest name.
    mentions = Counter(line.name or line.body for line in lines)
    for above, line, below in zip([head, *lines], lines, [*lines[1:], head], strict=False):
        place, last = notes.at(line.number), items[-1] if items else None
        current = last if isinstance(last, _Written) else None
        # A name with no list is a player's if it follows a player or is written again. Else it is a title.
        follows_player = current and (line.marked or line.body.istitle() or current.name.islower())
        wrote_nothing = not line.hashed and (follows_player or mentions[line.body] > 1)
        if line.heading:
            items.append(line.heading._replace(place=place))
        elif current and line.kind is Kind.ANSWER and _belongs(line, above, head):
            current.lines.append(line)
        elif current and line.hashed and (line.kind, below.kind) == (Kind.OTHER, Kind.ANSWER):
            notes.skip(line.number, line.text, "a comment", "")
        elif line.kind in (Kind.NAME, Kind.NAME_AND_LIST) or (wrote_nothing and line.may_be_name):
            beside = line.kind is Kind.NAME_AND_LIST
            head = line if beside else replace(line, name=bare_name(line.body), rest="")
            items += [Break(place)] if line.gap and current else []
            items.append(_Written(head.name, line.number, [replace(line, text=line.rest)] if beside else []))
        else:
            items.append(Break(place, line.body.strip("* "), quiet=line.hashed))
    return items


def _belongs(line: Line, above: Line, head: Line) -> bool:
    """Whether a line that could be an answer goes on with the list that starts at `head`."""
    if line.bulleted or line.indent >= head.indent + 2 or above.text.endswith((",", ";")) or line.text == "-":
        return True
    if head.rest:  # 'Ann: cat' may go on below, but 'Ann: cat, dog' is complete.
        return not head.listed
    return above.number == head.number or not above.bulleted


def _doubt(written: list[_Written], beside: bool, all_plain: bool, notes: Notes) -> None:
    """Warn where the lists have a shape that a misread line would explain."""
    first, *others = written
    run_on = [own for own in written if own.lines[1:] and own.lines[0].number == own.number]
    alone = all(own.name == first.name for own in others)
    one_longer = len(first.lines) > 3 and {len(own.lines) for own in others} == {len(first.lines) - 1}
    if len(run_on) == 1 and not run_on[0].lines[0].text.endswith(","):
        line, said = run_on[0].lines[1], f"was read as an answer of {quoted(run_on[0].name)}"
        notes.warn("layouts", line.number, f"{quoted(line.text)} {said}. If it is not, take it out.")
    elif beside and not alone and all(re.match("[^,]+: ", own.text) for own in written):
        said = "each name was taken to end at its dash. If it ends at the colon, take the dash out."
        notes.warn("layouts", first.number, said)
    elif alone and all_plain:
        raise notes.error(f"these lines do not show where a name and its list start. {_USE_BLOCKS}", 1)
    elif alone and not beside:
        notes.warn("layouts", first.number, f"only one player was found. {_USE_BLOCKS}")
    elif one_longer and first.lines[0].text.istitle():
        said = "was read as a player. If it is a title, put an empty line under it."
        notes.warn("layouts", first.number, f"{quoted(first.name)} {said}")


def _split(items: list[Item], flags: Flags, notes: Notes) -> list[Part]:
    written = [item for item in items if isinstance(item, _Written)]
    texts = [own.text for own in written]
    style = ListStyle(texts, flags)
    split = iter(style.split_all(texts, [own.number for own in written], notes))

    def entries(own: _Written, answers: list[str]) -> Part:
        # An answer on a line of its own keeps that line's number.
        lines = own.lines if len(own.lines) == len(answers) else own.lines[:1] * len(answers)
        found = entries_of(notes.unit, [own.name], [own.number], [answers])
        numbers = np.array([line.number for line in lines], int)
        return found._replace(lines=numbers, numbered_rounds=style.numbered_rounds)

    return [entries(item, next(split)) if isinstance(item, _Written) else item for item in items]
