"""Everything that goes into a table or comes out of it, as frozen values with a JSON form.

    _actions   what a player or the host asks for     {"type": "Claim", "text": "hot dog"}
    _events    what happened as a result              {"type": "Claimed", "player": "ann", ...}
    _errors    why an action was refused              code "dice_taken", and a message
    _records   the parts that these share: settings, seats, open claims and votes

Frontends and saved games depend on these names and fields. Add to them, with a default for each new
field, and never rename one. After a change, run tests/engine/test_published.py to write the schema again.
"""
