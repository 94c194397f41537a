"""Each answer's outcome, with a reason that a player would understand.

A reason names the first other writers and what they typed, and says how that differs from this answer:

    'crab': shared, same as Cy's 'Crabs' (plural), Di's 'crab' and 3 others

Only the rows that were asked about are explained, and only their groups are labelled.
"""

from collections.abc import Hashable, Sequence, Set
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from visualeyes_judge._display import Result, counted, quoted
from visualeyes_judge._games import rules_of
from visualeyes_judge.matching import differences
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring._settings import only_the_first
from visualeyes_judge.scoring._tally import OUTCOMES, Outcome
from visualeyes_judge.text import MAX_ANSWER_LENGTH

_MOST_LISTED = 100  # in `shared_with`: any table in full, without a crowd's million in every answer
_MOST_NAMED = 2  # in a reason: more names would say more, but no longer fit on a line


@dataclass(frozen=True, slots=True)
class Answer(Result):
    """One answer as it was typed, and what became of it.

    score: the point, or in Eye to Eye the block, that it brings: 0 or 1.
    group: its place in the result's `labels`, or -1.
    writers: how many players wrote it, this one included.
    shared_with: the others, up to 100 of them.
    suggested: whether the outcome rests on a suggestion that was followed with no vote.
    """

    text: str
    outcome: Outcome
    score: int
    group: int
    label: str | None
    writers: int
    shared_with: tuple[Any, ...]
    reason: str
    suggested: bool = False

    def __str__(self) -> str:
        return f"{quoted(self.text)}: {self.outcome}, {self.reason}"


class HostsPart(NamedTuple):
    """The groups that a game's host has ruled on. A `Ruling` does not say who made it."""

    rejected: Set[int] = frozenset()
    merged: Set[int] = frozenset()
    merged_by_table_too: Set[int] = frozenset()


_NO_HOST = HostsPart()


def _how(ways: Sequence[str]) -> str:
    return f" ({', '.join(ways)})" if ways else ""


class _Explainer:
    def __init__(self, scored: Scored, rows: Sequence[int], host: HostsPart) -> None:
        self.scored, self.host = scored, host
        tally = scored.tally
        # Such an answer wins no point, but it does cost a block.
        wasted = (Outcome.REPEAT, Outcome.BLANK, Outcome.REJECTED) if rules_of(tally.game).penalties else ()
        self.scoring = (Outcome.UNIQUE, *wasted)
        self.rows = list(
            zip(
                tally.seats[rows].tolist(),
                scored.codes[rows].tolist(),
                tally.groups[rows].tolist(),
                [OUTCOMES[code] for code in scored.outcomes[rows].tolist()],
                strict=True,
            )
        )
        self.writers: dict[int, list[tuple[int, int]]] = {-1: []}  # the first few: (seat, spelling)
        self.own: dict[tuple[int, int], int] = {}  # a player's first spelling in a group
        for seat, spelling, group, _ in self.rows:
            self.own.setdefault((seat, group), spelling)
            if group not in self.writers:
                firsts = tally.first_rows(group)[: _MOST_LISTED + 1]
                self.writers[group] = list(
                    zip(tally.seats[firsts].tolist(), scored.codes[firsts].tolist(), strict=True)
                )
        groups = [group for group in self.writers if group >= 0]
        labels = scored.groups.best_spellings.of(np.array(groups, np.int64))
        self.labels = dict(zip(groups, labels, strict=True))
        pairs = list({(row[1], other) for row in self.rows for _, other in self._compared(*row)})
        rulings = {
            g: "a ruling" if g in host.merged_by_table_too else "the host's ruling" for g in host.merged
        }
        self.how = dict(zip(pairs, map(_how, differences(scored.groups, pairs, rulings)), strict=True))
        typed, read = scored.texts, scored.groups.answers.texts  # they differ if read against the roll
        respelled = [(a, b) for a, b in pairs if typed[a] != read[a] or typed[b] != read[b]]
        self.how |= {(a, b): _how(["typo"]) for a, b in respelled if typed[a] != typed[b]}

    def _others(self, seat: int, group: int) -> list[tuple[int, int]]:
        return [writer for writer in self.writers[group] if writer[0] != seat][:_MOST_LISTED]

    def _compared(self, seat: int, spelling: int, group: int, outcome: Outcome) -> list[tuple[int, int]]:
        """The answers that this one's reason names."""
        if outcome == Outcome.REPEAT:
            return [(seat, self.own[seat, group])]
        return self._others(seat, group)[:_MOST_NAMED] if outcome == Outcome.SHARED else []

    def _reason(self, seat: int, spelling: int, group: int, outcome: Outcome, writers: int) -> str:
        scored = self.scored
        named = [
            (other, quoted(scored.texts[theirs]) + self.how[spelling, theirs])
            for other, theirs in self._compared(seat, spelling, group, outcome)
        ]
        match outcome:
            case Outcome.SHARED:
                parts = [f"{scored.name(other)}'s {text}" for other, text in named]
                rest = writers - 1 - len(parts)
                return "same as " + (
                    f"{', '.join(parts)} and {counted(rest, 'other')}" if rest else " and ".join(parts)
                )
            case Outcome.REPEAT:
                return f"repeats their own {named[0][1]}"
            case Outcome.UNIQUE if writers > 1:
                return f"only {writers:,} players wrote it, and it takes {scored.tally.min_shared:,}"
            case Outcome.UNIQUE:
                return "nobody else wrote it"
            case Outcome.REJECTED if rules_of(scored.tally.game).has_cards:
                return "it was ruled not to fit the category, so it matches nobody"
            case Outcome.REJECTED if scored.ruled_out[group]:
                return "the host rejected it" if group in self.host.rejected else "the table rejected it"
            case Outcome.REJECTED:
                return scored.doubted[group].reason
            case Outcome.EXTRA:
                return only_the_first(scored.settings.answers_each or 0)
            case Outcome.BLANK if scored.groups.too_long[spelling]:
                return f"over {MAX_ANSWER_LENGTH} characters, so it counts as a blank"
            case Outcome.BLANK if scored.texts[spelling] != scored.groups.answers.texts[spelling]:
                return "it says that they have no answer, so it counts as a blank"
        return _BLANK.reason

    def answer(self, seat: int, spelling: int, group: int, outcome: Outcome, suggested: bool) -> Answer:
        scored = self.scored
        writers = int(scored.tally.writers[group]) if group >= 0 else 0
        return Answer(
            scored.texts[spelling],
            outcome,
            int(outcome in self.scoring),
            group,
            self.labels.get(group),
            writers,
            tuple([scored.player(other) for other, _ in self._others(seat, group)]),
            self._reason(seat, spelling, group, outcome, writers),
            suggested,
        )


_BLANK = Answer("", Outcome.BLANK, 1, -1, None, 0, (), "left blank")


def explain(
    scored: Scored, seats: Sequence[int], rows: Sequence[int], host: HostsPart = _NO_HOST
) -> dict[Hashable, list[Answer]]:
    """The answers of these players, given all their rows in order. Blanks fill a short Eye to Eye list."""
    explainer = _Explainer(scored, rows, host)
    found: dict[int, list[Answer]] = {seat: [] for seat in seats}
    for row, suggested in zip(explainer.rows, scored.suggested[rows].tolist(), strict=True):
        found[row[0]].append(explainer.answer(*row, suggested))
    for answers in found.values():
        answers += [_BLANK] * (scored.settings.blank_sheet_score - len(answers))
    return {scored.player(seat): answers for seat, answers in found.items()}
