"""A round's distinct spellings, and the keys that they come to.

Each stage works once on each distinct result of the stage before, and an array leads from each to
the next. So a million rows of "Hot-Dogs!" cost one of each:

    spelling "Hot-Dogs!"  ->  clean "hot dogs"  ->  base "hot dog"  ->  key "hotdog"

So an answer has a number at each stage: its place in that stage's list. An array's type says which
numbers it holds, and its name what it is looked up by: `key_of_base` holds `KeyIds`.

Two kinds of spelling that nobody wrote are added at the end, so that they are matched as the others
are: the answers that rulings name, and in Eye to Eye what is left of an answer without its filler
and asides.
"""

from collections.abc import Sequence, Set
from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Hashes, Ints, Strings, add_up, intern, repeated_values
from visualeyes_judge.matching.grouping._chatter import Chatter
from visualeyes_judge.matching.rulings._ruling import Ruling
from visualeyes_judge.text import MAX_ANSWER_LENGTH, Words, base_phrases, clean, without_spaces

KeyId = int
SpellingIds = Ints
CleanIds = Ints
BaseIds = Ints
KeyIds = Ints
WordingIds = Ints  # in Eye to Eye, see `_wording`
GroupIds = Ints


class Rows(NamedTuple):
    """Who wrote what, so that a player's own repeats can be counted once."""

    seats: Ints
    spellings: SpellingIds


class Answers:
    def __init__(
        self,
        texts: Sequence[str],
        counts: Ints,
        rulings: Sequence[Ruling],
        rows: Rows | None,
        category: str | None,
        own_words: Set[str],
        filler: bool,
    ) -> None:
        self.too_long = np.fromiter(map(len, texts), np.int64, len(texts)) > MAX_ANSWER_LENGTH
        self.texts = list(texts)
        for place in (self.too_long | (counts == 0)).nonzero()[0].tolist():
            self.texts[place] = ""
        named = sorted({text for ruling in rulings for text in ruling.answers})
        self.ruled = {text: place for place, text in enumerate(named, len(texts))}
        self.texts += named
        cleans = clean(self.texts)
        chatter, meant = Chatter(self.texts, cleans, category), {*cleans[len(texts) :]} | own_words
        for place in chatter.admissions():
            if cleans[place] not in meant:  # by a ruling, or as one of the community's own words
                self.texts[place] = cleans[place] = ""
        bare, self.with_aside = chatter.stripped() if filler else ({}, [])
        self.bare = dict(zip(bare, range(len(cleans), len(cleans) + len(bare)), strict=True))
        """For each spelling with filler or an aside, the place of what is left without it."""
        self.texts += bare.values()
        self.counts = np.concatenate((counts, np.zeros(len(self.texts) - len(texts), np.int64)))
        self._rows = rows

        self.clean_of: CleanIds
        self.base_of_clean: BaseIds
        self.key_of_base: KeyIds
        self.cleans, self.clean_of = intern([*cleans, *bare.values()])
        self.bases, self.base_of_clean = intern(base_phrases(self.cleans))
        self.keys, self.key_of_base = intern(without_spaces(self.bases))
        self.key_of_clean: KeyIds = self.key_of_base[self.base_of_clean]
        self.key_of: KeyIds = self.key_of_clean[self.clean_of]
        self.writers = self.players(self.key_of, len(self.keys))
        """For each key, how many different players wrote it."""
        self.blank = self.key_of == (self.keys.index("") if "" in self.keys else -1)

    def players(self, sets: Ints, size: int, rows: Rows | None = None) -> Ints:
        """Given each spelling's set, how many different players wrote a spelling in each.

        With `rows` from `rows_of`, it is quicker, and right only for the sets of those spellings.
        """
        written, rows = add_up(sets, self.counts, size), rows or self._rows
        if rows is None:
            return written
        again = repeated_values(rows.seats, sets[rows.spellings])
        return written - np.bincount(again, minlength=size)

    def rows_of(self, chosen: Bools) -> Rows | None:
        """The rows that have one of the chosen spellings."""
        if self._rows is None:
            return None
        rows = chosen[self._rows.spellings].nonzero()[0]
        return Rows(self._rows.seats[rows], self._rows.spellings[rows])

    def numbered(self, groups: GroupIds) -> GroupIds:
        """Given each spelling's group, a number for each group from the most written, or -1 if nobody did."""
        size = int(groups.max(initial=-1)) + 1
        sizes = add_up(groups, np.where(self.blank, 0, self.counts), size)
        tie_break = np.zeros(size, np.uint64)
        np.maximum.at(tie_break, groups, self._tie_breaks * (self.counts > 0))
        written = sizes.nonzero()[0]
        numbers = np.full(size, -1)
        numbers[written[np.lexsort((tie_break[written], -sizes[written]))]] = np.arange(len(written))
        return numbers

    def main_groups(self, sets: Ints, size: int, groups: GroupIds) -> list[int]:
        """For each set of spellings, the group of its most written one. Only a split makes that a choice."""
        main = np.full(size + 1, -1)  # the last is for the spellings in no set
        order = self._least_written_first if self.ruled else slice(None)
        main[sets[order]] = groups[order]
        return list(main[:size].tolist())

    @cached_property
    def _least_written_first(self) -> Ints:
        return np.lexsort((self._tie_breaks, self.counts))

    @cached_property
    def phrases(self) -> list[str]:
        """For each key, its best spaced base form: "lebron james", not "lebronjames" or "lebronj ames"."""
        phrases = np.empty(len(self.keys), object)
        phrases[self.key_of_base] = self.bases
        several = (np.bincount(self.key_of_base)[self.key_of_base] > 1).nonzero()[0]
        if len(several):
            bases = [self.bases[base] for base in several.tolist()]
            words = Words("\n".join(bases))
            rarest = np.full(len(bases), np.inf)
            np.minimum.at(rarest, words.lines, lexicon.zipf(lexicon.lookup(words.strings)))
            one_word = np.bincount(words.lines) == 1
            best_last = several[np.lexsort((np.array(bases), rarest, ~one_word))]
            phrases[self.key_of_base[best_last]] = [self.bases[base] for base in best_last.tolist()]
        return list(phrases.tolist())

    @cached_property
    def _tie_breaks(self) -> Hashes:
        """A number for each spelling that settles ties, whatever the order of the rows."""
        hashes: Hashes = Strings.of(self.cleans).hashes()[self.clean_of]
        return hashes
