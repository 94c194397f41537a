"""The person at the keyboard: what they are offered, and what a typed line means."""

import re

from rich.text import Text

from visualeyes_judge import engine
from visualeyes_judge._display import printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.cli.play._commentary import dice_grid
from visualeyes_judge.cli.play._typed_answers import answers_with_dice, one_answer_with_dice, plain_answers
from visualeyes_judge.engine import Phase
from visualeyes_judge.scoring import rules_of
from visualeyes_judge.usage import cannot_tell

# "y", "No", or with the number of a vote, "y 7" and "7 n".
_BALLOT = re.compile(r"(?P<before>\d{1,9})? *(?P<word>y|yes|n|no) *(?P<after>\d{1,9})?", re.IGNORECASE)
# The menu has to leave room for the dice on a small screen. More appear as these are settled.
_MENU_LENGTH = 4


def has_the_move(view: engine.View) -> bool:
    """Whether the game should wait for the person. A reading rests while others finish a vote."""
    if view.phase is Phase.READING and view.votes:
        return bool(_own_votes(view))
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
    if view.phase in (Phase.RACING, Phase.READING) and (ballot := _BALLOT.fullmatch(line)):
        number = ballot["before"] or ballot["after"]
        return [engine.Vote(_vote_meant(view, number), ballot["word"][0] in "yY")]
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
        case Phase.WRITING if rules_of(view.game).has_pictures:
            return [engine.Write(entry.text, entry.dice) for entry in answers_with_dice(line)]
        case Phase.WRITING:
            return [engine.Write(text) for text in plain_answers(line)]
        case Phase.READING if line[0] == "+":
            return [engine.Appeal(line[1:].strip())]
        case Phase.READING if line[0] == "!" and rules_of(view.game).has_cards:
            return [engine.AskFit(_target(line[1:], view))]
        case Phase.RACING | Phase.READING if line[0] in "!?":
            return [engine.Challenge(_target(line[1:], view), "usage" if line[0] == "!" else "pictures")]
        case Phase.RACING:
            entry = one_answer_with_dice(line)
            return [engine.Claim(entry.text, entry.dice)]
        case Phase.READING if "=" in line:
            one, _, other = line.partition("=")
            return [engine.AskSame(one.strip(), other.strip())]
        case Phase.VETOING if line.lower() in ("v", "veto"):
            return [choice for choice in view.choices if isinstance(choice, engine.Veto)]
    raise InputError(f"{quoted(line)} means nothing just now. {' '.join(_instructions(view))}".strip())


def _vote_meant(view: engine.View, number: str | None) -> int:
    """The vote with this number, or else the first that is waiting for the person."""
    if number:
        return int(number)
    if not _own_votes(view):
        raise InputError("No vote is waiting for you.")
    return _own_votes(view)[0].number


def _target(text: str, view: engine.View) -> str:
    """The phrase named, or else the newest claim that is open to a challenge."""
    open_to_it = [choice.text for choice in view.choices if isinstance(choice, engine.Challenge)]
    if not text.strip() and not (view.phase is Phase.RACING and open_to_it):
        raise InputError("Name the answer that you challenge, as in: ! big box")
    return text.strip() or open_to_it[-1]


def _go_on(view: engine.View, *, piped: bool) -> list[engine.Action]:
    """Enter by itself. At a keyboard a stray one must not throw away a race or a sheet."""
    kinds: tuple[type, ...] = (engine.Roll, engine.Draw, engine.Accept)
    if piped or "Write" not in view.legal:
        kinds += (engine.Done,)
    chosen = [choice for choice in view.choices if isinstance(choice, kinds)]
    return chosen or [choice for choice in view.choices[:1] if piped and not isinstance(choice, engine.Erase)]


def _own_votes(view: engine.View) -> list[engine.OpenVote]:
    return [vote for vote in view.votes if engine.Vote(vote.number, True) in view.choices]


def _menu(view: engine.View) -> list[tuple[str, engine.Action]]:
    if view.sides:
        return list(zip(view.choice_labels, view.choices, strict=True))
    if view.votes:
        return []
    menu: list[tuple[str, engine.Action]] = [
        (f"Call a vote: {doubt.prompt}{_suggestion(doubt)}", doubt.action)
        for doubt in view.doubts
        if doubt.action in view.choices
    ]
    labelled = zip(view.choice_labels, view.choices, strict=True)
    menu += [(label, choice) for label, choice in labelled if isinstance(choice, engine.Appeal)]
    return menu[:_MENU_LENGTH]


def _suggestion(about: engine.Doubt | engine.OpenVote) -> str:
    if about.suggests_yes is None:
        return ""
    if about.likelihood is not None and cannot_tell(about.likelihood):
        return " (judge: cannot tell)"
    return f" (judge: {'yes' if about.suggests_yes else 'no'})"


def _ballot_paper(votes: list[engine.OpenVote]) -> list[str]:
    first = votes[0]
    if len(votes) == 1:
        return [f"{first.prompt}{_suggestion(first)} Type y or n."]
    lines = [f"Vote {vote.number}: {vote.prompt}{_suggestion(vote)}" for vote in votes[:_MENU_LENGTH]]
    return [*lines, f"y or n answers vote {first.number}. For another, add its number: y {votes[1].number}"]


def _instructions(view: engine.View) -> list[str]:
    if votes := _own_votes(view):
        return _ballot_paper(votes)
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
        case Phase.WRITING if rules_of(view.game).sharing_is_good:
            return ["Type answers that the others will write too. /done stops early."]
        case Phase.WRITING:
            return ["Type two-picture phrases that nobody else will think of. /done stops early."]
        case Phase.RACING:
            lines = []
            if "Pass" in view.legal:
                lines.append("Claim a phrase of two pictures. 3 7 PHRASE names the dice. /pass gives up.")
            if "Accept" in view.legal:
                lines.append("Enter accepts the claim. ! challenges the phrase, ? challenges the pictures.")
            return lines
    same = "A = B votes on whether two answers are the same."
    if rules_of(view.game).has_cards:
        return [f"Enter goes on. {same}", "! ANSWER votes on whether it fits the category."]
    if view.reader == view.you:
        return [f"Enter goes on. {same}"]
    reader = view.names[view.reader or ""]
    return [f"Enter accepts {reader}'s answers. ! PHRASE challenges one, ? PHRASE its pictures.", same]
