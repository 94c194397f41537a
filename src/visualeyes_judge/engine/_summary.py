"""A finished round, with the good answers that nobody gave."""

from visualeyes_judge.engine.protocol._records import MissedPhrase, RoundSummary
from visualeyes_judge.engine.rules._eye_to_eye import marked
from visualeyes_judge.engine.state._state import Round, State
from visualeyes_judge.judge import Judge

# As many as fit on one line, or on a phone under the scores.
MOST_MISSED = 6


def summarize(state: State, round_: Round, judge: Judge) -> RoundSummary:
    return RoundSummary(
        round=round_.number,
        category=round_.category,
        pace=round_.pace,
        pictures=round_.pictures,
        answers=marked(round_.answers, round_.gains) if state.rules.penalties else round_.answers,
        won=tuple(round_.won.values()),
        gains={player: round_.gains.get(player, 0) for player in state.seats},
        missed=_missed(state, round_, judge),
    )


def _missed(state: State, round_: Round, judge: Judge) -> tuple[MissedPhrase, ...]:
    """The best phrases of the roll, or the card's likeliest answers, less any that somebody gave."""
    given = [answer.text for answer in round_.answers]
    given += [claim.text for claim in (round_.won | round_.lost).values()]
    if round_.pictures:
        finds = judge.find_phrases(round_.pictures, limit=len(given) + MOST_MISSED)
        good = [MissedPhrase(find.phrase, find.pair) for find in finds]
    else:
        played = [side for side in round_.card or () if side.category == round_.category]
        good = [MissedPhrase(text) for side in played for text in side.answers]
    texts = [*given, *(phrase.text for phrase in good)]
    game, rulings = state.setup.game, state.rulings.on_sameness
    groups = judge.group(
        texts, game=game, rulings=rulings, category=round_.category, pictures=round_.pictures
    ).ids.tolist()
    taken, groups_of_good = set(groups[: len(given)]), groups[len(given) :]
    missed = (phrase for phrase, group in zip(good, groups_of_good, strict=True) if group not in taken)
    return tuple(missed)[:MOST_MISSED]
