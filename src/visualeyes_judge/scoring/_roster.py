"""Who has which seat, and what a sentence calls them."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from numbers import Integral

from visualeyes_judge._display import printable
from visualeyes_judge._errors import InputError
from visualeyes_judge.columns import is_missing, unwrapped


class Roster:
    """Each seat's player id, and the display names of those who have one."""

    def __init__(self, players: Sequence[Hashable], names: Mapping[Hashable, str]) -> None:
        self.players, self.names = players, names

    @cached_property
    def _seats(self) -> dict[Hashable, int]:
        return dict(zip(self.players, range(len(self.players)), strict=True))

    def seat_of(self, player: Hashable) -> int | None:
        player = player_id(player)
        if isinstance(self.players, range):  # the ids are the seats, and there may be millions
            return player if isinstance(player, int) and player in self.players else None
        return self._seats.get(player)

    def name_of(self, player: Hashable) -> str:
        """The display name, or else the id: "Ann", "user17", "player 763"."""
        if player in self.names:
            return printable(self.names[player])
        return f"player {player}" if isinstance(player, Integral) else printable(str(player))


def player_id(value: Hashable, place: str = "The player") -> Hashable:
    """Check an id. One from a NumPy or Arrow column becomes the plain value that it stands for."""
    if type(value) in (str, int):
        return value
    player: Hashable = unwrapped(value)
    try:
        hash(player)
    except TypeError:
        raise InputError(
            f"{place} is of type {type(player).__name__}, which cannot be an id. "
            "Pass a string, a number or a tuple of those."
        ) from None
    if is_missing(player):
        raise InputError(f"{place} is missing. Pass an id for each answer.")
    return player
