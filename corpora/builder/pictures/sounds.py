"""Use the pronouncing dictionary to tell which words sound alike, and which only look like two words.

"Carpet" is K AA R P AH T: "car", then "pet" with its vowel swallowed. "Tearing" is T EH R IH NG, which
does not start with "tea", so that spelling is an accident.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product

Sounds = Mapping[str, list[str]]  # each word's pronunciations, the usual one first

_LEAST_ZIPF = 3.3  # of a word that passes by its sound; lower lets in words that nobody would think of


def homophones(sounds: Sounds, zipf: Mapping[str, float]) -> Iterator[tuple[str, str]]:
    """Each word with every familiar word that is pronounced as it is."""
    alike = defaultdict(list)
    for word in zipf:
        for sound in sounds.get(word, [])[:1]:
            alike[sound].append(word)
    for words in alike.values():
        familiar = [word for word in words if zipf[word] >= _LEAST_ZIPF]
        yield from ((word, other) for word in words for other in familiar if other != word)


def _consonants(phones: list[str]) -> list[str]:
    return [phone for phone in phones if phone[0] not in "AEIOU"]


def is_said_as(first: str, last: str, sounds: Sounds) -> bool:
    """Whether two words can be heard in the word that they spell. True if any is not listed."""
    spoken = [[sound.split() for sound in sounds.get(word, [])] for word in (first + last, first, last)]
    for whole, head, tail in product(*spoken):
        shared = head[-1] == tail[0]  # "bookcase" may be said with one K
        rests = (whole[len(head) :], whole[len(head) - shared :])
        if whole[: len(head)] == head and _consonants(tail) in map(_consonants, rests):
            return True
    return not all(spoken)
