import shutil

import huggingface_hub
import pytest

from folkways.conf.codes import LANGUAGES
from folkways.errors import UsageError
from folkways.inference.language_model import locate, model_version
from folkways.udfs.signals.language.identifier import Identifier
from tests.driving import write_model


@pytest.fixture
def model(tmp_path):
    return write_model(tmp_path / "lid.bin", {"kerana": "ms", "grüezi": "als", "mirë": "sq", "demat": "bre_Latn"})


def test_the_embedded_model_is_small_and_knows_the_listed_languages():
    assert locate(None).stat().st_size <= 7_600_000
    assert set(Identifier().model.codes) == LANGUAGES


def test_a_copy_of_the_embedded_model_gives_the_same_answer(tmp_path):
    text = "Tamu biasanya melepas sepatu, and then they enter the house of their host."
    assert Identifier(shutil.copy(locate(None), tmp_path / "copy.ftz")).identify(text) == Identifier().identify(text)


@pytest.mark.parametrize(("word", "code"), [("kerana", "zsm"), ("grüezi", "gsw"), ("mirë", "als"), ("demat", "bre")])
def test_another_models_labels_become_our_codes(model, word, code):
    guess = Identifier(locate(str(model))).identify(f"{word}\n{word} {word} {word}")
    assert (guess.language, guess.script, guess.shares) == (code, "Latn", ((code, 1.0),))
    assert 0.99 < guess.score <= 1


def test_words_that_another_model_lacks_are_unknown(model):
    assert Identifier(locate(str(model))).identify("nothing familiar here").language == "und"


def test_the_version_follows_the_content(model, tmp_path):
    version = model_version(str(model))
    assert model_version(str(tmp_path)) == version != model_version(None)
    assert model_version(str(shutil.copy(model, tmp_path / "copy"))) == version
    assert model_version(str(write_model(model, {"kerana": "ms"}))) != version


def test_a_hub_model_is_fetched_by_name(model, monkeypatch):
    fetched = []
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_: None)
    monkeypatch.setattr(huggingface_hub, "list_repo_files", lambda _: ["README.md", "model_v1.bin", "model.bin"])
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *name: fetched.append(name) or str(model))
    assert locate("hf://some/lid") == locate("hf://some/lid/old/v1.bin") == model
    assert fetched == [("some/lid", "model.bin"), ("some/lid", "old/v1.bin")]


def test_a_failed_download_names_a_remedy(monkeypatch):
    def refuse(*_):
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    with pytest.raises(UsageError, match="give its path"):
        Identifier(locate("hf://some/lid/model.bin"))


def test_unusable_models_are_usage_errors(model, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "notes.bin").write_text("not a model")
    write_model(tmp_path / "topics.bin", {"goal": "sports"})
    for name, message in [
        (tmp_path / "absent", "Can't read"),
        (tmp_path / "empty", "has no .bin"),
        (tmp_path, "several"),
        (tmp_path / "notes.bin", "not a fastText file"),
        (tmp_path / "topics.bin", "no languages"),
        ("hf://owner", "does not name a repository"),
    ]:
        with pytest.raises(UsageError, match=message):
            Identifier(locate(str(name)))


@pytest.mark.parametrize("share", [0.1, 0.35, 0.7, 0.99])
def test_a_truncated_model_is_a_usage_error(model, tmp_path, share):
    for whole in (model.read_bytes(), locate(None).read_bytes()):
        (tmp_path / "cut").write_bytes(whole[: int(len(whole) * share)])
        with pytest.raises(UsageError, match="damaged"):
            Identifier(locate(str(tmp_path / "cut")))
