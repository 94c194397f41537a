"""Check what a host passes to `Table`. A mistake here is the program's, so it raises `InputError`."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from numbers import Real

from visualeyes_judge._errors import InputError
from visualeyes_judge.engine._content import Side, as_cards, as_dice, load_cards, load_dice, not_among
from visualeyes_judge.engine.log._audit import setup_fault
from visualeyes_judge.engine.protocol._records import MAX_PLAYERS, MAX_TIME, Name, Settings, checked
from visualeyes_judge.engine.state._state import Setup
from visualeyes_judge.matching import Ruling, Rulings
from visualeyes_judge.scoring import Game, as_game, rules_of
from visualeyes_judge.usage import Picture


def as_setup(
    game: Game | str,
    players: Mapping[str, str] | Sequence[str],
    seed: int | str | None,
    first: str | None,
    settings: Settings | None,
    dice: Sequence[Sequence[Picture | str]] | None,
    cards: Sequence[Sequence[Side | str]] | None,
    mix_with: Sequence[Sequence[Side | str]] | None,
    rulings: Rulings | None,
    wait: bool,
) -> Setup:
    game = as_game(game)
    rules = rules_of(game)
    if (dice is not None and not rules.has_pictures) or (cards is not None and not rules.has_cards):
        raise InputError("VisualEyes takes dice and Eye to Eye takes cards. Leave the other out.")
    if not isinstance(rulings, Rulings | None):
        raise InputError("rulings must be a Rulings. Read a file with Rulings.load(path).")
    if not isinstance(seed, int | str | None):
        raise InputError("seed must be a whole number or a string.")
    if mix_with is not None and cards is None:
        raise InputError("mix_with is a deck to mix your own cards with. Give those as cards.")
    deck = () if not rules.has_cards else load_cards() if cards is None else as_cards(cards)
    others = () if mix_with is None else not_among(as_cards(mix_with), deck)
    seats = _seats(players, wait=checked(wait, bool, "wait"))
    if first is None:
        first = "" if wait else seats[0][0]
    setup = Setup(
        game,
        checked(secrets.token_hex(16) if seed is None else str(seed), Name, "seed"),
        Settings() if settings is None else checked(settings, Settings, "settings"),
        seats,
        first,
        checked(tuple(rulings or ()), tuple[Ruling, ...], "rulings"),
        dice=() if not rules.has_pictures else load_dice() if dice is None else as_dice(dice),
        cards=deck + others,
        wait=wait,
        own_cards=len(deck) if others else 0,
    )
    if reason := setup_fault(setup):
        raise InputError(f"This game cannot start: {reason}. Check `players` and `first`.")
    return setup


def as_seconds(now: float) -> float:
    if isinstance(now, bool) or not isinstance(now, int | float | Real) or not -MAX_TIME <= now <= MAX_TIME:
        raise InputError(f"now is {now!r}. Give a time in seconds, such as time.time().")
    return float(now)


def _seats(players: Mapping[str, str] | Sequence[str], *, wait: bool) -> tuple[tuple[str, str], ...]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise InputError("players must map ids to names, or be a list of names.")
    seats = list(players.items()) if isinstance(players, Mapping) else [(name, name) for name in players]
    if len(seats) < 2 and not wait:
        raise InputError("A game needs at least 2 players. To let them join one by one, pass wait=True.")
    if len(seats) > MAX_PLAYERS:
        raise InputError(f"A table seats {MAX_PLAYERS}, not {len(seats):,}. Score a crowd with score_lobby.")
    return tuple(
        checked(seat, tuple[Name, Name], f"players, seat {number} (its id and name are strings)")
        for number, seat in enumerate(seats, 1)
    )
