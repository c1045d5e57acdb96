"""The base of the formats that pair transcripts with their audio. They run on the driver, without Spark."""

import logging
from abc import abstractmethod
from dataclasses import replace

from folkways.conf.languages import Wanted
from folkways.errors import UsageError
from folkways.exports.card import CARD
from folkways.exports.contents import Contents
from folkways.exports.formats.base import Export, Format
from folkways.exports.subset import Subset, parse_kinds
from folkways.exports.transcripts import Transcripts
from folkways.sources.audio_files import AudioFiles, require_decoder
from folkways.udfs.batches import Row
from folkways.udfs.text.plurals import counted

log = logging.getLogger("folkways")


class RecordedFormat(Format):
    """It writes only the dialogues that have a recording."""

    @abstractmethod
    def write_transcripts(self, export: Export, transcripts: Transcripts, audio: AudioFiles) -> list[Row]:
        """Writes the data files, and returns their entries for the manifest."""

    @abstractmethod
    def card(self, contents: Contents) -> str:
        """The text of the dataset card."""

    def check_options(self) -> None:
        """It also needs the `speech` extra."""
        super().check_options()
        if set(parse_kinds(self.options.kinds)) - {"dialogue"}:
            raise UsageError(f"--format {self.name} writes a release's recorded dialogues, so drop --kind.")
        require_decoder()

    def narrow(self, subset: Subset) -> Subset:
        """Only dialogues."""
        return replace(subset, kinds=("dialogue",))

    def prepare(self, export: Export) -> None:
        """Refuses a subset without a transcript, and a language without one."""
        subset = export.subset
        each: list[tuple[Wanted, ...]] = [(language,) for language in subset.languages]
        for languages in each or [()]:
            if not Transcripts(export.lake, replace(subset, languages=languages)).groups("split"):
                raise UsageError(
                    f"The release {subset.name} has no recorded dialogue{''.join(f' in {tag}' for tag in languages)} "
                    f"in {' or '.join(subset.splits)}. Choose another release, split or language."
                )

    def write(self, export: Export) -> tuple[Row, list[Row]]:
        """Writes the data files and the card."""
        settings, transcripts = export.settings, Transcripts(export.lake, export.subset)
        audio = AudioFiles(export.destination.storage, settings.ingest.limits)
        files = self.write_transcripts(export, transcripts, audio)
        if left_out := transcripts.without_recording:
            log.warning("Left out, since the recording or its consent is gone: %s.", counted(left_out, "dialogue"))
        if not transcripts.counts:
            raise UsageError(f"No recorded dialogue of {export.subset.name} can be exported. Publish a new release.")
        contents = Contents(
            self.name, export.subset, transcripts.counts, settings.export, repeated=False, shuffled=False
        )
        fields = {"kinds": contents.kinds, "languages": contents.languages, "without_recording": left_out}
        return fields | contents.transcript_fields(), [*files, export.destination.put(CARD, self.card(contents))]
