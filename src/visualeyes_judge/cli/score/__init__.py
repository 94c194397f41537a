"""The `score` command.

`_command` checks that no file it writes is one that it reads, then reads the sheet, scores it and hands
the result to `_report`. With --review, `_review` comes in between: it asks the host one question, saves
the answer as a ruling, and scores the sheet again, until nothing is left to ask. `_groups` then lists each
round's groups and takes the host's edits. `_progress` draws a bar while a large sheet is read.
"""
