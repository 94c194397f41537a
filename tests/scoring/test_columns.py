"""Every kind of column is read alike. A test is skipped if its data frame library is not installed."""

import numpy as np
import pytest

from visualeyes_judge import InputError, Lobby, score_lobby


class Optional:
    def __init__(self, name):
        self.name = name

    def __getattr__(self, attribute):
        if attribute.startswith("_"):  # pytest looks for marks and fixtures on everything in a module
            raise AttributeError(attribute)
        return getattr(pytest.importorskip(self.name), attribute)


pd, pl, pa = map(Optional, ("pandas", "polars", "pyarrow"))

PLAYERS = [0, 0, 0, 1, 1, 2, 2, 3]
TEXTS = ["Turtle", "snails", None, "tutrle", "Snail", "a turtle", "turtles", "crab"]
UNUSED = ["tutrle ", *sorted(filter(None, TEXTS))]

COLUMNS = {
    "tuple": lambda: tuple(TEXTS),
    "generator": lambda: iter(TEXTS),
    "numpy objects": lambda: np.array([np.nan if text is None else text for text in TEXTS], object),
    "numpy strings": lambda: np.array([text or "" for text in TEXTS]),
    "pandas": lambda: pd.Series(TEXTS, index=range(8, 0, -1)),
    "pandas objects": lambda: pd.Series([text or pd.NA for text in TEXTS], dtype=object),
    "pandas strings": lambda: pd.Series(TEXTS, dtype="string"),
    "pandas on arrow": lambda: pd.Series(TEXTS, dtype=pd.ArrowDtype(pa.string())),
    "pandas categories": lambda: pd.Series(pd.Categorical(TEXTS, UNUSED)),
    "polars": lambda: pl.Series(TEXTS),
    "polars categories": lambda: pl.Series(["other", *TEXTS], dtype=pl.Categorical)[1:],
    "polars enum": lambda: pl.Series(TEXTS, dtype=pl.Enum(UNUSED)),
    "arrow dictionaries with nulls": lambda: pa.chunked_array(
        [pa.array(t).dictionary_encode("encode") for t in (TEXTS[:4], TEXTS[4:])]
    ),
    "arrow": lambda: pa.array(TEXTS),
    "arrow views": lambda: pa.array(TEXTS, pa.string_view()),
    "arrow chunks of views": lambda: pa.chunked_array([TEXTS[:3], TEXTS[3:]], pa.string_view()),
    "numpy masked": lambda: np.ma.array([text or "crab" for text in TEXTS], mask=[not t for t in TEXTS]),
    "arrow chunks": lambda: pa.chunked_array([TEXTS[:3], TEXTS[3:]]),
    "arrow dictionaries": lambda: pa.chunked_array(
        [pa.array(t).dictionary_encode() for t in (TEXTS[:4], TEXTS[4:])]
    ),
}
PLAIN_COLUMNS = {
    "list": list,
    "pandas": lambda values: pd.Series(values),
    "polars": lambda values: pl.Series(values),
    "arrow": lambda values: pa.array(values),
}
SEATS = PLAIN_COLUMNS | {
    "bytes": np.uint8,
    "floats": np.float64,
    "generator": iter,
    "nothing masked": np.ma.array,
    "polars 128 bits": lambda values: wide_polars(values),
    "arrow dictionaries": lambda values: dictionary_chunks(values),
}
WITH_A_MISSING_SEAT = {
    "masked": lambda: np.ma.array([0, 1, 2], mask=[False, True, False]),
    "pandas": lambda: pd.Series([0, None, 2], dtype="Int64"),
    "pandas categories": lambda: pd.Series([0, None, 2], dtype="category"),
    "polars": lambda: pl.Series([0, None, 2]),
    "polars 128 bits": lambda: wide_polars([0, None, 2]),
    "arrow": lambda: pa.array([0, None, 2]),
    "arrow dictionaries": lambda: dictionary_chunks([0, None, 2]),
    "arrow dictionaries that hold the null": lambda: dictionary_chunks([0, None, 2], "encode"),
    "pandas on arrow dictionaries": lambda: pd.Series(
        pd.arrays.ArrowExtensionArray(dictionary_chunks([0, None, 2]))
    ),
}


def wide_polars(values):
    if not hasattr(pl, "Int128"):
        pytest.skip("this Polars has no Int128")
    return pl.Series(values, dtype=pl.Int128)


def dictionary_chunks(values, nulls="mask"):
    return pa.chunked_array([pa.array(part).dictionary_encode(nulls) for part in (values[:2], values[2:])])


def scored(players, texts):
    return score_lobby(players, texts, game="eye-to-eye").to_dict()


def collected(players, texts):
    live = Lobby(game="eye-to-eye")
    live.add(players, texts)
    assert live.result().players == [0, 1, 2, 3]
    return live.result().to_dict()


@pytest.mark.parametrize("score", [scored, collected])
@pytest.mark.parametrize("kind", COLUMNS)
def test_every_kind_of_column_gives_the_same_result(score, kind):
    assert score(PLAYERS, COLUMNS[kind]()) == scored(PLAYERS, TEXTS)


@pytest.mark.parametrize("score", [scored, collected])
@pytest.mark.parametrize("kind", SEATS)
def test_players_come_in_any_kind_of_column(score, kind):
    assert score(SEATS[kind](PLAYERS), TEXTS) == scored(PLAYERS, TEXTS)


@pytest.mark.parametrize("score", [scored, collected])
@pytest.mark.parametrize("kind", WITH_A_MISSING_SEAT)
def test_a_missing_player_is_refused(score, kind):
    with pytest.raises(InputError, match=r"none missing|players\[1\] is missing"):
        score(WITH_A_MISSING_SEAT[kind](), ["cat", "cat", "dog"])


def test_a_seat_past_64_bits_is_refused():
    with pytest.raises(InputError, match="too large"):
        scored(wide_polars([2**100]), ["cat"])


@pytest.mark.parametrize("kind", PLAIN_COLUMNS)
@pytest.mark.parametrize(("texts", "scores"), [([], []), ([None, None], [3, 3]), ([7, 7], [2, 2])])
def test_columns_that_a_reader_did_not_take_for_text(kind, texts, scores):
    assert scored(range(len(texts)), PLAIN_COLUMNS[kind](texts))["scores"] == scores


@pytest.mark.parametrize("score", [scored, collected])
def test_a_whole_table_is_no_column(score):
    with pytest.raises(InputError, match=r"DataFrame\. Pass a list or one column"):
        score([0], pd.DataFrame({"answer": ["cat"]}))
    with pytest.raises(InputError, match=r"LazyFrame|no plain column"):
        score([0], pl.LazyFrame({"answer": ["cat"]}))
