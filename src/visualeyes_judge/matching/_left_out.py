"""Join a phrase that leaves its connecting words out to one that has them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon import Ints
from visualeyes_judge.text import CONNECTORS, split_connectors

_INNER = re.compile(f" (?:{'|'.join(sorted(CONNECTORS))}) ")
_MOST = 8  # no real phrase has more wordings; the limit keeps a flood of them linear


class Wording(NamedTuple):
    key: int
    main: tuple[str, ...]
    connectors: tuple[str, ...]
    listed: bool = False


def wordings(phrases: Sequence[str], key_of: Ints, keys: Sequence[str], writers: Ints) -> list[list[Wording]]:
    """The sets of keys that differ only in connecting words: the fullest first, then the likeliest."""
    if not _INNER.search("\n".join(phrases)):
        return []
    sets: defaultdict[str, dict[int, Wording]] = defaultdict(dict)
    for phrase, key in sorted(
        (p, k) for p, k in zip(phrases, key_of.tolist(), strict=True) if _INNER.search(p)
    ):
        wording = Wording(key, *split_connectors(phrase))
        sets["".join(wording.main)].setdefault(key, wording)
    for key, letters in enumerate(keys):
        if letters in sets:
            sets[letters].setdefault(key, Wording(key, (letters,), ()))
    members = sorted({key for found in sets.values() for key in found})
    listed = dict(
        zip(members, lexicon.is_real(lexicon.lookup([keys[key] for key in members])).tolist(), strict=True)
    )
    return [
        sorted(
            (wording._replace(listed=listed[key]) for key, wording in found.items()),
            key=lambda w: (-len(w.connectors), -writers[w.key], not w.listed, keys[w.key]),
        )
        for _, found in sorted(sets.items())
    ]


def _within(fewer: Wording, fuller: Wording) -> bool:
    remaining = iter(fuller.connectors)
    return len(fewer.connectors) < len(fuller.connectors) and all(
        word in remaining for word in fewer.connectors
    )


def attach(sets: list[list[Wording]], writers: Ints) -> Ints:
    """Each key's leader. "man moon" follows one wording, so it never bridges "in" and "on"."""
    leaders = np.arange(len(writers))
    leading: set[int] = set()
    for found in sets:
        fuller: list[Wording] = []
        for wording in found:
            options = [f for f in fuller if _within(wording, f) and not (wording.listed and f.listed)]
            if options and wording.key not in leading:
                leader = max(options, key=lambda option: (writers[option.key], option.listed))
                leaders[wording.key] = leader.key
                leading.add(leader.key)
                # The dictionary's word on one member of a group holds for all of it.
                fuller[fuller.index(leader)] = leader._replace(listed=leader.listed or wording.listed)
            elif len(fuller) < _MOST and leaders[wording.key] == wording.key:
                fuller.append(wording)
    return leaders


def other_connectors(sets: list[list[Wording]]) -> Iterator[tuple[int, int]]:
    """Pairs of keys that a table may yet call the same."""
    for found in sets:
        for place, wording in enumerate(found):
            for fuller in found[: min(place, _MOST)]:
                if wording.connectors or not (wording.listed and fuller.listed):
                    yield wording.key, fuller.key


def swapped(sets: list[list[Wording]], keys: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs such as "salt and pepper" and "pepper and salt"."""
    places = {key: place for place, key in enumerate(keys)} if sets else {}
    for found in sets:
        for wording in found:
            if wording.connectors in (("and",), ("or",)):
                for cut in range(1, len(wording.main)):
                    left, right = "".join(wording.main[:cut]), "".join(wording.main[cut:])
                    if keys[wording.key] == left + wording.connectors[0] + right:
                        other = places.get(right + wording.connectors[0] + left, wording.key)
                        yield wording.key, other
