"""One reading of a file, decoded and parsed at most once however many notes rest on it."""

import hashlib
import unicodedata
from collections.abc import Callable
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, TypeVar

from ...text.decoding import as_text, plain, split_mark
from .verdict import UncheckableError

T = TypeVar("T")


class Document:
    def __init__(self, path: str, content: bytes) -> None:
        self.path = path
        self.suffix = PurePosixPath(path).suffix.lower()
        self.content = content
        self._parsed: dict[object, Any] = {}

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()

    @cached_property
    def text_digest(self) -> str:
        """The same for files that differ only in line ends and a BOM."""
        bare = split_mark(self.content)[1].replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        return self.digest if bare == self.content else hashlib.sha256(bare).hexdigest()

    def parsed(self, parser: Callable[[str], T]) -> T:
        """What the parser makes of the text. A failure is kept too, as it may have taken long."""
        if parser not in self._parsed:
            try:
                self._parsed[parser] = parser(self._text())
            except UncheckableError as error:
                self._parsed[parser] = error
        if isinstance(result := self._parsed[parser], UncheckableError):
            raise result
        return result  # type: ignore[no-any-return]

    def _text(self) -> str:
        if (text := as_text(self.content)) is not None:
            return normalised(text)
        raise UncheckableError(
            "the file isn't UTF-8 text",
            remedy="Save it as UTF-8, or leave out the anchor to cover all of it.",
        )


def normalised(text: str) -> str:
    """With one kind of line end, and one spelling of each accent."""
    return unicodedata.normalize("NFC", plain(text))


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
