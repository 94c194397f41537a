"""Read a JSON sheet: names with lists, rounds of those, or records that stand for a table's rows.

The reader walks down through containers such as "rounds" and "answers" until it meets one of those shapes.
A list in JSON is already split, so its items are taken exactly.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rapidfuzz.distance import OSA

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._lists import ListStyle
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import TOPICS, Entries, Heading, Part, Topic, entries_of, read_heading
from visualeyes_judge.sheets._sheet import MAX_COLUMNS, Flags, Layout
from visualeyes_judge.sheets.formats import Grid
from visualeyes_judge.sheets.tables import WHO, Role, read_table, read_title

_NESTING = 8  # Deeper than any export, and shallow enough for Python's stack.
_SPACE = re.compile(r"(?:\s*//.*\n)*\s*")  # With any comments.
# '{"', '[{' or '[1, 2]', but not '[Ann] cat' or '[14.03.26, 20:02] Ann: cat'.
_START = re.compile(_SPACE.pattern + r"""(?:\{\s*(?:["'}]|//|$)|\[\s*(?:[\[{"\]]|$)|\[[-\d.,\s]+\]?\s*$)""")
_CONTAINERS = {
    "answers",
    "messages",
    "players",
    "rounds",
    "responses",
    "entries",
    "submissions",
    "data",
    "rows",
    "sheet",
}
# Fields that say something about a sheet or an export, and so are skipped with no warning.
_ABOUT = {"title", "name", "date", "id", "type", "host", "version", "players", "warnings"}
_KEYS = ("answers", "rounds", "players", "category", "pictures", "sheet")
_MOST_KEYS = 20  # An object with more is a list of players.
_SHAPE = 'Write each player\'s answers as a list: {"Ann": ["cat", "dog"]}.'
_TOO_DEEP = f"the JSON is nested more than {_NESTING} levels deep. {_SHAPE}"


class _Object(tuple[tuple[str, Any], ...]):
    """An object's pairs. A dict would lose the first of two players with one name."""


def is_json(text: str) -> bool:
    return bool(_START.match(text[:5000]))


def read_json(text: str, flags: Flags, notes: Notes) -> tuple[Layout, list[Part]]:
    """One value, or one a line. Numbers stay as they were written."""
    decoder = json.JSONDecoder(
        object_pairs_hook=_Object,
        parse_int=str,
        parse_float=lambda number: number.removesuffix(".0"),
        parse_constant=lambda _: None,
        strict=False,
    )
    values, position = [], 0
    try:
        while (space := _SPACE.match(text, position)) and space.end() < len(text):
            value, position = decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg}). Correct it at column {error.colno}."
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            message = "the JSON is cut short. Export the file again."
        elif re.search(r",\s*[\]}]", text[max(error.pos - 20, 0) : error.pos + 20]):
            message = "JSON allows no comma after the last item. Remove it."
        raise notes.error(message, error.lineno) from error
    except RecursionError as error:
        raise notes.error(_TOO_DEEP) from error
    walk = _Walk(flags, replace(notes, unit="entry"))
    parts = list(walk.read(values[0] if len(values) == 1 else values, 1))
    return walk.layout, parts


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, list | _Object)


def _is_flat(value: Any) -> bool:
    return _is_scalar(value) or (isinstance(value, list) and all(map(_is_scalar, value)))


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else value.strip()


def _without_format(piece: Any) -> str:
    """Telegram cuts a text where its format changes: [{"type": "bold", "text": "Round 1"}, ": Pets"]."""
    text = dict(piece).get("text") if isinstance(piece, _Object) else piece
    return text if isinstance(text, str) else ""


def _is_record(item: Any) -> bool:
    """{"player": "Ann", "answer": "cat"}"""
    pairs = item if isinstance(item, _Object) and len(item) < 1000 else ()
    named = any(_is_scalar(value) and read_title(key).role in WHO for key, value in pairs)
    return named and all(_is_flat(value) or key.lower() not in _CONTAINERS for key, value in pairs)


def _has_answers(pairs: Any) -> bool:
    titled = any(read_title(key).role is Role.ANSWER for key, _ in pairs[:99])
    return titled and all(_is_flat(value) for _, value in pairs)


def _respelling(key: str) -> str:
    """A remedy, if this is a slip for one of a sheet's keys."""
    meant = (own for own in _KEYS if 0 < OSA.distance(key.lower()[:20], own) <= 1 + (len(own) > 7))
    return next((f"Did you mean {quoted(own)}?" for own in meant), "")


