"""Show results and players' text, so that the text stays text."""

import html
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

# Controls, line separators, marks that reverse the text after them, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that cannot steer a terminal: control characters become visible escapes."""
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\r\n" else ascii(found[0])[1:-1], text)


def quoted(text: str, width: int = 60) -> str:
    """A player's text inside a message."""
    text = text.strip()
    return f"'{printable(text if len(text) <= width else text[: width - 1] + '…')}'"


def listed(items: Sequence[str], most: int = 4, total: int = 0) -> str:
    """'Ann, Bo and Cy', or 'Ann, Bo, Cy and 20 others'. `items` may be the first few of `total`."""
    if (total := max(total, len(items))) > most:
        items = [*items[: most - 1], f"{total - most + 1:,} others"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def html_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(tag: str, cells: Sequence[object]) -> str:
        safe = (html.escape(printable(str(cell))) for cell in cells)
        return "<tr>" + "".join(f'<{tag} style="text-align:left">{cell}</{tag}>' for cell in safe) + "</tr>"

    # The class keeps a notebook from typesetting dollar signs as mathematics.
    body = line("th", head) + "".join(line("td", row) for row in rows)
    return f'<table class="tex2jax_ignore mathjax_ignore">{body}</table>'


def plain(value: Any) -> Any:
    """The same value in the types that JSON has."""
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


class Result:
    """Gives a result its JSON form: by default, a dataclass's public fields."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """This result as plain dicts, lists, strings and numbers."""
        assert is_dataclass(self)
        return {f.name: plain(getattr(self, f.name)) for f in fields(self) if not f.name.startswith("_")}

    def to_json(self) -> str:
        """This result as JSON text."""
        return json.dumps(self.to_dict(), default=str)  # a player's id can be of any type
