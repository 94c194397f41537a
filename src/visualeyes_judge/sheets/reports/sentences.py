"""The words that the terminal, the review, the page and the results share."""

from collections import defaultdict
from operator import countOf

from visualeyes_judge._display import counted, listed
from visualeyes_judge.scoring import Game, LobbyResult, Question, QuestionKind, RankBy, merit, rules_of
from visualeyes_judge.sheets._results import ScoredRound, SheetResult, agreement_counts


def shows_agreement(result: SheetResult) -> bool:
    return agreement_counts(result.game, result.rank_by, len(result.totals))


def goal(result: SheetResult) -> str:
    rules = rules_of(result.game)
    if result.rank_by == RankBy.AGREEMENT:
        return "most agreement wins"
    return f"{'fewest' if rules.penalties else 'most'} {rules.unit}s wins"


def round_title(number: int, round_: ScoredRound) -> str:
    return f"Round {number}: {round_.category}" if round_.category else f"Round {number}"


def headline(result: SheetResult) -> str:
    """'Ann and Bo lead with 1 block.'"""
    first, lead = result.leaders[0], _lead(result.leaders)
    total = counted(result.totals[first], rules_of(result.game).unit)
    if result.rank_by == RankBy.AGREEMENT:
        return f"{lead} with an agreement of {result.agreement[first]:,}."
    level = countOf(result.totals.values(), result.totals[first])
    if level > 1 and shows_agreement(result):
        return f"{lead} on agreement ({result.agreement[first]:,}). {counted(level, 'player')} have {total}."
    return f"{lead} with {total}."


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
    if question.agreement:
        effect = ", and ".join(filter(None, [effect, f"{question.agreement:+,} agreement in all"]))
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
    """Every round's questions with its number, those with the highest stakes first."""
    asked = [(number, q) for number, round_ in enumerate(result.rounds, 1) for q in round_.questions]
    return sorted(asked, key=lambda item: -item[1].stakes)
