"""What the templates of a reviewer's pages and of the error pages can use."""

from typing import Any

from flask import g

from folkways.compose.frame.validation import LONGEST
from folkways.review.contributing import MAX_NORM
from folkways.review.verdicts import MAX_JUSTIFICATION, MAX_NAME
from folkways.site import names, translations
from folkways.site.frame import wording as frame_wording
from folkways.site.reviewer import adding_parts, clipping, part_forms, posted, wording
from folkways.udfs.identity import content_id

MOST_COUNTRIES = 3


def for_templates() -> dict[str, Any]:
    """All under one name, `ui`, which keeps them apart from other pages' names."""
    modules = {"names": names, "clipping": clipping, "wording": wording}
    modules |= {"frame": frame_wording, "part_forms": part_forms}
    functions: dict[str, Any] = {"now": posted.now, "owner": _owner, "near": _near, "offered": translations.offered}
    functions |= {"audiences": adding_parts.audiences, "audience_key": adding_parts.key_of}
    limits = {"most": {"norm": MAX_NORM, "name": MAX_NAME, "comment": MAX_JUSTIFICATION} | LONGEST}
    return {"ui": modules | functions | limits | {"language": translations.interface()}}


def _owner() -> str:
    """Marks this person's answers in a browser that others may use too. It outlasts a renewed link."""
    return content_id(str(g.person["id"]), str(g.person["invited_at"]))


def _near(language: str, *cultures: str | None) -> list[str]:
    """The countries whose provinces a form lists. All the world's would make a page too heavy."""
    known = names.countries(translations.ENGLISH)
    codes = [code[:2] for code in (*cultures, *g.person["cultures"], names.home_country(language)) if code]
    return [code for code in dict.fromkeys(codes) if code in known][:MOST_COUNTRIES]
