"""Takes the roster out of a .rosz, in memory."""

import io
import zipfile
import zlib

from companion.errors import Problem


def unzipped(content: bytes, most_bytes: int) -> bytes:
    """The member's name is arbitrary. Only Deflate is read, as it can be stopped whatever its header claims."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > most_bytes:
                raise Problem(f"it unpacks to over {most_bytes // 1_000_000} MB, far more than any roster")
            members = [each for each in archive.infolist() if not (each.is_dir() or "__MACOSX" in each.filename)]
            members = [each for each in members if each.filename.lower().endswith((".ros", ".json"))] or members
            if len(members) != 1:
                raise Problem(f"the archive should hold one roster, not {len(members)} files")
            if members[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Problem("the archive is not packed as a .rosz is; unpack it first")
            with archive.open(members[0]) as file:
                return file.read(most_bytes)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError, OverflowError) as error:
        raise Problem(f"the archive is cut off, corrupt or locked: {error}") from None
