"""The secret sheets of Slow Play and Eye to Eye."""

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Finished, NotFinished, WritingStarted, Wrote
from visualeyes_judge.engine.protocol._records import Entry, Phase
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import answer_text, dice_pair, matches
from visualeyes_judge.engine.state._state import State

# Far more than anybody writes in two minutes, and it bounds the cost of judging a round.
MAX_PHRASES = 100


def sheet_size(state: State) -> int:
    return state.rules.answers_each or MAX_PHRASES


def start(decision: Decision) -> None:
    decision.emit(WritingStarted(decision.now + decision.state.writing_seconds))


def write(decision: Decision, player: str, action: a.Write) -> None:
    decision.require_phase(Phase.WRITING)
    state, text = decision.state, answer_text(action.text)
    if action.dice and not state.rules.has_pictures:
        raise ActionError(ErrorCode.BAD_DICE, f"{state.rules.title} has no dice.")
    sheet = state.round.sheets.get(player, ())
    line = len(sheet) if action.replaces is None else _line_of(decision, player, action.replaces)
    # Only the player's own lines are compared: a refusal must say nothing about anyone else's.
    others = [entry.text for number, entry in enumerate(sheet) if number != line]
    if repeats := matches(decision, text, others):
        raise ActionError(ErrorCode.REPEAT, f"You have already written {quoted(others[repeats[0]])}.")
    if line >= sheet_size(state):
        raise ActionError(ErrorCode.SHEET_FULL, f"You already have {line} answers. Erase one to make room.")
    decision.emit(Wrote(player, line, Entry(text, action.dice and dice_pair(action.dice))))


def erase(decision: Decision, player: str, action: a.Erase) -> None:
    decision.require_phase(Phase.WRITING)
    decision.emit(Wrote(player, _line_of(decision, player, action.text), None))


def finish(decision: Decision, player: str) -> None:
    decision.require_phase(Phase.WRITING)
    if player not in decision.state.ready:
        decision.emit(Finished(player))


def write_on(decision: Decision, player: str) -> None:
    decision.require_phase(Phase.WRITING)
    if player in decision.state.ready:
        decision.emit(NotFinished(player))


def _line_of(decision: Decision, player: str, text: str) -> int:
    lines = [entry.text for entry in decision.state.round.sheets.get(player, ())]
    if text in lines:
        return lines.index(text)
    if same := matches(decision, text, lines):
        return same[0]
    raise ActionError(ErrorCode.NOT_FOUND, f"{quoted(text)} is not on your sheet.")
