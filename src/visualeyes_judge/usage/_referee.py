"""The verdict on a phrase in a roll. The scorers, the engine and the bots all take it from here.

A phrase is first read as its writer meant it. Then it has two hurdles, usage and pictures, and a chance
that a fair table lets it over each. With a dog, a house and a clock on the table:

                             usage   pictures
    dog howse                high    high       it stands, as "dog house"
    the dog in the clock     low     high       it falls on usage
    income tax               high    low        it falls on the pictures

Its likelihood is the lower of the two, and it stands from an even chance. So the advice on a phrase can
never contradict the advice on either hurdle. `_acceptance` gives the chance on usage, and
`pictures/_check` the other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from visualeyes_judge._display import Result, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.matching import EVEN
from visualeyes_judge.usage import _acceptance
from visualeyes_judge.usage.phrases import Usage, lone_words, usages
from visualeyes_judge.usage.pictures._check import PictureCheck, PictureChecks
from visualeyes_judge.usage.pictures._picture import Picture, as_roll
from visualeyes_judge.usage.pictures._spelling import respelled

Grounds = Literal["usage", "pictures"]
Pair = tuple[int, int]  # two dice, by their places in the roll

SURE_FROM = 0.85  # under this the table is asked. Higher catches more bad answers, and asks about more good
_CANNOT_TELL = 0.15  # how near to an even chance the judge admits that it does not know


def cannot_tell(likelihood: float) -> bool:
    return abs(likelihood - EVEN) < _CANNOT_TELL


def leaning(yes: bool, likelihood: float | None) -> str:
    """How the judge's advice begins."""
    answer = "yes" if yes else "no"
    if likelihood is not None and cannot_tell(likelihood):
        return f"The judge cannot tell, but leans to {answer}"
    return f"The judge suggests {answer}"


def named_dice(dice: object, roll: Sequence[Picture]) -> Pair:
    """A caller's two dice, checked."""
    match dice:
        case [int(a), int(b)] if a != b and min(a, b) >= 0 and max(a, b) < len(roll):
            return a, b
    raise InputError(
        f"The dice are {quoted(str(dice))}. Pass two different places in the roll, as in (0, 3)."
    )


@dataclass(frozen=True, slots=True)
class PhraseVerdict(Result):
    """Whether a fair table would accept a VisualEyes answer, and its two reasons.

    read_as: the phrase, with a misspelling put right.
    likelihood: the chance that it is accepted: the lower of `usage_likelihood` and `pictures_likelihood`.
    stands: whether that is at least an even chance.
    grounds: what a challenge would be about, and `reason` says why.
    pictures: None if there was no roll.
    """

    phrase: str
    read_as: str
    stands: bool
    likelihood: float
    grounds: Grounds
    reason: str
    usage: Usage
    usage_likelihood: float
    pictures: PictureCheck | None
    pictures_likelihood: float

    @property
    def evidence(self) -> tuple[str, ...]:
        """Sentences for the table: on usage, and on the pictures if those are in doubt."""
        readings = self.pictures.readings if self.pictures and self.pictures_likelihood < SURE_FROM else ()
        return (*self.usage.evidence, *map(str, readings))

    def __str__(self) -> str:
        outcome = "stands" if self.stands else "falls"
        return f"{quoted(self.phrase)}: {outcome} ({self.likelihood:.2f}), {printable(self.reason)}"


def usage_reason(likelihood: float) -> str:
    if cannot_tell(likelihood):
        return "it may or may not be in common usage"
    if likelihood < EVEN:
        return "it does not seem to be in common usage"
    return "it is in common usage" if likelihood >= SURE_FROM else "it seems to be in common usage"


class PhraseVerdicts:
    """The verdicts on a batch of phrases. The numbers come at once, and the words when they are asked for.

    pictures: the roll. With none, only usage is judged.
    dice: for each phrase, the places in the roll of the two dice that its writer named, or None.
    words: the community's own phrases, cleaned.
    read_as: the phrases as they were meant, if they have been read against the roll already.
    """

    def __init__(
        self,
        phrases: Sequence[str],
        pictures: Iterable[Picture | str] = (),
        dice: Sequence[Pair | None] = (),
        *,
        words: frozenset[str] = frozenset(),
        typos: bool = True,
        read_as: Sequence[str] | None = None,
    ) -> None:
        self._phrases, self._words, self._typos = phrases, words, typos
        roll = as_roll(pictures)
        if read_as is None:
            read_as = respelled(phrases, roll, words) if roll and typos else phrases
        self.read_as = list(read_as)
        self.usage: Floats = _acceptance.of_usage(self.read_as, words, typos, will_be_split=bool(roll))
        self.pictures: Floats = np.ones(len(phrases))

        # The phrases that name the same dice, or none, are checked together.
        self._dice = list(dice) or [None] * len(phrases)
        rows_of: dict[Pair | None, list[int]] = {}
        for row, pair in enumerate(self._dice if roll else ()):
            rows_of.setdefault(pair, []).append(row)
        self._checks: dict[Pair | None, PictureChecks] = {}
        self._places = np.zeros(len(phrases), np.int64)
        for pair, rows in rows_of.items():
            shown = [roll[die] for die in pair] if pair else roll
            texts, well_known = [self.read_as[row] for row in rows], self.usage[rows] >= EVEN
            checks = self._checks[pair] = PictureChecks(texts, shown, well_known, typos=typos)
            self.pictures[rows], self._places[rows] = checks.likelihoods, np.arange(len(rows))

        self.likelihoods: Floats = np.minimum(self.usage, self.pictures)
        self.stand: Bools = self.likelihoods >= EVEN
        self.doubted: Bools = self.likelihoods < SURE_FROM

    def grounds(self, row: int) -> Grounds:
        """The lower hurdle. But what is plainly no phrase at all needs no talk of pictures."""
        no_phrase = self.usage[row] <= EVEN - _CANNOT_TELL
        return "usage" if no_phrase or self.usage[row] <= self.pictures[row] else "pictures"

    def check(self, row: int) -> PictureCheck | None:
        """The picture check. Its pair has places in the roll, whether or not dice were named."""
        if not self._checks:
            return None
        named = self._dice[row]
        check = self._checks[named][int(self._places[row])]
        pair = (named[check.pair[0]], named[check.pair[1]]) if named and check.pair else check.pair
        return replace(check, phrase=self._phrases[row], pair=pair)

    def reason(self, row: int) -> str:
        if self.grounds(row) == "pictures" and (check := self.check(row)):
            return check.reason
        if self.usage[row] < EVEN and lone_words([self.read_as[row]], typos=self._typos)[0]:
            return "it is one word, and an answer needs two parts"
        return usage_reason(self.usage[row])

    def explained(self, rows: Sequence[int]) -> list[PhraseVerdict]:
        """Some of the verdicts, with their evidence."""
        found = usages([self.read_as[row] for row in rows], words=self._words, typos=self._typos)
        return [
            PhraseVerdict(
                phrase=self._phrases[row],
                read_as=self.read_as[row],
                stands=bool(self.stand[row]),
                likelihood=float(self.likelihoods[row]),
                grounds=self.grounds(row),
                reason=self.reason(row),
                usage=usage,
                usage_likelihood=float(self.usage[row]),
                pictures=self.check(row),
                pictures_likelihood=float(self.pictures[row]),
            )
            for row, usage in zip(rows, found, strict=True)
        ]
