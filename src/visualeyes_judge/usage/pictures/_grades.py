"""Grade words as readings of pictures. Lists and rules speak first, and the model settles the rest.

For an elephant:

    elephant, trunk, big   its name and its readings                      obvious
    bigger, pachyderm      a form of one, or another word for its name    obvious
    zoo, memory, mammal    listed, or a broader word                      stretch
    wrinkled, hammer       anything else: the model gives its odds        stretch or far-fetched
    cat                    another thing of its kind, however alike       far-fetched
    tiny                   the opposite of one of its readings            far-fetched
    gray                   a colour                                       colour

Every word gets log odds, and passes if they reach a bar. Any of 18 pictures is far likelier than one to
fit a word by chance, so the bar rises with the number of pictures. That moves only the model's grades.
"""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Floats, Ints
from visualeyes_judge.lexicon.grammar import NEED_NO_PICTURE
from visualeyes_judge.lexicon.pictures import Link, links
from visualeyes_judge.usage.pictures._model import WordBatch, features, log_odds
from visualeyes_judge.usage.pictures._picture import Picture
from visualeyes_judge.usage.pictures._profile import Profile, profile_of
from visualeyes_judge.usage.pictures._words import THINGS_OR_COLOURS, colours, sound_alikes

# The model's log odds must reach a bar. Higher bars pass fewer unrelated words, and fewer imaginative ones.
# The first is above even odds because about a third of the words that people give for a picture are mere
# associations, which a table would refuse.
_BAR = 0.9
_MORE_WITH_READINGS = 0.3  # a picture with readings has already said most of what it stands for
_MORE_FOR_A_ROLL = 0.35  # with 18 pictures; it grows with the logarithm of their number
_ROLL = 18

# Where a list or a rule speaks, it sets the margin over the bar, also in log odds.
_OBVIOUS = 4.0  # a table hardly ever votes down an obvious reading
_LEAST_WHEN_LISTED = 2.0
_LEAST_WHEN_BROADER = 1.0
_LEAST_BY_SOUND = 0.5  # the rulebook calls "main" for a mane pushing the envelope. One step is as bold
_MOST_WHEN_REFUSED = -2.0  # for a thing of the same kind, an opposite or a small word
_COLOUR = -4.0

_SHARED_BY_KIND = 0.5  # a word that this share of similar things list is no mere sibling: "fly" for a bird
_NOT_A_SIBLING = int(Link.NARROWER | Link.PART)


class Fit(StrEnum):
    """How well a word fits a picture, from best to worst."""

    OBVIOUS = "obvious"
    STRETCH = "stretch"
    FAR_FETCHED = "far-fetched"
    COLOUR = "colour"


UNFIT = (Fit.FAR_FETCHED, Fit.COLOUR)  # the grades that do not pass


class Basis(IntEnum):
    """What a grade rests on. The first three make a reading obvious."""

    OWN_WORD = 1
    FORM = 2
    SYNONYM = 3
    LISTED = 4
    BROADER = 5
    SOUND = 6
    ONE_STEP = 7
    MODEL = 8
    SIBLING = 9
    OPPOSITE = 10
    COLOUR = 11


class Known(NamedTuple):
    """Why a word is a reading of a picture without the model's help."""

    basis: Basis
    source: str  # the picture's word that leads to it
    plainness: float  # how readily it comes to mind, up to 1


class Grades(NamedTuple):
    """Each has a row for each word, and a column for each picture."""

    bases: Ints
    margins: Floats  # log odds over the bar: a word passes from 0


def _linked(sources: Sequence[str], link: Link) -> dict[str, str]:
    """Each word that is linked in this way to one of the sources, with the first such source."""
    bit = link.value
    return {word: source for source in sources[::-1] for word, bits in links(source).items() if bits & bit}


@lru_cache(maxsize=1024)
def known_readings(profile: Profile) -> dict[str, Known]:
    own = list(profile.own)
    alike = {other: word for word in own[::-1] for other in sound_alikes(word)}
    sources = {  # each outranks those before it
        Basis.SOUND: _linked(own, Link.SOUND) | alike,
        Basis.BROADER: _linked([profile.subject], Link.BROADER),
        Basis.LISTED: _linked(profile.listed, Link.FORM) | {word: word for word in profile.listed},
        Basis.SYNONYM: _linked([profile.subject], Link.SYNONYM),
        Basis.FORM: _linked(own, Link.FORM),
        Basis.OWN_WORD: {word: word for word in own},
    }
    return {
        word: Known(basis, source, profile.own.get(source, 0) / basis)
        for basis, found in sources.items()
        for word, source in found.items()
        if word not in colours()
    }


