"""Tell the host what was taken for talk, and warn wherever the choice was a guess."""

import re

from visualeyes_judge._display import listed, quoted
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets.chat._choice import Chooser, Chosen
from visualeyes_judge.sheets.chat._passages import Passage, answer_count
from visualeyes_judge.sheets.chat._rounds import ChatRound
from visualeyes_judge.sheets.chat._talk import Talk, is_correction


def report(round_: ChatRound, chosen: Chosen, chat: Chooser, notes: Notes) -> None:
    def warn(own: Passage, said: str) -> None:
        notes.warn("guesses", own.number, f"{quoted(own.text)} from {quoted(own.lines[0].name)} was {said}.")

    kept, among_lists = {own for some in chosen.values() for own in some}, chat.has_lists(round_)
    answered = {key for own in kept for key in own.keys}
    counts = {sender: answer_count(own) for sender, own in chosen.items()}
    others_numbered = any(own.lines[0].heading for own in kept)
    for own in round_.passages:
        text, theirs = f"{own.lines[0].name}: {own.text}", chosen[own.sender]
        if own not in kept and any(own.answers):
            notes.restorable.add(own.number)
        if own in kept:
            if own.doubt:
                notes.warn("unclear lists", own.number, own.doubt)
            if own.trimmed:
                warn(own, f"read as {quoted(', '.join(own.answers))}, and the rest as talk")
            if not chat.is_kept(own) and _may_be_talk(own, theirs, among_lists, chat):
                warn(own, f"read as answers. If it is talk, pass --skip-line {own.number}")
        elif own.lines[0].title:
            if others_numbered and len(own.answers) == chat.full:
                warn(own, "read as the round's heading. If it is answers, put a heading above it")
        elif any(map(chat.is_kept, theirs)):
            notes.skip(own.number, text, "a second list or talk")
        elif theirs and len(own.answers) > 2 and not own.talk:
            remedy = f"To count this one, pass --skip-line {theirs[-1].number}."
            notes.skip(own.number, text, "a second list or talk", remedy)
        elif _is_plainly_talk(own, theirs, counts[own.sender], answered, chat):
            notes.skip(own.number, text, "talk")
        elif theirs:
            notes.skip(own.number, text, "talk", f"If it holds answers, pass --keep-line {own.number}.")
        else:
            remedy = f'If not, pass --keep-line {own.number}, or --separator "," to count every message.'
            notes.skip(own.number, text, "talk", remedy)
    alone = [own.number for own in round_.passages if own in kept and not own.matches]
    if alone and not (chat.full or among_lists):
        said = (
            f"answers came one a message, so talk may be among them. Check {listed([*map(str, alone)], 40)}"
        )
        notes.warn("guesses", alone[0], f"{said}, which match nobody. For talk, pass --skip-line.")


def _may_be_talk(own: Passage, theirs: list[Passage], among_lists: bool, chat: Chooser) -> bool:
    """Whether a passage that was chosen has talk in it, or has nothing to show that it is answers."""
    if own.talk or own.remarks or own.labelled:
        return True
    if among_lists and own is not theirs[0] and own.matches < len(own.answers):
        return True  # It may be a remark on somebody's answer.
    # With one answer each, a player may well match nobody all evening.
    stranger = own.sender not in chat.players and (chat.full != 1 or len(own.text.split()) > 2)
    in_pieces = among_lists and (len(theirs) > 1 or len(own.answers) < (chat.full or 2))
    wordy = len(" ".join(own.answers).split()) > len(own.answers) + (1 if own.answers[1:] else 2)
    hosting = own.sender in chat.hosts and len(own.answers) < 3
    return not own.matches and (stranger or in_pieces or hosting or wordy)


def _is_plainly_talk(
    own: Passage, theirs: list[Passage], given: int, answered: set[str], chat: Chooser
) -> bool:
    """Whether a skipped passage needs no warning. Its sender's chosen ones hold `given` answers."""
    if is_correction(own.text) or not answered.isdisjoint(re.findall(r"\w+", own.text.casefold())):
        return False
    if own.sender in chat.hosts and not theirs and not own.matches:
        return bool(own.talk) or len(own.answers) < 3
    if not theirs and len(own.answers) > 2 and (own.sender in chat.players or not own.small_talk):
        return False  # It may be their list.
    if chat.full and given < chat.full and (theirs or len(own.answers) == chat.full == 1):
        return own.talk is Talk.SURE and not answered  # It may be the answer that is missing.
    settled = chat.full and theirs and (own.small_talk or chat.full > 1 or theirs[0].matches)
    return own.talk is Talk.SURE or bool(own.talk and (settled or not answered))
