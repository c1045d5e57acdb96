import shutil
import subprocess
import sys
from pathlib import Path

import huggingface_hub
import pytest
from pydantic import ValidationError

from folkways.conf.pack import load_pack
from folkways.conf.policy import Policy
from folkways.conf.scoring import Classifier, ScoreSettings
from folkways.errors import UsageError
from folkways.inference.downloads import fetch_models
from folkways.udfs.scoring import scorer_version
from folkways.udfs.scoring.version import cascade_version, language_version


def test_the_version_and_the_preparer_need_no_torch():
    code = "import sys, folkways.udfs.scoring.preparing; assert not {'torch', 'transformers'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_version_follows_what_changes_scores(tiny, tmp_path, make_heads):
    def version(**changes):
        return scorer_version(tiny.model_copy(update=changes))

    assert version() == version(device="auto", token_budget=4096, kinds=("norm",), cascade=False)
    retrained = make_heads(tmp_path / "heads.safetensors", Path(tiny.encoder), seed=1)
    classifiers = {"toxicity": Classifier(model="example/toxic", label="toxic")}
    changed = [version(), version(heads=retrained), version(max_windows=1), version(classifiers=classifiers)]
    assert len(set(changed)) == 4


def test_a_pack_counts_only_for_its_own_language(tiny, monkeypatch):
    def versions():
        return scorer_version(tiny), language_version(tiny, "ind"), language_version(tiny, "eng")

    before, edited = versions(), {"eng": load_pack("eng").model_copy(update={"negations": ("nope",)})}
    monkeypatch.setattr("folkways.udfs.scoring.version.load_pack", lambda code: edited.get(code) or load_pack(code))
    assert [old == new for old, new in zip(before, versions(), strict=True)] == [True, True, False]


def test_estimates_depend_on_the_thresholds_that_the_cascade_reads():
    def version(cascade=True, **thresholds):
        return cascade_version(ScoreSettings(cascade=cascade), Policy(**thresholds))

    assert version() == version(min_norm_score=0.9, min_customs_signal=0)
    names = ("min_norm_score", "min_dialogue_relevance", "min_dialogue_usable", "min_document_relevance")
    assert len({version(), version(False), *(version(**{name: 0.2}) for name in names)}) == 6


def test_heads_for_another_encoder_are_refused(tiny, tmp_path, make_encoder):
    for encoder in ("example/other", str(make_encoder(tmp_path / "other", seed=1))):
        with pytest.raises(UsageError, match="trained for the encoder example/tiny"):
            scorer_version(tiny.model_copy(update={"encoder": encoder}))


def test_unusable_files_and_names_are_usage_errors(tiny, tmp_path):
    (tmp_path / "junk").write_text("junk")
    for heads in (tmp_path / "junk", tmp_path / "absent", Path(tiny.encoder) / "model.safetensors"):
        with pytest.raises(UsageError, match="score.heads"):
            scorer_version(ScoreSettings(heads=heads))
    with pytest.raises(UsageError, match="needs config.json"):
        fetch_models(tiny.model_copy(update={"encoder": str(tmp_path)}))
    with pytest.raises(ValidationError, match="built-in head"):
        ScoreSettings(classifiers={"topic": {"model": "example/topics", "label": "sport"}})


@pytest.fixture
def requests(tiny, tmp_path, monkeypatch):
    """Fakes a hub that has only the tiny encoder, and lists the files requested from it."""
    asked = []

    def download(name, file, revision):
        asked.append(file)
        if name != "example/tiny":
            raise OSError("404 Not Found.")
        snapshot = tmp_path / "models--example--tiny" / "snapshots" / revision
        snapshot.mkdir(parents=True, exist_ok=True)
        return shutil.copy(Path(tiny.encoder) / file, snapshot)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    return asked


def test_only_the_needed_files_are_fetched_and_only_once(tiny, requests):
    settings = tiny.model_copy(update={"encoder": "example/tiny"})
    fetch_models(settings)
    fetch_models(settings)
    assert requests == ["config.json", "tokenizer.json", "model.safetensors"]


def test_a_failed_download_names_the_model(tiny, requests):
    classifiers = {"toxicity": Classifier(model="example/absent", label="toxic")}
    with pytest.raises(UsageError, match="example/absent at main: 404"):
        fetch_models(tiny.model_copy(update={"classifiers": classifiers}))
