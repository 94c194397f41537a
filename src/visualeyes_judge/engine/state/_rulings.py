"""The rulings of one game: those that it started with, and those made since."""

from copy import copy
from functools import cached_property

from visualeyes_judge._errors import RulingConflictError
from visualeyes_judge.engine.protocol._events import Ruled
from visualeyes_judge.matching import Ruling, RulingKind, Rulings


class GameRulings:
    """An immutable list of rulings. What they mean together is worked out once, when a rule first asks.

    So replaying a log needs no lexicon, and a new ruling builds on the work done for the earlier ones.
    """

    def __init__(self, brought: tuple[Ruling, ...], made: tuple[Ruled, ...] = ()) -> None:
        self.brought = brought
        self.made = made
        self._before_last: Rulings | None = None

    def plus(self, ruled: Ruled) -> "GameRulings":
        longer = GameRulings(self.brought, (*self.made, ruled))
        longer._before_last = vars(self).get("in_force")
        return longer

    def without(self, seqs: tuple[int, ...]) -> "GameRulings":
        """As if those had never been made, so whatever they had displaced holds again."""
        return GameRulings(self.brought, tuple(ruled for ruled in self.made if ruled.seq not in seqs))

    def carried(self) -> "GameRulings":
        """Without those that end with the round."""
        kept = tuple(ruled for ruled in self.made if ruled.carry)
        return self if len(kept) == len(self.made) else GameRulings(self.brought, kept)

    @cached_property
    def in_force(self) -> Rulings:
        """Where two rulings disagree, the later one holds. The result is shared: copy it to change it."""
        if self._before_last is not None:
            rulings, later = copy(self._before_last), [self.made[-1].ruling]
        else:
            later = [ruled.ruling for ruled in self.made]
            try:
                rulings = Rulings(self.brought)
            except RulingConflictError:
                # A later release may see a contradiction in the rulings that an old game started with.
                rulings, later = Rulings(), [*self.brought, *later]
        for ruling in later:
            rulings.add(ruling, replace=True)
        return rulings

    @cached_property
    def on_sameness(self) -> Rulings:
        """Only merges and splits affect a grouping, and the rest would slow every answer down."""
        return Rulings(ruling for ruling in self.in_force if len(ruling.answers) == 2)

    def phrases(self, kind: RulingKind) -> list[str]:
        """The phrases that the table has accepted, or those that it has rejected."""
        return [ruling.answers[0] for ruling in self.in_force if ruling.kind is kind and not ruling.category]
