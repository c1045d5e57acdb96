"""Renders the sample's documents from their sources in `pages/`."""

from html import escape
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import urlsplit

import yaml

HERE = Path(__file__).parent
Source = dict[str, Any]


def load_documents() -> tuple[dict[str, str], dict[str, str]]:
    """The HTML pages and the plain texts, each by URL."""
    layout = Template((HERE / "page.html").read_text("utf-8"))
    pages, texts = {}, {}
    for path in sorted((HERE / "pages").glob("*.yaml")):
        language = yaml.safe_load(path.read_text("utf-8"))
        by_url = {document["url"]: document for document in language["documents"]}
        for url, document in by_url.items():
            if "text" in document:
                texts[url] = document["text"].strip()
                continue
            page = _page(layout, language, by_url[document.get("copy_of", url)] | {"url": url})
            for old, new in document.get("replace", {}).items():
                page = page.replace(old, new)
            pages[url] = page
    return pages, texts


def _page(layout: Template, language: Source, document: Source) -> str:
    heading = f"<h1>{escape(document['title'])}</h1>"
    if "posts" in document:
        content = "\n".join([heading, *(_post(document["posts"], index) for index in range(len(document["posts"])))])
    else:
        blocks = (line if line.startswith("<") else f"<p>{line}</p>" for line in document["body"].splitlines())
        content = "\n".join(["<article>", heading, *blocks, "</article>"])
    return layout.substitute(
        locale=document["locale"],
        og_locale=document["locale"].replace("-", "_"),
        title=escape(document["title"]),
        head=document.get("head", ""),
        navigation="".join(f'<li><a href="/{n}">{label}</a></li>' for n, label in enumerate(language["navigation"])),
        content=content,
        host=urlsplit(document["url"]).hostname,
        footer=language["footer"],
    )


def _post(posts: list[Source], index: int) -> str:
    """A post, with the class names that phpBB boards use."""
    post = posts[index]
    quote = signature = ""
    if "quote" in post:
        quoted = posts[post["quote"]]
        cite = f'<cite><a href="#p{post["quote"] + 1}">{quoted["author"]}</a> wrote:</cite>'
        quote = f"<blockquote><div>{cite}{escape(quoted['text'])}</div></blockquote>"
    if "signature" in post:
        signature = f'<div class="signature">{escape(post["signature"])}</div>'
    return (
        f'<div id="p{index + 1}" class="post"><div class="postbody">\n'
        f'<p class="author"><a class="username" href="/members/{post["author"]}">{post["author"]}</a> '
        f'<time datetime="2024-03-04T{8 + index:02}:15:00Z">2024-03-04 {8 + index:02}:15</time></p>\n'
        f'<div class="content">{quote}{escape(post["text"])}</div>\n{signature}</div></div>'
    )
