"""Eye to Eye from round to round: cards, vetoes and penalty blocks."""

from msgspec.structs import replace

from visualeyes_judge.engine import _actions as a
from visualeyes_judge.engine._draft import Draft
from visualeyes_judge.engine._events import (
    AnswerRead,
    CardDealt,
    CardDrawn,
    CategoryPicked,
    RoundEnded,
    Vetoed,
)
from visualeyes_judge.engine._records import PYRAMID, Ending, Phase
from visualeyes_judge.engine._refusals import ActionError, ErrorCode
from visualeyes_judge.engine._state import State
from visualeyes_judge.scoring import Outcome


def draw(draft: Draft) -> None:
    """Chance picks among the cards left, so the deck has no order that could leak."""
    state = draft.state
    cards = range(len(state.setup.cards))
    # A reshuffle never brings the last card straight back.
    gone = set(state.discards if len(state.discards) < len(cards) else state.discards[-1:])
    deck = [index for index in cards if index not in gone] or cards
    draft.emit(CardDealt(deck[draft.chance("card", len(deck))]))
    draft.emit(CardDrawn(draft.next_number, state.round.starter, draft.now + state.settings.turn_seconds))


def pick(draft: Draft, side: int) -> None:
    state = draft.state
    assert state.round.card
    deadline = draft.now + state.settings.veto_seconds
    draft.emit(CategoryPicked(state.number, state.round.card[side].category, deadline))


def veto(draft: Draft, player: str, action: a.Veto) -> None:
    state = draft.state
    if action.number in state.round.vetoed:
        return  # Another veto got in first, and this player keeps their chip.
    if state.eye_to_eye and action.number != state.number:
        raise draft.not_open(action.number)
    draft.require_phase(Phase.VETOING)
    if not state.seats[player].has_veto:
        raise ActionError(ErrorCode.NO_VETO, "You have already spent your veto chip.")
    draft.emit(Vetoed(action.number, player))
    draw(draft)


def read_out(draft: Draft) -> None:
    """Cross off matches and take blocks in reading order, up to the block that ends the game."""
    crossed_off = set()
    for answer in draft.state.round.answers:
        if draft.state.seats[answer.player].left:
            answer = replace(answer, score=0)
        if answer.outcome is Outcome.SHARED:
            if answer.group in crossed_off:
                continue
            crossed_off.add(answer.group)
        draft.emit(AnswerRead(answer))
        if answer.score and not draft.state.settings.finish_reading and ending(draft.state):
            break
    draft.emit(RoundEnded(draft.state.round.number, draft.state.totals))


def ending(state: State) -> Ending | None:
    if any(seat.score >= PYRAMID for seat in state.seats.values()):
        return Ending.PYRAMID
    return None if state.pool else Ending.POOL
