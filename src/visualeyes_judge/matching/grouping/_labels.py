"""Choose each group's best spelling.

That is the most written of its correct spellings: "giraffe", however many wrote "girafe". The spellings are
sorted by a list of preferences, and each only decides between those that tie on all before it.
"""

from functools import cached_property

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, starts_of_runs
from visualeyes_judge.matching.grouping._answers import Answers, GroupIds, SpellingIds
from visualeyes_judge.matching.grouping._form import ByForm
from visualeyes_judge.matching.typos import Forms, Vocabulary, is_well_known
from visualeyes_judge.text import without_article, without_spaces

_ALL_AT_ONCE = 300  # up to this many groups, labelling them all costs little more than labelling one


class Labels:
    """A crowd has many groups and shows few, so labels can be asked for one by one."""

    def __init__(self, answers: Answers, ids: GroupIds, by_form: ByForm, vocabulary: Vocabulary) -> None:
        self._answers, self._ids, self._by_form, self._vocabulary = answers, ids, by_form, vocabulary
        self._places = np.full(ids.max(initial=-1) + 1, -1)

    @cached_property
    def texts(self) -> list[str]:
        """By group."""
        return self.of(np.arange(len(self._places)))

    def of(self, groups: GroupIds) -> list[str]:
        answers, corrected, places = self._answers, self._by_form.typos.corrected, self.places(groups)
        parents = self._by_form.fuller[answers.key_of[places]].tolist()
        return [
            corrected.get(key) or " ".join(answers.texts[place].split())
            for key, place in zip(parents, places.tolist(), strict=True)
        ]

    def places(self, groups: GroupIds) -> SpellingIds:
        """Where the best spelling of each of these groups stands among the answers."""
        if (self._places[groups] < 0).any():
            wanted = np.full(len(self._places) + 1, len(self._places) <= _ALL_AT_ONCE)
            wanted[groups], wanted[-1] = True, False  # the last stands for the blanks
            best = self._choose(wanted[self._ids])
            self._places[self._ids[best]] = best
        return self._places[groups]

    @cached_property
    def _eligible(self) -> Bools:
        """A typo can be a label only in a group that has nothing else."""
        key_of, by_form = self._answers.key_of, self._by_form
        typo = by_form.parents[key_of] != by_form.fuller[key_of]
        well_spelled = np.bincount(self._ids[~typo] + 1, minlength=len(self._places) + 1) > 0
        eligible: Bools = ~(typo & well_spelled[self._ids + 1])
        return eligible

    def _choose(self, members: Bools) -> SpellingIds:
        answers, fuller = self._answers, self._by_form.fuller
        candidates, rows = (members & self._eligible).nonzero()[0], answers.rows_of(members)
        # Sorting by text settles the last ties, whatever the order of the rows.
        places = np.array(sorted(candidates.tolist(), key=answers.texts.__getitem__), np.int64)
        key_of, clean_of = answers.key_of[places], answers.clean_of[places]
        texts = [" ".join(answers.texts[place].split()) for place in places.tolist()]
        cleans = [answers.cleans[place] for place in clean_of.tolist()]
        bases = [answers.bases[place] for place in answers.base_of_clean[clean_of].tolist()]
        added_spaces = np.array(
            [c.count(" ") - b.count(" ") for c, b in zip(without_article(cleans), bases, strict=True)]
        )
        forms = Forms(cleans, key_of, self._vocabulary)
        preferences = {  # for each, more is better
            "has only known words or names": forms.known | is_well_known(forms.hashes),
            "someone wrote it": answers.counts[places] > 0,
            "has no filler": np.array([place not in answers.bare for place in places.tolist()]),
            "has its connecting words": fuller[key_of] == key_of,
            "has no words run together": added_spaces >= 0,
            "players who wrote these words": answers.players(answers.clean_of, len(answers.cleans), rows)[
                clean_of
            ],
            "is a dictionary entry": lexicon.is_real(
                lexicon.lookup([answers.keys[key] for key in key_of.tolist()])
            ),
            "is spaced as the dictionary is": added_spaces == 0,
            "players who typed just this": answers.players(np.arange(len(members)), len(members), rows)[
                places
            ],
            "is a common word": lexicon.zipf(lexicon.lookup(without_spaces(cleans))),
            "is short": -np.fromiter(map(len, texts), np.int64, len(texts)),
            "is plain lower case": np.array(
                [text == clean for text, clean in zip(texts, cleans, strict=True)]
            ),
        }
        # np.lexsort sorts by its last key first, and from low to high.
        order = np.lexsort([*(-1.0 * values for values in reversed(preferences.values())), self._ids[places]])
        best: SpellingIds = places[order[starts_of_runs(self._ids[places[order]])]]
        return best
