"""The doubtful pairs: answers that are not surely the same, but that a table might call so.

Every such pair, in either game, goes one way. For "traffic" and "stuck in traffic":

    finders/       bring up the pair, and name what they saw: one is part of the other, and the
                   encoder (_encoder) finds the two close
    _comparisons   adds what shows only side by side: the extra word is a common one
    _model         turns those features into the likelihood that a fair table says yes
    _suggestions   that is likely enough to suggest, and joining them chains nothing
    _features      has the table of features, with the reason: "one may be a fuller way to say the other"

`_evidence` runs the first two steps and `_near_pairs` the rest, knowing nothing of rulings. `_doubts` lays
the pairs over the round's groups, to see what is left to ask.
"""

from visualeyes_judge.matching.doubts._doubts import Doubt, open_doubts
from visualeyes_judge.matching.doubts._encoder import encoder
from visualeyes_judge.matching.doubts._features import EVEN, Level
from visualeyes_judge.matching.doubts._keys import RankedKeys
from visualeyes_judge.matching.doubts._near_pairs import WORTH_ASKING, NearPairs
from visualeyes_judge.matching.doubts.finders import Pipeline

__all__ = [
    "EVEN",
    "WORTH_ASKING",
    "Doubt",
    "Level",
    "NearPairs",
    "Pipeline",
    "RankedKeys",
    "encoder",
    "open_doubts",
]