@lru_cache(maxsize=256)
def shown_words(roll: tuple[Picture, ...], by_sound: bool = True) -> frozenset[str]:
    """The keys of all the words that some pictures are known to stand for."""
    known = (each for picture in roll for each in known_readings(profile_of(picture)).items())
    return frozenset(word for word, why in known if by_sound or why.basis is not Basis.SOUND)


@lru_cache(maxsize=1024)
def opposites(profile: Profile) -> dict[str, str]:
    """The opposites of a picture's own words, each with that word. The vectors put "cold" close to "hot"."""
    return _linked(list(profile.own), Link.OPPOSITE)


def share_of_a_roll(picture_count: int) -> float:
    """From 0 with the two dice named to 1 with all 18."""
    return float(np.log(picture_count / 2) / np.log(_ROLL / 2))


def strictness(picture_count: int) -> float:
    """How much higher the bar is than with the two dice named."""
    return _MORE_FOR_A_ROLL * share_of_a_roll(picture_count)


def bases_of(words: WordBatch, profile: Profile) -> Ints:
    """The `Basis` of each word's grade."""
    bases = np.full(len(words.rows), Basis.MODEL.value)
    bases[words.among(profile.one_step)] = Basis.ONE_STEP
    if profile.kind:
        related = words.values(profile.links).astype(np.int64) & _NOT_A_SIBLING > 0
        shared = words.values(profile.borrowed) >= _SHARED_BY_KIND
        bases[(words.kinds == profile.kind) & ~related & ~shared] = Basis.SIBLING
    bases[words.among(opposites(profile).keys())] = Basis.OPPOSITE
    bases[words.among(colours() | THINGS_OR_COLOURS)] = Basis.COLOUR
    known = known_readings(profile)
    for word in words.rows.keys() & known.keys():
        bases[words.rows[word]] = known[word].basis
    return bases


def grade(keys: Sequence[str], profiles: Sequence[Profile]) -> Grades:
    """Grade each of some distinct words against each picture."""
    words = WordBatch(keys)
    bases = np.stack([bases_of(words, profile) for profile in profiles], axis=1)
    bars = [_BAR + _MORE_WITH_READINGS * profile.has_readings for profile in profiles]
    odds = np.stack([log_odds(words, profile) for profile in profiles], axis=1)
    margins = odds - bars - strictness(len(profiles))

    least, most = np.full(len(Basis) + 1, -np.inf), np.full(len(Basis) + 1, _OBVIOUS)
    least[: Basis.LISTED] = _OBVIOUS
    least[Basis.LISTED], least[Basis.BROADER] = _LEAST_WHEN_LISTED, _LEAST_WHEN_BROADER
    least[[Basis.SOUND, Basis.ONE_STEP]] = _LEAST_BY_SOUND
    most[[Basis.SIBLING, Basis.OPPOSITE]], most[Basis.COLOUR] = _MOST_WHEN_REFUSED, _COLOUR
    small = words.among(NEED_NO_PICTURE)
    margins[small] = np.minimum(margins[small], _MOST_WHEN_REFUSED)
    # Rounded, so that the size of a batch cannot tip a word over the bar.
    return Grades(bases, margins.clip(least[bases], most[bases]).round(3))


def fit_of(basis: int, margin: float) -> Fit:
    if basis <= Basis.SYNONYM:
        return Fit.OBVIOUS
    if basis == Basis.COLOUR:
        return Fit.COLOUR
    return Fit.STRETCH if margin >= 0 else Fit.FAR_FETCHED


def features_of(keys: Sequence[str], picture: Picture, use_list: bool) -> dict[str, dict[str, float]]:
    """The model's inputs, to fit it on, for those of the words that no list or rule settles."""
    words, profile = WordBatch(keys), profile_of(picture, use_list)
    inputs, unsettled = features(words, profile), bases_of(words, profile) == Basis.MODEL
    return {
        key: {name: float(values[row]) for name, values in inputs.items()}
        for key, row in words.rows.items()
        if unsettled[row]
    }
