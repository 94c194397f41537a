"""The weights of the noisy-channel score, as natural logarithms of chances.

A spelling is explained either as a slip from another answer in the round, or without that answer:
as a slip from some dictionary word, or as a word in its own right. The likelier story wins.
"""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Bools, Floats, Ints
from visualeyes_judge.matching.typos._edit_costs import COSTS, slips
from visualeyes_judge.matching.typos._sounds import respelled

IN_ROUND = -2.0  # that a player meant one given answer that someone else wrote
PER_WRITER = 0.8  # times the logarithm of how many wrote it
PER_ZIPF_IN_ROUND = 0.3
UNLISTED_LEADER = -2.5  # when that answer is itself in no dictionary
SHARED_WORDS = 3.0  # when the other words of a phrase agree too

IN_DICTIONARY = -7.7  # that a player meant one given word that nobody wrote
PER_ZIPF = 0.7
SAME_SUBJECT = 2.4  # when that word and the answer in the round are both animals, say
OTHER_SUBJECT = -1.0  # when the answer in the round has a subject and that word is outside it
COMMONEST = 5.0  # commoner words are no likelier as answers
IN_PHRASE = -1.0  # that a player meant the one word that makes a known phrase of their other words

NEW_WORD = -4.0  # that a player meant just this string, a name or slang that no list has
PER_LETTER = -1.5
LONGEST = 10
OBSCURE_WORD = -9.0  # likewise for a string that only the widest lists have
TWO_WORDS = -8.0  # likewise for two common words run together
PREFIXED = -9.0  # likewise for a real word with a prefix

BY_EAR = 4.0  # the cost of spelling a word as it sounds, however many letters that changes

# No story without the round can be likelier: the commonest word, by the easiest slip.
LIKELIEST_RIVAL = IN_DICTIONARY + PER_ZIPF * COMMONEST - min(COSTS.values()) / 10

SURE = 0.8  # the lead that merges
UNSURE = -6.0  # the lead that is worth a question
CLEAR = 1.0  # the lead that names the intended word with no help from the round
TOSS_UP = 0.3  # two leaders closer than this are left to the table


def answer_in_round(writers: Ints, zipf: Floats, listed: Bools) -> Floats:
    common = PER_ZIPF_IN_ROUND * np.minimum(zipf, COMMONEST)
    prior: Floats = (
        IN_ROUND + PER_WRITER * np.log(np.maximum(writers, 1)) + common + UNLISTED_LEADER * ~listed
    )
    return prior


def dictionary_word(zipf: Floats) -> Floats:
    return IN_DICTIONARY + PER_ZIPF * np.minimum(zipf, COMMONEST)


def by_ear(costs: Floats, typed: Sequence[str], meant: Sequence[str]) -> Floats:
    """The cost of slips between spellings that sound alike."""
    if not typed:
        return costs
    cheaper: Floats = np.minimum(costs, BY_EAR + slips(respelled(typed), respelled(meant)).costs)
    return cheaper


def repeated(costs: Floats, writers: Ints, leader_writers: Ints | int = 1) -> Floats:
    """The cost of a slip that many players made. It grows unless far more of them got it right."""
    excess = writers / (0.8 + 0.2 * leader_writers)
    scaled: Floats = costs * np.sqrt(np.maximum(excess, 1))
    return scaled
