"""A key for how a word sounds, so that "elefant" finds "elephant"."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Strings

# In order. X stands for the sounds of "sh" and "ch", and ^ marks a word's edge.
_SPELLINGS = b"""
    ^kn>^n  ^gn>^n  ^pn>^n  ^ps>^s  ^pt>^t  ^wr>^r  ^wh>^w  ^rh>^r  ^x>^s  mb^>m^  ph>f  ght>t  sch>sk
    tch>X  chr>kr  chl>kl  ch>X  sh>X  tion>Xon  sion>Xon  cia>Xa  tia>Xa  tur>Xur  ce>se  ci>si  cy>sy
    dg>g  x>ks
"""
_RULES = [rule.replace(b"^", b"\n").split(b">") for rule in _SPELLINGS.split()]
_ALIKE = bytes.maketrans(b"cqzjyX", b"kksgix")
_IN_FRONT = np.arange(256, dtype=np.uint8)
_IN_FRONT[[*b"aeiouhw"]] = [*b"AAAAAHW"]
_END = ord("\n")


def _respelled(words: Sequence[str]) -> NDArray[np.uint8]:
    """Lines of the words, after an empty line."""
    lines = "\n".join(["", *words, ""]).encode()
    for spelled, sound in _RULES:
        lines = lines.replace(spelled, sound)
    letters = np.frombuffer(lines.translate(_ALIKE), np.uint8)
    return letters[np.concatenate(([True], (letters[1:] != letters[:-1]) | (letters[1:] == _END)))]


def respelled(words: Sequence[str]) -> list[str]:
    """Each word with one letter for each consonant sound: both "physics" and "fizics" give "fisiks"."""
    return _respelled(words)[1:].tobytes().decode(errors="replace").split("\n")[:-1]


def sound_keys(words: Sequence[str]) -> Strings:
    """Each word's consonant sounds, with a mark for a vowel in front."""
    letters = _respelled(words)
    marked = np.where(letters[:-1] == _END, _IN_FRONT[letters[1:]], letters[1:])
    return Strings.from_bytes(marked.tobytes().translate(None, b"aeiouhw"))
