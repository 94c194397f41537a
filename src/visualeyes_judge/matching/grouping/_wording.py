"""Give each of a round's answers its wording key. A typo has the key of the answer that it stands for."""

from collections.abc import Iterator

import numpy as np

from visualeyes_judge.arrays import Strings, add_up, distinct, intern, packed, unpacked
from visualeyes_judge.lexicon import aliases
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.matching.grouping._answers import Answers, GroupIds, KeyId, KeyIds, WordingIds
from visualeyes_judge.matching.grouping._category import asks_for_names
from visualeyes_judge.matching.grouping._form import ByForm
from visualeyes_judge.matching.grouping._grammar import Grammar
from visualeyes_judge.matching.grouping._short_forms import short_forms
from visualeyes_judge.matching.grouping._shortened import shortened
from visualeyes_judge.matching.grouping._union import Pair, Union
from visualeyes_judge.text import base_phrases, lines_with

_LONG = 8  # letters; a shorter unknown word is near some other by chance


class ByWording:
    def __init__(self, answers: Answers, by_form: ByForm, category: str | None) -> None:
        self._answers = answers
        self.parents: KeyIds = _without_filler(answers, by_form.parents)
        """For each key, the parent of what it says without filler."""
        self._has_filler = self.parents != by_form.parents
        self._with_aside = {*answers.key_of[answers.with_aside].tolist()}
        parents, corrected = np.bincount(self.parents).nonzero()[0].tolist(), by_form.typos.corrected
        self._phrases = {key: answers.phrases[key] for key in parents}
        self._phrases |= zip(corrected, base_phrases(list(corrected.values())), strict=True)
        # Nobody need have spelled a long word right: "refridgerator" has the wording of "fridge".
        lone = by_form.typos.unplaced.items()
        self._phrases |= {
            key: meant for key, meant in lone if len(meant) >= _LONG and answers.phrases[key].isalpha()
        }
        phrases = [self._phrases[key] for key in parents]
        self._grammar = Grammar(phrases, short_forms())
        self._wordings, of_parents = intern(list(map(self._grammar.key, phrases)))
        own = np.zeros(len(answers.keys), np.int64)
        own[parents] = of_parents
        self._own: WordingIds = own[self.parents]

        writers, union = add_up(self._own, answers.writers, len(self._wordings)), Union()
        inside = {*of_parents[lines_with("\n(?:in|inside) ", phrases)].tolist()}
        union.join(shortened(self._wordings, writers, category, inside))
        self.of_key: WordingIds = union.of(self._own)
        """Equal for the keys that are the same by wording."""
        if asks_for_names(category):
            names = is_first_name(Strings.of(answers.keys).hashes())[self.parents]
            self.of_key = np.where(names, len(self._wordings) + self.parents, self.of_key)
        self._needed: dict[tuple[str, str], list[str]] = {}

    def wording(self, key: KeyId) -> str:
        return self._wordings[int(self._own[key])]

    def pairs(self, groups: GroupIds) -> Iterator[Pair]:
        """Given each spelling's group, the pairs of groups that are the same by wording."""
        wordings, owners = unpacked(distinct(packed(self.of_key[self._answers.key_of], groups)))
        shared = (np.bincount(wordings)[wordings] > 1).nonzero()[0]
        if len(shared) and self._answers.ruled:
            # A split can force a choice, which then goes to the most written. The unwritten come last.
            ranks = self._answers.numbered(groups)[owners[shared]]
            shared = shared[np.lexsort((ranks, ranks < 0))]
        first: dict[int, int] = {}
        for wording, group in zip(wordings[shared].tolist(), owners[shared].tolist(), strict=True):
            yield first.setdefault(wording, group), group

    def differences(self, a: KeyId, b: KeyId) -> list[str]:
        """The steps without which two keys would not be the same by wording."""
        left, right = sorted(self._phrases[self.parents[key]] for key in (a, b))
        if (left, right) not in self._needed:
            self._needed[left, right] = self._grammar.steps_needed(left, right)
        stripped = [key for key in (a, b) if self._has_filler[key]]
        filler = ["emoji or aside" if key in self._with_aside else "filler words" for key in stripped]
        return list(dict.fromkeys(filler + self._needed[left, right])) or ["wording"]


def _without_filler(answers: Answers, parents: KeyIds) -> KeyIds:
    """A title keeps its words."""
    bare, names = np.arange(len(parents)), aliases.sure_names()
    # One key can come with a mention and without. The shortest rest is written last, and holds.
    for spelling, rest in sorted(
        answers.bare.items(), key=lambda pair: (-len(text := answers.texts[pair[1]]), text)
    ):
        if answers.keys[key := answers.key_of[spelling]] not in names:
            bare[key] = answers.key_of[rest]
    return parents[bare[parents]]
