"""What reviewers are asked."""

YES, NO, CANNOT = "yes", "no", "can't judge"
CHOICES = (YES, NO, CANNOT)

QUESTIONS = {
    "norm": {
        "true_for_you": "Is it true in your own experience?",
        "right_topic": "Is it under the right topic? (Yes, if it has none.)",
        "specific": "Is it specific to this culture, rather than true nearly everywhere?",
        "detailed": "Is it detailed enough for an outsider to know what to do, and when?",
    },
    "dialogue": {
        "natural": "Is this how people really talk or write in this language?",
        "plausible": "Could this conversation take place in this culture?",
    },
    "annotation": {"labels_right": "Are the model's labels right?"},
}
"""The questions of each form. Names become column headers, so avoid any that a spreadsheet converts, like `true`."""

REMARKS = {
    "justification": "Why? One sentence is enough, in any language. Name no real person.",
    "pseudonym": "A made-up name, the same in every round; never your real name or email. Give it once.",
    "your_community": "The community that you speak from, in your own words. Give it once.",
}
_TITLES = {
    "norm": "Each item is a sentence that may state a custom. Judge `text`; `occasion` says when it applies, "
    "and `context` shows the sentences around it.",
    "dialogue": "Each item is a conversation.",
    "annotation": "Each item has labels that a language model wrote and that nobody has checked. Judge the labels.",
}


def form_of(kind: str, subject: str) -> str:
    """The key of `QUESTIONS` for an item, or for its annotation."""
    return kind if subject == "item" else subject


def instructions(form: str) -> list[str]:
    """The instructions for a reviewer, as paragraphs."""
    return [
        _TITLES[form],
        "A program collected the items, so some may be wrong or offensive. Go by your own experience, and do not "
        "compare answers with other reviewers. Where no culture is named, judge the item for your own.",
        f"Answer each question with {YES}, {NO} or {CANNOT}. Skip items from a culture or language that is not yours.",
        *(f"{name}: {wording}" for name, wording in (QUESTIONS[form] | REMARKS).items()),
        "In a spreadsheet, leave `ref` and `text` as they are. To correct an item, say so in your justification.",
    ]
