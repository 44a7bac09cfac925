import pytest

from wordtrace.solver.errors import WrongCall
from wordtrace.solver.language.language import ENGLISH, LANGUAGES, OTHER, language_named


@pytest.mark.parametrize(
    ("code", "text", "folded"),
    [
        ("fr", "Œuvre ÇA Noël", "oeuvre ca noel"),
        ("fr", "e\u0301te\u0301", "ete"),
        ("es", "Año pingüino CAMIÓN", "año pinguino camion"),
        ("es", "an\u0303o", "año"),
        ("de", "Größe Café ÄRGER", "grösse cafe ärger"),
        ("sv", "Idé på ön", "ide på ön"),
        ("da", "Blåbær café rød", "blåbær cafe rød"),
        ("pl", "Łódź ŻÓŁĆ exposé", "łódź żółć expose"),
        ("nl", "Ĳs coördinatie", "ijs coordinatie"),
        ("ru", "Ёлка МОЙ за\u0301мок", "елка мой замок"),
        ("el", "Φως προϊόν ΆΛΛΟΣ", "φωσ προιον αλλοσ"),
        ("und", "Çiğ İyi ılık Äiti fuß", "çiğ iyi ılık äiti fuß"),
    ],
)
def test_folding(code, text, folded):
    assert language_named(code).fold(text) == folded


def test_a_tile_is_folded_only_if_the_language_writes_it():
    assert LANGUAGES["fr"].spellings("Ç") == ["c"]
    assert LANGUAGES["fr"].spellings("É/Œ") == ["e", "oe"]
    assert LANGUAGES["de"].spellings("-ß") == ["ss"]
    assert ENGLISH.spellings("Å") == ["å"]
    assert OTHER.spellings("É") == ["é"]


def test_words_as_they_are_shown():
    assert LANGUAGES["el"].spell("σωστοσ") == "σωστος"
    assert LANGUAGES["el"].capitals("φως") == "ΦΩΣ"
    assert OTHER.capitals("fuß") == "FUß"


def test_an_unknown_code_lists_the_known_ones():
    assert language_named(" DE ").name == "German"
    with pytest.raises(WrongCall, match="da, de, el, en, es, fr, it, nl, pl, pt, ru, sv"):
        language_named("fi")
