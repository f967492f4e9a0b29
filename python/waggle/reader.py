"""Reads PGN, BoardSpace SGF and GameStrings."""

from __future__ import annotations

import os
from ctypes import c_void_p
from threading import Lock

from ._library import CError, Error, Handle, RecordError, call, decode
from .game import Game


class Reader:
    """Goes through the games of a file, each at the end of its main line. A
    bad record raises RecordError, after which reading may go on."""

    def __init__(self, path: str | os.PathLike[str],
                 encoding: str | None = None):
        """The file is UTF-8, unless it has a byte order mark or is given an
        encoding. It is closed when the reader is collected."""
        self._open(call("reader_open", os.fsencode(path)), encoding)

    @classmethod
    def from_bytes(cls, data: bytes, encoding: str | None = None) -> Reader:
        reader, data = cls.__new__(cls), memoryview(data).tobytes()
        reader._open(call("reader_new", data, len(data)), encoding)
        return reader

    @classmethod
    def from_text(cls, text: str) -> Reader:
        return cls.from_bytes(text.encode())

    def _open(self, address: int, encoding: str | None) -> None:
        self._handle = Handle(address, "reader_free")
        self._lock = Lock()
        if encoding is not None:
            call("reader_set_encoding", self._handle, encoding)

    def __iter__(self) -> Reader:
        return self

    def __next__(self) -> Game:
        address = c_void_p()
        with self._lock:
            if not call("read", self._handle, address, raises=RecordError):
                raise StopIteration
        return Game._adopt(address.value)

    def tag(self, key: str) -> str | None:
        """A tag of the record just read, such as "White"."""
        with self._lock:
            value = call("reader_tag", self._handle, key)
        return None if value is None else decode(value)

    @property
    def warnings(self) -> list[Error]:
        """About the record just read."""
        found: list[Error] = []
        warning = CError()
        with self._lock:
            while call("reader_warning", self._handle, len(found), warning):
                found.append(warning.exception(Error))
        return found
