"""Objections to revealed answers, and the rulings that follow.

A vote never edits the answers. It makes a ruling, and all the sheets are judged again under it. For example,
the table votes that Ann's "couch" and Bo's "sofa" are the same. That is the ruling merge(couch, sofa), and
judging again also brings in Cy's "sofas". As the outcomes changed, everyone has to accept the reading anew.
"""

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import JudgeError
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import (
    AnswersRejudged,
    ReadingStarted,
    Ruled,
    Settled,
    VoteClosed,
)
from visualeyes_judge.engine.protocol._records import OpenVote, Phase, ShownAnswer
from visualeyes_judge.engine.rules import _advice, _parting, _voting
from visualeyes_judge.engine.rules._agenda import Agenda
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import judge_sheets, matches
from visualeyes_judge.matching import Ruling, RulingKind
from visualeyes_judge.matching.rulings._ruling import category_key
from visualeyes_judge.scoring import Outcome, QuestionKind


def start(decision: Decision, reader: str | None) -> None:
    deadline = decision.now + decision.state.settings.reading_seconds
    decision.emit(ReadingStarted(decision.next_number, reader, deadline))


def challenge(decision: Decision, player: str, action: a.Challenge) -> None:
    named, agenda = _require_phrase(decision, action.text), Agenda(decision.state.round)
    if named.outcome is Outcome.REJECTED and named.suggested:
        raise ActionError(ErrorCode.SETTLED, f"The judge has already struck {quoted(named.text)} out.")
    if named.outcome is Outcome.REJECTED or (
        agenda.is_settled(named.text) and not agenda.vote_on(named.text)
    ):
        raise ActionError(ErrorCode.SETTLED, f"{quoted(named.text)} has already been decided on.")
    first = agenda.read.get(named.group)
    if first is None:
        raise ActionError(ErrorCode.NOT_ALLOWED, f"{quoted(named.text)} has not been read yet. Wait for it.")
    _voting.require_anothers(player, first.player)
    if vote := agenda.vote_on(first.text):
        _voting.join_challenge(decision, player, vote, action.grounds)
        return
    _voting.require_may_call(decision, player, suggested=bool(agenda.doubt_on(first.text)))
    advice = _advice_on(decision, first).on(action.grounds)
    _voting.open_vote(decision, player, decision.next_number, (first.text,), advice, claimant=first.player)


def after_vote(decision: Decision, vote: OpenVote, yes: bool) -> None:
    """Judge the sheets again if the vote changed anything, and hear a challenge that has waited."""
    if yes != vote.default:
        rejudge(decision)
    named = _find(decision, vote.texts[0]) if yes and vote.queued else None
    if named and (first := Agenda(decision.state.round).read.get(named.group)):
        _voting.open_queued(decision, vote, _advice_on(decision, first), first.player)


def appeal(decision: Decision, player: str, action: a.Appeal) -> None:
    named, agenda = _require_phrase(decision, action.text), Agenda(decision.state.round)
    if agenda.is_settled(named.text):
        raise ActionError(ErrorCode.SETTLED, f"{quoted(named.text)} has already been decided on.")
    first = agenda.struck.get(named.group)
    if first is None:
        raise ActionError(
            ErrorCode.NOT_ALLOWED,
            "You can appeal only for a phrase that the judge struck out, once it is read.",
        )
    if vote := agenda.vote_on(first.text):
        _voting.vote(decision, player, a.Vote(vote.number, yes=True))
        return
    _voting.require_may_call(decision, player, suggested=False)
    advice = _advice_on(decision, first)
    question = advice.against or advice.pictures
    _voting.open_vote(decision, player, decision.next_number, (first.text,), question, default=False)


def ask_same(decision: Decision, player: str, action: a.AskSame) -> None:
    decision.require_phase(Phase.READING)
    one, other = require_answer(decision, action.a), require_answer(decision, action.b)
    texts, together = (one.text, other.text), one.group == other.group
    agenda = Agenda(decision.state.round)
    if vote := agenda.vote_on(*texts):
        _voting.vote(decision, player, a.Vote(vote.number, yes=not vote.default))
        return
    both = f"{quoted(one.text)} and {quoted(other.text)}"
    if agenda.is_settled(*texts):
        raise ActionError(ErrorCode.SETTLED, f"{both} have already been decided on.")
    if void := next((answer for answer in (one, other) if answer.group in agenda.void), None):
        raise ActionError(ErrorCode.SETTLED, f"{quoted(void.text)} does not fit, so it matches nobody.")
    doubt = agenda.doubt_on(*texts)
    _voting.require_may_call(decision, player, suggested=bool(doubt))
    if ruling_for(decision, texts, same=not together) is None:
        raise ActionError(ErrorCode.NOT_ALLOWED, f"{both} are one answer, and no vote can separate them.")
    advice = _advice.on_sameness(decision, one, other, doubt)
    _voting.open_vote(decision, player, decision.next_number, texts, advice, default=together)


