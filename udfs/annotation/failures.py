"""The two ways in which asking can fail: for one item, or for all."""

from folkways.errors import FolkwaysError


class Failure(Exception):
    """An item gets no annotation. `code` and `detail` are recorded, so they quote neither a page nor a reply.

    `said` is the server's own explanation, which may do so, and is only shown.
    """

    def __init__(self, code: str, detail: str, said: str = "") -> None:
        super().__init__(code, detail, said)
        self.code, self.detail, self.said = code, detail, said


class ServerUnusable(FolkwaysError):
    """No item could be annotated, so the job stops and blames none."""

    def __init__(self, message: str, said: str = "") -> None:
        super().__init__(message)
        self.said = said
