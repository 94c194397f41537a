"""Encodings, unusable files, and anything at all."""

import contextlib
import csv
import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.sheets.shells import (
    SHELLS,
    WIDE_HEADER,
    answers_of,
    as_csv,
    as_workbook,
    attempt,
    blocks,
    lines,
    wide,
)
from visualeyes_judge import InputError
from visualeyes_judge.sheets import Layout, SheetError, parse_sheet, read_sheet, score_sheet

SAMPLES = Path(__file__).parents[2] / "corpora" / "sheets"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("name", EXPECTED)
def test_samples_give_their_totals(name):
    result = score_sheet(read_sheet(SAMPLES / name), game=EXPECTED[name]["game"])
    assert result.totals == EXPECTED[name]["totals"]


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith(("shells", "two-rounds"))])
def test_samples_give_each_players_answers(name):
    read = read_sheet(SAMPLES / name).rounds[0].answers
    assert {player: list(filter(None, own)) for player, own in read.items()} == SHELLS


@pytest.mark.parametrize("name", EXPECTED)
def test_samples_in_every_encoding_and_line_end(name):
    text, clean = (SAMPLES / name).read_text("utf-8"), read_sheet(SAMPLES / name).to_dict()
    for encoding in ENCODINGS:
        for line_end in ("\n", "\r\n", "\r"):
            assert parse_sheet(text.replace("\n", line_end).encode(encoding)).to_dict() == clean


def test_windows_1252_is_named_and_another_code_page_takes_a_flag():
    data = "Ann: cat\nБорис: dog\n".encode("cp1251")
    assert "Windows-1252. If it looks wrong, pass --encoding." in str(parse_sheet(data).reading)
    assert parse_sheet(data, encoding="cp1251").players == ("Ann", "Борис")
    for encoding in ("utf-8", "klingon", "hex"):
        with pytest.raises(SheetError, match="Check --encoding"):
            parse_sheet(data, encoding=encoding)


@pytest.mark.parametrize("answer", ["长" * 30, "🐢🐢 ✓✓ $$$", "½ — \u202e"])
def test_utf_8_is_never_taken_for_another_encoding(answer):
    assert answers_of(parse_sheet(json.dumps({"Ann": [answer]}, ensure_ascii=False).encode())) == [
        {"Ann": [answer]}
    ]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize("text", ["Zoë: café, tea\nBo: crêpe, tea\n", "José: piña, tea\nJürgen: tea, ale \n"])
def test_mac_and_dos_text_is_told_to_name_its_encoding(text, encoding):
    assert f"--encoding {encoding}" in attempt(text.encode(encoding))[1]
    assert parse_sheet(text.encode(encoding), encoding=encoding).to_dict() == parse_sheet(text).to_dict()


def test_a_mix_of_utf_8_and_windows_1252_gets_a_warning():
    [warning] = parse_sheet("Ann: café, tea\n".encode("cp1252") + "Bo: café, ale\n".encode()).warnings
    assert warning.startswith("line 2: 'Ã©' looks wrong in Windows-1252: part of the file seems to be UTF-8")


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    "files",
    [
        {"_chat.txt": lines("[14.03.26, 20:02:11] {name}: {answers}\n"), "00001-PHOTO.jpg": b"\xff\xd8\xff"},
        {"Quiz/Shells.CSV": as_csv([WIDE_HEADER, *wide()]), "__MACOSX/Quiz/._Shells.CSV": b"\0\5"},
        {"Shells.xlsx": as_workbook(Sheet1=[WIDE_HEADER, *wide()])},
    ],
)
def test_a_zip_with_one_sheet_in_it(files):
    assert answers_of(parse_sheet(zipped(files))) == [SHELLS]


def test_a_zip_that_unpacks_past_the_limit_is_refused_unread():
    data = bytearray(zipped({"chat.txt": lines()}))
    size_field = data.index(b"PK\1\2") + 24
    data[size_field : size_field + 4] = (512 * 2**20 + 1).to_bytes(4, "little")
    with pytest.raises(SheetError, match="unpacks to more than 512 MB"):
        parse_sheet(bytes(data))
    data[size_field : size_field + 4] = (9).to_bytes(4, "little")  # It holds more than it says.
    with pytest.raises(SheetError, match="damaged"):
        parse_sheet(bytes(data))


