import subprocess
import sys
from pathlib import Path

from folkways.cli.options import JobName

IMPORT = """
import sys
from airflow.models import DagBag
bag = DagBag(sys.argv[1])
assert not bag.import_errors, bag.import_errors
print("tasks:", *(task.task_id for task in bag.dags["folkways"].topological_sort()))
"""


def test_airflow_imports_one_task_for_each_job(tmp_path, start):
    """Airflow gets an environment of its own, as it would on a platform."""
    uv, python = Path(sys.executable).with_name("uv"), tmp_path / "venv/bin/python"
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, tmp_path / "venv"], check=True)
    subprocess.run([uv, "pip", "install", "-q", "--python", python, "apache-airflow>=3,<4"], check=True)
    home = {"AIRFLOW_HOME": str(tmp_path), "AIRFLOW__CORE__LOAD_EXAMPLES": "false"}
    importing = start(python, "-c", IMPORT, Path(__file__).parents[1] / "airflow", **home)
    assert importing.wait(300) == 0, importing.log.read_text()
    assert f"tasks: {' '.join(JobName)}" in importing.log.read_text()
