"""What the judge would tell a VisualEyes table about the answers that stand to score.

Each spelling gets its verdict from `usage.PhraseVerdicts`, in one batch, and a group gets the best of its
own. The table is asked about those that the judge is not sure of. Sentences are written only for the doubts
that are shown.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Bools, best_of_each
from visualeyes_judge.matching import Groups
from visualeyes_judge.usage import Pair, PhraseVerdict, PhraseVerdicts, Picture, named_dice, read_the_rest


class Doubted(NamedTuple):
    group: int
    likelihood: float  # that a fair table lets it stand
    falls: bool
    verdicts: PhraseVerdicts
    row: int  # of the group's best spelling, in `verdicts`

    @property
    def reason(self) -> str:
        return self.verdicts.reason(self.row)


def checked_dice(dice: Mapping[str, Pair] | None, roll: Sequence[Picture]) -> dict[str, Pair]:
    if dice is not None and not isinstance(dice, Mapping):
        raise InputError('dice must map an answer to its two pictures, as in {"hot dog": (0, 3)}.')
    return {text: named_dice(pair, roll) for text, pair in (dice or {}).items()}


def doubt_phrases(
    groups: Groups, chosen: Bools, roll: Sequence[Picture], texts: Sequence[str], dice: Mapping[str, Pair]
) -> dict[int, Doubted]:
    """By group, what the judge doubts among the chosen. `texts` are the spellings as they were typed."""
    phrases, owners = groups.spellings(chosen)
    typed = zip(texts, groups.ids.tolist(), strict=True) if dice else ()
    dice_of = {group: dice[text] for text, group in typed if text in dice}
    named, options = [dice_of.get(group) for group in owners.tolist()], groups.options
    meant = read_the_rest(roll, phrases, list(groups.answers.ruled), options)
    verdicts = PhraseVerdicts(
        phrases, roll, named, words=options.words, typos=not options.strict, read_as=meant
    )
    best = best_of_each(owners, verdicts.likelihoods)
    rows = best[verdicts.doubted[best]]
    columns = (owners[rows], verdicts.likelihoods[rows], ~verdicts.stand[rows], rows)
    return {
        group: Doubted(group, likelihood, falls, verdicts, row)
        for group, likelihood, falls, row in zip(*(column.tolist() for column in columns), strict=True)
    }


def explained(doubts: Sequence[Doubted]) -> dict[int, PhraseVerdict]:
    """By group, the full verdict on some of one round's doubts."""
    found = doubts[0].verdicts.explained([doubt.row for doubt in doubts]) if doubts else []
    return {doubt.group: verdict for doubt, verdict in zip(doubts, found, strict=True)}
