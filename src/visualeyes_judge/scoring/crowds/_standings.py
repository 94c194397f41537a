"""Add up many rounds by player id, and rank the players.

In a crowd nearly everyone matches someone, so most players tie on blocks. Agreement breaks those ties:

    player  round 1         round 2         blocks  agreement  rank
    Ann     0 blocks, 900   1 block, 400    1       1,300      1
    Bo      1 block, 700    0 blocks, 350   1       1,050      2
    Cy      (not there)     0 blocks, 999   3         999      3

A player who missed a round wrote nothing in it, so joining late is no advantage. VisualEyes rewards what
nobody else thought of, so there agreement breaks no ties.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from visualeyes_judge._display import Result, counted, html_table, plain
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import Game, rules_of
from visualeyes_judge.arrays import Ints
from visualeyes_judge.columns import require_column
from visualeyes_judge.scoring._ranking import RankBy, as_rank_by, best_first, ranks_of
from visualeyes_judge.scoring._roster import Roster, player_id
from visualeyes_judge.scoring._round import RoundResult
from visualeyes_judge.scoring._scored import scored_of
from visualeyes_judge.scoring._settings import as_answers_each, whole_number
from visualeyes_judge.scoring.crowds._result import LobbyResult


@dataclass(frozen=True, slots=True)
class Standing(Result):
    """One player's place and totals. Players who tie share a rank, as in 1, 2, 2, 4.

    player: their id.
    name: their latest display name, or else the id as text.
    score: points in VisualEyes, penalty blocks in Eye to Eye.
    """

    rank: int
    player: Any
    name: str
    score: int
    agreement: int
    _game: Game = field(repr=False)

    def __str__(self) -> str:
        rules = rules_of(self._game)
        tie_break = f", agreement {self.agreement:,}" if rules.sharing_is_good else ""
        return f"{self.rank:,}. {self.name}: {counted(self.score, rules.unit)}{tie_break}"


class Standings(Result):
    """Totals over many rounds of one game. In Eye to Eye, agreement breaks a tie in blocks.

    answers_each: if given, every round must have been scored with it. A missed round costs its own number.
    rank_by: "agreement" puts that first, and blocks break a tie. By default it is the first round's.
    """

    game: Game | None
    """That of the first round to be added."""
    rounds: int

    def __init__(
        self,
        results: Iterable[LobbyResult | RoundResult] = (),
        *,
        answers_each: int | None = None,
        rank_by: RankBy | str | None = None,
    ) -> None:
        require_column(results, "results", "[first.result(), second.result()]")
        self.game, self.rounds = None, 0
        self._answers_each = None if answers_each is None else as_answers_each(answers_each)
        self._rank_by = None if rank_by is None else as_rank_by(rank_by, None)
        self._places: dict[Hashable, int] = {}
        self._players: list[Hashable] = []
        self._names: dict[Hashable, str] = {}
        # The last place in these arrays stands for anyone who has not played yet.
        self._scores, self._agreement = np.zeros(1, np.int64), np.zeros(1, np.int64)
        self._ranks: Ints | None = None
        for result in results:
            self.add(result)

    def add(self, result: LobbyResult | RoundResult) -> None:
        """Count one more round. In a `RoundResult`, a player's name is their id."""
        if not isinstance(result, LobbyResult | RoundResult):
            raise InputError(
                f"A round is of type {type(result).__name__}. "
                "Pass what lobby.result(), score_lobby or score_round gives."
            )
        if self.game not in (None, result.game):
            raise InputError(
                f"These standings are for {self.game}, and the round is of {result.game}. Start new ones."
            )
        scored = scored_of(result)
        settings = scored.settings
        if self._answers_each not in (None, settings.answers_each):
            raise InputError(
                f"These standings have answers_each={self._answers_each}, and the round was not scored so. "
                "Pass the same to its scorer."
            )
        self._rank_by = as_rank_by(self._rank_by or settings.rank_by, result.game)
        places = self._admit(scored.roster)
        scores = np.full(len(self._scores), settings.blank_sheet_score)
        scores[places] = scored.scores
        self._scores += scores
        self._agreement[places] += scored.agreement
        self._names.update(scored.roster.names)
        self.game, self.rounds, self._ranks = result.game, self.rounds + 1, None

    def _admit(self, roster: Roster) -> Ints:
        """Each seat's place in the totals. A new player starts with the totals of one who never wrote."""
        new = [player for player in roster.players if player not in self._places]
        self._places.update((player, place) for place, player in enumerate(new, len(self._players)))
        self._players += new
        self._scores = np.pad(self._scores, (0, len(new)), "edge")
        self._agreement = np.pad(self._agreement, (0, len(new)), "edge")
        return np.fromiter(map(self._places.__getitem__, roster.players), np.int64, len(roster.players))

    def top(self, limit: int = 10) -> list[Standing]:
        """The best players, in order. Of those who tie, the first to have played comes first."""
        places = best_first(self._ranked()[:-1], whole_number(limit, "limit", 0))
        return [self._standing(self._players[place], place) for place in places]

    @property
    def winners(self) -> list[Standing]:
        """Everyone with rank 1."""
        return self.top(int((self._ranked()[:-1] == 1).sum()))

    def of(self, player: Hashable) -> Standing:
        """One player's standing. Someone who has not played has written nothing in every round."""
        player = player_id(player)
        return self._standing(player, self._places.get(player, -1))

    def _ranked(self) -> Ints:
        if self._ranks is None:
            # The last place is ahead of nobody, so it changes no player's rank.
            game, rank_by = self.game or Game.VISUALEYES, self._rank_by or RankBy.BLOCKS
            self._ranks = ranks_of(game, self._scores, self._agreement, rank_by)
        return self._ranks

    def _standing(self, player: Hashable, place: int) -> Standing:
        return Standing(
            int(self._ranked()[place]),
            player,
            Roster(self._players, self._names).name_of(player),
            int(self._scores[place]),
            int(self._agreement[place]),
            self.game or Game.VISUALEYES,
        )

    def __len__(self) -> int:
        return len(self._players)

    def to_dict(self) -> dict[str, Any]:
        return {"game": plain(self.game), "rounds": self.rounds, "players": plain(self.top(len(self)))}

    def __repr__(self) -> str:
        return f"<Standings of {counted(len(self), 'player')} after {counted(self.rounds, 'round')}>"

    def __str__(self) -> str:
        lines = list(map(str, self.top()))
        more = len(self) - len(lines)
        return "\n".join([*lines, f"and {more:,} more"] if more else lines) or "no players"

    def _repr_html_(self) -> str:
        rows = [(row.rank, row.name, row.score, f"{row.agreement:,}") for row in self.top()]
        return html_table(("Rank", "Player", "Total", "Agreement"), rows)
