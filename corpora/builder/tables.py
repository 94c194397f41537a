"""The form in which compiled tables are stored."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._files import write_atomically
from visualeyes_judge.arrays import Hashes, Strings

Tables = dict[str, NDArray[Any]]


def string_table(name: str, texts: Sequence[str]) -> Tables:
    """Arrays that `lexicon.strings(name)` reads back."""
    strings = Strings.of(texts)
    return {f"{name}.data": strings.data, f"{name}.bounds": strings.bounds.astype(np.uint32)}


def by_hash(texts: Iterable[str]) -> tuple[list[str], Hashes]:
    """Distinct texts in the order of their hashes, and those hashes, for `arrays.find`."""
    distinct = sorted(set(texts))
    hashes = Strings.of(distinct).hashes()
    order = hashes.argsort()
    if len(np.unique(hashes)) < len(distinct):
        raise ValueError("two texts share a hash")
    return [distinct[row] for row in order], hashes[order]


def write(tables: Tables, folder: Path) -> None:
    for name, array in sorted(tables.items()):
        buffer = io.BytesIO()
        np.save(buffer, np.ascontiguousarray(array), allow_pickle=False)
        write_atomically(folder / f"{name}.npy", buffer.getvalue())
