"""Key anchors: the value at a path in a structured file. Files are parsed and never executed."""

from importlib import import_module

from ..document import Document, normalised
from ..verdict import UncheckableError
from .values import OTHER_ANCHOR, TOO_DEEP, Value, WorkLimit, read_path

# Each format's module, and its limit in KiB.
FORMATS = {
    ".json": ("json_file", 4096),
    ".jsonc": ("json_file", 4096),
    ".yaml": ("yaml_file", 256),
    ".yml": ("yaml_file", 256),
    ".toml": ("toml_file", 2048),
    ".py": ("python_file", 2048),
    ".pyi": ("python_file", 2048),
}
MAX_COMMAS = 200_000


def is_quick(document: Document) -> bool:
    """Whether it is so far within its format's limit that a turn can wait for it."""
    return len(document.content) <= FORMATS.get(document.suffix, FORMATS[".json"])[1] * 1024 / 8


def look_up(document: Document, key: str) -> Value | None:
    if document.suffix not in FORMATS:
        raise UncheckableError("a key needs a .json, .yaml, .toml or .py file", remedy=OTHER_ANCHOR)
    module, limit = FORMATS[document.suffix]
    if len(document.content) > limit * 1024:
        raise UncheckableError(
            f"the file is over the {limit:,} KiB that is parsed for a key",
            "over_limit",
            OTHER_ANCHOR,
        )
    # Limit commas too: a long list of short values is far slower to parse than its size suggests.
    WorkLimit(MAX_COMMAS).spend(document.content.count(b","))
    path = read_path(normalised(key))
    try:
        value: Value | None = document.parsed(import_module(f".{module}", __name__).Parsed).look_up(path)
    except RecursionError:
        raise UncheckableError(TOO_DEEP, "over_limit") from None
    return value
