from training.words.hunspell import Dictionary
from training.words.sifting import ordinary, without_slurs
from wordtrace.solver.language.language import LANGUAGES

AFF = """\
FLAG long
NEEDAFFIX ()
KEEPCASE ||
PFX Re Y 1
PFX Re 0 re .
PFX L' Y 1
PFX L' 0 l' .
SFX Pl Y 2
SFX Pl 0 s [^l]
SFX Pl al aux al
SFX Ag N 1
SFX Ag er eur/Pl er
"""


def test_a_hunspell_dictionary_is_expanded():
    entries = ["4", "cheval/Pl", "jouer/ReAg", "ami/PlL' po:noun", "frai/()Pl", "km/||"]
    assert Dictionary(AFF.splitlines()).words(entries) == {
        *("cheval", "chevaux", "jouer", "rejouer", "joueur", "joueurs", "ami", "amis", "frais")
    }
    assert Dictionary(AFF.splitlines(), skipped=["Pl"]).words(["cheval/Pl"]) == {"cheval"}


def test_only_ordinary_words_are_kept():
    entries = ["été", "Paris", "SNCF", "km", "etc", "xiv", "dix", "a", "l'eau", "week-end", "mie"]
    kept = ordinary(entries, LANGUAGES["fr"]) - ordinary([], LANGUAGES["fr"])
    assert kept == {"ete", "mie"}
    assert "dix" in ordinary(entries, LANGUAGES["fr"])


def test_words_that_only_resemble_a_slur_are_kept():
    innocent = {"raccoon", "niggardly", "gypsum", "spice", "japan", "retardant", "squawk"}
    assert without_slurs(innocent, "en") == innocent
