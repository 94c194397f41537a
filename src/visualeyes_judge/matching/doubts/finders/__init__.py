"""Each finder brings up the pairs of one kind, and names the feature that it saw. None gives a likelihood.

    _forms           man in the moon, man on the moon; Se7en, Seven; wolk, wolf
    _asides          bat (animal), bat; ☕, coffee
    _values          March 17, 17 March; 7pm, 19:00
    _abbreviations   Gen Lee, General Lee; NY Giants, New York Giants
    _slips           Loin King, Lion King; Sara, Sarah
    _sounds          sosijis, sausages; Chili, Chile
    _listed          glass, glasses; couch, sofa; Persia, Iran
    _parts           Swift, Taylor Swift; python, ball python
    _spacy           what a frontend's own spaCy pipeline finds close

Each files the answers under something, and never compares every pair, so that a crowd stays quick.
"""

from visualeyes_judge.matching.doubts.finders import (
    _abbreviations,
    _asides,
    _forms,
    _listed,
    _parts,
    _slips,
    _sounds,
    _values,
)
from visualeyes_judge.matching.doubts.finders._listed import relatives
from visualeyes_judge.matching.doubts.finders._spacy import Pipeline, near_by_spacy

FINDERS = (
    _forms.connecting_words,
    _asides.remarks,
    _asides.mentions,
    _asides.emoji,
    _forms.restyled,
    _forms.typos,
    _values.same_values,
    _abbreviations.abbreviations,
    _slips.near_known,
    _slips.first_names,
    _sounds.said_alike,
    _listed.listed,
    _parts.longer_answers,
)

__all__ = ["FINDERS", "Pipeline", "near_by_spacy", "relatives"]
