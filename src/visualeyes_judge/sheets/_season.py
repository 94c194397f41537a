"""Several sheets as one, such as each week's form, and the names in them that may be one person's.

Names match whatever their case, as they do between the rounds of one sheet. "Bo" in one week and "Bo S" in
the next stay two players, and the host is told, until the host says that they are one.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, compress, product
from unicodedata import normalize

import numpy as np

from visualeyes_judge._display import counted, listed, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.sheets._names import name_key, seat_names
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._sheet import (
    LISTED_SKIPS,
    MAX_ROUNDS,
    Sheet,
    SheetError,
    SheetReading,
    SheetRound,
)
from visualeyes_judge.sheets.formats import filled_cells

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


def join_sheets(sheets: Mapping[str, Sheet], *, same_players: Sequence[Sequence[str]] = ()) -> Sheet:
    """One sheet with the rounds of all of these, which are given under the names that messages call them.

    A player who is missing from a sheet wrote nothing in its rounds. `same_players` has pairs of names that
    are one person's, who then goes by the first: [("Bo", "Bo S")]. It works within one sheet too.
    """
    if not (isinstance(sheets, Mapping) and sheets and all(isinstance(s, Sheet) for s in sheets.values())):
        raise InputError('join_sheets takes sheets by name, such as {"week 1": read_sheet("week1.csv")}.')
    known_as = _known_as(same_players)
    if not known_as:
        return _joined(sheets)
    joined = _joined({name: _renamed(sheet, known_as) for name, sheet in sheets.items()})
    playing = {name_key(player) for sheet in sheets.values() for player in sheet.players}
    strangers = dict.fromkeys(name for pair in same_players for name in pair if name_key(name) not in playing)
    said = "is given as one of a player's two names, but is on no sheet."
    return replace(joined, warnings=(*joined.warnings, *(f"{quoted(name)} {said}" for name in strangers)))


def _joined(sheets: Mapping[str, Sheet]) -> Sheet:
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
        first.format, first.encoding, first.layout, *sizes, (*skipped[:LISTED_SKIPS],), count, readings
    )
    return Sheet(next(iter(games), None), players, tuple(rounds), tuple(warnings), reading)


def _known_as(pairs: Sequence[Sequence[str]]) -> dict[str, str]:
    """For the key of each name in these pairs, the name that its person goes by."""
    known_as: dict[str, str] = {}
    for pair in pairs:
        if isinstance(pair, str) or len(pair) != 2 or not all(isinstance(n, str) and n.strip() for n in pair):
            raise InputError('same_players is a list of pairs of names, such as [("Bo", "Bo S")].')
        stays, goes = (known_as.setdefault(name_key(name), name) for name in pair)
        known_as.update({key: stays for key, name in known_as.items() if name == goes})
    return known_as


def _renamed(sheet: Sheet, known_as: Mapping[str, str]) -> Sheet:
    """Where two of a person's names have answers in one round, the later counts, as on a form sent twice."""
    seats, players = seat_names([known_as.get(name_key(name), name) for name in sheet.players])
    notes, rounds = Notes(), []
    for round_ in sheet.rounds:
        filled = np.flatnonzero(filled_cells(round_.texts))
        counting = np.full(len(players), -1)  # For each person, the seat whose answers count.
        in_order = round_.seats[filled[round_._lines[filled].argsort(kind="stable")]]
        counting[seats[in_order]] = in_order
        keep = counting[seats[round_.seats]] == round_.seats
        for row in filled[~keep[filled]].tolist():
            earlier, later = (
                quoted(sheet.players[n]) for n in (round_.seats[row], counting[seats[round_.seats[row]]])
            )
            said = f"{earlier} is the same player as {later}, who answered later. Only the last counts."
            notes.warn("answers sent again", round_.place(row), said)
        texts, lines = list(compress(round_.texts, keep.tolist())), round_._lines[keep]
        rounds.append(
            replace(round_, seats=seats[round_.seats[keep]], texts=texts, _lines=lines, _players=players)
        )
    reading = replace(sheet.reading, players=len(players))
    return Sheet(sheet.game, players, tuple(rounds), sheet.warnings + notes.warnings, reading)


def look_alikes(sheet: Sheet) -> list[tuple[str, str]]:
    """Two names may be one person's if they look alike, and no round has both."""
    played = np.zeros((len(sheet.players), len(sheet.rounds)), bool)
    for number, round_ in enumerate(sheet.rounds):
        played[round_.seats, number] = True
    absent = np.flatnonzero(played.any(axis=1) & ~played.all(axis=1)).tolist()
    if len(absent) > _MOST_ABSENT:
        return []
    pairs = sorted({*_look_alikes({seat: _words(sheet.players[seat]) for seat in absent})})
    return [(sheet.players[a], sheet.players[b]) for a, b in pairs if not (played[a] & played[b]).any()]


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
