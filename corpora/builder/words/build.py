"""Compile the tables that turn text into keys and keys into groups."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from corpora.builder.sources import Sources, curated_words
from corpora.builder.tables import Tables, by_hash, string_table
from corpora.builder.words import entries as gather
from corpora.builder.words.entries import Entries, letters
from corpora.builder.words.measures import measure_tables
from corpora.builder.words.people import People, first_name_tables
from corpora.builder.words.plurals import number_words, pair_plurals
from corpora.builder.words.related import Pair, Senses, find_related, subjects, vector_similarity
from corpora.builder.words.spellings import dropped_g, pair_spellings
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import ZIPF_STEPS, Trait, list_rows
from visualeyes_judge.lexicon.related import Related
from visualeyes_judge.matching.typos import Speller, typo_weights

_SPELLER_ZIPF = 2.1  # a rarer word is seldom what a typo meant, and each costs the wheel about 80 bytes
_THING_BONUS = 0.9  # answers name things far more often than running text does
# The dearest slip that earns a question: for a rare word, and for a very rare one.
_EASY_SLIP, _ANY_SLIP = 4.3, 5.7
_ORDINAL = re.compile(r"\d+(st|nd|rd|th)")  # 4th
_RARE, _RARE_INITIALS = 3.3, 4.0  # a commoner word was most likely meant as it was typed
_PART_ZIPF = 3.4  # a word this common may be half of a compound that a player made up
_SHORTEST_PART, _SHORTEST_VARIANT = 3, 4  # shorter words turn up inside others by chance


@dataclass
class Words:
    entries: Entries
    singulars: dict[str, str]
    standards: dict[str, str]
    subjects: dict[str, int]

    def key(self, text: str) -> str:
        """What `text.keys` will give for an entry. That cannot run until these tables are written."""
        entry = self.entries.get(letters(text))
        words = (entry.text if entry else text).split()
        if not (entry and entry.traits & Trait.OWN_MEANING):
            words = [self.singulars.get(word, word) for word in words]
        return letters("".join(self.standards.get(word, word) for word in words))

    def subject(self, text: str) -> int:
        return self.subjects.get(text, 0) | self.subjects.get(self.key(text), 0)


def _add_other_forms(words: Words) -> None:
    """Let a listed phrase be found by its key, and as it is run together: "rocknroll"."""
    for entry in list(words.entries.values()):
        for form in (words.key(entry.text), letters(entry.text.replace(" and ", " n "))):
            if entry.traits & Trait.PHRASE and form not in words.entries:
                words.entries[form] = entry


def _add_mixed_spellings(words: Words) -> None:
    """Let a closed compound be found with either spelling of a part: "gray hound" finds "greyhound"."""
    entries, others = words.entries, defaultdict(list)
    for variant, usual in words.standards.items():
        long_enough = min(len(variant), len(usual)) >= _SHORTEST_VARIANT
        if variant.isalpha() and long_enough and entries.zipf(usual) >= _SPELLER_ZIPF:
            others[variant].append(usual)
            others[usual].append(variant)
    for text, entry in list(entries.items()):
        closed = entry.real and text == entry.text and not entry.traits & Trait.MOSTLY_NAME
        for cut in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1) if closed else ():
            head, tail = text[:cut], text[cut:]
            forms = [other + tail for other in others.get(head, ())]
            forms += [head + other for other in others.get(tail, ())]
            if forms and all(part in entries and entries[part].level <= 50 for part in (head, tail)):
                for form in (form for form in forms if form not in entries):
                    entries[form] = entry
                    if text in words.singulars:
                        words.singulars[form] = words.singulars[text]
                    else:
                        words.standards[form] = words.standards.get(text, text)


def _word_tables(words: Words) -> tuple[Tables, dict[str, int]]:
    ordered, hashes = by_hash(words.entries)
    rows = {text: row for row, text in enumerate(ordered)}
    entries = [words.entries[text] for text in ordered]

    def pointers(targets: Mapping[str, str]) -> np.ndarray:
        return np.array([rows[letters(targets[t])] if t in targets else -1 for t in ordered], np.int32)

    return {
        "words.hashes": hashes,
        "words.traits": np.array([entry.traits for entry in entries], np.uint8),
        "words.zipf": np.array([round(entry.zipf * ZIPF_STEPS) for entry in entries], np.uint8),
        "words.subjects": np.array([words.subject(text) for text in ordered], np.uint8),
        "words.singular": pointers(words.singulars),
        "words.standard": pointers(words.standards),
        **string_table("words", [entry.text for entry in entries]),
    }, rows


def _speller(words: Words, rows: Mapping[str, int]) -> Speller:
    real = {t: e for t, e in words.entries.items() if e.real and t == e.text and t.isascii() and t.isalpha()}
    zipf = {text: entry.zipf + _THING_BONUS * bool(words.subject(text)) for text, entry in real.items()}
    common = sorted((text for text in real if zipf[text] >= _SPELLER_ZIPF), key=lambda t: (-zipf[t], t))
    stems = np.array([rows.get(words.key(word), rows[word]) for word in common], np.int32)
    return Speller.of(common, np.array([zipf[word] for word in common], np.float32).round(2), stems)


def _rare_lookalikes(words: Words, speller: Speller) -> Iterator[Pair]:
    """A rare real word is never merged, but one easy slip from a common word it is worth a question."""
    entries = words.entries
    rare = sorted(
        text
        for text, entry in entries.items()
        if entry.real and entry.level > 50 and text.isascii() and text.isalpha() and len(text) > 1
        if entry.zipf < (_RARE_INITIALS if len(text) <= 3 else _RARE) and words.key(text) == entry.text
    )
    guesses = speller.guesses(rare, typo_weights())
    for row, meant, cost in zip(guesses.typed.tolist(), guesses.meant, guesses.costs.tolist(), strict=True):
        likely = cost <= (_ANY_SLIP if entries[rare[row]].level > 60 else _EASY_SLIP)
        if likely and meant not in words.singulars and entries[meant].level <= 50:
            yield rare[row], meant, Related.SPELLING


def _speller_tables(words: Words, speller: Speller) -> Tables:
    common = speller.words.tolist()
    parts = [w for w in common if words.entries.zipf(w) >= _PART_ZIPF and words.entries[w].level <= 35]
    return {
        **string_table("speller", common),
        "speller.zipf": speller.zipf,
        "speller.stems": speller.stems,
        "speller.letters": speller.by_letters.entries,
        "speller.sounds": speller.by_sound.entries,
        "speller.parts": by_hash(parts)[1],
    }


def _related_tables(words: Words, rows: Mapping[str, int], pairs: Iterable[Pair]) -> Tables:
    closest: dict[tuple[str, str], Related] = {}
    for a, b, kind in pairs:
        # The second of a pair is stored as a row, so it must be an entry.
        first, second = sorted((words.key(a), words.key(b)), key=lambda key: (key in rows, key))
        if first != second and second in rows:
            closest[first, second] = min(kind, closest.get((first, second), kind))
    firsts = Strings.of([first for first, _ in closest]).hashes()
    seconds = np.array([rows[second] for _, second in closest], np.int32)
    order = np.lexsort((seconds, firsts))
    kinds = np.array(list(closest.values()), np.uint8)
    return {"related.first": firsts[order], "related.second": seconds[order], "related.kind": kinds[order]}


def build(sources: Sources) -> Tables:
    wordnet, vocab = sources.wordnet, sources.spacy.vocab
    spoken = gather.spoken_zipf(sources.word_frequencies)
    entries = Entries()
    gather.add_scowl(entries, sources.scowl, spoken)
    gather.add_wordnet(entries, wordnet, spoken)
    gather.add_spoken(entries, spoken)
    gather.add_names(entries, (vocab.strings[key] for key in vocab.vectors.key2row))
    emoji = gather.add_emoji(entries, sources.emoji)
    for text in sorted(curated_words("extra-words")):
        entries.add(text, Trait.REAL)
    for word in sorted({word for row in list_rows("newer-words") for word in row}):
        entry = entries.add(word, Trait.REAL, zipf=2.5)
        entry.level = min(entry.level, 50)

    people = People.gather()
    singulars, doubtful = pair_plurals(entries, wordnet, people)
    standards = pair_spellings(entries, sources.scowl, wordnet, sources.british, singulars)
    standards |= {sung: standards.get(full, full) for sung, full in dropped_g(entries, people).items()}
    senses = Senses(wordnet)
    words = Words(entries, singulars, standards | number_words(entries), subjects(senses))
    pairs = [
        *(
            (a, b, kind)
            for a, b, kind in find_related(
                senses, entries, vector_similarity(vocab), sources.pronunciations, emoji
            )
            # "laps" sounds like "lapse", but its key, "lap", does not.
            if kind != Related.SPELLING or (a in singulars) == (b in singulars)
        ),
        *((plural, singular, Related.PLURAL) for plural, singular in doubtful),
        *(
            (digits[:-2], digits, Related.WORD_FORM)
            for digits in words.standards
            if _ORDINAL.fullmatch(digits)
        ),
    ]
    _add_other_forms(words)
    _add_mixed_spellings(words)
    tables, rows = _word_tables(words)
    speller = _speller(words, rows)
    pairs += _rare_lookalikes(words, speller)
    tables |= _speller_tables(words, speller) | _related_tables(words, rows, pairs)
    tables |= first_name_tables(people, sources.pronunciations)
    return tables | measure_tables(sources.cldr_file.parents[1] / "main" / "en.xml")
