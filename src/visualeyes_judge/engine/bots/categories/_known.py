"""The categories whose answers the bots know, and how near each is to a new one.

`python -m corpora.categories` compiles the table from the deck, the packs, the surveys and the lists of
names. Each category has its wording, its answers with the likeliest first, and the encoder's vector.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import msgspec
import numpy as np

from visualeyes_judge._errors import FileError
from visualeyes_judge.arrays import Floats, unit
from visualeyes_judge.engine.bots.categories._wording import Wording
from visualeyes_judge.matching import encoder

TABLE_FILE = Path(__file__).with_name("known.npz")


class Lists(NamedTuple):
    wordings: list[Wording]
    answers: list[list[str]]
    kinds: dict[str, list[str]]  # from WordNet, by a noun's key


class Known:
    def __init__(self, lists: Lists, vectors: Floats) -> None:
        self.wordings, self.answers, self.kinds = lists
        self.vectors = unit(vectors)
        self._by_key: defaultdict[str, list[int]] = defaultdict(list)
        self.by_ask: defaultdict[str, list[int]] = defaultdict(list)
        for row, wording in enumerate(lists.wordings):
            self.by_ask[wording.ask].append(row)
            self._by_key[wording.key].append(row)

    def answers_to(self, wording: Wording) -> list[str]:
        """Those of the category with the same words, if there is one. Of several, the closest."""
        rows = self._by_key.get(wording.key, [])
        if len(rows) > 1:
            rows = [rows[self.closeness(wording.plain)[rows].argmax()]]
        return self.answers[rows[0]] if rows else []

    def closeness(self, plain: str) -> Floats:
        """Of each known category to this one, up to 1. It follows the topic, whatever is asked about it."""
        found: Floats = self.vectors @ vectors_of([plain])[0]
        return found


def vectors_of(plain: list[str]) -> Floats:
    return encoder().vectors(plain, "")


@cache
def known() -> Known:
    try:
        with np.load(TABLE_FILE) as stored:
            lists = msgspec.json.decode(stored["lists"].tobytes(), type=Lists)
            return Known(lists, stored["vectors"].astype(np.float32))
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise FileError(
            f"{TABLE_FILE}: the bots' answers are missing or damaged. Reinstall visualeyes-judge."
        ) from error
