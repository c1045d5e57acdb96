"""Every setting, in one typed tree."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, field_validator

from folkways.conf.annotation import AnnotateSettings
from folkways.conf.export import ExportSettings
from folkways.conf.generation import GenerateSettings
from folkways.conf.inputs import MIB, InputSpec, Limits
from folkways.conf.languages import parse_wanted
from folkways.conf.pictures import PictureSettings
from folkways.conf.policy import Policy
from folkways.conf.release import ReleaseSettings
from folkways.conf.review import ReviewSettings
from folkways.conf.scoring import ScoreSettings
from folkways.conf.section import Section, Share, with_paths
from folkways.conf.signals import SignalEntry
from folkways.conf.speech import SpeechSettings


class IngestSettings(Section):
    """How `ingest` turns a record into a document. The lake remembers these settings."""

    extractor: Literal["fast", "trafilatura"] = "fast"
    """How the main text is taken from HTML. `trafilatura` needs the extra of that name."""
    language_model: str | None = None
    """A fastText model: a file, a folder or `hf://OWNER/REPO`. By default the embedded one."""
    limits: Limits = Limits()
    """Limits on the size of a record, and on retries."""


class Reading(Section):
    """How input is divided into work, and how much of it may fail."""

    max_damage: Share = 0.2
    """The largest share of a run's records that may be damaged, and of its bytes that damage may leave unread."""
    on_unreachable: Literal["fail", "continue"] = "fail"
    """What a run does after `ingest` when a file could not be fetched. The file stays pending either way."""
    batch_bytes: int = Field(default=4096 * MIB, gt=0)
    """The most input bytes in a batch, and so the most work that a crash can lose. A run's dumps share one batch."""
    batch_files: int = Field(default=20_000, gt=0)
    """The most files in a batch."""
    task_bytes: int = Field(default=128 * MIB, gt=0)
    """Input bytes in a Spark task. Smaller files share a task; larger ones are split if their format allows."""


class SemanticSettings(Section):
    """Whether documents are also compared [by meaning](duplicates.md#rewrites-and-translations), and how."""

    enabled: bool = False
    """Drops rewrites and marks translations. The encoder then reads every document that passes the cheap rules."""
    drop_translations: bool = False
    """Keeps a text in one language only."""
    rewrite_threshold: float = Field(default=0.7, gt=0, le=1)
    """The least similarity of two documents in one language."""
    translation_threshold: float = Field(default=0.5, gt=0, le=1)
    """The least similarity of two documents in different languages."""
    cluster_size: int = Field(default=4096, ge=64, le=32_768)
    """About how many documents are compared with each other in one task. More finds more pairs, and takes longer."""


class DedupeSettings(Section):
    """What counts as a copy."""

    threshold: float = Field(default=0.75, ge=0.5, le=1)
    """Two items are copies if the Jaccard similarity of their shingles is at least this."""
    task_edges: int = Field(default=5_000_000, gt=0)
    """The most links between copies that one task resolves into clusters. More are resolved in rounds."""
    semantic: SemanticSettings = SemanticSettings()


class GroupSettings(Section):
    """What counts as the same norm."""

    threshold: Share | None = None
    """If set, a norm joins a group in its language at this cosine, in place of the [measured rule](norm-groups.md)."""
    translated_threshold: Share | None = None
    """Likewise for a norm in another language. Encoders rate translations less similar than paraphrases."""
    opposed_threshold: Share | None = None
    """Likewise for a norm of the opposite stance, in any language. It joins the group as dissent."""
    max_groups: int = Field(default=250_000, gt=0)
    """The most groups per culture that accept members, at about 3 KB each. Past it, unmatched norms stay alone."""
    task_norms: int = Field(default=2_000_000, gt=0)
    """A culture with more kept norms than this is grouped topic by topic, in parallel."""
    reference_groups: int = Field(default=20_000, gt=0)
    """Distinctiveness is measured against this many of the best supported groups."""


class SparkSettings(Section):
    """The Spark session. If the platform has started one, that is used unchanged."""

    master: str | None = None
    """The master's URL; by default the one given to `spark-submit`, else every local core."""
    driver_memory: str = "2g"
    """The heap of a driver that Folkways starts."""
    jars: Literal["fetch", "provided"] = "fetch"
    """Whether Delta's and S3's jars come from Maven or are on the cluster. Never fetched under `spark-submit`."""
    conf: dict[str, str | int | float | bool] = {}
    """Other Spark properties."""


class RaySettings(Section):
    """Where `score` runs."""

    address: str | None = None
    """A running cluster's address; by default `RAY_ADDRESS`, else a local Ray on loopback."""
    actors: int | None = Field(default=None, gt=0)
    """The most scorers; by default as many as fit on the GPUs or else the CPUs. With it, even few items go to Ray."""
    gpus_per_actor: float = Field(default=1, gt=0, le=1)
    """The fraction of a GPU that a scorer takes."""
    cpus_per_actor: int = Field(default=4, gt=0)
    """The number of threads of a scorer that has no GPU."""


class Settings(Section):
    """All settings, as a settings file gives them."""

    profile: Literal["local", "cluster"] = "local"
    """The profile whose values these settings start from."""
    inputs: tuple[InputSpec, ...] = ()
    """Inputs, each a path or an entry with options. `--input` adds to them."""
    languages: tuple[Annotated[str, AfterValidator(lambda tag: str(parse_wanted(tag)))], ...] = ()
    """Language codes or locales, or `all`. By default, those that the lake remembers."""
    ingest: IngestSettings = IngestSettings()
    signals: dict[str, SignalEntry] = {}
    """[Plug-in signals](signals.md#plug-ins) by name: `module:name`, `false`, or an entry. The lake remembers them."""
    reading: Reading = Reading()
    speech: SpeechSettings = SpeechSettings()
    pictures: PictureSettings = PictureSettings()
    dedupe: DedupeSettings = DedupeSettings()
    score: ScoreSettings = ScoreSettings()
    policy: Policy = Policy()
    group: GroupSettings = GroupSettings()
    release: ReleaseSettings = ReleaseSettings()
    export: ExportSettings = ExportSettings()
    review: ReviewSettings = ReviewSettings()
    annotate: AnnotateSettings = AnnotateSettings()
    generate: GenerateSettings = GenerateSettings()
    spark: SparkSettings = SparkSettings()
    ray: RaySettings = RaySettings()
    storage: dict[str, dict[str, Any]] = {}
    """[Options by protocol or host](inputs.md#headers-and-credentials) for inputs and exports. Never recorded."""
    lineage: dict[str, Any] = {}
    """An OpenLineage transport, such as `{type: http, url: ...}`. It is never recorded."""

    _paths = field_validator("inputs", mode="before")(with_paths)

    @field_validator("languages", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        entries = value if isinstance(value, list | tuple) else str("no" if value is False else value).split(",")
        tags = ["no" if entry is False else str(entry).strip() for entry in entries]  # YAML reads `no` as false.
        return [] if "all" in map(str.lower, tags) else [tag for tag in tags if tag]

    @field_validator("languages")
    @classmethod
    def _ordered(cls, tags: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(set(tags)))

    def recorded(self) -> dict[str, Any]:
        """The settings without the parts that can hold secrets."""
        return self.model_dump(
            mode="json",
            exclude={
                "inputs": True,
                "storage": True,
                "lineage": True,
                "annotate": {"url"},
                "generate": {"url"},
                "spark": {"conf", "master"},
                "policy": {"benchmarks": {"__all__": {"path"}}},
            },
        )
