"""Fit the chance that a table accepts a phrase to our own rolls. Whole rolls are set aside."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy

import numpy as np

from corpora.fitting import WORD_VECTORS, Data, Fitted, save_weights
from corpora.fitting.usage import regress
from corpora.rolls import ARGUABLE, GOOD, KINDS, NOT_IN_USE, NOT_PICTURED, Roll, own_rolls
from visualeyes_judge import RoundResult, score_round
from visualeyes_judge.lexicon import Listed
from visualeyes_judge.usage import _acceptance
from visualeyes_judge.usage.phrases import _model
from visualeyes_judge.usage.phrases._verdicts import Examined, Judged, in_batches
from visualeyes_judge.usage.pictures._check import PictureChecks

# Half of our made-up pairs were picked as the hardest of many, and real sheets have fewer of any sort.
_MADE_UP_SHARE = 0.25


def _without_likely(judged: Judged) -> Judged:
    """As if there were no list of likely compounds, since other people's phrases are less often on it."""
    bases, facts, shapes = judged.examined
    facts = copy(facts)
    facts.listed = facts.listed - (facts.listed & Listed.LIKELY_LIST.value)
    scores = _model.scores(facts, shapes, _model.shipped_weights())
    return Judged(Examined(bases, facts, shapes), judged.own, scores)


def fit(data: Data) -> Fitted:
    phrases, kinds, weakest, stretched = [], [], [], []
    for roll in own_rolls():
        if not roll.set_aside:
            read = [answer.right_spelling or answer.text for answer in roll.answers]
            checks = PictureChecks(read, roll.pictures, well_known=np.ones(len(read), bool))
            phrases += read
            kinds += [answer.kind for answer in roll.answers]
            weakest += checks.weakest.tolist()
            stretched += checks.stretched.tolist()

    [judged] = in_batches(phrases, frozenset(), typos=True)
    in_use = ~np.isin(kinds, NOT_IN_USE)
    listed, unlisted = _acceptance.usage_features(judged), _acceptance.usage_features(_without_likely(judged))
    # Every answer counts four times: with and without that list, and so that an arguable one counts each way.
    usage = {name: np.tile(np.append(listed[name], unlisted[name]), 2) for name in listed}
    labels = np.append(np.tile(in_use, 2), np.tile(in_use & (np.array(kinds) != ARGUABLE), 2))
    shares = np.tile(np.where(np.array(kinds) == "made-up", _MADE_UP_SHARE, 1), 4)
    bias, usage_weights = regress(list(usage.values()), labels, shares=shares)

    # Nobody asks whether a made-up phrase is pictured, so those have no label.
    real = np.isin(kinds, GOOD + NOT_PICTURED)
    pictures = _acceptance.picture_features(np.array(weakest)[real], np.array(stretched)[real])
    _, picture_weights = regress(list(pictures.values()), np.isin(kinds, GOOD)[real], bias=False)
    weights = _acceptance.Weights(
        bias, dict(zip(usage, usage_weights, strict=True)), dict(zip(pictures, picture_weights, strict=True))
    )
    return Fitted(weights._asdict(), len(phrases))


def save(fitted: Fitted) -> None:
    save_weights(_acceptance.WEIGHTS_FILE, fitted, WORD_VECTORS)
    _acceptance.shipped_weights.cache_clear()


def _mistakes(roll: Roll) -> Iterator[tuple[str, bool]]:
    """For each answer and each figure that it counts in, whether the scorer got it wrong."""

    def score(ann: list[str], bo: list[str], follow: bool = True) -> RoundResult:
        sheets = {"Ann": ann, "Bo": bo}
        return score_round(sheets, game="visualeyes", pictures=roll.pictures, follow_suggestions=follow)

    # A misspelling and its right spelling would be one answer on one sheet, so they go on two.
    for misspelt in (False, True):
        written = [
            answer
            for answer in roll.answers
            if bool(answer.right_spelling) == misspelt and answer.kind != ARGUABLE
        ]
        texts = [answer.text for answer in written]
        asked = {text for question in score(texts, [], follow=False).questions for text in question.texts}
        for (text, kind, right), answer in zip(written, score(texts, []).answers["Ann"], strict=True):
            good, doubted = kind in GOOD, answer.label in asked
            wrong = (answer.outcome == "rejected") == good  # even if a bad one is cancelled as a repeat
            yield "all", wrong
            yield "all, with questions answered", not good and not doubted
            yield "all, if everything stands", not good
            yield kind, wrong
            yield ("good, asked about", doubted) if good else ("bad, not asked about", not doubted)
            if right:
                yield "misspelt, cancels nothing", score([text], [right]).answers["Bo"][0].outcome == "unique"


def figures(rolls: Sequence[Roll]) -> dict[str, float]:
    """The share of wrong outcomes with nobody to ask, in all and by kind, and of idle or missed questions."""
    wrong: dict[str, list[bool]] = defaultdict(list, {name: [] for name in ("all", *KINDS)})
    for roll in rolls:
        for name, is_wrong in _mistakes(roll):
            wrong[name].append(is_wrong)
    shares = {name: round(float(np.mean(each)), 4) for name, each in wrong.items() if each}
    return {"rolls": len(rolls), "answers": len(wrong["all"]), **shares}


def report(data: Data) -> Iterator[str]:
    yield f"set aside: {figures([roll for roll in own_rolls() if roll.set_aside])}"
