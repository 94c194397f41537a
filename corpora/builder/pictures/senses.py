"""List what else a picture of each word could be called, and name the emoji."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from corpora.builder.phrases.words import Vocabulary, base_phrases
from corpora.builder.sources import Sources
from corpora.builder.tables import Tables, by_hash, string_table
from visualeyes_judge.lexicon import Relation

_SENSES = {"n": 2, "v": 1, "a": 1}  # a picture shows one of a word's main senses
_LEAST_DEPTH = 5  # "object" and "artifact" describe every picture
_LEAST_SOUND_ZIPF = 3.3


def _main_senses(wordnet: Any, word: str) -> list[Any]:
    lemmas = {part: [m for m in wordnet.lemmas(word, part) if m.name() == word] for part in _SENSES}
    uses = {part: sum(lemma.count() for lemma in found) for part, found in lemmas.items()}
    usual = [part for part in _SENSES if part == "n" or 4 * uses[part] >= sum(uses.values())]
    return [lemma for part in usual for lemma in lemmas[part][: _SENSES[part]]]


def _names(senses: list[Any], ranks: int = 3) -> Iterator[str]:
    """The words that mainly mean one of these senses: "frank" is no name for a dog."""
    for sense in senses:
        for name in sense.lemma_names():
            if name.isalpha() and sense in sense._wordnet_corpus_reader.synsets(name, sense.pos())[:ranks]:
                yield name.lower()


def relatives(wordnet: Any, word: str) -> Iterator[tuple[str, Relation]]:
    """The words that WordNet ties to a word's main senses."""
    for part in "va":
        yield from ((form, Relation.FORM) for form in wordnet._morphy(word, part))
    for rank, lemma in enumerate(_main_senses(wordnet, word)):
        sense = lemma.synset()
        for derived in lemma.derivationally_related_forms():
            yield derived.name(), Relation.FORM if derived.name()[:3] == word[:3] else Relation.KIND
        yield from ((name, Relation.KIND if rank else Relation.SYNONYM) for name in _names([sense]))
        above = sense.hypernyms() if rank else list(sense.closure(lambda s: s.hypernyms(), depth=8))
        above = [s for s in above if s.pos() != "n" or s.min_depth() >= _LEAST_DEPTH]
        kinds = above + sense.similar_tos() + sense.attributes() + ([] if rank else sense.hyponyms())
        yield from ((name, Relation.KIND) for name in _names(kinds, 2))
        parts = sense.part_meronyms() + sense.part_holonyms() + sense.member_holonyms()
        parts += sense.substance_meronyms() + sense.substance_holonyms()
        yield from ((name, Relation.PART) for name in _names(parts))


def homophones(pronunciations: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Pairs of words that sound alike, from the lines of CMUdict."""
    sounds = defaultdict(list)
    for word, sound in re.findall(r"^([a-z]+) (.+)$", pronunciations, re.MULTILINE):
        if word in vocabulary.ids:
            sounds[sound].append(word)
    for words in sounds.values():
        familiar = [word for word in words if vocabulary.zipf.get(word, 0) >= _LEAST_SOUND_ZIPF]
        yield from ((word, other) for word in words for other in familiar)


def tables(sources: Sources, vocabulary: Vocabulary) -> Tables:
    ties = [(word, *found) for word in vocabulary.ids for found in relatives(sources.wordnet, word)]
    ties += [(other, word, relation) for word, other, relation in ties if relation is Relation.FORM]
    pronunciations = (sources.sphinx_folder / "cmudict-en-us.dict").read_text("utf-8")
    ties += [(word, other, Relation.SOUND) for word, other in homophones(pronunciations, vocabulary)]
    names = sorted({name for word, other, _ in ties for name in (word, other)})
    ids = {
        name: vocabulary.ids.get("".join(base), 0)
        for name, base in zip(names, base_phrases(names), strict=True)
    }
    rows = np.unique([(ids[word], ids[other], relation) for word, other, relation in ties], axis=0)
    rows = rows[(rows[:, 0] > 0) & (rows[:, 1] > 0) & (rows[:, 0] != rows[:, 1])]
    rows = rows[np.unique(rows[:, :2], axis=0, return_index=True)[1]]  # the closest relation of each pair
    emoji, hashes = by_hash(symbol for symbol in sources.emoji if not symbol.isascii())
    return {
        "senses.bounds": rows[:, 0].searchsorted(np.arange(len(vocabulary.words) + 1)).astype(np.uint32),
        "senses.words": rows[:, 1].astype(np.uint16),
        "senses.relations": rows[:, 2].astype(np.uint8),
        "senses.emoji.hashes": hashes,
        **string_table("senses.emoji", [sources.emoji[symbol] for symbol in emoji]),
    }
