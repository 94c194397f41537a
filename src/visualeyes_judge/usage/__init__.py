"""Suggest whether a phrase is in common use, and whether pictures bear it. Private to the library."""

from visualeyes_judge.usage.phrases import offensive
from visualeyes_judge.usage.phrases._model import WEIGHTS_FILE, UsageVerdict, features_of
from visualeyes_judge.usage.phrases._verdicts import Usage, usage_verdicts, usages
from visualeyes_judge.usage.pictures._check import PictureCheck, PictureChecks, Reading, check_pictures
from visualeyes_judge.usage.pictures._finder import Find, find_phrases
from visualeyes_judge.usage.pictures._grades import UNFIT, Fit
from visualeyes_judge.usage.pictures._picture import Picture, as_picture

__all__ = [
    "UNFIT",
    "WEIGHTS_FILE",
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
    "features_of",
    "find_phrases",
    "offensive",
    "usage_verdicts",
    "usages",
]
