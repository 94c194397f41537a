"""One bot's mind. It is given its own view and never the table.

`intents` lists everything that the bot means to do as things stand. Every choice is drawn from the seed, the
round and the subject, so looking again never changes its mind. For example, on Ann's claim "dog moon" the
chance is seeded by ("object", "dog moon"), and the bot challenges, or accepts, however often it is asked.
"""

from collections.abc import Iterator, Set
from random import Random
from typing import NamedTuple

from visualeyes_judge.engine._view import View
from visualeyes_judge.engine.bots._hasty_typing import slip
from visualeyes_judge.engine.bots._ideas import Ideas
from visualeyes_judge.engine.bots._taste import Taste
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._events import Doubt
from visualeyes_judge.engine.protocol._records import Entry, OpenClaim, OpenVote, Phase
from visualeyes_judge.judge import Judge
from visualeyes_judge.scoring import QuestionKind, rules_of
from visualeyes_judge.usage import EVEN, UsageVerdict, cannot_tell

# The chance that some bot at the table calls a vote: when the judge suggests a change, and when it has a
# doubt but suggests none. More votes catch more, and slow the game down.
CALLS_WHEN_SUGGESTED = 0.9
CALLS_WHEN_ONLY_DOUBTED = 0.1
# On whether two answers are the same, a bot votes with the judge at least this often, and always when the
# judge is certain. Less would feel more like people, and spoil more fair matches.
LEAST_TRUST = 0.9
# Of vetoing a category: about once in a game of five bots.
VETOES = 0.03
# The seconds before a bot starts a new round, while people read how the last one went.
FOR_PEOPLE_TO_READ = (6, 9)


class Intent(NamedTuple):
    """An action, and the fewest and most seconds that the bot takes over it. They suit the default timers."""

    action: a.Action
    fastest: float
    slowest: float


