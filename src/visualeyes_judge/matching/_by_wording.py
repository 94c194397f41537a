"""Give each of a round's answers its wording key. A typo has the key of the answer that it stands for."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from visualeyes_judge.arrays import Ints, Strings, add_up, distinct, intern
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching._joining import Pair
from visualeyes_judge.matching.form import ByForm
from visualeyes_judge.matching.wording import Grammar, short_forms, shortened
from visualeyes_judge.text import base_phrases


class ByWording:
    """With `strict`, answers have their keys for the questions' sake, but equal keys stay apart."""

    def __init__(self, answers: Answers, by_form: ByForm, strict: bool, category: str | None) -> None:
        self._answers = answers
        self._sources = _without_filler(answers, by_form.leaders) if not strict else by_form.leaders
        leaders = np.bincount(self._sources).nonzero()[0].tolist()
        corrected = by_form.typos.corrected
        self._phrases = {key: answers.phrases[key] for key in leaders}
        self._phrases |= zip(corrected, base_phrases(list(corrected.values())), strict=True)
        phrases = [self._phrases[key] for key in leaders]
        self._grammar = Grammar(phrases, short_forms())
        keys = self._grammar.keys(phrases)
        self.keys, places = (keys, np.arange(len(keys))) if strict else intern(keys)
        of_leader = np.zeros(len(answers.keys), np.int64)
        of_leader[leaders] = places
        if not strict:
            writers = add_up(of_leader[self._sources], answers.writers, len(self.keys))
            short, in_full = shortened(self.keys, writers, category), np.arange(len(self.keys))
            in_full[list(short)] = list(short.values())
            of_leader = in_full[of_leader]
        self.of_key: Ints = of_leader[self._sources]
        """For each of the answers' keys, its place in `keys`."""
        self._needed: dict[tuple[str, str], list[str]] = {}
        self._has_filler = self._sources != by_form.leaders

    @cached_property
    def writers(self) -> Ints:
        """For each wording, how many different players wrote it. Blanks have none."""
        answers = self._answers
        writers = answers.players(self.of_key[answers.key_of], len(self.keys))
        writers[self.of_key[answers.key_of[answers.blank]]] = 0
        return writers

    @cached_property
    def by_popularity(self) -> Ints:
        """The places of the wordings that someone wrote, the most written first."""
        written = self.writers.nonzero()[0]
        return written[np.lexsort((Strings.of(self.keys).hashes()[written], -self.writers[written]))]

    def pairs(self, groups: Ints) -> Iterator[Pair]:
        """Given each spelling's group, the pairs of groups that have one wording key."""
        found = distinct(self.of_key[self._answers.key_of] << 32 | groups)
        found = found[np.bincount(found >> 32)[found >> 32] > 1]
        if len(found) and self._answers.ruled:
            # A split can force a choice, which then goes to the most written. The unwritten come last.
            ranks = self._answers.numbered(groups)[found & 0xFFFFFFFF]
            found = found[np.lexsort((ranks, ranks < 0))]
        first: dict[int, int] = {}
        for key, group in zip((found >> 32).tolist(), (found & 0xFFFFFFFF).tolist(), strict=True):
            yield first.setdefault(key, group), group

    def differences(self, a: int, b: int) -> list[str]:
        """The steps without which two of the answers' keys would not have one wording."""
        left, right = sorted(self._phrases[self._sources[key]] for key in (a, b))
        if (left, right) not in self._needed:
            self._needed[left, right] = self._grammar.steps_needed(left, right)
        needed = self._needed[left, right]
        filler = ["filler words"] if self._has_filler[a] or self._has_filler[b] else []
        return list(dict.fromkeys(filler + needed)) or ["wording"]


def _without_filler(answers: Answers, leaders: Ints) -> Ints:
    """For each key, the leader of what its own leader says without filler. A title keeps its words."""
    bare, names = np.arange(len(leaders)), short_forms().names
    # One key can come with a mention and without. The shortest rest is written last, and holds.
    for place, rest in sorted(
        answers.bare.items(), key=lambda pair: (-len(text := answers.texts[pair[1]]), text)
    ):
        if answers.keys[key := answers.key_of[place]] not in names:
            bare[key] = answers.key_of[rest]
    sources: Ints = leaders[bare[leaders]]
    return sources
