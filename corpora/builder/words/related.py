"""Find the pairs of answers that are not the same by form, but that a table would argue about.

Most come from WordNet. "couch" and "sofa" share their first sense, and their vectors agree, so they are
synonyms. "cat" and "guy" share a sense too, but it is a rare one for "cat", and their vectors disagree.
Each threshold here trades missed matches against idle questions.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, permutations
from typing import Any

from rapidfuzz.distance import OSA

from corpora.builder.words.entries import Entries, cleaned, letters
from visualeyes_judge.lexicon.related import Related

Pair = tuple[str, str, Related]
Similarity = Callable[[str, str], float | None]

_COMMON = 2.0  # as a Zipf frequency: a word that most players know
_SYNONYM = 0.42  # vectors must agree that two words with a shared sense are used alike
_LOOSE_SYNONYM = 0.62  # and agree strongly, when that sense is not the first of both
_EVERYDAY = 3.0  # a word that players add to another, as "bear" to "koala"
_TELLING = 4.2  # a rarer word can stand for its phrase, as "polar" for "polar bear"
_NEAR_KIND = 0.7  # how alike the vectors of a thing and its parent must be
_DOUBLED = re.compile(r"([^eo])\1(?=.)")  # the ss of "dessert"
_SUBJECTS = (
    ("noun.animal",),
    ("noun.food", "noun.plant"),
    ("noun.artifact",),
    ("noun.body",),
    ("noun.location",),
)
_THINGS = ("noun.animal", "noun.food", "noun.plant", "noun.artifact")


class Senses:
    """WordNet's senses by clean text, the commonest first."""

    def __init__(self, wordnet: Any) -> None:
        self.wordnet = wordnet
        self.synsets = list(wordnet.all_synsets())
        self._texts = cleaned(name for synset in self.synsets for name in synset.lemma_names())
        self._ranks: dict[tuple[str, Any], int] = {}
        self._usual: dict[str, str] = {}
        for name, text in self._texts.items():
            lemmas = wordnet.lemmas(name)
            self._usual.setdefault(
                text, max(lemmas, key=lambda x: x.count()).synset().pos().replace("s", "a")
            )
            seen: defaultdict[str, int] = defaultdict(int)
            for lemma in lemmas:
                pos = lemma.synset().pos().replace("s", "a")
                self._ranks.setdefault((text, lemma.synset()), seen[pos])
                seen[pos] += 1

    def names(self, synset: Any) -> list[str]:
        return sorted({self._texts[name] for name in synset.lemma_names() if name in self._texts})

    def rank(self, text: str, synset: Any) -> int:
        """0 for a word's first sense; two more when the word is usually another part of speech."""
        return self._ranks.get((text, synset), 9) + 2 * (self._usual[text] != synset.pos().replace("s", "a"))


def _is_short_for(short: str, long: str) -> bool:
    initials = "".join(word[0] for word in long.split() if word not in ("of", "and", "the"))
    clipped = len(short) >= 3 and (long.startswith(short) or long.endswith(short))
    pet_name = len(short) >= 5 and long.startswith(short.removesuffix("ie").removesuffix("o")[:-1])
    return len(long) - len(short) >= 3 and (letters(short) == initials or clipped or pet_name)


def _in_one_sense(senses: Senses, entries: Entries, similarity: Similarity) -> Iterator[Pair]:
    for synset in senses.synsets:
        for a, b in combinations(sorted(senses.names(synset), key=len), 2):
            ranks = senses.rank(a, synset), senses.rank(b, synset)
            close = similarity(a, b)
            thing = synset.lexname() in _THINGS
            if synset.pos() == "n" and {*a.split()} < {*b.split()}:
                if synset.instance_hypernyms() or ranks[0] <= 1 + thing or synset.lexname() == "noun.animal":
                    yield a, b, Related.LONGER_NAME
            elif synset.pos() == "n" and _is_short_for(a, b) and max(ranks) <= 2 and (close or 1) > 0.3:
                yield a, b, Related.SHORT_FORM
            elif close is None:
                if max(ranks) == 0 and (thing or min(map(entries.zipf, (a, b))) >= _COMMON):
                    yield a, b, Related.SYNONYM
            elif (
                close >= (_LOOSE_SYNONYM if max(ranks) > thing else _SYNONYM)
                and sum(ranks) <= 3
                and max(ranks) <= 2
            ):
                yield a, b, Related.SYNONYM


