"""Settings of the `annotate` job."""

from folkways.conf.section import Section


class AnnotateSettings(Section):
    """The server that annotates, and how hard it is pressed."""

    url: str | None = None
    """The base URL of an OpenAI-compatible server."""
