"""The layout of the phrase tables, which their builder and their reader, `phrases.py`, share.

A phrase is stored as one number, its code, which packs three word ids: first, last and middle. For
"hole in the wall" those are the ids of "hole", "wall" and "inthe". "Hot dog" has 0 for its middle.
"""

from enum import IntEnum, IntFlag
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Ints

WORD_BITS = 16  # a word's id; 0 stands for no word
SIXTEENTHS = 16  # logarithms and shares are stored as whole numbers of sixteenths

# What may join the two parts of a phrase. Each has a word id, under its letters without the space.
LINKS = (
    *("and", "or", "of", "in", "on", "to", "for", "at", "by", "with", "from", "the", "a"),
    *(f"{word} {article}" for word in ("of", "in", "on", "to", "for", "at") for article in ("the", "a")),
    *("and a", "and the", "by the", "from the", "with a"),
)


class Listed(IntFlag):
    """What is known about an entry. The three `_LIST` bits are set at run time, and are in no table."""

    DICTIONARY = 1  # WordNet
    NAME = 2  # WordNet has it only with capitals
    THESAURUS = 4  # Moby
    PHRASE_LIST = 8  # lists/phrases/
    SPELLING_LIST = 16  # SCOWL's common words
    RARE_WORDS = 32  # SCOWL's rare words
    OFFENSIVE = 64  # WordNet marks most of its senses as obscene, or as slurs
    NAME_LIST = 128  # lists/aliases/
    LIKELY_LIST = 256  # lists/likely-compounds.txt


class Column(IntEnum):
    """The columns of the table of words."""

    ZIPF = 0  # log10 of uses in a billion words
    NOUN = 1  # the share of its uses as this part of speech
    VERB = 2
    ADJECTIVE = 3
    FOLLOWERS = 4  # log10 of the number of different words heard after it
    STARTS = 5  # log10 of the number of listed phrases that start with it
    ENDS = 6
    GRAMMAR = 7  # 1 for words such as "my" and "is"
    PART = 8  # 1 if it is plain enough to be read out of a word written without spaces


def pair_codes(firsts: NDArray[Any], middles: NDArray[Any], lasts: NDArray[Any]) -> Ints:
    """One sortable number for each phrase. Phrases with the same first and last word sort together."""
    codes: Ints = (firsts.astype(np.int64) << WORD_BITS | lasts) << WORD_BITS | middles
    return codes


def pair_words(codes: Ints) -> tuple[Ints, Ints, Ints]:
    """The first, middle and last word ids of each code."""
    mask = (1 << WORD_BITS) - 1
    return codes >> 2 * WORD_BITS, codes & mask, codes >> WORD_BITS & mask
