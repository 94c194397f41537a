"""One bot's mind. It is given its own view and never the table."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from random import Random

from visualeyes_judge.engine._view import View
from visualeyes_judge.engine.bots._hasty_typing import slip
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._records import OpenClaim, OpenVote, Pair, Phase
from visualeyes_judge.judge import Judge
from visualeyes_judge.scoring import Game, QuestionKind
from visualeyes_judge.usage import UNFIT, Find, Picture, UsageVerdict

# An action, and the fewest and most seconds that the bot takes over it.
Intent = tuple[a.Action, float, float]

# How likely a bot is to say yes, by the judge's suggestion.
_AGREES = {"common": 0.95, "doubtful": 0.5, "uncommon": 0.1, "same": 0.9, "ask": 0.7, "different": 0.15}


class Knowledge:
    """What any bot could know without seeing a secret. The bots of a table work each thing out once."""

    def __init__(self, judge: Judge, likely: Mapping[str, tuple[str, ...]]) -> None:
        self.likely = likely
        self._judge = judge
        self.finds: Callable[[tuple[Picture, ...]], list[Find]] = lru_cache(1)(judge.find_phrases)
        self.objection = lru_cache(64)(self._objection)

    def _objection(
        self, text: str, dice: Pair, roll: tuple[Picture, ...]
    ) -> tuple[a.Challenge, float] | None:
        """The challenge that a claim invites, and how likely a table is to make it."""
        if any((find.phrase, find.pair) == (text, dice) for find in self.finds(roll)):
            return None
        verdict = self._judge.usage(text).verdict
        if verdict is UsageVerdict.UNCOMMON:
            return a.Challenge(text), 0.95
        if not self.is_shown(text, tuple(roll[die] for die in dice)):
            return a.Challenge(text, "pictures"), 0.9
        return (a.Challenge(text), 0.5) if verdict is UsageVerdict.DOUBTFUL else None

    def is_shown(self, text: str, pictures: tuple[Picture, ...]) -> bool:
        return self._judge.check_pictures(text, pictures).fit not in UNFIT


class Bot:
    """Every choice comes from the seed and its subject, so looking again changes no bot's mind."""

    def __init__(self, player: str, skill: float, seed: str, knowledge: Knowledge) -> None:
        self.player = player
        self.skill = skill
        self.seed = seed
        self.knowledge = knowledge
        self._ideas: tuple[object, list[a.Claim]] = (None, [])
        self._tried: set[str] = set()

    def tried(self, action: a.Action) -> None:
        """An idea is used up once it has been played, whether or not the table took it."""
        if isinstance(action, a.Claim | a.Write):
            self._tried.add(action.text)

    def intents(self, view: View) -> Iterator[Intent]:
        """Everything that the bot means to do, as things stand."""
        for vote in view.votes:
            if a.Vote(vote.number, True) in view.choices:
                yield a.Vote(vote.number, self._ballot(vote, view)), 4, 10
        for claim in view.claims:
            if a.Accept(claim.number) in view.choices:
                yield self._challenge(claim, view) or a.Accept(claim.number), 0.7, 2.5
        match view.phase:
            case Phase.ROLLING | Phase.DRAWING | Phase.PICKING if view.choices:
                yield self._chance(view, "side", view.sides).choice(view.choices), 1, 3
            case Phase.VETOING if view.choices and self.player in view.waiting_for:
                accept, veto = view.choices
                hard = not self.knowledge.likely.get(view.category or "")
                yield veto if hard or self._chance(view, view.category).random() < 0.03 else accept, 1, 3
            case Phase.RACING if "Claim" in view.legal:
                yield from self._race(view)
            case Phase.WRITING if "Done" in view.legal:
                yield self._write(view)
            case Phase.READING if "Accept" in view.legal:
                yield self._listen(view), 1, 4

    def _chance(self, view: View, *subject: object) -> Random:
        return Random(f"{self.seed}/{self.player}/{view.round}/{subject}")

    def _thoughts(self, view: View) -> list[a.Claim]:
        """The answers that come to mind in this round, and that it has not used yet."""
        if self._ideas[0] != view.round:
            chance = self._chance(view, "ideas")
            if view.game is Game.VISUALEYES:
                ideas = self._phrases(view.pictures, chance)
            else:
                ideas = self._answers(view.category or "", chance)
            rate = 0.3 - 0.2 * self.skill
            self._ideas = view.round, [a.Claim(slip(idea.text, chance, rate), idea.dice) for idea in ideas]
            self._tried = {entry.text for entry in view.sheet}
        return [idea for idea in self._ideas[1] if idea.text not in self._tried]

    def _phrases(self, pictures: tuple[Picture, ...], chance: Random) -> list[a.Claim]:
        """Mostly the plainest phrases of the roll, which others see too, and now and then a try-on."""
        finds = self.knowledge.finds(pictures)
        order = sorted(range(len(finds)), key=lambda rank: (rank + 3) * chance.expovariate(1))
        count = round(chance.uniform(0.7, 1.3) * (3 + 8 * self.skill))
        ideas = [a.Claim(finds[rank].phrase, finds[rank].pair) for rank in order[:count]]
        if chance.random() < 0.6 - 0.4 * self.skill or not ideas:
            dice = chance.sample(range(len(pictures)), 2)
            words = (chance.choice(pictures[die].readings or (pictures[die].name,)) for die in dice)
            ideas.insert(chance.randint(0, len(ideas)), a.Claim(" ".join(words), (dice[0], dice[1])))
        return ideas

    def _answers(self, category: str, chance: Random) -> list[a.Claim]:
        """The more skill, the closer a bot keeps to what everybody writes."""
        likely = self.knowledge.likely.get(category, ())
        focus = 0.3 + 2 * self.skill
        order = sorted(range(len(likely)), key=lambda rank: (rank + 1) ** focus * chance.expovariate(1))
        count = 2 if chance.random() < 0.15 * (1 - self.skill) else 3
        return [a.Claim(likely[rank]) for rank in order[:count]]

    def _race(self, view: View) -> Iterator[Intent]:
        free = set(view.free_dice)
        idea = next((idea for idea in self._thoughts(view) if free.issuperset(idea.dice or ())), None)
        if idea:
            yield idea, 16 - 12 * self.skill, 42 - 24 * self.skill
        elif "Pass" in view.legal:
            yield a.Pass(), 3, 10

    def _write(self, view: View) -> Intent:
        ideas = self._thoughts(view)
        if not ideas or "Write" not in view.legal:
            return a.Done(), 1, 3
        return a.Write(ideas[0].text, ideas[0].dice), 3, 7 if view.game is Game.EYE_TO_EYE else 11

    def _challenge(self, claim: OpenClaim, view: View) -> a.Challenge | None:
        objection = self.knowledge.objection(claim.text, claim.dice, view.pictures)
        return objection[0] if objection and self._speaks_up(view, claim.text, objection[1]) else None

    def _speaks_up(self, view: View, subject: object, likelihood: float) -> bool:
        """`likelihood` is for the whole table, so that a crowd of bots is no more quarrelsome than a few."""
        others = max(len(view.seats) - 1, 1)
        return bool(self._chance(view, "object", subject).random() < 1 - (1 - likelihood) ** (1 / others))

    def _listen(self, view: View) -> a.Action:
        for doubt in view.doubts:
            if doubt.action in view.choices and self._speaks_up(view, doubt.texts, 0.85):
                return doubt.action
        return next(choice for choice in view.choices if isinstance(choice, a.Accept))

    def _ballot(self, vote: OpenVote, view: View) -> bool:
        agrees = _AGREES[vote.suggestion]
        if vote.kind is QuestionKind.PICTURES:
            named = [claim.dice for claim in view.claims if claim.number == vote.number]
            named += [answer.dice for answer in view.answers if answer.text == vote.texts[0] and answer.dice]
            pictures = tuple(view.pictures[die] for die in named[0]) if named else view.pictures
            agrees = 0.9 if self.knowledge.is_shown(vote.texts[0], pictures) else 0.2
        return self._chance(view, "vote", vote.number).random() < agrees
