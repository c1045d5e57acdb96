"""The sentences are model-written."""

import pytest

from folkways.conf.pack import load_pack, pack_languages
from folkways.udfs.mining.norms.stance import stance_of, without_denial
from folkways.udfs.mining.supplied import supplied_norms
from folkways.udfs.text.norm_cues import denials


def stance(language, text):
    page = dict.fromkeys(("labels", "culture", "community", "culture_evidence"))
    (norm,) = supplied_norms(page | {"media": "norm", "language": language, "text": text})
    return stance_of(norm, language)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zho", "别人敬酒时要起身回礼。"),
        ("zho", "长辈特别应该先入座。"),
        ("zho", "不同辈分的人分桌吃饭。"),
        ("zho", "客人不仅要带礼物，还要准时。"),
        ("zho", "无论多忙都要回家过年。"),
        ("zho", "未婚的晚辈可以领红包。"),
        ("zho", "饺子是年夜饭不可或缺的一道菜。"),
        ("eng", "Guests should not only greet the host but also bring a gift."),
        ("eng", "Guests greet not only the host but everyone."),
        ("eng", "Don't forget to thank the cook."),
        ("eng", "You should greet people who are not your kin."),
        ("eng", "You should accept the cup without a word."),
        ("eng", "Guests without gifts should apologise."),
        ("deu", "Man sollte nicht nur den Gastgeber begrüßen."),
        ("deu", "Man sollte pünktlich kommen und nicht früher."),
        ("fra", "N'oubliez pas de saluer la boulangère."),
        ("ind", "Tamu harus menyapa orang yang tidak dikenal."),
        ("jpn", "親だけでなく祖父母にも挨拶します。"),
        ("rus", "Цветы дарят не только хозяйке."),
        ("spa", "Sin embargo, se saluda con dos besos."),
        ("vie", "Con cháu không chỉ chúc Tết mà còn biếu quà."),
    ],
)
def test_what_only_looks_like_a_denial_is_none(language, text):
    assert stance(language, text) == "for"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("deu", "In China sollte man keine Uhren schenken."),
        ("deu", "In Japan darf man die Schuhe nicht anlassen."),
        ("deu", "Normalerweise darf man die Schuhe nicht anlassen."),
        ("deu", "Man sollte dem Gastgeber in China keine Uhr schenken."),
        ("eng", "Guests should bring no knives."),
        ("eng", "You should not just walk in."),
        ("ind", "Bersiul itu aneh atau tidak sopan."),
        ("eng", "Don't forget that it is rude to point."),
        ("ind", "Biasanya orang tua tidak ikut mengantar."),
        ("fra", "On ne s'assied jamais sur le seuil."),
        ("spa", "No se debe nunca señalar con el dedo."),
        ("rus", "Ничего нельзя передавать через порог."),
        ("zho", "别用筷子指别人。"),
    ],
)
def test_a_denial_in_the_clause_is_against(language, text):
    assert stance(language, text) == "against"


def test_only_denials_are_removed_for_the_encoder():
    assert without_denial("别用筷子指别人。", "zho") == "用筷子指别人。"


@pytest.mark.parametrize("language", pack_languages())
def test_each_listed_phrase_wins_over_the_denial_in_it(language):
    phrases = load_pack(language).not_negations
    assert phrases and not [phrase for phrase in phrases if denials(phrase.strip("*"), language)]
