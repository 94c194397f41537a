"""The formulas that turn the weights into log odds. The package's opening comment has the whole model."""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Bools, Floats, Ints
from visualeyes_judge.matching.typos._edit_costs import cheapest_slip, slips
from visualeyes_judge.matching.typos._sounds import respelled
from visualeyes_judge.matching.typos._weights import TypoWeights

_COMMONEST = 5.0  # as a Zipf frequency. Commoner words, such as "the", are no likelier as answers
_LONGEST = 10  # a longer name is no less likely to be real


def answer_in_round(writers: Ints, zipf: Floats, listed: Bools, weights: TypoWeights) -> Floats:
    """That a player meant each of the round's answers."""
    popular = weights.per_writer * np.log(np.maximum(writers, 1))
    common = weights.per_zipf_in_round * np.minimum(zipf, _COMMONEST)
    prior: Floats = weights.in_round + popular + common + weights.unlisted_leader * ~listed
    return prior


def dictionary_word(zipf: Floats, weights: TypoWeights) -> Floats:
    """That a player meant each of some words that nobody wrote."""
    return weights.in_dictionary + weights.per_zipf * np.minimum(zipf, _COMMONEST)


def new_word(sizes: Ints, weights: TypoWeights) -> Floats:
    """That a player meant a string of this many letters that no list has."""
    return weights.new_word + weights.per_letter * np.minimum(sizes, _LONGEST)


def likeliest_alternative(weights: TypoWeights) -> float:
    """No alternative can be likelier than the commonest word, by the easiest slip."""
    return weights.in_dictionary + weights.per_zipf * _COMMONEST - cheapest_slip(weights)


def by_ear(costs: Floats, typed: Sequence[str], meant: Sequence[str], weights: TypoWeights) -> Floats:
    """The cost of slips between spellings that sound alike."""
    if not typed:
        return costs
    left_over = slips(respelled(typed), respelled(meant), weights).costs
    cheaper: Floats = np.minimum(costs, weights.by_ear + left_over)
    return cheaper


def repeated(costs: Floats, writers: Ints, leader_writers: Ints | int = 1) -> Floats:
    """The cost of a slip that many players made. It grows unless far more of them got it right."""
    excess = writers / (0.8 + 0.2 * leader_writers)
    scaled: Floats = costs * np.sqrt(np.maximum(excess, 1))
    return scaled
