"""Read a JSON sheet: names with lists, rounds of those, or records that stand for a table's rows."""

import json
import re
from typing import Any

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets import _limits
from visualeyes_judge.sheets._draft import Draft, Entries
from visualeyes_judge.sheets._grid import Grid
from visualeyes_judge.sheets._headings import Role, read_heading
from visualeyes_judge.sheets._labels import Label, Topic, read_label
from visualeyes_judge.sheets._lists import split_list
from visualeyes_judge.sheets._sheet import Layout
from visualeyes_judge.sheets._table import read_table

_COMMENTS = re.compile(r"(?:\s*//.*\n)*")
_START = re.compile(
    r"""\s*(?:\{\s*(?:["'}]|//|$)|\[\s*(?:[\[{"\]]|$|(?:[-\d.]+|null|true|false)\s*(?:,|\]\s*$)))"""
)
_CONTAINERS = {"answers", "players", "rounds", "responses", "entries", "submissions", "data", "rows", "sheet"}
_SAMPLE = 200
_SHAPE = 'Write each player\'s answers as a list: {"Ann": ["cat", "dog"]}.'


class _Object(tuple[tuple[str, Any], ...]):
    """An object's pairs. A dict would lose the first of two players with one name."""

    __slots__ = ()


def is_json(text: str) -> bool:
    return bool(_START.match(_uncommented(text)))


def read_json(text: str, layout: Layout | None, draft: Draft) -> None:
    document = _parse(_uncommented(text), draft)
    draft.unit = "entry"
    _Reader(layout, draft).read(document, 1)


def _uncommented(text: str) -> str:
    found = _COMMENTS.match(text[:2000])
    return "\n" * found[0].count("\n") + text[found.end() :] if found and found[0] else text


def _parse(text: str, draft: Draft) -> Any:
    """One value, or a list of them if each stands on its own line."""
    decoder = json.JSONDecoder(
        object_pairs_hook=_Object,
        parse_int=str,
        parse_float=_number,
        parse_constant=lambda _: None,
        strict=False,
    )
    space = re.compile(r"\s*")
    values, position = [], 0
    try:
        while (gap := space.match(text, position)) and gap.end() < len(text):
            value, position = decoder.raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise draft.error("the JSON is cut short. Export the file again.", error.lineno) from error
        before, after = text[: error.pos].rstrip()[-1:], text[error.pos :].lstrip(", \n")[:1]
        if after in "]}" and "," in (before, text[error.pos]):
            raise draft.error("JSON allows no comma after the last item. Remove it.", error.lineno) from error
        message = f"this is not valid JSON ({error.msg}). Mend it at column {error.colno}."
        raise draft.error(message, error.lineno) from error
    except RecursionError as error:
        raise _too_deep(draft) from error
    return values[0] if len(values) == 1 else values


def _number(text: str) -> str:
    return text.removesuffix(".0")


def _too_deep(draft: Draft) -> Exception:
    return draft.error(f"the JSON is nested more than {_limits.NESTING} levels deep. {_SHAPE}")


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, list | _Object)


def _is_flat(value: Any) -> bool:
    return _is_scalar(value) or (isinstance(value, list) and all(map(_is_scalar, value)))


def _text(value: Any) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else value.strip()


