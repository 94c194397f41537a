"""What the bots know: categories with their likely answers, gathered from all over the project.

The `.txt` files here are model-written, and add what the deck, the packs and the surveys lack. A line has a
category, any other wordings of it, and its answers:

    Insects | Bugs: ant, bee, fly

`python -m corpora.categories` compiles them all into the package.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from corpora.surveys import Survey, own_surveys
from visualeyes_judge import engine, text
from visualeyes_judge.engine.bots.categories._likely import distinct
from visualeyes_judge.engine.bots.categories._manners import polite
from visualeyes_judge.engine.bots.categories._wording import Wording, read
from visualeyes_judge.lexicon._lists import LISTS, fields, lines_of

Category = tuple[str, list[str]]

# An answer that only one person gave may be a joke, so it is kept only to fill a short list.
_ENOUGH, _MOST_OF_A_SURVEY, _MOST = 14, 22, 60
_IN_COMMON = 3  # answers that make two wordings one category
# The headings in the lists of names under which every name fits, and the category that each stands for.
_HEADINGS = {
    "brands": {
        "Restaurants": "Restaurant chains",
        "Soft drinks": "Soft drink brands",
        "Beer and spirits": "Alcohol brands",
        "Sweets": "Candy brands",
        "Snacks": "Snack brands",
        "Shops": "Chain stores",
        "Clothes and luxury": "Clothing brands",
        "Apps and websites": "Apps",
        "Cars": "Car brands",
    },
    "titles": {
        "Animated films": "Animated films",
        "Musicals, plays, operas and ballets": "Musicals",
        "Television drama": "TV dramas",
        "Cartoons and children's shows": "Children's TV shows",
        "Books": "Books",
        "Works of art": "Famous works of art",
        "Newspapers and magazines": "Newspapers and magazines",
    },
    "people": {
        "World leaders and history": "World leaders in history",
        "Business": "Famous business people",
        "Writers": "Famous writers",
        "Artists": "Famous artists",
        "Singers": "Famous singers",
        "Bands": "Bands",
        "Actors": "Famous actors",
        "Comedians": "Comedians",
        "Baseball": "Baseball players",
        "Soccer": "Soccer players",
        "Other sports": "Famous athletes",
    },
    "characters": {
        "Comic-book villains": "Comic book villains",
        "Disney": "Disney characters",
        "The Bible": "People in the Bible",
    },
    "teams": {"Basketball": "Basketball teams", "Baseball": "Baseball teams", "Ice hockey": "Hockey teams"},
    "events": {"Wars and battles": "Wars", "Sporting events": "Sporting events"},
}


def gathered() -> tuple[list[Wording], list[list[str]]]:
    """Each category's wording and its answers. Where sources share one, the earlier one's answers lead."""
    found: defaultdict[str, list[tuple[Wording, list[str]]]] = defaultdict(list)
    for category, answers in (*_on_cards(), *listed(), *map(_surveyed, own_surveys()), *_names()):
        wording = read(category)
        # "Things with pockets" and "Things in your pockets" have one key. Their answers tell them apart.
        for earlier, known in found[wording.key]:
            if (
                earlier.plain == wording.plain
                or len({*text.keys(known)} & {*text.keys(answers)}) >= _IN_COMMON
            ):
                known.extend(answers)
                break
        else:
            found[wording.key].append((wording, answers))
    wordings, lists = zip(*(each for alike in found.values() for each in alike), strict=True)
    return list(wordings), [distinct(polite(each))[:_MOST] for each in lists]


def _on_cards() -> Iterator[Category]:
    for pack in engine.PACKS:
        yield from ((side.category, list(side.answers)) for card in engine.load_packs(pack) for side in card)


def listed() -> Iterator[Category]:
    """Those in this folder."""
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for line in lines_of(path):
            wordings, _, answers = line.partition(": ")
            yield from ((category, list(fields(answers))) for category in wordings.split(" | "))


def _surveyed(survey: Survey) -> Category:
    """Each answer in its first wording, which is its usual one."""
    wordings: dict[int, str] = {}
    people: Counter[int] = Counter()
    for wording, item in survey.items.items():
        wordings.setdefault(item, wording)
        people[item] += survey.counts[wording]
    ranked = enumerate(people.most_common(_MOST_OF_A_SURVEY))
    return survey.category, [wordings[item] for rank, (item, count) in ranked if count > 1 or rank < _ENOUGH]


def _names() -> Iterator[Category]:
    for name, headings in _HEADINGS.items():
        sections = (LISTS / "aliases" / f"{name}.txt").read_text("utf-8").split("\n# ")
        lines_under = {heading: lines for heading, *lines in map(str.splitlines, sections)}
        for heading, category in headings.items():
            names = [fields(line.partition(";")[0])[0] for line in lines_under[heading] if line]
            yield category, names[:_MOST_OF_A_SURVEY]
