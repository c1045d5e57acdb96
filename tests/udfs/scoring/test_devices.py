import pytest
import torch

from folkways.errors import UsageError
from folkways.udfs.scoring import devices
from folkways.udfs.scoring.devices import choose_device


@pytest.fixture(autouse=True)
def torch_without_a_gpu(monkeypatch, tmp_path):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(devices, "DEVICE_FILES", tmp_path)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)


def test_with_no_gpu_auto_is_the_cpu_and_cuda_is_refused(tmp_path):
    (tmp_path / "nvidiactl").touch()
    assert choose_device("auto").type == "cpu"
    with pytest.raises(UsageError, match="score.device is cuda, but there is no GPU"):
        choose_device("cuda")


@pytest.mark.parametrize(("build", "cause"), [("13.0", "driver for CUDA 13"), (None, "built without CUDA")])
def test_a_gpu_that_torch_cannot_use_is_an_error(tmp_path, monkeypatch, build, cause):
    (tmp_path / "nvidia0").touch()
    monkeypatch.setattr(torch.version, "cuda", build)
    with pytest.raises(UsageError, match=f"{cause}.*set speech.device=cpu"):
        choose_device("auto", "speech.device")
    assert choose_device("cpu").type == "cpu"


@pytest.mark.parametrize(("visible", "given"), [("0", True), ("GPU-8f6d", True), ("", False), ("-1", False)])
def test_only_the_gpus_that_a_scheduler_gave_count(tmp_path, monkeypatch, visible, given):
    if not given:
        (tmp_path / "nvidia0").touch()
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert devices.has_gpu() == given
