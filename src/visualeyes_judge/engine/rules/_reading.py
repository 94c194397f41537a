"""Objections to revealed answers, and the rulings that follow."""

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import JudgeError
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import AnswersRejudged, ReadingStarted, VoteClosed
from visualeyes_judge.engine.protocol._records import Phase, ShownAnswer
from visualeyes_judge.engine.rules import _voting
from visualeyes_judge.engine.rules._agenda import Agenda
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import judge_sheets, matches
from visualeyes_judge.matching import Ruling, RulingKind
from visualeyes_judge.scoring import Outcome, QuestionKind


def start(decision: Decision, reader: str | None) -> None:
    decision.emit(
        ReadingStarted(decision.next_number, reader, decision.now + decision.state.settings.reading_seconds)
    )


def challenge(decision: Decision, player: str, action: a.Challenge) -> None:
    decision.require_phase(Phase.READING)
    state = decision.state
    if state.eye_to_eye:
        raise ActionError(ErrorCode.NOT_ALLOWED, "Eye to Eye votes only on whether two answers are the same.")
    named, agenda = _require_answer(decision, action.text), Agenda(state.round)
    if named.outcome is Outcome.REJECTED or agenda.is_settled(named.text):
        raise ActionError(ErrorCode.SETTLED, f"The table has already decided on {quoted(named.text)}.")
    first = agenda.read.get(named.group)
    if first is None:
        raise ActionError(ErrorCode.NOT_ALLOWED, f"{quoted(named.text)} has not been read yet. Wait for it.")
    spellings = [first.text, *(answer.text for answer in state.round.answers if answer.group == first.group)]
    question = agenda.vote_on(first.text)
    number = question.number if question else decision.next_number
    _voting.challenge(decision, player, action, number, first.player, spellings, first.dice)


def ask_same(decision: Decision, player: str, action: a.AskSame) -> None:
    decision.require_phase(Phase.READING)
    one, other = _require_answer(decision, action.a), _require_answer(decision, action.b)
    texts, together = (one.text, other.text), one.group == other.group
    agenda = Agenda(decision.state.round)
    if question := agenda.vote_on(*texts):
        _voting.vote(decision, player, a.Vote(question.number, yes=not question.default))
        return
    both = f"{quoted(one.text)} and {quoted(other.text)}"
    if agenda.is_settled(*texts):
        raise ActionError(ErrorCode.SETTLED, f"The table has already decided on {both}.")
    if ruling_for(decision, texts, same=not together) is None:
        raise ActionError(ErrorCode.NOT_ALLOWED, f"{both} are one answer, and no vote can part them.")
    comparison = decision.judge.compare(*texts, category=decision.state.round.category)
    advice = comparison.verdict, (comparison.reason,)
    _voting.open_vote(
        decision, player, decision.next_number, QuestionKind.SAME, texts, advice, default=together
    )


def ruling_for(decision: Decision, texts: tuple[str, ...], *, same: bool) -> Ruling | None:
    """The ruling that joins or parts two answers: for every round, unless the category has its own."""
    for category in dict.fromkeys([None, decision.state.round.category]):
        try:
            ruling = Ruling(RulingKind.MERGE if same else RulingKind.SPLIT, texts, category)
            if bool(matches(decision, texts[0], texts[1:], trying=ruling)) == same:
                return ruling
        except JudgeError:
            break
    return None


def rejudge(decision: Decision) -> None:
    answers, doubts = judge_sheets(decision)
    if _standing(answers) != _standing(decision.state.round.answers):
        decision.emit(AnswersRejudged(answers, doubts))


def overrule(decision: Decision, ruling: Ruling) -> None:
    """Close the vote that the host's ruling decides, and judge the sheets again."""
    round_ = decision.state.round
    texts = [answer.text for text in ruling.answers if (answer := _find(decision, text))]
    applies = len(texts) == len(ruling.answers) and ruling.category in (None, round_.category)
    if applies and (question := Agenda(round_).vote_on(*texts)):
        yes = ruling.kind in (RulingKind.ACCEPT, RulingKind.MERGE)
        decision.emit(VoteClosed(question.number, question.kind, question.texts, yes))
    rejudge(decision)
    if decision.state.round.answers != round_.answers or decision.state.round.votes != round_.votes:
        decision.restart_timer()


def _standing(answers: tuple[ShownAnswer, ...]) -> list[tuple[str, str, Outcome, int]]:
    return [(answer.player, answer.text, answer.outcome, answer.group) for answer in answers]


def _find(decision: Decision, text: str) -> ShownAnswer | None:
    """The revealed answer that somebody means: as typed, in another case, or in another spelling."""
    answers = [answer for answer in decision.state.round.answers if answer.text]
    found = [answer for answer in answers if answer.text == text]
    found = found or [answer for answer in answers if answer.text.casefold() == text.strip().casefold()]
    found = found or [
        answers[index] for index in matches(decision, text, [answer.text for answer in answers])
    ]
    return found[0] if found else None


def _require_answer(decision: Decision, text: str) -> ShownAnswer:
    if answer := _find(decision, text):
        return answer
    raise ActionError(ErrorCode.NOT_FOUND, f"Nobody wrote {quoted(text)}.")
