import random

import pytest

from folkways.udfs.mining.norms.paragraphs import Paragraphs
from folkways.udfs.text.sentences import split_sentences

PIECES = ["Guests bow. ", "Is it far? ", "Table manners", "Ask Dr. Sari. ", "1. ", "\n", "\n", " \n\n", "\u2028", "  "]


@pytest.mark.parametrize("seed", range(30))
def test_sentences_know_their_paragraph_and_neighbours(seed):
    rng = random.Random(seed)
    text = "".join(rng.choices(PIECES, k=rng.randrange(25)))
    paragraphs, lines = Paragraphs(text, "eng"), [line for line in text.split("\n") if line.strip()]
    found = [(n, line[start:end]) for n, line in enumerate(lines) for start, end in split_sentences(line, "eng")]
    assert list(zip(paragraphs.numbers, paragraphs.sentences, strict=True)) == found
    assert paragraphs.firsts == [*map(paragraphs.numbers.index, range(len(lines))), len(found)]
    sentences = [None, *paragraphs.sentences, None]
    for position, (own, _) in enumerate(found):
        assert paragraphs.position_of(rng.randrange(*paragraphs.spans[position])) == position
        assert paragraphs.neighbours(position) == (sentences[position], sentences[position + 2])
        before, after = (
            [sentence for number, sentence in side if number == own or lines[number].strip() != "Table manners"]
            for side in (found[:position], found[position + 1 :])
        )
        assert paragraphs.nearby(position, ["Table manners"]) == (*before[-3:], *after[:3])
