"""Keep a real name from being swallowed as a typo, however well the odds fit.

The odds know that "Fritos" is near "Doritos", and that 10,000 players wrote "Doritos". They do not know
that names come in families of look-alikes. So each link also gets a ceiling on its margin, by what kind
of slip it would take:

    easy     it sounds the same, or two letters are swapped        brocolli, dolfin, tutrle
    by ear   a weak vowel is wrong as well                         avacado, elefent
    common   a letter is left out, or the vowels are wrong         rasberry, pinguin
    rare     anything else, and a final s left off                 Skoda for soda, Gibb for Gibbs

    when                                        the most that the link can be
    the suspect is a well-known name            a question, or nothing after a rare slip
    both are names                              a question after an easy slip, or else nothing
    the lexicon lacks both                      a question, unless the slip is easy
    the parent has dropped a g: "sparkin"       likewise
    one ends in -ics, and the other in -ic      a question
    a good share of a crowd wrote the suspect   a question after a rare slip
    the parent is a name or an obscure word,    likewise, unless a crowd wrote the parent
      or only the suspect has a capital
"""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import OSA, Indel, Levenshtein

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Hashes, Ints, Strings
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._names import is_well_known
from visualeyes_judge.matching.typos._sounds import as_spoken, differ_in_weak_vowels, sound_keys
from visualeyes_judge.matching.typos._weights import TypoWeights

EASY, BY_EAR, COMMON, RARE = range(4)
_SHORTEST_TYPO = 3  # two letters are one slip from too many words to merge
_SHORT = 7  # letters. Up to this, a name is often near a word, or splits into two, by chance
_LONGEST_NAME = 13  # letters. A longer string is seldom one word
_SHORTEST_PART, _KNOWN_PART = 3, 2.3  # letters, and Zipf frequency. Less splits names by chance
_SEVERAL = 3  # writers who make a doubted spelling likelier a name than a typo


def slip_kinds(typed: Sequence[str], meant: Sequence[str]) -> Ints:
    both, count = [*typed, *meant], len(typed)
    spoken, consonants = as_spoken(both), sound_keys(both).tolist()

    def kind(pair: int) -> int:
        a, b, said_a, said_b = typed[pair], meant[pair], spoken[pair], spoken[count + pair]
        swapped = OSA.distance(a, b) == 1 and Levenshtein.distance(a, b) == 2
        if said_a == said_b or swapped:
            return EASY
        if a + "s" == b:  # a word's own s, since a plural would have had the same key
            return RARE
        if differ_in_weak_vowels(said_a, said_b):
            return BY_EAR
        left_out = len(b) - len(a) == 1 == Indel.distance(a, b) and a[0] == b[0]
        wrong_vowels = consonants[pair] == consonants[count + pair] and said_a[-1:] == said_b[-1:]
        return COMMON if left_out or wrong_vowels else RARE

    return np.fromiter(map(kind, range(count)), np.int64, count)


def _run_together(letters: Strings) -> Bools:
    """Whether each is a phrase typed without spaces, as "bananaslug" is. Its words are not lacking."""
    sizes = letters.sizes()
    found: Bools = sizes >= _LONGEST_NAME
    for first, batch in letters.batches():
        owners, heads, tails = batch.cuts(_SHORTEST_PART)
        found[first + owners[_is_plain_word(heads) & _is_plain_word(tails)]] = True
    return found & (sizes > _SHORT)


def _is_plain_word(hashes: Hashes) -> Bools:
    rows = lexicon.rows_of(hashes)
    plain = lexicon.has(rows, Trait.IN_WORDNET) & ~lexicon.has(rows, Trait.MOSTLY_NAME)
    found: Bools = plain & (lexicon.zipf(rows) >= _KNOWN_PART)
    return found


def _end_with(letters: Strings, ending: bytes) -> Bools:
    places = letters.bounds[1:, None] - 1 + np.arange(-len(ending), 0)
    found: Bools = (letters.data.take(places, mode="clip") == list(ending)).all(axis=1)
    return found


