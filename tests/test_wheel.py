import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.engine
def test_the_wheel_holds_the_whole_package_and_runs_outside_the_checkout(tmp_path):
    uv = Path(sys.executable).with_name("uv")
    subprocess.run(
        [uv, "build", "--quiet", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, ROOT], check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        shipped = set(wheel.namelist())
    for folder in ("conf", "udfs", "jobs", "expectations", "models", "sample"):
        files = (path for path in (ROOT / "folkways" / folder).rglob("*.*") if "__pycache__" not in path.parts)
        assert {str(path.relative_to(ROOT)) for path in files} <= shipped
    script = "import folkways.cli.main as m; print(m.__file__); m.run_command(['run', '--dry-run', '--lake', 'x'])"
    said = subprocess.run([sys.executable, "-c", script], cwd=tmp_path / "site", capture_output=True, text=True).stdout
    assert str(tmp_path) in said and "would do" in said
