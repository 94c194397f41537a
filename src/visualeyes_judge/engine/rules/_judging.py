"""What the games ask of the judge: whether answers match, which dice show a phrase, and the scores."""

from collections.abc import Sequence
from copy import copy
from typing import Literal

from visualeyes_judge.engine.protocol._actions import AskSame, Challenge
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Doubt
from visualeyes_judge.engine.protocol._records import DICE, Pair, ShownAnswer
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.matching import Ruling
from visualeyes_judge.scoring import Question, QuestionKind, score_round
from visualeyes_judge.text import MAX_ANSWER_LENGTH, clean
from visualeyes_judge.usage import UNFIT

# The questions that move the most points come first. More would only lengthen the reading and every view.
MAX_DOUBTS = 50


def answer_text(text: str) -> str:
    """What a player typed, if it is an answer at all."""
    text = text.strip()
    if len(text) > MAX_ANSWER_LENGTH:
        raise ActionError(ErrorCode.TOO_LONG, "That is too long for an answer. Shorten it.")
    if not clean([text])[0]:
        raise ActionError(ErrorCode.BLANK, "That is a blank. Write a word or a phrase.")
    return text


def dice_pair(dice: Pair) -> Pair:
    if dice[0] == dice[1] or not all(0 <= die < DICE for die in dice):
        raise ActionError(ErrorCode.BAD_DICE, f"Name two different dice, out of the {DICE} on the table.")
    return dice


def best_pair(decision: Decision, text: str, dice: Sequence[int]) -> Pair | None:
    """The two of these dice that show the phrase, if any do."""
    if len(dice) < 2:
        return None
    check = decision.judge.check_pictures(text, [decision.state.round.pictures[die] for die in dice])
    if check.pair is None or check.fit in UNFIT:
        return None
    return dice[check.pair[0]], dice[check.pair[1]]


def matches(
    decision: Decision, text: str, others: Sequence[str], *, trying: Ruling | None = None
) -> list[int]:
    """The indexes of the others that are the same answer as `text`."""
    if not others:
        return []
    rulings = decision.state.rulings.on_sameness
    if trying:
        rulings = copy(rulings)
        rulings.add(trying, replace=True)
    grouping = decision.judge.group([*others, text], rulings=rulings, category=decision.state.round.category)
    *groups, own = grouping.ids.tolist()
    return [index for index, group in enumerate(groups) if group == own != -1]


def judge_sheets(decision: Decision) -> tuple[tuple[ShownAnswer, ...], tuple[Doubt, ...]]:
    """Score the round's sheets, in reading order. A player who left counts with what they had written."""
    state = decision.state
    sheets = {player: state.round.sheets.get(player, ()) for player in state.clockwise()}
    sheets = {player: sheet for player, sheet in sheets.items() if sheet or not state.seats[player].left}
    labels = state.labels
    result = score_round(
        {labels[player]: [entry.text for entry in sheet] for player, sheet in sheets.items()},
        game=state.setup.game,
        judge=decision.judge,
        rulings=state.rulings.in_force,
        category=state.round.category,
        pictures=state.round.pictures or None,
        follow_suggestions=state.settings.follow_suggestions,
    )
    answers = []
    for player, sheet in sheets.items():
        for line, answer in enumerate(result.answers[labels[player]]):
            dice = sheet[line].dice if line < len(sheet) else None
            score: Literal[0, 1] = 1 if answer.score else 0
            suggested = answer.outcome == "rejected" and answer.reason != "the table rejected it"
            answers.append(
                ShownAnswer(
                    player, answer.text, answer.outcome, score, answer.group, answer.reason, dice, suggested
                )
            )
    before = zip(answers, state.round.answers, strict=False)
    if state.round.answers and all(new.group == old.group and new.score <= old.score for new, old in before):
        return tuple(answers), state.round.doubts  # Striking a phrase out raises no new doubt.
    return tuple(answers), tuple(map(_doubt, result.questions[:MAX_DOUBTS]))


def _doubt(question: Question) -> Doubt:
    first, last = question.texts[0], question.texts[-1]
    action: AskSame | Challenge = AskSame(first, last)
    if question.kind is not QuestionKind.SAME:
        action = Challenge(first, "usage" if question.kind is QuestionKind.USAGE else "pictures")
    return Doubt(
        question.kind, question.prompt, question.texts, question.reason, action, evidence=question.evidence
    )
