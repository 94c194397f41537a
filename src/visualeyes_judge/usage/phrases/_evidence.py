"""Put the facts about a phrase into sentences that a player can weigh."""

from collections.abc import Iterator

import numpy as np

from visualeyes_judge._display import listed, quoted
from visualeyes_judge.lexicon import Column, Listed, phrases
from visualeyes_judge.usage.phrases import _entries
from visualeyes_judge.usage.phrases._entries import UNKNOWN_MIDDLE
from visualeyes_judge.usage.phrases._facts import VOUCHED, Facts

_CLEAR_TIE = 0.7  # five times as often as chance
_ALIKE = 0.3


def word_of(word_id: int) -> str:
    return phrases.words_of(np.array([word_id]))[0]


def _worth_suggesting(entry: int) -> bool:
    sources = int(_entries.sources(np.array(entry)))
    return bool(sources & VOUCHED) and not sources & Listed.OFFENSIVE


def _listing(entry: int, sources: int) -> Iterator[str]:
    name = quoted(_entries.spelling(entry))
    if sources & Listed.NAME_LIST and not sources & (Listed.DICTIONARY | Listed.PHRASE_LIST):
        yield f"{name} is in the judge's list of well-known names and titles."
    elif sources & Listed.DICTIONARY:
        definition = phrases.entry_definition(entry)
        where = "the dictionary as a name" if sources & Listed.NAME else "the dictionary"
        stop = "" if definition.endswith(("…", ".")) else "."
        yield f"{name} is in {where}{': ' if definition else ''}{definition}{stop}"
    elif sources & Listed.PHRASE_LIST:
        yield f"{name} is in the judge's list of well-known phrases."
    elif sources & Listed.SPELLING_LIST:
        yield f"{name} is in a spelling dictionary."
    elif sources & Listed.THESAURUS:
        yield f"{name} is in a thesaurus."
    elif sources & Listed.RARE_WORDS:
        yield f"{name} is in a list of rare words."
    else:
        yield f"{name} is heard in running text, but no dictionary lists it."


def _running_text(facts: Facts, row: int, vouched: bool) -> Iterator[str]:
    tie, heard = facts.tie[row], facts.zipf[row] > 0
    if tie >= _CLEAR_TIE:
        times = int(float(f"{10**tie:.1g}"))
        yield f"In running text the words go together about {times:,} times as often as by chance."
    elif vouched:
        return
    elif heard and facts.entries[row] < 0:
        yield "The words meet in running text, but hardly more often than by chance."
    elif facts.glossed[row]:
        yield "The dictionary uses it in explaining other words."
    elif facts.web[row]:
        yield "It is sometimes written as one word, or with a hyphen, on the web."
    elif not heard:
        related = ", though they are related in meaning" if facts.likeness[row] >= _ALIKE else ""
        yield f"The words were not found together in running text{related}."


def _other_way_round(facts: Facts, row: int, words: list[str]) -> Iterator[str]:
    if _worth_suggesting(facts.reversed_entries[row]):
        meant = _entries.spelling(facts.reversed_entries[row])
    elif facts.reversed_tie[row] >= facts.tie[row] + 1 and facts.reversed_zipf[row] > facts.zipf[row]:
        meant = " ".join([words[-1], *words[1:-1], words[0]])
    else:
        return
    yield f"It is usually said the other way round: did you mean {quoted(meant)}?"


def _unknown(words: list[str]) -> Iterator[str]:
    strange = [
        quoted(word) for word, row in zip(words, _entries.look_up(words, words), strict=True) if row < 0
    ]
    if strange:
        yield f"The judge does not know the word{'s' * (len(strange) > 1)} {listed(strange)}."
    else:
        yield "The words were not found together in running text."


def evidence(facts: Facts, row: int, reading: str, description: bool) -> Iterator[str]:
    """The sentences about one phrase of a batch. `reading` is the phrase as it was looked up."""
    entry, vouched, words = facts.entries[row], facts.vouched[row], reading.split()
    if entry >= 0:
        yield from _listing(entry, int(facts.listed[row]))
    else:
        yield "No dictionary lists it."
    grammar = [
        ids[row]
        for ids, traits in ((facts.firsts, facts.first), (facts.lasts, facts.last))
        if traits[Column.GRAMMAR, row]
    ]
    if grammar and entry < 0 and len(words) > 1:
        yield f"With {quoted(word_of(grammar[0]))} it is a piece of a sentence, and no set phrase."
    elif not facts.paired[row] or facts.middles[row] == UNKNOWN_MIDDLE:
        if entry < 0:
            yield from _unknown(words)
    else:
        yield from _running_text(facts, row, vouched)
        if description:
            first = quoted(word_of(facts.firsts[row]))
            yield f"It reads as a plain description: {first} goes with many other words."
        if entry < 0:
            yield from _other_way_round(facts, row, words)
            if facts.linked[row] and facts.tie[row] < _CLEAR_TIE:
                bare = facts.bare_entries[row]
                hint = (
                    f": did you mean {quoted(_entries.spelling(bare))}?" if _worth_suggesting(bare) else "."
                )
                yield f"A connecting word is allowed only in a well-known phrase{hint}"
