"""Every example in the README and the docs runs, and shows what it really gives."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
LOOSE = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_session(code):
    for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.MULTILINE):
        program, *arguments = shlex.split(line)
        assert program == "visualeyes-judge"
        command = [sys.executable, "-X", "utf8", "-m", "visualeyes_judge", *arguments]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
        output = done.stderr + done.stdout
        assert doctest.OutputChecker().check_output(shown, output, LOOSE), f"$ {line}\n{output}"


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if re.search("```(py|console)", p.read_text("utf-8"))],
    ids=lambda page: page.name,
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "corpora/sheets", tmp_path / "corpora/sheets")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for language, title, code in BLOCK.findall(page.read_text("utf-8")):
        if title and Path(title).exists():
            assert Path(title).read_text("utf-8") == code
        elif title:
            Path(title).write_text(code, "utf-8")
        elif language == "python":
            exec(code, names)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert doctest.DocTestRunner(optionflags=LOOSE).run(test, clear_globs=False).failed == 0
            names.update(test.globs)
        elif language == "console":
            run_session(code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page_and_ci_runs_its_test_command():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
    [command] = [line for line in readme.splitlines() if ".venv/bin/pytest" in line]
    assert command in (ROOT / ".ci/run").read_text("utf-8")
