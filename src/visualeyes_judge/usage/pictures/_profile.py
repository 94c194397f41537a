"""Gather all that is known about a picture, once, so that any number of words can be graded against it.

Take the emoji that Unicode calls "beer mug":

- Its own words are its name, the words of its name and its readings: "beer mug", "mug" and "beer".
- Its listed words are those of "mug" in the list of things ("handle"), and the emoji's keywords ("bar").
- Its borrowed words are those of similar things, such as "alcohol" from beer and wine.
- Its links are the dictionary's, for the longest part of its name that the dictionary has.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np

from visualeyes_judge import text
from visualeyes_judge.arrays import Floats, unit
from visualeyes_judge.lexicon.grammar import CONNECTORS, DIRECTIONS, NEED_NO_PICTURE
from visualeyes_judge.lexicon.pictures import Link, emoji, kinds, links, word_ids
from visualeyes_judge.usage.pictures._picture import Picture
from visualeyes_judge.usage.pictures._things import things
from visualeyes_judge.usage.pictures._words import (
    THINGS_OR_COLOURS,
    centre,
    colours,
    directions,
)

_LONGEST_SUBJECT = 3  # words, as in "sport utility vehicle"
_READING = 0.85  # how readily a reading comes to mind, beside a word of the name
_FADING = 0.04  # how much less readily each reading comes to mind than the one before
_LISTED_WORDS = 4  # stand in for the readings of a picture that has none; more give odder finds
LISTED_PLAINNESS = 0.5  # of those words; anything as remote is too little to bring a saying to mind
_NO_READING = NEED_NO_PICTURE - DIRECTIONS  # in a name: "up arrow" shows "up", but "cup of tea" no "of"
_CLOSE_LINKS = int(Link.SYNONYM | Link.BROADER | Link.PART | Link.DEFINITION)


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    """What is known about one picture. Words are keys: see `keys_of`."""

    subject: str  # the thing that it shows: "mailbox" for "open mailbox with raised flag"
    kind: int  # see `lexicon.pictures.KINDS`
    has_readings: bool
    own: dict[str, float]  # its name and readings, and how readily each comes to mind, up to 1
    listed: list[str]  # the plainest first
    listers: dict[str, float]  # 1 for each thing that lists the subject among its words
    modifiers: dict[str, float]  # 1 for each word that starts such a thing's name: "polar" for ice
    one_step: set[str]  # the things that bring the subject to mind at once: "bell" for a ring
    borrowed: dict[str, float]  # the share of similar things that list each word
    links: dict[str, int]  # where the dictionary leads from the subject, as `Link` bits
    word_vectors: Floats  # of its own and listed words other than the subject, if it has any
    summaries: (
        Floats  # a vector each for its subject, its name, its other words, its links, its borrowed words
    )

    @property
    def first_thoughts(self) -> dict[str, float]:
        """The words that a player sees in it at once, and how readily."""
        listed = [] if self.has_readings else self.listed[:_LISTED_WORDS]
        return dict.fromkeys(listed, LISTED_PLAINNESS) | self.own


def _runs(words: list[str]) -> Iterator[str]:
    """What some words might name, the likeliest first: "tropical fish", "fish", "tropical"."""
    for size in range(_LONGEST_SUBJECT, 0, -1):
        runs = ("".join(words[end - size : end]) for end in range(len(words), size - 1, -1))
        yield from (run for run in runs if run not in colours())


def _parts(name: str) -> list[list[str]]:
    """A name's words, split at connecting words: "cloud with rain" shows a cloud, and also rain."""
    groups = groupby(name.split(), CONNECTORS.__contains__)
    return [list(words) for connects, words in groups if not connects] or [name.split()]


def _listed_things(name: str) -> list[str]:
    """The things in the list that a name stands for: all of it, or else those that its words name."""
    if (whole := name.replace(" ", "")) in things():
        return [whole]
    found = []
    for part in _parts(name):
        runs = [run for run in _runs(part) if run in things()]
        # "Soup bowl" shows both, but the "fire" of "red fire engine" is no thing of its own.
        found += [run for place, run in enumerate(runs) if not any(run in other for other in runs[:place])]
    return found


def _subject(name: str) -> str:
    if (owner := name.removesuffix(" face")) in things():
        return owner  # Unicode calls its dog "dog face"
    whole = name.replace(" ", "")
    return next((run for run in (whole, *_runs(_parts(name)[0])) if links(run) or run in things()), whole)


def _words_of(picture: Picture) -> tuple[str, list[str], list[str], frozenset[str]]:
    """Its name, its readings and its emoji's keywords in base form, and the words that are colours here."""
    name, *readings = text.base_words(text.without_article(text.clean([picture.name, *picture.readings])))
    known = None if picture.readings else emoji(text.clean([picture.emoji])[0])
    if not known or known.name != picture.name:
        return name, readings, [], colours()
    # Unicode's "orange heart" is no fruit.
    barred = colours() | THINGS_OR_COLOURS.intersection(name.split()[:-1])
    return name, readings, text.base_words(text.clean(known.keywords)), barred


@lru_cache(maxsize=1024)
def profile_of(picture: Picture, use_list: bool = True) -> Profile:
    """Without `use_list`, it is treated as if the list of things lacked it. Fitting needs both cases."""
    name, readings, keywords, barred = _words_of(picture)
    subject, named = _subject(name), _listed_things(name)
    name_words = [word for word in name.split()[::-1] if word not in _NO_READING and word not in barred]
    name_keys = text.without_spaces([name, *name_words])
    own = [key for key in dict.fromkeys(name_keys + text.without_spaces(readings)) if key not in barred]
    listed = [word for thing in named if use_list for word in things().words(thing)]
    listed = [key for key in dict.fromkeys(listed + text.without_spaces(keywords)) if key not in barred]
    listed = [key for key in listed if key not in own]

    words, linked = own + listed, links(subject)
    other_words = [key for key in words if key != subject]
    name_vector, words_vector = centre([subject, *name_words]), centre(words)
    subject_vector = centre([subject]) if directions([subject]).any() else name_vector
    links_vector = centre([key for key, bits in linked.items() if bits & _CLOSE_LINKS])
    broader = [key for key, bits in linked.items() if bits & Link.BROADER.value and key in things()]
    borrowed = things().borrow(unit(name_vector + words_vector + links_vector), named, broader)
    borrowed_vector = centre(list(borrowed), list(borrowed.values()))
    listers = [lister for thing in (subject, *named) for lister in things().listers(thing)]
    return Profile(
        subject=subject,
        kind=int(kinds(word_ids([subject]))[0]),
        has_readings=bool(readings),
        own={
            key: (1 if key in name_keys else _READING) / (1 + _FADING * rank) for rank, key in enumerate(own)
        },
        listed=listed,
        listers=dict.fromkeys(listers, 1),
        modifiers={word: 1 for thing in listers for word in things().modifiers(thing)},
        one_step={thing for thing in listers if things().words(thing)[0] == subject},
        borrowed=borrowed,
        links=linked,
        word_vectors=directions(other_words or [subject]),
        summaries=np.stack(
            (subject_vector, name_vector, centre(other_words or words), links_vector, borrowed_vector)
        ),
    )
