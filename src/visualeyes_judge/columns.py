"""Read the caller's columns: lists, NumPy arrays, and those of pandas, Polars and Arrow.

A column of answers becomes its distinct spellings, and a code for each row:

    ["cat", "dog", None, "cat"]   ->   texts ["cat", "dog", ""], codes [0, 1, 2, 0]

A data frame library does that itself far faster than Python can go through its rows, so each has a reader
here. None is ever imported: whoever passes one of its columns has it in `sys.modules` already.
"""

import math
import sys
from collections.abc import Iterable, Mapping, Set
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Ints, intern_texts

Column = Iterable[Any]
"""A list, a NumPy array, or a pandas, Polars or Arrow column."""


class Spellings(NamedTuple):
    texts: list[str]
    codes: Ints  # each row's place in `texts`


def unwrapped(value: Any) -> Any:
    """One value from a NumPy or Arrow column, as the plain Python value that it stands for."""
    if hasattr(value, "as_py"):
        return value.as_py()
    return value.tolist() if hasattr(value, "dtype") and getattr(value, "shape", None) == () else value


def is_missing(value: object) -> bool:
    """None, NaN, and pandas's NA and NaT."""
    if isinstance(value, float):
        return math.isnan(value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def as_text(value: object, place: str) -> str:
    """An answer as text. None and NaN are blanks, and a number is read as it would be typed."""
    if isinstance(value, str):
        return str(value)
    value = unwrapped(value)
    if isinstance(value, str):
        return value
    if is_missing(value):
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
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
            try:
                column = column.cast(arrow.large_string())
            except arrow.ArrowNotImplementedError:  # PyArrow before 18 can do little with a string_view
                return intern_texts(column.to_pylist())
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
        return intern_texts(column.to_list())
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
        return intern_texts(np.asarray(array).tolist())  # pandas ends such a string at its first NUL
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
    reader = {"pyarrow": _from_arrow, "polars": _from_polars, "pandas": _from_pandas}.get(_library_of(column))
    if not reader and not isinstance(column, list | tuple):
        column = column.tolist() if isinstance(column, np.ndarray) else list(column)
    try:
        values, codes = reader(column) if reader else intern_texts(column)  # type: ignore[arg-type]
    except (AttributeError, NotImplementedError, TypeError, ValueError) as error:
        raise InputError(
            f"{name} holds lists, or is no plain column. Pass one string for each answer."
        ) from error
    for place, value in enumerate(values):
        if type(value) is not str:
            try:
                values[place] = as_text(value, "")
            except InputError as error:
                raise InputError(f"{name}[{(codes == place).argmax()}]{error}") from None
    return Spellings(values, codes)


def as_list(column: Column, name: str, example: str) -> list[Any]:
    """A column's values as plain Python objects, with None or NaN where one is missing."""
    require_column(column, name, example)
    for method in ("to_pylist", "tolist", "to_list"):  # Arrow; NumPy and pandas; Polars
        if hasattr(column, method):
            return list(getattr(column, method)())
    try:
        return list(column)
    except TypeError as error:
        raise InputError(
            f"{name} is no plain column. Pass a list or one column, such as {example}."
        ) from error


def whole_numbers(column: Column, name: str, remedy: str) -> Ints:
    """A column of numbers from 0 up."""
    require_column(column, name, "[0, 0, 1]")
    not_whole = InputError(f"{name} must be whole numbers from 0 up, with none missing. {remedy}")
    if _hides_missing_values(column):
        raise not_whole
    if _library_of(column) == "polars" and str(column.dtype).endswith("Int128"):  # type: ignore[attr-defined]
        column = as_list(column, name, "")  # NumPy has no such type
    try:
        numbers = np.asarray(column if hasattr(column, "__len__") else list(column))
        if numbers.dtype.kind == "O" and all(isinstance(number, Integral) for number in numbers.flat):
            numbers = numbers.astype(np.int64)
    except (OverflowError, TypeError, ValueError) as error:
        raise InputError(f"{name} holds lists, or numbers that are too large. {remedy}") from error
    whole = numbers.dtype.kind in "iu" or (
        numbers.dtype.kind == "f" and bool((np.isfinite(numbers) & (numbers == np.floor(numbers))).all())
    )
    if numbers.size and (not whole or numbers.ndim != 1 or numbers.min() < 0 or numbers.max() >= 2**63):
        raise not_whole
    return numbers.astype(np.int64, copy=False)


def _hides_missing_values(column: Any) -> bool:
    """Whether it has a missing value that `np.asarray` could turn into whatever lies beneath."""
    if _library_of(column) == "pandas":
        return bool(sys.modules["pandas"].isna(column).any())
    if _library_of(column) == "pyarrow":
        if sys.modules["pyarrow"].types.is_dictionary(column.type):  # the dictionary itself can hold a null
            column = column.cast(column.type.value_type)
        return bool(column.null_count)
    return hasattr(column, "mask") and bool(np.any(column.mask))


def _library_of(column: object) -> str:
    return type(column).__module__.partition(".")[0]
