"""Find surveys that ask much the same question, and so would flatter a model that learnt one of them.

`python -m corpora.surveys.twins DIR` lists ours that are twins of the outside surveys in DIR.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from corpora.surveys import Survey, outside_surveys, own_surveys
from visualeyes_judge.text import keys

_SHARED = 0.4  # of the people in each survey, the share whose answer the other survey has too


def _answers(survey: Survey) -> tuple[dict[str, int], Counter[int]]:
    """For each key, the answer that it is. For each answer, how many wrote it."""
    people: Counter[int] = Counter()
    for text, item in survey.items.items():
        people[item] += survey.counts[text]
    return dict(zip(keys(list(survey.items)), survey.items.values(), strict=True)), people


def twins(ours: Sequence[Survey], others: Sequence[Survey]) -> Iterator[tuple[Survey, Survey]]:
    theirs, having = list(map(_answers, others)), defaultdict(list)
    for place, (items, _) in enumerate(theirs):
        for key in items:
            having[key].append(place)
    for survey in ours:
        own = _answers(survey)
        for place in sorted({place for key in own[0] for place in having.get(key, ())}):
            shared = own[0].keys() & theirs[place][0].keys()
            shares = (
                sum(people[item] for item in {items[key] for key in shared}) / people.total()
                for items, people in (own, theirs[place])
            )
            if min(shares) >= _SHARED:
                yield survey, others[place]


if __name__ == "__main__":
    for twin, other in twins(own_surveys(), outside_surveys(Path(sys.argv[1]))):
        print(f"{other.source}\t{other.category}\t{twin.category}")
