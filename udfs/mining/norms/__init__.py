"""Finds sentences that may state a social norm.

It is tuned for recall; the `norm` classifier head scores them later.
"""

from folkways.udfs.mining.norms.candidates import Norm, find_norms, norm_steps

__all__ = ["Norm", "find_norms", "norm_steps"]
