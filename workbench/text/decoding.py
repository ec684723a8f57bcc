"""Turning a file's bytes into text. Workbench reads UTF-8, with or without a byte order mark."""

from codecs import BOM_UTF8


def decode(content: bytes, errors: str = "strict") -> str:
    """Line ends stay as they are."""
    return content.decode("utf-8-sig", errors)


def as_text(content: bytes) -> str | None:
    """None for a binary file, or one in another encoding."""
    try:
        # Treat NUL as binary: UTF-16 without a byte order mark can be valid UTF-8, with a NUL beside every
        # letter.
        return None if b"\0" in content else decode(content)
    except UnicodeDecodeError:
        return None


def plain(text: str) -> str:
    """With one kind of line end, and no byte order mark."""
    return with_newlines(text.removeprefix("\ufeff"))


def with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def split_mark(content: bytes) -> tuple[bytes, bytes]:
    """The byte order mark, if any, and the rest: for writing a file back as it was saved."""
    rest = content.removeprefix(BOM_UTF8)
    return content[: len(content) - len(rest)], rest
