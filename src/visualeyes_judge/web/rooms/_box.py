"""What is in the server's box, and what a room takes out of it: packs of cards, its own cards, and dice."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from visualeyes_judge import Game, InputError, Picture, engine
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web.rooms import _messages as m

Cards = Sequence[tuple[engine.Side, engine.Side]]
Dice = Sequence[Sequence[Picture]]

# The pack that `serve --cards` adds.
_SERVERS = "server"


class Choice(Struct, frozen=True):
    """A room's choice. It is kept for both games, since the host can switch between them."""

    packs: tuple[str, ...] = ("standard",)
    cards: tuple[tuple[engine.Side, engine.Side], ...] = ()
    dice: m.Dice | None = None


class Box:
    """`cards` and `dice` take the place of the built-in ones in a new room."""

    def __init__(self, cards: Cards | None = None, dice: Dice | None = None) -> None:
        self._cards = () if cards is None else engine.as_cards(cards)
        self._dice = None if dice is None else engine.as_dice(dice)
        self._titles = ({_SERVERS: "This server's cards"} if self._cards else {}) | engine.PACKS

    def first_choice(self, wanted: m.NewRoom) -> Choice:
        if wanted.dice is not None:
            with _refusing("bad_dice"):
                engine.as_dice(wanted.dice)
        usual = Choice(packs=() if wanted.cards else (next(iter(self._titles)),), dice=wanted.dice)
        return self.changed(usual, wanted.cards, wanted.packs)

    def changed(self, choice: Choice, cards: m.Cards | None, packs: list[str] | None) -> Choice:
        with _refusing("bad_cards"):
            if cards is not None:
                choice = replace(choice, cards=_own(cards))
            if packs is not None:
                if not self._titles.keys() >= set(packs):
                    raise InputError(f"packs: choose from {', '.join(self._titles)}.")
                choice = replace(choice, packs=tuple(name for name in self._titles if name in packs))
            if not choice.cards and not choice.packs:
                raise InputError("There are no cards to play with. Choose a pack, or add your own.")
        return choice

    def for_table(self, choice: Choice, game: Game) -> dict[str, Any]:
        """The arguments for `Table` or `rematch`."""
        if game is Game.VISUALEYES:
            return {"dice": choice.dice or self._dice}
        own = engine.combine_cards(choice.cards, self._cards if _SERVERS in choice.packs else ())
        packs = engine.load_packs(*(name for name in choice.packs if name in engine.PACKS))
        return {"cards": own, "mix_with": packs or None} if own else {"cards": packs or engine.load_cards()}

    def deck(self, choice: Choice) -> m.Deck:
        packs = [m.Pack(name, title, name in choice.packs) for name, title in self._titles.items()]
        return m.Deck(packs, len({side.category for card in choice.cards for side in card}))


def _own(cards: m.Cards) -> tuple[tuple[engine.Side, engine.Side], ...]:
    if isinstance(cards, str):
        return engine.parse_cards(cards, place="Your cards") if cards.strip() else ()
    return engine.as_cards(cards) if cards else ()


@contextmanager
def _refusing(code: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise RefusedError(400, code, str(error)) from error
