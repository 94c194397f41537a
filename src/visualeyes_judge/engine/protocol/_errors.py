"""Why an action was refused."""

from enum import StrEnum

from visualeyes_judge._errors import JudgeError


class ErrorCode(StrEnum):
    """The stable reason for an `ActionError`."""

    MALFORMED = "malformed"
    GAME_OVER = "game_over"
    NOT_SEATED = "not_seated"
    WRONG_PHASE = "wrong_phase"
    NOT_ALLOWED = "not_allowed"
    LATE = "late"
    NOT_FOUND = "not_found"
    BLANK = "blank"
    TOO_LONG = "too_long"
    REPEAT = "repeat"
    SHEET_FULL = "sheet_full"
    BAD_DICE = "bad_dice"
    DICE_TAKEN = "dice_taken"
    SETTLED = "settled"
    ALREADY_VOTED = "already_voted"
    NO_VETO = "no_veto"
    ID_TAKEN = "id_taken"
    TABLE_FULL = "table_full"


class ActionError(JudgeError):
    """An action was refused and changed nothing. Its message is for whoever sent it, and nobody else."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])
