"""Finds a URL's host and site (its registrable domain), without using the network or a disk cache."""

import ipaddress
import re
from functools import lru_cache
from urllib.parse import urlsplit

import idna
from tldextract import TLDExtract

MAX_HOST = 253
MAX_URL = 2048
HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
PLAIN = re.compile(r"https?://((?:[a-z0-9-]{1,40}+\.){1,5}+[a-z]{1,40}+)/")
SCHEMELESS = re.compile(r"[^\s/:@?#.]+(\.[^\s/:@?#.]+)+\.?(:\d+)?([/?#]|$)")
# Blog hosts that the Public Suffix List lacks. Each subdomain has its own author.
BLOG_HOSTS = ("blogspot.com", "wordpress.com", "tumblr.com", "livejournal.com", "substack.com", "tistory.com")
BLOGSPOT_MIRROR = re.compile(r"([^.]+\.blogspot)\.(?:com?\.)?[a-z]{2}$")

_split = TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True, extra_suffixes=BLOG_HOSTS)


def host_of(url: str | None) -> str | None:
    """The host in lower-case ASCII, without port or trailing dot; None if the URL has none."""
    if not url:
        return None
    if plain := PLAIN.match(url):  # Most addresses need no `urlsplit`, which is slow.
        return plain[1]
    url = url[:MAX_URL].strip()
    try:
        host = urlsplit(f"//{url}" if SCHEMELESS.match(url) else url).hostname or ""
        if ":" in host:
            return ipaddress.IPv6Address(host).compressed
        if not host.isascii():
            labels = idna.uts46_remap(host, std3_rules=False).split(".")
            # Not `idna.encode`, which refuses registered names that browsers open, such as emoji.
            host = ".".join(part if part.isascii() else "xn--" + part.encode("punycode").decode() for part in labels)
    except ValueError:
        return None
    host = host.rstrip(".")
    return host if len(host) <= MAX_HOST and HOST.fullmatch(host) else None


@lru_cache(maxsize=64)
def site_of(host: str) -> str:
    """The host's registrable domain, or the host if it has none. A blog such as `ani.blogspot.com` is its own site."""
    if mirror := BLOGSPOT_MIRROR.search(host):
        # Blogger served each blog under the reader's country domain too.
        return f"{mirror[1]}.com"
    return _split(host).top_domain_under_public_suffix or host
