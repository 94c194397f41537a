"""Move a game on: when nobody is waited for, and when time runs out.

No rule ends a phase by itself. After every action `advance` looks at the table, and takes one step at a time:
it closes a vote or claim whose result is certain, or else ends the phase if it waits for nobody. So a player
who finishes, one who leaves and one who is marked away all lead to the same code.

For example, Ann and Bo are done writing and Cy leaves. `waiting_for()` is now empty, so the sheets are
revealed and the reading starts. The reading waits for Ann and Bo, and there `advance` stops.
"""

from typing import Protocol

from visualeyes_judge.engine.protocol._events import (
    AnswersRevealed,
    GameEnded,
    Paused,
    PlayerSeated,
    RoundEnded,
    RoundStarted,
    Ruled,
    Unpaused,
    VoteClosed,
    WaitEnded,
)
from visualeyes_judge.engine.protocol._records import Ending, OpenVote, Phase
from visualeyes_judge.engine.rules import (
    _eye_to_eye,
    _fast_play,
    _parting,
    _reading,
    _undo,
    _visualeyes,
    _voting,
    _waits,
    _writing,
)
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import judge_sheets
from visualeyes_judge.engine.state._state import State
from visualeyes_judge.matching import Ruling
from visualeyes_judge.scoring import Game, QuestionKind


class _OwnSteps(Protocol):
    """The steps that both games have, and that each game's module takes in its own way."""

    def start_reading(self, decision: Decision) -> None: ...
    def end_reading(self, decision: Decision) -> None: ...
    def ending(self, state: State) -> Ending | None: ...


_STEPS: dict[Game, _OwnSteps] = {Game.VISUALEYES: _visualeyes, Game.EYE_TO_EYE: _eye_to_eye}


def advance(decision: Decision) -> None:
    """Go on until the game waits for somebody. Deadlines are left to `expire`."""
    while decision.state.phase not in (Phase.WAITING, Phase.OVER):
        if len(decision.state.present) < 2:
            end_game(decision, Ending.LAST_PLAYER)
            return
        if decision.state.phase is Phase.BETWEEN:
            _next_round(decision)
            continue
        pause_while_all_are_away(decision)
        state = decision.state
        if state.paused:
            return
        if state.awaited and not state.gives_time_to_return(decision.now):
            decision.emit(WaitEnded(tuple(player for player in state.present if player in state.awaited)))
        elif not state.busy and not state.waiting_for() and state.waits_for != "result":
            _end_phase(decision)
        elif _waits.is_for_nobody(state):
            decision.restart_timer()
        elif not _close_one(decision, until=float("-inf")):
            return


def pause_while_all_are_away(decision: Decision) -> None:
    """Nothing waits for a player who is away, so an empty table would race through the whole game."""
    state = decision.state
    if not state.active and not state.paused and state.phase is not Phase.WAITING:
        decision.emit(Paused(decision.now, by_host=False))
    elif state.active and state.paused and not state.paused.by_host:
        unpause(decision)


def unpause(decision: Decision) -> None:
    decision.emit(Unpaused(shift=decision.clock - decision.now))


def expire(decision: Decision, until: float) -> None:
    """Run out the deadlines up to `until`. What follows gets its full time, however late this is."""
    _close_all(decision, until)
    if not decision.state.busy and decision.state.deadline <= until and not _waits.run_out(decision):
        _end_phase(decision)


def skip(decision: Decision) -> None:
    """The host ends the phase. But a show ends by itself, and a result that this brings can be undone."""
    if decision.state.waits_for == "show" and not decision.state.busy:
        decision.restart_timer()
        return
    had_votes = bool(decision.state.round.votes)
    _close_all(decision, until=float("inf"))
    if not (had_votes and decision.state.waits_for == "result"):
        _end_phase(decision)


def finish_reading(decision: Decision) -> None:
    """Score the answers that are revealed, as if every timer had run out."""
    while decision.state.phase is Phase.READING:
        _close_all(decision, until=float("inf"))
        _end_phase(decision)


