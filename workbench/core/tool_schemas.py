"""The model's tools as Hermes sends them. Every word here is paid for on every request."""

import json
from pathlib import Path
from typing import Any

from .features import FEATURES, Feature
from .settings import Settings


def feature_schema(feature: Feature) -> dict[str, Any]:
    """`make generate` stores it, so that registering builds no models."""
    return dict(json.loads((Path(__file__).parents[1] / feature.packages[-1] / "tool.json").read_bytes()))


def offered_schemas(settings: Settings) -> list[dict[str, Any]]:
    return [feature_schema(feature) for feature in FEATURES if feature.tool and feature.is_on(settings)]
