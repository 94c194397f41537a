"""Attach each misspelled answer to one leader, or to none."""

from collections import defaultdict
from typing import NamedTuple, Self

import numpy as np

from visualeyes_judge.arrays import Bools, Ints, best_of_each
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._candidates import Links, Search
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._rivals import Rivals, beyond_doubt
from visualeyes_judge.matching.typos._speller import Vocabulary
from visualeyes_judge.text import base_phrases, without_spaces

_MOST_NAMES = 5000
_ESTABLISHED = 3  # writers who make an unknown spelling a likely name


class Typos(NamedTuple):
    leaders: Ints  # for each answer: itself, or the answer that it is a typo of
    unsure: list[tuple[int, int]]  # (possible typo, leader)
    corrected: dict[int, str]  # the spelling that a leader stands for, when nobody got it right
    unplaced: dict[int, str]  # unknown spellings that follow nobody, each with its likeliest key, or ""

    @classmethod
    def none(cls, count: int) -> Self:
        return cls(np.arange(count), [], {}, {})


def _has_sure(links: Links, count: int) -> Bools:
    return np.bincount(links.typos[links.odds > odds.SURE], minlength=count) > 0


def _choose(links: Links, ranks: Ints, leaders: Ints) -> None:
    """Give each typo its likeliest leader, unless another is about as likely."""
    typos, options, leads, _ = links.where(ranks[links.leaders].argsort(kind="stable"))
    best = best_of_each(typos, leads)
    choice, runner_up = leaders.copy(), np.full(len(leaders), -np.inf)
    choice[typos[best]] = options[best]
    others = options != choice[typos]
    np.maximum.at(runner_up, typos[others], leads[others])
    best = best[(leads[best] > odds.SURE) & (leads[best] - runner_up[typos[best]] > odds.TOSS_UP)]
    leaders[typos[best]] = options[best]


def find_typos(forms: Forms, keys: list[str], writers: Ints, known: Bools, vocabulary: Vocabulary) -> Typos:
    """`known` answers lead. Each of the others may follow an answer that follows nobody."""
    count = len(keys)
    typos, search = Typos.none(count), Search(forms, writers, known)
    # Most typos are one slip from a real word. Only the rest need the dictionary and the wider search.
    written = known & (writers > 0)  # an answer that only a ruling names is no likelier than any word
    links = search.by_letters(~known, written | (writers >= _ESTABLISHED))
    plain = beyond_doubt(forms, links, known)
    settled = links.where(plain[links.typos] & known[links.leaders])
    typos.leaders[settled.typos] = settled.leaders
    suspects = ~known & ~plain
    rivals = Rivals(forms, suspects, writers, vocabulary)
    links = rivals.weigh(links.where(suspects[links.typos]))
    left = suspects & ~_has_sure(links.where(known[links.leaders]), count)
    if left.any():
        # In a flood of unknown spellings some are close by chance, so only the most written may lead.
        names = left & (writers > np.sort(writers[left])[:-_MOST_NAMES].max(initial=0))
        wider = (
            search.by_letters(left, names & (writers < _ESTABLISHED)),
            search.by_sound(left, written | names),
        )
        links = Links.joined(links, rivals.weigh(Links.joined(*wider)))

    # Never chain: whatever looks like a typo itself leads nobody.
    corrections = rivals.corrections(left)
    misspelled = plain.copy()
    misspelled[[answer for answer, (_, clear) in corrections.items() if clear]] = True
    firm = links.where(~misspelled[links.leaders])
    _choose(firm.where(~_has_sure(firm, count)[firm.leaders]), search.ranks, typos.leaders)

    alone = typos.leaders == np.arange(count)
    unsure = links.where(alone[links.typos] & alone[links.leaders])
    typos.unsure.extend(zip(unsure.typos.tolist(), unsure.leaders.tolist(), strict=True))
    typos.unplaced.update(dict.fromkeys(forms.answers[search.forms_of(alone & left)].tolist(), ""))
    lone = sorted((answer for answer in corrections if alone[answer]), key=search.ranks.__getitem__)
    _join_by_correction(typos, {answer: corrections[answer] for answer in lone}, keys, known)
    return typos


def _join_by_correction(
    typos: Typos, corrections: dict[int, tuple[str, bool]], keys: list[str], known: Bools
) -> None:
    """Join answers that the dictionary reads alike: "girafe" and "giraff", with no "giraffe" in sight."""
    answers = sorted(corrections, key=lambda answer: not corrections[answer][1])
    their_keys = without_spaces(base_phrases([corrections[answer][0] for answer in answers]))
    by_key: defaultdict[str, list[int]] = defaultdict(list)
    for answer, key in zip(answers, their_keys, strict=True):
        by_key[key].append(answer)
        typos.unplaced[answer] = key
    for answer in known.nonzero()[0].tolist() if by_key else ():
        if keys[answer] in by_key:
            by_key[keys[answer]].insert(0, answer)
    for first, *others in by_key.values():
        for answer in others:
            if not corrections[answer][1]:
                typos.unsure.append((answer, first))
                continue
            typos.leaders[answer] = first
            if not known[first]:
                typos.corrected[first] = corrections[first][0]
