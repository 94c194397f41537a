"""The surveys as the encoder and the model of doubts learn from them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corpora.fitting import Data, is_set_aside
from corpora.surveys import Survey, outside_surveys, own_surveys
from corpora.surveys.twins import twins
from visualeyes_judge import Game, Judge
from visualeyes_judge.columns import read_column
from visualeyes_judge.judge import options_of
from visualeyes_judge.matching import Groups

ARGUABLE = 0.3  # the share of tables that are taken to say yes to an arguable pair


class Divided(NamedTuple):
    for_encoder: list[Survey]
    for_doubts: list[Survey]
    set_aside: dict[str, list[Survey]]  # by source


def divided(data: Data) -> Divided:
    """No survey of ours is fitted to if it is a twin of one that is measured on."""
    own, outside = own_surveys()[: data.most_surveys], outside_surveys(data.folder)
    set_aside = defaultdict(list)
    for survey in (survey for survey in own + outside if survey.set_aside):
        set_aside[survey.source].append(survey)
    fitted = [survey for survey in own if not survey.set_aside]
    left_out = {twin.category for twin, _ in twins(fitted, outside + set_aside["own"])}
    found = Divided([], [survey for survey in outside if not survey.set_aside], dict(set_aside))
    for survey in (survey for survey in fitted if survey.category not in left_out):
        (found.for_doubts if is_set_aside(f"encoder {survey.category}", 5) else found.for_encoder).append(
            survey
        )
    return found


class Round:
    """Some of a survey's answers, as the judge weighs them."""

    def __init__(
        self, texts: Sequence[str], category: str | None, game: Game | None = Game.EYE_TO_EYE
    ) -> None:
        spellings, codes = read_column(texts)
        counts = np.bincount(codes)
        self.near = Groups(spellings, counts, options_of(Judge()), game, category).near
        parents = self.near.keys.parents[self.near.keys.answers.key_of].tolist()
        self.most_written = {
            parents[spelling]: spellings[spelling] for spelling in counts.argsort(kind="stable")
        }
        """For each parent, the spelling whose label stands for it."""
