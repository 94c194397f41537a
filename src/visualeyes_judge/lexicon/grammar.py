"""Every function word: the words that do the work of grammar, and say little by themselves.

The first part has the kinds that a grammar book names. The second puts them together for each use.
All are spelled as clean text, so with no apostrophes.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the")
DETERMINERS = _words("this that these those some any each every all such other another")
QUANTIFIERS = _words("either neither both many much more most few several")
POSSESSIVES = _words("my your his her its our their")
SUBJECTS = _words("i you he she it we they")
OBJECTS = _words("me you him her it us them")
REFLEXIVES = _words("myself yourself himself herself itself ourselves themselves")
SOMEONE = _words("someone somebody")
_INDEFINITES = SOMEONE | _words(
    "something anyone anybody anything everyone everybody everything nobody nothing"
)
_QUESTION_WORDS = _words("who which what when where how")

BE = _words("am is are was were be been")
_HAVE_AND_DO = _words("has have had do does")
_MODALS = _words("would could should shall might must will")
DO_NOT = _words("dont doesnt didnt")
NEGATIONS = DO_NOT | _words("not no never without non cant cannot wont isnt wasnt couldnt nothing")

_CONJUNCTIONS = _words("and or but nor if as than")
_SHORT_PREPOSITIONS = _words("at by for from in of on to with")
PREPOSITIONS = _SHORT_PREPOSITIONS | _words(
    "without into onto about upon within among between against through"
)
PARTICLES = _words("up down out off away back")  # they finish a verb: "give up"
DIRECTIONS = _words("up down out off over under around across before after behind")


CONNECTORS = ARTICLES | _SHORT_PREPOSITIONS | _words("and or")
"""They join the two parts of a phrase, and players leave them out: the "of" in "king of hearts"."""

_IN_ANY_PHRASE = (
    (ARTICLES | DETERMINERS | POSSESSIVES | SUBJECTS | OBJECTS | _QUESTION_WORDS)
    | (BE | _HAVE_AND_DO | _CONJUNCTIONS | PREPOSITIONS)
    | _words("no not so too")
)

NEED_NO_PICTURE = _IN_ANY_PHRASE | DIRECTIONS | _words("like n o ones someones")
"""They may stand between the two words that the dice give, as in "cat out of the bag"."""

FUNCTION_WORDS = (
    (_IN_ANY_PHRASE | QUANTIFIERS | REFLEXIVES | _INDEFINITES | _MODALS | DO_NOT)
    | _words("yours hers ours theirs whom whose why having did im ive youre isnt cant wont thats gonna wanna")
    | _words("because although though while whether unless until since yet during toward towards per via")
    | _words("very quite really also just even only there here then now ever never always again")
    | _words("said uh um oh yeah yes ok okay huh")
)
"""A phrase that starts or ends with one is a fragment of a sentence, unless a dictionary lists it."""

IN_REMARKS = (
    (SUBJECTS | OBJECTS | _QUESTION_WORDS | NEGATIONS | BE | _HAVE_AND_DO | _MODALS)
    | _words("my mine your our their its this that these those why can did had")
    | _words("im ive id ill youre youll theyre weve hes shes thats theres whats whos lets aint arent didnt")
    | _words("but because cos coz cuz if unless although since as so too just only even very really")
)
"""They make a part of an answer a remark by its writer: the "me" of "Die Hard, fight me"."""

OPPOSITES = frozenset(
    map(_words, ("on off", "in out", "up down", "over under", "on under", "before after", "early late"))
)
"""Swapping one of a pair for the other makes another answer: "turn on", "turn off"."""
