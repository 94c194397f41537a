"""Read the CMU Sphinx trigram language model from its binary trie.

The library's own text export stops before the trigrams, so the layout of its `lm_trie.c` is read here:
a header, tables of quantised values, the unigrams, two bit-packed levels and the words. The trie runs
backwards: a word's children are the words that come before it.
"""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Floats, Ints

_MAGIC = b"Trie Language Model\x03"  # the last byte is the order
_TO_LOG10 = math.log10(1.0001)
_QUANT_BITS = 16
_UNIGRAM = np.dtype([("chance", "<f4"), ("backoff", "<f4"), ("children", "<u4")])


@dataclass(frozen=True)
class LanguageModel:
    """Chances are log10, of the last word given those before it. N-grams are rows of `words`."""

    words: list[str]
    chances: Floats
    bigrams: Ints
    bigram_chances: Floats
    trigrams: Ints
    trigram_chances: Floats


def _field(data: NDArray[np.uint8], count: int, stride: int, offset: int, width: int) -> Ints:
    """One field, of up to 25 bits, from each of `count` packed records."""
    bits = np.arange(count) * stride + offset
    window = sum(data[(bits >> 3) + byte].astype(np.int64) << 8 * byte for byte in range(4))
    return (window >> (bits & 7)) & ((1 << width) - 1)


def _parents(children: Ints) -> Ints:
    return np.arange(len(children) - 1).repeat(np.diff(children))


@cache
def read(folder: Path) -> LanguageModel:
    """The model in pocketsphinx's `en-us` folder."""
    path = folder / "en-us.lm.bin"
    raw = path.read_bytes()
    if not raw.startswith(_MAGIC):
        raise ValueError(f"{path} is not a Sphinx trigram model")
    place = len(_MAGIC)

    def take(dtype: np.dtype | str, count: int) -> NDArray:
        nonlocal place
        array = np.frombuffer(raw, dtype, count, place)
        place += array.nbytes
        return array

    def level(count: int, stride: int) -> NDArray[np.uint8]:
        return take("u1", ((count + 1) * stride + 7) // 8 + 8)

    ones, twos, threes, _ = take("<u4", 4).tolist()
    pair_values, _, triple_values = take("<f4", 3 << _QUANT_BITS).astype(float).reshape(3, -1) * _TO_LOG10
    singles = take(_UNIGRAM, ones + 1)
    word_bits, child_bits = ones.bit_length(), threes.bit_length()
    pair_stride, triple_stride = word_bits + 2 * _QUANT_BITS + child_bits, word_bits + _QUANT_BITS
    pairs, triples = level(twos, pair_stride), level(threes, triple_stride)
    words = take("u1", int(take("<u4", 1)[0])).tobytes().decode().split("\0")[:ones]

    # The header's counts leave room for a few records that were never written.
    lasts = _parents(singles["children"].astype(np.int64))
    twos = len(lasts)
    bigrams = np.column_stack((_field(pairs, twos, pair_stride, 0, word_bits), lasts))
    endings = _parents(_field(pairs, twos + 1, pair_stride, word_bits + 2 * _QUANT_BITS, child_bits))
    threes = len(endings)
    return LanguageModel(
        words,
        singles["chance"][:ones].astype(float) * _TO_LOG10,
        bigrams,
        pair_values[_field(pairs, twos, pair_stride, word_bits + _QUANT_BITS, _QUANT_BITS)],
        np.column_stack((_field(triples, threes, triple_stride, 0, word_bits), bigrams[endings])),
        triple_values[_field(triples, threes, triple_stride, word_bits, _QUANT_BITS)],
    )


def unigrams(folder: Path) -> dict[str, float]:
    """Each word's log10 probability, without the sentence marks."""
    model = read(folder)
    chances = zip(model.words, model.chances.tolist(), strict=True)
    return {word: chance for word, chance in chances if not word.startswith("<")}
