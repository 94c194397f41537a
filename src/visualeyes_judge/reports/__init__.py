"""A scored sheet's results, to post to its players: the standings, and then each round's groups.

The command writes them with --output, and the sheet page fetches them from /v1/results. They leave out what
is only the host's business: warnings, how the sheet was read, and open questions.

    _posts      text for a chat, and Markdown
    _html       one page, with a chart and pyramids
    _csv        one answer a row
    sentences   what more than one of them says, such as "Ann and Bo lead with 1 block."

Players' text must stay text, and each format has its own danger: a chat would ping "@everyone", a spreadsheet
would run "=1+1", and a browser "<script>".
"""

from collections.abc import Callable
from typing import Literal

from visualeyes_judge.sheets import Sheet, SheetResult

Format = Literal["txt", "md", "html", "csv"]


def results(
    kind: Format, sheet: Sheet, result: SheetResult, progress: Callable[[float], None] = lambda _: None
) -> bytes:
    """The content of a file. Each writer is loaded only if it is wanted, for a quick start."""
    if kind == "csv":
        from visualeyes_judge.reports._csv import csv_report

        return csv_report(sheet, result, progress)
    if kind == "html":
        from visualeyes_judge.reports._html import html_report

        return html_report(result).encode()
    from visualeyes_judge.reports._posts import chat_post, markdown_post

    return (markdown_post if kind == "md" else chat_post)(result).encode()
