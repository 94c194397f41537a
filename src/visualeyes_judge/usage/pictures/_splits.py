"""List the ways in which two pictures could give a phrase.

hot dog                 hot + dog
carpet                  car + pet, since both are plain words, but not carp + et
ice cream truck         ice + cream truck, or ice cream + truck
cat out of the bag      cat + bag: small words need no picture
tree hosue              tree + hosue, or tree + house at a small cost
raining cats and dogs   any two of its words, because it is well known: the rest only connect them
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain, combinations, compress, pairwise
from typing import NamedTuple

from visualeyes_judge.arrays import Bools
from visualeyes_judge.lexicon.grammar import NEED_NO_PICTURE
from visualeyes_judge.lexicon.pictures import plain_words, word_ids
from visualeyes_judge.usage.phrases import corrected, cuts_after
from visualeyes_judge.usage.pictures._words import keys_of

# A split's cost is weighed against its grades, where a stretch costs about 2 more than an obvious reading.
_TYPO_COST = 0.5
_RESPACING_COST = 1.5  # for cutting elsewhere than at a space that the player wrote
_LEAVING_OUT_COST = 2.5  # for a main word that no picture gives
_MOST_WORDS = 12  # a longer phrase is no idiom, and has too many pairs of words to try
_LONGEST_CLOSED = 30  # letters: more allows longer compounds, and slows a flood of nonsense

Phrases = Mapping[int, list[str]]  # the words of each, by its row in the batch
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


def _any_two(words: list[str], pieces_of: Mapping[str, list[str]], shown: Set[str]) -> list[tuple[str, str]]:
    """Each two of a phrase's words, in order. So that "ice cream" counts, two words may be taken as one."""
    pieces = [(at, at, piece) for at, word in enumerate(words) for piece in (word, *pieces_of.get(word, ()))]
    pieces += [(at, at + 1, f"{a} {b}") for at, (a, b) in enumerate(pairwise(words)) if a + b in shown]
    pairs = combinations(sorted(pieces), 2)
    return [(first, last) for (_, end, first), (start, _, last) in pairs if end < start]


def _strange_words(words: Set[str], shown: Set[str]) -> set[str]:
    """Those that neither the dictionary nor a picture knows."""
    rare = list(words - plain_words() - shown - NEED_NO_PICTURE)
    keys = keys_of(rare)
    found = zip(rare, keys, word_ids(keys).tolist(), strict=True)
    return {word for word, key, word_id in found if not word_id and key not in shown}


def _whole_splits(words: list[str], halves: Halves, shown: Set[str]) -> Iterator[tuple[str, str]]:
    """The splits that give every main word to a picture."""
    small = NEED_NO_PICTURE
    main = [place for place, word in enumerate(words) if word not in small]
    yield from _at_spaces(words, main, shown)
    if len(main) == 1 or len(words) == 1:
        yield from halves.get(words[main[0] if main else 0], ())


def _partial_splits(phrases: Phrases, halves: Halves, shown: Set[str], well_known: Bools) -> list[Split]:
    """The splits of well-known phrases that leave out a main word, or half of one: "Buzz Light(year)"."""
    pieces_of = {
        word: [half for pair in pairs for half in pair if half in shown] for word, pairs in halves.items()
    }
    compounds = {word for word, pieces in pieces_of.items() if pieces}
    rows = [
        row
        for row, words in phrases.items()
        if 2 < len(words) <= _MOST_WORDS or (len(words) == 2 and not compounds.isdisjoint(words))
    ]
    return [
        Split(row, first, last, _LEAVING_OUT_COST, partial=True)
        for row in compress(rows, well_known[rows])
        for first, last in _any_two(phrases[row], pieces_of, shown)
    ]


def _splits(phrases: Phrases, strange: Set[str], shown: Set[str], well_known: Bools) -> list[Split]:
    respaced = {row: "".join(words) for row, words in phrases.items() if not strange.isdisjoint(words)}
    halves = _halves({*chain.from_iterable(phrases.values()), *respaced.values()}, shown)
    found = [
        Split(row, *pair) for row, words in phrases.items() for pair in _whole_splits(words, halves, shown)
    ]
    for row, letters in respaced.items():
        found += [Split(row, *pair, _RESPACING_COST) for pair in halves.get(letters, ())]
    return found + _partial_splits(phrases, halves, shown, well_known)


def splits(phrases: Sequence[str], shown: Set[str], well_known: Bools, typos: bool) -> list[Split]:
    """Every split of some clean phrases.

    shown: the keys of the words that the pictures are known to stand for.
    well_known: by row, whether it is a well-known phrase.
    """
    worded = dict(enumerate(map(str.split, phrases)))
    strange = _strange_words({word for words in worded.values() for word in words}, shown)
    found = _splits(worded, strange, shown, well_known)
    if typos and strange:
        meant = corrected(
            {row: phrases[row] for row, words in worded.items() if not strange.isdisjoint(words)}
        )
        retyped = _splits({row: phrase.split() for row, phrase in meant.items()}, strange, shown, well_known)
        found += [split._replace(cost=split.cost + _TYPO_COST) for split in retyped]
    return found
