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

from visualeyes_judge._errors import InputError
from visualeyes_judge.sheets._results import SheetResult
from visualeyes_judge.sheets._sheet import Sheet


def results_to_post(
    sheet: Sheet, result: SheetResult, kind: str = "txt", *, progress: Callable[[float], None] | None = None
) -> bytes:
    """A scored sheet's results as a file in UTF-8: "md", "html", "csv", or "txt" for a chat.

    `progress` is called with the share of a CSV file written so far.
    """
    if kind not in ("txt", "md", "html", "csv"):
        raise InputError(f"{kind!r} is no kind of results. Pass txt, md, html or csv.")
    # Each writer is loaded only if it is wanted, for a quick start.
    if kind == "csv":
        from visualeyes_judge.sheets.reports._csv import csv_report

        return csv_report(sheet, result, progress or (lambda _: None))
    if kind == "html":
        from visualeyes_judge.sheets.reports._html import html_report

        return html_report(result).encode()
    from visualeyes_judge.sheets.reports._posts import chat_post, markdown_post

    return (markdown_post if kind == "md" else chat_post)(result).encode()
