"""Pair plurals with their singulars. Plurals are generated forwards, so "bus" never becomes "bu".

Every noun proposes its plurals, and each plural then takes the likeliest noun that proposed it. "axes"
is proposed by "axe" and by "axis". It takes one, and the other becomes a question.
"""

from collections.abc import Iterator
from typing import Any

import inflect

from corpora.builder.sources import curated, curated_words
from corpora.builder.words.entries import Entries, cleaned
from corpora.builder.words.people import People
from visualeyes_judge.lexicon import Trait

# A compound inflects as its last part does, which inflect misses in "gentleman" and "meatloaf".
_LAST_PARTS = (
    "man",
    "child",
    "person",
    "foot",
    "tooth",
    "mouse",
    "goose",
    "loaf",
    "leaf",
    "wolf",
    "wife",
    "life",
)
# Other words of two letters take no plural, or "its" and "has" would have a singular.
_SHORT_NOUNS = ("ad", "ax", "cd", "dj", "ex", "id", "ox", "pc", "pj", "tv", "up")
_ORDINARY = 50  # the SCOWL level up to which a word is used more than a name that is spelled like it
_LIVING = ("noun.animal", "noun.plant", "noun.food")


def _regular(word: str) -> Iterator[str]:
    if word.endswith(("s", "x", "z", "ch", "sh", "o")) and not word.endswith("sis"):
        yield word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        yield word[:-1] + "ies"
    if not word.endswith("s"):
        yield word + "s"


def _nouns(wordnet: Any) -> list[str]:
    """Single words that can be counted, which a name such as Paris cannot."""
    kinds = (synset for synset in wordnet.all_synsets("n") if not synset.instance_hypernyms())
    texts = cleaned(name for synset in kinds for name in synset.lemma_names())
    return sorted({text for text in texts.values() if " " not in text})


def _candidates(entries: Entries, wordnet: Any) -> Iterator[tuple[str, str, bool]]:
    """(plural, singular, whether it is the ordinary plural of a noun)."""
    modern, classical = inflect.engine(), inflect.engine()
    classical.classical(all=True)
    for noun in _nouns(wordnet):
        if entries[noun].real and not (noun.endswith("s") and noun[:-1] in entries and noun[-2] not in "su"):
            yield modern.plural_noun(noun), noun, True
            yield classical.plural_noun(noun), noun, False
    for plural, singulars in wordnet._exception_map["n"].items():
        for singular in singulars:
            if plural.isalpha() and singular in entries:
                entries.add(plural)
                yield plural, singular, False
    last_parts = {part: modern.plural_noun(part) for part in _LAST_PARTS}
    for word, entry in list(entries.items()):
        # Nouns newer than WordNet, and verbs: "swims" is the same answer as "swim".
        if entry.level <= 70 or (entry.real and not entry.traits & (Trait.PHRASE | Trait.NAME)):
            yield from ((plural, word, False) for plural in _regular(word))
        for part, plural in last_parts.items():
            if word.endswith(part) and entry.level <= 60 and word.removesuffix(part) + plural in entries:
                yield word.removesuffix(part) + plural, word, True


def pair_plurals(
    entries: Entries, wordnet: Any, people: People
) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """Each plural's singular, and the pairs that are only worth a question. Adds missing plurals."""
    not_plural, own_meaning = curated_words("not-plurals"), curated_words("plurals-own-meaning")
    settled = {plural: singular for plural, singular in curated("irregular-plurals") if singular in entries}
    for subject in [noun for noun in _nouns(wordnet) if noun.endswith("ics") and entries[noun].real]:
        entries.add(subject[:-1], Trait.REAL)  # or "proteomic" would be a typo of "proteomics"
    options: dict[str, dict[str, bool]] = {}
    for plural, singular, ordinary in _candidates(entries, wordnet):
        if plural == singular or plural in not_plural or singular not in entries:
            continue
        if (len(singular) > 2 or singular in _SHORT_NOUNS) and plural.isalpha():
            if ordinary and plural not in entries and entries[singular].level <= 60:
                entries.add(plural)
            if plural in entries and " " not in entries[singular].text:
                found = options.setdefault(plural, {})
                found[singular] = ordinary or found.get(singular, False)

    def likeliest(word: str) -> tuple[bool, float, str]:
        """So that "lapses" belongs to "lapse", and not to "laps", which is a plural itself."""
        return word in options and word.endswith("s"), -entries[word].zipf, word

    singulars: dict[str, str] = {}
    doubtful: list[tuple[str, str]] = []
    for plural in sorted(options.keys() | settled.keys()):
        entry = entries.add(plural)
        ranked = sorted(options.get(plural, ()), key=likeliest)
        fitting = (word for word in ranked if _fits(plural, word, options[plural][word], entries, wordnet))
        best = settled.get(plural) or next(fitting, None)
        if best and plural not in settled and _is_name_with_s(plural, best, entries, wordnet, people):
            entry.traits |= Trait.NAME | Trait.OWN_MEANING
            best = None
        if best and _is_subject(plural, best, wordnet):
            own_meaning.add(plural)
        if best:
            singulars[plural] = best
            entry.text = plural
            entry.traits &= ~Trait.PHRASE
            entry.traits |= entries[best].traits & Trait.REAL
        if plural in own_meaning:
            entry.traits |= Trait.OWN_MEANING
        doubtful += [
            (plural, word)
            for word in ranked
            if word not in options and (word != best or plural in own_meaning)
        ]
    doubtful += _names_with_s(entries, people, singulars)
    # "peoples" is a plural of a plural.
    return {plural: singulars.get(word, word) for plural, word in singulars.items()}, doubtful


