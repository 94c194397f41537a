"""The weights of the noisy-channel score, as natural logarithms of chances.

A spelling is explained either as a slip from another answer in the round, or without that answer:
as a slip from some dictionary word, or as a word in its own right. The likelier story wins.
"""

import numpy as np

from visualeyes_judge.lexicon import Floats, Ints

IN_ROUND = -2.0  # that a player meant one given answer that someone else wrote
PER_WRITER = 0.8  # times the logarithm of how many wrote it
PER_ZIPF_IN_ROUND = 0.2
UNLISTED_LEADER = -2.5  # when that answer is itself in no dictionary
SHARED_WORDS = 3.0  # when the other words of a phrase agree too

IN_DICTIONARY = -11.0  # that a player meant one given word that nobody wrote
PER_ZIPF = 1.3
COMMONEST = 5.0  # commoner words are no likelier as answers

NEW_WORD = -8.0  # that a player meant just this string, a name or slang that no list has
PER_LETTER = -1.3
LONGEST = 10
OBSCURE_WORD = -10.5  # likewise for a string that only the widest lists have
TWO_WORDS = -8.0  # likewise for two common words run together

SOUNDS_ALIKE = 0.75  # scales the cost of slips that leave the sound unchanged

SURE = 0.5  # the lead that merges
UNSURE = -4.0  # the lead that is worth a question
CLEAR = 1.0  # the lead that names the intended word with no help from the round
TOSS_UP = 0.3  # two leaders closer than this are left to the table


def dictionary_word(zipf: Floats) -> Floats:
    return IN_DICTIONARY + PER_ZIPF * np.minimum(zipf, COMMONEST)


def repeated(costs: Floats, writers: Ints, leader_writers: Ints | int = 1) -> Floats:
    """The cost of a slip that many players made. It grows unless far more of them got it right."""
    excess = writers / (0.8 + 0.2 * leader_writers)
    scaled: Floats = costs * np.sqrt(np.maximum(excess, 1))
    return scaled
