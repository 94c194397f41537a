"""Check the arguments of `Lobby.add` and `Lobby.replace` in full, before any answer is stored."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from visualeyes_judge._display import counted
from visualeyes_judge._errors import InputError
from visualeyes_judge.columns import as_list, as_text
from visualeyes_judge.scoring._roster import player_id

_LONGEST_NAME = 60  # characters: any chat's user name, while a reason that names two stays readable


class Arrivals(NamedTuple):
    """Answers and their writers, row by row, and the display names that came with them."""

    players: Sequence[Hashable]
    texts: Sequence[str]
    names: dict[Hashable, str]


def from_anyone(players: Any, texts: Any, names: Any) -> Arrivals:
    """One player with one answer or several, or else two columns."""
    if _is_one_value(players) or (_is_one_value(texts) and isinstance(players, Hashable)):
        return from_one_player(player_id(players), texts, names, "names")
    ids, answers = player_ids(players), answer_texts(texts)
    _require_as_many(ids, answers, "texts")
    if names is None:
        return Arrivals(ids, answers, {})
    shown = answer_texts(names, "names", '["Ann", "Bo"]')
    _require_as_many(ids, shown, "names")
    return Arrivals(ids, answers, display_names(ids, shown))


def from_one_player(player: Hashable, texts: Any, name: Any, keyword: str) -> Arrivals:
    answers = [as_text(texts, "The answer")] if _is_one_value(texts) else answer_texts(texts)
    names = {} if name is None else display_names([player], [as_text(name, keyword)])
    return Arrivals([player] * len(answers), answers, names)


def player_ids(column: Any) -> list[Hashable]:
    ids = as_list(column, "players", '["ann", "bo"]')
    if {*map(type, ids)} <= {str, int}:
        return ids
    return [player_id(value, f"players[{row}]") for row, value in enumerate(ids)]


def answer_texts(column: Any, name: str = "texts", example: str = '["cat", "dog"]') -> list[str]:
    texts = as_list(column, name, example)
    if {*map(type, texts)} <= {str}:
        return texts
    return [as_text(value, f"{name}[{row}]") for row, value in enumerate(texts)]


def display_names(players: Sequence[Hashable], names: Sequence[str]) -> dict[Hashable, str]:
    """A blank name is no name."""
    stripped = zip(players, map(str.strip, names), strict=True)
    return {player: name[:_LONGEST_NAME] for player, name in stripped if name}


def _is_one_value(value: object) -> bool:
    if isinstance(value, str | bytes) or hasattr(value, "as_py"):
        return True
    return not isinstance(value, Iterable) or getattr(value, "shape", None) == ()


def _require_as_many(players: Sequence[Hashable], other: Sequence[str], name: str) -> None:
    if len(players) != len(other):
        raise InputError(
            f"players has {counted(len(players), 'row')} and {name} has {len(other):,}. "
            "Pass columns of one length, with a row for each answer."
        )
