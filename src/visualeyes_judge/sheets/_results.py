"""A sheet once it is scored."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from visualeyes_judge._display import Result, html_table, printable
from visualeyes_judge.arrays import Floats, Ints
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring import (
    TABLE_PLAYERS,
    AnswerGroup,
    Game,
    LobbyResult,
    PopularAnswer,
    Question,
    RankBy,
    RoundEditor,
    RoundResult,
    best_first,
    listed_groups,
    questions,
    ranks_of,
    rules_of,
    scored_of,
)
from visualeyes_judge.sheets._sheet import SheetReading

_SHOWN = 20
_CROWD_QUESTIONS = 10


@dataclass(frozen=True, eq=False)
class ScoredRound(Result):
    """One round of a scored sheet. `result` is a `LobbyResult` for a crowd, and else a `RoundResult`."""

    category: str | None
    pictures: tuple[str, ...]
    result: RoundResult | LobbyResult = field(repr=False)
    _players: tuple[str, ...] = field(repr=False)
    _scores: Ints = field(repr=False)
    _contention: Floats = field(repr=False)  # by seat: how near the player is to winning the whole sheet

    @cached_property
    def scores(self) -> dict[str, int]:
        """Each player's points or penalty blocks in this round."""
        return dict(zip(self._players, self._scores.tolist(), strict=True))

    @cached_property
    def questions(self) -> list[Question]:
        """What the table should settle, most consequential first. For a crowd, the first ten."""
        scored, crowd = scored_of(self.result), len(self._players) > TABLE_PLAYERS
        if isinstance(self.result, RoundResult):
            return questions(scored, None, crowd, self._contention)
        return [
            replace(
                question,
                players=tuple(self._players[seat] for seat in question.players),
                changes={self._players[seat]: change for seat, change in question.changes.items()},
            )
            for question in questions(scored, _CROWD_QUESTIONS, crowd, self._contention)
        ]

    @cached_property
    def popular(self) -> list[PopularAnswer]:
        """The ten answers that the most players wrote."""
        return LobbyResult(scored_of(self.result)).popular()

    @cached_property
    def answer_groups(self) -> list[AnswerGroup]:
        """Every group with its spellings, the largest first, and then the answers that count as blanks."""
        return listed_groups(scored_of(self.result))

    # Each edit gives the round's rulings with new ones for its category. Score the sheet again with those.
    def join(self, answers: Sequence[str]) -> Rulings:
        """The rulings that make one group of those that these answers are in."""
        return RoundEditor(scored_of(self.result)).join(answers)

    def take_out(self, answer: str) -> Rulings:
        """The rulings that part a spelling, with its own plurals and typos, from the rest of its group."""
        return RoundEditor(scored_of(self.result)).take_out(answer)

    def void(self, answer: str) -> Rulings:
        """The rulings that let this answer's group win no point, and match nobody."""
        return RoundEditor(scored_of(self.result)).void(answer)

    def restore(self, answer: str) -> Rulings:
        """The rulings that let this answer's group count, although it was void or a blank."""
        return RoundEditor(scored_of(self.result)).restore(answer)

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
    rank_by: RankBy
    _agreement: Ints = field(repr=False)
    _ranks: Ints = field(repr=False)
    _look_alikes: list[tuple[str, str]] = field(repr=False, kw_only=True)

    @cached_property
    def agreement(self) -> dict[str, int]:
        """For each player, how many others wrote each of their answers, summed over the rounds."""
        return dict(zip(self.totals, self._agreement.tolist(), strict=True))

    def standings(self, limit: int | None = None) -> list[tuple[int, str, int]]:
        """Rank, name and total, best first. Players who tie share a rank."""
        names, ranks = list(self.totals), self._ranks.tolist()
        return [
            (ranks[seat], names[seat], self.totals[names[seat]]) for seat in best_first(self._ranks, limit)
        ]

    def to_dict(self) -> dict[str, Any]:
        """The document that `score --json` prints."""
        from visualeyes_judge.sheets._document import scores

        return scores(self)

    def __str__(self) -> str:
        shown = agreement_counts(self.game, self.rank_by, len(self.totals))
        lines = [
            f"{rank}. {printable(name)}: {total}" + (f", agreement {self.agreement[name]:,}" if shown else "")
            for rank, name, total in self.standings(_SHOWN)
        ]
        more = len(self.totals) - len(lines)
        return "\n".join([*lines, f"and {more:,} more"] if more else lines)

    def _repr_html_(self) -> str:
        rows = [(*row, self.agreement[row[1]]) for row in self.standings(_SHOWN)]
        return html_table(("Rank", "Player", "Total", "Agreement"), rows)


def ranked(
    game: Game, rank_by: RankBy, players: Sequence[str], totals: Ints, agreement: Ints
) -> tuple[dict[str, int], list[str], Ints, Floats]:
    """The totals by name, the leaders, and each seat's rank and contention."""
    counts = agreement_counts(game, rank_by, len(players))
    ranks = ranks_of(game, totals, agreement if counts else None, rank_by)
    leaders = [players[seat] for seat in np.flatnonzero(ranks == 1).tolist()]
    return dict(zip(players, totals.tolist(), strict=True)), leaders, ranks, contention(ranks)


def plus(
    result: SheetResult, scores: Sequence[Sequence[int]], agreed: Sequence[Sequence[int]]
) -> SheetResult:
    """With more rounds' scores and agreement added, each by seat, and the players ranked again."""
    totals = np.sum([list(result.totals.values()), *scores], axis=0)
    agreement = np.sum([result._agreement.tolist(), *agreed], axis=0)
    by_name, leaders, ranks, weights = ranked(
        result.game, result.rank_by, list(result.totals), totals, agreement
    )
    rounds = tuple(replace(round_, _contention=weights) for round_ in result.rounds)
    return replace(result, totals=by_name, leaders=leaders, rounds=rounds, _agreement=agreement, _ranks=ranks)


def agreement_counts(game: Game, rank_by: RankBy, players: int) -> bool:
    """Whether it moves the standings: first by the house rule, or in a crowd to break ties in blocks."""
    return rank_by == RankBy.AGREEMENT or (rules_of(game).sharing_is_good and players > TABLE_PLAYERS)


def contention(ranks: Ints) -> Floats:
    """By seat, how much a gain matters to who wins. It is 1 on average."""
    nearness = (ranks + 10.0) ** -4  # the 10th counts a tenth as much as the first, and the 25th a hundredth
    weights: Floats = nearness / np.mean(nearness)
    return weights
