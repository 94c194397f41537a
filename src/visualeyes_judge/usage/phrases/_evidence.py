"""Put the facts about a phrase into sentences that a player can weigh.

The first sentence says who lists the phrase. The rest say how often it is heard, and what speaks
against it. For "bow rain" they are: no dictionary lists it; the words were not found together; it is
usually said the other way round.
"""

from collections.abc import Iterator

import numpy as np

from visualeyes_judge._display import listed, quoted
from visualeyes_judge.arrays import Bools
from visualeyes_judge.lexicon import Column, Listed, phrases
from visualeyes_judge.usage.phrases import _entries
from visualeyes_judge.usage.phrases._facts import ATTESTED, Facts
from visualeyes_judge.usage.phrases._offensive import offensive
from visualeyes_judge.usage.phrases._shapes import Shapes

_CLEAR_TIE = 0.7  # five times as often as by chance: a lower figure would impress a table more than it should
_ALIKE = 0.3  # the cosine from which people would agree that two words are related
_CLEARLY_REVERSED = 1.0  # how much higher the tie must be the other way round: ten times

_ONLY_IF_WELL_KNOWN = "A connecting word is allowed only in a well-known phrase"
_SOURCES = {
    Listed.PHRASE_LIST: "the judge's list of well-known phrases",
    Listed.NAME_LIST: "the judge's list of well-known names and titles",
    Listed.SPELLING_LIST: "a spelling dictionary",
    Listed.THESAURUS: "a thesaurus",
    Listed.LIKELY_LIST: "the judge's list of phrases that some people use",
    Listed.RARE_WORDS: "a list of rare words",
}


def _suggestion(entry: int) -> str | None:
    """An entry's spelling, if it is fit to suggest."""
    sources = int(_entries.sources(np.array(entry)))
    if not sources & ATTESTED or sources & Listed.OFFENSIVE:
        return None
    spelling = _entries.spelling(entry)
    return None if offensive([spelling])[0] else spelling


def _listing(entry: int, sources: int) -> str:
    if entry < 0:
        return "No dictionary lists it."
    name = quoted(_entries.spelling(entry))
    if sources & Listed.DICTIONARY:
        definition = "" if sources & Listed.OFFENSIVE else phrases.entry_definition(entry)
        where = "the dictionary as a name" if sources & Listed.NAME else "the dictionary"
        stop = "" if definition.endswith(("…", ".")) else "."
        return f"{name} is in {where}{': ' if definition else ''}{definition}{stop}"
    for source, where in _SOURCES.items():
        if sources & source:
            return f"{name} is in {where}."
    return f"{name} is used in everyday English, but no dictionary lists it."


class Evidence:
    """The sentences about each phrase of a batch. `bases` are the phrases as they were looked up."""

    def __init__(self, bases: list[str], facts: Facts, shapes: Shapes, common: Bools) -> None:
        self._bases, self._facts, self._shapes, self._common = bases, facts, shapes, common
        self._descriptions, self._fragments = facts.descriptions(), facts.fragments()
        self._bare_entries = _entries.spelled_by(facts.bare_codes, phrases.pair_rows(facts.bare_codes))
        self._firsts, self._lasts = phrases.words_of(facts.firsts), phrases.words_of(facts.lasts)

    def about(self, row: int) -> Iterator[str]:
        facts, shapes = self._facts, self._shapes
        entry = int(facts.entries[row])
        yield _listing(entry, int(facts.listed[row]))
        if shapes.lone_word[row]:
            yield "But it is one word, and an answer needs two parts, one for each picture."
        elif entry < 0 and self._fragments[row] and facts.lasts[row]:
            word = self._firsts[row] if facts.first[Column.GRAMMAR, row] else self._lasts[row]
            yield f"With {quoted(word)} it reads as a piece of a sentence."
        elif facts.paired[row] and facts.middles[row] != _entries.UNKNOWN_MIDDLE:
            yield from self._how_often_heard(row)
            if self._descriptions[row]:
                first = quoted(self._firsts[row])
                yield f"It reads as a plain description: {first} goes with many other words."
            if entry < 0:
                yield from self._other_way_round(row)
                yield from self._needless_link(row)
        elif entry < 0:
            yield from self._unknown_words(row)
        if entry < 0 and not self._common[row]:
            if shapes.possible_saying[row]:
                yield "The judge does not know every long phrase."
            elif shapes.possible_name[row]:
                yield "It may be a name or a title that the judge does not know, so the table should decide."

    def _how_often_heard(self, row: int) -> Iterator[str]:
        facts = self._facts
        tie, heard = facts.tie[row], facts.zipf[row] > 0
        if tie >= _CLEAR_TIE:
            times = int(float(f"{10**tie:.1g}"))
            yield f"In everyday English the words go together about {times:,} times as often as by chance."
        elif facts.listed[row] & (ATTESTED | Listed.LIKELY_LIST):
            return
        elif heard and facts.entries[row] < 0:
            yield "The words are used together, but hardly more often than by chance."
        elif facts.in_definitions[row]:
            yield "The dictionary uses it in explaining other words."
        elif facts.on_the_web[row]:
            yield "It is sometimes written as one word, or with a hyphen, on the web."
        elif not heard:
            related = ", though they are related in meaning" if facts.likeness.of_words[row] >= _ALIKE else ""
            yield f"The judge has not seen these words used together{related}."

    def _other_way_round(self, row: int) -> Iterator[str]:
        facts, words = self._facts, self._bases[row].split()
        meant = _suggestion(facts.reversed_entries[row])
        closer = facts.reversed_tie[row] >= facts.tie[row] + _CLEARLY_REVERSED
        if not meant and closer and facts.reversed_zipf[row] > facts.zipf[row]:
            meant = " ".join([words[-1], *words[1:-1], words[0]])
        if meant:
            yield f"It is usually said the other way round: did you mean {quoted(meant)}?"

    def _needless_link(self, row: int) -> Iterator[str]:
        if self._facts.linked[row] and self._facts.tie[row] < _CLEAR_TIE:
            meant = _suggestion(self._bare_entries[row])
            hint = f": did you mean {quoted(meant)}?" if meant else "."
            yield _ONLY_IF_WELL_KNOWN + hint

    def _unknown_words(self, row: int) -> Iterator[str]:
        words = self._bases[row].split()
        entries = _entries.look_up(words, words)
        if strange := [quoted(word) for word, entry in zip(words, entries, strict=True) if entry < 0]:
            yield f"The judge does not know the word{'s' * (len(strange) > 1)} {listed(strange)}."
        elif not self._shapes.possible_saying[row]:
            yield "The judge has not seen these words used together."
            if len(words) > 2:
                yield f"{_ONLY_IF_WELL_KNOWN}."
