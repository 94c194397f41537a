"""Both games, whole: a `Table` takes actions and the time, and gives events and views.

The engine starts no thread and reads no clock. It is three pure functions:

    decide(state, player, action, now)  ->  facts, or an ActionError     rules/
    evolve(state, fact)                 ->  the next state               state/
    view(state, player)                 ->  what that player may see     _view

A fact is an outcome, such as "Ann wrote 'cat'" or "Ann won claim 3". The facts that everyone may know are
the events. `Table` holds the current state, calls the three in turn and logs each step's facts.

For example, `table.act("ann", Claim("hot dog"), now=12)` asks `decide`, which has the judge find two free
dice and returns `Claimed(3, "ann", "hot dog", (2, 7), deadline=17)`. `evolve` locks those dice, and the
other players' views now offer Accept and Challenge. `table.tick(17)` then returns `ClaimWon`.

    protocol/    the actions, events and errors that frontends see; `_schema` is their JSON Schema
    log/         saving and loading
    bots/        computer players
    _content     dice and cards
    _narration   events as sentences
"""

from visualeyes_judge.engine._content import Side, load_cards, load_dice
from visualeyes_judge.engine._schema import json_schema
from visualeyes_judge.engine._table import Table
from visualeyes_judge.engine._view import View
from visualeyes_judge.engine.bots._schedule import Bots
from visualeyes_judge.engine.protocol._actions import (
    Accept,
    Action,
    AskSame,
    Challenge,
    Claim,
    Done,
    Draw,
    EndGame,
    EndPhase,
    Erase,
    HostAction,
    Join,
    Leave,
    Overrule,
    Pass,
    Pick,
    Remove,
    Roll,
    Veto,
    Vote,
    Write,
)
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import (
    Accepted,
    AnswerRead,
    AnswersRejudged,
    AnswersRevealed,
    CardDrawn,
    CategoryPicked,
    Claimed,
    ClaimLost,
    ClaimWon,
    DiceRolled,
    Doubt,
    Event,
    Finished,
    GameEnded,
    Passed,
    PlayerJoined,
    PlayerLeft,
    PlayerSeated,
    PointsScored,
    RaceStarted,
    ReadingStarted,
    Resumed,
    RoundEnded,
    RoundStarted,
    Ruled,
    TimerRestarted,
    Vetoed,
    VoteClosed,
    Voted,
    VoteOpened,
    WritingStarted,
)
from visualeyes_judge.engine.protocol._records import (
    MAX_PLAYERS,
    Ending,
    Entry,
    OpenClaim,
    OpenVote,
    Phase,
    Seat,
    Settings,
    ShownAnswer,
)

__all__ = [
    "MAX_PLAYERS",
    "Accept",
    "Accepted",
    "Action",
    "ActionError",
    "AnswerRead",
    "AnswersRejudged",
    "AnswersRevealed",
    "AskSame",
    "Bots",
    "CardDrawn",
    "CategoryPicked",
    "Challenge",
    "Claim",
    "ClaimLost",
    "ClaimWon",
    "Claimed",
    "DiceRolled",
    "Done",
    "Doubt",
    "Draw",
    "EndGame",
    "EndPhase",
    "Ending",
    "Entry",
    "Erase",
    "ErrorCode",
    "Event",
    "Finished",
    "GameEnded",
    "HostAction",
    "Join",
    "Leave",
    "OpenClaim",
    "OpenVote",
    "Overrule",
    "Pass",
    "Passed",
    "Phase",
    "Pick",
    "PlayerJoined",
    "PlayerLeft",
    "PlayerSeated",
    "PointsScored",
    "RaceStarted",
    "ReadingStarted",
    "Remove",
    "Resumed",
    "Roll",
    "RoundEnded",
    "RoundStarted",
    "Ruled",
    "Seat",
    "Settings",
    "ShownAnswer",
    "Side",
    "Table",
    "TimerRestarted",
    "Veto",
    "Vetoed",
    "View",
    "Vote",
    "VoteClosed",
    "VoteOpened",
    "Voted",
    "Write",
    "WritingStarted",
    "json_schema",
    "load_cards",
    "load_dice",
]
