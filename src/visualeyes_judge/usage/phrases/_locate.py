"""Find a phrase in the tables, whatever its spacing, its plurals and its clear typos.

Most phrases are found at once by their letters: "Hot-Dogs" is the entry "hotdog". An idiom is found
in any of its forms (see `_idioms`). Anything else gets a second try, from the first that gives one:

1. A typo that hides a known phrase is corrected: "teddy baer" is read as "teddy bear".
2. Text with no spaces is split: "dogpark" is read as "dog park".
3. An unknown word is corrected by itself: "girafe neck" is read as "giraffe neck".
4. The same, with the spaces taken out: "ho tdgo" is read as "hotdog".
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from visualeyes_judge import matching, text
from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.lexicon import pair_words
from visualeyes_judge.usage.phrases import _entries
from visualeyes_judge.usage.phrases._compounds import split_in_two
from visualeyes_judge.usage.phrases._facts import Facts
from visualeyes_judge.usage.phrases._idioms import may_be_idioms


class Located(NamedTuple):
    """Phrases as the tables know them."""

    bases: list[str]  # in base form, with typos corrected
    entries: Ints  # -1 where nothing lists it
    codes: Ints  # its first, middle and last words


def _look_up(phrases: list[str]) -> Located:
    bases = text.base_words(phrases)
    entries = _entries.look_up(phrases, bases)
    unlisted = {row: phrases[row] for row in (entries < 0).nonzero()[0].tolist()}
    if idioms := may_be_idioms(unlisted):
        entries[list(idioms)] = _entries.look_up_idioms(list(idioms.values()))
    codes = np.where(entries >= 0, _entries.codes(entries), _entries.codes_of(bases))
    return Located(bases, entries, codes)


def are_listed(cleaned: Sequence[str]) -> Bools:
    """Whether some source has each phrase as it is spelt. This is far quicker than weighing it."""
    return _look_up(text.without_article(cleaned)).entries >= 0


def corrected(phrases: dict[int, str]) -> dict[int, str]:
    """By row, those of the phrases that have a clear typo, with it corrected."""
    words = list({word for phrase in phrases.values() for word in phrase.split()})
    meant = dict(zip(words, matching.corrections(words), strict=True))
    fixed = {row: " ".join([meant[word] for word in phrase.split()]) for row, phrase in phrases.items()}
    return {row: phrase for row, phrase in fixed.items() if phrase != phrases[row]}


def _one_typo_from_known(phrases: dict[int, str]) -> dict[int, str]:
    """By row, the known phrase that a phrase would be but for a typo in one word."""
    words = list({word for phrase in phrases.values() for word in phrase.split()})
    guesses = matching.completions(words)
    tries: list[tuple[int, str]] = []
    for row, phrase in phrases.items():
        words = phrase.split()
        for place, word in enumerate(words):
            for guess in guesses.get(word, ()):
                tries.append((row, " ".join([*words[:place], guess, *words[place + 1 :]])))
    if not tries:
        return {}
    found = _look_up([phrase for _, phrase in tries])
    facts = Facts(found.entries, found.codes)
    known = (facts.attested | facts.familiar()).nonzero()[0].tolist()
    return dict(tries[place] for place in reversed(known))  # the likeliest guess comes first, and wins


def _has_unknown_part(codes: Ints) -> Bools:
    firsts, middles, lasts = pair_words(codes)
    unknown: Bools = (firsts == 0) | (lasts == 0) | (middles == _entries.UNKNOWN_MIDDLE)
    return unknown


def _second_tries(phrases: list[str], found: Located, typos: bool) -> dict[int, str]:
    """By row, a better way to read a phrase that nothing lists."""
    unlisted = found.entries < 0
    puzzling = (unlisted & _has_unknown_part(found.codes)).nonzero()[0].tolist()
    better = split_in_two({row: found.bases[row] for row in puzzling})

    def still_puzzling() -> dict[int, str]:
        return {row: phrases[row] for row in puzzling if row not in better}

    # The singular that was guessed for the whole may be wrong: "birdspecies" does not end in "specy".
    better |= split_in_two({row: each for row, each in still_puzzling().items() if each != found.bases[row]})
    if typos:
        spaced = {row: phrases[row] for row in unlisted.nonzero()[0].tolist() if " " in phrases[row]}
        better |= _one_typo_from_known(spaced)
        better |= corrected(still_puzzling())
        better |= corrected(
            {row: each.replace(" ", "") for row, each in still_puzzling().items() if " " in each}
        )
    return better


def locate(cleaned: Sequence[str], typos: bool) -> Located:
    """Look up clean phrases. Connecting words count; a leading article does not."""
    phrases = text.without_article(cleaned)
    found = _look_up(phrases)
    if better := _second_tries(phrases, found, typos):
        rows, second = list(better), _look_up(list(better.values()))
        found.entries[rows], found.codes[rows] = second.entries, second.codes
        for row, base in zip(rows, second.bases, strict=True):
            found.bases[row] = base
    return found
