"""Ask WordNet what else a picture of a word could be called.

A picture shows one sense of its name, nearly always a thing that can be seen. For "kettle" that is "a metal
pot for stewing or boiling", which links it to "pot" (broader) and to "metal" and "boil" (its definition).
Only that sense is followed, so a picture of a trunk does not lead to both luggage and elephants.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any

import numpy as np

from visualeyes_judge.arrays import Floats
from visualeyes_judge.lexicon.grammar import NEED_NO_PICTURE
from visualeyes_judge.lexicon.pictures import KINDS, Link
from visualeyes_judge.usage.pictures import centre, keys_of, things

Sense = Any  # nltk's Synset

_VISIBLE = {
    f"noun.{subject}"
    for subject in ("animal", "artifact", "body", "food", "object", "phenomenon", "plant", "substance")
}
_SENSES_SEARCHED = 4  # further down a word's list are senses that nobody would draw
_LEAST_DEPTH = 6  # higher up are "object" and "organism", which describe every picture
# All three are cosines between a sense and a thing's listed words. The first two weigh WordNet's own
# evidence against the list's, and below the third a sense is no match.
_FOR_BEING_VISIBLE = 0.1
_FOR_EACH_RANK = 0.03
_LEAST_COSINE = 0.25
_MOST_PARTNERS = 150  # a word in more compounds than this ("water", "tree") says little about them
_NARROWER_STEPS = 4  # more steps make the tables larger
_ASIDE = re.compile(r"\(.*?\)")  # "(usually with a lid)"


class WordNet:
    """nltk's reader, with the questions that the picture tables need."""

    def __init__(self, reader: Any) -> None:
        self._reader = reader
        self._kinds = [{*map(reader.synset, tops)} for tops in KINDS.values()]
        self.pictured_sense = cache(self._pictured_sense)
        self.stems = cache(self._stems)
        self._names = cache(self._names_of)

    def _lemmas(self, word: str, part: str) -> list[Any]:
        """Without proper names: the first "crane" is a novelist."""
        return [lemma for lemma in self._reader.lemmas(word, part) if lemma.name() == word]

    def _pictured_sense(self, word: str) -> Sense | None:
        """The sense that a picture with this name is likeliest to show.

        That is its first visible one, unless the list of things says better: a runner goes with "race"
        and "athlete", so it is no smuggler. If no sense suits the list, as for "down", there is none.
        """
        senses = [lemma.synset() for lemma in self._lemmas(word, "n")]
        key = word.replace("_", "")
        if key not in things() or not senses:
            return min(senses[:_SENSES_SEARCHED], key=lambda sense: not is_visible(sense), default=None)
        cosines = np.array([self._direction(sense, word) for sense in senses]) @ centre(things().words(key))
        visible = np.array([is_visible(sense) for sense in senses])
        best = (cosines + _FOR_BEING_VISIBLE * visible - _FOR_EACH_RANK * np.arange(len(senses))).argmax()
        return senses[best] if cosines[best] >= _LEAST_COSINE else None

    def _direction(self, sense: Sense, word: str) -> Floats:
        """What a sense is about, going by its definition and its names other than the word."""
        words = keys_of(self._definition(sense) + self._all_names([sense, *sense.hypernyms()]))
        return centre([other for other in words if other != word and other not in NEED_NO_PICTURE])

    def _stems(self, word: str) -> list[str]:
        """The verbs and adjectives that a word is a form of: "burn" for "burning"."""
        return [stem for part in "va" for stem in self._reader._morphy(word, part) if stem != word]

    def forms(self, word: str) -> Iterator[str]:
        """Its stems, and words made from it, such as "burner"."""
        yield from self.stems(word)
        for lemma in (lemma for part in "nva" for lemma in self._lemmas(word, part)[:2]):
            derived = (other.name() for other in lemma.derivationally_related_forms())
            yield from (other for other in derived if other[:3] == word[:3])

    def opposites(self, word: str) -> Iterator[str]:
        """Of its main sense as a noun or an adjective, with their own other names: "big" for "small"."""
        for lemma in (lemma for part in "na" for lemma in self._lemmas(word, part)[:1]):
            yield from self._all_names(opposite.synset() for opposite in lemma.antonyms())

    def _names_of(self, sense: Sense) -> list[str]:
        """The words that mainly mean this sense: "frank" is no name for a dog."""
        names = (name for name in sense.lemma_names() if name.isalpha())
        return [name.lower() for name in names if sense in self._reader.synsets(name, sense.pos())[:2]]

    def _all_names(self, senses: Iterable[Sense]) -> list[str]:
        return [name for sense in senses for name in self._names(sense)]

    def _definition(self, sense: Sense) -> list[str]:
        """The words of a definition, and their stems."""
        words = re.findall("[a-z]{3,}", _ASIDE.sub("", sense.definition().lower()))
        return words + [stem for word in words for stem in self.stems(word)]

    def links(self, word: str) -> Iterator[tuple[list[str], Link]]:
        """The words that a picture with this name leads to."""
        if sense := self.pictured_sense(word):
            yield self._names(sense), Link.SYNONYM
            yield self._all_names(_above(sense)), Link.BROADER
            yield self._all_names(_below(sense)), Link.NARROWER
            yield self._all_names(_parts(sense)), Link.PART
            yield self._definition(sense), Link.DEFINITION
        yield self._partners.get(word, []), Link.COMPOUND

    @cached_property
    def _partners(self) -> dict[str, list[str]]:
        """For each word, those that make a noun with it, in any sense: "hill" for "ant"."""
        partners = defaultdict(list)
        for compound in self._reader.all_lemma_names("n"):
            if compound.count("_") == 1:
                first, last = compound.split("_")
                partners[first].append(last)
                partners[last].append(first)
        return {word: others for word, others in partners.items() if len(others) <= _MOST_PARTNERS}

    def kind(self, word: str) -> int:
        """Its place in `KINDS` counted from 1, or 0."""
        senses = [lemma.synset() for lemma in self._lemmas(word, "n")[:2] if is_visible(lemma.synset())]
        # A plant may come before its fruit in the dictionary, and meat before its animal.
        if senses and senses[0].lexname() not in ("noun.plant", "noun.food"):
            senses = senses[:1]
        above = {higher for sense in senses for path in sense.hypernym_paths() for higher in path[:-1]}
        return next((place for place, tops in enumerate(self._kinds, 1) if tops & above), 0)


def is_visible(sense: Sense) -> bool:
    return sense.lexname() in _VISIBLE


def _above(sense: Sense) -> list[Sense]:
    """The broader senses, nearest first."""
    steps = sorted(sense.hypernym_distances(), key=lambda step: (step[1], step[0].name()))
    return [higher for higher, distance in steps if distance and higher.min_depth() >= _LEAST_DEPTH]


def _below(sense: Sense) -> Iterator[Sense]:
    """The narrower senses. Animals and plants are filed many levels deep: a shark is three below "fish"."""
    depth = _NARROWER_STEPS if sense.lexname() in ("noun.animal", "noun.plant", "noun.food") else 1
    return iter(sense.closure(lambda each: each.hyponyms(), depth=depth))


def _parts(sense: Sense) -> list[Sense]:
    """Its parts and its material, and what it is a part, a member or the material of."""
    parts: list[Sense] = sense.part_meronyms() + sense.substance_meronyms()
    return parts + sense.part_holonyms() + sense.member_holonyms() + sense.substance_holonyms()
