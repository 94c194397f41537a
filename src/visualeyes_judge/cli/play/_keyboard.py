"""The person at the keyboard: what they are offered, and what a typed line means."""

import re

from rich.text import Text

from visualeyes_judge import engine
from visualeyes_judge._display import printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.cli.play._commentary import dice_grid
from visualeyes_judge.engine import Phase
from visualeyes_judge.scoring import Game

_WITH_DICE = re.compile(r"(\d{1,2})[ ,+&]+(\d{1,2})[ ,:]+(.+)")
_BALLOTS = {"y": True, "yes": True, "n": False, "no": False}
_DOUBTS_SHOWN = 4


def has_the_move(view: engine.View) -> bool:
    """Whether the game should wait for the person. A reading rests while others finish a vote."""
    if view.phase is Phase.READING and view.votes:
        return _own_vote(view) is not None
    return view.you in view.waiting_for


def panel(view: engine.View, width: int) -> list[Text]:
    """What stands above the prompt: the dice or the category, one's own sheet, and what to type."""
    lines = dice_grid(view.pictures, width, view.free_dice) if view.pictures else []
    if view.phase in (Phase.VETOING, Phase.WRITING) and view.category:
        lines.append(Text(printable(view.category), "bold cyan"))
    if view.phase is Phase.WRITING and view.sheet:
        lines.append(Text(f"Your sheet: {printable(', '.join(entry.text for entry in view.sheet))}", "green"))
    lines += [Text(f"  {number}  {printable(label)}") for number, (label, _) in enumerate(_menu(view), 1)]
    return [*lines, *(Text(printable(line), "bold") for line in _instructions(view))]


def interpret(line: str, view: engine.View, *, piped: bool) -> list[engine.Action]:
    """The actions that a line stands for. Raises `InputError` if it stands for none."""
    line = line.strip()
    word, _, rest = line.partition(" ")
    menu = {str(number): action for number, (_, action) in enumerate(_menu(view), 1)}
    if line.lower() in _BALLOTS and (vote := _own_vote(view)):
        return [engine.Vote(vote.number, _BALLOTS[line.lower()])]
    if line.lower() in _BALLOTS and view.phase in (Phase.RACING, Phase.READING):
        raise InputError("No vote is waiting for you.")
    if line in menu:
        return [menu[line]]
    if not line:
        return _go_on(view, piped=piped)
    if line.lower() in ("/pass", "/done"):
        return [engine.Pass() if view.phase is Phase.RACING else engine.Done()]
    if word.lower() == "/erase":
        return [engine.Erase(rest.strip() or "".join(entry.text for entry in view.sheet[-1:]))]
    if line.startswith("/"):
        raise InputError("The commands are /done, /pass, /erase and /quit.")

    match view.phase:
        case Phase.WRITING if view.game is Game.VISUALEYES and _WITH_DICE.fullmatch(line):
            return [engine.Write(*_phrase(line))]
        case Phase.WRITING:
            return [engine.Write(text) for text in re.split(r",(?!\d{3})|;", line) if text.strip()]
        case Phase.RACING | Phase.READING if line[0] in "!?":
            return [engine.Challenge(_target(line[1:], view), "usage" if line[0] == "!" else "pictures")]
        case Phase.RACING:
            return [engine.Claim(*_phrase(line))]
        case Phase.READING if "=" in line:
            one, _, other = line.partition("=")
            return [engine.AskSame(one.strip(), other.strip())]
        case Phase.VETOING if line.lower() in ("v", "veto"):
            return [choice for choice in view.choices if isinstance(choice, engine.Veto)]
    raise InputError(f"{quoted(line)} means nothing just now. {' '.join(_instructions(view))}".strip())


def _phrase(line: str) -> tuple[str, tuple[int, int] | None]:
    found = _WITH_DICE.fullmatch(line)
    return (found[3], (int(found[1]) - 1, int(found[2]) - 1)) if found else (line, None)


def _target(text: str, view: engine.View) -> str:
    """The phrase named, or else the newest claim that is open to a challenge."""
    open_to_it = [choice.text for choice in view.choices if isinstance(choice, engine.Challenge)]
    if not text.strip() and not (view.phase is Phase.RACING and open_to_it):
        raise InputError("Name the phrase that you challenge, as in: ! big box")
    return text.strip() or open_to_it[-1]


def _go_on(view: engine.View, *, piped: bool) -> list[engine.Action]:
    """Enter by itself. At a keyboard a stray one must not throw away a race or a sheet."""
    kinds: tuple[type, ...] = (engine.Roll, engine.Draw, engine.Accept)
    if piped or "Write" not in view.legal:
        kinds += (engine.Done,)
    chosen = [choice for choice in view.choices if isinstance(choice, kinds)]
    return chosen or [choice for choice in view.choices[:1] if piped and not isinstance(choice, engine.Erase)]


def _own_vote(view: engine.View) -> engine.OpenVote | None:
    return next((vote for vote in view.votes if engine.Vote(vote.number, True) in view.choices), None)


def _menu(view: engine.View) -> list[tuple[str, engine.Action]]:
    if view.sides:
        return list(zip(view.sides, view.choices, strict=True))
    doubts = [] if view.votes else [doubt for doubt in view.doubts if doubt.action in view.choices]
    return [(f"Call a vote: {doubt.prompt}", doubt.action) for doubt in doubts[:_DOUBTS_SHOWN]]


def _instructions(view: engine.View) -> list[str]:
    if vote := _own_vote(view):
        return [f"{vote.prompt} Type y or n."]
    if not has_the_move(view):
        return []
    match view.phase:
        case Phase.ROLLING:
            return ["Press Enter to roll."]
        case Phase.DRAWING:
            return ["Press Enter to draw a card."]
        case Phase.PICKING:
            return ["Pick a side: 1 or 2."]
        case Phase.VETOING:
            return ["Enter plays this category. v spends your one veto."]
        case Phase.WRITING if "Write" not in view.legal:
            return ["Enter hands your sheet in. /erase ANSWER makes room for another."]
        case Phase.WRITING if view.game is Game.EYE_TO_EYE:
            return ["Type answers that the others will write too. /done stops early."]
        case Phase.WRITING:
            return ["Type two-picture phrases that nobody else will think of. /done stops early."]
        case Phase.RACING:
            lines = ["Claim a phrase of two pictures. 3 7 PHRASE names the dice. /pass gives up."]
            doubt = ["Enter accepts the claim. ! doubts the phrase, ? doubts the pictures."]
            return lines * ("Pass" in view.legal) + doubt * ("Accept" in view.legal)
    same = "A = B votes on whether two answers are the same."
    if view.game is Game.EYE_TO_EYE or view.reader == view.you:
        return [f"Enter goes on. {same}"]
    reader = next(seat.name for seat in view.seats if seat.id == view.reader)
    return [f"Enter accepts {reader}'s answers. ! PHRASE doubts a phrase, ? PHRASE its pictures.", same]
