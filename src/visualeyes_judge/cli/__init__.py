"""The `visualeyes-judge` command: arguments, files and the terminal.

No game rule lives here. A command parses its flags, calls the library, and prints the result.
`visualeyes-judge score night.txt --output night.html` goes this way:

    _main      finds the command, imports only its module, and turns any `JudgeError` into one line
    score/     reads and scores the sheet, with --review asks the host its questions,
               and prints the result. `sheets.reports` makes the file

`play/` holds the games in the terminal, and each smaller command is one module named after it.
`_options` has the flags that commands share, and `_terminal` prints players' text safely. What --json
prints is made by the library, so that the web server can give the same.

To add a command, write its module and name it in `_main._COMMANDS`.
"""

from visualeyes_judge.cli._main import main

__all__ = ["main"]
