"""Turn a round's spellings into groups. This is the one path, for two answers and for a million.

Each step only joins what the steps before it left apart, except that a ruling can also split:

    form          "girafe" joins "giraffes"
    rulings       the table has merged "couch" and "sofa", or split "bats" from "bat"
    wording       "brushing my teeth" joins "brush teeth"        Eye to Eye only
    a yes covers  "settee" joins the merged "couch" and "sofa"   Eye to Eye only
    suggestions   "stuck in traffic" joins "traffic"             only if they are followed

None of the last three joins two groups that the table has split.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualeyes_judge._games import Game
from visualeyes_judge.arrays import Bools, Ints, add_up, distinct
from visualeyes_judge.matching import _doubts
from visualeyes_judge.matching._answers import Answers, Rows
from visualeyes_judge.matching._doubts import ByMeaning, Doubt, Pair
from visualeyes_judge.matching._joining import Partition
from visualeyes_judge.matching._labels import Labels
from visualeyes_judge.matching._wordings import Wordings
from visualeyes_judge.matching.form import ByForm, Level, Near, near_in_form
from visualeyes_judge.matching.meaning import Explanation, Pipeline
from visualeyes_judge.matching.rulings._apply import Overruled, overrule
from visualeyes_judge.matching.rulings._ruling import Ruling, RulingKind
from visualeyes_judge.matching.typos import Vocabulary


class Options(NamedTuple):
    """A judge's settings, as the packages below it take them."""

    words: frozenset[str]  # the community's own, cleaned
    vocabulary: Vocabulary  # the same words, filed for the typo search
    strict: bool
    nlp: Pipeline | None


class Occasion(NamedTuple):
    """What is being played. With no game, answers are matched by form."""

    game: Game | None
    category: str | None
    rulings: Sequence[Ruling]  # those in force
    follow_suggestions: bool = False


