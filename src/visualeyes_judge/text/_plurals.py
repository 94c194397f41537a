"""Guess the singular of a word that the lexicon does not know: "Pikachus", "fieldmice", "deers".

There are three guesses, and a later one wins: by the ending alone ("Pikachus"), by a known last
word ("field" + "mice"), and by a real word with an s added ("deer" + "s").
"""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge import lexicon

_IRREGULAR_ENDINGS = ("mice", "lice", "geese", "teeth", "feet", "men", "children", "people", "dice")
_ENDINGS = ("s", *_IRREGULAR_ENDINGS)
LAST_LETTERS = "".join(ending[-1] for ending in _ENDINGS)  # no other word gets a guess
_UNCLEAR_ENDINGS = ("ies", "ves", "oes", "ses", "xes", "zes", "hes", *_IRREGULAR_ENDINGS)
_NO_PLURAL = ("ss", "ics")  # "proteomics" is a subject
_LONGEST_TAIL = 10  # longer finds a few more compounds, at one more lookup for each word
_COMMON_TAIL = 2.5  # as a Zipf frequency. A rarer word ends another by chance


def _by_rule(word: str) -> str:
    if word.endswith(("sses", "xes", "ches", "shes", "zzes")):
        return word[:-2]
    if word.endswith("ies") and len(word) > 5:
        return word[:-3] + "y"
    return word[:-1] if word.endswith("s") else word


def _by_last_word(words: Sequence[str]) -> dict[str, str]:
    """A closed compound inflects as its last word does, and the longest such word is the likeliest."""
    splits = [
        (word, size)
        for word in words
        for size in range(3 if word.endswith("men") else 4, min(len(word) - 3, _LONGEST_TAIL) + 1)
    ]
    tails = lexicon.lookup([word[-size:] for word, size in splits])
    rows = lexicon.singular(tails)
    places = ((rows >= 0) & (lexicon.zipf(tails) >= _COMMON_TAIL)).nonzero()[0]
    return {
        splits[place][0]: splits[place][0][: -splits[place][1]] + singular
        for place, singular in zip(places.tolist(), lexicon.written(rows[places]), strict=True)
    }


def guess_singulars(words: Sequence[str]) -> dict[str, str]:
    """The singular of each of these words that looks like a plural."""
    words = [
        word
        for word in words
        if word.endswith(_ENDINGS) and len(word) > 3 and not word.endswith(_NO_PLURAL) and word.isalpha()
    ]
    if not words:
        return {}
    unclear = [word for word in words if word.endswith(_UNCLEAR_ENDINGS)]
    guesses = {word: _by_rule(word) for word in words} | _by_last_word(unclear)
    # A real word with an s added beats any rule: "zombies", and "childrens" for "children's".
    stems = [word[:-1] if word[-1] == "s" else word for word in words]
    rows = lexicon.lookup(stems)
    places = (lexicon.is_real(rows) & (lexicon.zipf(rows) > 0)).nonzero()[0]
    singulars = lexicon.singular(rows[places])
    rows = np.where(singulars >= 0, singulars, rows[places])
    return guesses | dict(zip([words[p] for p in places.tolist()], lexicon.written(rows), strict=True))
