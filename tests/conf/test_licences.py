import pytest

from folkways.conf.licences import hub_name, spellings


@pytest.mark.parametrize(
    ("licence", "name"),
    [
        ("ODC-By-1.0", "odc-by"),
        ("odc-by", "odc-by"),
        ("ODbL-1.0", "odbl"),
        ("CC-BY-SA-4.0", "cc-by-sa-4.0"),
        ("GPL-3.0-only", "gpl-3.0"),
        ("CC-BY-3.0-IGO", "other"),
        ("https://licence.example/", "other"),
    ],
)
def test_a_card_has_a_name_that_the_hub_lists(licence, name):
    assert hub_name(licence) == name


def test_either_name_selects_a_licence():
    assert spellings("odc-by") == spellings("ODC-By-1.0") == {"odc-by", "odc-by-1.0"}
    assert spellings("MIT") == {"mit"}
