"""The small words that join the two parts of a phrase."""

CONNECTORS = frozenset(
    ("a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with")
)


def split_connectors(phrase: str) -> tuple[str, tuple[str, ...]]:
    """A phrase's main words, and the connecting words between them.

    A small word at either end carries meaning, as in "hand in" and "on time", so it is a main word.
    """
    words = phrase.split(" ")
    inner = words[1:-1]
    main = [words[0], *[word for word in inner if word not in CONNECTORS], *words[1:][-1:]]
    return " ".join(main), tuple([word for word in inner if word in CONNECTORS])
