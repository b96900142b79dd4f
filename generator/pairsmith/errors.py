"""The failures that pairsmith reports, each with its exit status."""


class PairsmithError(Exception):
    """A failure whose message is meant for the user."""

    exit_status = 1


class CheckError(PairsmithError):
    """A proof, a plan's check or a test failed."""


class InputError(PairsmithError):
    """The user's file or arguments are wrong."""

    exit_status = 2


class OperandError(InputError, TypeError, ValueError):
    """An argument or an operand in Python does not fit. It is also what Python would raise."""


class NoInverseError(InputError, ZeroDivisionError):
    """A division by zero in a field."""


class UnavailableError(PairsmithError):
    """The check could not run: a tool is missing, or the library is from another version."""

    exit_status = 3


def escaped(text: str) -> str:
    """Text from a stranger's folder, with escapes for what a terminal would obey and not show."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def printable(text: str) -> str:
    """The user's own text, with a space for each character that a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in text)
