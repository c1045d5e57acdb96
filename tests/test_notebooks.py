import re
from pathlib import Path

import nbformat
import pyarrow.parquet as pq
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


@pytest.fixture
def execute(released, tmp_path, monkeypatch):
    monkeypatch.setenv("FOLKWAYS_LAKE", released.lake.root)
    for name in ("TMPDIR", "IPYTHONDIR", "JUPYTER_DATA_DIR"):  # Also hides a `python3` kernel of the user's own.
        monkeypatch.setenv(name, str(tmp_path))

    def outputs(name):
        notebook = nbformat.read(ROOT / "notebooks" / name, 4)
        NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
        shown = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
        assert all(shown), "a cell shows nothing"
        parts = [output.get("data") or {"": output.text} for outputs in shown for output in outputs]
        text = "\n".join(str(value) for part in parts for value in part.values())
        assert "Empty DataFrame" not in text and "Warning" not in text
        return text

    return outputs


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_valid_and_stored_without_outputs(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    for link in re.findall(r"\]\(([^)#]+)", "".join(cell.source for cell in notebook.cells if "outputs" not in cell)):
        assert (path.parent / link).exists(), link


def test_exploring_quotes_train_and_never_test(execute, released):
    shown = execute("01-norms-and-dialogues.ipynb")
    train, test = (released.column("curated_norms", "text", f"split = '{split}'") for split in ("train", "test"))
    assert any(text[:60] in shown for text in train) and not any(text[:60] in shown for text in test)


def test_the_audit_draws_a_chart_and_names_missing_provinces(execute):
    shown = execute("02-representation.ipynb")
    assert "<svg" in shown and re.search(r"of 38 provinces have no norm: .*Gorontalo", shown)


def test_tracing_reaches_the_crawl_record_and_the_mix_takes_only_train(execute, released, tmp_path):
    assert "WARC-Target-URI: https://" in execute("03-tracing-and-mixing.ipynb")
    [path] = tmp_path.glob("*/mix.parquet")
    mixed = pq.read_table(path)["doc_id"].to_pylist()
    assert len(set(mixed)) < len(mixed), "small languages are repeated"
    assert set(mixed) <= set(released.column("curated_documents", "doc_id", "split = 'train'"))
