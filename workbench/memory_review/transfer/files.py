"""The file that a person names for an export or an import."""

import os
from pathlib import Path

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.files import write_atomically
from ...core.text import span
from .models import MAX_DOCUMENT


def locate(env: Env, typed: str) -> Path:
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    if not path.is_absolute() and env.surface != "terminal":
        raise WorkbenchError("invalid", f"{span(typed, 200)} is relative. Give the file's full path.")
    return Path(os.path.realpath(path))


def read_text(path: Path) -> str:
    name = span(str(path), 300)
    if not path.is_file():
        raise WorkbenchError("not_found", f"There is no file at {name}. Check the path.")
    if path.stat().st_size > MAX_DOCUMENT:
        raise WorkbenchError("over_limit", f"{name} is over the limit of {MAX_DOCUMENT:,} bytes. Split it.")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise WorkbenchError("invalid", f"{name} is not UTF-8 text. Save it as UTF-8, then try again.")
    return text


def write_text(env: Env, path: Path, text: str, *, overwrite: bool) -> None:
    name = span(str(path), 300)
    if any(path.is_relative_to(folder.resolve()) for folder in (env.home / "memories", env.data)):
        raise WorkbenchError(
            "forbidden", f"{name} is among Hermes' or Workbench's stores. Save it elsewhere."
        )
    if not path.parent.is_dir():
        raise WorkbenchError(
            "not_found", f"The folder of {name} doesn't exist. Create it, or choose another."
        )
    if path.exists() and not path.is_file():
        raise WorkbenchError("invalid", f"{name} is not a file. Give a file's name.")
    if path.exists() and not overwrite:
        raise WorkbenchError("conflict", f"{name} exists. Choose another name, or add `--overwrite`.")
    write_atomically(path, text.encode())
