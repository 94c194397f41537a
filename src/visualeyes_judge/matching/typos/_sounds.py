"""A key for how a word sounds, so that "elefant" finds "elephant".

    spelled      elephant   elefant    knife   nife
    respelled    elefant    elefant    nife    nife     one letter for each consonant sound
    sound key    Alfnt      Alfnt      nf      nf       no vowels, but a mark for one in front

It is a small relative of Metaphone, which caught fewer typos, and it runs on a whole batch at once.
"""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Strings, replace_bytes

# Spelling>sound, applied in order. X is the sound of "sh" or "ch". ^ is a word's edge: ^kn is in "knife".
_SPELLINGS = b"""
    ^kn>^n  ^gn>^n  ^pn>^n  ^ps>^s  ^pt>^t  ^wr>^r  ^wh>^w  ^rh>^r  ^x>^s  mb^>m^  ph>f  ght>t  sch>sk
    tch>X  chr>kr  chl>kl  ch>X  sh>X  tion>Xon  sion>Xon  cia>Xa  tia>Xa  tur>Xur  ce>se  ci>si  cy>sy
    dg>g  x>ks
"""
_RULES = [rule.replace(b"^", b"\n").split(b">") for rule in _SPELLINGS.split()]
_ALIKE = bytes.maketrans(b"cqzjyX", b"kksgix")  # then c and q are k, z is s, j is g, and y is i
_IN_FRONT = np.arange(256, dtype=np.uint8)
_IN_FRONT[[*b"aeiouhw"]] = [*b"AAAAAHW"]  # capitals, so that they outlast the dropping of vowels
_END = ord("\n")
# In order, on respelled words: what can be changed without changing how a word is said.
_UNHEARD = [
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in (
        (r"(?<=[^aeiou\n])h|(?<=[aeiou])h(?![aeiou])|(?<=m)p(?=[stk])", ""),  # rhino, cheetah, "hampster"
        (r"(?:ie|ei)$", "i"),  # smoothie, turkey
        (r"oe$", "o"),  # "tomatoe"
        (r"ea|ie|ei", "e"),  # peach, thief
        (r"(?<=[^aeiou\n])e$", ""),  # giraffe
    )
]
_LONG_U = re.compile("(?:oo|ew)$", re.MULTILINE)  # the end of "Pikachoo"
_ANY_VOWEL = str.maketrans("aeiou", "@@@@@")
_WEAK_VOWEL = re.compile(r"(?<=[aeiou])([^aeiou]+)[aeiou](?=[^aeiou])")  # the second and third of "elefant"


def _respelled(words: Strings) -> NDArray[np.uint8]:
    """Lines of the words, after an empty line."""
    lines = b"\n" + words.data.tobytes()
    for spelled, sound in _RULES:
        lines = replace_bytes(lines, spelled, sound)
    letters = np.frombuffer(lines.translate(_ALIKE), np.uint8)
    doubled = (letters[1:] == letters[:-1]) & (letters[1:] != _END)
    return letters[np.concatenate(([True], ~doubled))]


def respelled(words: Sequence[str]) -> list[str]:
    """Each word with one letter for each consonant sound: both "physics" and "fizics" give "fisiks"."""
    return _respelled(Strings.of(words))[1:].tobytes().decode(errors="replace").split("\n")[:-1]


def as_spoken(words: Sequence[str]) -> list[str]:
    """Equal for spellings that are said alike. Unlike a sound key, it tells "milka" from "milk"."""
    if not words:
        return []
    lines = "\n".join(respelled(_LONG_U.sub("u", "\n".join(words)).split("\n")))
    for pattern, sound in _UNHEARD:
        lines = pattern.sub(sound, lines)
    return lines.split("\n")


def blur_weak_vowels(spoken: str) -> str:
    """After a word's first syllable, people often cannot hear which vowel is meant: "seperate"."""
    return _WEAK_VOWEL.sub(r"\1@", spoken)


def differ_in_weak_vowels(a: str, b: str) -> bool:
    """For two spoken forms. The first test is quick, and settles most pairs."""
    return a.translate(_ANY_VOWEL) == b.translate(_ANY_VOWEL) and blur_weak_vowels(a) == blur_weak_vowels(b)


def sound_alike(firsts: Sequence[str], seconds: Sequence[str]) -> list[bool]:
    """Whether each pair is said alike, but for weak vowels."""
    spoken = [blur_weak_vowels(word) for word in as_spoken([*firsts, *seconds])]
    return [a == b for a, b in zip(spoken[: len(firsts)], spoken[len(firsts) :], strict=True)]


def sound_keys(words: Sequence[str] | Strings) -> Strings:
    """Each word's consonant sounds, with a mark for a vowel in front."""
    strings = words if isinstance(words, Strings) else Strings.of(words)
    return Strings.from_bytes(b"".join(_consonants(batch) for _, batch in strings.batches()))


def _consonants(words: Strings) -> bytes:
    letters = _respelled(words)
    marked = letters[1:].copy()
    firsts = (letters[:-1] == _END).nonzero()[0]
    marked[firsts] = _IN_FRONT[marked[firsts]]
    return marked.tobytes().translate(None, b"aeiouhw")
