"""Find the answers in a round that an unknown spelling may be a slip from, and weigh each.

The answers are ranked: known ones first, then the most written, then the commonest in English. A
suspect is linked only to answers that outrank it, so two spellings can never follow each other. In a
round of "giraffe", "girafe" and "jiraf", the search by letters links "girafe" to "giraffe", and the
wider search by sound links "jiraf" to both.
"""

from typing import NamedTuple, Self

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Ints, packed
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._edit_costs import slips
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._index import near_pairs
from visualeyes_judge.matching.typos._safeguards import Safeguards
from visualeyes_judge.matching.typos._sounds import sound_keys
from visualeyes_judge.matching.typos._weights import TypoWeights

_MOST = 8  # parents tried under one index entry. More finds a few typos in a dense crowd, more slowly
_SHORTEST_SOUND = 3  # leaving a sound out of a shorter key would match nearly anything
# How many letters may differ between spellings that sound alike. More is slower, and is seldom a typo.
_LETTERS_PER_EDIT, _MOST_EDITS, _EXTRA_IF_SAME_SOUND = 3, 3, 2


class Links(NamedTuple):
    """Pairs of answers, one row a pair."""

    typos: Ints
    parents: Ints
    odds: Floats
    ceilings: Floats  # the highest margin that the safeguards allow

    @classmethod
    def joined(cls, *parts: Self) -> Self:
        none = np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0), np.empty(0)
        return parts[0] if len(parts) == 1 else cls._make(map(np.concatenate, zip(none, *parts, strict=True)))

    def where(self, chosen: Bools | Ints) -> "Links":
        return Links(self.typos[chosen], self.parents[chosen], self.odds[chosen], self.ceilings[chosen])


