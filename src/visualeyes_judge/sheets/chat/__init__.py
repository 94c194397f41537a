"""Read a chat: choose each player's answers in each round. The rest is talk.

    20:00 Dee: Round 1: Pets          a heading
    20:01 Ann: ok, ready              talk by its words, and Ann has a full list below
    20:01 Ann: cat, dog, fish         answers
    20:02 Eve: stuck in traffic       talk: it is no list, and nobody else wrote it
    20:02 Cy: fish                    an answer, since Ann wrote it too

`_messages` finds who sent what, and drops the app's own lines. `_rounds` finds where each round starts.
`_passages` cuts the messages into pieces, and notes whose answers each matches and how it sounds (`_talk`).
`_choice` picks each sender's answers from those. `_report` lists the rest as skipped, and warns of each guess
with its line. `_read` runs these steps in order.
"""

from visualeyes_judge.sheets.chat._messages import find_messages, messages_in_rows, messages_with_no_times
from visualeyes_judge.sheets.chat._read import read_chat

__all__ = ["find_messages", "messages_in_rows", "messages_with_no_times", "read_chat"]