class Safeguards:
    """Its arrays have a value for each answer, but those about endings have one for each form."""

    def __init__(
        self, forms: Forms, writers: Ints, known: Bools, capitalized: Bools, weights: TypoWeights
    ) -> None:
        self._forms, self._writers, self._capitalized, self._weights = forms, writers, capitalized, weights
        self._known = known

        def any_form(flags: Bools) -> Bools:
            return np.bincount(forms.answers[flags], minlength=len(writers)) > 0

        first_name, listed = any_form(is_first_name(forms.hashes)), any_form(forms.rows >= 0)
        well_known = any_form(is_well_known(forms.hashes) | forms.all_unknown_words(is_well_known))
        # Fox is a name, but the word is mostly an animal, with no family of look-alikes. So is "Dalmatian".
        mostly_name, in_wordnet = (lexicon.has(forms.rows, t) for t in (Trait.MOSTLY_NAME, Trait.IN_WORDNET))
        ordinary = any_form(in_wordnet & (~mostly_name | (lexicon.subjects(forms.rows) > 0)))

        # The census has rare first names that are likelier a typo, so those need a capital as well.
        self.own_name: Bools = well_known | (first_name & capitalized)
        self._personal_name: Bools = first_name | (any_form(lexicon.has(forms.rows, Trait.NAME)) & ~known)
        self.well_known, self._first_name = well_known, first_name
        self._name = (well_known | first_name | any_form(mostly_name)) & ~ordinary
        self._obscure = listed & ~known & ~well_known
        self._unlisted = ~(known | well_known) & (self._personal_name | ~listed)

        self._in, self._ic, self._ics = (_end_with(forms.letters, end) for end in (b"in", b"ic", b"ics"))
        # "Sparkin" has the key of "sparking", but is as likely to be a name.
        self._drops_a_g = any_form(self._in & (lexicon.standard(forms.rows) >= 0) & ~in_wordnet)

    def check(self, typed: Ints, meant: Ints) -> tuple[Floats, Bools]:
        """The highest margin that each pair of forms may have, and whether it is known to sound right."""
        forms, weights = self._forms, self._weights
        typos, parents = forms.answers[typed], forms.answers[meant]
        both_names = (self.own_name[typos] & self._name[parents]) | self._two_people(typos, parents)
        both_lacking = self._unlisted[parents] | (self._obscure[parents] & self._capitalized[typos])
        if (in_lower_case := both_lacking & ~self._capitalized[typos]).any():
            distinct, places = np.unique(meant[in_lower_case], return_inverse=True)
            both_lacking[in_lower_case] = ~_run_together(forms.letters.take(distinct))[places]
        both_lacking |= self._drops_a_g[parents] & (self._in[typed] | self._in[meant])
        # One player's slip is chance. Each other writer is evidence, and a sign of a name counts as one more.
        lone_capital = self._capitalized[typos] & ~self._capitalized[parents] & (forms.sizes[typed] <= _SHORT)
        others = self._writers[typos] - 1 + (self._name[parents] | self._obscure[parents] | lone_capital)
        good_share = others >= weights.crowd_share * (self._writers[typos] + self._writers[parents])

        kinds = np.full(len(typed), COMMON)
        matters = self.own_name[typos] | both_names | both_lacking | good_share
        if matters.any():
            kinds[matters] = slip_kinds(
                *(forms.letters.take(side[matters]).tolist() for side in (typed, meant))
            )

        dropped = (self.own_name[typos] & (kinds == RARE)) | (both_names & (kinds != EASY))
        doubted = (both_lacking & (kinds != EASY)) | (good_share & (kinds == RARE))
        doubted |= (self._obscure[typos] & self._obscure[parents]) | (forms.sizes[typed] < _SHORTEST_TYPO)
        doubted |= self._ic[typed] & self._ics[meant]
        doubted |= self._ics[typed] & self._ic[meant] & ~self._known[parents]
        name_like = self._capitalized[typos] | (self._writers[typos] >= _SEVERAL)
        likely_name = self.own_name[typos] | both_names | (doubted & name_like)
        ceilings = np.where(likely_name, weights.likely_name, np.where(doubted, weights.merge_above, np.inf))
        ceilings[dropped] = -np.inf
        return ceilings, kinds <= BY_EAR

    def _two_people(self, a: Ints, b: Ints) -> Bools:
        """Whether each pair of answers is a first name and another personal name."""
        first, personal = self._first_name, self._personal_name
        found: Bools = (first[a] & personal[b]) | (first[b] & personal[a] & self._capitalized[a])
        return found
