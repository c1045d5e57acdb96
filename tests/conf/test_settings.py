import pytest

from folkways.conf.loading import build_settings, read_layer
from folkways.conf.pack import load_pack, pack_languages
from folkways.conf.policy import Policy, shipped_thresholds
from folkways.errors import UsageError
from folkways.udfs.selection.thresholds import BUILT_IN_BOUNDS, in_force, threshold_mistakes


def settings(*assignments, config=None, languages=None, remembered=None):
    return build_settings(read_layer([config] if config else [], assignments, languages), remembered)


def test_every_mistake_is_reported_at_once_with_the_nearest_valid_one():
    with pytest.raises(UsageError) as raised:
        settings(
            "release.max_shar=0.5",
            "held_out=0.1",
            "dedupe.threshold=3",
            "signals.mine.sorce=a:b",
            "signals.other=politeness",
            languages="indonesian,pt-BRA,id",
        )
    message = str(raised.value)
    for hint in (
        "release.max_share?",
        "release.held_out?",
        "dedupe.threshold",
        "mine.source?",
        "module:name",
        "'ind'",
        "'pt-BR'",
    ):
        assert hint in message


def test_a_setting_that_each_kind_has_is_suggested_for_each():
    with pytest.raises(UsageError, match=r"documents.weights or release.dialogues.weights or release.norms.weights\?"):
        settings("release.weights.0.by=quality")


@pytest.mark.parametrize("key, entry", [("release.norms.weights", "0.by"), ("inputs", "1.path"), ("languages", "0")])
def test_one_entry_of_a_list_cannot_be_set(key, entry):
    with pytest.raises(UsageError, match=f"Give the whole list, as in --set '{key}="):
        settings(f"{key}.{entry}=x")


def test_languages_take_any_common_spelling():
    assert settings(languages=" id, JAV,pt_br,ms,zh-hant,").languages == ("ind", "jav", "por-BR", "zho-Hant", "zsm")
    assert settings(languages="all", remembered={"languages": ["ind"]}).languages == ()
    assert settings(languages="cmn_Hani,ko-Kore").languages == ("kor-Hang", "zho")
    fineweb2 = "ekk_Latn,fas_Arab,fil_Latn,gug_Latn,jpn_Jpan,kng_Latn,yue_Hani"
    assert settings(languages=fineweb2).languages == tuple(
        ["est-Latn", "grn-Latn", "jpn-Jpan", "kon-Latn", "pes-Arab", "tgl-Latn", "yue"]
    )
    assert settings("languages=[no, tl]").languages == ("nob", "tgl")


def test_a_real_code_that_the_model_lacks_names_the_remedy():
    with pytest.raises(UsageError, match="ingest.language_model"):
        settings(languages="haw")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_layers_apply_in_order(tmp_path, encoding):
    config = tmp_path / "settings.yaml"
    config.write_text("profile: cluster\r\nrelease: {seed: 1, held_out: 0.3}\r\ninputs: [a]\r\n", encoding)
    layer = read_layer([config], ["release.seed=2", "spark.conf.spark.executor.cores=4"], None, ["b"])
    found = build_settings(layer, {"languages": ["ind"]})
    assert (found.release.seed, found.release.held_out, found.spark.jars, found.languages) == (
        2,
        0.3,
        "provided",
        ("ind",),
    )
    assert [spec.path for spec in found.inputs] == ["a", "b"]
    assert found.spark.conf == {"spark.executor.cores": 4}


@pytest.mark.parametrize(("content", "hint"), [("a: [", "not valid"), ("- a", "key: value"), (None, "can't be read")])
def test_an_unusable_file_is_named(tmp_path, content, hint):
    if content:
        (tmp_path / "s.yaml").write_text(content)
    with pytest.raises(UsageError, match=hint):
        settings(config=tmp_path / "s.yaml")


def test_secrets_are_not_recorded():
    found = settings(
        "storage.s3.secret=hush", "spark.conf.fs.key=hush", "lineage.url=hush", "inputs=[https://u:hush@a.example/x]"
    )
    assert "hush" not in str(found.recorded())


def test_a_users_threshold_beats_the_scripts_and_a_languages_beats_both():
    def min_words(policy, *language):
        return in_force(BUILT_IN_BOUNDS, policy, *language)["min_words"]

    assert (min_words(Policy(), "eng", "Latn"), min_words(Policy(), "kor", "Hang")) == (50, 35)
    policy = Policy.model_validate({"thresholds": {"min_words": 50}, "by_language": {"th": {"min_words": 5}}})
    assert (min_words(policy, "kor", "Hang"), min_words(policy, "tha", "Thai")) == (50, 5)


def test_the_shipped_thresholds_are_those_of_signals():
    for values in shipped_thresholds().values():
        assert not list(threshold_mistakes(Policy(thresholds=values), BUILT_IN_BOUNDS))


def test_wrong_thresholds_are_reported_together(folkways):
    wrong = ("by_language.th.min_word=3", "thresholds.max_spam_share=2", "thresholds.min_words=-1")
    message = folkways("run", "--dry-run", *(f"--set=policy.{setting}" for setting in wrong), status=2).err
    assert all(hint in message for hint in ("min_words?", "at most 1", "at least 0"))
    with pytest.raises(UsageError, match="min_words"):
        settings("policy.thresholds.min_words=.nan")


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("signals.a=m:new", ("m:new", {}, True)),
        ("signals.a.options.y=2", ("m:a", {"x": 1, "y": 2}, False)),
        ("signals.a=true", ("m:a", {"x": 1}, True)),
        ("signals.b=m:b", ("m:a", {"x": 1}, False)),
    ],
)
def test_a_remembered_signal_is_replaced_only_by_a_new_source(given, expected):
    remembered = {"signals": {"a": {"source": "m:a", "options": {"x": 1}, "enabled": False}}}
    spec = settings(given, remembered=remembered).signals["a"]
    assert (spec.source, spec.options, spec.enabled) == expected


def test_a_packs_thresholds_are_checked(monkeypatch):
    monkeypatch.setitem(load_pack("tha").thresholds, "max_spam_share", 7)
    [mistake] = threshold_mistakes(Policy(), BUILT_IN_BOUNDS)
    assert "tha.yaml" in mistake and "at most 1" in mistake


@pytest.mark.parametrize("language", pack_languages())
def test_a_pack_loads_and_says_who_wrote_it(language):
    pack = load_pack(language)
    assert (pack.language, pack.authorship) == (language, "model-written")
    assert pack.stop_words and pack.norm_cues.forbidden
    assert not list(threshold_mistakes(Policy(thresholds=pack.thresholds), BUILT_IN_BOUNDS))
