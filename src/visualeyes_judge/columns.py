"""Read a column of answers as its distinct spellings and a code for each row."""

import sys
from collections.abc import Iterable, Mapping, Set
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Ints, intern

Column = Iterable[Any]
"""A list, a NumPy array, or a pandas, Polars or Arrow column."""


class Spellings(NamedTuple):
    texts: list[str]
    codes: Ints  # each row's place in `texts`


def as_text(value: object, place: str) -> str:
    """An answer as text. None and NaN are blanks, and a number is read as it would be typed."""
    if isinstance(value, str):
        return str(value)
    if hasattr(value, "as_py"):
        return as_text(value.as_py(), place)
    if hasattr(value, "dtype") and getattr(value, "shape", None) == ():
        value = value.item()  # type: ignore[attr-defined]
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return ""
    if isinstance(value, float):
        return "" if value != value else f"{value:.15g}"
    if isinstance(value, int) and not isinstance(value, bool) and value.bit_length() < 4096:
        return str(value)
    raise InputError(f"{place} is of type {type(value).__name__}. Pass a string, or None for a blank.")


def _with_blank(values: list[Any], codes: Any) -> tuple[list[Any], Ints]:
    """Give missing rows, coded -1, a spelling of their own."""
    codes = np.array(codes, np.int64)
    codes[codes < 0] = len(values)
    return [*values, None], codes


def _from_arrow(column: Any) -> tuple[list[Any], Ints]:
    arrow = sys.modules["pyarrow"]
    if arrow.types.is_null(column.type) or not len(column):
        return [None], np.zeros(len(column), np.int64)
    if not arrow.types.is_dictionary(column.type):
        if "view" in str(column.type):
            column = column.cast(arrow.large_string())
        column = column.dictionary_encode()
    if isinstance(column, arrow.ChunkedArray):
        try:
            column = column.combine_chunks()
        except arrow.ArrowInvalid:  # the chunks' dictionaries cannot be joined
            return _from_arrow(column.cast(column.type.value_type))
    return _with_blank(column.dictionary.to_pylist(), column.indices.cast(arrow.int64()).fill_null(-1))


def _from_polars(column: Any) -> tuple[list[Any], Ints]:
    polars = sys.modules["polars"]
    if column.dtype == polars.String:
        # Newer versions would keep the answers in one dictionary for the whole process.
        own = [polars.Categories.random()] if hasattr(polars, "Categories") else []
        column = column.cast(polars.Categorical(*own))
    elif column.dtype not in (polars.Categorical, polars.Enum):
        return intern(column.to_list())
    values = column.drop_nulls().unique()
    # The codes of a categorical column can be those of a larger dictionary that other columns share.
    used = values.to_physical().to_numpy()
    places = np.full(int(used.max(initial=0)) + 2, -1)
    places[used] = np.arange(len(used))
    codes = column.to_physical().cast(polars.Int64).fill_null(-1).to_numpy()
    return _with_blank(values.to_list(), places[codes])


def _from_pandas(column: Any) -> tuple[list[Any], Ints]:
    array = getattr(column, "array", column)
    if hasattr(array, "categories"):
        return _with_blank(array.categories.tolist(), array.codes)
    if hasattr(array.dtype, "pyarrow_dtype"):
        return _from_arrow(sys.modules["pyarrow"].array(array))
    if array.dtype.kind == "O" and getattr(array.dtype, "storage", "python") == "python":
        return intern(np.asarray(array).tolist())  # pandas ends such a string at its first NUL
    codes, values = array.factorize()
    return _with_blank(values.tolist(), codes)


def require_column(column: object, name: str, example: str) -> None:
    """Refuse what Python would iterate over without complaint, and wrongly."""
    table = len(getattr(column, "shape", [0])) != 1
    if table or isinstance(column, str | bytes | bytearray | Mapping | Set) or not _iterable(column):
        kind = "one string" if isinstance(column, str) else f"of type {type(column).__name__}"
        raise InputError(f"{name} is {kind}. Pass a list or one column, such as {example}.")


def _iterable(value: object) -> bool:
    return isinstance(value, Iterable) or hasattr(value, "__getitem__")


def read_column(column: Column, name: str = "texts") -> Spellings:
    require_column(column, name, '["cat", "dog"]')
    reader = {"pyarrow": _from_arrow, "polars": _from_polars, "pandas": _from_pandas}.get(
        type(column).__module__.partition(".")[0]
    )
    if not reader and not isinstance(column, list | tuple):
        column = column.tolist() if isinstance(column, np.ndarray) else list(column)
    try:
        values, codes = reader(column) if reader else intern(column)  # type: ignore[arg-type]
    except (AttributeError, NotImplementedError, TypeError, ValueError) as error:
        raise InputError(
            f"{name} holds lists, or is no plain column. Pass one string for each answer."
        ) from error
    if {*map(type, values)} - {str}:
        for place in [place for place, value in enumerate(values) if type(value) is not str]:
            try:
                values[place] = as_text(values[place], "")
            except InputError as error:
                raise InputError(f"{name}[{(codes == place).argmax()}]{error}") from None
    return Spellings(values, codes)


def whole_numbers(column: Column, name: str, remedy: str) -> Ints:
    """A column of numbers from 0 up."""
    require_column(column, name, "[0, 0, 1]")
    try:
        numbers = np.asarray(column if hasattr(column, "__len__") else list(column))
        if numbers.dtype.kind == "O" and all(isinstance(number, Integral) for number in numbers.flat):
            numbers = numbers.astype(np.int64)
    except (OverflowError, ValueError) as error:
        raise InputError(f"{name} holds lists, or numbers that are too large. {remedy}") from error
    whole = numbers.dtype.kind in "iu" or (
        numbers.dtype.kind == "f" and bool((np.isfinite(numbers) & (numbers == np.floor(numbers))).all())
    )
    if numbers.size and (not whole or numbers.ndim != 1 or numbers.min() < 0 or numbers.max() >= 2**63):
        raise InputError(f"{name} must be whole numbers from 0 up, with none missing. {remedy}")
    return numbers.astype(np.int64, copy=False)
