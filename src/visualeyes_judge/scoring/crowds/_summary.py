"""One player's round as one sentence, short enough for a chat message.

Ann takes 2 blocks: 'cat' matched 1,204 others, 'emu' matched nobody and 1 answer counted as blank.
"""

from collections.abc import Sequence

from visualeyes_judge._display import counted, listed, quoted
from visualeyes_judge._games import rules_of
from visualeyes_judge.scoring._explain import Answer
from visualeyes_judge.scoring._settings import RoundSettings, only_the_first
from visualeyes_judge.scoring._tally import Outcome

# Together these keep a sentence under 500 characters, which is all that many chats allow.
_MOST_QUOTED = 5
_QUOTE_WIDTH = 30


def summary(settings: RoundSettings, name: str, answers: Sequence[Answer]) -> str:
    rules = rules_of(settings.game)
    verb = "takes" if rules.penalties else "scores"
    if all(answer.outcome == Outcome.BLANK and not answer.text.strip() for answer in answers):
        return f"{name} wrote nothing, and {verb} {counted(settings.blank_sheet_score, rules.unit)}."

    written = [answer for answer in answers if answer.group >= 0]
    parts = [f"{quoted(answer.text, _QUOTE_WIDTH)} {_fate(answer)}" for answer in written[:_MOST_QUOTED]]
    if len(written) > _MOST_QUOTED:
        parts.append(f"{len(written) - _MOST_QUOTED:,} more")
    if blanks := sum(answer.outcome == Outcome.BLANK for answer in answers):
        parts.append(f"{counted(blanks, 'answer')} counted as blank")
    if any(answer.outcome == Outcome.EXTRA for answer in answers):
        parts.append(only_the_first(settings.answers_each or 0))
    score = sum(answer.score for answer in answers)
    return f"{name} {verb} {counted(score, rules.unit)}: {listed(parts, len(parts))}."


def _fate(answer: Answer) -> str:
    others = counted(answer.writers - 1, "other")
    match answer.outcome:
        case Outcome.REPEAT:
            return "was a repeat"
        case Outcome.REJECTED:
            return "was rejected"
        case Outcome.SHARED:
            return f"matched {others}"
    return f"matched only {others}" if answer.writers > 1 else "matched nobody"