def test_open_files():
    assert answers_of(read_sheet(io.StringIO(lines()))) == answers_of(
        read_sheet(io.BytesIO(lines().encode()))
    )
    assert answers_of(read_sheet(io.StringIO(lines()))) == [SHELLS]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "sheet: the sheet is empty"),
        (b"\xef\xbb\xbf \r\n", "sheet: the sheet is empty"),
        (bytes(range(256)) * 9, "sheet: this is a binary file"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1", "sheet: this is a picture"),
        (b"RIFF\n\1\0\0WEBPVP8 ", "sheet: this is a picture"),
        (zipped({"a.csv": "", "b.txt": ""}), "sheet: this zip holds 'a.csv' and 'b.txt'. Unpack it"),
        (zipped({"a.csv": lines()}, zipfile.ZIP_BZIP2), "an unusual compression. Unpack it"),
        (zipped({"a.csv": lines()})[:-9], "damaged or cut short"),
        (b"%PDF-1.7", "sheet: this is a PDF"),
        (b"{\\rtf1 Ann: cat}", "sheet: this is rich text"),
        (b"\xd0\xcf\x11\xe0", "sheet: this is an old Office file"),
        (b"<!DOCTYPE html><p>Sign in: now</p>", "sheet: this is HTML"),
        ("Ann: cat\nBo: dog".encode("utf-16")[:-1], "text that is cut short"),
        (b"We played on Friday.\nIt was fun.\nAnn won.\n", "sheet, line 1: these lines do not show"),
        (b"cat\ndog\nfox\n", "sheet, line 1: these lines do not show where a name"),
        (b"player,answer\n", "sheet, line 1: the table has a header and no rows"),
        (b"player,score\nAnn,3\n", "sheet, line 1: no column holds answers"),
        (b"Answer 1,Answer 2\ncat,dog\n", "sheet, line 1: no column holds the players' names"),
        (b'player,answer\nAnn,"cat\nBo,dog\n', "sheet, line 2: a quotation mark opens here"),
        (b'player,answer\nAnn,"cat\nBo,"dog"\n', "sheet, line 2: a quotation mark opens here"),
        (b'"player","answer"\n"Ann","ca', "sheet, line 2: a quotation mark opens here"),
        (b'{"Ann": ["cat",\n"do', "sheet, line 2: the JSON is cut short"),
        (b'{"Ann": ["cat"],\n}', "JSON allows no comma after the last item"),
        (b'["cat", "dog"]', "sheet: this JSON has no players' names"),
        (b'{"Ann": 1, "Bo": 2}', "sheet, entry 1: 'Ann' has no list of answers"),
        (b'Timestamp,Name three things\n1,"a, b"\n', "line 1: no column holds the players' names"),
        (b"[1, 2, 3]", "sheet: this JSON has no players' names"),
        (b'{"Ann": [["cat"]]}', "sheet, entry 1: the answers of 'Ann' are not a plain list"),
        (b"[" * 100_000, "sheet: the JSON is nested"),
        (b'{"a":' * 20 + b"[]" + b"}" * 20, "sheet: the JSON is nested"),
        (b'{"format": "visualeyes-judge rulings", "version": 1}', "file, not a sheet"),
        (b"Game: Eye to Eye\nAnn: cat\nGame: VisualEyes\nAnn: dog", "sheet, line 3: this names another game"),
        (
            b"round,player,answer\n" + b"".join(b"%d,Ann,cat\n" % n for n in range(1001)),
            "at most 1,000 rounds",
        ),
        (b"player,answer\nAnn,cat" + b"," * 30_000, "20,000 columns"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_unusable_files_get_one_line(content, message):
    with pytest.raises(SheetError) as caught:
        parse_sheet(content)
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


def test_paths_that_hold_no_sheet(tmp_path):
    for path in (tmp_path / "missing.txt", tmp_path):
        with pytest.raises(SheetError, match=f"{path.name}: cannot be read"):
            read_sheet(path)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(512 * 2**20 + 1)
    with pytest.raises(SheetError, match="at most 512 MB"):
        read_sheet(tmp_path / "huge.csv")


def test_wrong_arguments_say_what_to_pass():
    with pytest.raises(InputError, match="call parse_sheet"):
        read_sheet(lines())
    with pytest.raises(InputError, match="call read_sheet"):
        parse_sheet(SAMPLES)
    with pytest.raises(InputError, match="player-rows"):
        parse_sheet(lines(), layout="wide")
    for wrong in ({"skip_lines": 3}, {"skip_lines": [0]}, {"skip_lines": ["x"]}, {"answers_each": 0}):
        with pytest.raises(InputError, match=r"whole number|list of line numbers"):
            parse_sheet(lines(), **wrong)


PIECES = [
    *"\n\n\n,,,;:\t|\"'-#*[]{}() 12²٣",
    *[
        "Ann",
        "Bo",
        "cat",
        "player",
        "answer",
        "Answer 1",
        "Round 1",
        "Category",
        "Game",
        "Dice",
        "name",
        "  ",
        "1.",
    ],
    *["Eye to Eye", "Total", "id", "email", "sep=", "🐶", "\x1b", "\u2028", "first", "\ud800", "İ", "ſ"],
]
MESSAGES = ["\n[20:02] Ann: ", "\n[20:03] Bo: ", "\n[20:04] Cy: cat, dog, emu", " lol"]
WORDS = st.sampled_from(
    [piece for piece in PIECES if len(piece) > 1] + ["", "", "2", "a, b", "rounds", "answers"]
)
JSON = st.recursive(
    st.none() | st.integers(0, 3) | st.booleans() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
)
GRIDS = st.lists(st.lists(WORDS, max_size=5), max_size=6)
VALID = [lines().encode(), blocks().encode("utf-16"), as_workbook(Sheet1=[WIDE_HEADER, *wide()])]


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(VALID))
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 40)) :]


