"""Turn a round's spellings into groups. This is the one path, for two answers and for a million.

Each step only joins what the steps before it left apart, except that a ruling can also split:

    form           "girafe" joins "giraffes"
    rulings        the table has merged "couch" and "sofa", or split "bats" from "bat"
    wording        "brushing my teeth" joins "brush teeth"        Eye to Eye only
    brought along  "settee" joins the merged "couch" and "sofa"   Eye to Eye only
    suggestions    "stuck in traffic" joins "traffic"             only if they are followed

A strict judge stops after the rulings. None of the last three joins two groups that the table has split.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualeyes_judge._games import Game, rules_of
from visualeyes_judge.arrays import Bools, Ints, add_up, packed
from visualeyes_judge.matching.doubts import Doubt, Level, NearPairs, Pipeline, RankedKeys, open_doubts
from visualeyes_judge.matching.grouping import (
    Answers,
    ByForm,
    ByWording,
    GroupIds,
    Labels,
    Pair,
    Rows,
    Union,
    overrule,
)
from visualeyes_judge.matching.rulings._ruling import Ruling, RulingKind
from visualeyes_judge.matching.typos import Vocabulary


class Options(NamedTuple):
    """A judge's settings, as the packages below it take them."""

    words: frozenset[str]  # the community's own, cleaned
    vocabulary: Vocabulary  # the same words, filed for the typo search
    strict: bool
    nlp: Pipeline | None


def _admitted(game: Game | None) -> Level:
    """The features that a game admits. With no game, that is all but those that need the encoder."""
    return Level.DICTIONARY if game is None else Level.MEANING if rules_of(game).by_meaning else Level.WORDING


class Groups:
    """The groups of some distinct spellings. Labels and doubts are worked out on demand."""

    def __init__(
        self,
        texts: Sequence[str],
        counts: Ints,
        options: Options,
        game: Game | None,
        category: str | None,
        rulings: Sequence[Ruling] = (),
        follow_suggestions: bool = False,
        rows: Rows | None = None,
    ) -> None:
        self.options, self._level, self._category = options, _admitted(game), category
        by_meaning = self._level == Level.MEANING
        self.answers = Answers(texts, counts, rulings, rows, category, options.words, filler=by_meaning)
        self.by_form = ByForm(self.answers, options.vocabulary, options.strict, category)
        self._wording = ByWording(self.answers, self.by_form, category) if by_meaning else None
        self.by_wording = None if options.strict else self._wording
        """It is None where answers are not joined by wording."""
        ruled = overrule(self.answers, self.by_form.parents, rulings)

        union = Union(ruled.apart)
        if self.by_wording:
            union.join(self.by_wording.pairs(ruled.groups))
            union.join(self._brought_along_by_merges(self.by_wording, rulings, ruled.groups))
        groups = self.unsuggested = union.of(ruled.groups)
        """Equal for the spellings that are together without any suggestion."""
        if follow_suggestions and not options.strict:
            # A mere suggestion must not spread a rejection, as from "dog whistle" to "dog".
            void = {union.find(group) for group, yes in ruled.accepted.items() if not yes and by_meaning}
            suggested = self.near.suggested(ruled.groups)
            union.join([pair for pair in suggested if void.isdisjoint(map(union.find, pair))])
            groups = union.of(ruled.groups)

        numbers = self.answers.numbered(groups)
        self.all_ids: GroupIds = numbers[groups]
        """As `ids`, and then for the spellings that nobody wrote."""
        self.ids = self.all_ids[: len(texts)]
        """Each spelling's group, or -1 for a blank. The most written group is 0."""
        self.sizes = add_up(self.ids + 1, counts, 1)[1:]
        self.too_long = self.answers.too_long

        def number(group: int) -> int:
            return int(numbers[union.find(group)])

        self.apart = {frozenset(map(number, pair)) for pair in ruled.apart}
        self.accepted = {number(group): yes for group, yes in ruled.accepted.items() if number(group) >= 0}

    def _brought_along_by_merges(
        self, by_wording: ByWording, rulings: Sequence[Ruling], groups: GroupIds
    ) -> Iterator[Pair]:
        answers, merges = self.answers, [ruling for ruling in rulings if ruling.kind == RulingKind.MERGE]
        if not merges:
            return
        wording_of = by_wording.of_key[answers.key_of]
        written = add_up(wording_of, answers.counts, 0)[wording_of] > 0
        for ruling in merges:
            a, b = (answers.ruled[text] for text in ruling.answers)
            if written[a] and written[b]:  # the encoder is slow beside the rest, so it is spared otherwise
                yield from self.near.brought_along(a, b, groups)

    @cached_property
    def near(self) -> NearPairs:
        keys = RankedKeys(
            self.answers, self.by_form, self._wording, self.options.strict, self._level, self._category
        )
        return NearPairs(keys, self.options.nlp)

    def doubts(self, crowd: bool = False) -> list[Doubt]:
        return open_doubts(self.near, self.all_ids, self.apart, crowd)

    def brought_along(self, doubt: Doubt) -> list[int]:
        """The other groups that a yes would join too. The ruling will name the two groups' labels."""
        if not self.by_wording:
            return []
        a, b = self.best_spellings.places(np.array(doubt.groups)).tolist()
        pairs = self.near.brought_along(a, b, self.all_ids)
        union = Union(self.apart if pairs else ())
        union.join([doubt.groups, *pairs])
        return sorted({*union.members(doubt.groups[0])} - {*doubt.groups})

    @cached_property
    def best_spellings(self) -> Labels:
        return Labels(self.answers, self.all_ids, self.by_form, self.options.vocabulary)

    @property
    def labels(self) -> list[str]:
        """Each group's best spelling."""
        return self.best_spellings.texts

    def spellings(self, chosen: Bools) -> tuple[list[str], GroupIds]:
        """Each spelling that was written in the chosen groups, once for each clean form, and its group."""
        answers, ids = self.answers, self.all_ids
        places = ((ids >= 0) & (answers.counts > 0) & chosen[ids]).nonzero()[0]
        places = np.array(sorted(places.tolist(), key=answers.texts.__getitem__), np.int64)
        _, firsts = np.unique(packed(answers.clean_of[places], ids[places]), return_index=True)
        places = places[np.sort(firsts)]
        return [answers.texts[place] for place in places.tolist()], ids[places]