def ask_fit(decision: Decision, player: str, action: a.AskFit) -> None:
    decision.require_phase(Phase.READING)
    if not decision.state.rules.has_cards:
        raise ActionError(ErrorCode.NOT_ALLOWED, f"{decision.state.rules.title} has no category to fit.")
    named, agenda = require_answer(decision, action.text), Agenda(decision.state.round)
    if vote := agenda.vote_on(named.text):
        _voting.vote(decision, player, a.Vote(vote.number, yes=False))
        return
    if named.group in agenda.void or agenda.is_settled(named.text):
        raise ActionError(ErrorCode.SETTLED, f"{quoted(named.text)} has already been decided on.")
    _voting.require_may_call(decision, player, suggested=False)
    _voting.open_vote(decision, player, decision.next_number, (named.text,), _advice.ON_CATEGORY)


def ruling_for(decision: Decision, texts: tuple[str, ...], *, same: bool) -> Ruling | None:
    """The ruling that joins or separates two answers, if one can. In Eye to Eye it is for this category."""
    try:
        ruling = Ruling(RulingKind.MERGE if same else RulingKind.SPLIT, texts, decision.state.round.category)
    except JudgeError:
        return None
    return ruling if bool(matches(decision, texts[0], texts[1:], trying=ruling)) == same else None


def rejudge(decision: Decision) -> None:
    answers, doubts = judge_sheets(decision)
    round_ = decision.state.round
    if _outcomes(answers) != _outcomes(round_.answers):
        decision.emit(AnswersRejudged(answers, doubts))


def overrule(decision: Decision, ruled: Ruled, *, is_new: bool) -> None:
    """Make the host's ruling, close the vote that it decides, and judge the sheets again."""
    before, ruling = decision.state.round, ruled.ruling
    texts = tuple(answer.text for text in ruling.answers if (answer := _find(decision, text)))
    is_about_round = len(texts) == len(ruling.answers) and _applies(ruling, before.category)
    if (
        is_about_round
        and ruling.kind is RulingKind.SPLIT
        and (link := _parting.link_to_split(decision, texts))
    ):
        decision.emit(Ruled(link, ruled.carry, by_host=True))
    if is_new:
        decision.emit(ruled)
    if is_about_round:
        agenda = Agenda(decision.state.round)
        if vote := agenda.vote_on(*texts):
            yes = ruling.kind in (RulingKind.ACCEPT, RulingKind.MERGE)
            decision.emit(VoteClosed(vote.number, vote.kind, vote.texts, yes, by_host=True))
        elif not agenda.is_settled(*texts):
            decision.emit(Settled(texts))  # The host spelled them otherwise than the players did.
    rejudge(decision)
    if decision.state.round.answers != before.answers or decision.state.round.votes != before.votes:
        decision.restart_timer()


def take_out(decision: Decision, named: ShownAnswer) -> None:
    """That also decides an open vote on parting the answer from its group."""
    group = {answer.text for answer in decision.state.round.answers if answer.group == named.group}
    _parting.take_out(decision, named)
    for vote in decision.state.round.votes.values():
        if vote.kind is QuestionKind.SAME and named.text in vote.texts and group.issuperset(vote.texts):
            decision.emit(VoteClosed(vote.number, vote.kind, vote.texts, False, by_host=True))
    rejudge(decision)
    decision.restart_timer()


def _applies(ruling: Ruling, category: str | None) -> bool:
    return category_key(ruling.category) in ("", category_key(category))


def _advice_on(decision: Decision, first: ShownAnswer) -> _advice.PhraseAdvice:
    spellings = [answer.text for answer in decision.state.round.answers if answer.group == first.group]
    return _advice.on_phrase(decision, [first.text, *spellings], first.dice)


def _require_phrase(decision: Decision, text: str) -> ShownAnswer:
    decision.require_phase(Phase.READING)
    rules = decision.state.rules
    if not rules.usage_votes:
        raise ActionError(
            ErrorCode.NOT_ALLOWED,
            f"{rules.title} votes only on whether answers are the same, and fit the category.",
        )
    return require_answer(decision, text)


def _outcomes(answers: tuple[ShownAnswer, ...]) -> list[tuple[str, str, Outcome, int]]:
    return [(answer.player, answer.text, answer.outcome, answer.group) for answer in answers]


def _find(decision: Decision, text: str) -> ShownAnswer | None:
    """The revealed answer that somebody means: as typed, in another case, or in another spelling."""
    answers = [answer for answer in decision.state.round.answers if answer.text]
    as_typed = [answer for answer in answers if answer.text == text]
    in_any_case = [answer for answer in answers if answer.text.casefold() == text.strip().casefold()]
    if found := as_typed or in_any_case:
        return found[0]
    same = matches(decision, text, [answer.text for answer in answers])
    return answers[same[0]] if same else None


def require_answer(decision: Decision, text: str) -> ShownAnswer:
    if answer := _find(decision, text):
        return answer
    raise ActionError(ErrorCode.NOT_FOUND, f"Nobody wrote {quoted(text)}.")
