"""A saved game: its set-up, then one step for each call that changed it.

A step holds the facts that followed, so loading only has to `evolve` through them, with no judge:

    {"at": 12.5, "player": "bo", "action": {"type": "Pass"}, "facts": [{"type": "Passed", "player": "bo"}]}

    _document   the whole game as one JSON object
    _audit      checks each fact against the game so far, to catch a damaged file
"""