class Groups:
    """The groups of some distinct spellings. Labels, doubts and reasons are worked out on demand."""

    def __init__(
        self,
        texts: Sequence[str],
        counts: Ints,
        options: Options,
        occasion: Occasion,
        rows: Rows | None = None,
    ) -> None:
        self.options, self._occasion = options, occasion
        self._eye_to_eye, rulings = occasion.game == Game.EYE_TO_EYE, occasion.rulings
        answers = self.answers = Answers(
            texts, counts, rulings, rows, self._eye_to_eye and not options.strict
        )
        self.by_form = ByForm(answers, options.vocabulary, options.strict)
        self.wordings = (
            Wordings(answers, self.by_form, options.strict, occasion.category) if self._eye_to_eye else None
        )

        leaders = self.by_form.leaders
        ruled = (
            overrule(answers, leaders, rulings) if rulings else Overruled(leaders[answers.key_of], set(), {})
        )
        groups, apart = ruled.groups, ruled.apart
        if self.wordings:
            groups, apart = _joined(groups, apart, self._same_wording(self.wordings, groups))
            groups, apart = _joined(groups, apart, self._covered_by_merges(groups))
        self.unsuggested = groups
        """Equal for the spellings that are together without any suggestion."""
        if self.wordings and occasion.follow_suggestions:
            groups, apart = _joined(groups, apart, self._suggested(groups))

        numbers = self._number(groups)
        self.all_ids: Ints = numbers[groups]
        """As `ids`, and then for the spellings that nobody wrote."""
        self.ids = self.all_ids[: len(texts)]
        """Each spelling's group, or -1 for a blank. The most written group is 0."""
        self.sizes = add_up(self.ids + 1, counts, 1)[1:]
        self.too_long = answers.too_long
        self.apart = {frozenset(numbers[[*pair]].tolist()) for pair in apart}
        ids = dict(zip(ruled.groups.tolist(), self.all_ids.tolist(), strict=True)) if ruled.accepted else {}
        self.accepted = {ids[group]: yes for group, yes in ruled.accepted.items() if ids[group] >= 0}

    def _number(self, groups: Ints) -> Ints:
        """Number the written groups by size, in a way that does not depend on the order of the rows."""
        answers, size = self.answers, int(groups.max(initial=-1)) + 1
        sizes = add_up(groups, np.where(answers.blank, 0, answers.counts), size)
        tie_break = np.zeros(size, np.uint64)
        np.maximum.at(tie_break, groups, answers.tie_breaks * (answers.counts > 0))
        written = sizes.nonzero()[0]
        numbers = np.full(size, -1)
        numbers[written[np.lexsort((tie_break[written], -sizes[written]))]] = np.arange(len(written))
        return numbers

    def _same_wording(self, wordings: Wordings, groups: Ints) -> Iterator[Pair]:
        """Pairs of groups with one wording key. If a split forces a choice, the most written goes first."""
        pairs = distinct(wordings.of_key[self.answers.key_of] << 32 | groups)
        keys, members = pairs >> 32, pairs & 0xFFFFFFFF
        shared = np.bincount(keys)[keys] > 1
        if not shared.any():
            return
        ranks = self._number(groups) % (len(groups) + 1)  # a group that nobody wrote comes last
        first: dict[int, int] = {}
        order = ranks[members[shared]].argsort(kind="stable")
        for key, group in zip(keys[shared][order].tolist(), members[shared][order].tolist(), strict=True):
            yield first.setdefault(key, group), group

    def _covered_by_merges(self, groups: Ints) -> Iterator[Pair]:
        answers = self.answers
        merges = [ruling.answers for ruling in self._occasion.rulings if ruling.kind == RulingKind.MERGE]
        if not merges or not self.wordings:
            return
        written = {*self.wordings.by_popularity.tolist()}
        for texts in merges:
            keys = answers.key_of[[answers.ruled[text] for text in texts]]
            if written.issuperset(self.wordings.of_key[keys].tolist()):
                yield from self._covered(keys[0], keys[1], groups, int(groups[answers.ruled[texts[0]]]))

    def _covered(self, key_a: int, key_b: int, groups: Ints, merged: int) -> list[Pair]:
        a, b = self.by_meaning.place_of_key[[key_a, key_b]].tolist()
        covered = self.by_meaning.meanings.covered_by(a, b) if a != b else []
        return (
            [(merged, group) for group in self._group_of_place(groups)[covered].tolist()] if covered else []
        )

    def _suggested(self, groups: Ints) -> list[Pair]:
        group_of = self._group_of_place(groups).tolist()
        return [(group_of[a], group_of[b]) for a, b in self.by_meaning.meanings.suggested]

    def _main_group(self, sets: Ints, size: int, groups: Ints) -> Ints:
        """For each set of spellings, the group of its most written one. Only a split makes that a choice."""
        main, places = np.full(size + 1, -1), slice(None) if not self._occasion.rulings else self._by_count
        main[sets[places]] = groups[places]
        return main[:size]

    @cached_property
    def _by_count(self) -> Ints:
        return np.lexsort((self.answers.tie_breaks, self.answers.counts))

    def _group_of_place(self, groups: Ints) -> Ints:
        return self._main_group(
            self.by_meaning.place_of_key[self.answers.key_of], self.by_meaning.size, groups
        )

    @cached_property
    def _near(self) -> list[Near]:
        return near_in_form(self.answers, self.by_form, self.options.nlp, not self._eye_to_eye)

    @cached_property
    def by_meaning(self) -> ByMeaning:
        assert self.wordings
        return ByMeaning(self.wordings, self._near, self._occasion.category)

    @cached_property
    def best_spellings(self) -> Labels:
        return Labels(self.answers, self.all_ids, self.by_form, self.options.vocabulary)

    @property
    def labels(self) -> list[str]:
        """Each group's best spelling."""
        return self.best_spellings.texts

    def spellings(self, chosen: Bools) -> tuple[list[str], Ints]:
        """Each spelling that was written in the chosen groups, once for each clean form, and its group."""
        answers, ids = self.answers, self.all_ids
        places = ((ids >= 0) & (answers.counts > 0) & chosen[ids]).nonzero()[0]
        places = np.array(sorted(places.tolist(), key=answers.texts.__getitem__), np.int64)
        _, firsts = np.unique(answers.clean_of[places] << 32 | ids[places], return_index=True)
        places = places[np.sort(firsts)]
        return [answers.texts[place] for place in places.tolist()], ids[places]

    @cached_property
    def doubts(self) -> list[Doubt]:
        """Pairs of groups that a table might call the same, and has not yet ruled on."""
        group_of_key = self._main_group(self.answers.key_of, len(self.answers.keys), self.all_ids)
        if self._eye_to_eye:
            found = self.by_meaning.doubts(self._group_of_place(self.all_ids), group_of_key)
        else:
            about_words = self._occasion.game == Game.VISUALEYES
            near = [
                near
                for near in self._near
                if not (about_words and near.level in (Level.MEANING, Level.PIPELINE))
            ]
            found = _doubts.by_form(near, group_of_key)
        return [doubt for doubt in found if frozenset(doubt.groups) not in self.apart]

    def explain(self, doubt: Doubt) -> Explanation:
        source = doubt.source
        return Explanation(source.reason, ()) if isinstance(source, Near) else self.by_meaning.explain(source)

    @cached_property
    def _if_followed(self) -> Partition:
        partition = Partition(len(self.sizes), self.apart)
        partition.join(self._suggested(self.all_ids) if self._eye_to_eye else ())
        return partition

    def is_suggested(self, doubt: Doubt) -> bool:
        """Whether following the judge's suggestions would put the two groups together."""
        a, b = map(self._if_followed.find, doubt.groups)
        return a == b

    def covered_by(self, doubt: Doubt) -> list[int]:
        """The other groups that a yes to this doubt would bring along."""
        if not self._eye_to_eye:
            return []
        keys = self.answers.key_of[self.best_spellings.places(np.array(doubt.groups))].tolist()
        pairs = self._covered(keys[0], keys[1], self.all_ids, doubt.groups[0])
        partition = Partition(len(self.sizes), self.apart if pairs else ())
        partition.join([doubt.groups, *pairs])
        together = {group for _, group in pairs if partition.find(group) == partition.find(doubt.groups[0])}
        return sorted(together - {*doubt.groups})


def _joined(
    groups: Ints, apart: set[frozenset[int]], pairs: Iterable[Pair]
) -> tuple[Ints, set[frozenset[int]]]:
    """Each spelling's group once those pairs are joined, and the split pairs under their new numbers."""
    partition = Partition(int(groups.max(initial=-1)) + 1, apart)
    partition.join(pairs)
    return partition.groups()[groups], {frozenset(map(partition.find, pair)) for pair in apart}
