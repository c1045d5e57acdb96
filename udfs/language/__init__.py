"""Language identification with fastText: the language, its script, a runner-up and each language's share."""

from folkways.udfs.language.identifier import Guess, Identifier
from folkways.udfs.language.model import model_version

__all__ = ["Guess", "Identifier", "model_version"]
