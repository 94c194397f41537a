"""List the ways in which two pictures could give a phrase.

hot dog                 hot + dog
carpet                  car + pet, since both are plain words, but not carp + et
ice cream truck         ice + cream truck, or ice cream + truck
cat out of the bag      cat + bag: small words need no picture
tree hosue              tree + hosue, or tree + house at a small cost
raining cats and dogs   any two of its words, because it is well known: the rest only connect them
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import combinations, pairwise
from typing import NamedTuple

from visualeyes_judge.lexicon.pictures import plain_words, word_ids
from visualeyes_judge.usage.phrases import UsageVerdict, corrected, cuts_after, usage_verdicts
from visualeyes_judge.usage.pictures._words import keys_of, small_words

# A split's cost is weighed against its grades, where a stretch costs about 2 more than an obvious reading.
_TYPO_COST = 0.5
_RESPACING_COST = 1.5  # for cutting elsewhere than at a space that the player wrote
_LEAVING_OUT_COST = 2.5  # for a main word that no picture gives
_MOST_WORDS = 12  # a longer phrase is no idiom, and has too many pairs of words to try
_LONGEST_CLOSED = 30  # letters: more allows longer compounds, and slows a flood of nonsense

Halves = Mapping[str, list[tuple[str, str]]]


class Split(NamedTuple):
    row: int  # which phrase of the batch
    first: str
    last: str
    cost: float = 0.0
    partial: bool = False  # whether it leaves out a main word


def _halves(closed: Iterable[str], shown: Set[str]) -> Halves:
    """The ways to read each word as two: "rocknroll" as rock + roll. A word with none is left out."""
    plain = plain_words()
    cuts = [
        (word, cut)
        for word in closed
        if len(word) <= _LONGEST_CLOSED
        for size in range(1, len(word))
        if word[:size] in plain or word[:size] in shown
        for cut in cuts_after(word[:size], word[size:])
    ]
    lasts = list({cut.last for _, cut in cuts})
    words = {last for last, key in zip(lasts, keys_of(lasts), strict=True) if key in plain or key in shown}
    halves: dict[str, list[tuple[str, str]]] = {}
    for word, cut in cuts:
        if cut.last in words:
            halves.setdefault(word, []).append((cut.first, cut.last))
    return halves


def _at_spaces(words: list[str], main: list[int], shown: Set[str]) -> Iterator[tuple[str, str]]:
    """The splits that leave out only small words. `main` has the places of the others."""
    for end, start in pairwise(main):
        yield " ".join(words[main[0] : end + 1]), " ".join(words[start : main[-1] + 1])
    if len(main) < 2:  # a small word must be pictured: "over the moon"
        for pair in combinations(range(min(len(words), _MOST_WORDS)), 2):
            if set(pair).issuperset(main):
                yield words[pair[0]], words[pair[1]]
    elif len(main) < len(words):  # a small word may belong to a picture's name: "thumbs up"
        for cut in range(1, len(words)):
            if "".join(words[:cut]) in shown or "".join(words[cut:]) in shown:
                yield " ".join(words[:cut]), " ".join(words[cut:])


def _any_two(words: list[str], halves: Halves, shown: Set[str]) -> Iterator[tuple[str, str]]:
    """Each two of a phrase's words, in order. Half of a compound counts if a picture stands for it."""
    pieces = [(place, place, word) for place, word in enumerate(words)]
    for place, word in enumerate(words):
        pieces += [(place, place, half) for pair in halves.get(word, ()) for half in pair if half in shown]
    pieces += [
        (place, place + 1, f"{a} {b}") for place, (a, b) in enumerate(pairwise(words)) if a + b in shown
    ]
    if len(words) > 2 or len(pieces) > len(words):
        for (_, end, first), (start, _, last) in combinations(sorted(pieces), 2):
            if end < start:
                yield first, last


def _strange_words(words: Set[str], shown: Set[str]) -> set[str]:
    """Those that neither the dictionary nor a picture knows."""
    rare = list(words - plain_words() - shown - small_words())
    keys = keys_of(rare)
    found = zip(rare, keys, word_ids(keys).tolist(), strict=True)
    return {word for word, key, word_id in found if not word_id and key not in shown}


def _splits(
    phrases: Mapping[int, list[str]], strange: Set[str], shown: Set[str], own: frozenset[str]
) -> list[Split]:
    small = small_words()
    respaced = {row: "".join(words) for row, words in phrases.items() if words[1:] and strange & set(words)}
    halves = _halves({word for words in phrases.values() for word in words} | {*respaced.values()}, shown)
    found: list[Split] = []
    partial: dict[int, list[tuple[str, str]]] = {}
    for row, words in phrases.items():
        main = [place for place, word in enumerate(words) if word not in small]
        found += [Split(row, *pair) for pair in _at_spaces(words, main, shown)]
        if len(main) == 1 or len(words) == 1:
            found += [Split(row, *pair) for pair in halves.get(words[main[0] if main else 0], ())]
        elif len(words) <= _MOST_WORDS and (pairs := list(_any_two(words, halves, shown))):
            partial[row] = pairs
        if row in respaced:
            found += [Split(row, *pair, _RESPACING_COST) for pair in halves.get(respaced[row], ())]
    if partial:
        _, verdicts = usage_verdicts([" ".join(phrases[row]) for row in partial], words=own, typos=False)
        for row, verdict in zip(partial, verdicts.tolist(), strict=True):
            if verdict == UsageVerdict.COMMON:
                found += [Split(row, *pair, _LEAVING_OUT_COST, partial=True) for pair in partial[row]]
    return found


def splits(phrases: Sequence[str], shown: Set[str], own: frozenset[str], typos: bool) -> list[Split]:
    """Every split of some clean phrases.

    shown: the keys of the words that the pictures are known to stand for.
    own: the community's own phrases, which count as well known.
    """
    worded = dict(enumerate(map(str.split, phrases)))
    strange = _strange_words({word for words in worded.values() for word in words}, shown)
    found = _splits(worded, strange, shown, own)
    if typos and strange:
        meant = corrected(
            {row: phrases[row] for row, words in worded.items() if not strange.isdisjoint(words)}
        )
        retyped = _splits({row: phrase.split() for row, phrase in meant.items()}, strange, shown, own)
        found += [split._replace(cost=split.cost + _TYPO_COST) for split in retyped]
    return found
