"""Seeded lobbies: a crowd that answers as people do, and floods in which every answer differs."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import compress
from string import ascii_lowercase

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.text import Words, keys

ITEMS = 20_000  # different answers that a crowd has in mind
_NOUNS = 800  # of those, the single words; the rest are pairs of them


@cache
def _nouns() -> list[tuple[str, str]]:
    """(singular, plural) names of things, from the shipped word list."""
    rows = np.arange(len(lexicon.table("words.hashes")))
    rows = rows[(lexicon.subjects(rows) > 0) & (lexicon.zipf(rows) > 2) & (lexicon.singular(rows) >= 0)]
    rows = rows[~lexicon.has(rows, lexicon.Trait.OWN_MEANING)]
    pairs = zip(lexicon.written(lexicon.singular(rows)), lexicon.written(rows), strict=True)
    nouns = sorted({one: many for one, many in sorted(pairs) if len(one) > 4}.items())
    # "Woollen" and "woolen" are one item.
    return sorted(dict(zip(keys([one for one, _ in nouns]), nouns, strict=True)).values())


def mistype(text: str, chance: random.Random) -> str:
    """One slip, at any place and with any letter: harder than the slips that people make."""
    at, letter = chance.randrange(len(text) - 1), chance.choice(ascii_lowercase)
    rest = text[at:]
    return text[:at] + chance.choice(
        [rest[1:], letter + rest, letter + rest[1:], rest[1] + rest[0] + rest[2:]]
    )


@dataclass(frozen=True)
class Crowd:
    players: Ints
    texts: list[str]
    meant: Ints  # the item behind each answer
    mistyped: Bools

    def quality(self, groups: Ints) -> dict[str, float]:
        items, found = np.unique(np.stack((self.meant, groups))[:, ~self.mistyped], axis=1)
        home = np.full(ITEMS, -2)
        home[items] = found
        right = (groups == home[self.meant])[self.mistyped]
        # A slip that makes a real word, as "wave" for "weave", is never merged. How many do is luck.
        words = Words("\n".join(compress(self.texts, self.mistyped)))
        no_word = np.bincount(words.lines, ~lexicon.is_real(lexicon.lookup(words.strings))) > 0
        return {
            "items_in_one_group": round(float((np.bincount(items)[items] == 1).mean()), 4),
            "typos_found": round(float(right.mean()), 4),
            "typos_found_that_are_no_word": round(float(right[no_word].mean()), 4),
            "groups_with_two_items": round(float((np.bincount(found)[found] > 1).mean()), 4),
        }


def make_lobby(players: int, seed: int, each: int = 3) -> Crowd:
    """Nouns and two-noun phrases, drawn Zipf(1.1): 3% mistyped, 12% plural, 30% capitalised, 5% padded."""
    chance, draw = random.Random(seed), np.random.default_rng(seed)
    nouns = chance.sample(_nouns(), _NOUNS)
    items = dict(nouns)
    while len(items) < ITEMS:
        (first, _), (one, many) = chance.sample(nouns, 2)
        items[f"{first} {one}"] = f"{first} {many}"
    forms = np.array([(one, many, one.title(), one + " ", one) for one, many in items.items()], object)
    weights = np.arange(1, ITEMS + 1) ** -1.1
    meant = draw.choice(ITEMS, each * players, p=weights / weights.sum())
    styles = draw.choice(5, len(meant), p=[0.03, 0.12, 0.3, 0.05, 0.5])
    texts = forms[meant, styles]
    texts[styles == 0] = [mistype(text, chance) for text in texts[styles == 0]]
    return Crowd(np.arange(players).repeat(each), texts.tolist(), meant, styles == 0)


_OPENINGS = ("", "I think ", "Probably ", "when ", "It has to be ", "honestly, ")
_VERBS = ("finding", "losing", "looking for", "talking to", "waiting for", "running out of", "sitting on")
_LINKS = ("in the", "with my", "under a", "and the", "because of the", "next to our", "at the back of the")
_ENDINGS = ("", "", ".", " lol", " on a Sunday morning", ", but only if it rains", " (don't ask)")


def make_sentences(count: int, seed: int) -> list[str]:
    """Answers of about a dozen words, nearly all different. One in five has a typo."""
    chance, nouns = random.Random(seed), [noun for pair in _nouns() for noun in pair]

    def sentence() -> str:
        things = (f"{chance.choice(_LINKS)} {chance.choice(nouns)}" for _ in range(chance.randint(1, 3)))
        start = f"{chance.choice(_OPENINGS)}{chance.choice(_VERBS)} {chance.choice(nouns)}"
        text = f"{start} {' '.join(things)}{chance.choice(_ENDINGS)}"
        return mistype(text, chance) if chance.random() < 0.2 else text

    return [sentence() for _ in range(count)]


def _letters(chance: random.Random, count: int) -> str:
    return "".join(chance.choices(ascii_lowercase, k=count))


FLOODS: dict[str, Callable[[random.Random], str]] = {
    "random letters": lambda chance: _letters(chance, chance.randint(6, 12)),
    "one long prefix": lambda chance: "supercalifragilisticexpialidocious" + _letters(chance, 8),
    "two edits from one word": lambda chance: mistype(mistype("internationalization", chance), chance),
}


def make_flood(kind: str, count: int, seed: int) -> list[str]:
    chance, texts = random.Random(seed), {}
    while len(texts) < count:
        texts[FLOODS[kind](chance)] = None
    return list(texts)