class Search:
    """Links suspects to parents. `typed` and `meant` are always rows of `forms`, in pairs."""

    def __init__(
        self, forms: Forms, writers: Ints, known: Bools, safeguards: Safeguards, weights: TypoWeights
    ) -> None:
        self._known, self._safeguards = known, safeguards
        self._forms, self._writers, self._weights = forms, writers, weights
        zipf = np.zeros(len(writers))
        np.maximum.at(zipf, forms.answers, lexicon.zipf(forms.rows))
        self._priors = odds.answer_in_round(
            writers, zipf, known | (zipf > 0) | safeguards.well_known, weights
        )
        # Hashes break ties, so that nothing depends on the order of the answers.
        tie_break = np.zeros(len(writers), np.uint64)
        np.maximum.at(tie_break, forms.answers, forms.hashes)
        self.ranks = np.empty(len(writers), np.int64)
        self.ranks[np.lexsort((tie_break, -zipf, -writers, ~safeguards.well_known, ~known))] = np.arange(
            len(writers)
        )
        rank_then_hash = packed(self.ranks[forms.answers], forms.hashes.astype(np.uint32).astype(np.int64))
        order = rank_then_hash.argsort()
        self._by_rank = order[forms.searchable[order]]

    def forms_of(self, answers: Bools) -> Ints:
        """The searchable forms of these answers, the best ranked first."""
        return self._by_rank[answers[self._forms.answers[self._by_rank]]]

    def near_by_letters(self, suspects: Bools, parents: Bools) -> list[tuple[Ints, Ints]]:
        """Batches of pairs of forms that are equal once a letter is left out of either or both."""
        typed, meant, letters = self.forms_of(suspects), self.forms_of(parents), self._forms.letters
        if not self._any_outranks(meant, typed):
            return []
        found, (head, tail) = [], self._forms.fixed_ends
        ends = head[typed], tail[typed]
        for queries, filed in near_pairs(letters.take(typed), letters.take(meant), 0, _MOST, ends):
            pair = typed[queries], meant[filed]
            keep = self._may_follow(*pair)
            found.append((pair[0][keep], pair[1][keep]))
        return found

    def links_to(self, parents: Bools, near: list[tuple[Ints, Ints]]) -> Links:
        """Weigh those of the pairs that lead to these answers."""
        wanted = parents[self._forms.answers]
        return Links.joined(
            *[self.weigh(typed[wanted[meant]], meant[wanted[meant]]) for typed, meant in near]
        )

    def by_letters(self, suspects: Bools, parents: Bools) -> Links:
        return self.links_to(parents, self.near_by_letters(suspects, parents))

    def by_sound(self, suspects: Bools, parents: Bools) -> Links:
        """Likewise for their sound keys, which reaches spellings several letters apart."""
        typed, meant = self.forms_of(suspects), self.forms_of(parents)
        if not self._any_outranks(meant, typed):
            return Links.joined()
        typed_keys, meant_keys = (sound_keys(self._forms.letters.take(side)) for side in (typed, meant))
        typed_hashes, meant_hashes = typed_keys.hashes(), meant_keys.hashes()
        found = []
        for queries, filed in near_pairs(typed_keys, meant_keys, _SHORTEST_SOUND, _MOST):
            pair, same_sound = (typed[queries], meant[filed]), typed_hashes[queries] == meant_hashes[filed]
            keep = self._may_follow(*pair)
            keep[keep] = self.near_enough(pair[0][keep], pair[1][keep], same_sound[keep])
            found.append(self.weigh(pair[0][keep], pair[1][keep], same_sound[keep]))
        return Links.joined(*found)

    def _any_outranks(self, meant: Ints, typed: Ints) -> bool:
        """Both are in order of rank. If none does, there is nothing to search for."""
        if not len(meant) or not len(typed):
            return False
        best, worst = self.ranks[self._forms.answers[[meant[0], typed[-1]]]]
        return bool(best < worst)

    def _texts(self, forms: Ints) -> list[str]:
        return self._forms.letters.take(forms).tolist()

    def _may_follow(self, typed: Ints, meant: Ints) -> Bools:
        forms = self._forms
        outranked = self.ranks[forms.answers[meant]] < self.ranks[forms.answers[typed]]
        # With the same unknown words in both, the difference would be between real ones.
        found: Bools = outranked & (forms.unknown_hash[typed] != forms.unknown_hash[meant])
        return found

    def near_enough(self, typed: Ints, meant: Ints, same_sound: Bools) -> Bools:
        """A quick count of edits, which spares most chance meetings the cost of being weighed."""
        sizes = self._forms.sizes
        by_length = np.minimum((sizes[meant] + 1) // _LETTERS_PER_EDIT, _MOST_EDITS)
        allowed = by_length + _EXTRA_IF_SAME_SOUND * same_sound
        near: Bools = abs(sizes[typed] - sizes[meant]) <= allowed
        if near.any():
            texts = self._texts(typed[near]), self._texts(meant[near])
            edits = cpdist(*texts, scorer=OSA.distance, score_cutoff=_MOST_EDITS + _EXTRA_IF_SAME_SOUND)
            near[near] = edits <= allowed[near]
        return near

    def weigh(self, typed: Ints, meant: Ints, same_sound: Bools | None = None) -> Links:
        """The odds of each pair: that its parent was meant, less the cost of the slips."""
        if not len(typed):
            return Links.joined()
        forms, weights = self._forms, self._weights
        costs, same_start, same_end = slips(forms.letters.take(typed), forms.letters.take(meant), weights)
        if same_sound is not None:
            texts = self._texts(typed[same_sound]), self._texts(meant[same_sound])
            costs[same_sound] = odds.by_ear(costs[same_sound], *texts, weights)

        typos, parents = forms.answers[typed], forms.answers[meant]
        ceilings, easy = self._safeguards.check(typed, meant)
        # Most of a crowd may write "brocolli". If the slip is easy and the word real, that proves nothing.
        popular = easy & self._known[parents]
        costs = np.where(popular, costs, odds.repeated(costs, self._writers[typos], self._writers[parents]))
        links = Links(typos, parents, self._priors[parents] - costs, ceilings)

        fixed_start, fixed_end = forms.fixed_ends
        in_unknown_words = (same_start >= fixed_start[typed]) & (same_end >= fixed_end[typed])
        return links.where(in_unknown_words)
