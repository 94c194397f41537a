"""The sentence encoder: it gives each answer a vector, and answers that mean the same point the same way.

It is all-MiniLM-L6-v2, a six-layer transformer, fine-tuned on surveys by `python -m corpora.fitting encoder`.
A round goes through it as one row of tokens:

    [CLS] excuses for being late [SEP]   traffic   stuck in traffic   over ##sle ##pt

An answer's tokens see each other and the category's, but no other answer's. So the category is read once,
the cost grows with the answers and not the pairs, and one more answer changes no other's vector.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from visualeyes_judge._errors import FileError
from visualeyes_judge.arrays import Floats, Ints, unit

ENCODER_FILE = Path(__file__).with_name("encoder.npz")
HEADS = 12
_MOST_TOKENS, _MOST_IN_CATEGORY = 16, 32
_BATCH = 64  # answers; attention grows with the square of this
_REMEMBERED = 5000  # vectors, at 1.5 kB each. A live round is scored again and again


class Tokenizer:
    """WordPiece: each word is cut into the longest pieces that the vocabulary has."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._ids = {piece: number for number, piece in enumerate(vocabulary)}

    def tokens(self, clean: str) -> list[int]:
        """It is empty if a character is unknown: all emoji would look alike."""
        tokens = []
        for word in clean.split()[:_MOST_IN_CATEGORY]:
            mark = ""
            while word:
                size = next((size for size in range(len(word), 0, -1) if mark + word[:size] in self._ids), 0)
                if not size:
                    return []
                tokens.append(self._ids[mark + word[:size]])
                word, mark = word[size:], "##"
        return tokens

    def layout(self, answers: Sequence[str], category: str) -> tuple[Ints, Ints, Ints]:
        """For each token of the row: its id, its position, and its answer, or -1 for the category."""
        about = [token for word in category.split() for token in self.tokens(word)][:_MOST_IN_CATEGORY]
        opening = [self._ids["[CLS]"], *about, *[self._ids["[SEP]"]] * bool(about)]
        row = [(token, position, -1) for position, token in enumerate(opening)]
        for owner, answer in enumerate(answers):
            own = enumerate(self.tokens(answer)[:_MOST_TOKENS], len(opening))
            row += [(token, position, owner) for position, token in own]
        ids, positions, owners = np.array(row).T
        return ids, positions, owners


class Encoder:
    """`stored` has each matrix in 8 bits, with a scale for each row."""

    def __init__(self, stored: Mapping[str, np.ndarray]) -> None:
        from threadpoolctl import ThreadpoolController

        self._threads = ThreadpoolController()
        self._weights = weights = dict(stored)
        self.tokenizer = Tokenizer(weights.pop("vocabulary").tobytes().decode().split("\n"))
        self._layers = sum(name.endswith(".attention.weight") for name in weights)
        for name in [name for name in weights if name.endswith(".weight")]:
            weights[name] = weights[name] * weights.pop(f"{name}.scale")
        self._remembered: dict[tuple[str, str], Floats] = {}

    def vectors(self, answers: Sequence[str], category: str) -> Floats:
        """For clean texts, vectors of length 1. An answer that it cannot read has zeros."""
        remembered = self._remembered
        new = [answer for answer in dict.fromkeys(answers) if (category, answer) not in remembered]
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            # The products are small. On a busy machine, threads that wait for each other are far slower.
            with self._threads.limit(limits=1, user_api="blas"):
                found = self._encode(batch, category)
            remembered.update(zip([(category, answer) for answer in batch], found, strict=True))
        if len(remembered) > _REMEMBERED:
            self._remembered = {}  # another thread may still be reading the old one
        return np.array([remembered[category, answer] for answer in answers])

    def _encode(self, answers: Sequence[str], category: str) -> Iterator[Floats]:
        weights, (ids, positions, owners) = self._weights, self.tokenizer.layout(answers, category)
        hidden = np.where((owners[:, None] == owners) | (owners < 0), np.float32(0), np.float32(-1e4))
        x = weights["words"][ids] * weights["words.scale"][ids] + weights["positions"][positions]
        x = self._normalized(x, "embedding")
        for layer in range(self._layers):
            queries, keys, values = (
                self._linear(x, f"{layer}.attention").reshape(len(x), 3, HEADS, -1).transpose(1, 2, 0, 3)
            )
            scores = queries @ keys.swapaxes(1, 2) * queries.shape[-1] ** -0.5 + hidden
            shares = np.exp(scores - scores.max(axis=2, keepdims=True))
            seen = (shares @ values / shares.sum(axis=2, keepdims=True)).swapaxes(0, 1).reshape(x.shape)
            x = self._normalized(x + self._linear(seen, f"{layer}.mix"), f"{layer}.mix")
            wide = self._linear(x, f"{layer}.up")
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            x = self._normalized(x + self._linear(wide, f"{layer}.down"), f"{layer}.down")
        return iter(unit((owners == np.arange(len(answers))[:, None]).astype(np.float32) @ x))

    def _linear(self, x: Floats, name: str) -> Floats:
        # For a few tokens, this way round is a quarter quicker.
        result: Floats = (self._weights[f"{name}.weight"] @ x.T).T + self._weights[f"{name}.bias"]
        return result

    def _normalized(self, x: Floats, name: str) -> Floats:
        centred = unit(x - x.mean(axis=1, keepdims=True)) * x.shape[1] ** 0.5
        result: Floats = centred * self._weights[f"{name}.gain"] + self._weights[f"{name}.shift"]
        return result


@cache
def encoder() -> Encoder:
    from zipfile import BadZipFile

    try:
        with np.load(ENCODER_FILE) as stored:
            return Encoder(stored)
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise FileError(
            f"{ENCODER_FILE}: the encoder is missing or damaged. Reinstall visualeyes-judge."
        ) from error
