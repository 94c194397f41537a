"""The formulas that turn the weights into log odds. The package's opening comment has the whole model."""

import math
from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Bools, Floats, Ints
from visualeyes_judge.matching.typos._edit_costs import cheapest_slip, slips
from visualeyes_judge.matching.typos._sounds import respelled
from visualeyes_judge.matching.typos._weights import TypoWeights

_COMMONEST = 5.0  # as a Zipf frequency. Commoner words, such as "the", are no likelier as answers
_COMMONEST_OBSCURE = 3.3  # a word that is heard more often is real
_POPULAR_SLIP = 0.2  # the share of a word's writers who may well misspell it in one way
_LONGEST = 10  # a longer name is no less likely to be real


def answer_in_round(writers: Ints, zipf: Floats, listed: Bools, weights: TypoWeights) -> Floats:
    """That a player meant each of the round's answers."""
    popular = weights.per_writer * np.log(np.maximum(writers, 1))
    common = weights.per_zipf_in_round * np.minimum(zipf, _COMMONEST)
    prior: Floats = weights.in_round + popular + common + weights.unlisted_parent * ~listed
    return prior


def dictionary_word(zipf: Floats, weights: TypoWeights) -> Floats:
    """That a player meant each of some words that nobody wrote."""
    return weights.in_dictionary + weights.per_zipf * np.minimum(zipf, _COMMONEST)


def new_word(sizes: Ints, weights: TypoWeights) -> Floats:
    """That a player meant a string of this many letters that no list has."""
    return weights.new_word + weights.per_letter * np.minimum(sizes, _LONGEST)


def likeliest_alternative(weights: TypoWeights) -> float:
    """No alternative can be likelier: the commonest word by the easiest slip, or a word with a capital."""
    slip = weights.in_dictionary + weights.per_zipf * _COMMONEST - cheapest_slip(weights)
    obscure = weights.obscure_word + weights.per_zipf * _COMMONEST_OBSCURE
    as_typed = max(weights.new_word + 2 * weights.per_letter, obscure, weights.two_words, weights.prefixed)
    return max(slip + max(weights.other_subject, 0), as_typed + weights.capital)


def likelihood(margin: float, weights: TypoWeights) -> float:
    """That a table calls an unsure typo the same as its parent."""
    return round(1 / (1 + math.exp(-weights.yes_at_zero - weights.yes_per_margin * margin)), 3)


def by_ear(costs: Floats, typed: Sequence[str], meant: Sequence[str], weights: TypoWeights) -> Floats:
    """The cost of slips between spellings that sound alike."""
    if not typed:
        return costs
    left_over = slips(respelled(typed), respelled(meant), weights).costs
    cheaper: Floats = np.minimum(costs, weights.by_ear + left_over)
    return cheaper


def repeated(costs: Floats, writers: Ints, parent_writers: Ints | int = 1) -> Floats:
    """The cost of a slip that many players made. It grows unless far more of them got it right."""
    expected = 1 + _POPULAR_SLIP * (parent_writers - 1)
    scaled: Floats = costs * np.sqrt(np.maximum(writers / expected, 1))
    return scaled
