"""Folkways: culturally grounded documents, dialogues and norms from web crawls."""

from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = ["__version__", "open_lake"]

if TYPE_CHECKING:
    from folkways.api import open_lake
else:

    def __getattr__(name: str) -> object:
        # Every command and worker imports this package, and few of them need Arrow and deltalake at once.
        if name != "open_lake":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from folkways.api import open_lake

        return open_lake
