"""What the judge would tell a VisualEyes table about the answers that stand to score.

An answer is doubted if it may not be in common usage, or if it does not fit the pictures. With a tree, a
house and a dog on the dice, "tree house" is not doubted. "Income tax" is common but does not fit, and "dog
tree" fits but is uncommon, so the judge suggests that both fall. "Big dog" might be only doubtful: the
table is asked, and the suggestion is to let it stand.

Usage and pictures are each judged in one batch. Sentences are written only for the doubts that are shown.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Bools, Ints, best_of_each
from visualeyes_judge.judge import Options
from visualeyes_judge.usage import Picture, PictureCheck, PictureChecks, UsageVerdict, usage_verdicts
from visualeyes_judge.usage.phrases import acceptance, lone_words

_WORDS_IN_A_SAYING = 4  # fewer would let any two pictured words carry a third past the check


class Doubted(NamedTuple):
    group: int
    phrase: str  # the group's best spelling for this purpose
    verdict: str
    score: float
    likelihood: float  # that a fair table lets it stand: that it accepts both the usage and the pictures
    checks: PictureChecks | None
    failed_row: int  # its row in `checks` if it does not fit the pictures, or else -1

    @property
    def unfit(self) -> PictureCheck | None:
        return self.checks[self.failed_row] if self.checks and self.failed_row >= 0 else None

    @property
    def falls(self) -> bool:
        return self.verdict == UsageVerdict.UNCOMMON or self.failed_row >= 0

    @property
    def reason(self) -> str:
        if self.verdict == UsageVerdict.UNCOMMON:
            return "it does not seem to be in common usage"
        if unfit := self.unfit:
            return unfit.reason
        if " " not in self.phrase.strip() and lone_words([self.phrase])[0]:
            return "it is one word, and an answer needs two parts"
        return "it may not be in common usage"


def doubt_phrases(
    phrases: Sequence[str], groups: Ints, options: Options, pictures: Sequence[Picture]
) -> dict[int, Doubted]:
    """By group, what the judge doubts. Each spelling is judged once, and a group gets the best of its own."""
    words, typos = options.words, not options.strict
    scores, verdicts = usage_verdicts(phrases, words=words, typos=typos)
    firmness = (verdicts == UsageVerdict.COMMON).astype(np.int64) - (verdicts == UsageVerdict.UNCOMMON)

    def well_known(rows: list[int]) -> Bools:
        """A long phrase in doubt may be a saying that no list has. That is a question of usage."""
        long = np.array([len(phrases[row].split()) >= _WORDS_IN_A_SAYING for row in rows])
        known: Bools = firmness[rows] + long >= 1
        return known

    checks = PictureChecks(phrases, pictures, typos=typos, well_known=well_known) if pictures else None
    fits = checks.likelihoods if checks else np.ones(len(phrases))

    # A group's usage and its fit may come from different spellings, such as "hotdog" and "hot dog".
    by_usage, by_fit = best_of_each(groups, scores + 2 * firmness), best_of_each(groups, fits)
    doubted = (firmness[by_usage] < 1) | (fits[by_fit] < 0.5)
    by_usage, by_fit = by_usage[doubted], by_fit[doubted]
    likelihoods = (acceptance(scores[by_usage]) * fits[by_fit]).round(4)
    failed_rows = np.where(fits[by_fit] < 0.5, by_fit, -1)
    columns = (groups[by_usage], by_usage, verdicts[by_usage], scores[by_usage], likelihoods, failed_rows)
    return {
        group: Doubted(group, phrases[place], verdict, score, likelihood, checks, failed_row)
        for group, place, verdict, score, likelihood, failed_row in zip(
            *(c.tolist() for c in columns), strict=True
        )
    }