ANYTHING = st.one_of(
    st.binary(),
    st.text(),
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.lists(st.sampled_from([*PIECES, *MESSAGES * 9]), max_size=40).map("".join),
    JSON.map(json.dumps),
    GRIDS.map(as_csv),
    GRIDS.map(lambda rows: as_csv([["player", "round", "answer"], *rows])),
    damaged(),
)


@settings(max_examples=600)
@given(
    ANYTHING,
    st.sampled_from([None, None, None, *Layout]),
    st.sampled_from([None, 1]),
    st.sets(st.integers(1, 9), max_size=2),
)
def test_anything_gives_a_result_or_a_sheet_error(content, layout, answers_each, skip_lines):
    with contextlib.suppress(SheetError):
        sheet = parse_sheet(content, layout=layout, answers_each=answers_each, skip_lines=skip_lines)
        assert list(score_sheet(sheet, game="eye-to-eye").totals) == list(sheet.players)


ANSWER = st.text(st.characters(categories=["L", "N"]) | st.sampled_from(',;:"- '), min_size=1).map(
    lambda text: text.strip() or "x"
)


@example([["0", ";", ";"]], ",")
@example([["a,b,c", "d,e,f", "g"]], ",")
@given(st.lists(st.lists(ANSWER, min_size=3, max_size=3), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_a_table_with_numbered_columns_reads_back_exactly(written, separator):
    answers = {f"Guest{seat}x": own for seat, own in enumerate(written)}
    text = as_csv([WIDE_HEADER, *wide(answers)], separator)
    sheet = parse_sheet(text)
    if any("--layout answer-rows" in warning for warning in sheet.warnings):
        sheet = parse_sheet(text, layout="answer-rows")
    assert answers_of(sheet) == [answers]


def test_commas_in_numbered_columns_make_no_rounds():
    sheet = parse_sheet('Name,Answer 1,Answer 2\nAnn,"Paris, Texas","Rome, Italy"\nBo,"Lima, Peru",Oslo\n')
    assert answers_of(sheet) == [{"Ann": ["Paris, Texas", "Rome, Italy"], "Bo": ["Lima, Peru", "Oslo"]}]


def test_progress_rises_to_one():
    shares = []
    read_sheet(io.StringIO("player,answer\n" + "Ann,cat\n" * 2000), progress=shares.append)
    assert shares == sorted(set(shares))
    assert shares[0] < 0.5 < shares[-2] < shares[-1] == 1


def test_several_threads_read_enormous_cells_and_leave_the_csv_limit_as_it_was():
    text, limit = "player,answer\n" + "Ann,cat\n" * 3000 + "Bo," + "x" * 140_000, csv.field_size_limit()
    with ThreadPoolExecutor(8) as pool:
        assert {sheet.players for sheet in pool.map(parse_sheet, [text] * 24)} == {("Ann", "Bo")}
    assert csv.field_size_limit() == limit
