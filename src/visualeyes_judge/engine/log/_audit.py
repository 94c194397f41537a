"""Catch a log that parses but makes no sense. These checks ask no judge, and repeat no judgment."""

from collections.abc import Iterator

from visualeyes_judge.engine.protocol import _events as e
from visualeyes_judge.engine.protocol._records import DICE, Phase
from visualeyes_judge.engine.state._phases import TRANSITIONS
from visualeyes_judge.engine.state._state import Setup, State
from visualeyes_judge.scoring import Game


def setup_fault(setup: Setup) -> str | None:
    ids = [player for player, _ in setup.players]
    if len(set(ids)) < len(ids):
        return "two players have one id"
    if setup.first not in ids:
        return "the first player is not at the table"
    if not (setup.cards if setup.game is Game.EYE_TO_EYE else len(setup.dice) == DICE):
        return "its dice or cards are missing"
    return None


def fault(state: State, fact: e.Fact) -> str | None:
    """Why this fact cannot come next, if it cannot."""
    if type(fact) not in TRANSITIONS[state.setup.game][state.phase]:
        return f"cannot happen while the table is {state.phase}"
    return next((f"has {what}" for holds, what in _conditions(state, fact) if not holds), None)


def _conditions(state: State, fact: e.Fact) -> Iterator[tuple[bool, str]]:
    """Each condition is tested only if those before it hold."""
    round_ = state.round
    if not isinstance(fact, e.PlayerJoined | e.PlayerSeated | e.PlayerLeft) and hasattr(fact, "player"):
        yield fact.player in state.seats, "a player who is not at the table"
    if isinstance(fact, e.Claimed | e.CardDrawn | e.ReadingStarted):
        yield fact.number == state.last_number + 1, "a number out of order"
    if isinstance(fact, e.RoundEnded | e.GameEnded):
        yield fact.totals == state.totals, "totals that do not add up"

    match fact:
        case e.PlayerJoined(player):
            yield player not in (*state.seats, *state.joining), "an id that is taken"
        case e.PlayerSeated(player, score):
            yield player in state.joining and score >= 0, "a player who did not ask to join"
        case e.PlayerLeft(player):
            yield player in (*state.present, *state.joining), "a player who is not at the table"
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
            yield state.phase is not Phase.RACING or vote.number in round_.claims, "a claim that was not made"
        case e.Voted(number) | e.VoteClosed(number):
            yield number in round_.votes, "a vote that is not open"
        case e.PointsScored(player, points):
            earned = sum(answer.score for answer in round_.answers if answer.player == player)
            yield points == earned, "points that the answers do not give"
        case e.AnswerRead(answer):
            shown = [(other.player, other.text) for other in round_.answers if other.score >= answer.score]
            yield (answer.player, answer.text) in shown, "an answer that was not revealed"
        case e.GameEnded(winners):
            yield winners == state.leaders, "winners who are not ahead"
