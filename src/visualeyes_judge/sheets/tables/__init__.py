"""Read a grid of cells: find its header, decide what each column holds, and then read its rows.

    Timestamp, Name, Pets, Things with a handle
    20:01, Ann, "cat, dog", "mug, door"
    20:02, Bo, "cat, emu", "mug, pan"

`_titles` says what each column's title suggests, and `_layout` finds the header and which way the table
runs. `_columns` then weighs each title against the cells under it: here the first column holds times, the
second names, and the other two hold lists, so each is a round. `_rows` reads the rows by that plan.
`_player_columns` does both steps for a table with the players' names across the top.
"""

from visualeyes_judge.sheets.tables._layout import fit, read_table
from visualeyes_judge.sheets.tables._titles import WHO, Role, read_title

__all__ = ["WHO", "Role", "fit", "read_table", "read_title"]
