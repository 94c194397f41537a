"""Replay a log, and catch one that parses but makes no sense.

Before each fact is applied, it is checked against the game so far. These checks ask no judge. For example, a
`Claimed` on dice that another claim holds gives "step 14: ... Claimed has dice that are not free".
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from visualeyes_judge._errors import FileError
from visualeyes_judge.engine.log._log import Log, LogStep
from visualeyes_judge.engine.protocol import _events as e
from visualeyes_judge.engine.protocol._records import DICE, Phase
from visualeyes_judge.engine.state._evolve import evolve
from visualeyes_judge.engine.state._phases import TRANSITIONS
from visualeyes_judge.engine.state._state import Setup, State
from visualeyes_judge.scoring import rules_of

# The facts whose player need not have a seat.
_COMING_AND_GOING = (
    e.PlayerArrived,
    e.PlayerJoined,
    e.PlayerSeated,
    e.PlayerLeft,
    e.PlayerAway,
    e.PlayerBack,
)


class Replayed(NamedTuple):
    log: Log
    state: State
    now: float


def replay(setup: Setup, steps: Sequence[LogStep], now: float, place: str) -> Replayed:
    if reason := setup_fault(setup):
        raise damaged(place, reason)
    log, state, clock = Log(setup, steps[0].at if steps else now), State.start(setup), float("-inf")
    for number, step in enumerate(steps, 1):
        if step.at < clock and not any(isinstance(fact, e.Resumed) for fact in step.facts):
            raise damaged(f"{place}, step {number}", "time runs backwards")
        clock, facts = step.at, []
        for fact in step.facts:
            if reason := _fault(state, fact):
                raise damaged(f"{place}, step {number}", f"{type(fact).__name__} {reason}")
            facts.append(e.numbered(fact, state.seq))  # Version 1 had no sequence numbers.
            state = evolve(state, facts[-1])
        log.append(replace(step, facts=tuple(facts)))
    if state.phase is Phase.BETWEEN or now < clock:
        raise damaged(place, "its end is missing")
    return Replayed(log, state, now)


def damaged(place: str, reason: str) -> FileError:
    return FileError(f"{place}: this saved game is damaged ({reason}). Restore it from a copy.")


def setup_fault(setup: Setup) -> str | None:
    ids = [player for player, _ in setup.players]
    if len(set(ids)) < len(ids):
        return "two players have one id"
    if len(ids) < 2 and not setup.wait:
        return "it has fewer than 2 players"
    if setup.first not in ids and (setup.first or not setup.wait):
        return "the first player is not at the table"
    if not (setup.cards if rules_of(setup.game).has_cards else len(setup.dice) == DICE):
        return "its dice or cards are missing"
    return None


def _fault(state: State, fact: e.Fact) -> str | None:
    """Why this fact cannot come next, if it cannot."""
    if type(fact) not in TRANSITIONS[state.setup.game][state.phase]:
        return f"cannot happen while the table is {state.phase}"
    return next((f"has {what}" for holds, what in _conditions(state, fact) if not holds), None)


def _conditions(state: State, fact: e.Fact) -> Iterator[tuple[bool, str]]:
    """Each condition is tested only if those before it hold."""
    round_ = state.round
    if not isinstance(fact, _COMING_AND_GOING) and hasattr(fact, "player"):
        yield fact.player in state.seats, "a player who is not at the table"
    if isinstance(fact, e.Claimed | e.CardDrawn | e.ReadingStarted):
        yield fact.number == state.last_number + 1, "a number out of order"
    if isinstance(fact, e.RoundEnded | e.GameEnded):
        yield fact.totals == state.totals, "totals that do not add up"

    match fact:
        case e.PlayerArrived(player) | e.PlayerJoined(player):
            yield player not in (*state.seats, *state.joining), "an id that is taken"
        case e.PlayerSeated(player, score):
            yield player in state.joining and score >= 0, "a player who did not ask to join"
        case e.PlayerLeft(player) | e.PlayerAway(player) | e.PlayerBack(player):
            yield player in (*state.present, *state.joining), "a player who is not at the table"
        case e.Awaited(player):
            yield player in state.away, "a player who is not away"
        case e.WaitEnded(players):
            yield set(players) == state.awaited, "players who were not waited for"
        case e.GameStarted(first):
            yield first in state.seats and len(state.seats) > 1, "too few players, or an unknown first one"
        case e.Unpaused():
            yield state.paused is not None, "no pause before it"
        case e.RoundStarted(number, starter, _, tied):
            yield number == round_.number + 1, "a round out of order"
            yield {starter, *tied} <= set(state.present), "a player who is not at the table"
        case e.DiceRolled(_, pictures):
            faces = zip(pictures, state.setup.dice, strict=False)
            yield len(pictures) == DICE and all(face in die for face, die in faces), "a face that no die has"
        case e.RaceStarted() | e.WritingStarted():
            yield bool(round_.pictures or round_.category), "no roll before it"
        case e.Claimed(_, _, _, dice):
            yield len(set(dice) & set(state.free_dice)) == 2, "dice that are not free"
        case e.ClaimWon(number, player) | e.ClaimLost(number, player):
            settled = round_.lost if isinstance(fact, e.ClaimWon) else round_.won
            claim = round_.claims.get(number) or settled.get(number)
            yield claim is not None and claim.player == player, "a claim that was not made"
        case e.Decided():
            yield set(fact.claims) <= {*round_.claims, *round_.won, *round_.lost}, "a claim that was not made"
        case e.CardDealt(index):
            yield 0 <= index < len(state.setup.cards), "a card that is not in the deck"
        case e.CardDrawn():
            yield round_.card is not None, "no card"
        case e.CategoryPicked(_, category):
            yield (
                category in [side.category for side in round_.card or ()],
                "a category that is not on the card",
            )
        case e.Vetoed(_, player):
            yield state.seats[player].has_veto, "a chip that was already spent"
        case e.Wrote(player, line):
            yield 0 <= line <= len(round_.sheets.get(player, ())), "a line that is not on the sheet"
        case e.AnswersRevealed(answers) | e.AnswersRejudged(answers):
            yield all(answer.player in state.seats for answer in answers), "a player who is not at the table"
            written = [(player, entry.text) for player, sheet in round_.sheets.items() for entry in sheet]
            shown = [(answer.player, answer.text) for answer in answers if answer.text]
            yield sorted(shown) == sorted(written), "answers that are not those written"
        case e.ReadingStarted(_, reader):
            yield reader is None or reader in state.seats, "a player who is not at the table"
        case e.Accepted(number):
            yield number == state.number or number in round_.claims, "nothing to accept"
        case e.VoteOpened(_, vote):
            yield set() < set(vote.ballots) <= set(vote.voters) <= set(state.seats), "unknown voters"
            yield (
                state.phase is not Phase.RACING or bool(round_.claim_under(vote)),
                "a claim that was not made",
            )
        case e.Undone(number):
            yield number in round_.decisions, "a decision that was not made"
        case e.ClaimWithdrawn(number):
            yield number in round_.won or number in round_.lost, "a claim that is not settled"
        case e.Voted(number) | e.ChallengeQueued(number) | e.VoteClosed(number):
            yield number in round_.votes, "a vote that is not open"
        case e.PointsScored(player, points):
            earned = sum(answer.score for answer in round_.answers if answer.player == player)
            yield points == earned, "points that the answers do not give"
        case e.AnswerRead(answer):
            shown = [(other.player, other.text) for other in round_.answers if other.score >= answer.score]
            yield (answer.player, answer.text) in shown, "an answer that was not revealed"
        case e.GameEnded(winners):
            yield winners == state.winners, "winners who are not ahead"
