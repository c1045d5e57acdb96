"""What `decide` keeps. A change here does not reread the crawl."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import Field, field_validator

from folkways.conf.languages import known_language
from folkways.conf.pack import load_pack
from folkways.conf.section import Section, Share, with_paths
from folkways.errors import UsageError

Thresholds = dict[str, Annotated[float, Field(ge=float("-inf"))]]
"""Values by threshold name. The names and their defaults come from the signals."""


class Benchmark(Section):
    """A set of benchmark questions that must stay out of a release."""

    path: str = Field(min_length=1)
    """A file, folder, glob or URL in any input format. A `.txt` file has one question on each line."""
    name: str | None = None
    """Its name in `decisions`; by default the file's name."""
    field: str | None = None
    """The field with the question; by default `question`, `prompt` or `text`."""
    id_field: str | None = None
    """The field with the question's id; by default `id`, else its line or row."""


class Policy(Section):
    """Which items are kept."""

    thresholds: Thresholds = {}
    """[Thresholds on signals](signals.md) for every language, such as `min_words`. They override the packs' values."""
    by_language: dict[str, Thresholds] = {}
    """Thresholds for one language, such as `policy.by_language.tha.min_words`. They override all others."""
    honour_opt_outs: bool = True
    """Drop pages with `noai`, a TDM reservation or an HPLT flag, or that a robots.txt in the crawl disallows."""
    robots_agents: tuple[str, ...] = ("CCBot", "GPTBot", "Google-Extended", "ClaudeBot")
    """A page counts as opted out if its robots.txt disallows it for any of these crawlers."""
    blocked_hosts: tuple[str, ...] = ()
    """Hosts to drop, with their subdomains."""
    blocklist: Path | None = None
    """A file of more hosts to drop, one on each line."""
    benchmarks: tuple[Benchmark, ...] = ()
    """Benchmarks, each a path or an entry. An item that contains one of their questions is dropped."""
    drop_origins: tuple[Literal["native", "translated", "synthetic", "elicited", "unknown"], ...] = ()
    """Drop pages with one of these origins."""
    min_norm_score: Share = 0.5
    """The `norm` score that a norm candidate needs. With scoring off, it needs a cue."""
    drop_stereotypes: bool = True
    """Drop generalisations about what a group of people is."""
    min_dialogue_usable: Share = 0.5
    """The `usable` score that a dialogue needs."""
    min_dialogue_relevance: Share = 0.5
    """The `relevance` score that a dialogue with no cultural marks needs."""
    min_document_relevance: Share = 0
    """The `relevance` score that a document needs, or its estimate if it was not scored."""
    min_customs_signal: Share = 0.1
    """A document with a lower `customs_signal` is not scored by the encoder."""
    max_scores: dict[str, Share] = {}
    """The highest score allowed from each of `score.classifiers`."""

    @field_validator("by_language")
    @classmethod
    def _codes(cls, bounds: dict[str, Thresholds]) -> dict[str, Thresholds]:
        return {known_language(code): value for code, value in bounds.items()}

    _paths = field_validator("benchmarks", mode="before")(with_paths)

    def overrides(self, language: str, script: str | None) -> dict[str, float]:
        """The thresholds that replace the signals' defaults. Later ones win: the script's, the pack's, the user's."""
        shipped = shipped_thresholds()
        values = shipped.get(script or "", {}) | shipped.get(language, {}) | load_pack(language).thresholds
        return values | self.thresholds | self.by_language.get(language, {})

    def hosts_to_block(self) -> list[str]:
        """`blocked_hosts` and the blocklist's lines, which may be in hosts-file form."""
        try:
            raw = self.blocklist.read_bytes() if self.blocklist else b""
        except OSError as error:
            raise UsageError(
                f"The blocklist {self.blocklist} can't be read: {error.strerror}. "
                "Restore it, or lift it with `folkways run --set policy.blocklist=default`."
            ) from error
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
        lines = (line.partition("#")[0].split() for line in text.splitlines())
        return sorted({*self.blocked_hosts, *(words[-1] for words in lines if words)})


@cache
def shipped_thresholds() -> dict[str, dict[str, float]]:
    """Thresholds by script, and by language for those without a pack."""
    return dict(yaml.safe_load(Path(__file__).with_name("thresholds.yaml").read_text("utf-8")))
