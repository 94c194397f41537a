"""Score a crowd that has finished writing: two columns, one row an answer."""

from collections.abc import Sequence

from visualeyes_judge._display import counted
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import Game
from visualeyes_judge.arrays import Ints
from visualeyes_judge.columns import Column, read_column, whole_numbers
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring._ranking import RankBy
from visualeyes_judge.scoring._roster import Roster
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring._settings import RoundSettings, whole_number
from visualeyes_judge.scoring.crowds._result import LobbyResult
from visualeyes_judge.usage import Picture

# Every seat up to the highest takes memory, so user ids that are passed as seats must be refused.
_MOST_PLAYERS = 200_000_000  # 1.6 GB for the scores alone
_MOST_SEATS_A_ROW = 10  # with no `player_count`: room for a round in which few of the players wrote
_SPARE_SEATS = 1000  # on top of those, so that a handful of rows can have any modest seat numbers
_NUMBER_THEM = (
    "Number the players from 0: `ids, players = numpy.unique(ids, return_inverse=True)`. "
    "Or use a Lobby, which takes any ids."
)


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
    answers_each: int | None = None,
    rank_by: RankBy | str = "blocks",
) -> LobbyResult:
    """Score one round of any size. Each column is a list, a NumPy array, or from pandas, Polars or Arrow.

    players: each row's seat number, from 0.
    player_count: how many seats there are, when the last of them wrote nothing.

    The other keywords are those of `score_round`.
    """
    settings = RoundSettings.checked(
        game, judge, rulings, category, pictures, follow_suggestions, min_shared, answers_each, rank_by
    )
    # A copy, because explanations are worked out later, when the caller may have reused the array.
    seats = whole_numbers(players, "players", _NUMBER_THEM).copy()
    spellings = read_column(texts)
    if len(seats) != len(spellings.codes):
        raise InputError(
            f"players has {counted(len(seats), 'row')} and texts has {len(spellings.codes):,}. "
            "Pass one seat number for each answer."
        )
    roster = Roster(range(_seat_count(seats, player_count)), {})
    return LobbyResult(Scored(settings, seats, spellings, roster))


def _seat_count(seats: Ints, player_count: int | None) -> int:
    needed = int(seats.max(initial=-1)) + 1
    if player_count is None:
        if needed > _MOST_SEATS_A_ROW * len(seats) + _SPARE_SEATS:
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
