"""The short and full names of everyday units, and of the months."""

from visualeyes_judge.lexicon._tables import strings


def _pairs(name: str) -> list[tuple[str, str]]:
    return [(short, long) for short, long in (row.split(",") for row in strings(name).tolist())]


def units() -> list[tuple[str, str]]:
    """Pairs such as ("hr", "hour"). One short name may have several: "m" is a meter and a minute."""
    return _pairs("units")


def months() -> list[tuple[str, str]]:
    """Pairs from ("jan", "january") to December."""
    return _pairs("months")
