"""Gather what the dictionaries list, under keys that ignore spacing and plurals.

WordNet's "hot dog", Moby's "hot-dog" and SCOWL's "hotdogs" are three listings of one entry, "hotdog".
The entry keeps which sources have it, one spelling, one short definition, and the words it is made of.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from corpora.builder.phrases.words import Phrase, Vocabulary, base_phrases, in_steps
from corpora.builder.sources import Sources
from corpora.builder.tables import Tables, by_hash, string_table
from visualeyes_judge import text
from visualeyes_judge.lexicon import Listed, pair_codes
from visualeyes_judge.usage.phrases._idioms import SHORTEST_IDIOM, idiom_keys

_DEFINITION_LENGTH = 80  # characters: longer ones tell a table more, and take more of the wheel
_SHORTEST_COMPOUND = 9  # "houselights" has no singular, but "house light" should find it
_SIGNS_OF_AN_IDIOM = {"the", "a", "an", "ones", "oneself", "someone", "you", "your", "me", "my"}
_THINGS = {"noun.food", "noun.artifact", "noun.animal", "noun.body", "noun.object"}
_RUDE_DOMAINS = {"obscenity.n.02", "ethnic_slur.n.01", "disparagement.n.01"}
# Matches "offensive term for a person of ..." and "street names for ...".
_RUDE_DEFINITION = re.compile(
    r"\b(offensive (term|name|word)|obscene|vulgar|slur|derogatory|disparaging|sexual(ly)?|erotic|prostitut"
    r"|genital|penis|masturbat|pornograph|street names?\b)"
)


class Listing(NamedTuple):
    """One source's mention of a word or phrase."""

    spelling: str
    listed: Listed
    definition: str = ""
    verb: bool = False


@dataclass
class Entry:
    spelling: str
    listed: Listed = Listed(0)  # noqa: RUF009
    definition: str = ""
    verb: bool = field(default=False, kw_only=True)  # its likeliest sense is a verb's
    phrases: list[Phrase] = field(default_factory=list)  # its splits as several words, the likeliest first
    letters: set[str] = field(default_factory=set)  # its spellings, without their spaces


def short_definition(gloss: str) -> str:
    """The first clause of a gloss, without its asides."""
    clause = " ".join(re.sub(r"\([^)]*\)?", "", gloss).split(";")[0].split()).replace("`", "'").strip(" :,")
    if len(clause) > _DEFINITION_LENGTH:
        return clause[:_DEFINITION_LENGTH].rpartition(" ")[0].rstrip(",:") + "…"
    return clause


def _is_rude(sense: Any) -> bool:
    domains = {domain.name() for domain in sense.usage_domains()}
    return bool(domains & _RUDE_DOMAINS or _RUDE_DEFINITION.search(sense.definition()))


def _unlikelihood(lemma: Any) -> tuple[Any, ...]:
    """Sorts first the sense that a player most likely means, in its plainest spelling."""
    name, sense = lemma.name(), lemma.synset()
    thing = sense.lexname() in _THINGS
    return name != name.lower(), _is_rude(sense), "'" in name, -lemma.count(), not thing, sense.pos() != "n"


def _wordnet(wordnet: Any) -> Iterator[Listing]:
    names = sorted(wordnet.all_lemma_names())
    senses = {name: sorted(wordnet.lemmas(name), key=_unlikelihood) for name in names}
    for name in sorted(names, key=lambda name: (_unlikelihood(senses[name][0]), "-" in name)):
        lemmas = senses[name]
        best = lemmas[0]
        listed = Listed.DICTIONARY if best.name() == name else Listed.DICTIONARY | Listed.NAME
        if 2 * sum(_is_rude(lemma.synset()) for lemma in lemmas) >= len(lemmas):
            listed |= Listed.OFFENSIVE
        sense = best.synset()
        yield Listing(
            best.name().replace("_", " "), listed, short_definition(sense.definition()), sense.pos() == "v"
        )


def listings(sources: Sources) -> Iterator[Listing]:
    """Every mention. The first to mention a phrase gives its spelling."""
    yield from _wordnet(sources.wordnet)
    for entry in sorted(sources.scowl, key=lambda entry: entry.level):
        if entry.kind in ("words", "upper") and entry.level <= 70 and "'" not in entry.word:
            yield Listing(entry.word, Listed.SPELLING_LIST if entry.level <= 55 else Listed.RARE_WORDS)
    terms = set(re.split("[,\r\n]", sources.moby_file.read_text("utf-8", "replace")))
    yield from (Listing(term, Listed.THESAURUS) for term in sorted(terms))


