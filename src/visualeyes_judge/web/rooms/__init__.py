"""Rooms: a `Table`, the people around it, and their sockets.

    _messages   what goes over the wire, both ways
    _box        the packs and dice that the server has, and a room's choice among them
    _folder     a room on disk
    _keys       tokens, what they prove, and who hosts. `_seat_requests` has those that wait for a seat
    _room       one room's table, bots and people. Plain calls, with the time as an argument
    _live       one room's sockets and timer. It makes one change at a time
    _workers    whose turn it is, among all the rooms
    _directory  all the rooms, by code
    _routes     the HTTP routes and the socket

When Ann writes an answer, `_routes` decodes her message and hands it to her `LiveRoom`. That takes the
room's lock and, in its turn, lets the `Room` play the action, append it to the game's log, and make a
`State` for each client whose view changed. Those are queued, and then Ann's `Ok`. So what is acknowledged
is saved, and a slow phone holds up nobody.
"""

from visualeyes_judge.web.rooms._box import Box, Cards, Dice
from visualeyes_judge.web.rooms._directory import Directory
from visualeyes_judge.web.rooms._routes import RoomRoutes

__all__ = ["Box", "Cards", "Dice", "Directory", "RoomRoutes"]
