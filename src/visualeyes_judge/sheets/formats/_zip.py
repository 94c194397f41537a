"""Take the one sheet out of a zip file, as WhatsApp and Google Forms export it."""

import io
import zipfile
from pathlib import PurePosixPath

from visualeyes_judge._display import listed, quoted
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._sheet import MAX_BYTES, SheetError

_SHEETS = (".txt", ".csv", ".tsv", ".json", ".md", ".xlsx")
_USUAL_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others unpack with no bound on memory.


def unzipped(data: bytes, notes: Notes) -> bytes:
    """The sheet inside, whatever photos came with it. A workbook is a zip too, and stays as it is."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            paths = {part: PurePosixPath(part.filename.lower()) for part in archive.infolist()}
            if any(path.name == "workbook.xml" for path in paths.values()):
                return data
            # A Mac adds a hidden twin of each file.
            found = [part for part, path in paths.items() if path.suffix in _SHEETS and path.name[0] != "."]
            if not found:
                cause = "this is not an .xlsx workbook, nor a zip with a chat or a CSV file in it"
                raise notes.error(f"{cause}. Save the sheet as .xlsx or CSV.")
            if found[1:]:
                names = listed([quoted(part.filename) for part in found])
                raise notes.error(f"this zip holds {names}. Unpack it, and give the one with the answers.")
            if found[0].file_size > MAX_BYTES:
                raise notes.error(
                    f"it unpacks to more than {MAX_BYTES // 2**20} MB. Split the file by round."
                )
            if found[0].flag_bits & 1 or found[0].compress_type not in _USUAL_PACKING:
                raise notes.error("this zip has a password or an unusual compression. Unpack it first.")
            with archive.open(found[0]) as file:
                return file.read(found[0].file_size + 1)
    except SheetError:
        raise
    except Exception as error:  # A damaged file fails in many ways.
        raise notes.error("this zip or workbook is damaged or cut short. Save or export it again.") from error
