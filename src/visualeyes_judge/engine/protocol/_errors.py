"""Why an action was refused."""

import json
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
    PAUSED = "paused"
    TOO_FEW_PLAYERS = "too_few_players"
    TOO_MANY = "too_many"


class ActionError(JudgeError):
    """An action was refused and changed nothing. Its message is for whoever sent it, and nobody else."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])

    def to_dict(self) -> dict[str, str]:
        """What to send back to the sender: the `type` "ActionError", the `code` and the `message`."""
        return {"type": "ActionError", "code": self.code.value, "message": str(self)}

    def to_json(self) -> str:
        """`to_dict` as JSON text."""
        return json.dumps(self.to_dict())
