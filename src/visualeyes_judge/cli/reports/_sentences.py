"""The words that the terminal, the review and the HTML report share."""

from collections import defaultdict

from visualeyes_judge._display import counted, listed
from visualeyes_judge.scoring import Game, LobbyResult, Question, QuestionKind, merit, rules_of
from visualeyes_judge.sheets import ScoredRound, SheetResult
from visualeyes_judge.sheets._results import crowd_standings

TABLE_PLAYERS = 40  # With more, a list of every answer would scroll the totals out of sight.


def goal(game: Game) -> str:
    rules = rules_of(game)
    return f"{'fewest' if rules.penalties else 'most'} {rules.unit}s wins"


def round_title(number: int, round_: ScoredRound) -> str:
    return f"Round {number}: {round_.category}" if round_.category else f"Round {number}"


def headline(result: SheetResult) -> str:
    """'Ann and Bo lead with 1 block.'"""
    leaders, rules = result.leaders, rules_of(result.game)
    total = counted(result.totals[leaders[0]], rules.unit)
    if len(leaders) > 1 and len(result.totals) > TABLE_PLAYERS and rules.sharing_is_good:
        best = crowd_standings(result, len(leaders))
        winners = [name for rank, name, _, _ in best if rank == 1]
        tie = f"{counted(len(leaders), 'player')} have {total}"
        return f"{_lead(winners)} on agreement ({best[0][3]:,}). {tie}."
    return f"{_lead(leaders)} with {total}."


def _lead(names: list[str]) -> str:
    who = listed(names) if len(names) <= 4 else counted(len(names), "player")
    return f"{who} {'leads' if len(names) == 1 else 'lead'}"


def by_total(result: SheetResult) -> list[tuple[int, list[str]]]:
    """Who has each total, best first."""
    names = defaultdict(list)
    for name, total in result.totals.items():
        names[total].append(name)
    return sorted(names.items(), key=lambda item: -merit(result.game, item[0]))


def followed(round_: ScoredRound) -> str:
    """For a summary, which cannot mark each answer: how many rest on a suggestion, or ""."""
    result = round_.result
    if isinstance(result, LobbyResult):
        count = int(result.suggested.sum())
    else:
        count = sum(answer.suggested for own in result.answers.values() for answer in own)
    return f"Scored as the judge suggested, with no vote: {counted(count, 'answer')}." if count else ""


def stakes(question: Question, game: Game) -> str:
    """'If yes: Ann -1 block and Bo -1 block.'"""
    changes = [(name, change) for name, change in question.changes.items() if change]
    unit = rules_of(game).unit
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
