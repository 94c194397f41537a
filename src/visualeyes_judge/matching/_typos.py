"""Attach each misspelled answer to one leader, or to none."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon import Bools, Floats, Ints
from visualeyes_judge.matching import _odds as odds
from visualeyes_judge.matching._columns import intern
from visualeyes_judge.matching._forms import Forms
from visualeyes_judge.matching._index import Index, distinct
from visualeyes_judge.matching._slips import slips
from visualeyes_judge.matching._sounds import sound_keys
from visualeyes_judge.matching._speller import Vocabulary, best_of_each, read
from visualeyes_judge.text import base_phrases, without_spaces

_MOST = 8
_SHORTEST_SOUND = 3  # leaving a sound out of a shorter key would match nearly anything
_ESTABLISHED = 3  # writers who make an unknown spelling a likely name


class Typos(NamedTuple):
    leaders: Ints  # for each answer: itself, or the answer that it is a typo of
    unsure: list[tuple[int, int]]  # (possible typo, leader)
    corrected: dict[int, str]  # the spelling that a leader stands for, when nobody got it right


class _Links(NamedTuple):
    typos: Ints
    leaders: Ints
    leads: Floats  # how much likelier the link is than the typo's best story without it


def _joined(*links: _Links) -> _Links:
    return _Links(*(np.concatenate(column) for column in zip(*links, strict=True)))


_NO_LINKS = _Links(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0))


class _Search:
    def __init__(self, forms: Forms, writers: Ints, known: Bools, vocabulary: Vocabulary) -> None:
        self.forms, self.writers, self.known = forms, writers, known
        self.zipf = np.zeros(len(writers))
        np.maximum.at(self.zipf, forms.answers, lexicon.zipf(forms.rows))
        # Hashes break ties, so that nothing depends on the order of the answers.
        hashes = forms.letters.hashes()
        tie_break = np.zeros(len(writers), np.uint64)
        np.maximum.at(tie_break, forms.answers, hashes)
        self.ranks = np.empty(len(writers), np.int64)
        self.ranks[np.lexsort((tie_break, -self.zipf, -writers, ~known))] = np.arange(len(writers))
        order = np.lexsort((forms.head, hashes, self.ranks[forms.answers]))
        self.by_rank = order[forms.searchable[order]]

        suspect = ~known[forms.answers[forms.unknown_forms]] & forms.searchable[forms.unknown_forms]
        self.word_forms = forms.unknown_forms[suspect]
        self.words, self.word_codes = intern(forms.words.take(forms.unknown_words[suspect]).tolist())
        word_writers = np.ones(len(self.words), np.int64)
        np.maximum.at(word_writers, self.word_codes, writers[forms.answers[self.word_forms]])
        self.readings = read(self.words, word_writers, vocabulary)
        self.alone = np.bincount(self.word_forms, self.readings.odds[self.word_codes], len(hashes))
        self.alone -= odds.SHARED_WORDS * (forms.head + forms.tail > 0)
        # An answer's forms are one typo, not several: the best story for any of them is the one to beat.
        self.alone[forms.known] = -np.inf
        best = np.full(len(writers), -np.inf)
        np.maximum.at(best, forms.answers, np.where(forms.searchable, self.alone, -np.inf))
        self.alone = best

    def forms_of(self, answers: Bools) -> Ints:
        return self.by_rank[answers[self.forms.answers[self.by_rank]]]

    def suspects(self, answers: Bools) -> Ints:
        forms = self.forms_of(answers)
        return forms[~self.forms.known[forms]]

    def by_letters(self, suspects: Ints, targets: Ints) -> _Links:
        letters = self.forms.letters
        found = Index.of(letters.take(targets), 0).neighbours(letters.take(suspects), _MOST)
        return _joined(_NO_LINKS, *(self._weigh(suspects[a], targets[b]) for a, b in found))

    def by_sound(self, suspects: Ints, targets: Ints) -> _Links:
        typed, meant = (sound_keys(self.forms.texts[forms].tolist()) for forms in (suspects, targets))
        typed_hashes, meant_hashes = typed.hashes(), meant.hashes()
        links = [_NO_LINKS]
        for a, b in Index.of(meant, _SHORTEST_SOUND).neighbours(typed, _MOST):
            links.append(self._weigh(suspects[a], targets[b], typed_hashes[a] == meant_hashes[b]))
        return _joined(*links)

    def _weigh(self, typed: Ints, meant: Ints, alike: Bools | None = None) -> _Links:
        forms = self.forms
        keep = self.ranks[forms.answers[meant]] < self.ranks[forms.answers[typed]]
        # With the same unknown words in both, the difference would be between real ones.
        keep &= forms.unknown_hash[typed] != forms.unknown_hash[meant]
        if alike is not None and keep.any():
            edits = cpdist(forms.texts[typed].tolist(), forms.texts[meant].tolist(), scorer=OSA.distance)
            sizes = forms.letters.bounds[meant + 1] - forms.letters.bounds[meant]
            keep &= edits <= np.minimum(sizes // 3, 3) + alike
        typed, meant = typed[keep], meant[keep]
        costs, same_start, same_end = slips(forms.texts[typed].tolist(), forms.texts[meant].tolist())
        if alike is not None:
            costs[alike[keep]] *= odds.SOUNDS_ALIKE
        typos, leaders = forms.answers[typed], forms.answers[meant]
        leads = (
            odds.IN_ROUND
            + odds.PER_WRITER * np.log(self.writers[leaders])
            + odds.PER_ZIPF_IN_ROUND * np.minimum(self.zipf[leaders], odds.COMMONEST)
            + odds.UNLISTED_LEADER * ~(self.known[leaders] | (self.zipf[leaders] > 0))
            - odds.repeated(costs, self.writers[typos], self.writers[leaders])
            - self.alone[typos]
        )
        # Two entries of the word list are never merged on a guess, however obscure.
        both_listed = (forms.rows[typed] >= 0) & ~self.known[leaders] & (forms.rows[meant] >= 0)
        leads[both_listed] = np.minimum(leads[both_listed], odds.SURE)
        keep = (leads > odds.UNSURE) & (same_start >= forms.head[typed]) & (same_end >= forms.tail[typed])
        return _Links(typos[keep], leaders[keep], leads[keep])

    def corrections(self, answers: Bools) -> dict[int, tuple[str, float]]:
        """The dictionary's reading of each of these answers, and how clear it is."""
        forms, leads = self.forms, self.readings.leads[self.word_codes]
        clarity = np.full(len(forms.answers), np.inf)
        np.minimum.at(clarity, self.word_forms, leads)
        chosen = self.suspects(answers)
        chosen = chosen[clarity[chosen] > 0]
        chosen = chosen[best_of_each(forms.answers[chosen], clarity[chosen])]
        if not len(chosen):
            return {}
        meant = dict(zip(self.words, self.readings.corrections, strict=True))
        return {
            int(forms.answers[form]): (
                " ".join([meant.get(word, word) for word in forms.words_of(form)]),
                clarity[form],
            )
            for form in chosen.tolist()
        }


