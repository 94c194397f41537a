"""The plain, slow way to do what the library does in batches."""

from collections import Counter, defaultdict
from functools import cache

import numpy as np


@cache
def _key(text, judge):
    return judge.normalize(text).key if len(text or "") <= 200 else ""


def scores(sheets, game, judge, min_shared=2):
    if game == "eye-to-eye":
        sheets = {name: answers[:3] for name, answers in sheets.items()}
    # A player's own repeats count once.
    sheets = {
        name: [*{_key(text, judge): text for text in answers}.values()] for name, answers in sheets.items()
    }
    ids = iter(judge.group([text for answers in sheets.values() for text in answers], game=game).ids.tolist())
    written = {name: {next(ids) for _ in answers} - {-1} for name, answers in sheets.items()}
    writers = Counter(group for groups in written.values() for group in groups)
    totals = {}
    for name, groups in written.items():
        shared = [group for group in groups if writers[group] >= min_shared]
        totals[name] = 3 - len(shared) if game == "eye-to-eye" else len(groups) - len(shared)
    return totals


def _variants(text, shortest):
    return {text} | {text[:at] + text[at + 1 :] for at in range(len(text)) if len(text) >= shortest}


def all_near_pairs(queries, strings, shortest, most, ends=None):
    """Stands where the index does. It compares every pair with no hashing, and leaves out any letter."""
    pairs, texts = set(), strings.tolist()
    for query, text in enumerate(queries.tolist()):
        met = defaultdict(list)
        for row, other in enumerate(texts):
            for variant in _variants(text, shortest) & _variants(other, shortest):
                met[variant].append(row)
        pairs |= {(query, row) for rows in met.values() for row in rows[:most]}
    yield tuple(np.array(sorted(pairs), np.int64).reshape(-1, 2).T)
