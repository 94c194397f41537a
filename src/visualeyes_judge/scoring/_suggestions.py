"""What the judge would tell a VisualEyes table about the answers that stand to score."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Ints, best_of_each
from visualeyes_judge.judge import Options
from visualeyes_judge.usage import UNFIT, Picture, PictureCheck, UsageVerdict, check_pictures, usage_verdicts

_UNFIT_STANDS = 0.2  # about a fifth of the words that people give for a picture are graded far-fetched


class Doubted(NamedTuple):
    group: int
    phrase: str  # the group's best spelling for this purpose
    verdict: str
    score: float
    unfit: PictureCheck | None

    @property
    def falls(self) -> bool:
        return self.verdict == UsageVerdict.UNCOMMON or self.unfit is not None

    @property
    def likelihood(self) -> float:
        """The chance that a fair table lets the phrase stand. It is under a half just when it `falls`."""
        chance = self.score * (_UNFIT_STANDS if self.unfit else 1)
        return round(min(chance, 0.49) if self.falls else max(chance, 0.5), 4)

    @property
    def reason(self) -> str:
        if self.unfit and self.verdict != UsageVerdict.UNCOMMON:
            return self.unfit.reason
        sure = self.verdict == UsageVerdict.UNCOMMON
        return f"it {'does not seem to be' if sure else 'may not be'} in common usage"


def doubt_phrases(
    phrases: Sequence[str], groups: Ints, labels: Sequence[str], options: Options, pictures: Sequence[Picture]
) -> dict[int, Doubted]:
    """By group, what the judge doubts. Each wording is judged once, and a group gets the best of its own."""
    scores, verdicts = usage_verdicts(phrases, words=options.words, typos=not options.strict)
    firmness = (verdicts == UsageVerdict.COMMON).astype(np.int64) - (verdicts == UsageVerdict.UNCOMMON)
    best = best_of_each(groups, scores + 2 * firmness)
    if not pictures:
        best = best[firmness[best] < 1]
    found = (
        Doubted(
            group,
            phrases[place],
            verdict,
            score,
            _unfit((labels[group], phrases[place]), options, pictures) if pictures else None,
        )
        for place, group, verdict, score in zip(
            best.tolist(), groups[best].tolist(), verdicts[best].tolist(), scores[best].tolist(), strict=True
        )
    )
    return {doubt.group: doubt for doubt in found if doubt.unfit or doubt.verdict != UsageVerdict.COMMON}


def _unfit(spellings: Sequence[str], options: Options, pictures: Sequence[Picture]) -> PictureCheck | None:
    for spelling in dict.fromkeys(spellings):
        check = check_pictures(spelling, pictures, typos=not options.strict)
        if check.fit not in UNFIT:
            return None
    return check
