"""The failures that pairsmith reports, each with its exit status."""


class PairsmithError(Exception):
    """A failure whose message is meant for the user."""

    exit_status = 1


class CheckError(PairsmithError):
    """A proof, a plan's check or a test failed."""

    exit_status = 1


class InputError(PairsmithError):
    """The user's file or arguments are wrong."""

    exit_status = 2


class UnavailableError(PairsmithError):
    """The check could not run: a tool is missing, or the library is from another version."""

    exit_status = 3
