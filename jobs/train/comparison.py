"""Compares the old heads with the refitted ones, by cross-validation that holds out whole sites."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.special import stdtrit

from folkways.jobs.train.refit import Floats, Refit, log_loss
from folkways.review.training_examples import TrainingExample
from folkways.udfs.batches import Row

FOLDS = 5
MIN_ITEMS, MIN_SITES, MIN_OF_EACH = 30, 5, 5
BETTER, WORSE, UNCLEAR, TOO_FEW = "better", "worse", "no clear difference", "too few to tell"
GUESSING = "no better than guessing"
ALL = "all"


def held_out(refit: Refit, sites: Sequence[str]) -> Floats:
    """Cross-validated predictions. Sites are assigned to folds in turn, the largest first."""
    ranks = {site: rank for rank, (site, _) in enumerate(Counter(sorted(sites)).most_common())}
    folds, probabilities = np.array([ranks[site] % FOLDS for site in sites]), np.zeros(len(sites))
    for fold in np.unique(folds):
        probabilities[folds == fold] = refit.probabilities(refit.fit(folds != fold))[folds == fold]
    return probabilities


def compare(examples: Sequence[TrainingExample], old: Floats, new: Floats) -> list[Row]:
    """One head's entries of `models.comparison`, from each example's old and cross-validated new probability."""
    languages, sites = (np.array([example.item[name] for example in examples]) for name in ("language", "site"))
    shares, rows = np.array([example.share for example in examples]), []
    for language in (ALL, *sorted(set(languages.tolist()))):
        chosen = (languages == language) | (language == ALL)
        row: Row = {"head": examples[0].head, "language": language, "items": int(chosen.sum())}
        for name, probabilities in (("old", old), ("new", new)):
            row[f"{name}_loss"] = float(log_loss(probabilities, shares)[chosen].mean())
            row[f"{name}_accuracy"] = float(np.where(probabilities >= 0.5, shares, 1 - shares)[chosen].mean())
        rows.append(row | {"finding": _finding(old[chosen], new[chosen], shares[chosen], sites[chosen].tolist())})
    return rows


def _finding(old: Floats, new: Floats, shares: Floats, sites: list[str]) -> str:
    """Classifies the change by the 95% interval of the mean gain in log loss.

    Sentences from one site are alike, so the standard error is clustered by site. Both answers must occur often enough:
    otherwise a head that always gave the common answer would win.
    """
    gains = log_loss(old, shares) - log_loss(new, shares)
    count, rarer = len(set(sites)), min((shares > 0.5).sum(), (shares < 0.5).sum())
    if len(gains) < MIN_ITEMS or count < MIN_SITES or rarer < MIN_OF_EACH:
        return TOO_FEW
    by_site = np.bincount(np.unique(sites, return_inverse=True)[1], gains - gains.mean())
    error = np.sqrt(np.square(by_site).sum() * count / (count - 1)) / len(gains)
    if abs(gains.mean()) <= stdtrit(count - 1, 0.975) * error:
        return UNCLEAR
    if gains.mean() < 0:
        return WORSE
    # Random verdicts would favour any less confident head, so the new one must also beat a constant guess.
    guess = np.full(len(shares), shares.mean())
    return BETTER if log_loss(new, shares).sum() < log_loss(guess, shares).sum() else GUESSING


def advice(comparison: Sequence[Row]) -> str:
    """A recommendation based on the findings, in a sentence or two."""
    overall = {row["head"]: row["finding"] for row in comparison if row["language"] == ALL}
    worse = [f"{row['head']} ({row['language']})" for row in comparison if row["finding"] == WORSE]
    better = " and ".join(head for head, finding in overall.items() if finding == BETTER)
    if set(overall.values()) == {TOO_FEW}:
        return (
            f"There are too few verdicts to tell whether it is better. That takes {MIN_ITEMS} norms from {MIN_SITES} "
            f"sites, with {MIN_OF_EACH} accepted and {MIN_OF_EACH} refused. Keep your heads, and review more."
        )
    if worse:
        gain = f", though better overall for {better}" if better else ""
        return f"It is worse for {', '.join(worse)}{gain}. Review more there before you use it."
    if not better and GUESSING in overall.values():
        return "Neither old nor new heads predict the verdicts. See whether reviewers agree: `folkways review status`."
    if not better:
        return "It is not clearly better or worse. Keep your heads, or review more."
    undecided = sorted({row["language"] for row in comparison if row["finding"] == TOO_FEW} - {ALL})
    caveat = f" There are too few verdicts to tell for {', '.join(undecided)}." if undecided else ""
    return f"It is better overall for {better}, and nowhere clearly worse.{caveat}"
