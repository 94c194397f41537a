"""Find the two words in a phrase that was written with no spaces.

Every cut after a known word is tried, and so is every small word that could join the two halves.
"dogpark" gives "do gpark" and "dog park". A cut is usable if both halves are plain words, and the
best is one that some source has heard, or else the one whose rarer half is the commonest.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, best_of_each
from visualeyes_judge.lexicon import LINKS, Column, Trait, pair_words, phrases
from visualeyes_judge.usage.phrases._entries import codes_of

_LONGEST = 30  # letters: longer text is hardly ever two words, and each letter is another cut to try
_SHORT_WORD = 3  # letters: words this short turn up inside anything by chance
# A cut's merit is the Zipf frequency of its rarer half, from 1 to 7, moved by these two.
_HEARD_BONUS = 10  # more than any frequency, so that a pair that was heard always wins
_JOINT_COST = 2  # "manor house" before "man or house", unless the halves are a hundred times as common

# What can stand between the two words, and what it means: "sportscar", "rocknroll", "manofwar".
_JOINTS = {"s": "", "n": "and", **{link.replace(" ", ""): link for link in LINKS if link != "a"}}
_ANY_JOINT = re.compile("|".join(_JOINTS))  # matches the start of "ofwar"


class Cut(NamedTuple):
    """One way to read letters as two words."""

    first: str
    link: str
    last: str

    def __str__(self) -> str:
        return " ".join(filter(None, self))


def cuts_after(first: str, rest: str) -> Iterator[Cut]:
    """The ways to read what follows a first word."""
    yield Cut(first, "", rest)
    if _ANY_JOINT.match(rest):
        for joint, link in _JOINTS.items():
            if rest.startswith(joint) and len(rest) > len(joint) + 2:
                yield Cut(first, link, rest[len(joint) :])


def _all_cuts(words: dict[int, str]) -> list[tuple[int, Cut]]:
    """Each cut that starts with a known word, and the row that it is for."""
    starts = list({word[:size] for word in words.values() for size in range(2, len(word) - 1)})
    known = {starts[place] for place in phrases.word_ids(starts).nonzero()[0].tolist()}
    return [
        (row, cut)
        for row, word in words.items()
        for size in range(2, len(word) - 1)
        if word[:size] in known
        for cut in cuts_after(word[:size], word[size:])
    ]


def _weigh(cuts: list[Cut]) -> tuple[Bools, Floats]:
    """Whether each cut is believable, and its merit."""
    codes = codes_of([str(cut) for cut in cuts])
    first_ids, middles, last_ids = pair_words(codes)
    weaker_half = np.minimum(phrases.traits(first_ids), phrases.traits(last_ids))

    both_plain = weaker_half[Column.PART] > 0
    both_long = np.array([min(len(cut.first), len(cut.last)) > _SHORT_WORD for cut in cuts])
    heard = (phrases.pair_rows(codes) >= 0) & (last_ids > 0)
    jointed = middles > 0
    # Two plain words side by side are enough. Anything else needs two of the three signs.
    two_signs = both_plain.astype(int) + both_long + heard >= 2
    believable = (both_plain & ~jointed) | two_signs
    return believable, weaker_half[Column.ZIPF] + _HEARD_BONUS * heard - _JOINT_COST * jointed


def split_in_two(texts: dict[int, str]) -> dict[int, str]:
    """By row, those of the texts that have no space and can be read as two words, with the space put in."""
    closed = {row: word for row, word in texts.items() if " " not in word and len(word) <= _LONGEST}
    found = _all_cuts(closed)
    if not found:
        return {}
    believable, merits = _weigh([cut for _, cut in found])
    places = believable.nonzero()[0][::-1]  # of two cuts that are level, the later wins
    rows = np.array([row for row, _ in found])
    best = places[best_of_each(rows[places], merits[places])]
    return {found[place][0]: str(found[place][1]) for place in best.tolist()}


def have_two_parts(words: list[str]) -> Bools:
    """Whether each word can be cut in two at all. Rare halves will do here, as in "hedgerow" and "catnip"."""
    cuts = [
        (row, cut)
        for row, word in enumerate(words)
        for size in range(2, min(len(word), _LONGEST) - 1)
        for cut in cuts_after(word[:size], word[size:])
    ]
    halves = [half for _, cut in cuts for half in (cut.first, cut.last)]
    rows = lexicon.lookup(halves)
    everyday = lexicon.is_real(rows) & ~lexicon.has(rows, Trait.MOSTLY_NAME)
    long_enough = np.array([len(half) > _SHORT_WORD for half in halves], bool)
    plain = phrases.traits(phrases.word_ids(halves))[Column.PART] > 0
    good_cuts = (plain | (everyday & long_enough)).reshape(-1, 2).all(axis=1)
    found = np.zeros(len(words), bool)
    found[[cuts[place][0] for place in good_cuts.nonzero()[0].tolist()]] = True
    return found
