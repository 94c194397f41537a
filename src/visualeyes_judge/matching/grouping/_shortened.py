"""Join a short answer to a fuller one, when the round leaves it only one meaning.

Being part of a longer answer is not enough: "Coke" is not "Diet Coke". One of these must hold too:

| What the fuller answer is | Short | Full |
|---|---|---|
| The same well-known name | Vader; FB | Darth Vader; Facebook |
| The same thing, by the dictionary or the synonyms | laptop | laptop computer |
| The short one after words that say only the obvious | football; wall | play football; on the wall |
| The short one after the category's word, in "Things in a car" | keys | car keys |

The short answer is left for a question if another answer gives it a second meaning: "Michelle Obama" beside
"Barack Obama", "watch football" beside "play football", "house keys" beside "car keys".
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from itertools import combinations, compress, permutations, product

import numpy as np
from rapidfuzz.distance import OSA, LCSseq
from rapidfuzz.process import cdist

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints, Strings
from visualeyes_judge.lexicon import Trait, aliases, meanings
from visualeyes_judge.matching.grouping._grammar import category_words, set_phrases
from visualeyes_judge.matching.grouping._union import Pair
from visualeyes_judge.matching.typos import sound_alike
from visualeyes_judge.text import MOST_WORDS, lines_with, number_words, without_spaces

_SHORTEST = 3  # letters; a shorter word starts or ends another by chance
# These make another word of the family, not a compound: "dark" is not short for "darkness".
_ENDINGS = frozenset(("age", "ful", "hood", "ing", "ion", "ish", "ity", "less", "ment", "ness", "ship"))
# A round is one of names if it has several, and most players wrote one. Lower would let "Yellow things"
# join mustard to Colonel Mustard.
_SEVERAL, _MOSTLY = 5, 0.6
_MOST_BY_EAR = 1000  # answers, the most written: each is compared with every name among them
_EVERYDAY = 2.5  # the Zipf frequency from which a word has a life apart from the name
_EVERYDAY_THING, _VERY_COMMON = 3.0, 4.0  # and from which a thing's name, or any word, is meant as itself
_VAGUE_VERBS = ("do ", "get ", "grab ", "have ", "take ", "use ")  # they all say the same of their object
_PLACES = ("by ", "from ", "on ")
_OPENINGS = (  # each says the obvious of some objects, but two of them say different things
    *("buy ", "drink ", "eat ", "feel ", "go on ", "go to ", "listen to ", "play ", "put on "),
    *("say ", "see ", "watch ", "wear "),
    *_PLACES,
)


def parts(phrase: str) -> set[str]:
    """The letters of all that is part of a phrase: "han" of "han solo", and "tub" of "bathtub"."""
    words = phrase.split(" ")
    if len(words) > 1:
        cuts = combinations(range(len(words) + 1), 2) if len(words) <= MOST_WORDS else ()
        return {"".join(words[start:end]) for start, end in cuts if end - start < len(words)}
    halves = ((phrase[:cut], phrase[cut:]) for cut in range(_SHORTEST, len(phrase) - _SHORTEST + 1))
    return {part for start, end in halves if end not in _ENDINGS for part in (start, end)}


@cache
def _numbers() -> frozenset[str]:
    return frozenset([*number_words(), "junior", "jr", "senior", "sr"]) - {"i"}


def numbers_in(words: Iterable[str]) -> frozenset[str]:
    """A name that adds one of these is a sequel, or an heir."""
    return _numbers().intersection(words)


class _Round:
    """Each method gives pairs of places among the wording keys: a short answer, and a fuller one."""

    def __init__(self, keys: Sequence[str], writers: Ints) -> None:
        self.keys, self.writers, self.letters = keys, writers, without_spaces(keys)
        self.rows = meanings.meaning_rows(Strings.of(self.letters).hashes())

    def _under_one_heading(self, headings: Iterable[tuple[Hashable, int]]) -> list[Pair]:
        filed: defaultdict[Hashable, list[int]] = defaultdict(list)
        for heading, place in headings:
            filed[heading].append(place)
        pairs = (pair for places in filed.values() for pair in permutations(places, 2))
        return [(a, b) for a, b in pairs if len(self.letters[a]) < len(self.letters[b]) and self._agree(a, b)]

    def _agree(self, a: int, b: int) -> bool:
        return numbers_in(self.keys[a].split(" ")) == numbers_in(self.keys[b].split(" "))

    def _is_part(self, pair: Pair) -> bool:
        return self.letters[pair[0]] in parts(self.keys[pair[1]])

    def _is_clipped(self, pair: Pair) -> bool:
        """As "FB" and "Insta" are: its letters stand in the other in order, from the first."""
        short, full = (self.letters[place] for place in pair)
        stem = short.removesuffix("ie").removesuffix("y")
        return (
            short[0] == full[0]
            and " " not in self.keys[pair[0]]
            and LCSseq.similarity(stem, full) == len(stem)
        )

    def _on_one_line(self, lines: aliases.Lines) -> list[Pair]:
        listed = compress(enumerate(self.letters), map(lines.__contains__, self.letters))
        return self._under_one_heading((line, place) for place, entry in listed for line in lines[entry])

    def by_name(self) -> Iterable[Pair]:
        """A word with a meaning of its own is short for a name only among names: "Bears", "Lincoln"."""
        names = aliases.lines_with(aliases.NAMES)
        pairs = [pair for pair in self._on_one_line(names) if self._is_part(pair) or self._is_clipped(pair)]
        named = self.writers * np.array([entry in names for entry in self.letters]) if pairs else 0
        if np.count_nonzero(named) >= _SEVERAL and np.sum(named) >= _MOSTLY * self.writers.sum():
            return pairs
        pairs = [pair for pair in pairs if self.letters[pair[0]] not in aliases.usual_names()]
        rows = lexicon.lookup([self.letters[short] for short, _ in pairs])
        return compress(pairs, (lexicon.zipf(rows) < _EVERYDAY) | lexicon.has(rows, Trait.MOSTLY_NAME))

    def by_ear(self) -> Iterable[Pair]:
        """A name of several words, spelled as it sounds. Nothing else is written so: "Steven Hawking"."""
        listed, sure = aliases.lines_with(aliases.NAMES), aliases.sure_names()
        least = np.sort(self.writers)[:-_MOST_BY_EAR].max(initial=0)
        phrases = [place for place in (self.writers > least).nonzero()[0].tolist() if " " in self.keys[place]]
        names = [place for place in phrases if self.letters[place] in sure]
        others = [place for place in phrases if self.rows[place] < 0 and self.letters[place] not in listed]
        typed, meant = ([self.letters[place] for place in side] for side in (others, names))
        near = np.argwhere(cdist(typed, meant, scorer=OSA.distance, score_cutoff=2) <= 2).tolist()
        alike = sound_alike([typed[a] for a, _ in near], [meant[b] for _, b in near])
        return ((others[a], names[b]) for a, b in compress(near, alike) if self._agree(others[a], names[b]))

    def by_sense(self) -> Iterable[Pair]:
        """An everyday thing needs both sources. The dictionary alone has "chocolate" for "hot chocolate"."""
        listed = (self.rows >= 0).nonzero()[0]
        senses = meanings.senses(self.rows[listed])[:, 0]
        _, kinds, counts = np.unique(senses, return_inverse=True, return_counts=True)
        shared = counts[kinds] > 1
        by_dictionary = {
            *self._under_one_heading(zip(senses[shared].tolist(), listed[shared].tolist(), strict=True))
        }
        # Only a compound has a short form. A longer phrase says more: "stuck in traffic".
        by_list = {
            pair
            for pair in self._on_one_line(aliases.lines_with(aliases.SYNONYMS))
            if self.keys[pair[1]].count(" ") < 2
        }
        pairs = [pair for pair in by_dictionary | by_list if self._is_part(pair)]
        pairs = [pair for pair in pairs if self.letters[pair[0]] not in aliases.usual_names()]
        rows = lexicon.lookup([self.letters[short] for short, _ in pairs])
        things = lexicon.zipf(rows) >= np.where(lexicon.subjects(rows) > 0, _EVERYDAY_THING, _VERY_COMMON)
        return {*compress(pairs, ~things)} | ({*pairs} & by_dictionary & by_list)

    def by_opening(self, *kinds: tuple[str, ...]) -> list[set[Pair]]:
        """For each kind of opening. What is listed is not cut: "on time", "car seat"."""
        keys, openings, found = self.keys, sum(kinds, ()), [set[Pair]() for _ in kinds]
        opened = lines_with(f"\n(?:{'|'.join(openings)})", keys)
        fulls = [place for place in opened if self.rows[place] < 0]
        places = {key: place for place, key in enumerate(keys)} if fulls else {}
        for full, (kind, pairs) in product(fulls, zip(kinds, found, strict=True)):
            rests = (keys[full].removeprefix(opening) for opening in kind if keys[full].startswith(opening))
            pairs.update(
                (places[rest], full) for rest in rests if rest in places and keys[full] not in set_phrases()
            )
        return found

    def with_rivals(self, pairs: Iterable[Pair], spared: set[Pair]) -> set[int]:
        """The short answers that another answer holds in the same place: "house keys", for "car keys"."""
        wanted = {
            (self.letters[full].endswith(self.letters[short]), self.keys[short]): short
            for short, full in pairs
        }
        words = {word for _, key in wanted for word in key.split(" ")}
        return {
            short
            for place, key in enumerate(self.keys)
            if " " in key and not words.isdisjoint(key.split(" ")) and self.writers[place]
            for end in ((True, key.partition(" ")[2]), (False, key.rpartition(" ")[0]))
            if (short := wanted.get(end)) is not None and (short, place) not in spared
        }


def _are_one(fulls: list[int], pairs: set[Pair]) -> bool:
    return all((a, b) in pairs or (b, a) in pairs for a, b in combinations(fulls, 2))


def shortened(keys: Sequence[str], writers: Ints, category: str | None, inside: set[int]) -> list[Pair]:
    """The pairs of wording keys to join, by their places. `inside` has those that were written with "in"."""
    round_ = _Round(keys, writers)
    about = tuple(f"{word} " for word in category_words(category))
    vague, opened, by_category = round_.by_opening(_VAGUE_VERBS, _OPENINGS, about)
    # "On the fridge" is not "in the fridge", whose key is plain "fridge".
    opened -= {(short, full) for short, full in opened if short in inside and keys[full].startswith(_PLACES)}
    compounds = {*round_.by_name(), *round_.by_sense(), *by_category} - vague - opened
    ambiguous = round_.with_rivals(compounds, compounds | vague | opened) if compounds else set()
    joined = [*vague, *round_.by_ear()]
    for pairs in (opened, {pair for pair in compounds if pair[0] not in ambiguous}):
        fulls = defaultdict(list)
        for short, full in pairs:
            fulls[short].append(full)
        # "Obama" may have several fuller forms, if those are one answer themselves.
        joined += [(short, full) for short, own in fulls.items() for full in own if _are_one(own, pairs)]
    return joined