def seat_joiners(decision: Decision) -> None:
    state = decision.state
    score = max(state.seats[player].score for player in state.present) if state.rules.penalties else 0
    for player in state.joining:
        decision.emit(PlayerSeated(player, score))


def end_game(decision: Decision, reason: Ending) -> None:
    decision.emit(GameEnded(decision.state.winners, decision.state.totals, reason))


def _close_all(decision: Decision, until: float) -> None:
    while _close_one(decision, until):
        pass


def _close_one(decision: Decision, until: float) -> bool:
    """Close a vote that is certain or a claim that everyone accepts, or either if its time is up."""
    state = decision.state
    for vote in state.round.votes.values():
        yes = _voting.count(state, vote, time_up=vote.deadline <= until)
        if yes is not None:
            close_vote(decision, vote, yes)
            return True
    for claim in state.unchallenged:
        if claim.deadline <= until or not state.yet_to_accept(claim):
            _fast_play.settle(decision, claim, won=True)
            return True
    return False


def close_vote(decision: Decision, vote: OpenVote, yes: bool, *, by_host: bool = False) -> None:
    with _undo.recorded(decision, _voting.outcome(vote, yes).value, vote.texts, by_host=by_host):
        decision.emit(VoteClosed(vote.number, vote.kind, vote.texts, yes, by_host))
        if by_host or _voting.is_ruling(vote, yes):
            _record_ruling(decision, vote, yes, by_host)
        if claim := decision.state.round.claim_under(vote):
            _fast_play.after_vote(decision, claim, vote, yes)
        else:
            _reading.after_vote(decision, vote, yes)
            decision.restart_timer()


def _record_ruling(decision: Decision, vote: OpenVote, yes: bool, by_host: bool) -> None:
    if vote.kind is QuestionKind.SAME:
        if not yes and (link := _parting.link_to_split(decision, vote.texts)):
            decision.emit(Ruled(link, carry=True, by_host=by_host))
        if ruling := _reading.ruling_for(decision, vote.texts, same=yes):
            decision.emit(Ruled(ruling, carry=True, by_host=by_host))
        return
    ruling = Ruling(_voting.outcome(vote, yes), vote.texts, decision.state.round.category)
    if vote.kind is QuestionKind.USAGE or (vote.kind is QuestionKind.CATEGORY and not yes):
        decision.emit(Ruled(ruling, carry=True, by_host=by_host))
    elif yes != vote.default and decision.state.phase is Phase.READING:
        # Another roll may well show the phrase, and in Fast Play so may two other dice.
        decision.emit(Ruled(ruling, carry=False, by_host=by_host))


def _end_phase(decision: Decision) -> None:
    state = decision.state
    match state.phase:
        case Phase.ROLLING:
            _visualeyes.roll(decision)
        case Phase.RACING:
            decision.emit(RoundEnded(state.round.number, state.totals))
        case Phase.DRAWING:
            _eye_to_eye.draw(decision)
        case Phase.PICKING:
            _eye_to_eye.pick(decision, decision.chance("side", 2))
        case Phase.VETOING:
            _writing.start(decision)
        case Phase.WRITING:
            decision.emit(AnswersRevealed(*judge_sheets(decision)))
            _STEPS[state.setup.game].start_reading(decision)
        case Phase.READING:
            _STEPS[state.setup.game].end_reading(decision)


def _next_round(decision: Decision) -> None:
    state, cap = decision.state, decision.state.settings.max_rounds
    reason = _STEPS[state.setup.game].ending(state)
    if reason is None and cap and state.round.number >= cap:
        reason = Ending.ROUNDS
    if reason and (len(state.leaders) == 1 or not state.rules.tie_breaks):
        end_game(decision, reason)
        return
    seat_joiners(decision)
    deadline = decision.now + state.settings.turn_seconds
    tied = state.leaders if reason else ()
    decision.emit(RoundStarted(state.round.number + 1, _next_starter(decision.state), deadline, tied))


def _next_starter(state: State) -> str:
    """The next player clockwise, passing over those who are away unless all are."""
    if not state.round.number:
        return state.first
    candidates = set(state.active or state.present)
    last, *others = state.clockwise()
    return next(player for player in (*others, last) if player in candidates)
