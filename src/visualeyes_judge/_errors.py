"""The errors that a caller can cause. Each message names the place and the remedy."""


class JudgeError(Exception):
    """The base of every error that this library raises on purpose."""


class InputError(JudgeError, ValueError, TypeError):
    """An argument of the wrong type, shape or value."""


class AnswerTooLongError(InputError):
    """One answer, given by itself, is over the length limit."""


class FileError(JudgeError):
    """A file cannot be read or written: it is missing, damaged, or from a newer release."""


class RulingConflictError(JudgeError):
    """Rulings contradict each other."""


class MissingExtraError(JudgeError, ImportError):
    """A feature needs an optional package that is not installed."""