class _Walk:
    def __init__(self, flags: Flags, notes: Notes) -> None:
        self.layout, self._flags, self._notes = Layout.LINES, flags, notes
        self._count = 0  # The entries so far, which messages use in place of lines.

    def read(self, value: Any, depth: int) -> Iterator[Part]:
        if depth > _NESTING:
            raise self._notes.error(_TOO_DEEP)
        if isinstance(value, _Object):
            yield from self._object(value, depth)
        elif _is_flat(value) and value:
            raise self._notes.error(f"this JSON has no players' names. {_SHAPE}")
        elif not value:
            return
        elif all(isinstance(v, _Object) for v in value) and any(map(_is_record, value[:9])):
            yield from self._records(value)
        elif all(isinstance(v, list) and _is_flat(v) for v in value):  # [["Player", "Answer"], ...]
            yield from self._table(value, self._flags)
        elif all(isinstance(v, _Object) and len(v) == 1 and _is_flat(v[0][1]) for v in value):
            yield self._players([item[0] for item in value])  # [{"Ann": [...]}, {"Bo": [...]}]
        elif all(isinstance(v, list) and len(v) == 2 and isinstance(v[0], str) for v in value):
            yield self._players(value)  # [["Ann", [...]], ["Bo", [...]]]
        else:
            for item in value:
                yield self._heading(Topic.ROUND, "")
                yield from self.read(item, depth + 1)

    def _object(self, pairs: _Object, depth: int) -> Iterator[Part]:
        if str(kind := dict(pairs[:9]).get("format")).startswith("visualeyes-judge "):
            raise self._notes.error(f"this is a {quoted(str(kind))} file, not a sheet. Give the answers.")
        if _has_answers(pairs) and _is_record(pairs):
            yield from self._records([pairs])
            return
        columns = all(isinstance(v, list) and len(v) == len(pairs[0][1]) for _, v in pairs)
        if columns and _has_answers(pairs) and any(read_title(k).role is Role.PLAYER for k, _ in pairs):
            yield from self._table(list(zip(*([key, *v] for key, v in pairs), strict=True)), self._flags)
            return
        containers, rest = [v for key, v in pairs if key.lower() in _CONTAINERS and not _is_flat(v)], []
        for key, value in pairs:
            topic = TOPICS.get(key.lower()) if _is_flat(value) else None
            # With a list, "Dice" may be a player.
            if topic and (_is_scalar(value) or (topic is Topic.PICTURES and (containers or key.islower()))):
                if topic is not Topic.ROUND or (value and not _text(value).isdecimal()):
                    yield self._heading(Topic.CATEGORY if topic is Topic.ROUND else topic, _text(value))
            elif not containers:
                rest.append((key, value))
            elif not any(value is container for container in containers):
                remedy = _respelling(key) or ("Check its spelling." if _is_scalar(value) else _SHAPE)
                known = key.lower() in _ABOUT and (_is_scalar(value) or key in ("players", "warnings"))
                known |= value is None
                self._notes.skip(self._count + 1, key, "a field with no answers", None if known else remedy)
        for key, _ in rest if len(rest) <= _MOST_KEYS else ():
            if remedy := _respelling(key):
                self._notes.warn("keys", self._count + 1, f"{quoted(key)} is no key of a sheet. {remedy}")
        for container in containers:
            yield from self.read(container, depth + 1)
        if not all(isinstance(value, _Object) for _, value in rest):
            yield self._players(rest)
        elif _has_answers([pair for _, item in rest for pair in item]):  # {"Ann": {"answers": [...]}}
            yield from self._records([_Object((("player", name), *item)) for name, item in rest])
        else:  # {"Pets": {"Ann": [...]}}
            for title, item in rest:
                yield self._heading(Topic.ROUND, "" if title.isdecimal() else title)
                yield from self.read(item, depth + 1)

    def _heading(self, topic: Topic, text: str) -> Heading:
        inner = read_heading(text) if topic is not Topic.PICTURES else None
        return Heading(topic, inner.value if inner else text, self._notes.at(self._count + 1))

    def _players(self, pairs: list[Any]) -> Entries:
        any_list = any(isinstance(value, list) for _, value in pairs)
        typed = ListStyle([_text(value) for _, value in pairs if _is_scalar(value)], self._flags)
        names, numbers, lists = [], [], []
        for name, value in pairs:
            self._count += 1
            if self._count in self._flags.skip_lines:
                self._notes.skip_as_asked(self._count, name)
                continue
            if not _is_flat(value) or not name.strip():
                fault = "are not a plain list" if name.strip() else "have no name"
                raise self._notes.error(f"the answers of {quoted(name)} {fault}. {_SHAPE}", self._count)
            answers = list(map(_text, value)) if isinstance(value, list) else []
            answers = answers or typed.split_all([_text(value)], [self._count], self._notes)[0]
            if any_list and _is_scalar(value) and len(answers) == 1:  # "title": "Friday"
                self._notes.skip(self._count, f"{name}: {value}", "a field with no answers", _SHAPE)
                continue
            names.append(name)
            numbers.append(self._count)
            lists.append(answers)
        if not any_list and self._flags.answers_each != 1 and max(map(len, lists), default=2) < 2:
            raise self._notes.error(f"{quoted(names[0])} has no list of answers. {_SHAPE}", numbers[0])
        return entries_of("entry", names, numbers, lists)

    def _records(self, records: list[_Object]) -> list[Part]:
        """Each field is a column, and a list spreads over numbered columns."""
        columns: dict[str, None] = {}
        rows, flags = [], self._flags
        for number, record in enumerate(records, self._count + 1):
            cells: dict[str, Any] = {}
            for key, value in record[:MAX_COLUMNS]:
                if key == "text_entities":  # Telegram gives each text twice.
                    continue
                if key == "text" and isinstance(value, list) and not _is_flat(value):
                    cells[key] = "".join(map(_without_format, value))
                elif not _is_flat(value):
                    self._notes.skip(number, key, "a field with no answers", _SHAPE)
                elif _is_scalar(value) or key.lower() in TOPICS:
                    cells[key] = value
                else:
                    cells |= {f"{key} {n}": item for n, item in enumerate([*value, None, None], 1)}
                    flags = replace(flags, separator="none") if flags.separator != "none" else flags
            columns |= dict.fromkeys(cells) if len(columns) <= MAX_COLUMNS else {}
            rows.append(list(map(cells.get, columns)))
        return self._table([list(columns), *rows], flags)

    def _table(self, rows: list[Any], flags: Flags) -> list[Part]:
        grid = Grid.from_rows([list(map(_text, row)) for row in rows], self._notes, first_line=self._count)
        self._count += len(rows) - 1
        self.layout, parts = read_table(grid, flags, self._notes)
        return parts
