"""Check that two pictures can give a phrase, and find the phrases that a roll can give.

Take "hot dogs", with a match and a dog on the dice:

1. `_picture` turns each name or emoji into a `Picture`, which lists the words that it obviously stands for.
2. `_check` splits the phrase in two, in every way that makes sense: "hot" and "dogs".
3. `_grades` grades each part as a reading of each picture. "Hot" is among the match's readings, and
   "dogs" is the dog's name, so both are obvious.
4. `_check` keeps the split and the two dice with the best grades. The phrase gets the worse of the two.

`_finder` goes the other way, from the pictures' words to the listed phrases that two of them make.
"""

from visualeyes_judge.usage.pictures._grades import features_of
from visualeyes_judge.usage.pictures._model import WEIGHTS_FILE
from visualeyes_judge.usage.pictures._things import things
from visualeyes_judge.usage.pictures._words import centre, directions, keys_of, small_words

__all__ = ["WEIGHTS_FILE", "centre", "directions", "features_of", "keys_of", "small_words", "things"]
