"""Every weight of the typo model, in one table. `corpora.fitting` writes them to weights.json.

A weight is roughly the natural logarithm of a chance, so weights add up where chances multiply.
The costs of slips are minus that: a cost of 2 is a slip that is made about once in seven times.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class TypoWeights(NamedTuple):
    # The cost of each slip. A lower one merges more typos, and more real words that differ in that way.
    double_left_single: float  # girafe
    silent_letter_left_out: float  # rinoceros
    vowel_left_out: float  # choclate
    letter_left_out: float  # elepant
    letter_doubled: float  # bannana
    silent_letter_added: float  # sandwhich
    vowel_added: float  # umberella
    neighbouring_key_added: float  # tigher
    letter_added: float  # zebpra
    another_vowel: float  # avacado
    like_sound: float  # kactus
    neighbouring_key: float  # rabbot
    another_letter: float  # raddit
    letters_swapped: float  # tutrle
    at_first_letter: float  # added to a slip there, which people seldom make
    by_ear: float  # fizics: spelling a word as it sounds, however many letters that changes

    # That the player meant an answer which someone else wrote in this round.
    in_round: float
    per_writer: float  # times the logarithm of how many wrote it
    per_zipf_in_round: float  # times how common that answer is in English
    unlisted_parent: float  # when that answer is itself in no dictionary
    shared_words: float  # when the other words of a phrase agree too

    # That the player meant a dictionary word which nobody wrote.
    in_dictionary: float
    per_zipf: float  # times how common that word is
    same_subject: float  # when that word and the answer in the round are both animals, say
    other_subject: float  # when the answer in the round has a subject and that word is outside it
    in_phrase: float  # in place of these, for the one word that makes a known phrase of the others

    # That the player meant just what they typed.
    new_word: float  # a name or slang that no list has
    per_letter: float  # since a long string is less likely to be near another answer by chance
    obscure_word: float  # a string that only the widest lists have
    two_words: float  # catfood
    prefixed: float  # rewatch
    capital: float  # added when everyone gave it a capital. Weak, since phones add them unasked

    # What to do about a margin, which is how far "a typo of that answer" beats its best alternative.
    merge_above: float  # higher invents fewer matches, and asks about more real typos
    ask_above: float  # lower misses fewer typos, and asks more idle questions
    correct_above: float  # the margin at which the dictionary alone may name the word that was meant
    toss_up: float  # two parents closer than this are left to the table
    crowd_share: float  # the share of writers above which a rare slip is an answer of its own
    likely_name: float  # the highest margin for a suspect that is probably a name

    # The likelihood that a table says yes.
    yes_at_zero: float  # as log odds, for a margin of 0
    yes_per_margin: float


@cache
def typo_weights() -> TypoWeights:
    return TypoWeights(**json.loads(WEIGHTS_FILE.read_text("utf-8"))["weights"])
