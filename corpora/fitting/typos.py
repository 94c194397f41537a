"""Fit the typo model's weights to pairs.tsv, tables.jsonl and surveys.jsonl.

The model's margin for a pair is a sum of weights, but which ones depends on which explanations win. So
each step measures how every margin moves with every weight, and fits a logistic regression to that
straight-line view. A penalty holds each weight near its first estimate, so a kind of slip that the data
seldom shows keeps a sensible cost. The same data gives the same weights.

Afterwards run `python -m corpora.builder words`, which uses the costs to find look-alike words.
"""

from collections.abc import Iterator

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from corpora.fitting import Data, Fitted, save_weights
from corpora.fitting.typo_examples import Examples, read_examples
from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.matching.typos import WEIGHTS_FILE, TypoWeights, typo_weights

# Where the fit starts, and what the penalty pulls towards.
FIRST_ESTIMATES = {
    "double_left_single": 2.0,
    "silent_letter_left_out": 3.0,
    "vowel_left_out": 3.4,
    "letter_left_out": 3.7,
    "letter_doubled": 2.8,
    "silent_letter_added": 4.0,
    "vowel_added": 5.2,
    "neighbouring_key_added": 5.2,
    "letter_added": 6.2,
    "another_vowel": 4.2,
    "like_sound": 4.2,
    "neighbouring_key": 5.6,
    "another_letter": 7.3,
    "letters_swapped": 3.5,
    "at_first_letter": 1.5,
    "by_ear": 4.0,
    "in_round": -2.0,
    "per_writer": 0.8,
    "per_zipf_in_round": 0.3,
    "unlisted_parent": -2.5,
    "shared_words": 3.0,
    "in_dictionary": -7.7,
    "per_zipf": 0.7,
    "same_subject": 2.4,
    "other_subject": -1.0,
    "new_word": -4.0,
    "per_letter": -1.5,
    "obscure_word": -9.0,
    "two_words": -8.0,
    "prefixed": -9.0,
}
# What the data cannot tell: it is in lower case, and has no crowds, puzzle phrases or ties between parents.
NOT_FITTED = {"capital": 1.5, "crowd_share": 0.01, "in_phrase": -1.0, "correct_above": 1.0, "toss_up": 0.3}

_STEPS = 4  # the weights have settled by then
_NUDGE = 0.3  # how far a weight is moved to measure its effect. Costs are kept in tenths
_PENALTY = 0.5  # higher trusts the first estimates more
_MULTIPLIED = 0.2  # a weight that is multiplied by a count or a frequency moves in steps this much smaller
_MERGED_TYPOS = 0.95  # the share of players' linked typos that clear the bar. Higher invents more matches
_WORTH_ASKING = 0.005  # the least likelihood that is still a question. A game may raise its own bar
_LIKELY_NAME = 0.25  # the likelihood of a yes that a probable name is held to


def _unit(name: str) -> float:
    return _MULTIPLIED if name.startswith("per_") else 1.0


def _weights(moves: Floats) -> TypoWeights:
    """The first estimates, each moved by some units. The bars come later, and no margin depends on them."""
    fitted = {
        name: round(first + _unit(name) * float(move), 2 if name.startswith("per_") else 1)
        for (name, first), move in zip(FIRST_ESTIMATES.items(), moves, strict=True)
    }
    return TypoWeights(**dict.fromkeys(TypoWeights._fields, -np.inf) | NOT_FITTED | fitted)


def _log_loss(log_odds: Floats, same: Bools, importance: Floats) -> float:
    return float(importance @ np.logaddexp(0, np.where(same, -log_odds, log_odds)))


def _step(examples: Examples, moves: Floats) -> Floats:
    margins = examples.margins(_weights(moves))
    nudged = (examples.margins(_weights(moves + _NUDGE * row)) for row in np.eye(len(moves)))
    used = np.isfinite(margins) & ~examples.set_aside
    slopes = np.array([(after[used] - margins[used]) / _NUDGE for after in nudged]).T

    def loss(guess: Floats) -> float:
        new, (bias, scale) = guess[:-2], guess[-2:]
        log_odds = bias + scale * (margins[used] + slopes @ (new - moves))
        return _log_loss(log_odds, examples.same[used], examples.importance[used]) + _PENALTY * new @ new

    best: Floats = minimize(loss, np.append(moves, [0, 1]), method="BFGS").x[:-2]
    return (moves + best) / 2 if moves.any() else best  # half steps, as the straight line only holds nearby


def _fit(examples: Examples) -> TypoWeights:
    moves = np.zeros(len(FIRST_ESTIMATES))
    for _ in range(_STEPS):
        moves = _step(examples, moves)
    weights = _weights(moves)
    margins = examples.margins(weights)
    used = np.isfinite(margins) & ~examples.set_aside
    merge_above = np.quantile(margins[used & examples.same & (examples.importance == 1)], 1 - _MERGED_TYPOS)

    # Likelihoods come from real rounds alone, since the lists of pairs were picked.
    real = used & examples.from_round
    ones = np.ones(real.sum())
    line = minimize(lambda x: _log_loss(x[0] + x[1] * margins[real], examples.same[real], ones), [0, 1]).x
    ask_above, likely_name = (logit([_WORTH_ASKING, _LIKELY_NAME]) - line[0]) / line[1]
    return weights._replace(
        merge_above=round(float(merge_above), 1),
        ask_above=round(float(ask_above), 1),
        likely_name=round(float(min(likely_name, merge_above)), 1),
        yes_at_zero=round(float(line[0]), 2),
        yes_per_margin=round(float(line[1]), 2),
    )


def figures(examples: Examples, weights: TypoWeights, rows: Bools) -> str:
    """By the margin alone: the safeguards, which hold back more names, are not counted."""
    margins = examples.margins(weights)
    merged, asked = margins > weights.merge_above, margins > weights.ask_above
    same, different = rows & examples.same, rows & ~examples.same & ~examples.made
    real = rows & examples.from_round & asked & ~merged
    expected = expit(weights.yes_at_zero + weights.yes_per_margin * margins[real]).mean()
    return (
        f"{same.sum()} typos, {merged[same].mean():.1%} merged, {asked[same].mean():.1%} merged or asked; "
        f"{different.sum()} near but different, {merged[different].mean():.1%} merged; "
        f"{real.sum()} questions in rounds, {expected:.0%} expected yes, {examples.same[real].mean():.0%} yes"
    )


def _examples(data: Data) -> Examples:
    return read_examples(data.folder, _weights(np.zeros(len(FIRST_ESTIMATES))))


def fit(data: Data) -> Fitted:
    examples = _examples(data)
    return Fitted(_fit(examples)._asdict(), int((~examples.set_aside).sum()))


def save(fitted: Fitted) -> None:
    save_weights(WEIGHTS_FILE, fitted)
    typo_weights.cache_clear()


def report(data: Data) -> Iterator[str]:
    examples = _examples(data)
    yield f"set aside: {figures(examples, typo_weights(), examples.set_aside)}"
