"""The words that the terminal, the review and the HTML report share."""

from collections import defaultdict

from visualeyes_judge._display import counted, listed
from visualeyes_judge.scoring import Game, Question, QuestionKind, merit
from visualeyes_judge.sheets import ScoredRound, SheetResult

GAME_NAMES = {Game.EYE_TO_EYE: "Eye to Eye", Game.VISUALEYES: "VisualEyes"}
UNITS = {Game.EYE_TO_EYE: "block", Game.VISUALEYES: "point"}
GOALS = {Game.EYE_TO_EYE: "fewest blocks wins", Game.VISUALEYES: "most points wins"}


def round_title(number: int, round_: ScoredRound) -> str:
    return f"Round {number}: {round_.category}" if round_.category else f"Round {number}"


def verdict(result: SheetResult) -> str:
    """'Ann and Bo lead with 1 block.'"""
    leaders = result.leaders
    who = listed(leaders) if len(leaders) <= 4 else counted(len(leaders), "player")
    total = counted(result.totals[leaders[0]], UNITS[result.game])
    return f"{who} {'leads' if len(leaders) == 1 else 'lead'} with {total}."


def by_total(result: SheetResult) -> list[tuple[int, list[str]]]:
    """Who has each total, best first."""
    names = defaultdict(list)
    for name, total in result.totals.items():
        names[total].append(name)
    return sorted(names.items(), key=lambda item: -merit(result.game, item[0]))


def stakes(question: Question, game: Game) -> str:
    """'If yes: Ann -1 block and Bo -1 block.'"""
    changes = [(name, change) for name, change in question.changes.items() if change]
    unit = UNITS[game]
    if len(changes) > 4:
        effect = f"{sum(change for _, change in changes):+,} {unit}s among {counted(len(changes), 'player')}"
    else:
        effect = ", ".join(f"{name} {'+' if n > 0 else '-'}{counted(abs(n), unit)}" for name, n in changes)
    return f"If {'yes' if question.kind is QuestionKind.SAME else 'no'}: {effect or 'no score changes yet'}."


def grounds(question: Question) -> list[str]:
    """Why the judge asks, as sentences."""
    further = [text for text in question.evidence if text.rstrip(".") not in question.reason]
    return [
        sentence(question.reason),
        *(text if text.endswith((".", "?")) else text + "." for text in further),
    ]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def open_questions(result: SheetResult) -> list[tuple[int, Question]]:
    """Every round's questions with its number, those that move the most points or blocks first."""
    asked = [(number, q) for number, round_ in enumerate(result.rounds, 1) for q in round_.questions]
    return sorted(asked, key=lambda item: -sum(map(abs, item[1].changes.values())))
