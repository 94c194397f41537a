"""A saved game: its set-up, then one step for each call that changed it.

A step holds the facts that followed, so loading only has to `evolve` through them, with no judge:

    {"at": 12.5, "player": "bo", "action": {"type": "Pass"}, "facts": [{"type": "Passed", "player": "bo"}]}

    _log        the steps in memory, and the limits on them
    _document   the whole game as one JSON object, which is written anew each time
    _journal    the same game as one line for each step, which is appended to
    _audit      replays either, and checks each fact against the game so far, to catch a damaged file
"""
