"""Where the user's token and rejected words are kept."""

import os
import sys


def config_folder() -> str | None:
    """The system's usual folder for wordtrace's settings, or None for a user without a home.

    Every solve asks, and a library for this takes longer to import than a board does to solve.
    """
    if sys.platform == "win32":
        usual, chosen = "~/AppData/Local", os.environ.get("LOCALAPPDATA", "")
    else:
        usual = "~/Library/Application Support" if sys.platform == "darwin" else "~/.config"
        chosen = os.environ.get("XDG_CONFIG_HOME", "")
    base = chosen if os.path.isabs(chosen) else os.path.expanduser(usual)
    return os.path.join(base, "wordtrace") if os.path.isabs(base) else None
