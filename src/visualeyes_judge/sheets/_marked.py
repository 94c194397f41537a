"""A sheet with each line and column marked as it was read, so that a host can see what to correct.

    1   Friday night           skipped    not understood
    2   Round 1: Bands         heading
    3   Ann: Queen, *NSYNC     answers    Ann, round 1: Queen | *NSYNC

A sheet that cannot be used is marked as far as it was read, since a host needs to see that one most.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import field, to_builtins

from visualeyes_judge.documents import Document, Part
from visualeyes_judge.sheets import _parts
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._read import parts_of, sheet_of
from visualeyes_judge.sheets._sheet import Flags, SheetError, SheetRound

LineUse = Literal["answers", "name", "heading", "skipped", "other"]


class MarkedLine(Part):
    """A line of text as one cell, or a table's row.

    `number` is for `skip_lines`, and is null where none names it. `restorable` says that a skipped line would
    count if it were taken out of those, or put in `keep_lines`.
    """

    place: str
    number: int | None
    cells: list[str]
    read_as: LineUse = "other"
    reason: str = ""
    restorable: bool = False
    players: list[str] = field(default_factory=list)
    rounds: list[int] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)


class MarkedColumn(Part):
    """`read_as` is `answers`, `names`, `skipped`, or `other`, as for an empty column or one of rounds."""

    number: int
    title: str
    read_as: str


class LinesResponse(Document, tag="visualeyes-judge lines"):
    """How each line and column of a sheet was read. Empty lines are left out."""

    lines: list[MarkedLine]
    columns: list[MarkedColumn]
    warnings: list[str]


def marked(content: str | bytes, flags: Flags) -> dict[str, Any]:
    notes = Notes()
    parts: list[_parts.Part] = []
    rounds: Sequence[SheetRound] = ()
    try:
        *_, parts = found = parts_of(content, flags, notes)
        rounds = sheet_of(found, flags, notes).rounds
    except SheetError:
        if not notes.sources:
            raise
    lines = {line.place: line for line in _seen(notes, parts)}
    for place, use, reason in _uses(parts, notes):
        if place in lines:
            lines[place].read_as, lines[place].reason = use, reason
    restorable = notes.restorable | notes.skipped_as_asked
    for line in lines.values():
        line.restorable = line.read_as == "skipped" and line.number in restorable
    titles = [title for title, _ in notes.columns.values()]
    for line in (line for line in lines.values() if line.cells == titles and line.read_as == "other"):
        line.read_as = "heading"
    for number, round_ in enumerate(rounds, 1):
        _mark_answers(lines, number, round_)
    columns = [MarkedColumn(number, *column) for number, column in notes.columns.items()]
    document: dict[str, Any] = to_builtins(
        LinesResponse(LinesResponse.VERSION, [*lines.values()], columns, [*notes.warnings])
    )
    return document


def _seen(notes: Notes, parts: list[_parts.Part]) -> Iterator[MarkedLine]:
    several = len({unit for unit, _ in notes.sources}) > 1
    for unit, rows in notes.sources:
        yield from (MarkedLine(f"{unit} {n}", None if several or not n else n, cells) for n, cells in rows)
    if not notes.sources:  # JSON's lists have no lines, so its players stand for them.
        asked = {f"entry {number}" for number in notes.skipped_as_asked}
        names = {skip.place: skip.text for skip in notes.skipped if skip.place in asked}
        for entries in (part for part in parts if isinstance(part, _parts.Entries)):
            names |= {f"entry {n}": name for n, name in zip(entries.name_lines, entries.names, strict=True)}
        numbers = {place: int(place.split()[-1]) for place in names}
        yield from (
            MarkedLine(place, numbers[place], [names[place]])
            for place in sorted(names, key=numbers.__getitem__)
        )


def _uses(parts: list[_parts.Part], notes: Notes) -> Iterator[tuple[str, LineUse, str]]:
    """By place. The last holds, and the answers that count are marked after all of these."""
    for part in parts:
        if not isinstance(part, _parts.Entries) and (isinstance(part, _parts.Heading) or part.title):
            yield part.place, "heading", ""
    for entries in (part for part in parts if isinstance(part, _parts.Entries)):
        yield from ((f"{entries.unit} {line}", "name", "") for line in entries.name_lines.tolist())
        answered = {line for line, text in zip(entries.lines.tolist(), entries.texts, strict=True) if text}
        yield from ((f"{entries.unit} {line}", "skipped", "this player answered twice") for line in answered)
    yield from ((skip.place, "skipped", skip.reason) for skip in notes.skipped)


def _mark_answers(lines: dict[str, MarkedLine], number: int, round_: SheetRound) -> None:
    rows_at = defaultdict(list)
    for row, text in enumerate(round_.texts):
        if text:
            rows_at[round_.place(row)].append(row)
    for place in rows_at.keys() & lines.keys():
        line, rows = lines[place], rows_at[place]
        line.read_as, line.reason, line.restorable = "answers", "", False
        line.rounds.append(number)
        line.answers += [round_.texts[row] for row in rows]
        line.players = list(
            dict.fromkeys([*line.players, *(round_._players[round_.seats[row]] for row in rows)])
        )
