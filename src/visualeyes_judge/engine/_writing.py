"""The secret sheets of Slow Play and Eye to Eye."""

from visualeyes_judge._display import quoted
from visualeyes_judge.engine import _actions as a
from visualeyes_judge.engine._draft import Draft
from visualeyes_judge.engine._events import Finished, WritingStarted, Wrote
from visualeyes_judge.engine._judging import answer_text, dice_pair, matches
from visualeyes_judge.engine._records import Entry, Phase
from visualeyes_judge.engine._refusals import ActionError, ErrorCode
from visualeyes_judge.engine._state import State
from visualeyes_judge.scoring import ANSWERS_A_ROUND

MAX_PHRASES = 100


def sheet_size(state: State) -> int:
    return ANSWERS_A_ROUND if state.eye_to_eye else MAX_PHRASES


def start(draft: Draft) -> None:
    seconds = draft.state.settings.writing_seconds or (30.0 if draft.state.eye_to_eye else 120.0)
    draft.emit(WritingStarted(draft.now + seconds))


def write(draft: Draft, player: str, action: a.Write) -> None:
    draft.require_phase(Phase.WRITING)
    state, text = draft.state, answer_text(action.text)
    if action.dice and state.eye_to_eye:
        raise ActionError(ErrorCode.BAD_DICE, "Eye to Eye has no dice.")
    sheet = state.round.sheets.get(player, ())
    line = len(sheet) if action.replaces is None else _line_of(draft, player, action.replaces)
    # Only the player's own lines are compared: a refusal must say nothing about anyone else's.
    others = [entry.text for number, entry in enumerate(sheet) if number != line]
    for index in matches(draft, text, others):
        raise ActionError(ErrorCode.REPEAT, f"You have already written {quoted(others[index])}.")
    if line >= sheet_size(state):
        raise ActionError(ErrorCode.SHEET_FULL, f"You already have {line} answers. Erase one to make room.")
    draft.emit(Wrote(player, line, Entry(text, action.dice and dice_pair(action.dice))))


def erase(draft: Draft, player: str, action: a.Erase) -> None:
    draft.require_phase(Phase.WRITING)
    draft.emit(Wrote(player, _line_of(draft, player, action.text), None))


def finish(draft: Draft, player: str, action: a.Done) -> None:
    draft.require_phase(Phase.WRITING)
    if player not in draft.state.ready:
        draft.emit(Finished(player))


def _line_of(draft: Draft, player: str, text: str) -> int:
    lines = [entry.text for entry in draft.state.round.sheets.get(player, ())]
    for line in [lines.index(text)] if text in lines else matches(draft, text, lines):
        return line
    raise ActionError(ErrorCode.NOT_FOUND, f"{quoted(text)} is not on your sheet.")
