"""A scored sheet as text, CSV or HTML.

Each of `_text`, `_csv` and `_html` takes a `SheetResult` and only lays it out. Sentences that more than
one of them shows, such as "Ann and Bo lead with 1 block.", are in `_sentences`.

Players' text must stay text, and each format has its own danger: the terminal gets control characters as
visible escapes, CSV gets an apostrophe before what a spreadsheet would run ("=1+1"), and HTML is escaped.
"""
