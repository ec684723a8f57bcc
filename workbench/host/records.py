"""Reading the JSON records that Hermes keeps in files."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

from ..text.decoding import decode


def epoch_of(moment: object) -> float | None:
    try:
        return datetime.fromisoformat(str(moment)).timestamp()
    except ValueError:
        return None


def object_in(path: Path) -> dict[str, Any]:
    """Empty if the file holds no JSON object, which is how Hermes takes it too."""
    try:
        return dict(json.loads(decode(path.read_bytes())))
    except (OSError, ValueError, TypeError):
        return {}


def records_in(by_name: object) -> dict[str, dict[str, Any]]:
    items = by_name.items() if isinstance(by_name, dict) else ()
    return {name: record for name, record in items if isinstance(record, dict)}
