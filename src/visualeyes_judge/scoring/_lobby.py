"""Score a crowd: two columns, one row an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._display import Result, counted, html_table, plain, printable
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import Game
from visualeyes_judge.arrays import Ints
from visualeyes_judge.columns import Column, read_column, whole_numbers
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring._explain import Answer, explain
from visualeyes_judge.scoring._questions import Question, questions
from visualeyes_judge.scoring._scored import Scored, Settings, whole_number
from visualeyes_judge.scoring._tally import OUTCOMES
from visualeyes_judge.usage import Picture

_MOST_PLAYERS = 200_000_000
_NUMBER_THEM = "Number the players from 0: `ids, players = numpy.unique(ids, return_inverse=True)`."
_FIELDS = ("game", "category", "scores", "groups", "labels", "leaders", "warnings", "agreement")


@dataclass(frozen=True, slots=True)
class PopularAnswer(Result):
    """A group's best spelling, and how many players wrote it."""

    label: str
    players: int
    group: int

    def __str__(self) -> str:
        return f"{printable(self.label)} ({self.players:,})"


class LobbyResult(Result):
    """A scored lobby. All but `scores` and `groups` is worked out only when it is asked for."""

    game: Game
    category: str | None
    scores: Ints
    """By seat: points in VisualEyes, penalty blocks in Eye to Eye."""
    groups: Ints
    """By row: its place in `labels`, or -1 for a blank and for a row that does not count."""
    extra_rows: Ints
    """In Eye to Eye, the rows after a player's third. They match nobody."""

    def __init__(self, scored: Scored) -> None:
        self._scored = scored
        self.game, self.category = scored.settings.game, scored.settings.category
        self.scores, self.groups, self.extra_rows = scored.scores, scored.tally.groups, scored.extra_rows

    @property
    def too_long_rows(self) -> Ints:
        """The rows that count as blanks because they are over the length limit."""
        return self._scored.too_long_rows

    @cached_property
    def warnings(self) -> list[str]:
        """`extra_rows` and `too_long_rows`, in words."""
        return self._scored.warnings()

    @property
    def labels(self) -> list[str]:
        """Each group's best spelling."""
        return self._scored.groups.labels

    @cached_property
    def leaders(self) -> Ints:
        """The seats of whoever did best."""
        return self._scored.leaders()

    @cached_property
    def ranks(self) -> Ints:
        """By seat: 1 for the best. Ties share a rank, as in 1, 2, 2, 4."""
        merit = self._scored.merit()
        behind = merit[self.leaders[:1]] - merit
        level = np.bincount(behind)
        ranks: Ints = (level.cumsum() - level + 1)[behind]
        return ranks

    @cached_property
    def agreement(self) -> Ints:
        """By seat: how many other players wrote each of its answers, summed. A repeat counts once."""
        return self._scored.tally.agreement()

    @cached_property
    def outcomes(self) -> NDArray[np.object_]:
        """By row: its `Outcome`."""
        return np.array(OUTCOMES, object)[self._scored.outcomes]

    def popular(self, limit: int = 10) -> list[PopularAnswer]:
        """The answers that the most players wrote."""
        writers = self._scored.tally.writers
        top = (-writers).argsort(kind="stable")[: whole_number(limit, "limit", 0)].tolist()
        return [PopularAnswer(self.labels[group], int(writers[group]), group) for group in top]

    def explain(self, seat: int) -> list[Answer]:
        """One player's answers, each with its outcome and why."""
        if (seat := whole_number(seat, "seat", 0)) >= len(self.scores):
            raise InputError(f"There is no seat {seat}. Pass one below {len(self.scores):,}.")
        return explain(self._scored, [seat], (self._scored.tally.seats == seat).nonzero()[0].tolist())[seat]

    def top_questions(self, limit: int = 10) -> list[Question]:
        """What the host should settle, most consequential first."""
        return questions(self._scored, whole_number(limit, "limit", 0))

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(getattr(self, name)) for name in _FIELDS}

    def _size(self) -> str:
        groups = counted(len(self._scored.tally.writers), "group")
        return f"{counted(len(self.scores), 'player')}, {counted(len(self.groups), 'answer')} in {groups}"

    def __repr__(self) -> str:
        return f"<LobbyResult of {self.game}: {self._size()}>"

    def __str__(self) -> str:
        popular = "Most written: " + ", ".join(map(str, self.popular(5)))
        return "\n".join([self._size(), popular, *(f"! {warning}" for warning in self.warnings)])

    def _repr_html_(self) -> str:
        rows = [(answer.label, f"{answer.players:,}") for answer in self.popular()]
        return f"<p>{self._size()}</p>" + html_table(("Most written", "Players"), rows)


def score_lobby(
    players: Column,
    texts: Column,
    *,
    game: Game | str,
    player_count: int | None = None,
    judge: Judge | None = None,
    rulings: Rulings | None = None,
    category: str | None = None,
    pictures: Sequence[Picture | str] | None = None,
    follow_suggestions: bool = False,
    min_shared: int = 2,
) -> LobbyResult:
    """Score one round of any size. Each column is a list, a NumPy array, or from pandas, Polars or Arrow.

    players: each row's seat number, from 0.
    player_count: how many seats there are, when the last of them wrote nothing.

    The other keywords are those of `score_round`.
    """
    settings = Settings.checked(game, judge, rulings, category, pictures, follow_suggestions, min_shared)
    # A copy, because explanations are worked out later, when the caller may have reused the array.
    seats = whole_numbers(players, "players", _NUMBER_THEM).copy()
    spellings = read_column(texts)
    if len(seats) != len(spellings.codes):
        raise InputError(
            f"players has {counted(len(seats), 'row')} and texts has {len(spellings.codes):,}. "
            "Pass one seat number for each answer."
        )
    return LobbyResult(Scored(settings, seats, spellings, _seat_count(seats, player_count)))


def _seat_count(seats: Ints, player_count: int | None) -> int:
    needed = int(seats.max(initial=-1)) + 1
    if player_count is None:
        if needed > 10 * len(seats) + 1000:
            raise InputError(
                f"players goes up to {needed - 1} in {counted(len(seats), 'row')}: too sparse to be seats. "
                f"{_NUMBER_THEM} If they are seats, pass player_count."
            )
        return needed
    if whole_number(player_count, "player_count", 0) < needed:
        raise InputError(
            f"player_count is {player_count}, but players holds seat {needed - 1}. Pass {needed} or more."
        )
    if player_count > _MOST_PLAYERS:
        raise InputError(f"player_count is over the limit of {_MOST_PLAYERS:,}. {_NUMBER_THEM}")
    return int(player_count)
