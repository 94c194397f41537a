"""How often the picture check is right, how well its likelihood is calibrated, and how fast it all runs."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.lobbies import mistype
from corpora.fitting import is_set_aside
from corpora.fitting.pictures import Cases, figures, likelihoods, read_cases
from visualeyes_judge import Judge, Picture, score_lobby
from visualeyes_judge.engine import load_dice
from visualeyes_judge.usage import PhraseVerdicts, as_picture

OWN_CASES = Path(__file__).parents[1] / "corpora" / "cases"
_BINS = 5
_ANSWERS_A_PLAYER = 5


def run(quick: bool, seed: int, data: Path | None = None) -> dict[str, Any]:
    """Accuracy on the project's own model-labelled words, or on the pictures.tsv in `data`.

    If the weights were fitted to `data`, only the figures under "set_aside" are a fair estimate.
    """
    cases = read_cases(data or OWN_CASES)
    aside = {name: words for name, words in cases.items() if is_set_aside(name)}
    return {
        "cases": "outside" if data else "own, model-labelled",
        "all": accuracy(cases),
        "set_aside": accuracy(aside),
        "calibration_set_aside": calibration(aside),
        "rolls": whole_rolls(10 if quick else 500, random.Random(seed)),
        "lobby": lobby(200 if quick else 100_000, random.Random(seed)),
    }


def accuracy(cases: Cases) -> dict[str, Any]:
    built_in = {name: words for name, words in cases.items() if as_picture(name).readings}
    others = {name: words for name, words in cases.items() if name not in built_in}
    return {name: figures(part) for name, part in (("built_in", built_in), ("others", others)) if part}


def calibration(cases: Cases) -> list[dict[str, float]]:
    """In each fifth of the scale, the mean likelihood beside the share of words labelled as fitting."""
    fitting, unrelated = likelihoods(cases)
    chances = np.concatenate((fitting, unrelated))
    fits, places = np.arange(len(chances)) < len(fitting), (chances * _BINS).astype(int)
    return [
        {
            "words": int((places == place).sum()),
            "mean_likelihood": round(float(chances[places == place].mean()), 3),
            "share_fitting": round(float(fits[places == place].mean()), 3),
        }
        for place in np.unique(places).tolist()
    ]


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def _two_rolls(chance: random.Random) -> tuple[list[Picture], list[Picture]]:
    """They share no picture."""
    faces = [chance.sample(die, 2) for die in load_dice()]
    return [first for first, _ in faces], [second for _, second in faces]


def whole_rolls(count: int, chance: random.Random) -> dict[str, Any]:
    """Each roll's finds, checked against that roll and against another."""
    judge, rows = Judge(), []
    for _ in range(count):
        roll, other = _two_rolls(chance)
        finds = judge.find_phrases(roll)
        phrases, best = [find.phrase for find in finds], finds[0]
        rows.append(
            {
                "own_phrases_passed": (PhraseVerdicts(phrases, roll).pictures >= 0.5).mean(),
                "passed_on_another_roll": (PhraseVerdicts(phrases, other).pictures >= 0.5).mean(),
                "finds": len(finds),
                "find_ms": 1000 * _seconds(judge.find_phrases, roll),
                "check_two_dice_ms": 1000
                * _seconds(judge.check_pictures, best.phrase, [roll[die] for die in best.pair]),
                "check_a_roll_ms": 1000 * _seconds(judge.check_pictures, best.phrase, roll),
            }
        )
    means = {name: round(float(np.mean([row[name] for row in rows])), 4) for name in rows[0]}
    return {"rolls": count, "fewest_finds": min(row["finds"] for row in rows), "means": means}


def lobby(players: int, chance: random.Random) -> dict[str, Any]:
    """CPU seconds for Slow Play: 60% of answers are finds, the rest any two readings, and 5% are mistyped."""
    roll, other = _two_rolls(chance)
    finds = [find.phrase for find in Judge().find_phrases(roll)]
    firsts, lasts = ([word for picture in dice for word in picture.readings] for dice in (roll, roll + other))

    def answer() -> str:
        found = chance.random() < 0.6
        phrase = chance.choice(finds) if found else f"{chance.choice(firsts)} {chance.choice(lasts)}"
        return mistype(phrase, chance) if chance.random() < 0.05 else phrase

    seats = np.arange(players).repeat(_ANSWERS_A_PLAYER)
    texts = [answer() for _ in seats]

    def follow(pictures: list[Picture] | None) -> None:
        score_lobby(seats, texts, game="visualeyes", pictures=pictures, follow_suggestions=True)

    def ask(pictures: list[Picture] | None) -> None:
        score_lobby(seats, texts, game="visualeyes", pictures=pictures).top_questions()

    follow(roll)  # loads the data
    times = {
        name: {"without": round(_seconds(work, None), 3), "with_pictures": round(_seconds(work, roll), 3)}
        for name, work in (("following_suggestions", follow), ("top_questions", ask))
    }
    return {"players": players, **times}
