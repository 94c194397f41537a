"""Attach each misspelled answer to one parent, or to none.

The cheap search runs first, and each later step takes only the suspects that are left:

1. Link the suspects to answers one slip away, and settle those that are beyond doubt.
2. Weigh the other links against the dictionary's alternatives.
3. For suspects with no sure link to a known answer, search by sound, and among other unknown spellings.
4. Give each typo its likeliest parent. Whatever looks like a typo itself is no parent, so none chain.
5. Join lone typos that the dictionary corrects alike: "girafe" and "giraff", with no "giraffe" in sight.
"""

from collections import defaultdict
from typing import NamedTuple, Self

import numpy as np

from visualeyes_judge.arrays import Bools, Ints, best_of_each
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._alternatives import Alternatives, Correction, beyond_doubt, surely_typos
from visualeyes_judge.matching.typos._candidates import Links, Search
from visualeyes_judge.matching.typos._dictionary import Vocabulary
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._safeguards import Safeguards
from visualeyes_judge.matching.typos._weights import TypoWeights, typo_weights
from visualeyes_judge.text import keys_of_clean

# In a flood of unknown spellings some are close by chance, so only this many of the most written are parents.
_MOST_UNKNOWN_PARENTS = 5000
_ESTABLISHED = 3  # writers who make an unknown spelling a likely name, worth a place in the first search


class Typos(NamedTuple):
    parents: Ints  # for each answer: itself, or the answer that it is a typo of
    unsure: list[tuple[int, int, float]]  # a possible typo, its parent, and the likelihood of a yes
    corrected: dict[int, str]  # the spelling that a parent stands for, when nobody got it right
    unplaced: dict[int, str]  # unknown spellings that follow nobody, each with its likeliest key, or ""

    @classmethod
    def none(cls, count: int) -> Self:
        return cls(np.arange(count), [], {}, {})


def find_typos(
    forms: Forms,
    keys: list[str],
    writers: Ints,
    known: Bools,
    capitalized: Bools,
    vocabulary: Vocabulary,
) -> Typos:
    """`known` answers can be parents. Each of the others may follow an answer that follows nobody."""
    count, weights = len(keys), typo_weights()
    safeguards = Safeguards(forms, writers, known, capitalized, weights)
    typos, search = Typos.none(count), Search(forms, writers, known, safeguards, weights)

    def has_sure(links: Links) -> Bools:
        return np.bincount(links.typos[links.odds > weights.merge_above], minlength=count) > 0

    written = known & (writers > 0)  # an answer that only a ruling names is no likelier than any word
    near = search.near_by_letters(~known, written | (writers >= _ESTABLISHED))
    links = search.links_to(known, near)
    # A crowd's popular typos are near all its other typos of that word. They are no parents, so skip those.
    follows = surely_typos(forms, links, known, weights)
    links = Links.joined(links, search.links_to(~known & ~follows, near))
    plain = beyond_doubt(follows, links)
    settled = links.where(plain[links.typos] & known[links.parents])
    typos.parents[settled.typos] = settled.parents

    suspects = ~known & ~plain
    alternatives = Alternatives(forms, suspects, writers, capitalized, vocabulary, weights)
    found = links.where(suspects[links.typos])
    links = alternatives.plausible(found)

    left = suspects & ~has_sure(links.where(known[links.parents]))
    if left.any():
        too_few_writers = np.sort(writers[left])[:-_MOST_UNKNOWN_PARENTS].max(initial=0)
        may_be_parent = left & (writers > too_few_writers)
        wider = Links.joined(
            search.by_letters(left, may_be_parent & (writers < _ESTABLISHED)),
            search.by_sound(left, written | may_be_parent),
        )
        found, links = Links.joined(found, wider), Links.joined(links, alternatives.plausible(wider))

    corrections = alternatives.corrections(left & ~safeguards.own_name)
    misspelled = plain.copy()
    misspelled[[answer for answer, correction in corrections.items() if correction.clear]] = True
    firm = links.where(~misspelled[links.parents])
    _choose_parents(firm.where(~has_sure(firm)[firm.parents]), search.ranks, typos.parents, weights)

    alone = typos.parents == np.arange(count)
    unsure = links.where(alone[links.typos] & alone[links.parents])
    likelihoods = [odds.likelihood(margin, weights) for margin in unsure.odds.tolist()]
    typos.unsure.extend(zip(unsure.typos.tolist(), unsure.parents.tolist(), likelihoods, strict=True))
    typos.unplaced.update(
        dict.fromkeys(forms.answers[search.forms_of(alone & left & ~safeguards.own_name)].tolist(), "")
    )
    lone = sorted((answer for answer in corrections if alone[answer]), key=search.ranks.__getitem__)
    guarded = found.where((found.ceilings < np.inf) & known[found.parents])
    kept_apart = set(zip(guarded.typos.tolist(), guarded.parents.tolist(), strict=True))
    _join_by_correction(typos, {answer: corrections[answer] for answer in lone}, keys, known, kept_apart)
    return typos


def _choose_parents(links: Links, ranks: Ints, parents: Ints, weights: TypoWeights) -> None:
    """Give each typo its likeliest parent, unless another is about as likely."""
    links = links.where(ranks[links.parents].argsort(kind="stable"))  # of equals, the best ranked wins
    best = links.where(best_of_each(links.typos, links.odds))
    choice = parents.copy()
    choice[best.typos] = best.parents
    others = links.where(links.parents != choice[links.typos])
    runner_up = np.full(len(parents), -np.inf)
    np.maximum.at(runner_up, others.typos, others.odds)
    sure = (best.odds > weights.merge_above) & (best.odds - runner_up[best.typos] > weights.toss_up)
    parents[best.typos[sure]] = best.parents[sure]


def _join_by_correction(
    typos: Typos,
    corrections: dict[int, Correction],
    keys: list[str],
    known: Bools,
    kept_apart: set[tuple[int, int]],
) -> None:
    """`kept_apart` has the pairs on which the safeguards have already ruled."""
    if not corrections:
        return
    answers = sorted(corrections, key=lambda answer: not corrections[answer].clear)
    corrected_keys = keys_of_clean([corrections[answer].phrase for answer in answers])
    by_key: defaultdict[str, list[int]] = defaultdict(list)
    for answer, key in zip(answers, corrected_keys, strict=True):
        by_key[key].append(answer)
        typos.unplaced[answer] = key
    for answer in known.nonzero()[0].tolist():
        if keys[answer] in by_key:
            by_key[keys[answer]].insert(0, answer)
    for first, *others in by_key.values():
        for answer in (answer for answer in others if (answer, first) not in kept_apart):
            if not corrections[answer].clear:
                typos.unsure.append((answer, first, odds.likelihood(0, typo_weights())))
                continue
            typos.parents[answer] = first
            if not known[first]:
                typos.corrected[first] = corrections[first].phrase
