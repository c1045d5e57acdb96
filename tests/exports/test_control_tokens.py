import string

import pytest
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from folkways.exports.tokenizer import load_vocabulary

CONTROLS = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
LETTERS = list(string.ascii_lowercase + "</>▁")


def saved(tokenizer, folder, special=True):
    (tokenizer.add_special_tokens if special else tokenizer.add_tokens)(CONTROLS)
    tokenizer.add_tokens(["kenduri"])
    tokenizer.save(str(folder / "tokenizer.json"))
    return load_vocabulary(str(folder), None)


@pytest.mark.parametrize("special", [True, False])
def test_a_unigram_model_encodes_quoted_control_tokens_as_text(tmp_path, special):
    tokenizer = Tokenizer(models.Unigram([(token, 0.0) for token in CONTROLS] + [(c, -5.0) for c in LETTERS], 3))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    text = "use <s>old</s> or <pad> and a<mask>"
    quoted, added, unknown = saved(tokenizer, tmp_path, special).encode([text, "kenduri", "é"])
    assert [id for id in quoted if id < len(CONTROLS)] == [2] and tokenizer.decode(quoted[:-1]) == text
    assert added == [tokenizer.token_to_id("kenduri"), 2] and unknown[-2:] == [3, 2]


def test_a_control_token_that_is_a_word_of_the_model_is_spelled_out(tmp_path):
    tokenizer = Tokenizer(models.WordLevel({token: id for id, token in enumerate(CONTROLS + LETTERS)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    [ids] = saved(tokenizer, tmp_path).encode(["<s> <pad> <mask> other"])
    assert list(map(tokenizer.id_to_token, ids)) == [*"<s><pad><mask>", "<unk>", "</s>"]