class Bot:
    def __init__(
        self, player: str, skill: float, seed: str, ideas: Ideas, judge: Judge, bots: Set[str]
    ) -> None:
        self.bots = bots
        self.player = player
        self.skill = skill
        self.seed = seed
        self.ideas = ideas
        self.judge = judge
        self._taste = Taste(f"{seed}/{player}")
        self._round = 0
        self._answers: list[Entry] = []
        self._tried: set[str] = set()

    def tried(self, action: a.Action) -> None:
        """An idea is used up once it has been played, whether or not the table took it."""
        if isinstance(action, a.Claim | a.Write):
            self._tried.add(action.text)

    def intents(self, view: View) -> Iterator[Intent]:
        for vote in view.votes:
            if a.Vote(vote.number, True) in view.choices:
                yield Intent(a.Vote(vote.number, self._ballot(vote, view)), 4, 10)
        for claim in view.claims:
            if a.Accept(claim.number) in view.choices:
                yield Intent(self._answer_to(claim, view), 0.7, 2.5)
        match view.phase:
            case Phase.ROLLING | Phase.DRAWING if view.choices:
                has_people = view.round > 1 and any(seat.id not in self.bots for seat in view.seats)
                yield Intent(view.choices[0], *(FOR_PEOPLE_TO_READ if has_people else (1, 3)))
            case Phase.PICKING if view.choices:
                yield Intent(self._chance(view, "side", view.sides).choice(view.choices), 1, 3)
            case Phase.VETOING if "Accept" in view.legal:
                accept, veto = view.choices
                # Not for want of answers: a card that stumps a bot may be the table's favourite.
                vetoes = self._chance(view, view.category).random() < VETOES
                yield Intent(veto if vetoes else accept, 1, 3)
            case Phase.RACING if "Claim" in view.legal:
                yield from self._race(view)
            case Phase.WRITING if "Done" in view.legal:
                yield self._write(view)
            case Phase.READING if "Accept" in view.legal and not self._people_are_watching(view):
                yield Intent(self._listen(view), 1, 4)

    def _people_are_watching(self, view: View) -> bool:
        """A bot does not cut the show short, unless every person at the table has skipped it."""
        have_skipped = set(view.ready).difference(self.bots) and not set(view.waiting_for).difference(
            self.bots
        )
        return view.waits_for == "show" and not have_skipped

    def _chance(self, view: View, *subject: object) -> Random:
        return Random(f"{self.seed}/{self.player}/{view.round}/{subject}")

    def _unused_answers(self, view: View) -> list[Entry]:
        if self._round != view.round:
            chance = self._chance(view, "ideas")
            if rules_of(view.game).has_pictures:
                ideas = self.ideas.for_roll(view.pictures, self.skill, chance)
            else:
                ideas = self.ideas.for_category(view.category or "", self.skill, self._taste, chance)
            slip_rate = 0.3 - 0.2 * self.skill
            self._round = view.round
            self._answers = [Entry(slip(idea.text, chance, slip_rate), idea.dice) for idea in ideas]
            self._tried = {entry.text for entry in view.sheet}
        return [answer for answer in self._answers if answer.text not in self._tried]

    def _race(self, view: View) -> Iterator[Intent]:
        free = set(view.free_dice)
        if open_to_it := [idea for idea in self._unused_answers(view) if free.issuperset(idea.dice or ())]:
            claim = a.Claim(open_to_it[0].text, open_to_it[0].dice)
            yield Intent(claim, 16 - 12 * self.skill, 42 - 24 * self.skill)
        elif "Pass" in view.legal:
            yield Intent(a.Pass(), 3, 10)

    def _write(self, view: View) -> Intent:
        ideas = self._unused_answers(view)
        if not ideas or "Write" not in view.legal:
            return Intent(a.Done(), 1, 3)
        return Intent(a.Write(ideas[0].text, ideas[0].dice), 3, 11 if rules_of(view.game).has_pictures else 7)

    def _answer_to(self, claim: OpenClaim, view: View) -> a.Action:
        """A bot never challenges a claim that the judge has no doubt about."""
        if not claim.doubted:
            return a.Accept(claim.number)
        verdict = self.judge.check_phrase(claim.text, view.pictures, dice=claim.dice)
        # Usage is not in doubt once the table has accepted the phrase, whatever the judge thinks.
        challenge = a.Challenge(claim.text, claim.doubted[0] if len(claim.doubted) == 1 else verdict.grounds)
        chance = verdict.usage_likelihood if challenge.grounds == "usage" else verdict.pictures_likelihood
        if challenge in view.choices and self._speaks_up(view, claim.text, suggested=chance < EVEN):
            return challenge
        return a.Accept(claim.number)

    def _listen(self, view: View) -> a.Action:
        for doubt in view.doubts:
            if doubt.action in view.choices and self._speaks_up(view, doubt.texts, _suggests_a_change(doubt)):
                return doubt.action
        return next(choice for choice in view.choices if isinstance(choice, a.Accept))

    def _speaks_up(self, view: View, subject: object, suggested: bool) -> bool:
        """The chance is shared out, so that a crowd of bots calls no more votes than a few do."""
        somebody_does = CALLS_WHEN_SUGGESTED if suggested else CALLS_WHEN_ONLY_DOUBTED
        others = max(sum(seat.id in self.bots for seat in view.seats) - 1, 1)
        this_bot_does: float = 1 - (1 - somebody_does) ** (1 / others)
        return self._chance(view, "object", subject).random() < this_bot_does

    def _ballot(self, vote: OpenVote, view: View) -> bool:
        if vote.kind is QuestionKind.CATEGORY:
            # A bot cannot tell what fits, so it votes against nonsense only.
            return self.judge.usage(vote.texts[0]).verdict is not UsageVerdict.UNCOMMON
        if vote.suggests_yes is None:  # The vote was opened by an earlier release.
            return vote.suggestion not in ("uncommon", "different")
        draw = self._chance(view, "vote", vote.number).random()
        if vote.kind is not QuestionKind.SAME and vote.likelihood is not None:
            # Whoever wrote the phrase. One stray yes can save it, so only a near thing is left to chance.
            return (draw if cannot_tell(vote.likelihood) else EVEN) <= vote.likelihood
        certainty = 1.0
        if vote.likelihood is not None:
            certainty = vote.likelihood if vote.suggests_yes else 1 - vote.likelihood
        follows = draw < LEAST_TRUST + (1 - LEAST_TRUST) * certainty
        return vote.suggests_yes if follows else not vote.suggests_yes


def _suggests_a_change(doubt: Doubt) -> bool:
    """Two answers change on a yes, and a phrase on a no."""
    return doubt.suggests_yes is (doubt.kind is QuestionKind.SAME)
