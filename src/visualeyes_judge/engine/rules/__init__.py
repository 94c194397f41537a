"""The rules of both games: `decide` turns an action, or the passing of time, into facts.

Each call makes a `Decision`. The rule for the action checks it, and either refuses it or emits facts.
Then `_flow.advance` emits whatever follows, until the game has to wait for somebody.

For example, Cy is the last to accept Ann's claim, which holds the last two dice:

    Accept(3)  ->  _fast_play.accept   Accepted(3, "cy")
                   _flow.advance       ClaimWon(3, "ann"), as nobody is left to object
                                       RoundEnded, as no dice are left
                                       RoundStarted, and now the game waits for a roll

    _decide, _decision         send each action to its rule, and collect the facts
    _host                      the host's actions, and players who come and go
    _flow                      what happens once nobody is waited for, or time runs out
    _visualeyes, _eye_to_eye   each game's rounds and its ending; `_flow` picks between the two
    _fast_play                 claims
    _writing, _reading         secret sheets, and objections once they are revealed
    _voting, _agenda           ballots, and what may still be put to a vote
    _parting                   which rulings send the right answer out of a group
    _undo                      what each vote and overrule did, and withdrawing one
    _waits                     when a phase's timer waits: for the show, a result or a player's choice
    _judging, _advice          every call to the judge: to match and score, and for its suggestions
"""
