"""Seat a draft's players, check each round, and hand over the sheet."""

from itertools import chain, compress

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge.scoring import Game
from visualeyes_judge.sheets import _limits
from visualeyes_judge.sheets._draft import Draft, DraftRound, Entries
from visualeyes_judge.sheets._grid import filled_cells
from visualeyes_judge.sheets._names import seat_names
from visualeyes_judge.sheets._remarks import without_remarks
from visualeyes_judge.sheets._sheet import Ints, Sheet, SheetRound
from visualeyes_judge.sheets._warnings import Warnings


def assemble(draft: Draft) -> Sheet:
    draft.close()
    joined = [_joined(round_.parts) for round_ in draft.rounds]
    if not any(any(entries.texts) for entries in joined):
        raise draft.error(
            "no answers were found. Write a line for each player, such as 'Ann: cat, dog, fox', "
            "or a table with the header Player,Answer."
        )
    seats, players = seat_names(list(chain.from_iterable(entries.names for entries in joined)))
    if len(players) * len(joined) > _limits.CELLS:
        raise draft.error(f"players times rounds may be at most {_limits.CELLS:,}. Split the file.")
    by_round = np.split(seats, np.cumsum([len(entries.names) for entries in joined]))
    if draft.titles_part_rounds:
        draft.rounds[0].category = draft.rounds[0].category or draft.caption
    rounds = []
    for number, (round_, found, entry_seats) in enumerate(
        zip(draft.rounds, joined, by_round, strict=False), 1
    ):
        _use_title(round_, draft)
        entries = without_remarks(found, round_.unit, draft.warnings)
        _check_names(round_, number, entries, entry_seats, players, draft.warnings)
        rounds.append(_sheet_round(round_, entries, entry_seats, players))
    game = draft.game or (Game.VISUALEYES if any(round_.pictures for round_ in rounds) else None)
    return Sheet(game, players, tuple(rounds), draft.warnings.listed())


def _joined(parts: list[Entries]) -> Entries:
    if len(parts) == 1:
        return parts[0]
    starts = np.cumsum([0, *(len(part.names) for part in parts[:-1])])
    return Entries(
        list(chain.from_iterable(part.names for part in parts)),
        np.concatenate([part.name_lines for part in parts]),
        list(chain.from_iterable(part.texts for part in parts)),
        np.concatenate([part.owners + start for part, start in zip(parts, starts, strict=True)]),
        np.concatenate([part.lines for part in parts]),
        all(part.once_each for part in parts),
    )


def _use_title(round_: DraftRound, draft: Draft) -> None:
    if round_.title is None:
        return
    line, title = round_.title
    if round_.category is None and (round_.headed or draft.titles_part_rounds):
        round_.category = title
        if line not in draft.comments:
            message = f"{round_.unit} {line}: {quoted(title)} was read as a round's category."
            draft.warnings.add("titles", message)
    else:
        draft.skip(line, title, round_.unit)


def _check_names(
    round_: DraftRound,
    number: int,
    entries: Entries,
    seats: Ints,
    players: tuple[str, ...],
    warnings: Warnings,
) -> None:
    def about(entry: int) -> str:
        return f"{round_.unit} {entries.name_lines[entry]}: {quoted(players[seats[entry]])}"

    first_entry = np.full(len(players), -1)
    first_entry[seats[::-1]] = np.arange(len(seats))[::-1]
    if entries.once_each:
        warnings.add_each(
            "repeated names",
            np.flatnonzero(first_entry[seats] != np.arange(len(seats))),
            lambda entry: (
                f"{about(entry)} is already in this round, at {round_.unit} "
                f"{entries.name_lines[first_entry[seats[entry]]]}. Both lists count as one player's."
            ),
        )
    wrote = np.zeros(len(players), bool)
    wrote[seats[entries.owners[filled_cells(entries.texts)]]] = True
    warnings.add_each(
        "players with no answers",
        first_entry[(first_entry >= 0) & ~wrote],
        lambda entry: f"{about(entry)} was read as a player with no answers.",
    )
    start = f"{round_.unit} {round_.line or entries.name_lines[0]}"
    warnings.add_each(
        "missing players",
        np.flatnonzero(first_entry < 0),
        lambda seat: (
            f"{start}: {quoted(players[seat])} is missing from round {number}, so wrote nothing in it."
        ),
    )


def _sheet_round(
    round_: DraftRound, entries: Entries, entry_seats: Ints, players: tuple[str, ...]
) -> SheetRound:
    seats, texts, lines = entry_seats[entries.owners], entries.texts, entries.lines
    if not all(texts):
        # Empty places after a player's last answer are a table's padding, not a fourth answer.
        lists = entries.owners if entries.once_each else seats
        last = np.full(lists.max() + 1, -1)
        filled = np.flatnonzero(filled_cells(texts))
        last[lists[filled]] = filled
        keep = np.arange(len(texts)) <= last[lists]
        seats, texts, lines = seats[keep], list(compress(texts, keep.tolist())), lines[keep]
    return SheetRound(round_.category, round_.pictures, seats, texts, players, lines, round_.unit)
