"""The package's one exception."""

from __future__ import annotations


class AnalogyError(Exception):
    """Something that the server, the command line or this package refused or could not do.

    Attributes:
        message: What is wrong.
        cure: What to do about it, unless the message says so itself.
        parameter: The argument at fault, if there is one.
        code: One of the HTTP API's codes; or `no_program`, `command_failed`, `no_connection` or `index_changed`.
    """

    def __init__(
        self, message: str, cure: str | None = None, parameter: str | None = None, code: str = "bad_parameter"
    ) -> None:
        super().__init__(message, cure, parameter, code)
        self.message = message
        self.cure = cure
        self.parameter = parameter
        self.code = code

    def __str__(self) -> str:
        return f"{self.message}: {self.cure}" if self.cure else self.message
