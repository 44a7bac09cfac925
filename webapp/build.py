"""`python -m webapp.build FOLDER` writes the app, which works from any path of any static host."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from webapp import BuildError
from webapp.folder import earlier_build, write_site
from webapp.site import make_site
from webapp.sources import ROOT

CACHE = ROOT / "build" / "webapp-cache"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m webapp.build", description="Build the static app. It needs Node.js and npm."
    )
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier build")
    parser.add_argument(
        "--cache", type=Path, default=CACHE, help="where downloads are kept (default: %(default)s)"
    )
    chosen = parser.parse_args(arguments)
    folder = chosen.folder.expanduser()
    try:
        earlier_build(folder)  # refuse before downloading anything
        write_site(folder, make_site(chosen.cache.expanduser()))
    except (BuildError, OSError) as error:
        print(f"webapp.build: {error}", file=sys.stderr)
        return 1
    print(f'Built. To try it: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
    return 0


if __name__ == "__main__":
    sys.exit(main())
