"""Split a phrase in two, and give each part to the picture that fits it best.

"Carpet" could be "car" + "pet" or "carp" + "et". Only the first is two plain words, and with a car and a
dog both of them are obvious. Each split and pair of dice has a cost, and the cheapest wins.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations

from visualeyes_judge import text
from visualeyes_judge._display import Result, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.lexicon import Column
from visualeyes_judge.usage.phrases._locate import Cut, corrected, cuts_after
from visualeyes_judge.usage.phrases._words import traits, word_ids
from visualeyes_judge.usage.pictures._grades import Fit, Grade, Meaning, grades, meaning_of
from visualeyes_judge.usage.pictures._picture import Picture, as_roll

_WORSE = {fit: rank for rank, fit in enumerate(Fit)}
# A colour that the picture might show is a likelier intent than a reading from nowhere.
_COST = {Fit.OBVIOUS: 0.0, Fit.STRETCH: 2.0, Fit.COLOUR: 6.0, Fit.FAR_FETCHED: 7.0}
_RECUT_COST = 1.5  # for cutting elsewhere than at a space that the player wrote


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

    `pair` holds the indexes of the two pictures, in the order of the phrase's parts. A phrase that
    cannot be split in two has no pair and no readings, and is far-fetched.
    """

    phrase: str
    fit: Fit
    readings: tuple[Reading, ...]
    pair: tuple[int, int] | None
    reason: str

    def __str__(self) -> str:
        lines = [str(reading) for reading in self.readings] or [printable(self.reason)]
        return "\n  ".join([f"{quoted(self.phrase)}: {self.fit}", *lines])


def _as_written(words: list[str]) -> Iterator[Cut]:
    """The cuts at spaces. Connecting words at the cut need no picture."""
    for end in range(1, len(words)):
        for start in range(end, len(words)):
            yield Cut(" ".join(words[:end]), " ".join(words[end:start]), " ".join(words[start:]))
            if words[start] not in text.CONNECTORS:
                break


def _cuts(phrase: str, meanings: list[Meaning]) -> dict[Cut, tuple[str, str, float]]:
    """Each way to split a clean phrase: the keys of its two parts, and the cost of splitting there."""
    letters = phrase.replace(" ", "")
    written = list(_as_written(phrase.split()))
    closed = [cut for size in range(1, len(letters)) for cut in cuts_after(letters[:size], letters[size:])]
    cuts = list(dict.fromkeys(written + closed))
    keys = text.without_spaces(text.base_words([part for cut in cuts for part in (cut.first, cut.last)]))
    plain = (traits(word_ids(keys))[Column.PART] > 0).tolist()
    own_words = {word for meaning in meanings for word in meaning.own_words}
    words = [is_plain or key in own_words for key, is_plain in zip(keys, plain, strict=True)]
    return {
        cut: (keys[2 * row], keys[2 * row + 1], 0 if row < len(written) else _RECUT_COST * bool(written))
        for row, cut in enumerate(cuts)
        if row < len(written) or (words[2 * row] and words[2 * row + 1])
    }


def _reading(word: str, picture: Picture, grade: Grade) -> Reading:
    if grade.fit is Fit.COLOUR:
        return Reading(word, picture, grade.fit, f"{quoted(word)} {grade.why}")
    kind = {Fit.OBVIOUS: "an obvious reading of", Fit.STRETCH: "a stretch for"}.get(
        grade.fit, "far-fetched for"
    )
    why = f": it {grade.why}" if grade.why else ""
    return Reading(
        word, picture, grade.fit, f"{quoted(word)} is {kind} the picture {quoted(picture.name)}{why}"
    )


def _cost(grade: Grade) -> float:
    return _COST[grade.fit] - grade.closeness


def _best(phrase: str, clean: str, roll: tuple[Picture, ...]) -> PictureCheck:
    meanings = [meaning_of(picture) for picture in roll]
    cuts = _cuts(clean, meanings)
    if not cuts:
        reason = f"{quoted(phrase)} cannot be split into two words, one for each picture"
        return PictureCheck(phrase, Fit.FAR_FETCHED, (), None, reason)
    keys = list(dict.fromkeys(key for first, last, _ in cuts.values() for key in (first, last)))
    graded = dict(zip(keys, grades(keys, meanings), strict=True))
    # Each part needs only its two best pictures: the other part can take at most one of them.
    likeliest = {
        key: sorted(range(len(roll)), key=lambda die: _cost(row[die]))[:2] for key, row in graded.items()
    }
    options = [
        (extra + _cost(graded[first][a]) + _cost(graded[last][b]), cut, (a, b))
        for cut, (first, last, extra) in cuts.items()
        for a, b in permutations(dict.fromkeys(likeliest[first] + likeliest[last]), 2)
    ]
    _, cut, pair = min(options, key=lambda option: option[0])
    readings = tuple(
        _reading(word, roll[die], graded[key][die])
        for word, key, die in zip((cut.first, cut.last), cuts[cut][:2], pair, strict=True)
    )
    fit = max((reading.fit for reading in readings), key=_WORSE.__getitem__)
    reason = "; ".join(reading.reason for reading in readings if reading.fit is fit)
    return PictureCheck(phrase, fit, readings, pair, reason)


def check_pictures(phrase: str, pictures: Iterable[Picture | str], *, typos: bool = True) -> PictureCheck:
    """How well a phrase fits two pictures. Given more, the two that it fits best."""
    roll = as_roll(pictures)
    if len(roll) < 2:
        raise InputError("A phrase is made from two pictures. Pass both, or the whole roll.")
    clean = text.without_article(text.clean([phrase]))[0]
    check = _best(phrase, clean, roll)
    if typos and check.fit is not Fit.OBVIOUS:
        retyped = (_best(phrase, meant, roll) for meant in corrected({0: clean}).values())
        return min([check, *retyped], key=lambda each: (each.pair is None, _COST[each.fit]))
    return check
