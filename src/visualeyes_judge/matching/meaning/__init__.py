"""Meaning: other words for the same thing. The judge never merges these by itself. It asks, and suggests.

For "traffic" and "stuck in traffic", under "Excuses for being late":

    _phrases      their main words: traffic; stick, traffic. Each has a vector and a weight
    _candidates   they share a word, so the pair is worth weighing
    _features     one contains the other, the extra word is a common verb, no other answer holds "traffic"
                  (_terms and _lists supply what the dictionaries know: synonyms, opposites, names)
    _model        a small network turns about a hundred such numbers into a likelihood
    _clusters     that is high enough to suggest a yes, and joining them chains nothing
    _reasons      "one may be a fuller way to say the other"

`_meanings` runs those steps. `_pipeline` is the optional spaCy pipeline, which only adds questions.
"""

from visualeyes_judge.matching.meaning._meanings import MOST_ANSWERS, WORTH_ASKING, Hint, Meanings
from visualeyes_judge.matching.meaning._pipeline import Pipeline, near_meanings
from visualeyes_judge.matching.meaning._reasons import Explanation

__all__ = ["MOST_ANSWERS", "WORTH_ASKING", "Explanation", "Hint", "Meanings", "Pipeline", "near_meanings"]
