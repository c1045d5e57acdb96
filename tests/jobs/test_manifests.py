"""Which audio is a recording, and what its manifest says."""

import json
import re
from pathlib import Path

import fsspec
import pytest
from openpyxl import Workbook

from folkways.errors import InputError
from folkways.jobs.ingest.finding import find_inputs
from folkways.jobs.ingest.plan import Plan
from folkways.jobs.pipeline import preview
from folkways.jobs.transcribe import files
from folkways.jobs.transcribe.files import name_of
from folkways.jobs.transcribe.manifest import Consent
from folkways.jobs.transcribe.survey import Survey
from tests.driving import page
from tests.jobs.hearing import record

MANUAL = (Path(__file__).parents[2] / "docs/recordings.md").read_text("utf-8")
[EXAMPLE] = re.findall(r"(?s)```csv\n(.*?)```", MANUAL)
ROWS = [line.split(",") for line in EXAMPLE.splitlines()]
WEDDING = "Describe a wedding in your home town."
STATED = {
    "call-01.wav": ([(0, "Wulan Hapsari"), (1, "Budi Santoso")], "ind", "ID-SB", WEDDING, Consent.GIVEN),
    "ani.flac dewi.flac": ([(None, "Ani"), (None, "Dewi")], "jav", "ID", None, Consent.GIVEN),
    "market.mp3": ([(None, "Sari", "Joko")], "ind", "ID", None, Consent.REFUSED),
}


def survey(folkways, *inputs):
    run = preview(folkways.lake, {"inputs": list(inputs) or [str(folkways.input)]})
    return Survey(run, plan := Plan(folkways.lake), find_inputs(run, plan))


def stated(found):
    return {
        " ".join(name_of(entry.file.uri) for entry in talk.files): (
            [(line.channel, *line.speaker) for _, line in talk.seats],
            *(talk.language, talk.place, talk.prompt, talk.consent),
        )
        for talk in found.conversations
    }


@pytest.fixture
def audio(folkways):
    for name in {row[0] for row in ROWS[1:]}:
        record(folkways.input / "audio" / "new.wav", 1).rename(folkways.input / "audio" / name)
    return folkways.input / "audio"


def as_workbook(path):
    book = Workbook()
    for row in [["Recordings, March"], [], *ROWS]:
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(path)


def as_json_lines(path):
    rows = [{key: cell for key, cell in zip(ROWS[0], row, strict=True) if cell} for row in ROWS[1:]]
    rows = [row | {"speaker": row["speaker"].split("; "), "consent": row["consent"] == "yes"} for row in rows]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


def as_typed(path):
    text = EXAMPLE.replace("file,", "File Name,").replace("consent", "Consent (yes/no)").replace(",yes", ",Ya ")
    text = text.replace(",jav,", ",Javanese,").replace(",ID,", ",Indonesia,").replace(",2,", ",right,")
    text = text.replace(",,", ",NA,").replace("call-01.wav", "audio\\CALL-01.WAV")
    path.write_text(f"Recordings\n\n{text},,,\nChecked in May".replace(",", "\t"), "utf-16", newline="\r\n")


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("audio/manifest.csv", lambda path: path.write_text(EXAMPLE, "utf-8-sig")),
        ("sessions.xlsx", as_workbook),
        ("audio/metadata.jsonl", as_json_lines),
        ("who.tsv", as_typed),
    ],
)
def test_a_manifest_is_found_and_read_however_it_was_saved(folkways, audio, name, write):
    write(folkways.input / name)
    found = survey(folkways)
    assert stated(found) == STATED and all(entry.is_recorded for entry in found.inputs.values())
    # An input that leaves the manifest out still obeys it, and brings in the rest of a conversation.
    some = stated(survey(folkways, f"{audio}/*.mp3", f"{audio}/ani.flac"))
    assert some == {key: STATED[key] for key in ("ani.flac dewi.flac", "market.mp3")}


