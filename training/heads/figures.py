"""The norm heads' figures on held-out passages."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score

from training.heads.passages import Passage
from training.heads.tuning import Logits, targets


def report(passages: Sequence[Passage], logits: Logits, topics: tuple[str, ...]) -> None:
    """Prints a line for each family of passages and each head that it has labels for."""
    families = np.array([passage.family for passage in passages for _ in passage.sentences])
    wanted = targets(passages, topics)
    for family in np.unique(families):
        for name in ("norm", "alone", "stereotype", "topic"):
            if (chosen := (families == family) & (wanted[name] >= 0).numpy()).any():
                figures = _figures(logits[name].numpy()[chosen], wanted[name].numpy()[chosen])
                print(f"  {name}, {family}: {chosen.sum()} sentences, {figures}", flush=True)


def _figures(logits: NDArray[np.float32], wanted: NDArray[np.float32]) -> str:
    if logits.shape[1] > 1:
        return f"accuracy {np.mean(logits.argmax(axis=1) == wanted):.3f}"
    got, true = logits[:, 0] >= 0, wanted >= 0.5
    if true.all() or not true.any():
        return f"accepted {got.mean():.3f}"
    precision, recall, f1, _ = precision_recall_fscore_support(true, got, average="binary", zero_division=0)
    auc = roc_auc_score(true, logits[:, 0])
    return f"{true.sum()} true, AUC {auc:.3f}, precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}"
