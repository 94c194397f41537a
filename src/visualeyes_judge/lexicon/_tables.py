"""Map the compiled tables into memory, each on its first use. Nothing is parsed."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._errors import FileError
from visualeyes_judge.arrays import Strings

DATA = Path(__file__).with_name("data")


@cache
def table(name: str) -> NDArray[Any]:
    """A read-only array from the shipped data."""
    path = DATA / f"{name}.npy"
    try:
        return np.asarray(np.load(path, mmap_mode="r"))
    except (OSError, ValueError, EOFError) as error:
        raise FileError(
            f"{path}: the word data is missing or damaged. Reinstall visualeyes-judge."
        ) from error


@cache
def strings(name: str) -> Strings:
    return Strings(table(f"{name}.data"), table(f"{name}.bounds"))


def forget_tables() -> None:
    """For the builder, which reads tables that it has only just written."""
    table.cache_clear()
    strings.cache_clear()
