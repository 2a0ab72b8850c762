"""Keeps compiled templates. Jinja checks each one against its text."""

from contextlib import suppress
from pathlib import Path
from types import CodeType

import jinja2
from jinja2.bccache import Bucket

from sheetpress.model.bundled import TEMPLATES

_HERE = Path(__file__).parent
_OURS = "ours-"


class _Compiled(jinja2.FileSystemBytecodeCache):
    """Ours go beside Python's own compiled code. A project's last as long as the process.

    None is kept in a project, since a stranger's could then hold code to be run.
    """

    def __init__(self) -> None:
        settings = (_HERE / "templates.py").stat().st_mtime_ns
        super().__init__(str(_HERE / "__pycache__"), f"%s-{jinja2.__version__}-{settings}")
        self._code: dict[str, tuple[str, CodeType | None]] = {}

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        is_ours = Path(filename or "").is_relative_to(TEMPLATES)
        return _OURS * is_ours + super().get_cache_key(name, filename)

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._code.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        else:
            with suppress(OSError, EOFError):
                super().load_bytecode(bucket)
            self._code[bucket.key] = bucket.checksum, bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.checksum, bucket.code
        if bucket.key.startswith(_OURS):
            with suppress(OSError):
                Path(self.directory).mkdir(exist_ok=True)
                super().dump_bytecode(bucket)


COMPILED = _Compiled()
