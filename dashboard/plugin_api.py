"""Hermes loads this file alone, outside any package, and mounts its `router`."""

import importlib
import importlib.util
import sys
from pathlib import Path

PACKAGE = "hermes_workbench_api"


def _import_package() -> None:
    source = Path(__file__).resolve().parent.parent / "workbench" / "__init__.py"
    spec = importlib.util.spec_from_file_location(PACKAGE, source)
    if spec is None or spec.loader is None:
        raise ImportError(f"Workbench's package is missing from {source.parent}")
    sys.modules[PACKAGE] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)


if PACKAGE not in sys.modules:
    _import_package()
router = importlib.import_module(f"{PACKAGE}.surfaces.rest").build_router(
    importlib.import_module(f"{PACKAGE}.surfaces.app").App()
)
