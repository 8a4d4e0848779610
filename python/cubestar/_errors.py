"""The library's errors, under the names and with the messages that they have in C++."""


class Error(Exception):
    """The base of all that cubestar raises. The message names the cause."""


class InputError(Error, ValueError):
    """Text that is not a cube, a cube that cannot exist, or an option out of range."""

    row: int | None = None
    """In a batch, the index of the row that is at fault."""


class DatabaseError(Error):
    """A database that is damaged, of another version, or not there."""


class MissingDatabaseError(DatabaseError):
    """No databases have been built in the folder for this metric and memory."""


class SystemError(Error, OSError):
    """Too little memory or disk, or a read or write that failed."""