def _sure(links: _Links, count: int) -> Bools:
    return np.bincount(links.typos[links.leads > odds.SURE], minlength=count) > 0


def _choose(links: _Links, ranks: Ints, leaders: Ints) -> None:
    """Give each typo its likeliest leader, unless another is about as likely."""
    order = ranks[links.leaders].argsort(kind="stable")
    typos, options, leads = (column[order] for column in links)
    best = best_of_each(typos, leads)
    choice, runner_up = leaders.copy(), np.full(len(leaders), -np.inf)
    choice[typos[best]] = options[best]
    others = options != choice[typos]
    np.maximum.at(runner_up, typos[others], leads[others])
    best = best[(leads[best] > odds.SURE) & (leads[best] - runner_up[typos[best]] > odds.TOSS_UP)]
    leaders[typos[best]] = options[best]


def find_typos(forms: Forms, keys: list[str], writers: Ints, known: Bools, vocabulary: Vocabulary) -> Typos:
    """`known` answers lead. Each of the others may follow an answer that follows nobody."""
    leaders = np.arange(len(keys))
    search = _Search(forms, writers, known, vocabulary)
    # Most typos are one slip from a real word. Only the rest need the wider search.
    links = search.by_letters(search.suspects(~known), search.forms_of(known | (writers >= _ESTABLISHED)))
    left = ~known & ~_sure(_Links(*(column[known[links.leaders]] for column in links)), len(keys))
    readings = search.corrections(left)
    misspelled = np.zeros(len(keys), bool)
    misspelled[[answer for answer, (_, clarity) in readings.items() if clarity > odds.CLEAR]] = True
    if len(suspects := search.suspects(left)):
        links = _joined(
            links,
            search.by_letters(suspects, search.forms_of(left & (writers < _ESTABLISHED))),
            search.by_sound(suspects, search.forms_of(known | left)),
        )
    # Never chain: whatever looks like a typo itself leads nobody.
    firm = _Links(*(column[~misspelled[links.leaders]] for column in links))
    may_lead = ~_sure(firm, len(keys))
    _choose(_Links(*(column[may_lead[firm.leaders]] for column in firm)), search.ranks, leaders)
    alone = leaders == np.arange(len(keys))
    open_links = alone[links.typos] & alone[links.leaders]
    pairs = distinct(links.typos[open_links] << 32 | links.leaders[open_links])
    typos = Typos(leaders, list(zip((pairs >> 32).tolist(), (pairs & 0xFFFFFFFF).tolist(), strict=True)), {})
    _join_by_reading(typos, {a: r for a, r in readings.items() if alone[a]}, keys, known, search.ranks)
    return typos


def _join_by_reading(
    typos: Typos, readings: dict[int, tuple[str, float]], keys: list[str], known: Bools, ranks: Ints
) -> None:
    """Join answers that the dictionary reads alike: "girafe" and "giraff", with no "giraffe" in sight."""
    answers = sorted(readings, key=lambda answer: (readings[answer][1] <= odds.CLEAR, ranks[answer]))
    by_key: defaultdict[str, list[int]] = defaultdict(list)
    for answer, key in zip(
        answers, without_spaces(base_phrases([readings[a][0] for a in answers])), strict=True
    ):
        by_key[key].append(answer)
    for answer in known.nonzero()[0].tolist() if by_key else ():
        if keys[answer] in by_key:
            by_key[keys[answer]].insert(0, answer)
    for first, *others in by_key.values():
        for answer in others:
            if readings[answer][1] <= odds.CLEAR:
                typos.unsure.append((answer, first))
                continue
            typos.leaders[answer] = first
            if not known[first]:
                typos.corrected[first] = readings[first][0]
