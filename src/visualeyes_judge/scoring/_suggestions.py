"""What the judge would tell a VisualEyes table about the answers that stand to score."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Bools, best_of_each
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Groups
from visualeyes_judge.usage import UNFIT, Picture, PictureCheck, UsageVerdict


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
    def reason(self) -> str:
        if self.unfit and self.verdict != UsageVerdict.UNCOMMON:
            return self.unfit.reason
        sure = self.verdict == UsageVerdict.UNCOMMON
        return f"it {'does not seem to be' if sure else 'may not be'} in common usage"


class Suggestions:
    def __init__(
        self, judge: Judge, groups: Groups, open_to_doubt: Bools, pictures: tuple[Picture, ...]
    ) -> None:
        self._judge, self._groups, self._open, self._pictures = judge, groups, open_to_doubt, pictures

    @cached_property
    def doubted(self) -> list[Doubted]:
        """Each distinct wording is judged once, in one batch, and a group gets the best of them."""
        if not self._open.any():
            return []
        phrases, groups = self._groups.wordings(self._open)
        scores, verdicts = self._judge._usage_verdicts(phrases)
        firmness = (verdicts == UsageVerdict.COMMON).astype(np.int64) - (verdicts == UsageVerdict.UNCOMMON)
        best = best_of_each(groups, scores + 2 * firmness)
        if not self._pictures:
            best = best[firmness[best] < 1]
        found = (
            Doubted(group, phrases[place], verdict, score, self._unfit(phrases[place], group))
            for place, group, verdict, score in zip(
                best.tolist(),
                groups[best].tolist(),
                verdicts[best].tolist(),
                scores[best].tolist(),
                strict=True,
            )
        )
        return [doubt for doubt in found if doubt.unfit or doubt.verdict != UsageVerdict.COMMON]

    def _unfit(self, phrase: str, group: int) -> PictureCheck | None:
        if not self._pictures:
            return None
        for spelling in dict.fromkeys((self._groups.labels[group], phrase)):
            check = self._judge.check_pictures(spelling, self._pictures)
            if check.fit not in UNFIT:
                return None
        return check

    @cached_property
    def by_group(self) -> dict[int, Doubted]:
        return {doubt.group: doubt for doubt in self.doubted}
