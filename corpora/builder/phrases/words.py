"""Choose the words that phrases are made of, and number them.

A word is kept if it is in SCOWL and is heard in the language model, or is very common in either.
Ids have 16 bits, so that three fit in a pair's code.
The plainest words are also *parts*, which may be read out of a longer word: "car" and "pet" in "carpet".
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from corpora.builder import sphinx
from corpora.builder.sources import Sources
from corpora.builder.tables import Tables, by_hash, string_table
from visualeyes_judge import text
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import LINKS, SIXTEENTHS, WORD_BITS, Column
from visualeyes_judge.lexicon.grammar import FUNCTION_WORDS

_SHORT_PARTS = {"up", "in", "on", "go", "ox", "ax", "tv", "by"}  # other two-letter words are in everything
# SCOWL's levels run from 10, for the commonest words, to 95. Higher ones give more words and pairs.
_LEVEL_IF_HEARD, _LEVEL_IF_UNHEARD, _LEVEL_OF_A_PART = 55, 20, 50
_UNHEARD_ZIPF = 1.5  # a little under the rarest word of the language model
_LEAST_ZIPF = 2.6  # for names and other words that the spelling list lacks
_LEAST_PART_ZIPF = {3: 3.3, 4: 2.5}  # by length: short rare words turn up in anything by chance

Phrase = tuple[str, ...]


def grammar_words() -> set[str]:
    return {word for (word,) in base_phrases(sorted(FUNCTION_WORDS))}


def base_phrases(texts: Sequence[str]) -> list[Phrase]:
    """Each text as the words that the tables file it under: clean, singular and American."""
    return [tuple(phrase.split()) for phrase in text.base_words(text.clean(texts))]


def in_steps(values: Any, dtype: type = np.uint8) -> NDArray[Any]:
    limits = np.iinfo(dtype)
    return np.rint(np.asarray(values) * SIXTEENTHS).clip(limits.min, limits.max).astype(dtype)


@dataclass(frozen=True)
class Vocabulary:
    words: list[str]  # by id; the first is empty
    zipf: dict[str, float]  # of every word heard, with or without an id
    parts: frozenset[str]

    @classmethod
    def of(cls, words: Iterable[str], zipf: dict[str, float], parts: Iterable[str]) -> "Vocabulary":
        ordered, _ = by_hash([*words, *(link.replace(" ", "") for link in LINKS)])
        if len(ordered) >= (1 << WORD_BITS) - 1:
            raise ValueError(f"{len(ordered)} words are too many for ids of {WORD_BITS} bits")
        return cls(["", *ordered], zipf, frozenset(parts) & set(ordered))

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words) if word}

    def numbered(self, phrase: Phrase) -> tuple[int, int, int] | None:
        """The ids of a phrase's first word, middle and last word, if it has them."""
        middle = "".join(phrase[1:-1])
        if len(phrase) < 2 or not all(word in self.ids for word in (phrase[0], phrase[-1], middle) if word):
            return None
        return self.ids[phrase[0]], self.ids.get(middle, 0), self.ids[phrase[-1]]

    def splits(self, word: str) -> list[Phrase]:
        """The ways to read one word as two, the likeliest first."""
        cuts = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
        found = [cut for cut in cuts if self.parts.issuperset(cut)]
        return sorted(found, key=lambda cut: -min(self.zipf.get(part, 0) for part in cut))


def heard_words(sources: Sources) -> dict[str, float]:
    """The Zipf frequency of each word in the language model, its plural counted with it."""
    unigrams = sphinx.unigrams(sources.sphinx_folder)
    chances: Counter[str] = Counter()
    for (word, chance), phrase in zip(unigrams.items(), base_phrases(list(unigrams)), strict=True):
        if "'" not in word:
            chances["".join(phrase)] += 10**chance  # type: ignore[assignment]
    return {word: float(np.log10(chance)) + 9 for word, chance in chances.items() if word}


def choose(sources: Sources) -> Vocabulary:
    zipf = heard_words(sources)
    spelled = [entry for entry in sources.scowl if entry.kind == "words" and "'" not in entry.word]
    levels: dict[str, int] = {}
    for entry, phrase in zip(spelled, base_phrases([entry.word for entry in spelled]), strict=True):
        word = "".join(phrase)
        levels[word] = min(entry.level, levels.get(word, 100))
    words = {
        word
        for word, level in levels.items()
        if level <= (_LEVEL_IF_HEARD if word in zipf else _LEVEL_IF_UNHEARD)
    }
    words |= {word for word, value in zipf.items() if value >= _LEAST_ZIPF}
    words |= grammar_words()
    parts = {
        word
        for word in words
        if len(word) > 2
        and levels.get(word, 100) <= _LEVEL_OF_A_PART
        and zipf.get(word, 0) >= _LEAST_PART_ZIPF.get(len(word), 0)
    }
    return Vocabulary.of(filter(None, words), zipf, parts | _SHORT_PARTS)


def parts_of_speech(wordnet: Any, word: str) -> list[float]:
    """The shares of a word's uses as a noun, a verb and an adjective, from WordNet's tagged senses."""
    uses = []
    for part in "nvar":
        lemmas = [lemma for form in wordnet._morphy(word, part) for lemma in wordnet.lemmas(form, part)]
        own = [lemma for lemma in lemmas if lemma.name().lower() == word]
        # "Boxing" is only partly a use of the verb "box".
        uses.append(sum(lemma.count() + 0.5 for lemma in own or lemmas) * (1 if own else 0.3))
    return [count / sum(uses) for count in uses[:3]] if any(uses) else [1, 0, 0]


def tables(sources: Sources, vocabulary: Vocabulary, counts: dict[Column, NDArray[Any]]) -> Tables:
    """The words and their traits. `counts` holds the traits that come from counting phrases."""
    words = vocabulary.words
    traits = np.zeros((len(words), len(Column)))
    traits[:, Column.ZIPF] = [vocabulary.zipf.get(word, _UNHEARD_ZIPF) for word in words]
    traits[:, [Column.NOUN, Column.VERB, Column.ADJECTIVE]] = [
        parts_of_speech(sources.wordnet, w) for w in words
    ]
    for trait, members in (
        (Column.GRAMMAR, grammar_words()),
        (Column.PART, vocabulary.parts),
    ):
        traits[:, trait] = [word in members for word in words]
    for trait, count in counts.items():
        traits[:, trait] = np.log10(1 + count)
    traits[0] = 0
    hashes = Strings.of(words).hashes()
    hashes[0] = 0
    return {
        **string_table("usage.words", words),
        "usage.words.hashes": hashes,
        "usage.words.traits": in_steps(traits),
    }
