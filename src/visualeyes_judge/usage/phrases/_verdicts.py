"""Say whether phrases are in common usage: as arrays for a lobby, or with evidence for a table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge import text
from visualeyes_judge._display import Result, printable, quoted
from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.usage.phrases import _model
from visualeyes_judge.usage.phrases._evidence import Evidence
from visualeyes_judge.usage.phrases._facts import Facts
from visualeyes_judge.usage.phrases._locate import locate
from visualeyes_judge.usage.phrases._model import UsageVerdict
from visualeyes_judge.usage.phrases._shapes import Shapes, lone_words_of, shapes

_BATCH = 20_000  # phrases at a time: more are a little faster, and each takes about 2 kB for its vectors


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


class Examined(NamedTuple):
    """All that is known about a batch of phrases, before it is weighed."""

    bases: list[str]
    facts: Facts
    shapes: Shapes


def examine(cleaned: Sequence[str], typos: bool = True) -> Examined:
    found = locate(cleaned, typos)
    return Examined(found.bases, Facts(found.entries, found.codes), shapes(found))


class Judged(NamedTuple):
    examined: Examined
    own: Bools  # among the community's words
    scores: Floats


def _keys(cleaned: Sequence[str]) -> list[str]:
    return text.without_spaces(text.base_words(text.without_article(cleaned)))


@lru_cache(maxsize=16)
def _own_keys(words: frozenset[str]) -> frozenset[str]:
    return frozenset([*_keys(list(words)), *text.without_spaces(list(words))]) - {""}


def _judge(phrases: Sequence[str], words: frozenset[str], typos: bool) -> Judged:
    cleaned = text.clean(phrases)
    examined = examine(cleaned, typos)
    own = np.zeros(len(phrases), bool)
    if words:
        keys = _own_keys(words)
        for spellings in (_keys(cleaned), text.without_spaces(examined.bases)):
            own |= [key in keys for key in spellings]
    scores = _model.scores(examined.facts, examined.shapes, _model.shipped_weights())
    return Judged(examined, own, np.where(own, 1.0, scores))


def in_batches(phrases: Sequence[str], words: frozenset[str], typos: bool) -> Iterator[Judged]:
    for start in range(0, len(phrases), _BATCH):
        yield _judge(phrases[start : start + _BATCH], words, typos)


def usage_verdicts(
    phrases: Sequence[str], *, words: frozenset[str] = frozenset(), typos: bool = True
) -> tuple[Floats, NDArray[np.str_]]:
    """Each phrase's score and verdict, with no evidence built. `words` are clean, and count as common."""
    scores = np.concatenate([np.empty(0), *(judged.scores for judged in in_batches(phrases, words, typos))])
    return scores, _model.verdicts(scores)


def usages(phrases: Sequence[str], *, words: frozenset[str] = frozenset(), typos: bool = True) -> list[Usage]:
    """The same verdicts as `usage_verdicts`, with their evidence."""
    results: list[Usage] = []
    for examined, own, scores in in_batches(phrases, words, typos):
        evidence = Evidence(*examined, common=scores >= _model.COMMON_FROM)
        for row, (score, verdict) in enumerate(
            zip(scores.tolist(), _model.verdicts(scores).tolist(), strict=True)
        ):
            if own[row]:
                sentences: tuple[str, ...] = ("It is one of this community's own words.",)
            elif not examined.bases[row]:
                sentences = ("It is blank.",)
            else:
                sentences = tuple(evidence.about(row))
            results.append(Usage(phrases[len(results)], UsageVerdict(verdict), score, sentences))
    return results


def lone_words(phrases: Sequence[str], *, typos: bool = True) -> Bools:
    """Whether each phrase is one known word that is not made of two parts, as "dog" is."""
    return lone_words_of(locate(text.clean(phrases), typos))
