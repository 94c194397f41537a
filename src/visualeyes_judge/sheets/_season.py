"""Several sheets as one, such as each week's form, and the names in them that may be one person's.

Names match whatever their case, as they do between the rounds of one sheet. "Bo" in one week and "Bo S" in
the next stay two players, since only the host can know, and the host is told.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from unicodedata import normalize

import numpy as np

from visualeyes_judge._display import counted, listed, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.sheets._names import seat_names
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._sheet import MAX_ROUNDS, Sheet, SheetError, SheetReading, SheetRound

_MOST_ABSENT = 5_000  # With more players who missed a round, no host would go through their names.
_MOST_ALIKE = 20  # Names that share a form. Only so many warnings are shown.
_SHORTEST_MISTYPED = 6  # Shorter names are often a letter apart: Tim and Tom, Maria and Marta.


@dataclass(frozen=True, slots=True)
class SeasonReading(SheetReading):
    """The format and the layout are the first sheet's."""

    _sheets: Mapping[str, SheetReading] = field(repr=False)

    def __str__(self) -> str:
        whole = f"{counted(len(self._sheets), 'sheet')}, {counted(self.rounds, 'round')}"
        each = (f"{printable(name)}: {reading}" for name, reading in self._sheets.items())
        return " ".join([f"A season of {whole}.", *each])


def join_sheets(sheets: Mapping[str, Sheet]) -> Sheet:
    """One sheet with the rounds of all of these, which are given under the names that messages call them.

    A player who is missing from a sheet wrote nothing in its rounds.
    """
    if not (isinstance(sheets, Mapping) and sheets and all(isinstance(s, Sheet) for s in sheets.values())):
        raise InputError('join_sheets takes sheets by name, such as {"week 1": read_sheet("week1.csv")}.')
    if len(sheets) == 1:
        return next(iter(sheets.values()))
    games = {sheet.game: name for name, sheet in sheets.items() if sheet.game}
    if len(games) > 1:
        both = listed([f"{name} is for {game}" for game, name in games.items()])
        raise SheetError(f"{both}. Score each game's sheets apart.")
    if sum(len(sheet.rounds) for sheet in sheets.values()) > MAX_ROUNDS:
        raise SheetError(f"The sheets have over {MAX_ROUNDS:,} rounds in all. Score fewer at once.")

    seats, players = seat_names([player for sheet in sheets.values() for player in sheet.players])
    seats_by_sheet = np.split(seats, np.cumsum([len(sheet.players) for sheet in sheets.values()]))
    rounds: list[SheetRound] = []
    warnings: list[str] = []
    for (name, sheet), own in zip(sheets.items(), seats_by_sheet, strict=False):
        rounds += [
            replace(round_, seats=own[round_.seats], _players=players, _unit=f"{name}, {round_._unit}")
            for round_ in sheet.rounds
        ]
        warnings += [f"{name}: {warning}" for warning in sheet.warnings]
        if len(absent := np.setdiff1d(np.arange(len(players)), own)):
            who = listed([quoted(players[seat]) for seat in absent[:10]], 10, len(absent))
            warnings.append(f"{name}: {who} {'is' if len(absent) == 1 else 'are'} missing, so wrote nothing.")

    readings = {name: sheet.reading for name, sheet in sheets.items()}
    skipped = [replace(s, place=f"{name}, {s.place}") for name, own in readings.items() for s in own.skipped]
    first, count = next(iter(readings.values())), sum(own.skipped_count for own in readings.values())
    sizes = len(players), len(rounds)
    reading = SeasonReading(
        first.format, first.encoding, first.layout, *sizes, (*skipped[:100],), count, readings
    )
    return Sheet(next(iter(games), None), players, tuple(rounds), tuple(warnings), reading)


def warn_of_look_alikes(sheet: Sheet, notes: Notes) -> None:
    """Two names may be one person's if they look alike, and no round has both."""
    played = np.zeros((len(sheet.players), len(sheet.rounds)), bool)
    for number, round_ in enumerate(sheet.rounds):
        played[round_.seats, number] = True
    absent = np.flatnonzero(played.any(axis=1) & ~played.all(axis=1)).tolist()
    if len(absent) > _MOST_ABSENT:
        return
    for a, b in sorted({*_look_alikes({seat: _words(sheet.players[seat]) for seat in absent})}):
        if not (played[a] & played[b]).any():
            both = f"{quoted(sheet.players[a])} and {quoted(sheet.players[b])}"
            remedy = "If they are one, write the name the same way throughout."
            notes.warn("look-alike names", "", f"{both} may be one person, and were scored as two. {remedy}")


def _words(name: str) -> list[str]:
    """Without accents, marks, or an email address's host: "Zoë.S@x.org" is "zoe s"."""
    folded = re.sub("[\u0300-\u036f]", "", normalize("NFKD", name[:100].casefold()))
    return re.findall(r"[^\W_]+", folded.partition("@")[0] or folded)


def _look_alikes(names: dict[int, list[str]]) -> Iterator[tuple[int, int]]:
    """Each name is filed under its short forms, so that only those with one in common are compared."""
    in_full, cut_short, mistyped = defaultdict(list), defaultdict(list), defaultdict(list)
    for seat, words in names.items():
        in_full["".join(words)].append(seat)
        for short in _short_forms(words):
            cut_short[short].append(seat)
        letters = "".join(words)
        if len(letters) >= _SHORTEST_MISTYPED and letters.isalpha() and len(words[-1]) > 1:
            for key in {letters, *(letters[:n] + letters[n + 1 :] for n in range(1, len(letters)))}:
                mistyped[key].append(seat)
    for letters, seats in in_full.items():
        if letters:
            pairs = product(seats[:_MOST_ALIKE], cut_short[letters][:_MOST_ALIKE])
            yield from ((min(pair), max(pair)) for pair in pairs if pair[0] != pair[1])
    for seats in mistyped.values():
        yield from combinations(seats[:_MOST_ALIKE], 2)


def _short_forms(words: list[str]) -> set[str]:
    """For "samuel lee": "samuel", "sam", "samuel l", "sam lee", "s lee", "lee samuel", with no spaces."""
    if not words:
        return set()
    first, last = words[0], words[-1] if len(words) > 1 else ""
    starts = [first[:length] for length in range(3, len(first)) if first.isalpha()]
    forms = {start + end for start in (first, *starts) for end in ("", last[:1], last)}
    return forms | {"".join(words), last + first} | ({first[0] + last} if last else set())
