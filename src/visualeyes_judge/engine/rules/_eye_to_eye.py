"""Eye to Eye from round to round: cards, vetoes and penalty blocks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from visualeyes_judge._games import PYRAMID
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import (
    AnswerRead,
    CardDealt,
    CardDrawn,
    CategoryPicked,
    RoundEnded,
    Vetoed,
)
from visualeyes_judge.engine.protocol._records import Ending, Phase, ShownAnswer
from visualeyes_judge.engine.rules import _reading
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.state._state import State
from visualeyes_judge.scoring import Outcome


def draw(decision: Decision) -> None:
    """Chance picks among the cards left, so the deck has no order that could leak."""
    state = decision.state
    cards = range(len(state.setup.cards))
    # A reshuffle never brings the last card straight back.
    gone = set(state.discards if len(state.discards) < len(cards) else state.discards[-1:])
    deck = [index for index in cards if index not in gone] or cards
    # Shuffled in, a table's five cards among two hundred would hardly ever come up. So it is every other one.
    own_turn = state.draws % 2 == 0
    deck = [index for index in deck if (index < state.setup.own_cards) == own_turn] or deck
    decision.emit(CardDealt(deck[decision.chance("card", len(deck))]))
    decision.emit(
        CardDrawn(decision.next_number, state.round.starter, decision.now + state.settings.turn_seconds)
    )


def pick(decision: Decision, side: int) -> None:
    state = decision.state
    assert state.round.card
    deadline = decision.now + state.settings.veto_seconds
    decision.emit(CategoryPicked(state.number, state.round.card[side].category, deadline))


def veto(decision: Decision, player: str, action: a.Veto) -> None:
    state = decision.state
    if action.number in state.round.vetoed:
        return  # Another veto got in first, and this player keeps their chip.
    if state.rules.has_cards and action.number != state.number:
        raise decision.not_open(action.number)
    decision.require_phase(Phase.VETOING)
    if not state.seats[player].has_veto:
        raise ActionError(ErrorCode.NO_VETO, "You have already spent your veto chip.")
    decision.emit(Vetoed(action.number, player))
    draw(decision)


def start_reading(decision: Decision) -> None:
    """All the sheets are open to questions at once."""
    _reading.start(decision, None)
    if decision.state.settings.show_seconds:
        decision.start_timer("show")


def end_reading(decision: Decision) -> None:
    """Cross off matches and take blocks in reading order, up to the block that ends the game."""
    crossed_off = set()
    for answer in _read_out(decision.state):
        if answer.outcome is Outcome.SHARED:
            if answer.group in crossed_off:
                continue
            crossed_off.add(answer.group)
        decision.emit(AnswerRead(answer))
    decision.emit(RoundEnded(decision.state.round.number, decision.state.totals))


def blocks_due(state: State) -> Counter[str]:
    """What each player takes if the reading ends as it stands."""
    return Counter(answer.player for answer in _read_out(state) if answer.score)


def marked(answers: tuple[ShownAnswer, ...], blocks: Mapping[str, int]) -> tuple[ShownAnswer, ...]:
    """With `not_taken` on each unmatched answer past the blocks that its player takes."""
    unmatched: Counter[str] = Counter()
    shown = []
    for answer in answers:
        unmatched[answer.player] += answer.score
        is_spared = answer.score and unmatched[answer.player] > blocks.get(answer.player, 0)
        shown.append(replace(answer, not_taken=True) if is_spared else answer)
    return tuple(shown)


def _read_out(state: State) -> Iterator[ShownAnswer]:
    totals, pool = state.totals, state.pool
    for answer in state.round.answers:
        if state.seats[answer.player].left:
            answer = replace(answer, score=0)
        yield answer
        totals[answer.player] += answer.score
        pool -= answer.score
        if answer.score and not state.settings.finish_reading and _ending(totals.values(), pool):
            return


def ending(state: State) -> Ending | None:
    return _ending(state.totals.values(), state.pool)


def _ending(totals: Iterable[int], pool: int) -> Ending | None:
    if max(totals) >= PYRAMID:
        return Ending.PYRAMID
    return None if pool else Ending.POOL
