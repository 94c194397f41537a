"""What a player can do right now without typing, each with a label for its button.

The rules refuse what is not allowed; this lists what is. The two must agree, and the state machine test
checks that no listed choice is ever refused. For example, while Ann's claim 3 is open, Bo has:

    Accept(3)                         Accept 'hot dog'
    Challenge("hot dog")              Challenge 'hot dog': not in common usage
    Challenge("hot dog", "pictures")  Challenge 'hot dog': not in the pictures
    Pass()                            Pass
"""

from collections.abc import Iterator

from visualeyes_judge._display import printable, quoted
from visualeyes_judge.engine._narration import quoted_together
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._records import OpenVote, Phase
from visualeyes_judge.engine.rules._agenda import Agenda
from visualeyes_judge.engine.rules._voting import why_no_vote
from visualeyes_judge.engine.rules._waits import may_choose
from visualeyes_judge.engine.rules._writing import sheet_size
from visualeyes_judge.engine.state._state import State
from visualeyes_judge.scoring import QuestionKind

Labelled = Iterator[tuple[a.Action, str]]

# What a yes and a no say, for each kind of vote.
_BALLOTS = {
    QuestionKind.SAME: ("are the same", "are different"),
    QuestionKind.USAGE: ("is in common usage", "is not in common usage"),
    QuestionKind.PICTURES: ("is in the pictures", "is not in the pictures"),
    QuestionKind.CATEGORY: ("fits the category", "does not fit the category"),
}


class PlayerOptions:
    """One seated player's options."""

    def __init__(self, state: State, player: str, agenda: Agenda) -> None:
        self.state = state
        self.player = player
        self.agenda = agenda
        can_vote = state.phase in (Phase.RACING, Phase.READING)
        self.may_call_any_vote = can_vote and not why_no_vote(state, player, suggested=False)
        self.may_call_suggested_vote = can_vote and not why_no_vote(state, player, suggested=True)

    def choices(self) -> Labelled:
        state, player = self.state, self.player
        for vote in state.round.votes.values():
            if player in vote.voters and player not in vote.ballots:
                yield from _ballots(vote)
        for claim in state.unchallenged:
            if player in state.yet_to_accept(claim):
                yield a.Accept(claim.number), f"Accept {quoted(claim.text)}"
            if player != claim.player and self._may_call(suggested=bool(claim.doubted)):
                yield from _challenges(claim.text)

        # A racer may pass even while open claims hold the last dice.
        asked = state.racers if state.phase is Phase.RACING else state.waiting_for()
        if player in asked and player not in state.ready:
            yield from self._moves_on()
        if state.phase is Phase.VETOING and state.seats[player].has_veto:
            yield a.Veto(state.number), "Veto this category"
        elif state.phase is Phase.WRITING:
            for entry in state.round.sheets.get(player, ()):
                yield a.Erase(entry.text), f"Erase {quoted(entry.text)}"
        elif state.phase is Phase.READING:
            yield from self._objections()

    def typed(self) -> set[type[a.Action]]:
        """The legal kinds of action that `choices` does not list in full."""
        state, player = self.state, self.player
        kinds: set[type[a.Action]] = set()
        if state.phase is Phase.RACING and player in state.racers and len(state.free_dice) > 1:
            kinds.add(a.Claim)
        elif state.phase is Phase.WRITING and len(state.round.sheets.get(player, ())) < sheet_size(state):
            kinds.add(a.Write)
        elif state.phase is Phase.READING:
            kinds.add(a.AskSame)
            if any(answer.player != player for answer in self.agenda.read.values()):
                kinds.add(a.Challenge)
            if self.agenda.struck:
                kinds.add(a.Appeal)
            if state.rules.has_cards:
                kinds.add(a.AskFit)
            if may_choose(state, player):
                kinds.add(a.Choose)
        # It is no choice, or a frontend that presses the first button would take every `Done` back.
        if state.phase is Phase.WRITING and player in state.ready:
            kinds.add(a.NotDone)
        return kinds

    def open_to_objection(self) -> tuple[str, ...]:
        """The revealed answers on which this player's `Challenge`, or `AskFit`, would open a vote."""
        state, agenda = self.state, self.agenda
        if state.phase is not Phase.READING:
            return ()
        firsts = agenda.read
        if state.rules.has_cards:
            firsts = {one.group: one for one in state.round.answers if one.group not in (-1, *agenda.void)}
        groups = {
            group
            for group, first in firsts.items()
            if (state.rules.has_cards or first.player != self.player)
            and agenda.is_new(first.text)
            and (self.may_call_any_vote or self._may_call(suggested=bool(agenda.doubt_on(first.text))))
        }
        return tuple(dict.fromkeys(answer.text for answer in state.round.answers if answer.group in groups))

    def _may_call(self, *, suggested: bool) -> bool:
        return self.may_call_suggested_vote if suggested else self.may_call_any_vote

    def _moves_on(self) -> Labelled:
        """What the phase wants from a player that it is waiting for."""
        state = self.state
        match state.phase:
            case Phase.ROLLING:
                yield a.Roll(), "Roll the dice"
            case Phase.RACING:
                yield a.Pass(), "Pass"
            case Phase.DRAWING:
                yield a.Draw(), "Draw a card"
            case Phase.PICKING if state.round.card:
                front, back = state.round.card
                yield a.Pick(state.number, 0), printable(front.category)
                yield a.Pick(state.number, 1), printable(back.category)
            case Phase.VETOING:
                yield a.Accept(state.number), "Play this category"
            case Phase.WRITING:
                yield a.Done(), "I'm done"
            case Phase.READING:
                yield a.Accept(state.number), "No objection"

    def _objections(self) -> Labelled:
        agenda, readers = self.agenda, self.state.round.readers
        for doubt in agenda.doubts if self.may_call_suggested_vote else ():
            if doubt.kind is QuestionKind.SAME:
                yield doubt.action, f"Ask whether {quoted_together(doubt.texts)} are the same"
        for answer in agenda.read.values():
            is_open = answer.player == readers[-1] != self.player and agenda.is_new(answer.text)
            if is_open and (
                self.may_call_any_vote or self._may_call(suggested=bool(agenda.doubt_on(answer.text)))
            ):
                yield from _challenges(answer.text)
        for answer in agenda.struck.values() if self.may_call_any_vote else ():
            if answer.player == self.player and agenda.is_new(answer.text):
                yield a.Appeal(answer.text), f"Appeal for {quoted(answer.text)}"


def _ballots(vote: OpenVote) -> Labelled:
    yes, no = _BALLOTS[vote.kind]
    yield a.Vote(vote.number, True), f"Yes: {quoted_together(vote.texts)} {yes}"
    yield a.Vote(vote.number, False), f"No: {quoted_together(vote.texts)} {no}"


def _challenges(text: str) -> Labelled:
    yield a.Challenge(text), f"Challenge {quoted(text)}: not in common usage"
    yield a.Challenge(text, "pictures"), f"Challenge {quoted(text)}: not in the pictures"
