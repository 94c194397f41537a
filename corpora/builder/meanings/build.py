"""Compile each word's senses, its verb and its nicknames. `lexicon.meanings` describes the layout."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from corpora.builder.sources import Sources
from corpora.builder.tables import Tables, by_hash, string_table
from visualeyes_judge import lexicon, text
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon.meanings import BROADER, OPPOSITE, OWN, RELATED, STEPS, nickname_codes

_THINGS = {
    f"noun.{subject}"
    for subject in [
        "animal",
        "artifact",
        "body",
        "food",
        "location",
        "object",
        "person",
        "plant",
        "substance",
        "time",
    ]
}
_LONGEST_PHRASE = 3  # words: longer entries are terms of art that nobody answers with
_MOSTLY_A_THING = 0.45  # lower keeps more pairs like fish and fishing apart, and more like cook and cooking

Lemma = Any  # nltk's: one word in one sense


def _uses(lemma: Lemma, rank: int) -> float:
    """WordNet counted few senses. Those that it never met are taken to be rarer down its list."""
    return float(lemma.count() + 1 / (1 + rank))


def lemmas_by_key(wordnet: Any) -> dict[str, list[tuple[Lemma, float]]]:
    """Each everyday entry's lemmas and their uses, the commonest first."""
    names = sorted(wordnet.all_lemma_names())
    phrases = [phrase.split() for phrase in text.base_phrases(text.clean(names))]
    words = sorted({word for phrase in phrases for word in phrase})
    everyday = {word for word, row in zip(words, lexicon.vector_rows(words), strict=True) if row >= 0}
    found: defaultdict[str, list[tuple[Lemma, float]]] = defaultdict(list)
    for name, phrase in zip(names, phrases, strict=True):
        if 0 < len(phrase) <= _LONGEST_PHRASE and everyday.issuperset(phrase):
            # "Glasses" and "Hays" have the keys of "glass" and "hay", but seldom their meaning.
            weight = 1 if name.replace("_", "").replace("-", "") == "".join(phrase) else 0.3
            for part in "nvar":
                lemmas = enumerate(wordnet.lemmas(name, part))
                found["".join(phrase)] += [(lemma, weight * _uses(lemma, rank)) for rank, lemma in lemmas]
    return {key: sorted(lemmas, key=lambda pair: -pair[1]) for key, lemmas in found.items() if lemmas}


def _above(sense: Any) -> list[Any]:
    return sorted(sense.hypernyms() + sense.instance_hypernyms())


def _broader(lemmas: list[Lemma]) -> Iterator[Any]:
    for lemma in lemmas[:3]:
        yield from _above(lemma.synset())[:1]
    for parent in _above(lemmas[0].synset()):
        yield from (parent, *_above(parent))


def _related(lemmas: list[Lemma]) -> Iterator[Any]:
    for lemma in lemmas:
        family = sorted(lemma.derivationally_related_forms() + lemma.pertainyms())
        yield from (other.synset() for other in sorted(family, key=lambda other: -other.count())[:2])
        sense = lemma.synset()
        yield from sense.similar_tos() if sense.pos() == "s" else ()
        yield from sorted(sense.attributes() + sense.verb_groups() + sense.causes())[:1]


def _opposite(lemmas: list[Lemma]) -> Iterator[Any]:
    for lemma in lemmas:
        sense = lemma.synset()
        heads = sense.similar_tos() if sense.pos() == "s" else [sense]  # "icy" is opposite through "cold"
        for other in [lemma, *(head.lemmas()[0] for head in heads)]:
            yield from sorted(antonym.synset() for antonym in other.antonyms())


def _filled(senses: Iterable[Any], places: slice, numbers: dict[Any, int]) -> list[int]:
    size = places.stop - places.start
    return [*(numbers[sense] for sense in dict.fromkeys(senses)), *[0] * size][:size]


def _shares(lemmas: list[tuple[Lemma, float]]) -> list[float]:
    """In the order of `Share`."""
    senses = [(lemma.synset(), uses) for lemma, uses in lemmas]
    parts = [sum(uses for sense, uses in senses if sense.pos() in part) for part in ("n", "v", "as")]
    things = sum(uses for sense, uses in senses if sense.lexname() in _THINGS)
    return [part / sum(uses for _, uses in senses) for part in (*parts, things)]


def sense_tables(wordnet: Any, entries: dict[str, list[tuple[Lemma, float]]]) -> Tables:
    numbers = {sense: number for number, sense in enumerate(wordnet.all_synsets(), 1)}
    keys, hashes = by_hash(entries)
    rows = []
    for key in keys:
        lemmas = [lemma for lemma, _ in entries[key]]
        rows.append(
            _filled((lemma.synset() for lemma in lemmas), OWN, numbers)
            + _filled(_broader(lemmas), BROADER, numbers)
            + _filled(_related(lemmas[:5]), RELATED, numbers)
            + _filled(_opposite(lemmas[:3]), OPPOSITE, numbers)
        )
    return {
        "meanings.hashes": hashes,
        "meanings.senses": np.array(rows, np.int32),
        "meanings.shares": np.rint(np.array([_shares(entries[key]) for key in keys]) * STEPS).astype(
            np.uint8
        ),
    }


def _is_another_thing(form: str, verb: str, entries: dict[str, list[tuple[Lemma, float]]]) -> bool:
    """Whether a form that stands alone should stay apart from its verb."""
    own = entries.get(form, [])
    if form.endswith("ing"):
        form_is_a_thing = bool(own) and _shares(own)[-1] >= _MOSTLY_A_THING  # building, stuffing
    else:
        form_is_a_thing = sum(uses for _, uses in own) > 1  # bored, left, saw
    return form_is_a_thing or _shares(entries[verb])[-1] >= _MOSTLY_A_THING  # fish, box, park


def verb_tables(wordnet: Any, entries: dict[str, list[tuple[Lemma, float]]]) -> Tables:
    def uses_as_verb(word: str) -> float:
        return sum(uses for lemma, uses in entries.get(word, ()) if lemma.synset().pos() == "v")

    rows = lexicon.all_rows()
    words = [word for word in lexicon.written(rows[lexicon.is_real(rows)]) if word.isalpha()]
    verbs = {}
    for word, base in zip(words, text.base_words(words), strict=True):
        # A plural has already lost its s, and "fell" is more often a form of "fall" than a verb itself.
        verb = max(wordnet._morphy(word, "v"), key=uses_as_verb, default=word) if word == base else word
        if verb != word and uses_as_verb(verb) and verb != "be":
            verbs[word] = verb
    forms, hashes = by_hash(verbs)
    return {
        **string_table("verbs", text.base_words([verbs[form] for form in forms])),
        "verbs.hashes": hashes,
        "verbs.own_meaning": np.array([_is_another_thing(form, verbs[form], entries) for form in forms]),
    }


def nickname_table() -> Tables:
    from nicknames import name_triplets

    pairs = [(name, nickname) for name, _, nickname in name_triplets()]
    names, nicknames = (Strings.of(text.keys(side)).hashes() for side in zip(*pairs, strict=True))
    return {"meanings.nicknames": np.unique(nickname_codes(names, nicknames))}


def build(sources: Sources) -> Tables:
    entries = lemmas_by_key(sources.wordnet)
    return sense_tables(sources.wordnet, entries) | verb_tables(sources.wordnet, entries) | nickname_table()
