"""Find the pairs of keys that are close enough for a table to argue about. None of them is merged.

Each way of being close has a reason for the players, a likelihood that a table says yes, and a level
that decides which game asks about it. "glass" and "glasses" are close in form, so both games ask.
"couch" and "sofa" are close only in meaning, so VisualEyes, which is about the words, does not.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon.related import Related, related_pairs
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching.form._connectors import other_connectors, swapped
from visualeyes_judge.matching.form._leaders import ByForm
from visualeyes_judge.matching.form._longer_names import longer_names
from visualeyes_judge.matching.meaning import Pipeline, near_meanings
from visualeyes_judge.matching.typos import Typos
from visualeyes_judge.matching.typos._garbled import garbled
from visualeyes_judge.text import keys

Pairs = Iterable[tuple[int, int]]


class Level(Enum):
    FORM = auto()
    WORDING = auto()  # in Eye to Eye the model weighs these, and those by meaning
    MEANING = auto()
    PIPELINE = auto()  # meaning, by the caller's own spaCy pipeline


class Way(NamedTuple):
    """One way of being close."""

    reason: str
    likelihood: float  # that a table says yes
    level: Level


class Near(NamedTuple):
    """Two keys, and the way in which they are close."""

    a: int
    b: int
    reason: str
    likelihood: float
    level: Level


_CONNECTOR = Way("they differ only in a connecting word", 0.6, Level.FORM)
_SWAPPED = Way("they name the same two things in another order", 0.85, Level.FORM)
_REMARK_ADDED = Way("one only adds a remark or an emoji", 0.8, Level.FORM)
_RESPACED = Way("they have the same letters, spaced differently", 0.7, Level.FORM)
_TYPO = Way("one may be a typo of the other", 0.45, Level.FORM)
_GARBLED = Way("one is no word that the judge knows, and is like the other", 0.2, Level.FORM)
_FULLER = Way("one may be a fuller way to say the other", 0.3, Level.MEANING)
_BY_PIPELINE = Way("the language model finds them close in meaning", 0.3, Level.PIPELINE)
_RELATED = {
    Related.PLURAL: Way("one may be the plural of the other, or have a meaning of its own", 0.45, Level.FORM),
    Related.SPELLING: Way("they are real words that are easily written for each other", 0.3, Level.FORM),
    Related.EMOJI: Way("one is an emoji for the other", 0.85, Level.FORM),
    Related.SHORT_FORM: Way("one can be a short form of the other", 0.45, Level.WORDING),
    Related.LONGER_NAME: Way("one can be a longer name for the other", 0.45, Level.WORDING),
    Related.WORD_FORM: Way("they are forms of one word", 0.4, Level.WORDING),
    Related.SYNONYM: Way("they can mean the same thing", 0.4, Level.MEANING),
    Related.KIND_OF: Way("one is a kind of the other", 0.2, Level.MEANING),
}
# "(animal)", "[the drink]" or an emoji
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\u2600-\u27bf\u2b50\U0001f000-\U0001faff]")


def _without_remarks(answers: Answers, places: dict[str, int]) -> Pairs:
    """Pairs such as "bat (animal)" and "bat", or a word with an emoji for decoration, and without."""
    if not _REMARK.search("".join(answers.texts)):
        return []
    marked = [place for place, text in enumerate(answers.texts) if _REMARK.search(text)]
    bare = keys([_REMARK.sub(" ", answers.texts[place]) for place in marked])
    return [
        (key, places.get(rest, key)) for key, rest in zip(answers.key_of[marked].tolist(), bare, strict=True)
    ]


def _same_letters(answers: Answers, places: dict[str, int]) -> Iterator[tuple[int, int]]:
    """Pairs such as "a while" and "awhile", where one has lost what looked like an article."""
    for typed, key in zip(answers.cleans, answers.key_of_clean.tolist(), strict=True):
        if " " in typed:
            yield key, places.get(typed.replace(" ", ""), key)


def _related(answers: Answers, places: dict[str, int], typos: Typos) -> list[tuple[int, int, Related]]:
    """Related answers, and phrases that differ in one related word: "red couch" and "red sofa"."""
    # A lone typo has the relatives of the word that it stands for: "hipo" and "hippopotamus".
    found = related_pairs([typos.unplaced.get(place) or key for place, key in enumerate(answers.keys)])
    phrases = [(key, phrase.split(" ")) for key, phrase in enumerate(answers.phrases) if " " in phrase]
    if len(phrases) < 2:
        return found
    words = sorted({word for _, phrase in phrases for word in phrase})
    related = defaultdict(list)
    for a, b, kind in related_pairs(words):
        if kind != Related.KIND_OF:
            related[words[a]].append((words[b], kind))
    listed = lexicon.is_real(lexicon.lookup(answers.keys)) if related else ()
    for key, phrase in phrases if related else ():
        for place, word in enumerate(phrase):
            for other, kind in related.get(word, ()):
                match = places.get("".join([*phrase[:place], other, *phrase[place + 1 :]]))
                if match is not None and not (listed[key] and listed[match]):
                    found.append((key, match, kind))
    return found


def _by_pipeline(answers: Answers, nlp: Pipeline | None) -> Pairs:
    if nlp is None:
        return []
    key_of = answers.key_of_base.tolist()
    return [(key_of[a], key_of[b]) for a, b in near_meanings(nlp, answers.bases, answers.writers[key_of])]


def near_in_form(
    answers: Answers, by_form: ByForm, nlp: Pipeline | None, with_longer_names: bool
) -> list[Near]:
    """The most telling ways come first. Eye to Eye does without longer names, as its model finds them."""
    places, typos = {key: place for place, key in enumerate(answers.keys)}, by_form.typos
    related = _related(answers, places, typos)
    names, kinds = longer_names(answers) if with_longer_names else ([], [])
    sources: list[tuple[Pairs, Way]] = [
        (other_connectors(by_form.phrasings), _CONNECTOR),
        (swapped(by_form.phrasings, answers.keys), _SWAPPED),
        (_without_remarks(answers, places), _REMARK_ADDED),
        (_same_letters(answers, places), _RESPACED),
        (typos.unsure, _TYPO),
        *(([(a, b) for a, b, its in related if its == kind], way) for kind, way in _RELATED.items()),
        (names, _RELATED[Related.LONGER_NAME]),
        (kinds, _FULLER),
        (garbled(answers, typos.unplaced), _GARBLED),
        (_by_pipeline(answers, nlp), _BY_PIPELINE),
    ]
    return [Near(a, b, *way) for pairs, way in sources for a, b in pairs if a != b]
