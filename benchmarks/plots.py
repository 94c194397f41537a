"""Draw the benchmarks' results."""

from typing import Any

from matplotlib.figure import Figure

from benchmarks.matching import JUDGE

OURS, THEIRS = "#1f6fb2", "#9aa3ab"
_TITLES = {"own": "Own cases", "codespell": "codespell's misspellings", "outside": "Outside pairs"}


def _figure(columns: int, rows: int = 1, height: float = 3.4, **options: Any) -> tuple[Figure, Any]:
    figure = Figure(figsize=(4.4 * columns, height), layout="constrained")
    axes = figure.subplots(rows, columns, squeeze=False, **options)
    for plot in axes.flat:
        plot.spines[["top", "right"]].set_visible(False)
    return figure, axes


def accuracy(matching: dict[str, Any]) -> Figure:
    sets = matching["pairs"]
    figure, axes = _figure(len(sets), 2, 4.6, sharey=True, sharex="row")
    for (name, found), (above, below) in zip(sets.items(), axes.T, strict=True):
        methods = dict(reversed(found["methods"].items()))
        colours = [OURS if method == JUDGE else THEIRS for method in methods]
        for plot, field, label in (
            (above, "same_merged", "Same pairs merged, % (more is better)"),
            (below, "different_merged", "Different pairs merged, % (less is better)"),
        ):
            bars = plot.barh(
                list(methods), [figures[field] or 0 for figures in methods.values()], color=colours
            )
            plot.bar_label(bars, fmt="%.1f", padding=2)
            plot.set_xlabel(label)
            plot.margins(x=0.14)
        above.set_title(_TITLES[name])
    return figure


def scaling(results: dict[str, Any]) -> Figure:
    figure, [[crowd, floods]] = _figure(2)
    for field, label, colour in (
        ("seconds", "score_lobby", OURS),
        ("counter_seconds", "Counter, exact", THEIRS),
    ):
        points = [(row["players"], row[field]) for row in results["players"] if row[field]]
        crowd.loglog(*zip(*points, strict=True), "o-", label=label, color=colour)
    crowd.set(xlabel="Players, three answers each", ylabel="Seconds", title="A crowd")
    for kind, rows in results["floods"].items():
        floods.plot(
            [row["answers"] / 1000 for row in rows], [row["seconds"] for row in rows], "o-", label=kind
        )
    floods.set(
        xlabel="Thousands of answers", ylabel="Seconds", title="Every answer different", xlim=0, ylim=0
    )
    crowd.legend(frameon=False)
    floods.legend(frameon=False)
    return figure


def calibration(usage: dict[str, Any]) -> Figure:
    figure, [[plot]] = _figure(1)
    bins = usage["calibration"]["bins"]
    plot.plot([0, 1], [0, 1], color=THEIRS, linestyle=":")
    plot.plot([b["mean_score"] for b in bins], [b["share_common"] for b in bins], "o-", color=OURS)
    plot.set(xlabel="Usage score", ylabel="Share labelled common", title="Calibration")
    return figure
