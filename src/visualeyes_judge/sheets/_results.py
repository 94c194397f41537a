"""A sheet once it is scored."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from visualeyes_judge._display import Result, html_table, printable
from visualeyes_judge.arrays import Ints
from visualeyes_judge.scoring import (
    Game,
    LobbyResult,
    Outcome,
    PopularAnswer,
    Question,
    RoundResult,
    best_first,
    ranks_of,
)
from visualeyes_judge.sheets._sheet import SheetReading

_SHOWN = 20


@dataclass(frozen=True, eq=False)
class ScoredRound(Result):
    """One round of a scored sheet. `result` is a `LobbyResult` for a crowd, and else a `RoundResult`."""

    category: str | None
    pictures: tuple[str, ...]
    result: RoundResult | LobbyResult = field(repr=False)
    _players: tuple[str, ...] = field(repr=False)
    _scores: Ints = field(repr=False)

    @cached_property
    def scores(self) -> dict[str, int]:
        """Each player's points or penalty blocks in this round."""
        return dict(zip(self._players, self._scores.tolist(), strict=True))

    @cached_property
    def questions(self) -> list[Question]:
        """What the table should settle, most consequential first. For a crowd, the first ten."""
        if isinstance(self.result, RoundResult):
            return list(self.result.questions)
        return [
            replace(
                question,
                players=tuple(self._players[seat] for seat in question.players),
                changes={self._players[seat]: change for seat, change in question.changes.items()},
            )
            for question in self.result.top_questions()
        ]

    @cached_property
    def popular(self) -> list[PopularAnswer]:
        """The ten answers that the most players wrote."""
        if isinstance(self.result, LobbyResult):
            return self.result.popular()
        counts = Counter(
            group
            for answers in self.result.answers.values()
            for group in {answer.group for answer in answers if answer.outcome != "extra"} - {-1}
        )
        best = sorted(counts, key=lambda group: (-counts[group], group))[:10]
        return [PopularAnswer(self.result.labels[group], counts[group], group) for group in best]

    def to_dict(self) -> dict[str, Any]:
        """This round as it stands in the `rounds` of `score --json`."""
        from visualeyes_judge.sheets._document import round_scores

        return round_scores(self)


@dataclass(frozen=True, eq=False)
class SheetResult(Result):
    """The sums of a sheet's rounds: points in VisualEyes, penalty blocks in Eye to Eye."""

    game: Game
    totals: dict[str, int]
    leaders: list[str]
    rounds: tuple[ScoredRound, ...]
    warnings: tuple[str, ...]
    reading: SheetReading

    def standings(self, limit: int | None = None) -> list[tuple[int, str, int]]:
        """Rank, name and total, best first. Players who tie share a rank."""
        return list(_standings(self, limit).values())

    def to_dict(self) -> dict[str, Any]:
        """The document that `score --json` prints."""
        from visualeyes_judge.sheets._document import scores

        return scores(self)

    def __str__(self) -> str:
        lines = [f"{rank}. {printable(name)}: {total}" for rank, name, total in self.standings(_SHOWN)]
        more = len(self.totals) - len(lines)
        return "\n".join([*lines, f"and {more:,} more"] if more else lines)

    def _repr_html_(self) -> str:
        return html_table(("Rank", "Player", "Total"), self.standings(_SHOWN))


def crowd_standings(result: SheetResult, limit: int) -> list[tuple[int, str, int, int]]:
    """Rank, name, total and agreement, best first. In Eye to Eye, agreement breaks ties in blocks."""
    agreement = np.sum([_agreement(round_.result) for round_ in result.rounds], axis=0)
    return [(*row, int(agreement[seat])) for seat, row in _standings(result, limit, agreement).items()]


def _standings(
    result: SheetResult, limit: int | None, agreement: Ints | None = None
) -> dict[int, tuple[int, str, int]]:
    """The rank, name and total of each of the best seats."""
    names, totals = list(result.totals), np.fromiter(result.totals.values(), np.int64)
    ranks = ranks_of(result.game, totals, agreement)
    return {seat: (int(ranks[seat]), names[seat], int(totals[seat])) for seat in best_first(ranks, limit)}


def _agreement(result: RoundResult | LobbyResult) -> Ints:
    """For each player, how many others wrote each of their answers, summed."""
    if isinstance(result, LobbyResult):
        return result.agreement
    counted_once, answers = (Outcome.SHARED, Outcome.UNIQUE), result.answers.values()
    return np.array([sum(a.writers - 1 for a in own if a.outcome in counted_once) for own in answers])
