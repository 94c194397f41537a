"""Say whether phrases are in common usage."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge import text
from visualeyes_judge._display import Result, printable, quoted
from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.usage.phrases import _entries, _model
from visualeyes_judge.usage.phrases._evidence import evidence
from visualeyes_judge.usage.phrases._facts import VOUCHED, Facts
from visualeyes_judge.usage.phrases._locate import locate
from visualeyes_judge.usage.phrases._model import UsageVerdict

_BATCH = 20_000  # bounds the memory that the vectors take


@dataclass(frozen=True, slots=True)
class Usage(Result):
    """A suggested verdict on a phrase, its score from 0 to 1, and sentences of evidence for the table."""

    phrase: str
    verdict: UsageVerdict
    score: float
    evidence: tuple[str, ...]

    def __str__(self) -> str:
        head = f"{quoted(self.phrase)}: {self.verdict} ({self.score:.2f})"
        return "\n  ".join([head, *map(printable, self.evidence)])


class _Judged(NamedTuple):
    readings: list[str]
    facts: Facts
    own: Bools  # among the community's words
    scores: Floats


def _keys(cleaned: Sequence[str]) -> list[str]:
    return text.without_spaces(text.base_words(text.without_article(cleaned)))


@lru_cache(maxsize=16)
def _own_keys(words: frozenset[str]) -> frozenset[str]:
    return frozenset([*_keys(list(words)), *text.without_spaces(list(words))]) - {""}


def _judge(phrases: Sequence[str], words: frozenset[str], typos: bool) -> _Judged:
    cleaned = text.clean(phrases)
    found = locate(cleaned, typos)
    facts = Facts(found.entries, found.codes)
    own = np.zeros(len(phrases), bool)
    if words:
        keys = _own_keys(words)
        for spellings in (_keys(cleaned), text.without_spaces(found.readings)):
            own |= [key in keys for key in spellings]
    return _Judged(found.readings, facts, own, np.where(own, 1.0, _model.scores(facts)))


def usage_verdicts(
    phrases: Sequence[str], *, words: frozenset[str] = frozenset(), typos: bool = True
) -> tuple[Floats, NDArray[np.str_]]:
    """Each phrase's score and verdict, with no evidence built. `words` are clean, and count as common."""
    batches = (phrases[start : start + _BATCH] for start in range(0, len(phrases), _BATCH))
    scores = np.concatenate([np.empty(0), *(_judge(batch, words, typos).scores for batch in batches)])
    return scores, _model.verdicts(scores)


def usages(phrases: Sequence[str], *, words: frozenset[str] = frozenset(), typos: bool = True) -> list[Usage]:
    """The same verdicts as `usage_verdicts`, with their evidence."""
    results = []
    for start in range(0, len(phrases), _BATCH):
        batch = phrases[start : start + _BATCH]
        readings, facts, own, scores = _judge(batch, words, typos)
        descriptions = facts.descriptions().tolist()
        for row, (score, verdict) in enumerate(
            zip(scores.tolist(), _model.verdicts(scores).tolist(), strict=True)
        ):
            if own[row]:
                sentences: tuple[str, ...] = ("It is one of this community's own words.",)
            elif not readings[row]:
                sentences = ("It is blank.",)
            else:
                sentences = tuple(evidence(facts, row, readings[row], descriptions[row]))
            results.append(Usage(batch[row], UsageVerdict(verdict), score, sentences))
    return results


def well_known(phrases: Sequence[str], *, typos: bool = False) -> Bools:
    """Whether a dictionary or a list has each phrase, in any of its forms."""
    return _entries.sources(locate(text.clean(phrases), typos).entries) & VOUCHED > 0
