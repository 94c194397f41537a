"""Check that two pictures can give a phrase, and find the phrases that a roll can give.

Take "hot dogs", with a match and a dog on the dice:

1. `_picture` turns each name or emoji into a `Picture`, which lists the words that it obviously stands for.
2. `_profile` gathers all else that is known about each picture, with the help of `_things`.
3. `_splits` lists the ways to split the phrase in two: here only "hot" and "dogs".
4. `_grades` grades each part against each picture, asking `_model` where no list or rule settles it. "Hot"
   is among the match's readings, and "dogs" is the dog's name, so both are obvious.
5. `_check` keeps the split and the two dice with the best grades, and `_reasons` puts them into words.

Before all that, `_spelling` reads "hot dgos" against the roll as "hot dogs".

To teach it a word, add it to `pictures.json` (obvious) or to `lexicon/lists/picture-words.txt` (a stretch).
`_finder` goes the other way, from the pictures' words to the listed phrases that two of them make.
"""

from visualeyes_judge.usage.pictures._grades import features_of
from visualeyes_judge.usage.pictures._model import WEIGHTS_FILE
from visualeyes_judge.usage.pictures._things import things
from visualeyes_judge.usage.pictures._words import centre, directions, keys_of

__all__ = ["WEIGHTS_FILE", "centre", "directions", "features_of", "keys_of", "things"]
