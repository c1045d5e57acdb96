"""The names that SPDX and the Hugging Face hub give to the same licence."""

import re

_HUB_NAMES = {
    "odc-by-1.0": "odc-by", "odbl-1.0": "odbl", "pddl-1.0": "pddl", "c-uda-1.0": "c-uda", "lgpllr": "lgpl-lr",
}  # fmt: skip
_HUB_LICENCES = """
    afl-3.0 agpl-3.0 apache-2.0 artistic-2.0 bsd bsd-2-clause bsd-3-clause bsd-3-clause-clear bsl-1.0 cc cc0-1.0
    cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-sa-3.0 cc-by-sa-4.0 cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0
    cc-by-nd-4.0 cc-by-nc-nd-3.0 cc-by-nc-nd-4.0 cc-by-nc-sa-2.0 cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 cdla-permissive-1.0
    cdla-permissive-2.0 cdla-sharing-1.0 ecl-2.0 epl-1.0 epl-2.0 etalab-2.0 eupl-1.1 gfdl gpl gpl-2.0 gpl-3.0 isc lgpl
    lgpl-2.1 lgpl-3.0 lppl-1.3c mit mpl-2.0 ms-pl ncsa ofl-1.1 openrail osl-3.0 postgresql unknown unlicense wtfpl zlib
"""


def hub_name(licence: str) -> str:
    """The `license` of a dataset card. The hub refuses a card with a name that is not on its list."""
    name = re.sub(r"-(?:only|or-later)$", "", licence.strip().lower())
    name = "gfdl" if name.startswith("gfdl-") else _HUB_NAMES.get(name, name)
    return name if name in (*_HUB_LICENCES.split(), *_HUB_NAMES.values()) else "other"


def spellings(licence: str) -> set[str]:
    """The licence's names, in lower case."""
    name = licence.strip().lower()
    return next((set(pair) for pair in _HUB_NAMES.items() if name in pair), {name})
