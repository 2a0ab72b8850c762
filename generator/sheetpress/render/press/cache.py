"""Bytes by key, kept between builds. Losing any of them only costs time."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from sheetpress.render.press.fingerprint import digest

MOST_BYTES = 128_000_000
_SCHEMA = """
    PRAGMA synchronous = OFF;
    PRAGMA auto_vacuum = FULL;
    CREATE TABLE IF NOT EXISTS items (key TEXT PRIMARY KEY, checksum TEXT, content BLOB);
    CREATE TABLE IF NOT EXISTS uses (key TEXT PRIMARY KEY, size INTEGER, time INTEGER);
"""
_PASSING_FAULTS = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL")


class Cache:
    """Reads from disk as asked, and writes nothing until `save`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "layouts.sqlite"
        self._held: dict[str, bytes] = {}
        self._new: set[str] = set()
        self._reader: sqlite3.Connection | None = None
        self._damaged = False

    @property
    def exists(self) -> bool:
        return self._path.is_file()

    def get(self, key: str) -> bytes | None:
        if key not in self._held and (content := self._read(key)) is not None:
            self._held[key] = content
        return self._held.get(key)

    def put(self, key: str, content: bytes) -> None:
        self._held[key] = content
        self._new.add(key)

    def save(self) -> None:
        """Stores what is new. Beyond MOST_BYTES, what has gone longest unused is dropped."""
        self.close()
        for _ in range(2 if self._held else 0):
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                if self._damaged:
                    self._path.unlink(missing_ok=True)
                    self._new = set(self._held)
                try:
                    return self._store()
                except sqlite3.Error as error:
                    if not self._note(error):
                        return None
        return None

    def close(self) -> None:
        if self._reader:
            self._reader.close()
            self._reader = None

    def _read(self, key: str) -> bytes | None:
        if self._damaged or not (self._reader or self.exists):
            return None
        try:
            self._reader = self._reader or sqlite3.connect(self._path, timeout=10)
            query = "SELECT checksum, content FROM items WHERE key = ?"
            checksum, content = self._reader.execute(query, (key,)).fetchone() or (None, None)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            self._note(error)
            return None
        if isinstance(content, bytes) and checksum == digest(key.encode() + content):
            return content
        return None

    def _store(self) -> None:
        now = time.time_ns()
        with closing(sqlite3.connect(self._path, timeout=10)) as database:
            database.executescript(_SCHEMA)
            with database:
                database.executemany(
                    "REPLACE INTO items VALUES (?, ?, ?)",
                    ((k, digest(k.encode() + self._held[k]), self._held[k]) for k in self._new),
                )
                database.executemany(
                    "REPLACE INTO uses VALUES (?, ?, ?)",
                    ((key, len(content), now) for key, content in self._held.items()),
                )
                stale = database.execute(
                    """SELECT key FROM (SELECT key, time, SUM(size) OVER (ORDER BY time DESC) AS
                    total FROM uses) WHERE total > ? AND time != ?""",
                    (MOST_BYTES, now),
                ).fetchall()
                database.executemany("DELETE FROM items WHERE key = ?", stale)
                database.executemany("DELETE FROM uses WHERE key = ?", stale)

    def _note(self, error: Exception) -> bool:
        self._damaged = not getattr(error, "sqlite_errorname", "").startswith(_PASSING_FAULTS)
        return self._damaged
