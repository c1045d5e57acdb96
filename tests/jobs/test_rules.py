"""A lake keeps its rules until a command changes them."""

import json

import pytest

from folkways.conf.loading import RULES, read_layer
from folkways.jobs.pipeline import preview
from folkways.jobs.rule_values import NOT_STORED
from folkways.jobs.rules import keep_rules, kept_rules
from folkways.lake.ledger import Ledger, Work
from tests.driving import UNSCORED, everything_stored, page


def keep(lake, *assignments):
    keep_rules(preview(lake, read_layer(assignments=assignments)), RULES)
    return preview(lake, {}).settings


def rules(lake):
    return kept_rules(Ledger(lake))


def test_a_rule_stays_until_it_is_changed_or_set_to_default(empty_lake, caplog):
    caplog.set_level("INFO", "folkways")
    toxicity = ("score.classifiers.toxicity={model: any, label: toxic}", "policy.max_scores.toxicity=0.5")
    others = ("languages=pt-BR", "review.min_reviewers=3", "release.blind_test=true", "score.device=cpu")
    keep(empty_lake, *toxicity, *others, "policy.by_language.th.min_words=5", "release.norms.caps={id: 1, ms: 2}")
    found = keep(empty_lake, "policy={by_language: {th: {max_words: 9}}}", "release.norms.caps.id=default")
    assert found.policy.by_language == {"tha": {"min_words": 5, "max_words": 9}}
    assert (found.policy.max_scores, found.release.norms.caps) == ({"toxicity": 0.5}, {"zsm": 2})
    assert (found.languages, found.review.min_reviewers, found.release.blind_test) == (("por-BR",), 3, True)
    assert found.score.device == "auto"
    keep(empty_lake, "release=default", "policy=default", "score.classifiers={}", "languages=all")
    assert rules(empty_lake) == {"review.min_reviewers": 3}
    assert "rule changed: release.blind_test: true -> false" in caplog.text


def test_paths_are_kept_absolute_and_secrets_are_not_kept(folkways, empty_lake, monkeypatch):
    monkeypatch.chdir(folkways.folder)
    benchmarks = "policy.benchmarks=[quiz.txt, 'http://me:hush@127.0.0.1/q.txt?token=hush']"
    policy = keep(empty_lake, "policy.blocklist=hosts", benchmarks).policy
    assert (policy.blocklist, policy.benchmarks[0].path) == (folkways.folder / "hosts", f"{folkways.folder}/quiz.txt")
    assert "hush" not in everything_stored(empty_lake)

    before = rules(empty_lake)
    for command in ("run", "decide", "release"):
        refusal = folkways(command, "--set", "release.seed=1", status=2).err
        assert "there is no file" in refusal and "give the setting again" in refusal
    assert folkways("status", "--json").json["rules"] == before
    assert "policy.blocklist" in folkways("status").out
    folkways("review", "status")
    assert rules(empty_lake) == before


def test_a_dry_run_shows_a_change_and_keeps_none(folkways, empty_lake):
    folkways.put("a.jsonl", [page(1)])
    keep(empty_lake, "release.blind_test=true", "policy.thresholds.max_gone_size=1")
    shown = folkways.run("--dry-run", "--set", "release.blind_test=false").err
    assert "rule would change: release.blind_test: true -> false" in shown
    assert "while their signal is off: max_gone_size" in shown
    assert rules(empty_lake) == {"release.blind_test": True, "policy.thresholds": {"max_gone_size": 1}}


def test_an_older_lake_starts_from_its_last_decisions_and_release(old):
    assert rules(old.lake) == {"release.held_out": 0.2}
    old("migrate")
    ledger = Ledger(old.lake)
    details = json.loads(json.dumps(ledger.done("decide").work.details))
    details["policy"] |= {"blocked_hosts": ["a.example"], "benchmarks": [{"name": "quiz"}]}
    details["policy"]["thresholds"]["min_words"] = 9
    ledger.record("done", "run", Work("decide", details=details | {"languages": ["por-BR"]}))
    assert rules(old.lake) == {
        "languages": ["por-BR"],
        "policy.blocked_hosts": ["a.example"],
        "policy.benchmarks": [{"name": "quiz", "path": f"quiz {NOT_STORED}"}],
        "policy.thresholds": {"min_words": 9},
        "release.held_out": 0.2,
    }


@pytest.mark.usefixtures("spark")
def test_release_applies_the_kept_rules_to_fresh_decisions(folkways):
    folkways.put("a.jsonl", [page(n) for n in range(4)])
    (hosts := folkways.folder / "hosts").write_text("eng0.example\n")
    first = ("--set", f"policy.blocklist={hosts}", "--set", "release.blind_test=true", "--set", "release.held_out=0")
    folkways.run(*first, *UNSCORED, "--until", "decide")
    before = rules(folkways.lake)

    assert "decide is due" in folkways("plan", "--set", "policy.blocklist=default").out
    assert "does not keep it" in folkways("mine", "--set", "policy.blocklist=default").err
    scored = ("--set", "score.kinds=default", "--set", "policy.min_customs_signal=0")
    assert "needs `score`" in folkways("release", *scored, status=2).err
    assert rules(folkways.lake) == before

    hosts.write_text("eng0.example\neng1.example\n")
    assert list(folkways("release", "--json").worked) == ["decide", "release"]
    assert folkways.column("curated_documents", "host") == ["eng2.example", "eng3.example"]
    assert json.loads(folkways.rows("releases")[0]["settings"])["release"]["blind_test"]

    hosts.unlink()
    folkways("forget", "--host", "eng2.example")
    folkways("maintain")
    assert "there is no file" in folkways("release", status=2).err
