"""A thread as found in the page, before its posts are cleaned and its authors are pseudonymised."""

from dataclasses import dataclass
from datetime import datetime

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import Outline

MAX_POSTS = 2000
MAX_POST_CHARS = 100_000


@dataclass(slots=True)
class DraftPost:
    """A post's elements in the page, and its author's real name."""

    outline: Outline
    body: Element
    box: Element
    """The element around the whole post: its body, header and footer, and sometimes its replies."""
    author: str | None
    parent: int | None = None
    header: tuple[str, ...] = ()
    """Lines of the body that are the author's name or the date."""
    truncated: tuple[str, ...] = ()
    """`post_text` if its text is cut short, and `posts` if the thread is cut after it."""
    byline: Element | None = None
    """The element that shows the author's name."""
    aliases: tuple[str, ...] = ()
    """The author's other names, such as a handle."""
    skipped: tuple[Element, ...] = ()
    """Elements of the body that are not the post's text."""
    number: int | None = None
    """The number by which other posts cite it, as in `>>12`."""
    time: datetime | None = None

    @property
    def holds_byline(self) -> bool:
        """Whether the author's name is inside the body."""
        return self.byline is not None and self.body.contains(self.byline)


@dataclass(slots=True)
class Draft:
    """A thread's form and its uncleaned posts, in page order."""

    form: str
    posts: list[DraftPost]

    def open_with(self, opening: DraftPost) -> None:
        """Puts a post before the others."""
        for post in self.posts:
            post.parent = None if post.parent is None else post.parent + 1
        self.posts.insert(0, opening)
