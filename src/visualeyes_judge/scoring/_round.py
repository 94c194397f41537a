"""Score a table's round: named players, each with a list of answers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, cast

import numpy as np

from visualeyes_judge._display import Result, counted, html_table, plain, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import Game, rules_of
from visualeyes_judge.columns import as_text, read_column, require_column
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring._explain import Answer, explain
from visualeyes_judge.scoring._questions import Question, questions
from visualeyes_judge.scoring._ranking import TABLE_PLAYERS, RankBy
from visualeyes_judge.scoring._roster import Roster
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring._settings import RoundSettings
from visualeyes_judge.scoring._suggestions import checked_dice
from visualeyes_judge.usage import Pair, Picture

_FIELDS = ("game", "category", "scores", "leaders", "answers", "labels", "questions", "warnings", "agreement")


class RoundResult(Result):
    """A scored round. The explanations and questions are worked out when they are first read."""

    game: Game
    category: str | None
    scores: dict[str, int]
    """Points in VisualEyes, penalty blocks in Eye to Eye."""
    leaders: list[str]
    """Whoever did best, in either game, by the round's `rank_by`."""
    warnings: list[str]
    """Answers that were too many or too long."""

    def __init__(self, scored: Scored, names: Sequence[str]) -> None:
        self._scored = scored
        self.game, self.category = scored.settings.game, scored.settings.category
        self.scores = dict(zip(names, scored.scores.tolist(), strict=True))
        self.leaders = [names[seat] for seat in scored.leaders().tolist()]
        self.warnings = scored.warnings()

    @cached_property
    def answers(self) -> dict[str, list[Answer]]:
        """Each player's answers in the order written. In Eye to Eye, blanks fill a short list."""
        rows = list(range(len(self._scored.codes)))
        return cast(dict[str, list[Answer]], explain(self._scored, range(len(self.scores)), rows))

    @cached_property
    def agreement(self) -> dict[str, int]:
        """For each player, how many others wrote each of their answers, summed. A repeat counts once."""
        return dict(zip(self.scores, self._scored.agreement.tolist(), strict=True))

    @property
    def labels(self) -> list[str]:
        """Each group's best spelling."""
        return self._scored.groups.labels

    @cached_property
    def questions(self) -> list[Question]:
        """What the table should settle, most consequential first."""
        return questions(self._scored, None, crowd=len(self.scores) > TABLE_PLAYERS)

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(getattr(self, name)) for name in _FIELDS}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RoundResult) and self.to_dict() == other.to_dict()

    def _total(self, name: str) -> str:
        return f"{printable(str(name))}: {counted(self.scores[name], rules_of(self.game).unit)}"

    def __repr__(self) -> str:
        return f"<RoundResult of {self.game}: {self.scores!r}>"

    def __str__(self) -> str:
        lines = []
        for name, answers in self.answers.items():
            lines += [self._total(name), *(f"  {answer}" for answer in answers)]
        return "\n".join([*lines, *(f"? {q}" for q in self.questions), *(f"! {w}" for w in self.warnings)])

    def _repr_html_(self) -> str:
        rows = [
            (self._total(name) if place == 0 else "", answer.text[:60], answer.outcome, answer.reason)
            for name, answers in self.answers.items()
            for place, answer in enumerate(answers)
        ]
        asked = [(question.prompt, question.reason) for question in self.questions]
        table = html_table(("Player", "Answer", "Outcome", "Why"), rows)
        return table + (html_table(("Question", "Why"), asked) if asked else "")


def score_round(
    answers: Mapping[str, Iterable[str | None]],
    *,
    game: Game | str,
    judge: Judge | None = None,
    rulings: Rulings | None = None,
    category: str | None = None,
    pictures: Sequence[Picture | str] | None = None,
    follow_suggestions: bool = False,
    min_shared: int = 2,
    answers_each: int | None = None,
    rank_by: RankBy | str = "blocks",
    dice: Mapping[str, Pair] | None = None,
) -> RoundResult:
    """Score one round of Slow Play or Eye to Eye, given each player's answers.

    category: picks the rulings that were made for it, and in Eye to Eye helps to weigh meaning.
    pictures: the roll, which turns on the picture check in VisualEyes.
    follow_suggestions: apply the judge's suggestions without waiting for a vote. In Eye to Eye that
        joins answers that are likely to mean the same. In VisualEyes it rejects an answer that a fair
        table is likelier to reject than to accept.
    min_shared: how many players must write an answer for it to count as shared.
    answers_each: how many answers count for each player, in place of the game's three or no limit.
    rank_by: "agreement" gives Eye to Eye to whoever matched the most players, and blocks break a tie.
    dice: by answer, the places in `pictures` of the two that its writer named. It must fit those two.
    """
    settings = RoundSettings.checked(
        game, judge, rulings, category, pictures, follow_suggestions, min_shared, answers_each, rank_by
    )
    named = checked_dice(dice, settings.pictures)
    if not isinstance(answers, Mapping):
        raise InputError(
            f"answers is of type {type(answers).__name__}. Pass a list for each player, "
            'such as {"Ann": ["cat", "dog"]}; score_lobby takes columns.'
        )
    sheets = [_sheet(name, written) for name, written in answers.items()]
    seats = np.arange(len(sheets)).repeat([len(sheet) for sheet in sheets] or 0)
    spellings = read_column([text for sheet in sheets for text in sheet])
    names = list(answers)
    roster = Roster(names, {name: str(name) for name in names})
    return RoundResult(Scored(settings, seats, spellings, roster, by_id=True, dice=named), names)


def _sheet(name: str, written: Iterable[str | None] | None) -> list[str]:
    if written is None:
        return []
    place = f"answers[{quoted(str(name))}]"
    require_column(written, place, '["cat", "dog"]')
    return [text if type(text) is str else as_text(text, f"{place}[{n}]") for n, text in enumerate(written)]
