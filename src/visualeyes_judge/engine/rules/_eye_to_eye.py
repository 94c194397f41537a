"""Eye to Eye from round to round: cards, vetoes and penalty blocks."""

from msgspec.structs import replace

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
from visualeyes_judge.engine.protocol._records import PYRAMID, Ending, Phase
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


def end_reading(decision: Decision) -> None:
    """Cross off matches and take blocks in reading order, up to the block that ends the game."""
    crossed_off = set()
    for answer in decision.state.round.answers:
        if decision.state.seats[answer.player].left:
            answer = replace(answer, score=0)
        if answer.outcome is Outcome.SHARED:
            if answer.group in crossed_off:
                continue
            crossed_off.add(answer.group)
        decision.emit(AnswerRead(answer))
        if answer.score and not decision.state.settings.finish_reading and ending(decision.state):
            break
    decision.emit(RoundEnded(decision.state.round.number, decision.state.totals))


def ending(state: State) -> Ending | None:
    if any(seat.score >= PYRAMID for seat in state.seats.values()):
        return Ending.PYRAMID
    return None if state.pool else Ending.POOL
