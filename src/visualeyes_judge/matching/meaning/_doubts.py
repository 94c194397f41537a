"""Find the pairs of answers that a table would argue about. None of them is merged."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints
from visualeyes_judge.lexicon import Kin
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching.meaning._longer_names import longer_names
from visualeyes_judge.matching.meaning._pipeline import Pipeline, near_meanings
from visualeyes_judge.matching.typos._attach import Typos
from visualeyes_judge.matching.typos._garbled import garbled
from visualeyes_judge.matching.wording._connectors import Wording, other_connectors, swapped
from visualeyes_judge.text import keys

Pairs = Iterable[tuple[int, int]]

_KIN_REASONS = {
    Kin.PLURAL: "one may be the plural of the other, or have a meaning of its own",
    Kin.SPELLING: "they are real words that are easily written for each other",
    Kin.EMOJI: "one is an emoji for the other",
    Kin.SHORT_FORM: "one can be a short form of the other",
    Kin.LONGER_NAME: "one can be a longer name for the other",
    Kin.WORD_FORM: "they are forms of one word",
    Kin.SYNONYM: "they can mean the same thing",
    Kin.KIND_OF: "one is a kind of the other",
}
_MEANINGS = (Kin.SYNONYM, Kin.KIND_OF)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\u2600-\u27bf\u2b50\U0001f000-\U0001faff]")


class Doubt(NamedTuple):
    groups: tuple[int, int]
    reason: str
    by_meaning: bool  # as synonyms are: no question in a game that is about the words themselves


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


def _kin(answers: Answers, places: dict[str, int], typos: Typos) -> list[tuple[int, int, Kin]]:
    """Related answers, and phrases that differ in one related word: "red couch" and "red sofa"."""
    # A lone typo has the kin of the word that it stands for: "hipo" and "hippopotamus".
    found = lexicon.kin([typos.unplaced.get(place) or key for place, key in enumerate(answers.keys)])
    phrases = [(key, phrase.split(" ")) for key, phrase in enumerate(answers.phrases) if " " in phrase]
    if len(phrases) < 2:
        return found
    words = sorted({word for _, phrase in phrases for word in phrase})
    related = defaultdict(list)
    for a, b, kind in lexicon.kin(words):
        if kind != Kin.KIND_OF:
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


def find_doubts(
    answers: Answers, ids: Ints, wordings: list[list[Wording]], typos: Typos, nlp: Pipeline | None
) -> list[Doubt]:
    """One doubt for each pair of groups, with the most telling reason."""
    places = {key: place for place, key in enumerate(answers.keys)}
    kin = _kin(answers, places, typos)
    names, kinds = longer_names(answers)

    def related(kind: Kin) -> tuple[Pairs, str, bool]:
        return [(a, b) for a, b, its in kin if its == kind], _KIN_REASONS[kind], kind in _MEANINGS

    sources: list[tuple[Pairs, str, bool]] = [
        (other_connectors(wordings), "they differ only in a connecting word", False),
        (swapped(wordings, answers.keys), "they name the same two things in another order", False),
        (_without_remarks(answers, places), "one only adds a remark or an emoji", False),
        (_same_letters(answers, places), "they have the same letters, spaced differently", False),
        *(related(kind) for kind in Kin if kind not in _MEANINGS),
        (typos.unsure, "one may be a typo of the other", False),
        (names, _KIN_REASONS[Kin.LONGER_NAME], False),
        *map(related, _MEANINGS),
        (kinds, "one may be a fuller way to say the other", True),
        (
            garbled(answers, typos.unplaced),
            "one is no word that the judge knows, and is like the other",
            False,
        ),
        (_by_pipeline(answers, nlp), "the language model finds them close in meaning", True),
    ]
    # A key that the table has split in two speaks through its most written part.
    group_of = np.full(len(answers.keys), len(ids))
    np.minimum.at(group_of, answers.key_of, np.where(ids < 0, len(ids), ids))
    groups = group_of.tolist()
    doubts: dict[tuple[int, int], Doubt] = {}
    for pairs, reason, by_meaning in sources:
        for a, b in pairs:
            low, high = sorted((groups[a], groups[b]))
            if low != high != len(ids):
                doubts.setdefault((low, high), Doubt((low, high), reason, by_meaning))
    return sorted(doubts.values())
