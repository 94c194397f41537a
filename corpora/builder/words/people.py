"""First names and surnames, from the 1990 United States census and the list of well-known people.

Two first names are spellings of one name if CMUdict pronounces them alike: "Geoff" and "Jeff" are both
JH EH F. A name that it lacks borrows from one that rules reduce to the same key, as "Karyl" from "Caryl".
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np
from rapidfuzz.distance import OSA

from corpora.builder.tables import Tables
from corpora.builder.words.entries import cleaned
from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings, intern
from visualeyes_judge.lexicon.aliases import well_known_names
from visualeyes_judge.matching.typos import respelled

_SURNAMES = 8000  # the commonest. Rarer ones are more often a plural or a typo than a name
# In order, after `respelled`. Each drops a difference that is not heard in a name.
_UNHEARD = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"(?<=[^aeiou])(?:ie|ei|eigh)$", "i"),  # Kellie, Kelley, Kelly
        (r"(?<=[aeiougtk])h(?![aeiou])|(?<=[gt])h", ""),  # Sarah, Meghan
        (r"(?<=...[aeiou][lnrst])e$", ""),  # Michele, Michel. In a short name it is heard: Jane, Jan
        (r"^([^aeiou]*[aeiou]+[^aeiou]+)[aeiou](?=[lnrs])", r"\1@"),  # an unstressed vowel: Kristen, Kristin
    )
]
# The first vowel is kept, and a later weak one is blurred: the second IH of "K R IH S T IH N".
_WEAK_VOWEL = re.compile(r"([AEIOU]\w .*?)\b(?:AH|IH)\b")


def _census(file: str) -> list[str]:
    import names

    return [line.split()[0].lower() for line in Path(names.FILES[file]).read_text("ascii").splitlines()]


@dataclass(frozen=True)
class People:
    first_names: frozenset[str]
    surnames: frozenset[str]

    @classmethod
    def gather(cls) -> Self:
        listed = cleaned(name for row in lexicon.list_rows("first-names") for name in row).values()
        famous = cleaned(name.sure[0] for name in well_known_names() if name.kind == "people")
        last_words = [name.split()[-1] for name in famous.values() if " " in name]
        return cls(
            frozenset([*_census("first:female"), *_census("first:male"), *listed]),
            frozenset([*_census("last")[:_SURNAMES], *last_words]),
        )

    def __contains__(self, word: str) -> bool:
        return word in self.first_names or word in self.surnames


def _key_by_rule(name: str) -> str:
    [key] = respelled([name.replace("ee", "i")])
    for pattern, sound in _UNHEARD:
        key = pattern.sub(sound, key)
    return key


def _sounds(names: Iterable[str], pronunciations: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str]]:
    by_key = defaultdict(list)
    for name in sorted(names):
        by_key[_key_by_rule(name)].append(name)
    for key, alike in by_key.items():
        spoken = [name for name in alike if name in pronunciations]
        for name in alike:
            nearest = min(spoken, key=partial(OSA.distance, name), default=name)
            for sound in pronunciations.get(nearest, [key]):
                yield name, _WEAK_VOWEL.sub(r"\1@", sound)


def first_name_tables(people: People, pronunciations: Mapping[str, Sequence[str]]) -> Tables:
    """A row for each sound of each name, sorted by the name's hash."""
    rows = sorted(set(_sounds(people.first_names, pronunciations)))
    hashes = Strings.of([name for name, _ in rows]).hashes()
    sounds, order = intern([sound for _, sound in rows])[1], hashes.argsort(kind="stable")
    return {"first_names.hashes": hashes[order], "first_names.sounds": sounds[order].astype(np.uint16)}
