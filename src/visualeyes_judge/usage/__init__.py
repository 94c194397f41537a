"""The two things that a VisualEyes table votes on. Private to the library.

`phrases/` suggests whether a phrase is in common use. `pictures/` suggests whether two pictures can give
it, and finds the phrases in a roll. For "hot dog" from a match and a dog, the first says "common" and
the second "obvious".
"""

from visualeyes_judge.usage.phrases import Usage, UsageVerdict, offensive, usage_verdicts, usages
from visualeyes_judge.usage.pictures._check import (
    PictureCheck,
    PictureChecks,
    Reading,
    check_pictures,
)
from visualeyes_judge.usage.pictures._finder import Find, find_phrases
from visualeyes_judge.usage.pictures._grades import UNFIT, Fit
from visualeyes_judge.usage.pictures._picture import Picture, as_picture

__all__ = [
    "UNFIT",
    "Find",
    "Fit",
    "Picture",
    "PictureCheck",
    "PictureChecks",
    "Reading",
    "Usage",
    "UsageVerdict",
    "as_picture",
    "check_pictures",
    "find_phrases",
    "offensive",
    "usage_verdicts",
    "usages",
]
