"""What a VisualEyes table votes on. Private to the library.

`_referee` gives the one verdict on a phrase in a roll: start reading there. It has two reasons. `phrases/`
says whether a phrase is in common use. `pictures/` says whether two pictures can give it, and also finds the
phrases in a roll. For "hot dog" from a match and a dog, the first says "common" and the second "obvious".
"""

from visualeyes_judge.matching import EVEN
from visualeyes_judge.usage._referee import (
    SURE_FROM,
    Grounds,
    Pair,
    PhraseVerdict,
    PhraseVerdicts,
    cannot_tell,
    leaning,
    named_dice,
    usage_reason,
)
from visualeyes_judge.usage.phrases import Usage, UsageVerdict, offensive, usage_verdicts, usages
from visualeyes_judge.usage.pictures._check import PictureCheck, Reading
from visualeyes_judge.usage.pictures._finder import Find, find_phrases
from visualeyes_judge.usage.pictures._grades import UNFIT, Fit
from visualeyes_judge.usage.pictures._picture import Picture, as_picture, as_roll
from visualeyes_judge.usage.pictures._spelling import read_against, read_the_rest

__all__ = [
    "EVEN",
    "SURE_FROM",
    "UNFIT",
    "Find",
    "Fit",
    "Grounds",
    "Pair",
    "PhraseVerdict",
    "PhraseVerdicts",
    "Picture",
    "PictureCheck",
    "Reading",
    "Usage",
    "UsageVerdict",
    "as_picture",
    "as_roll",
    "cannot_tell",
    "find_phrases",
    "leaning",
    "named_dice",
    "offensive",
    "read_against",
    "read_the_rest",
    "usage_reason",
    "usage_verdicts",
    "usages",
]
