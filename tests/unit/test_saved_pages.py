import pytest

from axbridge import BridgeError
from axbridge.loading.saved_pages import MAX_FILE_SIZE, page_text, read_page

FRENCH = "Où est le café de l’hôtel ? Déjà réservé, 12 €."
POLISH = "Zażółć gęślą jaźń, a potem sprawdź swoje zamówienie."
RUSSIAN = "Добро пожаловать в наш магазин. Здесь вы можете оформить заказ и выбрать способ доставки."
JAPANESE = "いらっしゃいませ。こちらのページでは、ご注文の内容と配送方法を確認することができます。"
KOREAN = "저희 가게에 오신 것을 환영합니다. 이 페이지에서 주문 내용과 배송 방법을 확인할 수 있습니다."
KNOWN_LIMIT = pytest.mark.xfail(reason="docs/reference/cli.md lists this among the cases that are guessed wrong")


@pytest.mark.parametrize(
    ("text", "encoding", "label"),
    [
        (KOREAN, "utf-8", None),
        (KOREAN, "utf-8", "euc-kr"),
        (FRENCH, "utf-8", "iso-8859-1"),
        (FRENCH, "utf-8-sig", "shift_jis"),
        (KOREAN, "utf-16", "utf-8"),
        (KOREAN, "utf-16-le", None),
        (KOREAN, "utf-16-be", None),
        (KOREAN, "utf-32", None),
        (FRENCH, "cp1252", "windows-1252"),
        (FRENCH, "cp1252", "iso-8859-1"),
        (RUSSIAN + "<a href=/help>Help</a>" * 200, "utf-8", "windows-1251"),
        *(pytest.param(FRENCH, "cp1252", label, marks=KNOWN_LIMIT) for label in (None, "utf-8", "no-such-charset")),
        (POLISH, "iso-8859-2", "latin2"),
        (RUSSIAN, "cp1251", None),
        pytest.param(RUSSIAN, "cp1251", "iso-8859-1", marks=KNOWN_LIMIT),
        (RUSSIAN, "koi8-r", "koi8-r"),
        (JAPANESE + "①", "cp932", "Shift_JIS"),
        (JAPANESE, "cp932", "utf-8"),
        (JAPANESE, "cp932", "euc-jp"),
        (JAPANESE, "iso2022_jp", "iso-2022-jp"),
        (KOREAN, "cp949", None),
    ],
    ids=lambda value: value if value is None or value.isascii() else "text",
)
def test_a_page_reads_as_it_was_written(text, encoding, label):
    meta = f'<meta http-equiv=Content-Type content="text/html; charset={label}">' if label else ""
    html = f"<!doctype html>{meta}<p>{text}</p>"
    assert page_text(html.encode(encoding)) == html


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_a_header_names_a_single_byte_encoding_unless_the_page_is_utf8(encoding):
    assert page_text(FRENCH.encode(encoding), "ISO-8859-1") == FRENCH


@KNOWN_LIMIT
def test_a_broken_byte_does_not_spoil_utf8():
    assert page_text(KOREAN.encode() + b"\xed") == KOREAN + "\ufffd"


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.html").open("wb") as file:
        file.truncate(MAX_FILE_SIZE + 1)
    with pytest.raises(BridgeError, match="larger than 64 MB"):
        read_page(tmp_path / "big.html")


@pytest.mark.parametrize(("data", "words"), [(b"\x89PNG" + bytes(range(32)), "is a binary"), (b"\r\n", "is empty")])
def test_what_is_no_page_is_refused(tmp_path, data, words):
    (tmp_path / "a.html").write_bytes(data)
    with pytest.raises(BridgeError, match=words):
        read_page(tmp_path / "a.html")
