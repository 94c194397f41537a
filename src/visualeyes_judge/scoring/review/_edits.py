"""Turn a host's edit of a round's groups into rulings.

A ruling names two answers, and a group can hang together in many ways: by a typo, by a merge of two other
spellings, by a suggestion. So an edit says what the groups are to be. It then adds a ruling, groups the round
again, and goes on until they are so. One ruling is usually enough. To take "giraffe" out from its two typos:

    wanted                              giraffe | girafe, giraff
    split giraffe from girafe           giraffe, giraff | girafe
    split giraffe from giraff           giraffe | giraff | girafe
    merge girafe and giraff             giraffe | girafe, giraff

Each ruling is for the round's category, and replaces any there that it contradicts.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.columns import require_column
from visualeyes_judge.matching import Ruling, RulingKind, Rulings
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring.review._listing import Spelling, folded, spellings_by_group
from visualeyes_judge.text import keys, one_answer, without_article

_MOST_PASSES = 8  # Three are seldom needed.

GroupOf = Mapping[str, int]
Step = tuple[RulingKind, tuple[str, ...]]


def arrange(
    wanted: Sequence[Sequence[str]],
    rule: Callable[[Iterable[Step]], GroupOf],
    steps: Sequence[Step],
    first_may_grow: bool = False,
) -> bool:
    """Make one group of each list of answers, starting with these steps. False if rulings cannot.

    `rule` adds some rulings, and gives each answer's group under them.
    """
    for _ in range(_MOST_PASSES):
        group_of, splits = rule(steps), list[Step]()
        first_in: dict[int, tuple[int, str]] = {}
        for index, texts in enumerate(wanted):
            for text in texts:
                owner, first = first_in.setdefault(group_of[text], (index, text))
                if owner != index and not (first_may_grow and owner == 0):
                    splits.append((RulingKind.SPLIT, (first, text)))
        # A split holds for an answer's other forms, so one for each key is tried first.
        by_key: dict[str, Step] = {}
        for key, split in zip(keys([answers[1] for _, answers in splits]), splits, strict=True):
            by_key.setdefault(key, split)
        steps = [*by_key.values()] or [step for texts in wanted for step in _merges(texts, group_of)]
        if not steps:
            return True
    return False


def _merges(texts: Sequence[str], group_of: GroupOf) -> list[Step]:
    pieces = {group_of[text]: text for text in reversed(texts)}
    return [(RulingKind.MERGE, (texts[0], text)) for text in pieces.values() if text != texts[0]]


class RoundEditor:
    """Edits one round. Each edit gives a copy of the rulings that it was scored with, and the new ones.

    An answer is named by any of its spellings, or by its group's label.
    """

    def __init__(self, scored: Scored) -> None:
        self._scored, self._category = scored, scored.settings.category
        self._rulings = copy(scored.settings.rulings or Rulings())

    def join(self, answers: Sequence[str]) -> Rulings:
        """Make one group of those that these answers are in. It is void only if they all were.

        It may bring along another group that is like them.
        """
        require_column(answers, "answers", '["couch", "sofa"]')
        named = list(map(self._find, answers))
        if any(self._group_of(spelling) < 0 for spelling, _ in named):
            raise InputError("A blank matches nothing. Restore it first.")
        heads = list(dict.fromkeys(spelling.text for spelling, _ in named))
        if len(heads) < 2:
            raise InputError("That is one answer twice. Name two.")
        joined = [*(spelling for spelling, _ in named), *(s for _, own in named for s in own)]
        counted = not all(self._scored.ruled_out[self._group_of(spelling)] for spelling, _ in named)
        start = [(RulingKind.MERGE, (heads[0], heads[1]))]
        if not arrange(self._beside_the_others(joined), self._rule, start, first_may_grow=True):
            raise self._stuck(f"join {quoted(heads[0])} and {quoted(heads[1])}")
        if counted:
            self._vote(joined, RulingKind.ACCEPT, unless_so=True)
        return self._rulings

    def take_out(self, answer: str) -> Rulings:
        """Make a group of this spelling and those that hang on it. The rest stay together, and as void."""
        named, group = self._find(answer)
        if len(group) < 2:
            raise InputError(f"{quoted(named.text)} is grouped with no other spelling.")
        was_rejected = self._scored.ruled_out[self._group_of(named)]
        leaving = self._going_with(named, group)
        rest = [spelling for spelling in group if spelling not in leaving]
        start = [(RulingKind.SPLIT, (named.text, rest[0].text))]
        if not arrange(self._beside_the_others(leaving, rest), self._rule, start):
            raise self._stuck(f"part {quoted(named.text)} from {quoted(rest[0].text)}")
        if was_rejected:
            self._vote(rest, RulingKind.REJECT, unless_so=True)
            self._vote(leaving, RulingKind.ACCEPT, unless_so=True)
        return self._rulings

    def void(self, answer: str) -> Rulings:
        """Its whole group wins no point in VisualEyes, and matches nobody in Eye to Eye."""
        group = self._find(answer)[1]
        # No suggestion holds a void group together, so rulings must.
        if firsts := {own.part: own.text for own in reversed(group) if own.part}:
            merges = [(RulingKind.MERGE, (group[0].text, text)) for text in firsts.values()]
            arrange(self._beside_the_others(group), self._rule, merges)
        self._vote(group, RulingKind.REJECT)
        return self._rulings

    def restore(self, answer: str) -> Rulings:
        """Let a group count that was void, or an answer that was taken for a blank."""
        self._vote(self._find(answer)[1], RulingKind.ACCEPT)
        return self._rulings

    def _find(self, answer: str) -> tuple[Spelling, list[Spelling]]:
        """The spelling, and all those of its group."""
        answer = one_answer(answer)
        by_group, wanted = spellings_by_group(self._scored), folded(answer)
        for number, group in by_group.items():
            for spelling in group:
                if wanted and folded(spelling.text) == wanted:
                    return spelling, group if number >= 0 else [spelling]
        for number, label in enumerate(self._scored.groups.labels):
            if folded(label) == wanted:
                return by_group[number][0], by_group[number]
        raise InputError(f"Nobody wrote {quoted(answer)} in this round. Give it as it is listed.")

    def _going_with(self, named: Spelling, group: list[Spelling]) -> list[Spelling]:
        """The widest circle around a spelling that holds none listed above it, nor the whole group.

        So "sofa" takes "Sofas" and "soffa" out of a group of couches, and "soffa" goes alone.
        """
        above = group[: group.index(named)] or group[1:2]
        circles = {spelling.text: self._circles(spelling._places[0]) for spelling in group}
        for size, circle in enumerate(circles[named.text]):
            if all(circles[other.text][size] != circle for other in above):
                return [own for own in group if circles[own.text][size] == circle]
        return [named]

    def _circles(self, place: int) -> tuple[Hashable, ...]:
        """What a spelling has in common with ever fewer others."""
        groups = self._scored.groups
        key = groups.answers.key_of[place]
        parent, cleaned = groups.by_form.parents[key], groups.answers.cleans[groups.answers.clean_of[place]]
        wording = groups.by_wording.of_key[key] if groups.by_wording else parent
        return groups.unsuggested[place], wording, parent, key, *without_article([cleaned]), cleaned

    def _vote(self, spellings: list[Spelling], kind: RulingKind, unless_so: bool = False) -> None:
        """A vote on one spelling may be outranked by an earlier one on another. That is then reversed too."""
        rejecting = kind is RulingKind.REJECT
        texts = [] if unless_so else [spellings[0].text]
        for _ in range(_MOST_PASSES):
            self._rule((kind, (text,)) for text in texts)
            groups = {self._group_of(own): own.text for own in reversed(spellings)}
            missed = {n: text for n, text in groups.items() if self._scored.ruled_out[n] != rejecting}
            if not missed:
                return
            ruled, ids = self._scored.groups.answers.ruled, self._scored.groups.all_ids
            votes = (r.answers[0] for r in self._scored.rulings if r.kind is not kind and not r.answers[1:])
            texts = [*missed.values(), *(t for t in votes if t in ruled and ids[ruled[t]] in missed)]
        raise self._stuck(f"{kind} {quoted(spellings[0].text)}")

    def _rule(self, steps: Iterable[Step]) -> GroupOf:
        for kind, answers in steps:
            self._rulings.add(Ruling(kind, answers, self._category), replace=True)
        self._scored = self._scored.under(self._rulings)
        return dict(zip(self._scored.texts, self._scored.groups.ids.tolist(), strict=True))

    def _group_of(self, spelling: Spelling) -> int:
        return int(self._scored.groups.ids[spelling._places[0]])

    def _beside_the_others(self, *groups: list[Spelling]) -> list[list[str]]:
        """The texts of these new groups, and then those of each group that is to stay as it is."""
        changed = {self._group_of(spelling) for group in groups for spelling in group} | {-1}
        others = (own for n, own in spellings_by_group(self._scored).items() if n not in changed)
        texts = self._scored.texts
        return [[texts[place] for own in group for place in own._places] for group in (*groups, *others)]

    def _stuck(self, edit: str) -> InputError:
        return InputError(
            f"Earlier rulings make it impossible to {edit}. Withdraw those on them, and try again."
        )
