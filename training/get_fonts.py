"""Installs the training fonts from npm: python -m training.get_fonts [FOLDER]."""

import subprocess
import sys
from pathlib import Path

from training.render.fonts import ICON_FAMILIES, families


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "build/fonts")
    folder.mkdir(parents=True, exist_ok=True)
    packages = [
        f"@fontsource/{name}" for name in (*families(False), *families(True), *ICON_FAMILIES)
    ]
    subprocess.run(["npm", "install", "--prefix", folder, "--no-save", *packages], check=True)


if __name__ == "__main__":
    main()