def _spells_better(mention: Listing, key: str, entry: Entry) -> bool:
    """Whether a later mention is how a player would write the entry."""
    if mention.spelling == key and entry.spelling.isalpha():
        return True  # so far there were only plurals and variants of it
    unhyphenated = mention.spelling == entry.spelling.replace("-", " ")  # WordNet has "rock-and-roll"
    return unhyphenated and mention.spelling.count(" ") > 1


def gather(mentions: Iterable[Listing], vocabulary: Vocabulary) -> dict[str, Entry]:
    """Merge the mentions by key. Words that were only heard, such as brand names, get an entry too."""
    mentions = [*mentions, *(Listing(word, Listed(0)) for word in sorted(vocabulary.zipf))]
    entries: dict[str, Entry] = {}
    keys: dict[str, str] = {}
    spellings = [mention.spelling for mention in mentions]
    written = text.without_spaces(text.clean(spellings))
    for mention, letters, phrase in zip(mentions, written, base_phrases(spellings), strict=True):
        if not phrase:
            continue
        # The same letters are one entry, though "blue jeans" has a singular and "bluejeans" has none.
        base = "".join(phrase)
        key = keys.setdefault(letters, keys.get(base, base))
        keys.setdefault(base, key)
        entry = entries.setdefault(key, Entry(mention.spelling, verb=mention.verb))
        if mention.listed and _spells_better(mention, key, entry):
            entry.spelling = mention.spelling
        entry.letters |= {spelled for spelled in (letters, base) if keys[spelled] == key}
        if Listed.DICTIONARY in mention.listed and Listed.DICTIONARY in entry.listed:
            entry.listed |= mention.listed & Listed.OFFENSIVE  # a name does not make a word a name
        else:
            entry.listed |= mention.listed
        entry.definition = entry.definition or mention.definition
        # A variant's words are not the entry's: "turn round" is filed under "turnaround".
        if key in (base, letters) and vocabulary.numbered(phrase) and phrase not in entry.phrases:
            entry.phrases.append(phrase)
    for key, entry in entries.items():
        entry.phrases += [split for split in vocabulary.splits(key) if split not in entry.phrases]
    return {key: entries[key] for key in by_hash(entries)[0]}


def aliases(entries: dict[str, Entry]) -> dict[str, int]:
    """The row of each spelling whose base form changes with its spacing: "sourgrapes", "sales men"."""
    return {
        alias: row
        for row, entry in enumerate(entries.values())
        for letters in sorted(entry.letters)
        for alias in (letters, letters.removesuffix("s") if len(letters) >= _SHORTEST_COMPOUND else letters)
        if alias not in entries
    }


def idioms(entries: dict[str, Entry]) -> dict[str, int]:
    """The row of each entry whose words may change, by idiom key: "lose the head" for "lose one's head"."""
    listed = list(entries.values())
    cleaned = text.without_article(text.clean([entry.spelling for entry in listed]))
    keys = idiom_keys(cleaned)
    return {
        key: row
        for row, (entry, phrase, key) in enumerate(zip(listed, cleaned, keys, strict=True))
        if " " in phrase and Listed.NAME not in entry.listed and _may_change(phrase, entry)
    }


def _may_change(phrase: str, entry: Entry) -> bool:
    """Whether it is a verb, or has a word that a player may swap for a pronoun."""
    words = phrase.split()
    return entry.verb or (len(words) >= SHORTEST_IDIOM and not _SIGNS_OF_AN_IDIOM.isdisjoint(words))


def _index(name: str, rows: dict[str, int]) -> Tables:
    keys, hashes = by_hash(rows)
    return {f"{name}.hashes": hashes, f"{name}.entries": np.array([rows[key] for key in keys], np.int32)}


def tables(entries: dict[str, Entry], vocabulary: Vocabulary) -> Tables:
    """`entries` is in the order of its keys' hashes, as `gather` leaves it."""
    definitions = sorted({"", *(entry.definition for entry in entries.values())})
    rows = {definition: row for row, definition in enumerate(definitions)}
    words = [
        vocabulary.numbered(entry.phrases[0]) if entry.phrases else (0, 0, 0) for entry in entries.values()
    ]
    return {
        **_index("usage.aliases", aliases(entries)),
        **_index("usage.idioms", idioms(entries)),
        "usage.entries.hashes": by_hash(entries)[1],
        "usage.entries.listed": np.array([entry.listed for entry in entries.values()], np.uint8),
        "usage.entries.zipf": in_steps([vocabulary.zipf.get(key, 0) for key in entries]),
        "usage.entries.codes": pair_codes(*np.array(words).T),
        "usage.entries.definitions": np.array(
            [rows[entry.definition] for entry in entries.values()], np.uint32
        ),
        **string_table("usage.spellings", [entry.spelling for entry in entries.values()]),
        **string_table("usage.definitions", definitions),
    }
