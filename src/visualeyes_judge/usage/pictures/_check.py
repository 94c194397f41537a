"""Choose, for each phrase of a batch, the split and the two dice that fit it best.

Take "hot fire", with a match and a shoe. Each distinct word of the batch is graded once against each
picture, and each grade has a cost:

             match            shoe
    hot      obvious, 0       far-fetched, 12
    fire     obvious, 0       far-fetched, 13

Both words fit the match best, but one die cannot give both. So one of them takes its second-best die,
whichever way is cheaper: "hot" for the shoe and "fire" for the match. The phrase gets the worse grade of
the two, far-fetched. A phrase with several splits gets the cheapest.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from visualeyes_judge import text
from visualeyes_judge._display import Result, printable, quoted
from visualeyes_judge.arrays import Bools, Floats, Ints, best_of_each, intern
from visualeyes_judge.usage import _acceptance
from visualeyes_judge.usage.pictures._grades import (
    Basis,
    Fit,
    Grades,
    fit_of,
    grade,
    known_readings,
    share_of_a_roll,
    shown_words,
    strictness,
)
from visualeyes_judge.usage.pictures._picture import Picture, as_roll
from visualeyes_judge.usage.pictures._profile import Profile, profile_of
from visualeyes_judge.usage.pictures._reasons import reason
from visualeyes_judge.usage.pictures._splits import splits
from visualeyes_judge.usage.pictures._words import keys_of

# Any two readings that pass must cost less than one that fails, whatever their split costs. A colour
# that the picture might show is a likelier intent than a reading from nowhere, so it costs less.
_STRETCH_COST = 2.0
_COLOUR_COST = 9.0
_FAR_FETCHED_COST = 11.0
_COST_OF_MARGIN = 0.1  # orders the readings of one grade
_MORE_FOR_A_SAYING = 1.0  # log odds, against a whole roll; listed words still pass
_SEVERAL_WORDS_COST = (
    4.0  # so that a failed saying is explained by one of its words, and not by a run of them
)
_NO_SPLIT_MARGIN = -4.0  # log odds that a table takes a phrase which cannot be split


@dataclass(frozen=True, slots=True)
class Reading(Result):
    """One part of a phrase, the picture that it is read from, and how well that fits."""

    word: str
    picture: Picture
    fit: Fit
    reason: str

    def __str__(self) -> str:
        return printable(self.reason)


@dataclass(frozen=True, slots=True)
class PictureCheck(Result):
    """How well a phrase fits the pictures: the worse of its two readings.

    `pair` has the indexes of the two pictures, in the order of the phrase's parts. A phrase that
    cannot be split in two has no pair and no readings, and is far-fetched. `likelihood` is the chance
    that a fair table accepts both readings. It is 0.5 or more just when the fit is obvious or a stretch.
    """

    phrase: str
    fit: Fit
    readings: tuple[Reading, ...]
    pair: tuple[int, int] | None
    reason: str
    likelihood: float = 0.5

    def __str__(self) -> str:
        lines = [str(reading) for reading in self.readings] or [printable(self.reason)]
        return "\n  ".join([f"{quoted(self.phrase)}: {self.fit}", *lines])


def _costs(grades: Grades, keys: list[str], profiles: Sequence[Profile]) -> Floats:
    costs: Floats = (
        np.where(grades.margins >= 0, _STRETCH_COST, _FAR_FETCHED_COST) - _COST_OF_MARGIN * grades.margins
    )
    costs[grades.bases == Basis.COLOUR] = _COLOUR_COST
    for row, die in np.argwhere(grades.bases <= Basis.SYNONYM).tolist():
        costs[row, die] = 1 - known_readings(profiles[die])[keys[row]].plainness
    return costs


def _best_dice(costs: Floats, words: Ints) -> Ints:
    """For each pair of words, the two different dice that cost least together."""
    ranked = costs.argsort(axis=1, kind="stable")
    best: Ints = ranked[words, 0]
    second = ranked[words, 1]
    loss = costs[words, second] - costs[words, best]
    clashes = (best[:, 0] == best[:, 1]).nonzero()[0]
    gives_way = (loss[clashes, 1] <= loss[clashes, 0]).astype(np.int64)
    best[clashes, gives_way] = second[clashes, gives_way]
    return best


class PictureChecks:
    """The picture check on a batch of phrases. A `PictureCheck` is put into words only when it is asked for.

    well_known: by phrase, whether it is in common usage. Only such a one may leave out a main word.
    """

    likelihoods: Floats
    """By phrase. It passes from 0.5."""

    def __init__(
        self,
        phrases: Sequence[str],
        pictures: Iterable[Picture | str],
        well_known: Bools,
        *,
        typos: bool = True,
    ) -> None:
        self._phrases, self._roll = phrases, as_roll(pictures)
        profiles = tuple(map(profile_of, self._roll))
        cleaned = text.without_article(text.clean(phrases))
        self._splits = splits(cleaned, shown_words(self._roll), well_known, typos)

        parts, part_rows = intern([part for split in self._splits for part in (split.first, split.last)])
        self._keys, key_rows = intern(keys_of(parts))
        self._grades = grade(self._keys, profiles)
        costs = _costs(self._grades, self._keys, profiles)

        # These have a row for each split, and a column for each of its two words.
        self._words = key_rows[part_rows].reshape(-1, 2)
        self._dice = _best_dice(costs, self._words)
        self._margins = self._grades.margins[self._words, self._dice]
        split_costs = costs[self._words, self._dice]
        several = np.array([" " in part for part in parts], bool)[part_rows].reshape(-1, 2)
        split_costs[several & (self._margins < 0)] += _SEVERAL_WORDS_COST
        if len(self._roll) > 2:
            self._raise_the_bar_for_sayings(split_costs)

        rows = np.array([split.row for split in self._splits], np.int64)
        cheapest = best_of_each(rows, -split_costs.sum(axis=1) - [split.cost for split in self._splits])
        self._chosen = np.full(len(phrases), -1)
        self._chosen[rows[cheapest]] = cheapest

        # In a whole roll, some two pictures can be stretched to almost any two words.
        weakest, plain = self._margins.min(axis=1), self._plain(profiles)[self._words, self._dice]
        stretched = ~(plain[:, 0] | plain[:, 1])
        in_a_roll = _acceptance.of_pictures(weakest, stretched)
        odds = weakest + share_of_a_roll(len(self._roll)) * (in_a_roll - weakest)
        self._too_stretched = (weakest >= 0) & (odds < 0)
        self.weakest = np.append(weakest, _NO_SPLIT_MARGIN)[self._chosen]
        """By phrase, the log odds of its weaker reading."""
        self.stretched = np.append(stretched, False)[self._chosen]
        """By phrase, whether neither of its words comes plainly from a picture."""
        self.likelihoods = (1 / (1 + np.exp(-np.append(odds, _NO_SPLIT_MARGIN)[self._chosen]))).round(4)

    def _plain(self, profiles: Sequence[Profile]) -> Bools:
        """For each word and picture, whether a player sees the one in the other at once, or hears it."""
        plain: Bools = (self._grades.bases <= Basis.SYNONYM) | (self._grades.bases == Basis.SOUND)
        rows = {key: row for row, key in enumerate(self._keys)}
        for die, profile in enumerate(profiles):
            plain[[rows[key] for key in profile.first_thoughts if key in rows], die] = True
        return plain

    def _raise_the_bar_for_sayings(self, split_costs: Floats) -> None:
        """Some two words of a long phrase nearly always stretch to a whole roll."""
        passed = self._margins >= 0
        self._margins[np.array([split.partial for split in self._splits], bool)] -= _MORE_FOR_A_SAYING
        split_costs[passed & (self._margins < 0)] = _FAR_FETCHED_COST

    def _note(self, chosen: int, side: int, word: str) -> str:
        """Why a word failed, where the word and its picture alone do not tell."""
        margins, dice = self._grades.margins[self._words[chosen, side]], self._dice[chosen]
        if margins[taken := dice[1 - side]] >= 0:
            name = quoted(self._roll[taken].name)
            return f"the picture {name} could give it, but one die cannot give both words"
        if margins[dice[side]] + strictness(len(self._roll)) >= 0:
            return "it would pass only if that die were named"
        if " " in word:
            return "only a well-known phrase may have more than two main words"
        by_the_model = self._grades.bases[self._words[chosen, side], dice[side]] == Basis.MODEL
        return "no other picture comes nearer" if by_the_model and len(self._roll) > 2 else ""

    def _reading(self, chosen: int, side: int, word: str) -> Reading:
        row, die = self._words[chosen, side], self._dice[chosen, side]
        basis, picture = Basis(self._grades.bases[row, die]), self._roll[die]
        fit, note = fit_of(basis, self._margins[chosen, side]), self._note(chosen, side, word)
        if self._too_stretched[chosen] and side == self._margins[chosen].argmin():
            fit, note = (
                Fit.FAR_FETCHED,
                "both words are a stretch, so it would pass only if the dice were named",
            )
        return Reading(word, picture, fit, reason(word, self._keys[row], picture, fit, basis, note))

    def __getitem__(self, row: int) -> PictureCheck:
        phrase, chosen, likelihood = self._phrases[row], self._chosen[row], float(self.likelihoods[row])
        if chosen < 0:
            why = f"{quoted(phrase)} cannot be split into two words, one for each picture"
            return PictureCheck(phrase, Fit.FAR_FETCHED, (), None, why, likelihood)
        split, (a, b) = self._splits[chosen], self._dice[chosen].tolist()
        readings = (self._reading(chosen, 0, split.first), self._reading(chosen, 1, split.last))
        fit = max((reading.fit for reading in readings), key=list(Fit).index)
        why = "; ".join(reading.reason for reading in readings if reading.fit is fit)
        return PictureCheck(phrase, fit, readings, (a, b), why, likelihood)
