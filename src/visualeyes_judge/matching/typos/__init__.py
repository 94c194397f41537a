"""Join each misspelled answer to the answer that it was meant to be.

No threshold of likeness can do this: "desert" is as near to "dessert" as "girafe" is to "giraffe". So
only a word that the lexicon lacks is a suspect, and three explanations of it compete, as log odds:

    a slip from an answer in this round    how likely that answer is, less the cost of the slip
    a slip from some other word            how common that word is, less the cost of that slip
    just what the player meant             a name, slang, or two words run together

The margin is the first less the better of the other two. A wide margin merges, a narrow one is a
question for the table, and otherwise the answers are different. This is the noisy-channel model of
spelling correction, with the round as its context. docs/matching.md works one typo through.

    _forms           the spellings of each answer, and which of their words are unknown
    _candidates      the first explanation: find near answers (_index, _sounds), and weigh them (_edit_costs)
    _alternatives    the other two, word by word (_unknown_words, _dictionary)
    _safeguards      limits that keep a real name from being taken for a typo (_names)
    _attach          the decision: one parent for each typo, and no chains
    _weights, _odds  the numbers, and the formulas that use them. `corpora.fitting` fits them (_margins)
"""

from visualeyes_judge.matching.typos._attach import Typos, find_typos
from visualeyes_judge.matching.typos._dictionary import Speller, Vocabulary
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._margins import margins_of
from visualeyes_judge.matching.typos._names import always_capitalized, is_listed_phrase, is_well_known
from visualeyes_judge.matching.typos._sounds import respelled, sound_alike, sound_keys
from visualeyes_judge.matching.typos._unknown_words import completions, corrections
from visualeyes_judge.matching.typos._weights import WEIGHTS_FILE, TypoWeights, typo_weights

__all__ = [
    "WEIGHTS_FILE",
    "Forms",
    "Speller",
    "TypoWeights",
    "Typos",
    "Vocabulary",
    "always_capitalized",
    "completions",
    "corrections",
    "find_typos",
    "is_listed_phrase",
    "is_well_known",
    "margins_of",
    "respelled",
    "sound_alike",
    "sound_keys",
    "typo_weights",
]
