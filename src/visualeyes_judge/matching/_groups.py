"""Turn a round's spellings into groups: by key, by connecting words, by typo, then by ruling."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from operator import ne

import numpy as np

from visualeyes_judge.arrays import Bools, Ints, Strings, add_up
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching._labels import best_spellings
from visualeyes_judge.matching.meaning._doubts import Doubt, find_doubts
from visualeyes_judge.matching.meaning._pipeline import Pipeline
from visualeyes_judge.matching.rulings._apply import Overruled, overrule
from visualeyes_judge.matching.rulings._ruling import Ruling
from visualeyes_judge.matching.typos._attach import Typos, find_typos
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._speller import Vocabulary
from visualeyes_judge.matching.wording._connectors import attach, wordings
from visualeyes_judge.text import Trace


class Groups:
    """The groups of some distinct spellings. Labels, doubts and reasons are worked out on demand."""

    def __init__(
        self,
        texts: Sequence[str],
        counts: Ints,
        rulings: Sequence[Ruling],
        vocabulary: Vocabulary,
        strict: bool,
        nlp: Pipeline | None,
    ) -> None:
        self._vocabulary, self._strict, self._nlp = vocabulary, strict, nlp
        answers = self._answers = Answers(texts, counts, rulings)
        self._wordings = wordings(
            answers.bases, answers.key_of_base, answers.keys, answers.writers, vocabulary
        )
        self._fuller = attach(self._wordings, answers.writers)
        self._typos = Typos.none(len(answers.keys)) if strict else self._find_typos()
        self._leaders = self._typos.leaders[self._fuller]
        ruled = overrule(answers, self._leaders, rulings) if rulings else None
        ruled = ruled or Overruled(self._leaders[answers.key_of], set(), {})
        numbers = self._number(ruled.groups)
        self._ids = numbers[ruled.groups]
        self._apart = {frozenset(numbers[[*pair]].tolist()) for pair in ruled.apart}

        self.ids = self._ids[: len(texts)]
        """Each spelling's group, or -1 for a blank. The most written group is 0."""
        self.sizes = add_up(self.ids + 1, counts, 1)[1:]
        self.too_long = answers.too_long
        self.accepted = {
            int(numbers[group]): yes for group, yes in ruled.accepted.items() if numbers[group] >= 0
        }

    def _find_typos(self) -> Typos:
        answers, count = self._answers, len(self._answers.keys)
        bases = answers.bases
        their_bases = map(bases.__getitem__, answers.base_of_clean.tolist())
        inflected = list(compress(range(len(answers.cleans)), map(ne, answers.cleans, their_bases)))
        shortened = [w for found in self._wordings for w in found if w.connectors]
        phrases = [
            *bases,
            *[answers.cleans[place] for place in inflected],
            *[w.main for w in shortened],
        ]
        keys = np.concatenate(
            (
                answers.key_of_base,
                answers.key_of_clean[inflected],
                np.array([w.key for w in shortened], np.int64),
            )
        )
        forms = Forms(phrases, self._fuller[keys], self._vocabulary)
        known = np.bincount(forms.answers[forms.known], minlength=count) > 0
        if (known | (self._fuller != np.arange(count))).all():
            return Typos.none(count)
        writers = add_up(self._fuller, answers.writers, count)
        return find_typos(forms, answers.keys, writers, known, self._vocabulary)

    def _number(self, groups: Ints) -> Ints:
        """Number the written groups by size, in a way that does not depend on the order of the rows."""
        answers, size = self._answers, int(groups.max(initial=-1)) + 1
        sizes = add_up(groups, np.where(answers.blank, 0, answers.counts), size)
        leading = (self._leaders[answers.key_of] == answers.key_of) | (groups >= len(answers.keys))
        places = leading.nonzero()[0]
        tie_break = np.zeros(size, np.uint64)
        hashes = Strings.of([answers.cleans[place] for place in answers.clean_of[places].tolist()]).hashes()
        np.maximum.at(tie_break, groups[places], hashes)
        written = sizes.nonzero()[0]
        numbers = np.full(size, -1)
        numbers[written[np.lexsort((tie_break[written], -sizes[written]))]] = np.arange(len(written))
        return numbers

    @cached_property
    def labels(self) -> list[str]:
        """Each group's best spelling."""
        return best_spellings(self._answers, self._ids, self._fuller, self._typos, self._vocabulary)

    def wordings(self, chosen: Bools) -> tuple[list[str], Ints]:
        """Each distinct wording that was written in the chosen groups, and its group."""
        answers = self._answers
        places = ((self._ids >= 0) & (answers.counts > 0) & chosen[self._ids]).nonzero()[0]
        places = np.array(sorted(places.tolist(), key=answers.texts.__getitem__), np.int64)
        _, firsts = np.unique(answers.clean_of[places] << 32 | self._ids[places], return_index=True)
        places = places[np.sort(firsts)]
        return [answers.texts[place] for place in places.tolist()], self._ids[places]

    @cached_property
    def doubts(self) -> list[Doubt]:
        """Pairs of groups that a table might call the same, and has not yet ruled on."""
        found = find_doubts(self._answers, self._ids, self._wordings, self._typos, self._nlp)
        return [doubt for doubt in found if frozenset(doubt.groups) not in self._apart]

    def why_apart(self, a: int, b: int) -> str:
        """Why two spellings, with no doubt between them, are in different groups."""
        if frozenset(self.ids[[a, b]].tolist()) in self._apart:
            return "the table's ruling"
        answers = self._answers
        first, second = (answers.cleans[place] for place in answers.clean_of[[a, b]])
        left, right = (answers.bases[base] for base in answers.base_of_clean[answers.clean_of[[a, b]]])
        if sorted(first.split()) == sorted(second.split()):
            return "the words are in another order"
        if Forms([left, right], np.arange(2), self._vocabulary).known.all():
            return "each is an answer in its own right"
        return "they differ in spelling" if self._strict else "neither is a likely typo of the other"

    def differences(self, pairs: Sequence[tuple[int, int]]) -> list[list[str]]:
        """For pairs of spellings in one group: each way in which the two differ."""
        texts = self._answers.texts
        differing = {
            texts[place] for a, b in pairs if texts[a].strip() != texts[b].strip() for place in (a, b)
        }
        trace = Trace(list(differing)) if differing else None
        return [self._differences(a, b, trace) for a, b in pairs]

    def _differences(self, a: int, b: int, trace: Trace | None) -> list[str]:
        texts = self._answers.texts
        if not trace or texts[a].strip() == texts[b].strip():
            return []
        key_a, key_b = self._answers.key_of[a], self._answers.key_of[b]
        if self._leaders[key_a] != self._leaders[key_b]:
            return ["the table's ruling"]
        by_form = trace.differences(texts[a], texts[b])
        if key_a == key_b:
            return by_form
        link = "connecting word left out" if self._fuller[key_a] == self._fuller[key_b] else "typo"
        return [link, *(name for name in by_form if name in ("plural", "article", "number"))]
