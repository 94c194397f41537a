"""What the judge tells the voters: its answer to the question, how sure it is, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol._events import Doubt
from visualeyes_judge.engine.protocol._records import Grounds, Pair, ShownAnswer, Suggestion
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import matches
from visualeyes_judge.judge import options_of
from visualeyes_judge.matching import RulingKind, Verdict
from visualeyes_judge.scoring import QuestionKind
from visualeyes_judge.usage import EVEN, SURE_FROM, Fit, PhraseVerdicts, UsageVerdict, leaning, usage_reason

_GROUNDS: tuple[Grounds, ...] = ("usage", "pictures")
_PICTURES = {
    Fit.OBVIOUS: "the reading of the pictures is obvious",
    Fit.STRETCH: "the reading of the pictures is a stretch, but a fair one",
    Fit.FAR_FETCHED: "the reading of the pictures is far-fetched",
    Fit.COLOUR: "a picture is read as a colour",
}


class Advice(NamedTuple):
    kind: QuestionKind
    yes: bool | None  # None where the judge has no opinion
    likelihood: float | None  # that a fair table says yes; None where the judge has no doubt to weigh
    why: str
    verdict: Suggestion  # on sameness or on usage, also when the question is about the pictures
    evidence: tuple[str, ...]
    fit: Fit | None = None

    @property
    def sentence(self) -> str:
        """What every voter is shown."""
        if self.yes is None:
            return self.why
        sentence = f"{leaning(self.yes, self.likelihood)}: {self.why}."
        if self.likelihood is None:
            return sentence
        # A suggestion is never a certainty, so it is never shown as 0% or 100%.
        return f"{sentence} Chance that a fair table says yes: {min(max(self.likelihood, 0.01), 0.99):.0%}."


ON_CATEGORY = Advice(QuestionKind.CATEGORY, None, None, "The judge leaves this to the table.", "ask", ())


class PhraseAdvice(NamedTuple):
    """The advice on a VisualEyes answer, for each of the two grounds of a challenge."""

    usage: Advice
    pictures: Advice

    def on(self, grounds: Grounds) -> Advice:
        return self.usage if grounds == "usage" else self.pictures

    @property
    def doubted(self) -> tuple[Grounds, ...]:
        return tuple(grounds for grounds in _GROUNDS if (self.on(grounds).likelihood or 0) < SURE_FROM)

    @property
    def against(self) -> Advice | None:
        """Why the judge would strike the answer out, if it would."""
        return next((advice for advice in self if not advice.yes), None)


def on_phrase(decision: Decision, spellings: Sequence[str], dice: Pair | None) -> PhraseAdvice:
    """A phrase is judged by the best of its spellings, and against the whole roll if no dice are named."""
    state, options = decision.state, options_of(decision.judge)
    verdicts = PhraseVerdicts(
        spellings,
        state.round.pictures,
        [dice] * len(spellings),
        words=options.words,
        typos=not options.strict,
    )
    [best] = verdicts.explained([int(verdicts.likelihoods.argmax())])
    check, verdict, likelihood, evidence = (
        best.pictures,
        best.usage.verdict,
        best.usage_likelihood,
        best.usage.evidence,
    )
    assert check is not None  # the dice have been rolled
    if matches(decision, best.phrase, state.rulings.phrases(RulingKind.ACCEPT)):
        verdict, likelihood = UsageVerdict.COMMON, 1.0
        by_host = [made.ruling for made in state.rulings.made if made.by_host]
        allowed = [ruling.answers[0] for ruling in by_host if ruling.kind is RulingKind.ACCEPT]
        who_accepted = "The host" if matches(decision, best.phrase, allowed) else "The table"
        evidence = (f"{who_accepted} has accepted {quoted(best.phrase)}.", *evidence)
    return PhraseAdvice(
        Advice(
            QuestionKind.USAGE,
            yes=likelihood >= EVEN,
            likelihood=likelihood,
            why=usage_reason(likelihood),
            verdict=verdict.value,
            evidence=(*evidence, check.reason),
            fit=check.fit,
        ),
        Advice(
            QuestionKind.PICTURES,
            yes=check.likelihood >= EVEN,
            likelihood=check.likelihood,
            why=_PICTURES[check.fit],
            verdict=verdict.value,
            evidence=tuple(map(str, check.readings)) or (check.reason,),
            fit=check.fit,
        ),
    )


def on_sameness(decision: Decision, one: ShownAnswer, other: ShownAnswer, doubt: Doubt | None) -> Advice:
    """What the judge made of the pair within the round comes first, since the other answers are evidence."""
    state = decision.state
    comparison = decision.judge.compare(
        one.text, other.text, game=state.setup.game, category=state.round.category
    )
    verdict, likelihood, evidence = comparison.verdict, comparison.likelihood, [comparison.reason]
    yes = verdict is Verdict.SAME or bool(comparison.suggestion)
    if doubt and doubt.suggests_yes is not None:
        verdict, likelihood, yes = Verdict.ASK, doubt.likelihood, doubt.suggests_yes
        evidence = [doubt.reason, *doubt.evidence]
    elif one.group == other.group and (one.suggested or other.suggested) and not yes:
        verdict, likelihood, yes = Verdict.ASK, None, True
    why = "they seem to be the same answer" if yes else "they seem to be different answers"
    return Advice(QuestionKind.SAME, yes, likelihood, why, verdict.value, tuple(evidence))
