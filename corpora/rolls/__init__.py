"""Whole rounds of Slow Play, model-written and model-labelled. Each text file here holds some:

    = tree | house | dog | match | ...           the roll, as a sheet would name its pictures
    plain: tree house; hot dog                   answers of one kind
    misspelt: dog howse > doghouse               with the right spelling

A fair table accepts the kinds in `GOOD`. It rejects the others: `made-up` (two pictures' words that are no
phrase), `padded` (the same with small words between), `not-pictured` (a real phrase that the roll does not
give) and `colour` (a real phrase that reads a picture as a colour).

A writer's made-up pairs are too plainly nonsense. So a picked roll also has the likeliest-sounding few of 60
random pairs of its words, and most rolls have two things of a kind, such as "pig cow". Tables would disagree
on the usage of an `arguable` answer, such as "snowy mountain": it is fitted as an even chance, and counts in
no figure.
"""

from pathlib import Path
from typing import NamedTuple

from corpora.fitting import is_set_aside

GOOD = ("plain", "clever", "misspelt")
NOT_IN_USE = ("made-up", "padded")
NOT_PICTURED = ("not-pictured", "colour")
ARGUABLE = "arguable"
KINDS = (*GOOD, *NOT_IN_USE, *NOT_PICTURED)


class Written(NamedTuple):
    text: str
    kind: str
    right_spelling: str  # if it is misspelt


class Roll(NamedTuple):
    pictures: list[str]
    answers: list[Written]

    @property
    def set_aside(self) -> bool:
        return is_set_aside(" | ".join(self.pictures))


def own_rolls() -> list[Roll]:
    rolls: list[Roll] = []
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("= "):
                rolls.append(Roll(line[2:].split(" | "), []))
            elif line and not line.startswith("#"):
                kind, _, answers = line.partition(": ")
                if kind not in (*KINDS, ARGUABLE):
                    raise ValueError(f"{path.name}: {kind!r} is none of {KINDS}")
                for text, _, right in (answer.partition(" > ") for answer in answers.split("; ")):
                    rolls[-1].answers.append(Written(text, kind, right))
    return rolls
