"""The `visualeyes-judge` command: arguments, files, the terminal and reports."""

from visualeyes_judge.cli._main import main

__all__ = ["main"]
