"""Turn a round's spellings into groups. This is the one path, for two answers and for a million.

Each step only joins what the steps before it left apart, except that a ruling can also split:

    form          "girafe" joins "giraffes"
    rulings       the table has merged "couch" and "sofa", or split "bats" from "bat"
    wording       "brushing my teeth" joins "brush teeth"        Eye to Eye only
    a yes covers  "settee" joins the merged "couch" and "sofa"   Eye to Eye only
    suggestions   "stuck in traffic" joins "traffic"             only if they are followed

None of the last three joins two groups that the table has split.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualeyes_judge._games import Game
from visualeyes_judge.arrays import Bools, Ints, add_up
from visualeyes_judge.matching._answers import Answers, Rows
from visualeyes_judge.matching._by_meaning import ByMeaning
from visualeyes_judge.matching._by_wording import ByWording
from visualeyes_judge.matching._joining import Pair, Partition
from visualeyes_judge.matching._labels import Labels
from visualeyes_judge.matching.form import ByForm, Near, near_in_form
from visualeyes_judge.matching.meaning import Pipeline
from visualeyes_judge.matching.rulings._apply import overrule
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
    """The groups of some distinct spellings. Labels and meanings are worked out on demand."""

    def __init__(
        self,
        texts: Sequence[str],
        counts: Ints,
        options: Options,
        occasion: Occasion,
        rows: Rows | None = None,
    ) -> None:
        self.options, self.game, self._category = options, occasion.game, occasion.category
        eye_to_eye, rulings = self.game == Game.EYE_TO_EYE, occasion.rulings
        self.answers = Answers(texts, counts, rulings, rows, filler=eye_to_eye and not options.strict)
        self.by_form = ByForm(self.answers, options.vocabulary, options.strict)
        ruled = overrule(self.answers, self.by_form.leaders, rulings)

        joined = Partition(int(ruled.groups.max(initial=-1)) + 1, ruled.apart)
        if eye_to_eye:
            joined.join(self.by_wording.pairs(ruled.groups))
            joined.join(self._covered_by_merges(rulings, ruled.groups))
        groups = self.unsuggested = joined.groups()[ruled.groups]
        """Equal for the spellings that are together without any suggestion."""
        if eye_to_eye and occasion.follow_suggestions:
            joined.join(self.by_meaning.suggested(ruled.groups))
            groups = joined.groups()[ruled.groups]

        numbers = self.answers.numbered(groups)
        self.all_ids: Ints = numbers[groups]
        """As `ids`, and then for the spellings that nobody wrote."""
        self.ids = self.all_ids[: len(texts)]
        """Each spelling's group, or -1 for a blank. The most written group is 0."""
        self.sizes = add_up(self.ids + 1, counts, 1)[1:]
        self.too_long = self.answers.too_long

        def number(group: int) -> int:
            return int(numbers[joined.find(group)])

        self.apart = {frozenset(map(number, pair)) for pair in ruled.apart}
        self.accepted = {number(group): yes for group, yes in ruled.accepted.items() if number(group) >= 0}

    def _covered_by_merges(self, rulings: Sequence[Ruling], groups: Ints) -> Iterator[Pair]:
        answers = self.answers
        for ruling in rulings:
            if ruling.kind == RulingKind.MERGE:
                a, b = (answers.ruled[text] for text in ruling.answers)
                # The model is slow beside the rest, so it runs only if both answers are in this round.
                if self.by_wording.writers[self.by_wording.of_key[answers.key_of[[a, b]]]].all():
                    yield from self.by_meaning.covered(a, b, groups)

    @cached_property
    def by_wording(self) -> ByWording:
        return ByWording(self.answers, self.by_form, self.options.strict, self._category)

    @cached_property
    def near(self) -> list[Near]:
        """The pairs of keys that are close in form."""
        return near_in_form(self.answers, self.by_form, self.options.nlp, self.game != Game.EYE_TO_EYE)

    @cached_property
    def by_meaning(self) -> ByMeaning:
        return ByMeaning(self.answers, self.by_wording, self.near, self._category)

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