def _broader(synset: Any, senses: Senses, entries: Entries, depth: int) -> dict[str, int]:
    """The words for what this is a kind of, each with the rank of that sense among its own."""
    return {
        name: senses.rank(name, above)
        for above in sorted(synset.closure(lambda sense: sense.hypernyms(), depth=depth))
        for name in senses.names(above)
        if " " not in name and entries.zipf(name) >= _COMMON
    }


def _kinds(senses: Senses, entries: Entries, similarity: Similarity) -> Iterator[Pair]:
    things = {name for name, bits in subjects(senses).items() if bits}
    for synset in senses.synsets:
        if synset.lexname() not in _THINGS:
            continue
        animal, natural = synset.lexname() == "noun.animal", synset.lexname() != "noun.artifact"
        broader, parents = (_broader(synset, senses, entries, depth) for depth in (7, 1))
        for name in senses.names(synset):
            first, *rest = name.split()
            telling = _COMMON < entries.zipf(first) < _TELLING and first not in things
            if animal and len(rest) == 1 and rest[0] in broader and telling:
                yield name, first, Related.KIND_OF  # "polar bear" and "polar"
            for kind, rank in broader.items():
                close = kind in parents and (similarity(name, kind) or 0) >= _NEAR_KIND
                if close or (animal and (kind in (first, *rest[-1:]) or (kind in parents and kind in name))):
                    yield name, kind, Related.KIND_OF  # "grizzly bear" and "bear"
                sayable = natural and not rest and entries.zipf(name) > 1 and entries.zipf(kind) >= _EVERYDAY
                if sayable and rank <= 1 and name != kind and name + kind not in entries:
                    yield f"{name} {kind}", name, Related.LONGER_NAME  # "koala bear" and "koala"


def subjects(senses: Senses) -> dict[str, int]:
    """For each name of a thing, a bit for each subject that one of its main senses is in."""
    found: defaultdict[str, int] = defaultdict(int)
    for synset in senses.synsets:
        for bit, lexnames in enumerate(_SUBJECTS):
            for name in senses.names(synset) if synset.lexname() in lexnames else ():
                found[letters(name)] |= (senses.rank(name, synset) <= 2) << bit
    return found


def _verb_forms(wordnet: Any, entries: Entries) -> Iterator[Pair]:
    for word, entry in entries.items():
        if word.endswith(("ing", "ed")) and entry.zipf >= _COMMON + 0.5 and len(word) > 5:
            verbs = [verb for verb in wordnet._morphy(word, "v") if verb != word]
            if verbs:
                yield word, max(verbs, key=entries.zipf), Related.WORD_FORM


def _mixed_up(pronunciations: Mapping[str, Iterable[str]], entries: Entries) -> Iterator[Pair]:
    """Real words that sound alike, or that differ in one doubled letter."""
    alike = defaultdict(set)
    for word, entry in entries.items():
        if entry.real and entry.level <= 60 and len(word) > 2:
            for sounds in pronunciations.get(word, ()):
                alike[sounds].add(word)
            singles = (word[: found.start()] + word[found.start() + 1 :] for found in _DOUBLED.finditer(word))
            yield from ((word, one, Related.SPELLING) for one in singles if len(one) > 3 and one in entries)
    for words in alike.values():
        yield from (
            (a, b, Related.SPELLING) for a, b in permutations(words, 2) if a < b and OSA.distance(a, b) <= 3
        )


def _emoji(names: Mapping[str, str]) -> Iterator[Pair]:
    for emoji, name in names.items():
        yield emoji, name, Related.EMOJI
        words = name.removesuffix(" face").split()
        yield emoji, " ".join(words), Related.EMOJI
        if len(words) == 2:
            yield emoji, words[1], Related.EMOJI


def find_related(
    senses: Senses,
    entries: Entries,
    similarity: Similarity,
    pronunciations: Mapping[str, Iterable[str]],
    emoji: Mapping[str, str],
) -> Iterator[Pair]:
    yield from _in_one_sense(senses, entries, similarity)
    yield from _kinds(senses, entries, similarity)
    yield from _verb_forms(senses.wordnet, entries)
    yield from _mixed_up(pronunciations, entries)
    yield from _emoji(emoji)


def vector_similarity(vocab: Any) -> Similarity:
    """The cosine of two single words' vectors, or None where they have none."""

    def similarity(a: str, b: str) -> float | None:
        if vocab.has_vector(a) and vocab.has_vector(b):
            left, right = (vocab.get_vector(word).astype(float) for word in (a, b))
            return round(float(left @ right / ((left @ left) * (right @ right)) ** 0.5), 4)
        return None

    return similarity
