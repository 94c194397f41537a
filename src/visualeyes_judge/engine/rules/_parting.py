"""Part answers so that the right one leaves its group.

A split is about two spellings, and a group can hang on a merge of two others. For example, Ann's "brushing
teeth" matches Bo's "brush teeth", and the table has joined Cy's "pizza" to Bo's. A bare split of Ann's from
Cy's would send Ann out and keep the pizza. So the merge that holds the two together is split as well.
"""

from collections.abc import Iterable
from copy import copy

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Ruled
from visualeyes_judge.engine.protocol._records import ShownAnswer
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import groups_under, matches
from visualeyes_judge.matching import Ruling, RulingKind
from visualeyes_judge.scoring import arrange
from visualeyes_judge.text import keys


def link_to_split(decision: Decision, texts: tuple[str, ...]) -> Ruling | None:
    """The split of the latest merge of other spellings without which these two would be apart."""
    round_, rulings = decision.state.round, decision.state.rulings.in_force
    group_of = {answer.text: answer.group for answer in round_.answers}
    if group_of[texts[0]] != group_of[texts[1]]:
        return None
    for merge in reversed(list(rulings)):
        if merge.kind is not RulingKind.MERGE or merge.category not in (None, round_.category):
            continue
        if set(keys(merge.answers)) == set(keys(texts)):
            return None
        if matches(decision, merge.answers[0], texts):
            without = copy(rulings)
            without.withdraw(merge)
            groups = groups_under(decision, without)
            if groups[texts[0]] != groups[texts[1]]:
                return Ruling(RulingKind.SPLIT, merge.answers, round_.category)
    return None


def take_out(decision: Decision, named: ShownAnswer) -> None:
    """Other forms of the answer go with it, unless the group has nothing else."""
    round_ = decision.state.round
    group = list(dict.fromkeys(answer.text for answer in round_.answers if answer.group == named.group))
    key_of = dict(zip(group, keys(group), strict=True))
    rest = [text for text in group if key_of[text] != key_of[named.text]]
    rest = rest or [text for text in group if text.casefold() != named.text.casefold()]
    if not rest:
        raise ActionError(ErrorCode.NOT_ALLOWED, f"{quoted(named.text)} is grouped with no other answer.")

    def rule(steps: Iterable[tuple[RulingKind, tuple[str, ...]]]) -> dict[str, int]:
        for kind, texts in steps:
            decision.emit(Ruled(Ruling(kind, texts, round_.category), carry=True, by_host=True))
        return groups_under(decision, decision.state.rulings.in_force)

    leaving = [text for text in group if text not in rest]
    arrange([leaving, rest], rule, [(RulingKind.SPLIT, (named.text, rest[0]))])
