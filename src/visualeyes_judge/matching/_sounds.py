"""A key for how a word sounds, so that "elefant" finds "elephant"."""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge.lexicon import Strings

# In order. A capital stands for a sound and is safe from later rules; ^ marks a word's edge.
_SPELLINGS = b"""
    ^kn>^n  ^gn>^n  ^pn>^n  ^ps>^s  ^pt>^t  ^wr>^r  ^wh>^w  ^x>^s  ^h>^H  ^w>^W  ^y>^Y  mb^>m^
    ph>f  ght>t  sch>sk  tch>S  chr>kr  chl>kl  ch>S  sh>S  tion>Son  sion>Son  cia>Sa  tia>Sa  tur>Sur
    ce>se  ci>si  cy>sy  dg>g  x>ks  ^a>^A  ^e>^A  ^i>^A  ^o>^A  ^u>^A
"""
_RULES = [rule.replace(b"^", b"\n").split(b">") for rule in _SPELLINGS.split()]
_ALIKE = bytes.maketrans(b"cqzj", b"kksg")


def sound_keys(words: Sequence[str]) -> Strings:
    """Each word's consonant sounds, with a mark for a vowel in front."""
    lines = "\n".join(["", *words, ""]).encode()
    for spelled, sound in _RULES:
        lines = lines.replace(spelled, sound)
    letters = np.frombuffer(lines.translate(_ALIKE), np.uint8)
    single = letters[1:][(letters[1:] != letters[:-1]) | (letters[1:] == ord("\n"))]
    return Strings.from_bytes(single.tobytes().translate(None, b"aeiouyhw"))
