"""The placeholders that replace personal data and credentials."""

EMAIL, PHONE, IP, CARD, ID, SECRET = "<EMAIL>", "<PHONE>", "<IP>", "<CARD>", "<ID>", "<SECRET>"
PATH = "<PATH>"
Span = tuple[int, int, str]
"""Start, end and placeholder."""
