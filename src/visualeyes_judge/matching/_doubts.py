"""Find the pairs of answers that a table would argue about. None of them is merged."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon import Ints, Kin, Strings, Trait
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching._left_out import Wording, other_connectors, swapped
from visualeyes_judge.matching._typos import Typos
from visualeyes_judge.matching._vectors import Pipeline, near_meanings
from visualeyes_judge.text import CONNECTORS, keys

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
_TYPO = "one may be a typo of the other"
_MOST = 8
_MOST_GARBLED = 2000  # a crowd is asked only about the most written
_SHORTEST_PART = 3
_ALIKE = {False: 0.6, True: 0.7}  # the share of letters in common; more if the dictionary has a better idea
_LONGEST_NAME = 40
_COMMON = 2.2
_TELLING = 3.3  # a word rarer than this says much by itself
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


def _parts(answers: Answers) -> Iterator[tuple[int, int, str]]:
    """(whole, part, the rest): answers that the dictionary lacks, which start or end with another."""
    letters = Strings.of(answers.keys)
    hashes = letters.hashes()
    order = hashes.argsort()
    unlisted = (~lexicon.is_real(lexicon.lookup(letters)) & (letters.sizes() <= _LONGEST_NAME)).nonzero()[0]
    for first, batch in letters.take(unlisted).batches():
        owners, *ends = batch.cuts(_SHORTEST_PART)
        for found in (lexicon.find(hashes[order], end) for end in ends):
            wholes, parts = unlisted[first + owners[found >= 0]], order[found[found >= 0]]
            for whole, part in zip(wholes.tolist(), parts.tolist(), strict=True):
                yield whole, part, answers.keys[whole].replace(answers.keys[part], "", 1)


def _longer_names(answers: Answers) -> tuple[Pairs, Pairs]:
    """Names such as "Taylor Swift" and "Swift", then kinds such as "ball python" and "python"."""
    found = list(_parts(answers))
    if not found:
        return [], []
    phrases = {
        key: base for base, key in sorted(zip(answers.bases, answers.key_of_base.tolist(), strict=True))
    }
    parts, rests = lexicon.lookup([answers.keys[f[1]] for f in found]), lexicon.lookup([f[2] for f in found])
    facts = (
        *(lexicon.has(rows, Trait.MOSTLY_NAME) | (rows < 0) for rows in (parts, rests)),
        lexicon.has(parts, Trait.NAME) | (parts < 0),
        (lexicon.zipf(parts) < _TELLING) & (lexicon.subjects(parts) == 0),
        lexicon.zipf(rests) >= _COMMON,
    )
    names, kinds = [], []
    for (whole, part, rest), *its in zip(found, *(column.tolist() for column in facts), strict=True):
        given_name, after_given_name, surname, telling, common_rest = its
        words, short = phrases[whole].split(" "), answers.keys[part]
        in_front = answers.keys[whole].startswith(short)
        if len(words) == 1:
            if not common_rest or len(short + rest) < 8:  # the likeness is chance
                continue
        elif (short if in_front else rest) not in accumulate(words) or CONNECTORS.intersection(words):
            continue
        if len(words) > 1 and (given_name if in_front else after_given_name and surname):
            names.append((whole, part))
        elif telling or not in_front:  # the last word says what a thing is, unless the first is rare
            kinds.append((whole, part))
    return names, kinds


def _garbled(answers: Answers, unplaced: dict[int, str]) -> Iterator[tuple[int, int]]:
    """Unknown spellings too far gone to merge, which still start or end as another answer does."""
    keys = answers.keys
    by_end: defaultdict[str, list[int]] = defaultdict(list)
    ranked = np.lexsort((Strings.of(keys).hashes(), -answers.writers)).tolist() if unplaced else []
    for key in ranked:
        for end in (keys[key][:2], keys[key][-3:]):
            if len(by_end[end]) < _MOST:
                by_end[end].append(key)
    for key in [key for key in ranked if key in unplaced][:_MOST_GARBLED]:
        for other in by_end[keys[key][:2]] + by_end[keys[key][-3:]]:
            cut_short = len(keys[key]) > _SHORTEST_PART and keys[other].startswith(keys[key])
            if (
                cut_short
                or Indel.normalized_similarity(keys[key], keys[other]) >= _ALIKE[bool(unplaced[key])]
            ):
                yield key, other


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
    # A lone typo has the kin of the word that it stands for: "hipo" and "hippopotamus".
    kin = lexicon.kin([typos.unplaced.get(place) or key for place, key in enumerate(answers.keys)])
    names, kinds = _longer_names(answers)

    def related(kind: Kin) -> tuple[Pairs, str, bool]:
        return [(a, b) for a, b, its in kin if its == kind], _KIN_REASONS[kind], kind in _MEANINGS

    sources: list[tuple[Pairs, str, bool]] = [
        (other_connectors(wordings), "they differ only in a connecting word", False),
        (swapped(wordings, answers.keys), "they name the same two things in another order", False),
        (_without_remarks(answers, places), "one only adds a remark or an emoji", False),
        (_same_letters(answers, places), "they have the same letters, spaced differently", False),
        *(related(kind) for kind in Kin if kind not in _MEANINGS),
        (typos.unsure, _TYPO, False),
        (names, _KIN_REASONS[Kin.LONGER_NAME], False),
        *map(related, _MEANINGS),
        (_garbled(answers, typos.unplaced), _TYPO, False),
        (kinds, "one may be a fuller way to say the other", True),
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
