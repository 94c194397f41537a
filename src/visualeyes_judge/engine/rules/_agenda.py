"""Which revealed answers can still be put to a vote.

A vote is about groups and not spellings. For example, once the table has voted on "couch" and "sofa", the
pair "Couches" and "sofa" has the same topic, {group 2, group 5}, and counts as settled too.
"""

from functools import cached_property

from visualeyes_judge.engine.protocol._events import Doubt
from visualeyes_judge.engine.protocol._records import OpenVote, ShownAnswer
from visualeyes_judge.engine.state._state import Round
from visualeyes_judge.scoring import Outcome, QuestionKind

_STANDING = (Outcome.UNIQUE, Outcome.SHARED)


class Agenda:
    """The open and the settled topics of a reading."""

    def __init__(self, round_: Round) -> None:
        self._group_of = {answer.text: answer.group for answer in round_.answers}
        # A version 1 log may hold a doubt about a spelling that nobody wrote.
        self._doubts = [doubt for doubt in round_.doubts if self._group_of.keys() >= set(doubt.texts)]
        self._votes = {self._topic(vote.texts): vote for vote in round_.votes.values()}
        self._settled = set(map(self._topic, round_.settled))
        self.read: dict[int, ShownAnswer] = {}
        """The first answer read of each Slow Play group that still stands."""
        self.struck: dict[int, ShownAnswer] = {}
        """The same for those that the judge struck out, under `follow_suggestions`."""
        self.void = {a.group for a in round_.answers if round_.category and a.outcome is Outcome.REJECTED}
        """The Eye to Eye groups that do not fit the category."""
        readers = set(round_.readers)
        for answer in round_.answers:
            if answer.player in readers and answer.outcome in _STANDING:
                self.read.setdefault(answer.group, answer)
            elif answer.player in readers and answer.outcome is Outcome.REJECTED and answer.suggested:
                self.struck.setdefault(answer.group, answer)

    def vote_on(self, *texts: str) -> OpenVote | None:
        return self._votes.get(self._topic(texts))

    def is_settled(self, *texts: str) -> bool:
        return self._topic(texts) in self._settled

    def is_new(self, *texts: str) -> bool:
        topic = self._topic(texts)
        return topic not in self._votes and topic not in self._settled

    def doubt_on(self, *texts: str) -> Doubt | None:
        topic = self._topic(texts)
        return next((doubt for doubt in self._doubts if self._topic(doubt.texts) == topic), None)

    @cached_property
    def doubts(self) -> tuple[Doubt, ...]:
        """The judge's doubts that can be put to a vote now, the likeliest to change something first."""
        doubts = (
            doubt
            for doubt in self._doubts
            if (doubt.kind is QuestionKind.SAME or self._topic(doubt.texts) <= self.read.keys())
            and self.is_new(*doubt.texts)
            and self.void.isdisjoint(self._topic(doubt.texts))
        )
        return tuple(sorted(doubts, key=_chance_of_no_change))

    def _topic(self, texts: tuple[str, ...]) -> frozenset[int | str]:
        groups = frozenset(self._group_of[text] for text in texts if text in self._group_of)
        # Two spellings within one group are told apart by their letters.
        return groups if len(groups) == len(texts) else frozenset(text.casefold() for text in texts)


def _chance_of_no_change(doubt: Doubt) -> float:
    yes = 0.5 if doubt.likelihood is None else doubt.likelihood
    return 1 - yes if doubt.kind is QuestionKind.SAME else yes
