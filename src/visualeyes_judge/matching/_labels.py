"""Choose each group's best spelling."""

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints, add_up, starts_of_runs
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching.typos._attach import Typos
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._speller import Vocabulary
from visualeyes_judge.text import without_spaces


def best_spellings(
    answers: Answers, ids: Ints, fuller: Ints, typos: Typos, vocabulary: Vocabulary
) -> list[str]:
    """No typo, then the dictionary's wording and spacing, the most written, the commonest, the plainest."""
    key_of, clean_of = answers.key_of, answers.clean_of
    typo = typos.leaders[fuller[key_of]] != fuller[key_of]
    well_spelled = np.bincount(ids[~typo] + 1, minlength=len(ids) + 2) > 0
    # Sorting by text settles the last ties, whatever the order of the rows.
    candidates = ((ids >= 0) & ~(typo & well_spelled[ids + 1])).nonzero()[0].tolist()
    places = np.array(sorted(candidates, key=answers.texts.__getitem__), np.int64)
    texts = [" ".join(answers.texts[place].split()) for place in places.tolist()]
    cleans = [answers.cleans[place] for place in clean_of[places].tolist()]
    bases = [answers.bases[place] for place in answers.base_of_clean[clean_of[places]].tolist()]
    keys = key_of[places]
    order = np.lexsort(
        (
            np.array([text != clean for text, clean in zip(texts, cleans, strict=True)], bool),
            np.fromiter(map(len, texts), np.int64, len(texts)),
            -lexicon.zipf(lexicon.lookup(without_spaces(cleans))),
            -answers.counts[places],
            -add_up(clean_of, answers.counts, len(answers.cleans))[clean_of[places]],
            np.array([c.count(" ") != b.count(" ") for c, b in zip(cleans, bases, strict=True)], bool),
            fuller[keys] != keys,
            ~lexicon.is_real(lexicon.lookup([answers.keys[key] for key in keys.tolist()])),
            answers.counts[places] == 0,
            ~Forms(cleans, keys, vocabulary).known,
            ids[places],
        )
    )
    best = order[starts_of_runs(ids[places[order]])].tolist()
    return [typos.corrected.get(int(fuller[keys[place]]), texts[place]) for place in best]
