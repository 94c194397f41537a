"""The margins of given pairs under any weights, with no search and no safeguards. For fitting the weights."""

import numpy as np

from visualeyes_judge.arrays import Bools, Floats, Ints
from visualeyes_judge.matching.typos._alternatives import Alternatives
from visualeyes_judge.matching.typos._candidates import Search
from visualeyes_judge.matching.typos._dictionary import LEXICON_ONLY
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._safeguards import Safeguards
from visualeyes_judge.matching.typos._weights import TypoWeights


def margins_of(
    forms: Forms,
    writers: Ints,
    typed: Ints,
    meant: Ints,
    by_letters: Bools,
    same_sound: Bools,
    weights: TypoWeights,
) -> Floats:
    """Each answer's best margin, given pairs of forms and whether the search by letters finds each."""
    known = np.bincount(forms.answers[forms.known], minlength=len(writers)) > 0
    no_capitals = np.zeros(len(writers), bool)
    search = Search(forms, writers, known, Safeguards(forms, writers, known, no_capitals, weights), weights)
    found = by_letters | search.near_enough(typed, meant, same_sound)
    links = search.weigh(typed[found], meant[found], same_sound[found])
    links = Alternatives(forms, ~known, writers, no_capitals, LEXICON_ONLY, weights).margins(links)
    margins = np.full(len(writers), -np.inf)
    np.maximum.at(margins, links.typos, links.odds)
    return margins
