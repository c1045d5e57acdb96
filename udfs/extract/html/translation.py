"""Detects that a page was translated by a plug-in or a translation proxy.

A site loads its plug-in on the original pages too, so a plug-in counts only if the page's language differs from the
plug-in's source language.
"""

import re
from collections.abc import Iterator

from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.head import Head

PROXIES = {
    ".translate.goog": "google-translate",
    ".translate.googleusercontent.com": "google-translate",
    ".translated.turbopages.org": "yandex-translate",
    ".translatetheweb.com": "microsoft-translator",
    ".translatoruser.net": "microsoft-translator",
    ".papago.naver.net": "papago",
}
# Plug-ins with inline settings: a string that identifies the settings, and the key that holds the source language.
SETTINGS = {
    "gtranslate": ("gtranslateSettings", "default_language"),
    "weglot": ("language_from", "language_from"),
    "transposh": ("t_jp", "olang"),
    "linguise": ("linguise_configs", "default_language"),
    "conveythis": ("conveythis", "source_language"),
    "translatepress": ("trp_original_language", "trp_original_language"),
}
# Plug-ins that load their settings from elsewhere, each with a substring of its script's URL.
SCRIPTS = {"weglot": "weglot", "conveythis": "conveythis", "wovn": "wovn.io", "translatepress": "translatepress"}
OLD_CODES = {"iw": "he", "in": "id", "jw": "jv", "fil": "tl", "nb": "no"}


def translation_marks(head: Head, dom: Dom, lang: str | None) -> tuple[str, ...]:
    """The names of the plug-ins and proxies that translated the page. `lang` is the page's declared language."""
    return tuple(dict.fromkeys([*_traces(head, lang or ""), *_plug_ins(head, dom, _language(lang or ""))]))


def _language(code: str) -> str:
    language = re.split("[-_]", code.lower())[0]
    return OLD_CODES.get(language, language)


def _traces(head: Head, lang: str) -> Iterator[str]:
    """The translators that left traces which only a translated copy has, such as a proxy's host name."""
    host = "." + head.address.netloc.lower().partition(":")[0]
    yield from (name for suffix, name in PROXIES.items() if host.endswith(suffix))
    if "-x-mtfrom-" in lang.lower() or {"translated-ltr", "translated-rtl"} & {*(head.root.get("class") or "").split()}:
        yield "google-translate"
    if "_msttexthash" in head.root or "_msthash" in head.root:
        yield "microsoft-translator"
    if head.headers.get("weglot-translated", "").lower() == "true":
        yield "weglot"
    if (head.meta("ms.translationtype") or "").upper() == "MT":
        yield "microsoft-translator"


def _plug_ins(head: Head, dom: Dom, language: str) -> Iterator[str]:
    # A template's `lang` can differ from the plug-in's source language on an original page too.
    if not language or not _is_language_edition(head, language):
        return
    scripts = dom.tagged("script")
    code = "".join(text for script in scripts if len(text := "".join(dom.texts(script))) < 20_000)
    sources = " ".join(dom.get(script, "src") for script in scripts)
    known = set()
    for name, (sign, key) in SETTINGS.items():
        start = code.find(sign)
        if start >= 0 and (
            match := re.search(rf"{key}[\"']?\s*:\s*[\"']([A-Za-z]{{2,3}})", code[start : start + 5000])
        ):
            known.add(name)
            if _language(match[1]) != language:
                yield name
    for name, sign in SCRIPTS.items():
        if name not in known and sign in sources and _has_original(head):
            yield name


def _marks_language(host: str, path: str, query: str, language: str) -> bool:
    codes = (host.partition(".")[0], path.lstrip("/").partition("/")[0], *re.findall(r"\blang=([\w-]+)", query))
    return any(len(code) <= 7 and _language(code) == language for code in codes)


def _is_language_edition(head: Head, language: str) -> bool:
    """Whether the URL names the language in its subdomain, first folder or `lang` parameter, as plug-ins do."""
    return _marks_language(head.address.netloc, head.address.path, head.address.query, language)


def _has_original(head: Head) -> bool:
    """Whether the page links to an alternate version whose URL names no language, which suggests an original."""
    for href, code in head.links["alternate"][:500]:
        if code and code != "x-default" and not head.is_this_page(href):
            address = head.resolve(href)
            if not _marks_language(address.netloc, address.path, address.query, _language(code)):
                return True
    return False
