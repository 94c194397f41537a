"""Put a word's grade into a sentence that a player can weigh."""

from visualeyes_judge._display import quoted
from visualeyes_judge.lexicon.pictures import KINDS, Link
from visualeyes_judge.usage.pictures._grades import Basis, Fit, known_readings, opposites
from visualeyes_judge.usage.pictures._picture import Picture
from visualeyes_judge.usage.pictures._profile import Profile, profile_of
from visualeyes_judge.usage.pictures._words import directions

_GRADES = {
    Fit.OBVIOUS: "an obvious reading of",
    Fit.STRETCH: "a stretch for",
    Fit.FAR_FETCHED: "far-fetched for",
}
_BY_BASIS = {
    Basis.FORM: "it is a form of {}",
    Basis.SYNONYM: "it is another word for {}",
    Basis.BROADER: "it is a broader word for {}",
    Basis.SOUND: "it sounds like {}",
}
_BY_LINK = {  # the most telling first
    Link.NARROWER: "it is a kind of {}",
    Link.PART: "it and {} are a part and its whole",
    Link.DEFINITION: "the dictionary uses it to explain {}",
}


def _why_it_passes(key: str, profile: Profile) -> str:
    if known := known_readings(profile).get(key):
        if known.basis is Basis.LISTED:
            return "it is one of the words that go with it"
        return _BY_BASIS.get(known.basis, "").format(quoted(known.source))
    if key in profile.one_step:
        return f"it brings {quoted(profile.subject)} to mind"
    for link, wording in _BY_LINK.items():
        if profile.links.get(key, 0) & link:
            return wording.format(quoted(profile.subject))
    nearest = (profile.word_vectors @ directions([key])[0]).argmax()
    others = [word for word in (*profile.own, *profile.listed) if word != profile.subject]
    return f"it goes with {quoted([*others, profile.subject][nearest])}"


def _why_it_fails(key: str, profile: Profile, basis: Basis) -> str:
    if basis is Basis.SIBLING:
        return f"it is a different {list(KINDS)[profile.kind - 1]}"
    if basis is Basis.OPPOSITE:
        return f"it is the opposite of {quoted(opposites(profile)[key])}"
    return ""


def reason(word: str, key: str, picture: Picture, fit: Fit, basis: Basis, note: str) -> str:
    """`note` is what the rest of the phrase or the roll has to do with a far-fetched grade, if anything."""
    if fit is Fit.COLOUR:
        return f"{quoted(word)} is a colour, and no picture may be read as a colour"
    profile = profile_of(picture)
    if fit is Fit.FAR_FETCHED:
        why = note or _why_it_fails(key, profile, basis)
    else:
        why = _why_it_passes(key, profile)
    sentence = f"{quoted(word)} is {_GRADES[fit]} the picture {quoted(picture.name)}"
    return f"{sentence}: {why}" if why else sentence
