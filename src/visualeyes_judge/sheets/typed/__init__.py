"""Read typed or pasted text: decide which lines hold names, and give each name the lines that follow it.

`_lines` notes the shape of each line without deciding anything. If most of the text falls under headers
that pair a name with a time, it is a chat, and `_chat` reads it. Otherwise `_layout` decides from all the
lines whether answers stand beside the names or under them, and so which lines are names. Either way the
result is a run of names with their text, which `_entries` splits into answers by the habits of the file.
"""

from visualeyes_judge.sheets.typed._entries import looks_typed, read_typed

__all__ = ["looks_typed", "read_typed"]
