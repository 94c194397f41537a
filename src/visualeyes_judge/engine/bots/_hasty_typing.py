"""The slips that people make when they write in a hurry."""

from random import Random

from visualeyes_judge.usage import offensive


def slip(text: str, chance: Random, rate: float) -> str:
    """The text as somebody might type it: mostly right, sometimes a plural, a typo or a lost space."""
    if chance.random() >= rate:
        return text
    slipped = chance.choice((_plural, _plural, _typo, _run_together, _capitals))(text, chance)
    return text if offensive([slipped])[0] else slipped


def _plural(text: str, chance: Random) -> str:
    if not text[-1].isalpha() or text.endswith(("s", "ing", "ed", "man")):
        return text
    if text.endswith("y") and text[-2:-1] not in "aeiou":
        return text[:-1] + "ies"
    return text + ("es" if text.endswith(("x", "z", "ch", "sh")) else "s")


def _typo(text: str, chance: Random) -> str:
    if len(text) < 6:  # A slip in a short word tends to make another word.
        return text
    at = chance.randrange(2, len(text) - 1)
    before, letter, after = text[:at], text[at], text[at + 1 :]
    dropped, doubled, swapped = after, letter * 2 + after, after[0] + letter + after[1:]
    return before + chance.choice((dropped, doubled, swapped))


def _run_together(text: str, chance: Random) -> str:
    return text.replace(" ", chance.choice(("", "-")))


def _capitals(text: str, chance: Random) -> str:
    return " ".join(word.capitalize() for word in text.split())
