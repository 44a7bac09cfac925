"""Writes a site into a folder, replacing nothing but what an earlier build wrote there."""

from contextlib import suppress
from pathlib import Path

from webapp import BuildError
from webapp.downloads import Files

RECORD = ".wordtrace-build"
"""Lists the files that the build wrote. Any others, such as a CNAME, are the user's."""


def earlier_build(folder: Path) -> set[str]:
    """The files that may be replaced. A folder that is in use for something else is refused."""
    if (folder / RECORD).is_file():
        names = (folder / RECORD).read_text("utf-8").splitlines()
        inside = folder.resolve()
        return {name for name in names if inside in (folder / name).resolve().parents}
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BuildError(f"{folder} is neither empty nor an earlier build; name a new folder")
    return set()


def write_site(folder: Path, files: Files) -> None:
    """Write the files in their order, and then remove the earlier build's other files."""
    earlier = earlier_build(folder)
    for name in files.keys() - earlier:
        if (folder / name).exists():
            raise BuildError(f"{folder / name} is not from an earlier build; move it away")
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, earlier | files.keys())  # so that an interrupted build can be run again
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # it still holds something
            (folder / name).parent.rmdir()
    _record(folder, set(files))


def _record(folder: Path, names: set[str]) -> None:
    (folder / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
