"""Run `hermes plugins validate` on what a user would clone: the last commit, with no ignored files."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .home import REPOSITORY, Home


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        subprocess.run(["git", "archive", "-o", root / "export.zip", "HEAD"], cwd=REPOSITORY, check=True)
        shutil.unpack_archive(root / "export.zip", root / "workbench")
        result = Home.create(root, plugin=None).hermes("plugins", "validate", root / "workbench")
    print(result.stdout + result.stderr)
    # Validation passes with the verdict "caution" too, but every install would then ask for confirmation.
    return result.returncode or int("security scan — safe" not in result.stdout)


if __name__ == "__main__":
    sys.exit(main())
