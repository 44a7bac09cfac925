import pytest

from tests.solver.solving import GENERIC, load_lexicon, solve
from wordtrace.solver.errors import TooLarge, Unreadable
from wordtrace.solver.language import wordfile
from wordtrace.solver.language.lexicon import Lexicon, embedded_lexicon
from wordtrace.solver.typed import parse_board


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def found(board, lexicon, rules=GENERIC):
    return {word.word for word in solve(parse_board(board), lexicon, rules)}


@pytest.mark.parametrize(
    "content",
    [
        "bär\ncat\ndog\n",
        "BÄR\r\nCat\r\nDOG",
        "\ufeffdog\rcat\rbär\r",
        "\n\n  dog \t\n\ncat\u00a0\nba\u0308r\ncat\nCAT\n",
        "# animals\nbär\ncat\ndog\ndog\nit's\nsea lion\n",
    ],
)
def test_lists_as_people_save_them(saved, content):
    assert load_lexicon(saved(content)).words() == ["bär", "cat", "dog"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("bär".encode("latin-1"), "not UTF-8"),
        ("cat".encode("utf-16"), "not UTF-8"),
        ("cat".encode("utf-16-le"), "not UTF-8"),
        ("\n \n", "holds no words"),
        ("word\ncat 12\ndog 7\n", "line 2 is 'cat 12'"),
    ],
)
def test_unusable_lists_name_the_file_and_the_cause(saved, content, cause):
    with pytest.raises(Unreadable, match=rf"list\.txt: .*{cause}"):
        load_lexicon(saved(content))


def test_a_missing_list(tmp_path):
    with pytest.raises(Unreadable, match=r"absent\.txt: No such file"):
        load_lexicon(tmp_path / "absent.txt")


def test_limits(saved, monkeypatch):
    with pytest.raises(TooLarge, match="5,000,000"):
        load_lexicon(saved("a\n" * 5_000_001))
    with pytest.raises(TooLarge, match="200 letters"):
        load_lexicon(saved("a" * 201))
    monkeypatch.setattr(wordfile, "MAX_BYTES", 1_000_000)
    with pytest.raises(TooLarge, match="1 MB"):
        load_lexicon(saved("abcd\n" * 200_001))


def test_the_embedded_list_has_short_rare_and_everyday_words():
    assert found("ta/ex", embedded_lexicon(), GENERIC.overridden(min_length=2)) >= {"ax", "eta"}
    everyday, everything = (found("tea/rso", load_lexicon(common=on)) for on in (True, False))
    assert {"tea", "rest", "sea"} <= everyday < everything
    assert "erst" in everything - everyday


def test_exclusions_leave_the_shared_list_alone(saved):
    assert "tea" not in found("te/ax", load_lexicon(exclude=saved("TEA\n")))
    assert "tea" not in load_lexicon(exclude=saved("TEA\n")).words()
    assert "tea" in found("te/ax", load_lexicon(exclude=saved("")))


def test_common_narrows_another_list(saved):
    assert load_lexicon(saved("tea\nerst\nzzyzx"), common=True).words() == ["tea"]


@pytest.mark.parametrize(
    ("board", "word"),
    [
        ("fu/ß.", "fuß"),
        ("ŁÓ/DŹ", "łódź"),
        ("an\u0303/o.", "AÑO"),
        ("ΦΩ/Σ.", "φως"),
        ("İY/İ.", "iyi"),
    ],
)
def test_other_languages(saved, board, word):
    assert len(found(board, load_lexicon(saved(word)))) == 1


def test_letters_that_need_another_list():
    assert embedded_lexicon().foreign_letters(["A", "Ö", "Qu", "Å", "-ING", "."]) == ["å", "ö"]
    assert Lexicon.of(["år"]).foreign_letters(["Å", "Z", "Ö"]) == ["ö"]
    assert Lexicon.of(["кот"]).foreign_letters(["К", "Z"]) == ["z"]


def test_a_minimum_length_beyond_any_word():
    assert not found("te/ax", embedded_lexicon(), GENERIC.overridden(min_length=10**30))