def _is_name_with_s(plural: str, singular: str, entries: Entries, wordnet: Any, people: People) -> bool:
    """Whether these are two names, as Daniels and Daniel are. "robins" and "bakers" are plurals first."""
    if plural not in people or singular not in people:
        return False
    if entries[plural].level > _ORDINARY and entries[singular].level > _ORDINARY:
        return True
    living = any(sense.lexname() in _LIVING for sense in wordnet.synsets(singular, "n"))
    both_mostly_names = entries[plural].traits & entries[singular].traits & Trait.MOSTLY_NAME
    return bool(both_mostly_names) and singular in people.first_names and not living


def _names_with_s(entries: Entries, people: People, singulars: dict[str, str]) -> list[tuple[str, str]]:
    """The pairs of names, such as Lucas and Luca, that no noun proposed. Marks the s as the name's own."""
    names = sorted(people.first_names | people.surnames)
    pairs = [(name, name[:-1]) for name in names if name[-1] == "s" and name[:-1] in people]
    pairs = [(name, bare) for name, bare in pairs if name not in singulars and name[-2] != "s"]
    for name, bare in pairs:
        entries.add(name, Trait.NAME | Trait.OWN_MEANING)
        entries.add(bare, Trait.NAME)
    return pairs


def _is_subject(plural: str, singular: str, wordnet: Any) -> bool:
    """Whether it is a field such as "aerobics": a noun of its own, whose "singular" is an adjective."""
    if not plural.endswith("ics"):
        return False
    own_noun, counted = wordnet.lemmas(plural, "n"), wordnet.lemmas(singular, "n")
    adjective = wordnet.lemmas(singular, "a") + wordnet.lemmas(singular, "s")
    return bool((own_noun or adjective) and not counted) or bool(own_noun and adjective)


def _fits(plural: str, singular: str, ordinary: bool, entries: Entries, wordnet: Any) -> bool:
    """Whether the word is usually this plural, and not a name or a word of its own."""
    entry = entries[plural]
    a_name = entry.traits & Trait.NAME and entry.level > 60
    if plural in _regular(singular):
        countable = any(not sense.instance_hypernyms() for sense in wordnet.synsets(singular, "n"))
        return countable or not (a_name and entry.real)
    return not a_name and (ordinary or not entry.traits & Trait.IN_WORDNET)


def number_words(entries: Entries) -> dict[str, str]:
    """The words for numbers written in digits. Adds both to the entries."""
    engine = inflect.engine()
    whole = [*range(2101), *range(2500, 10_001, 500), *range(20_000, 100_001, 10_000), 10**6, 10**9]
    digits = [*map(str, whole), *(engine.ordinal(str(number)) for number in range(1, 101))]
    spelled = {number: engine.number_to_words(number, andword="") for number in digits}
    spelled |= {f"{n}s": engine.plural_noun(spelled[str(n)]) for n in range(20, 100, 10)}
    texts = cleaned(spelled.values())
    for number, words in spelled.items():
        entries.add(number, Trait.REAL | Trait.NUMBER)
        entries.add(texts[words], Trait.REAL)
    return {number: texts[words] for number, words in spelled.items()}
