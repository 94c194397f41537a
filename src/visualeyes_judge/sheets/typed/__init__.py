"""Read typed or pasted text: decide which lines hold names, and give each name the lines that follow it.

Text that shows the signs of a chat is handed to `chat`. Otherwise `_layout` decides from the shapes of all
the lines whether answers stand beside the names or under them, and so which lines are names. The result is a
run of names with their text, which `_entries` splits into answers by the habits of the file.
"""

from visualeyes_judge.sheets.typed._entries import looks_typed, read_typed

__all__ = ["looks_typed", "read_typed"]
