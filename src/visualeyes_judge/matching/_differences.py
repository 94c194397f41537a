"""Say why two spellings are in one group, or why they are not."""

from collections.abc import Mapping, Sequence

import numpy as np

from visualeyes_judge.matching._groups import Groups
from visualeyes_judge.matching.typos import Forms
from visualeyes_judge.text import Trace

_RULING = "the table's ruling"


def why_apart(groups: Groups, a: int, b: int) -> str:
    """For two spellings in different groups, with no doubt between them."""
    if frozenset(groups.ids[[a, b]].tolist()) in groups.apart:
        return _RULING
    answers = groups.answers
    first, second = (answers.cleans[place] for place in answers.clean_of[[a, b]])
    bases = [answers.bases[base] for base in answers.base_of_clean[answers.clean_of[[a, b]]]]
    if sorted(first.split()) == sorted(second.split()):
        return "the words are in another order"
    if Forms(bases, np.arange(2), groups.options.vocabulary).known.all():
        return "each is an answer in its own right"
    return "they differ in spelling" if groups.options.strict else "neither is a likely typo of the other"


def differences(
    groups: Groups, pairs: Sequence[tuple[int, int]], ruling_names: Mapping[int, str] | None = None
) -> list[list[str]]:
    """For pairs of spellings in one group: each way in which the two differ.

    ruling_names: by group, what to call a ruling that joins it, if that is not the table's.
    """
    texts = groups.answers.texts
    differing = [(a, b) for a, b in pairs if texts[a].strip() != texts[b].strip()]
    if not differing:
        return [[] for _ in pairs]
    # Tracing is the slow part, and only answers that are together by form need it.
    parents = groups.by_form.parents[groups.answers.key_of]
    traced = {texts[place] for a, b in differing if parents[a] == parents[b] for place in (a, b)}
    trace = Trace(list(traced)) if traced else None
    found = {(a, b): _differences(groups, a, b, trace, ruling_names or {}) for a, b in differing}
    return [found.get(pair, []) for pair in pairs]


def _differences(
    groups: Groups, a: int, b: int, trace: Trace | None, ruling_names: Mapping[int, str]
) -> list[str]:
    answers, parents, fuller = groups.answers, groups.by_form.parents, groups.by_form.fuller
    key_a, key_b = answers.key_of[[a, b]].tolist()
    if groups.unsuggested[a] != groups.unsuggested[b]:
        return [f"suggested: {groups.near.why_suggested(a, b)}"]
    if parents[key_a] != parents[key_b] or not trace:
        if not groups.by_wording or groups.by_wording.of_key[key_a] != groups.by_wording.of_key[key_b]:
            return [ruling_names.get(int(groups.ids[a]), _RULING)]
        typo = parents[key_a] != fuller[key_a] or parents[key_b] != fuller[key_b]
        return groups.by_wording.differences(key_a, key_b) + (["typo"] if typo else [])
    by_form = trace.differences(answers.texts[a], answers.texts[b])
    if key_a == key_b:
        return by_form
    link = "connecting word left out" if fuller[key_a] == fuller[key_b] else "typo"
    return [link, *(name for name in by_form if name in ("plural", "article", "number"))]
