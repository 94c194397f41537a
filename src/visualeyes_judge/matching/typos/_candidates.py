"""Find the answers in a round that an unknown spelling may be a slip from, and weigh each."""

from typing import NamedTuple, Self

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Ints
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._edit_costs import slips
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._index import Index
from visualeyes_judge.matching.typos._sounds import sound_keys

_MOST = 8
_SHORTEST_TYPO = 3
_SHORTEST_SOUND = 3  # leaving a sound out of a shorter key would match nearly anything


class Links(NamedTuple):
    """Pairs of answers, one row a pair."""

    typos: Ints
    leaders: Ints
    odds: Floats
    guess_only: Bools  # never merged: two obscure entries of the word list, or a mere two letters

    @classmethod
    def joined(cls, *parts: Self) -> Self:
        none = np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0), np.empty(0, bool)
        return parts[0] if len(parts) == 1 else cls._make(map(np.concatenate, zip(none, *parts, strict=True)))

    def where(self, chosen: Bools | Ints) -> "Links":
        return Links(self.typos[chosen], self.leaders[chosen], self.odds[chosen], self.guess_only[chosen])


class Search:
    """Ranks a round's answers as leaders, and links each suspect only to answers that outrank it."""

    def __init__(self, forms: Forms, writers: Ints, known: Bools) -> None:
        self._forms, self._writers = forms, writers
        zipf = np.zeros(len(writers))
        np.maximum.at(zipf, forms.answers, lexicon.zipf(forms.rows))
        self._obscure = ~known & (zipf > 0)
        self._priors = odds.answer_in_round(writers, zipf, listed=known | (zipf > 0))
        # Hashes break ties, so that nothing depends on the order of the answers.
        tie_break = np.zeros(len(writers), np.uint64)
        np.maximum.at(tie_break, forms.answers, forms.hashes)
        self.ranks = np.empty(len(writers), np.int64)
        self.ranks[np.lexsort((tie_break, -zipf, -writers, ~known))] = np.arange(len(writers))
        places = self.ranks[forms.answers].view(np.uint64) << np.uint64(32) | forms.hashes >> np.uint64(32)
        order = places.argsort()
        self._by_rank = order[forms.searchable[order]]

    def forms_of(self, answers: Bools) -> Ints:
        return self._by_rank[answers[self._forms.answers[self._by_rank]]]

    def by_letters(self, suspects: Bools, leaders: Bools) -> Links:
        typed, meant, letters = self.forms_of(suspects), self.forms_of(leaders), self._forms.letters
        if not len(meant):
            return Links.joined()
        found = Index.of(letters.take(meant), 0).neighbours(letters.take(typed), _MOST)
        return Links.joined(*(self._weigh(typed[a], meant[b]) for a, b in found))

    def by_sound(self, suspects: Bools, leaders: Bools) -> Links:
        typed, meant = self.forms_of(suspects), self.forms_of(leaders)
        if not len(meant):
            return Links.joined()
        heard, spoken = (sound_keys(self._forms.texts[forms].tolist()) for forms in (typed, meant))
        found = Index.of(spoken, _SHORTEST_SOUND).neighbours(heard, _MOST)
        left, right = heard.hashes(), spoken.hashes()
        return Links.joined(*(self._weigh(typed[a], meant[b], left[a] == right[b]) for a, b in found))

    def _weigh(self, typed: Ints, meant: Ints, alike: Bools | None = None) -> Links:
        forms = self._forms
        keep = self.ranks[forms.answers[meant]] < self.ranks[forms.answers[typed]]
        # With the same unknown words in both, the difference would be between real ones.
        keep &= forms.unknown_hash[typed] != forms.unknown_hash[meant]
        if alike is not None:
            most = np.minimum((forms.sizes[meant] + 1) // 3, 3) + 2 * alike
            keep &= abs(forms.sizes[typed] - forms.sizes[meant]) <= most
            if keep.any():
                pair = forms.texts[typed[keep]].tolist(), forms.texts[meant[keep]].tolist()
                keep[keep] = cpdist(*pair, scorer=OSA.distance, score_cutoff=5) <= most[keep]
        if not keep.any():
            return Links.joined()
        typed, meant = typed[keep], meant[keep]
        costs, same_start, same_end = slips(forms.texts[typed].tolist(), forms.texts[meant].tolist())
        if alike is not None:
            heard = alike[keep]
            pair = forms.texts[typed[heard]].tolist(), forms.texts[meant[heard]].tolist()
            costs[heard] = odds.by_ear(costs[heard], *pair)
        typos, leaders = forms.answers[typed], forms.answers[meant]
        both_listed = self._obscure[typos] & self._obscure[leaders]
        links = Links(
            typos,
            leaders,
            self._priors[leaders] - odds.repeated(costs, self._writers[typos], self._writers[leaders]),
            both_listed | (forms.sizes[typed] < _SHORTEST_TYPO),
        )
        head, tail = forms.margins
        return links.where((same_start >= head[typed]) & (same_end >= tail[typed]))