def test_a_manifest_may_be_the_input_or_be_named_or_be_remote(folkways, audio):
    (elsewhere := folkways.folder / "far/away").mkdir(parents=True)
    (elsewhere / "list.csv").write_text(EXAMPLE)
    assert stated(survey(folkways, {"path": str(audio), "manifest": str(elsewhere / "list.csv")})) == STATED
    (audio / "manifest.csv").write_text(EXAMPLE)
    assert stated(survey(folkways, str(audio / "manifest.csv"))) == STATED
    remote = f"memory://{folkways.folder.name}/day one"
    fsspec.filesystem("memory").put(str(audio), remote, recursive=True)
    assert stated(survey(folkways, f"{remote}/*.mp3")) == {"market.mp3": STATED["market.mp3"]}
    assert stated(survey(folkways, remote)) == STATED


def test_every_mistake_is_reported_at_once(folkways, audio):
    (audio / "manifest.csv").write_text(
        "file,channel,conversation,language,place,prompt,consent\n"
        "call-01.wav,3,,Indonesain,Atlantis,,yes\nlost.wav,,,,,,yes\ndeleted.wav,,,,,,no\nani.flac,0,one,id,,,yes\n"
        "dewi.flac,,one,jv,,,yes\nani.flac,,two,,,,yes\nphone.m4a,,,,,,yes\nmarket.mp3,,,,,Food, and drink,yes\n"
    )
    with pytest.raises(InputError) as raised:
        survey(folkways)
    found = re.findall(r"manifest.csv, row (\d): (.*)", str(raised.value))
    expected = ["Atlantis|ATLANTIS", "did you mean 'ind'", "no channel 3, only 2", "lost.wav", "Count from 1"]
    expected += ["one language", "'one' already", "phone.m4a", "do not line up"]
    assert [row for row, _ in found] == list("222357789")
    assert all(any(re.search(pattern, said) for _, said in found) for pattern in expected)


def test_a_misspelt_consent_column_is_not_ignored(folkways, audio):
    (audio / "manifest.csv").write_text("file,speaker,concent\nani.flac,Ani,no\n")
    with pytest.raises(InputError, match="'concent' is not read"):
        survey(folkways)


def test_only_a_yes_is_consent_and_only_a_no_is_a_refusal(folkways, audio):
    cells = {"はい": "GIVEN", "Tidak": "REFUSED", "withdrawn": "REFUSED", "": "MISSING", "pending": "MISSING"}
    for cell, expected in cells.items():
        (audio / "manifest.csv").write_text(f"file,consent\nani.flac,{cell}\n", "utf-8")
        answers = {name: row[-1].name for name, row in stated(survey(folkways)).items()}
        assert answers.pop("ani.flac") == expected and list(answers.values()) == ["MISSING"] * 3


def test_stray_audio_is_skipped_and_needs_no_extra(folkways, audio, monkeypatch):
    monkeypatch.setattr(files, "find_spec", lambda name: None)
    (folkways.input / "README.md").write_text("Recorded in May.")
    assert ".[speech]" in folkways("transcribe", "--input", folkways.input, status=2).err
    folkways.put("pages.jsonl", [page(1) | {"audio": "ani.flac", "language": "en"}])
    (audio / "turns.csv").write_text("file,speaker,utterance\nani.flac,A,Hello\nani.flac,B,Good morning\n")
    found = survey(folkways)
    assert not found.conversations and not any(entry.is_recorded for entry in found.inputs.values())
    assert "4 audio files are skipped" in folkways("ingest", "--input", folkways.input, "--dry-run").err
    asked = survey(folkways, {"path": str(folkways.input), "kind": "recording"})
    assert sorted(entry.spec.kind for entry in asked.inputs.values()) == ["auto"] * 3 + ["recording"] * 4


def test_a_corpus_that_names_audio_is_still_text(folkways, monkeypatch):
    folkways.put("train_manifest.jsonl", [page(1) | {"audio": "absent.wav", "speaker": "Ani", "consent": "yes"}])
    assert not any(entry.is_recorded for entry in survey(folkways).inputs.values())
    record(folkways.input / "jingle.wav", 1)
    assert not any(entry.is_recorded for entry in survey(folkways).inputs.values())

    (folkways.input / "jingle.wav").unlink()
    folkways.put("pages.jsonl", [page(2)])
    monkeypatch.delattr(files.Opener, "content")  # With no audio, nothing is opened.
    assert not survey(folkways).has_recordings
