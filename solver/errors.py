"""Everything that can go wrong for a user, as one family with one handler."""


class WordtraceError(Exception):
    """A failure whose message is one line for the user: the cause and, if any, the remedy."""

    kind = "error"
    exit_code = 1


class NoBoard(WordtraceError):
    """A picture holds no playable board."""

    kind = "no-board"


class BadBoard(WordtraceError):
    """A board or a tile is malformed."""

    kind = "bad-board"


class Unreadable(WordtraceError):
    """An input is missing, empty, damaged or in a format that is not supported."""

    kind = "unreadable"


class Unwritable(WordtraceError):
    """An output cannot be written."""

    kind = "unwritable"


class TooLarge(WordtraceError):
    """An input is past a stated limit."""

    kind = "too-large"


class WrongCall(WordtraceError):
    """The options make no sense, or need something that is not installed."""

    kind = "wrong-call"
    exit_code = 2
