"""A round that is still being written.

    add, replace  ->  _inbox  ->  a snapshot of the rows  ->  _board       popular(): quick, may lag
                                                          ->  Scored       result(): as score_lobby
                                                          ->  _file        save(), to_json()

The inbox only stores rows, so adding an answer judges nothing. All that reads the rows works on a
snapshot, outside the inbox's lock: other threads go on adding while a board is drawn. `_lobby` is the
public class, and `_arrivals` checks what it is given.
"""

from visualeyes_judge.scoring.crowds.live._board import BoardRow
from visualeyes_judge.scoring.crowds.live._lobby import Lobby

__all__ = ["BoardRow", "Lobby"]
