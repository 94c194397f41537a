"""About 5,000 first names, and which of them are spellings of one name."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from visualeyes_judge.arrays import Bools, Hashes, Strings, find, spans
from visualeyes_judge.lexicon._lists import list_rows
from visualeyes_judge.lexicon._tables import table


@cache
def _listed() -> dict[str, int]:
    """A sound for each line of the list. It is negative, so unlike any in the compiled table."""
    return {name.lower(): -line for line, row in enumerate(list_rows("first-names"), 1) for name in row}


@cache
def _all_hashes() -> Hashes:
    newer = Strings.of([name.lower() for row in list_rows("newer-first-names") for name in row])
    return np.sort(np.concatenate((table("first_names.hashes"), newer.hashes())))


def is_first_name(hashes: Hashes) -> Bools:
    return find(_all_hashes(), hashes) >= 0


def name_sounds(words: Sequence[str]) -> dict[str, set[int]]:
    """For each clean word that is a first name, its sounds. "sara" and "sarah" have one in common."""
    names, hashes = table("first_names.hashes"), Strings.of(words).hashes()
    starts = names.searchsorted(hashes)
    owners, rows = spans(starts, names.searchsorted(hashes, "right") - starts)
    found = {word: {_listed()[word]} for word in _listed().keys() & words}
    for owner, sound in zip(owners.tolist(), table("first_names.sounds")[rows].tolist(), strict=True):
        found.setdefault(words[owner], set()).add(sound)
    return found
