"""Find the pairs of answers that a table would argue about. None of them is merged."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon import Ints, Kin, Trait
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching._left_out import Wording, other_connectors, swapped
from visualeyes_judge.matching._vectors import Pipeline, near_meanings
from visualeyes_judge.text import keys

Pairs = Iterable[tuple[int, int]]

_KIN_REASONS = {
    Kin.PLURAL: "one may be the plural of the other, or have a meaning of its own",
    Kin.SPELLING: "both are real words, but they are easily written for each other",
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


def _full_names(answers: Answers, places: dict[str, int]) -> Iterator[tuple[int, int]]:
    """Pairs such as "Taylor Swift" and "Swift": names that the dictionary lacks as a whole."""
    options = []
    for base, key in zip(answers.bases, answers.key_of_base.tolist(), strict=True):
        if 1 <= base.count(" ") <= 2:
            first, *_, surname = base.split(" ")
            options += [
                (key, part, rest) for part, rest in ((first, surname), (surname, first)) if part in places
            ]
    if options:
        parts, rests = (lexicon.lookup([option[column] for option in options]) for column in (1, 2))
        strong = lexicon.has(parts, Trait.MOSTLY_NAME) | lexicon.has(rests, Trait.MOSTLY_NAME)
        names = (lexicon.has(parts, Trait.NAME) | (parts < 0)) & (
            lexicon.has(rests, Trait.NAME) | (rests < 0)
        )
        for key, part, _ in np.array(options, object)[strong & names].tolist():
            yield key, places[part]


def _by_pipeline(answers: Answers, nlp: Pipeline | None) -> Pairs:
    if nlp is None:
        return []
    key_of = answers.key_of_base.tolist()
    return [(key_of[a], key_of[b]) for a, b in near_meanings(nlp, answers.bases, answers.writers[key_of])]


def find_doubts(
    answers: Answers, ids: Ints, wordings: list[list[Wording]], unsure_typos: Pairs, nlp: Pipeline | None
) -> list[Doubt]:
    """One doubt for each pair of groups, with the most telling reason."""
    places = {key: place for place, key in enumerate(answers.keys)}
    kin = lexicon.kin(answers.keys)

    def related(kind: Kin) -> tuple[Pairs, str, bool]:
        return [(a, b) for a, b, its in kin if its == kind], _KIN_REASONS[kind], kind in _MEANINGS

    sources: list[tuple[Pairs, str, bool]] = [
        (other_connectors(wordings), "they differ only in a connecting word", False),
        (swapped(wordings, answers.keys), "they name the same two things in another order", False),
        (_without_remarks(answers, places), "one only adds a remark or an emoji", False),
        (_same_letters(answers, places), "they have the same letters, spaced differently", False),
        *(related(kind) for kind in Kin if kind not in _MEANINGS),
        (unsure_typos, "one may be a typo of the other", False),
        (_full_names(answers, places), _KIN_REASONS[Kin.LONGER_NAME], False),
        *map(related, _MEANINGS),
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
