"""What is true of a game at one moment, and how each fact changes it.

    _state    the values: `Setup` never changes, `Round` is cleared each round, `State` holds both
    _rulings  the table's rulings, with what they mean together
    _phases   which fact may happen in which phase, and the phase that follows
    _evolve   `evolve(state, fact)`, the only way to get from one state to the next

For example, `evolve(state, ClaimWon(3, "ann", "hot dog"))` moves claim 3 from the round's open claims to
its won ones, adds a point to Ann's seat and clears the passes. It does not ask whether Ann deserved it:
`rules` decided that. So replaying the facts of an old game gives that game, whatever the judge thinks now.
"""
