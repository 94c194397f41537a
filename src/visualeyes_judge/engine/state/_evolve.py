"""Record a fact. Nothing here judges, rolls or refuses, so an old log always gives the same game."""

from collections import Counter
from typing import Any, TypeVar, assert_never

from msgspec.structs import replace

from visualeyes_judge.engine.protocol import _events as e
from visualeyes_judge.engine.protocol._records import OpenClaim, Phase, Seat
from visualeyes_judge.engine.state._phases import TRANSITIONS
from visualeyes_judge.engine.state._state import Round, State

# After a pause, long enough to wake a phone.
COME_BACK_SECONDS = 15

_NOBODY: frozenset[str] = frozenset()
_Key = TypeVar("_Key")
_Item = TypeVar("_Item")


def evolve(state: State, fact: e.Fact) -> State:
    """The state after a fact."""
    phase = TRANSITIONS[state.setup.game][state.phase][type(fact)]
    state = _record(state, fact)
    if e.is_event(fact):
        state = replace(state, seq=state.seq + 1)
    # Each sheet's reading is a phase of its own.
    if phase is state.phase and not isinstance(fact, e.ReadingStarted):
        return state
    state = replace(state, ready=_NOBODY, choosing=_NOBODY, waits_for=None)
    return replace(state, phase=phase, phase_number=state.phase_number + 1)


def _record(state: State, fact: e.Fact) -> State:
    round_ = state.round
    match fact:
        case e.Accepted(number, player) if number in round_.claims:
            claim = replace(round_.claims[number], accepted=(*round_.claims[number].accepted, player))
            return _in_round(state, claims={**round_.claims, number: claim})
        case e.Accepted() | e.Passed() | e.Finished():
            return replace(state, ready=state.ready | {fact.player}, choosing=state.choosing - {fact.player})
        case e.Choosing(player, True):
            state = _in_round(state, choosers=(*round_.choosers, player))
            return replace(state, choosing=state.choosing | {player})
        case e.Choosing(player):
            return replace(state, choosing=state.choosing - {player})
        case e.NotFinished(player):
            return replace(state, ready=state.ready - {player})
        case e.Wrote(player, line, entry):
            sheet = round_.sheets.get(player, ())
            sheet = (*sheet[:line], *([entry] if entry else []), *sheet[line + 1 :])
            return _in_round(state, sheets={**round_.sheets, player: sheet})
        case e.Voted(number, player, yes):
            vote = replace(round_.votes[number], ballots={**round_.votes[number].ballots, player: yes})
            return _in_round(state, votes={**round_.votes, number: vote})
        case e.ChallengeQueued(number, player):
            vote = replace(round_.votes[number], queued=(*round_.votes[number].queued, player))
            return _in_round(state, votes={**round_.votes, number: vote})

        case e.PlayerArrived(player, name):
            return _seated(replace(state, names={**state.names, player: name}), player, 0)
        case e.PlayerJoined(player, name):
            return replace(state, names={**state.names, player: name}, joining=(*state.joining, player))
        case e.PlayerSeated(player, score):
            return _seated(_out_of_queue(state, player), player, score)
        case e.PlayerLeft(player):
            return _without_player(state, player)
        case e.PlayerAway(player):
            return replace(state, away=state.away | {player})
        case e.PlayerBack(player):
            return _not_away(state, player)
        case e.Awaited(player):
            return replace(state, awaited=state.awaited | {player})
        case e.WaitEnded():
            return replace(state, awaited=_NOBODY)

        case e.SettingsChanged(settings):
            return replace(state, settings=settings, pool=settings.pool)
        case e.GameStarted(first):
            return replace(state, first=first)
        case e.RoundStarted(number, starter, deadline, tied):
            return replace(state, round=Round(number, starter, tied), deadline=deadline)
        case e.RaceStarted(deadline) | e.WritingStarted(deadline):
            return replace(state, deadline=deadline)
        case e.TimerRestarted(deadline, waits_for):
            state = _in_round(state, fresh_result=waits_for == "result")
            return replace(state, deadline=deadline, waits_for=waits_for)
        case e.RoundEnded():
            return replace(state, rulings=state.rulings.carried(), past_rounds=(*state.past_rounds, round_))
        case e.GameEnded():
            return replace(_in_round(state, claims={}, votes={}), result=fact, paused=None)
        case e.Paused():
            return replace(state, paused=fact)
        case e.Unpaused(shift):
            back_by = state.paused.at + COME_BACK_SECONDS if state.paused else None
            return _shifted(replace(state, paused=None, back_by=back_by), shift)
        case e.Resumed(shift):
            return _shifted(state, shift)

        case e.DiceRolled(pace, pictures):
            return replace(_in_round(state, pace=pace, pictures=pictures), draws=state.draws + 1)
        case e.Claimed(number, player, text, dice, deadline, doubted):
            claim = OpenClaim(number, player, text, dice, deadline, doubted=doubted)
            return replace(_in_round(state, claims={**round_.claims, number: claim}), last_number=number)
        case e.ClaimWon(number, player):
            claim = round_.claims.get(number) or round_.lost[number]
            state = _in_round(_without_claim(state, number), won={**round_.won, number: claim})
            return replace(_scored(state, player, 1), ready=_NOBODY)
        case e.ClaimLost(number, player):
            claim = round_.claims.get(number) or round_.won[number]
            state = _in_round(_without_claim(state, number), lost={**round_.lost, number: claim})
            return _scored(state, player, -1) if number in round_.won else state
        case e.ClaimWithdrawn(number):
            state = _without_claim(state, number)
            return _scored(state, round_.won[number].player, -1) if number in round_.won else state
        case e.PointsScored(player, points):
            return _scored(state, player, points)

        case e.CardDealt(index):
            discards = state.discards if len(state.discards) < len(state.setup.cards) else ()
            state = _in_round(state, card=state.setup.cards[index])
            return replace(state, discards=(*discards, index), draws=state.draws + 1)
        case e.CardDrawn(number, _, deadline):
            return replace(state, number=number, last_number=number, deadline=deadline)
        case e.CategoryPicked(_, category, deadline):
            return replace(_in_round(state, category=category), deadline=deadline)
        case e.Vetoed(number, player):
            state = _in_round(state, category=None, vetoed=(*round_.vetoed, number))
            return _in_seat(state, player, has_veto=False)
        case e.AnswerRead(answer):
            return replace(
                _scored(state, answer.player, answer.score), pool=max(state.pool - answer.score, 0)
            )

        case e.AnswersRevealed(answers, doubts) | e.AnswersRejudged(answers, doubts):
            return replace(_in_round(state, answers=answers, doubts=doubts), ready=_NOBODY)
        case e.ReadingStarted(number, reader, deadline):
            state = _in_round(state, readers=(*round_.readers, reader)) if reader else state
            return replace(state, number=number, last_number=number, deadline=deadline)
        case e.VoteOpened(player, vote):
            state = _in_round(state, votes={**round_.votes, vote.number: replace(vote, caller=player)})
            return replace(
                state, last_number=max(state.last_number, vote.number), choosing=state.choosing - {player}
            )
        case e.VoteClosed(number, _, texts, yes):
            vote, state = round_.votes[number], _in_round(state, fresh_result=True)
            if yes == vote.default:
                state = _in_round(state, failed_votes=(*round_.failed_votes, vote.caller))
            return _in_round(state, votes=_less(round_.votes, number), settled=(*round_.settled, texts))
        case e.Ruled(ruling, _, by_host):
            state = _in_round(state, settled=(*round_.settled, ruling.answers)) if by_host else state
            return replace(state, rulings=state.rulings.plus(fact))
        case e.Settled(texts):
            return _in_round(state, settled=(*round_.settled, texts))
        case e.Decided(number):
            return _in_round(state, decisions={**round_.decisions, number: fact})
        case e.Undone(number):
            return _undone(state, round_.decisions[number])
        case _:
            assert_never(fact)


