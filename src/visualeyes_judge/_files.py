"""Read and write the files that users keep: versioned, and never left half-written."""

import json
import os
import shutil
from collections import Counter
from pathlib import Path
from typing import Any

from visualeyes_judge._errors import FileError, InputError

StrPath = str | os.PathLike[str]


def _as_path(path: StrPath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InputError(f"{str(path)[:40]!r} is not a path. Pass the name of a file.")
    return Path(path)


def write_atomically(path: StrPath, content: str | bytes) -> None:
    """Replace the file in one step, so that a crash leaves the old one whole."""
    target = Path(os.path.realpath(_as_path(path)))
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    try:
        if target.exists() and not target.is_file():
            raise FileError(f"{path}: this is not an ordinary file. Give the name of a file to write.")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(
            f"{path}: cannot be written ({error.strerror}). Choose a place that you can write to."
        ) from error


def read_text(path: StrPath) -> str:
    """The text of a file that a person may have edited, and saved with a byte order mark."""
    try:
        data = _as_path(path).read_bytes()
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise FileError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    except UnicodeDecodeError as error:
        raise FileError(f"{path}: byte {error.start} is not UTF-8 text. Save the file as UTF-8.") from error


def header(kind: str, version: int) -> dict[str, Any]:
    """The two fields that every stored document starts with."""
    return {"format": f"visualeyes-judge {kind}", "version": version}


def _without_repeats(pairs: list[tuple[str, Any]], place: str) -> dict[str, Any]:
    """JSON would silently keep only the last of two fields with one name."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise FileError(f"{place}: {json.dumps(name[:40])} stands twice in one entry. Give each its own.")
    return fields


def parse_document(text: str | bytes, kind: str, newest: int, place: str) -> dict[str, Any]:
    """Parse JSON that starts with `header(kind, version)`, for any version up to `newest`."""
    try:
        document = json.loads(text, object_pairs_hook=lambda pairs: _without_repeats(pairs, place))
    except json.JSONDecodeError as error:
        raise FileError(
            f"{place}, line {error.lineno}: this is not valid JSON ({error.msg}). "
            "Mend that line, or restore the file from a copy."
        ) from error
    except (RecursionError, TypeError, ValueError) as error:
        raise FileError(f"{place}: this is not a {kind} file. Restore it from a copy.") from error
    expected = header(kind, newest)
    if not isinstance(document, dict) or document.get("format") != expected["format"]:
        raise FileError(f"{place}: this is not a {kind} file. One starts with {json.dumps(expected)[:-1]}.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise FileError(f'{place}: the version is missing or damaged. Write "version": {newest}.')
    if version > newest:
        raise FileError(
            f"{place}: this {kind} file has version {version}, and this release reads up to {newest}. "
            "Upgrade visualeyes-judge."
        )
    return document
