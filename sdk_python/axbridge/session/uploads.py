"""Put the files of an upload in the wire's form."""

from __future__ import annotations

import base64
import mimetypes
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from ..errors import BridgeError, excerpt
from ..generated.wire import MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES
from ..model.upload_file import UploadFile

Uploadable: TypeAlias = str | os.PathLike[str] | UploadFile


def to_wire(files: Sequence[object]) -> list[dict[str, str]]:
    if len(files) > MAX_UPLOAD_FILES:
        raise _too_large()
    room, wire = MAX_UPLOAD_BYTES, []
    for given in files:
        file = _checked(given) if isinstance(given, UploadFile) else _read(given, room + 1)
        if (room := room - len(file.data)) < 0:
            raise _too_large()
        wire.append({"name": file.name, "type": file.type or "", "data": base64.b64encode(file.data).decode()})
    return wire


def _checked(file: UploadFile) -> UploadFile:
    if not (isinstance(file.name, str) and isinstance(file.data, bytes) and isinstance(file.type, str | None)):
        raise BridgeError("bad_request", "an UploadFile takes a name, bytes, and maybe a media type", "no")
    return file


def _read(given: object, most: int) -> UploadFile:
    if not isinstance(given, (str, os.PathLike)):
        raise BridgeError("bad_request", f"a file must be a path or an UploadFile, not {excerpt(given)}", "no")
    try:
        path = Path(given)
        # Reading a pipe or a device might never end.
        if not path.is_file():
            raise BridgeError("bad_request", f"there is no file {excerpt(str(path))}", "no")
        with path.open("rb") as opened:
            data = opened.read(most)
    except (OSError, TypeError) as error:
        cause = getattr(error, "strerror", error)
        raise BridgeError("bad_request", f"can't read {excerpt(str(given))}: {cause}", "no") from None
    kind, packing = mimetypes.guess_type(path.name)
    return UploadFile(path.name, data, None if packing else kind)


def _too_large() -> BridgeError:
    message = f"an upload takes at most {MAX_UPLOAD_FILES} files, of {MAX_UPLOAD_BYTES} bytes together"
    return BridgeError("limit", message, "no")