def _in_round(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def _in_seat(state: State, player: str, **changes: Any) -> State:
    return replace(state, seats={**state.seats, player: replace(state.seats[player], **changes)})


def _scored(state: State, player: str, change: int) -> State:
    gains = state.round.gains
    state = _in_round(state, gains={**gains, player: gains.get(player, 0) + change})
    return _in_seat(state, player, score=state.seats[player].score + change)


def _seated(state: State, player: str, score: int) -> State:
    seat = Seat(player, state.names[player], score, has_veto=state.rules.has_cards)
    return replace(state, seats={**state.seats, player: seat})


def _not_away(state: State, player: str) -> State:
    return replace(state, away=state.away - {player}, awaited=state.awaited - {player})


def _without_player(state: State, player: str) -> State:
    """Somebody who has played stays in the standings. Anybody else just goes."""
    state = _not_away(state, player)
    if state.phase is Phase.WAITING:
        return replace(state, seats=_less(state.seats, player))
    return _in_seat(state, player, left=True) if player in state.seats else _out_of_queue(state, player)


def _without_claim(state: State, number: int) -> State:
    claims, won, lost = state.round.claims, state.round.won, state.round.lost
    return _in_round(state, claims=_less(claims, number), won=_less(won, number), lost=_less(lost, number))


def _undone(state: State, decided: e.Decided) -> State:
    round_ = state.round
    return _in_round(
        replace(state, rulings=state.rulings.without(decided.rulings)),
        decisions=_less(round_.decisions, decided.number),
        settled=tuple((Counter(round_.settled) - Counter(decided.settled)).elements()),
        failed_votes=tuple((Counter(round_.failed_votes) - Counter(decided.failed_votes)).elements()),
    )


def _shifted(state: State, shift: float) -> State:
    """Every time in the game, moved by the same number of seconds."""
    claims = {n: replace(claim, deadline=claim.deadline + shift) for n, claim in state.round.claims.items()}
    votes = {n: replace(vote, deadline=vote.deadline + shift) for n, vote in state.round.votes.items()}
    paused = state.paused and replace(state.paused, at=state.paused.at + shift)
    state = _in_round(state, claims=claims, votes=votes)
    back_by = None if state.back_by is None else state.back_by + shift
    return replace(state, deadline=state.deadline + shift, paused=paused, back_by=back_by)


def _out_of_queue(state: State, player: str) -> State:
    return replace(state, joining=tuple(other for other in state.joining if other != player))


def _less(items: dict[_Key, _Item], unwanted: _Key) -> dict[_Key, _Item]:
    return {key: item for key, item in items.items() if key != unwanted}
