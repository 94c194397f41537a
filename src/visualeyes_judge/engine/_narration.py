"""Events as plain sentences, for a chat or a screen reader."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import assert_never

from visualeyes_judge._display import counted, listed, printable, quoted
from visualeyes_judge._games import Rules
from visualeyes_judge.engine.log._log import Log
from visualeyes_judge.engine.protocol import _events as e
from visualeyes_judge.engine.protocol._records import DecisionKind, Ending, Pair, ShownAnswer
from visualeyes_judge.scoring import Outcome, QuestionKind, rules_of

_ENDINGS = {
    Ending.POINTS: "The winning score is reached.",
    Ending.PYRAMID: "A pyramid is complete.",
    Ending.POOL: "The pool is empty.",
    Ending.ROUNDS: "That was the last round.",
    Ending.LAST_PLAYER: "Only one player is left.",
    Ending.STOPPED: "The host has stopped the game.",
    Ending.LOG_FULL: "The game has grown too long to save.",
}
_DICE_TAKEN = "Its dice are taken, so it wins no point."
_DECISIONS: dict[DecisionKind, str] = {
    "merge": "are the same answer",
    "split": "are different answers",
    "accept": "counts",
    "reject": "does not count",
    "take_out": "is taken out of its group",
    "take_back": "is taken back",
}
_ON_A_CATEGORY: dict[DecisionKind, str] = {
    "accept": "fits the category",
    "reject": "does not fit the category",
}


def describe(event: e.Event, names: Mapping[str, str], log: Log) -> str:
    """Players' text cannot add a line of its own, or steer a terminal."""
    return "\n".join(map(printable, _lines(event, names, log)))


