"""The `play` and `replay` commands: a frontend of the engine for the terminal.

    _command         the options, setting a game up, and saving it
    _session         the loop: the clock, the bots' moves and the lines that are typed
    _keyboard        what stands above the prompt, and which actions a typed line means
    _typed_answers   the answers in such a line, and the numbers of their dice
    _commentary      prints events, and draws dice, sheets and pyramids
    _replay          prints a saved game

For example, Ann types "3 7 hot dog". `_keyboard` reads `Claim("hot dog", (2, 6))`, `_session` sends that
to the table, and `_commentary` prints the event that comes back: "Ann claims 'hot dog'."
"""
