"""A scored crowd, as arrays by seat and by row."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._display import Result, counted, html_table, plain, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import Game
from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.scoring._explain import Answer, explain
from visualeyes_judge.scoring._questions import Question, questions
from visualeyes_judge.scoring._roster import player_id
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring._settings import whole_number
from visualeyes_judge.scoring._tally import OUTCOMES
from visualeyes_judge.scoring.crowds._popular import most_written
from visualeyes_judge.scoring.crowds._summary import summary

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
    """The rows after the last that counts for a player, in Eye to Eye the third. They match nobody."""

    def __init__(self, scored: Scored) -> None:
        self._scored = scored
        self.game, self.category = scored.settings.game, scored.settings.category
        self.scores, self.groups, self.extra_rows = scored.scores, scored.tally.groups, scored.extra_rows

    @cached_property
    def players(self) -> list[Any]:
        """By seat: the player's id in a `Lobby`. From `score_lobby`, that is the seat's own number."""
        return list(self._scored.roster.players)

    def seat_of(self, player: Hashable) -> int | None:
        """The seat of the player with this id, or None if they took no part."""
        return self._scored.roster.seat_of(player)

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
        """By seat: 1 for the best, by the round's `rank_by`. Ties share a rank, as in 1, 2, 2, 4."""
        return self._scored.ranks

    @cached_property
    def agreement(self) -> Ints:
        """By seat: how many other players wrote each of its answers, summed. A repeat counts once."""
        return self._scored.agreement

    @cached_property
    def outcomes(self) -> NDArray[np.object_]:
        """By row: its `Outcome`."""
        return np.array(OUTCOMES, object)[self._scored.outcomes]

    @property
    def suggested(self) -> Bools:
        """By row: whether its outcome rests on a suggestion that was followed with no vote."""
        return self._scored.suggested

    def popular(self, limit: int = 10, *, hide_offensive: bool = False) -> list[PopularAnswer]:
        """The answers that the most players wrote. `hide_offensive` leaves out obscenities and slurs."""
        writers, labels_of = self._scored.tally.writers, self._scored.groups.best_spellings.of
        top = most_written(writers, labels_of, limit, hide_offensive)
        return [PopularAnswer(label, int(writers[group]), group) for group, label in top]

    def explain(self, seat: int) -> list[Answer]:
        """One player's answers, each with its outcome and why."""
        if not isinstance(seat, Integral):
            raise InputError(
                f"seat is {quoted(repr(seat))[1:-1]}. Pass a whole number, such as seat_of(player) gives. "
                "summary(player) takes an id, even of someone who wrote nothing."
            )
        if (seat := whole_number(seat, "seat", 0)) >= len(self.scores):
            raise InputError(f"There is no seat {seat}. Pass one below {len(self.scores):,}.")
        return explain(self._scored, [seat], (self._scored.tally.seats == seat).nonzero()[0].tolist())[seat]

    def summary(self, player: Hashable) -> str:
        """How the player with this id did, in one sentence for a chat. Anyone unknown wrote nothing."""
        seat, name = self.seat_of(player), self._scored.roster.name_of(player_id(player))
        return summary(self._scored.settings, name, [] if seat is None else self.explain(seat))

    def top_questions(self, limit: int = 10) -> list[Question]:
        """What the host should settle. Those that are likeliest to move the standings come first."""
        return questions(self._scored, whole_number(limit, "limit", 0), crowd=True)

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