def _lines(event: e.Event, names: Mapping[str, str], log: Log) -> list[str]:
    rules = rules_of(log.setup.game)

    def shown_by(dice: Pair | None) -> str:
        roll = log.roll_before(event.seq)
        return f" [{roll[dice[0]].name} + {roll[dice[1]].name}]" if dice and roll else ""

    def marked(answer: ShownAnswer) -> str:
        outcome = "" if answer.outcome is Outcome.UNIQUE else f" ({answer.outcome})"
        return f"{answer.text}{shown_by(answer.dice or answer.best_dice)}{outcome}".strip()

    def several(players: Iterable[str]) -> str:
        return listed([names[player] for player in players], most=8)

    def standings(totals: Mapping[str, int]) -> str:
        scores = ", ".join(f"{names[player]} {total}" for player, total in totals.items())
        return f"{rules.unit.title()}s: {scores}."

    match event:
        case e.PlayerArrived(player):
            return [f"{names[player]} takes a seat."]
        case e.SettingsChanged():
            return ["The host changes the house rules."]
        case e.GameStarted():
            return ["The game starts."]
        case e.Paused(_, by_host):
            return ["The host pauses the game." if by_host else "Everyone is away, so the game is paused."]
        case e.Unpaused():
            return ["The game goes on."]
        case e.PlayerAway(player):
            return [f"{names[player]} is away."]
        case e.PlayerBack(player):
            return [f"{names[player]} is back."]
        case e.WaitEnded(players):
            return [f"The game goes on without {several(players)}."]
        case e.PlayerJoined(_, name):
            return [f"{name} joins, and plays from the next {'roll' if rules.has_pictures else 'card'}."]
        case e.PlayerSeated(player, score):
            return [f"{names[player]} takes a seat{' and ' + counted(score, 'block') if score else ''}."]
        case e.PlayerLeft(player, removed):
            return [f"{names[player]} {'is removed' if removed else 'leaves'}."]
        case e.RoundStarted(number, starter, _, tied):
            title = f"Round {number}, a tie-break for {several(tied)}" if tied else f"Round {number}"
            return [f"{title}: {names[starter]} to {'roll' if rules.has_pictures else 'draw'}."]
        case e.DiceRolled(pace, pictures):
            faces = ", ".join(map(str, pictures))
            return [f"{pace.title()} Play! {faces}."]
        case e.Claimed(_, player, text, dice):
            return [f"{names[player]} claims {quoted(text)}{shown_by(dice)}."]
        case e.ClaimWon(_, player, text):
            return [f"{names[player]} takes the dice for {quoted(text)}."]
        case e.ClaimLost(_, player, text, True):
            return [f"The host takes {quoted(text)} back from {names[player]}, and the dice are free."]
        case e.ClaimLost(_, player, text):
            return [f"{names[player]} gets nothing for {quoted(text)}, and the dice are free."]
        case e.Passed(player):
            return [f"{names[player]} passes."]
        case e.CardDrawn(_, player):
            return [f"{names[player]} draws a card."]
        case e.CategoryPicked(_, category):
            return [f"The category: {category}"]
        case e.Vetoed(_, player):
            return [f"{names[player]} vetoes it."]
        case e.WritingStarted():
            return ["Write three answers." if rules.answers_each else "Write as many phrases as you can."]
        case e.Finished(player):
            return [f"{names[player]} is done."]
        case e.NotFinished(player):
            return [f"{names[player]} is writing again."]
        case e.AnswersRevealed(answers):
            sheets = groupby(answers, key=lambda answer: answer.player)
            return [
                "Pencils down.",
                *(f"{names[who]}: {', '.join(map(marked, own))}" for who, own in sheets),
            ]
        case e.ReadingStarted(_, reader):
            return [
                f"Any objection to the answers of {names[reader]}?" if reader else "Any answers to question?"
            ]
        case e.VoteOpened(player, vote):
            advice = vote.advice or f"The judge suggests: {vote.suggestion}."
            return [
                f"{names[player]} calls a vote. {vote.prompt}",
                advice,
                *(f"- {why}" for why in vote.evidence),
            ]
        case e.Voted(number, player, yes):
            # Several votes can be open at once.
            subject = f" on {quoted_together(log.vote_texts[number])}" if number in log.vote_texts else ""
            return [f"{names[player]} votes {'yes' if yes else 'no'}{subject}."]
        case e.ChallengeQueued(number, player):
            subject = quoted_together(log.vote_texts[number]) if number in log.vote_texts else "it"
            return [f"{names[player]} challenges {subject} on other grounds. That vote comes next."]
        case e.VoteClosed(_, kind, texts, yes, by_host):
            ways: tuple[DecisionKind, ...] = (
                ("split", "merge") if kind is QuestionKind.SAME else ("reject", "accept")
            )
            how = "The host ends the vote" if by_host else "The vote is over"
            return [f"{how}: {decided(ways[yes], texts, rules)}."]
        case e.Ruled(ruling, _, _, True):
            return [f"The host allows {quoted_together(ruling.answers)} from now on. {_DICE_TAKEN}"]
        case e.Ruled(ruling, _, by_host):
            return (
                [f"The host rules: {decided(ruling.kind.value, ruling.answers, rules)}."] if by_host else []
            )
        case e.Undone(_, kind, texts, dice_taken):
            undone = f"The host undoes the decision that {decided(kind, texts, rules)}."
            return [f"{undone} {_DICE_TAKEN}" if dice_taken else undone]
        case e.PointsScored(player, points):
            return [f"{names[player]} scores {counted(points, 'point')}."]
        case e.AnswerRead(answer):
            what = quoted(answer.text) if answer.text else "a blank"
            return [f"{names[answer.player]} takes a block for {what}."] if answer.score else []
        case e.RoundEnded(number, totals):
            return [f"Round {number} is over. {standings(totals)}"]
        case e.GameEnded((), _, reason):
            return [_ENDINGS[reason]]
        case e.GameEnded(winners, totals, reason):
            win = "wins" if len(winners) == 1 else "share the win"
            return [f"{_ENDINGS[reason]} {several(winners)} {win}! {standings(totals)}"]
        case (
            e.RaceStarted()
            | e.Accepted()
            | e.AnswersRejudged()
            | e.TimerRestarted()
            | e.Resumed()
            | e.Choosing()
        ):
            return []
        case _:
            assert_never(event)


def decided(kind: DecisionKind, texts: Iterable[str], rules: Rules) -> str:
    words = _DECISIONS | _ON_A_CATEGORY if rules.has_cards else _DECISIONS
    return f"{quoted_together(texts)} {words[kind]}"


def quoted_together(texts: Iterable[str]) -> str:
    return " and ".join(map(quoted, texts))
