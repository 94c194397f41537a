"""List the common phrases that can be made from a roll, those that people are likeliest to find first.

A match gives "hot" and a dog gives "dog". The phrase tables list "hot dog" under those two words, so it is
a find. Its score is how familiar the phrase is, times how readily each word comes to mind for its picture:
"dog" is the picture's name and counts 1, while "hot" is the match's third reading and counts 0.76.

"Searing" is spelled sea + ring, but it is not said that way, so nobody would find it and it is left out.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from numbers import Integral

from visualeyes_judge._display import Result, printable
from visualeyes_judge._errors import InputError
from visualeyes_judge.lexicon.pictures import is_accident
from visualeyes_judge.usage.phrases import phrases_with
from visualeyes_judge.usage.pictures._picture import Picture, as_roll
from visualeyes_judge.usage.pictures._profile import LISTED_PLAINNESS, profile_of

_FOR_EACH_OTHER_WORD = 0.6  # a saying is harder to think of when the pictures give only part of it


@dataclass(frozen=True, slots=True)
class Find(Result):
    """A common phrase, the indexes of its two pictures, and how readily people find it, up to 1."""

    phrase: str
    pair: tuple[int, int]
    score: float

    def __str__(self) -> str:
        return printable(self.phrase)


def _is_misread(phrase: str, first: str, last: str) -> bool:
    """Whether two words only spell the phrase: sea + ring for "searing", ram + pup for "ramp up"."""
    words = phrase.split()
    if len(words) == 1:
        return is_accident(first, last)
    return "".join(words) == first + last and first not in accumulate(words)


def _finds(roll: Sequence[Picture]) -> Iterator[Find]:
    """Each phrase with every pair of dice that makes it."""
    dice = defaultdict(list)  # for each word, the dice that show it and how plainly
    for die, picture in enumerate(roll):
        for word, plainness in profile_of(picture).first_thoughts.items():
            dice[word].append((die, plainness))
    names = [profile_of(picture).subject for picture in roll]
    for phrase, first, last, familiarity, others in phrases_with(list(dice)):
        if first == last or _is_misread(phrase, first, last):
            continue
        key = first + last  # a picture's own name needs no second die: "mailbox" from mailbox and box
        merit = familiarity * _FOR_EACH_OTHER_WORD**others
        for a, plain_a in dice[first]:
            for b, plain_b in dice[last]:
                if (
                    a != b
                    and key not in (names[a], names[b])
                    and (not others or min(plain_a, plain_b) > LISTED_PLAINNESS)
                ):
                    yield Find(phrase, (a, b), round(merit * plain_a * plain_b, 4))


def find_phrases(pictures: Iterable[Picture | str], *, limit: int | None = None) -> list[Find]:
    """The common phrases that two of the pictures make by plain readings, the best first."""
    if limit is not None and (not isinstance(limit, Integral) or isinstance(limit, bool) or limit < 0):
        raise InputError(f"The limit is {limit!r}. Pass a whole number from 0, or None for every phrase.")
    best: dict[str, Find] = {}
    for find in sorted(_finds(as_roll(pictures)), key=lambda find: (-find.score, find.phrase, find.pair)):
        best.setdefault(find.phrase, find)
    return list(best.values())[:limit]