class _Reader:
    def __init__(self, layout: Layout | None, draft: Draft) -> None:
        self._layout, self._draft = layout, draft
        self._entries = 0

    def read(self, value: Any, depth: int) -> None:
        if depth > _limits.NESTING:
            raise _too_deep(self._draft)
        if isinstance(value, _Object):
            self._object(value, depth)
        elif _is_flat(value):
            if value:
                raise self._draft.error(f"this JSON has no players' names. {_SHAPE}")
        elif all(isinstance(item, _Object) for item in value) and self._are_records(value[:_SAMPLE]):
            self._records(value)
        elif all(isinstance(item, list) and _is_flat(item) for item in value):
            read_table(
                Grid.from_rows([list(map(_text, row)) for row in value], self._draft),
                self._layout,
                self._draft,
            )
        elif all(isinstance(item, _Object) and len(item) == 1 and _is_flat(item[0][1]) for item in value):
            self._players([item[0] for item in value])
        elif all(isinstance(item, list) and len(item) == 2 and isinstance(item[0], str) for item in value):
            self._players(value)
        else:
            for item in value:
                self._draft.start_round(self._entries + 1)
                self.read(item, depth + 1)

    def _are_records(self, items: list[_Object]) -> bool:
        return 2 * sum(map(self._is_record, items)) > len(items)

    def _is_record(self, item: _Object) -> bool:
        named = (Role.PLAYER, Role.PLAYER_ID, Role.TEAM, Role.ROW_NUMBER)
        has_name = any(_is_scalar(value) and read_heading(key).role in named for key, value in item)
        return has_name and all(_is_flat(value) or key.lower() not in _CONTAINERS for key, value in item)

    def _object(self, pairs: _Object, depth: int) -> None:
        fields = dict(pairs) if len(pairs) < 100 else {}
        kind = fields.get("format")
        if isinstance(kind, str) and kind.startswith("visualeyes-judge "):
            raise self._draft.error(
                f"this is a {quoted(kind)} file, not a sheet. Give the file with the answers."
            )
        roles = {read_heading(key).role for key, value in fields.items() if isinstance(value, list)}
        if {Role.PLAYER, Role.ANSWER} <= roles and all(
            isinstance(v, list) and _is_flat(v) for v in fields.values()
        ):
            self._columns(fields)
            return
        if fields and self._is_record(pairs) and any(read_heading(key).role is Role.ANSWER for key in fields):
            self._records([pairs])
            return
        containers = [
            key for key, value in fields.items() if key.lower() in _CONTAINERS and not _is_flat(value)
        ]
        rest = [(key, value) for key, value in pairs if not (fields and self._label(key, value))]
        if containers:
            for key, value in rest:
                if key in containers:
                    self.read(value, depth + 1)
                elif not _is_scalar(value) and key not in ("players", "warnings"):
                    self._draft.warn(
                        "fields", 0, f"the field {quoted(key)} was not understood, and was skipped."
                    )
        elif any(isinstance(value, _Object) for _, value in rest):
            self._nested(rest, depth)
        else:
            self._players(rest)

    def _label(self, key: str, value: Any) -> bool:
        topic = read_heading(key).topic
        entry = self._entries + 1
        if topic is Topic.PICTURES and isinstance(value, list) and _is_flat(value):
            self._draft.set_pictures([_text(picture) for picture in value], entry)
        elif topic is Topic.ROUND and _is_scalar(value):
            if not _text(value).isdecimal() and value is not None:
                label = read_label(_text(value))
                self._draft.label(Label(Topic.CATEGORY, label.value if label else _text(value)), entry)
        elif topic and _is_scalar(value):
            self._draft.label(Label(topic, _text(value)), entry)
        else:
            return False
        return True

    def _nested(self, pairs: list[tuple[str, Any]], depth: int) -> None:
        """Objects under names: each a player's details, or a round."""
        if not all(isinstance(value, _Object) for _, value in pairs):
            key = next(key for key, value in pairs if isinstance(value, _Object))
            raise self._draft.error(f"{quoted(key)} holds an object where answers belong. {_SHAPE}")
        inner = [(key, value) for _, item in pairs for key, value in item]
        if all(_is_flat(value) for _, value in inner) and any(
            read_heading(k).role is Role.ANSWER for k, _ in inner
        ):
            self._records([_Object((("player", name), *item)) for name, item in pairs])
            return
        for title, item in pairs:
            label = read_label(title)
            self._draft.label(
                label or Label(Topic.ROUND, "" if title.isdecimal() else title), self._entries + 1
            )
            self.read(item, depth + 1)

    def _players(self, pairs: list[Any]) -> None:
        listing = any(isinstance(value, list) for _, value in pairs)
        names, numbers, lists = [], [], []
        for name, value in pairs:
            self._entries += 1
            if not _is_flat(value) or not name.strip():
                fault = "are not a plain list" if name.strip() else "have no name"
                raise self._draft.error(f"the answers of {quoted(name)} {fault}. {_SHAPE}", self._entries)
            answers = list(map(_text, value)) if isinstance(value, list) else split_list(_text(value))
            if listing and isinstance(value, str | bool) and len(answers) == 1:
                if read_heading(name).role is not Role.UNKNOWN or name.lower() in (
                    "title",
                    "version",
                    "host",
                ):
                    self._draft.skip(self._entries, f"{name}: {value}")
                    continue
                self._draft.warn(
                    "fields", self._entries, f"{quoted(name)} has no list, and was read as a player."
                )
            names.append(name)
            numbers.append(self._entries)
            lists.append(answers)
        if names and not listing and max(map(len, lists)) < 2:
            raise self._draft.error(f"{quoted(names[0])} has no list of answers. {_SHAPE}", numbers[0])
        self._draft.add(Entries.from_lists(names, numbers, lists))

    def _records(self, records: list[_Object]) -> None:
        """A list in a record spreads over numbered columns."""
        columns: dict[str, int] = {}
        rows = []
        for record in records:
            cells = {}
            for key, value in record:
                if _is_scalar(value):
                    cells[key] = _text(value)
                elif not _is_flat(value):
                    self._draft.warn(
                        "fields", 0, f"the field {quoted(key)} was not understood, and was skipped."
                    )
                elif read_heading(key).topic:
                    cells[key] = ", ".join(map(_text, value))
                else:
                    padded = [*value, None, None][: max(len(value), 2)]
                    cells.update((f"{key} {place}", _text(item)) for place, item in enumerate(padded, 1))
            for key in cells:
                columns.setdefault(key, len(columns))
            rows.append([cells.get(key, "") for key in columns])
            if len(columns) > _limits.COLUMNS:
                break
        grid = Grid.from_rows([list(columns), *rows], self._draft, first_line=self._entries)
        self._entries += len(rows)
        read_table(grid, self._layout, self._draft)

    def _columns(self, fields: dict[str, list[Any]]) -> None:
        if len({len(column) for column in fields.values()}) > 1:
            raise self._draft.error(f"the JSON's columns differ in length. {_SHAPE}")
        rows = [list(map(_text, row)) for row in zip(*fields.values(), strict=True)]
        read_table(
            Grid.from_rows([list(fields), *rows], self._draft, first_line=0), self._layout, self._draft
        )
