"""What the games ask of the judge: whether answers match, which dice show a phrase, and the scores."""

from collections.abc import Mapping, Sequence
from copy import copy
from itertools import zip_longest

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol._actions import AskSame, Challenge
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Doubt
from visualeyes_judge.engine.protocol._records import DICE, Entry, Pair, ShownAnswer
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.state._state import State
from visualeyes_judge.judge import options_of
from visualeyes_judge.matching import Ruling, RulingKind, Rulings, may_match
from visualeyes_judge.scoring import (
    PROMPTS,
    Answer,
    Outcome,
    Question,
    QuestionKind,
    RoundResult,
    Scored,
    score_round,
    scored_of,
)
from visualeyes_judge.scoring._explain import HostsPart, explain
from visualeyes_judge.text import MAX_ANSWER_LENGTH, clean, keys
from visualeyes_judge.usage import UNFIT, PhraseVerdicts, leaning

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
    if not rulings and not may_match(text, others, decision.state.rules.by_meaning):
        return []
    game, round_ = decision.state.setup.game, decision.state.round
    grouping = decision.judge.group(
        [*others, text], game=game, rulings=rulings, category=round_.category, pictures=round_.pictures
    )
    *groups, own = grouping.ids.tolist()
    return [index for index, group in enumerate(groups) if group == own != -1]


def groups_under(decision: Decision, rulings: Rulings) -> dict[str, int]:
    """The group that each revealed answer would be in."""
    result = _score(decision, rulings)
    return {answer.text: answer.group for answers in result.answers.values() for answer in answers}


def _sheets(state: State) -> dict[str, tuple[Entry, ...]]:
    """In reading order. A player who left counts with what they had written."""
    sheets = {player: state.round.sheets.get(player, ()) for player in state.clockwise()}
    return {player: sheet for player, sheet in sheets.items() if sheet or not state.seats[player].left}


def _score(decision: Decision, rulings: Rulings) -> RoundResult:
    state = decision.state
    sheets, names = _sheets(state), state.shown_names  # The reasons will name the players.
    return score_round(
        {names[player]: [entry.text for entry in sheet] for player, sheet in sheets.items()},
        game=state.setup.game,
        judge=decision.judge,
        rulings=rulings,
        category=state.round.category,
        pictures=state.round.pictures or None,
        follow_suggestions=state.settings.follow_suggestions,
        dice={entry.text: entry.dice for sheet in sheets.values() for entry in sheet if entry.dice},
    )


def judge_sheets(decision: Decision) -> tuple[tuple[ShownAnswer, ...], tuple[Doubt, ...]]:
    """Score the round's sheets, in reading order."""
    state = decision.state
    sheets, names = _sheets(state), state.shown_names
    result = _score(decision, state.rulings.in_force)
    scored = scored_of(result)
    explained = explain(
        scored, range(len(sheets)), list(range(len(scored.codes))), _hosts_part(state, scored)
    )
    best_dice = _best_dice(decision)
    answers = tuple(
        _shown(player, answer, entry, best_dice)
        for player, sheet in sheets.items()
        for answer, entry in zip_longest(explained[names[player]], sheet)  # A blank has no entry.
    )
    if _only_struck_out(state.round.answers, answers):
        return answers, state.round.doubts  # That raises no new doubt, and finding doubts is the slow part.
    written = _as_written(result.labels, answers)
    return answers, tuple(_doubt(question, written) for question in result.questions[:MAX_DOUBTS])


def _hosts_part(state: State, scored: Scored) -> HostsPart:
    """A scorer calls every ruling the table's, unless it is told which groups the host ruled on."""
    made = [
        ruled
        for ruled in state.rulings.made
        if ruled.ruling.kind in (RulingKind.MERGE, RulingKind.REJECT)
        and ruled.ruling.category in (None, state.round.category)
    ]
    if not any(ruled.by_host for ruled in made):
        return HostsPart()
    texts = [scored.texts[code] for code in scored.codes.tolist()]
    group_of = dict(zip(keys(texts), scored.tally.groups.tolist(), strict=True))

    def groups(kind: RulingKind, *, by_host: bool) -> set[int]:
        rulings = (ruled.ruling for ruled in made if (ruled.ruling.kind, ruled.by_host) == (kind, by_host))
        return {group_of[key] for ruling in rulings for key in keys(ruling.answers) if key in group_of}

    return HostsPart(
        rejected=groups(RulingKind.REJECT, by_host=True),
        merged=groups(RulingKind.MERGE, by_host=True),
        merged_by_table_too=groups(RulingKind.MERGE, by_host=False),
    )


def _best_dice(decision: Decision) -> dict[str, Pair | None]:
    """For each Slow Play answer whose writer named no dice. They are looked for once, at the reveal."""
    round_ = decision.state.round
    if round_.answers or not round_.pictures:
        return {answer.text: answer.best_dice for answer in round_.answers}
    texts = sorted({entry.text for sheet in round_.sheets.values() for entry in sheet if not entry.dice})
    if not texts:
        return {}
    options = options_of(decision.judge)
    verdicts = PhraseVerdicts(texts, round_.pictures, words=options.words, typos=not options.strict)
    checks = map(verdicts.check, range(len(texts)))
    return {check.phrase: None if check.fit in UNFIT else check.pair for check in checks if check}


def _shown(
    player: str, answer: Answer, entry: Entry | None, best_dice: Mapping[str, Pair | None]
) -> ShownAnswer:
    return ShownAnswer(
        player=player,
        text=answer.text,
        outcome=answer.outcome,
        score=1 if answer.score else 0,
        group=answer.group,
        reason=answer.reason,
        dice=entry.dice if entry else None,
        suggested=answer.suggested,
        best_dice=best_dice.get(answer.text),
    )


def _only_struck_out(before: Sequence[ShownAnswer], after: Sequence[ShownAnswer]) -> bool:
    pairs = list(zip(before, after, strict=False))
    return bool(pairs) and all(
        new.group == old.group and new.outcome in (old.outcome, Outcome.REJECTED) for old, new in pairs
    )


def _as_written(labels: Sequence[str], answers: Sequence[ShownAnswer]) -> dict[str, str]:
    """For each group's label, a spelling that is on a sheet.

    A label can come from a ruling: once the host has ruled on "couch", a lone "couchh" is labelled "couch".
    A doubt has to name what was written, or the vote that it offers would be about something else.
    """
    written: dict[str, str] = {}
    for answer in answers:
        if answer.group >= 0 and (labels[answer.group] not in written or labels[answer.group] == answer.text):
            written[labels[answer.group]] = answer.text
    return written


def _doubt(question: Question, written: Mapping[str, str]) -> Doubt:
    texts = tuple(written.get(label, label) for label in question.texts)
    action: AskSame | Challenge = AskSame(texts[0], texts[-1])
    if question.kind is not QuestionKind.SAME:
        action = Challenge(texts[0], "usage" if question.kind is QuestionKind.USAGE else "pictures")
    return Doubt(
        kind=question.kind,
        prompt=PROMPTS[question.kind].format(*map(quoted, texts)),
        texts=texts,
        reason=question.reason,
        action=action,
        suggests_yes=question.suggestion,
        likelihood=round(question.likelihood, 3),
        evidence=question.evidence,
        advice=f"{leaning(question.suggestion, question.likelihood)}.",
    )
