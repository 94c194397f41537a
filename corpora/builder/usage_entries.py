"""Gather what the dictionaries list, under keys that ignore spacing and plurals."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from corpora.builder.sources import Sources
from corpora.builder.tables import Tables, by_hash, string_table
from corpora.builder.usage_words import Phrase, Vocabulary, base_phrases, flat, in_steps
from visualeyes_judge.lexicon import Listed, pair_codes

_DEFINITION_LENGTH = 80
_RUDE_DOMAINS = {"obscenity.n.02", "ethnic_slur.n.01", "disparagement.n.01"}
_RUDE_DEFINITION = re.compile(
    r"\b(offensive (term|name|word)|obscene|vulgar|slur|derogatory|disparaging|sexual(ly)?|erotic|prostitut"
    r"|genital|penis|masturbat|pornograph|street names?\b)"
)


class Listing(NamedTuple):
    """One source's mention of a word or phrase."""

    spelling: str
    listed: Listed
    definition: str = ""


@dataclass
class Entry:
    spelling: str
    listed: Listed = Listed(0)  # noqa: RUF009
    definition: str = ""
    phrases: list[Phrase] = field(default_factory=list)  # its readings as several words, the likeliest first


def short_definition(gloss: str) -> str:
    """The first clause of a gloss, without its asides."""
    clause = " ".join(re.sub(r"\([^)]*\)?", "", gloss).split(";")[0].split()).replace("`", "'").strip(" :,")
    if len(clause) > _DEFINITION_LENGTH:
        return clause[:_DEFINITION_LENGTH].rpartition(" ")[0].rstrip(",:") + "…"
    return clause


def _is_rude(sense: Any) -> bool:
    domains = {domain.name() for domain in sense.usage_domains()}
    return bool(domains & _RUDE_DOMAINS or _RUDE_DEFINITION.search(sense.definition()))


def _wordnet(wordnet: Any) -> Iterator[Listing]:
    for name in sorted(wordnet.all_lemma_names()):
        lemmas = wordnet.lemmas(name)
        # The stable sort leaves WordNet's own order, nouns first, among senses that were never tagged.
        best = min(lemmas, key=lambda lemma: (lemma.name() != name, _is_rude(lemma.synset()), -lemma.count()))
        listed = Listed.DICTIONARY if best.name() == name else Listed.DICTIONARY | Listed.NAME
        if 2 * sum(_is_rude(lemma.synset()) for lemma in lemmas) >= len(lemmas):
            listed |= Listed.OFFENSIVE
        yield Listing(best.name().replace("_", " "), listed, short_definition(best.synset().definition()))


def listings(sources: Sources) -> Iterator[Listing]:
    """Every mention. The first to mention a phrase gives its spelling."""
    yield from sorted(_wordnet(sources.wordnet), key=lambda listing: Listed.NAME in listing.listed)
    yield from (Listing(phrase, Listed.PHRASE_LIST) for phrase in flat("phrases"))
    for entry in sorted(sources.scowl, key=lambda entry: entry.level):
        if entry.kind in ("words", "upper") and entry.level <= 70 and "'" not in entry.word:
            yield Listing(entry.word, Listed.SPELLING_LIST if entry.level <= 55 else Listed.RARE_WORDS)
    terms = set(re.split("[,\r\n]", sources.moby_file.read_text("utf-8", "replace")))
    yield from (Listing(term, Listed.THESAURUS) for term in sorted(terms))


def gather(mentions: Iterable[Listing], vocabulary: Vocabulary) -> dict[str, Entry]:
    """Merge the mentions by key. Words that were only heard, such as brand names, get an entry too."""
    mentions = [*mentions, *(Listing(word, Listed(0)) for word in sorted(vocabulary.zipf))]
    entries: dict[str, Entry] = {}
    spellings = [mention.spelling for mention in mentions]
    for mention, phrase in zip(mentions, base_phrases(spellings), strict=True):
        if not phrase:
            continue
        entry = entries.setdefault("".join(phrase), Entry(mention.spelling))
        if Listed.DICTIONARY in mention.listed and Listed.DICTIONARY in entry.listed:
            entry.listed |= mention.listed & Listed.OFFENSIVE  # a name does not make a word a name
        else:
            entry.listed |= mention.listed
        entry.definition = entry.definition or mention.definition
        if vocabulary.numbered(phrase) and phrase not in entry.phrases:
            entry.phrases.append(phrase)
    for key, entry in entries.items():
        entry.phrases += [split for split in vocabulary.splits(key) if split not in entry.phrases]
    for phrase in base_phrases(flat("offensive")):
        entries.setdefault("".join(phrase), Entry(" ".join(phrase))).listed |= Listed.OFFENSIVE
    return {key: entries[key] for key in by_hash(entries)[0]}


def tables(entries: dict[str, Entry], vocabulary: Vocabulary) -> Tables:
    """`entries` is in the order of its keys' hashes, as `gather` leaves it."""
    definitions = sorted({"", *(entry.definition for entry in entries.values())})
    rows = {definition: row for row, definition in enumerate(definitions)}
    words = [
        vocabulary.numbered(entry.phrases[0]) if entry.phrases else (0, 0, 0) for entry in entries.values()
    ]
    return {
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
