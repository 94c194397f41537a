"""Read and write the files that users keep: versioned, and never left half-written."""

import hashlib
import json
import os
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from visualeyes_judge._errors import FileError, InputError

StrPath = str | os.PathLike[str]
_OWNER_ONLY = 0o600
_AS_THE_UMASK_ALLOWS = 0o666


def _as_path(path: StrPath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InputError(f"{str(path)[:40]!r} is not a path. Pass the name of a file.")
    return Path(path)


def write_atomically(
    path: StrPath, content: str | bytes, *, private: bool = False, sync: bool = True
) -> None:
    """Replace the file in one step, so that a crash leaves the old one whole.

    The content goes to a temporary file beside it, which is then renamed. A kill can leave that file behind,
    so the next write of the same path clears it away. A `private` file is only ever readable by its owner.
    Any other keeps the permissions that it had.
    """
    target = Path(os.path.realpath(_as_path(path)))
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    # A hash, since the name itself may already be as long as a name can be.
    prefix = f".{hashlib.sha256(os.fsencode(target.name)).hexdigest()[:12]}-"
    try:
        if target.exists() and not target.is_file():
            raise FileError(f"{path}: this is not an ordinary file. Give the name of a file to write.")
        while not _replace(
            target, target.with_name(f"{prefix}{os.urandom(6).hex()}.tmp"), data, private, sync
        ):
            pass
    except OSError as error:
        raise _unwritable(path, error) from error
    for leftover in target.parent.glob(f"{prefix}*.tmp"):
        with suppress(OSError):
            leftover.unlink()


def _replace(target: Path, temporary: Path, data: bytes, private: bool, sync: bool) -> bool:
    """False if another writer of the same file cleared our temporary one away, so that we must try again."""
    keep_mode = target.exists() and not private
    mode = _OWNER_ONLY if private or keep_mode else _AS_THE_UMASK_ALLOWS
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            _write(file, data, sync)
        try:
            if keep_mode:
                shutil.copymode(target, temporary)
            temporary.replace(target)
        except FileNotFoundError:
            return False
        return True
    finally:
        temporary.unlink(missing_ok=True)


def append_bytes(path: StrPath, data: bytes, *, at: int, sync: bool) -> bool:
    """Add to a file that is `at` bytes long. If it is missing or of another length, return False instead."""
    try:
        with _as_path(path).open("r+b") as file:
            if file.seek(0, os.SEEK_END) != at:
                return False
            _write(file, data, sync)
    except FileNotFoundError:
        return False
    except OSError as error:
        raise _unwritable(path, error) from error
    return True


def _write(file: BinaryIO, data: bytes, sync: bool) -> None:
    file.write(data)
    file.flush()
    if sync:
        os.fsync(file.fileno())


def _unwritable(path: StrPath, error: OSError) -> FileError:
    return FileError(f"{path}: cannot be written ({error.strerror}). Choose a place that you can write to.")


def read_bytes(path: StrPath) -> bytes:
    try:
        return _as_path(path).read_bytes()
    except OSError as error:
        raise FileError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error


def decoded(data: bytes, place: str) -> str:
    """The text of a file that a person may have edited, and saved with a byte order mark."""
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise FileError(f"{place}: byte {error.start} is not UTF-8 text. Save the file as UTF-8.") from error


def read_text(path: StrPath) -> str:
    return decoded(read_bytes(path), str(path))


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
            "Correct that line, or restore the file from a copy."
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
