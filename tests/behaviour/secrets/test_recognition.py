"""The runtime and the static extractor take the same fields for secrets. Each form's `@` is where the value goes."""

import re

import pytest

import axbridge
from support.page import Page

NAMES = """pin otp passcode ssn api_token pwd password2 card_no securityCode ccNumber cardnumber card[cvc] user_pass
txtPassword mfa_code 2fa-code totpPin client_secret kartennummer email_password ctl00$Pay$txtCVV2 PAN"""
LABELS = """CVV|Card number|Security code *|Enter the 6-digit code sent to your phone|Email verification code|PIN code
Kreditkartennummer|Prüfziffer|Numéro de carte|N° de carte|Cryptogramme visuel|Número de la tarjeta|Código de segurança
Numero della carta|Wachtwoord|Hasło|Kart numarası|ŞİFRE|Mật khẩu|Номер карты|Код из СМС|Κωδικός πρόσβασης|رقم البطاقة
מספר כרטיס|पासवर्ड|รหัสผ่าน|请输入手机验证码|信用卡號|クレジットカード番号|ｾｷｭﾘﾃｨｺｰﾄﾞ|카드번호를 입력하세요|CVV码"""
SECRET = [
    *(f"<input name='{name}' @>" for name in NAMES.split()),
    *(f"<label>{label} <input @></label>" for label in re.split("[|\\n]", LABELS)),
    "<input placeholder='1234 1234 1234 1234' @>",
    "<input autocomplete=new-password @>",
    "<b id=caption>CVC</b><input name=other><input aria-labelledby=caption @>",
    "<table><tr><td>Card number:<td><div><input name=f7 @></div></table>",
    "<div><input @><label>Passcode</label></div>",
    "<label>Code <input inputmode=numeric @></label>",
    "</form><h1>Two-step verification</h1><form><p>Open your app.</p><input name=code aria-label=Code @>",
    "<textarea name=private_key>739154</textarea>",
    "<span style='-webkit-text-security:disc'>739154</span>",
    "<div contenteditable style='-webkit-text-security:square'><b>739154</b></div>",
]
PLAIN_NAMES = """promo_code postcode zipCode shipping spinner passenger passport cardholder card_name
creditCard.firstName forgot_password_email password_hint country_code max_tokens a2fa93c1 company"""
PLAIN_LABELS = """Promo code|Postcode|Name on card|Email to reset your password|Security question|Gutscheincode
Code postal|Código postal|Промокод|邮政编码|郵便番号|Boarding pass|Card number holder|Token amount|Source code"""
PLAIN = [
    "<input name=code @>",
    *(f"<input name='{name}' @>" for name in PLAIN_NAMES.split()),
    *(f"<label>{label} <input maxlength=8 @></label>" for label in re.split("[|\\n]", PLAIN_LABELS)),
    "<input name=username autocomplete=new-password @>",
    "<h1>Change password</h1><input name=username @>",
    "<a href=#>Forgot your password?</a><input @>",
    "<label>City <input></label><label>PIN code <input name=pincode @></label>",
    "<label>CVV <input maxlength=3></label><label>ZIP <input maxlength=6 @></label>",
    "<input type=search placeholder='Search passwords' @>",
]


def readings(page: Page, html: str, **options: object) -> list[str]:
    return [page.load(html).raw(mode="full", **options), axbridge.extract(html, mode="full", **options).to_text()]


@pytest.mark.parametrize(("forms", "shows"), [(SECRET, False), (PLAIN, True)], ids=["secret", "plain"])
def test_a_field_is_judged_by_its_words(page: Page, forms: list[str], shows: bool) -> None:
    values = {form: str(730000 + index) for index, form in enumerate(forms)}
    html = "".join(
        f"<form>{form.replace('@', 'value=739154').replace('739154', value)}</form>" for form, value in values.items()
    )
    for text in readings(page, html):
        assert [form for form, value in values.items() if (value in text) != shows] == []


def boxes(first: str, rest: str, parts: str) -> str:
    return "".join(
        f"<span><input {rest} {'' if i else first} value={part}></span>" for i, part in enumerate(parts.split())
    )


@pytest.mark.parametrize(
    ("row", "is_secret"),
    [
        (boxes("autocomplete=one-time-code", "maxlength=1", "7 3 9 1 5 4"), True),
        (boxes("autocomplete=one-time-code", "", "7 3 9 1 5 4"), True),
        (boxes("", "maxlength=1", "7 3 9 1"), True),
        (boxes("aria-label='Card number'", "maxlength=4", "7391 5400"), True),
        (boxes("", "maxlength=4", "4242 4242 4242 4242"), True),
        (boxes("aria-label=Postcode", "maxlength=1", "7 3 9 1 5"), False),
        (boxes("", "maxlength=4", "010 7391 5400"), False),
    ],
)
def test_boxes_share_one_secret(page: Page, row: str, is_secret: bool) -> None:
    html = f"<form><div>{row}</div><input aria-label=Note value=hello></form>"
    live = [node.get("value") for node in page.load(html).controls()]
    static = [node.value or None for node in axbridge.extract(html).find_all("textbox")]
    assert live == static
    assert [value is None for value in live] == [is_secret] * (len(live) - 1) + [False]


def test_a_number_that_passes_the_card_check_is_secret_in_any_field(page: Page) -> None:
    html = """<input value='4242 4242 4242 4242'><textarea>Use 5555-5555-5555-4444 today</textarea>
        <input value=4242424242424241>"""
    for text in readings(page, html):
        assert "4242 " not in text
        assert "Use [redacted] today" in text
        assert "4242424242424241" in text


@pytest.mark.parametrize("old", ["<input type=password>", "<input type=password name=x>"])
def test_a_field_that_replaces_a_password_field_is_secret(page: Page, old: str) -> None:
    page.load(f"<p id=box>{old}</p><input value=kim>").result()
    page.run(f"box.innerHTML = '{old.replace('type=password', 'value=ab')}'")
    assert [node.get("value") for node in page.controls()] == [None, "kim"]


def test_a_twin_that_shows_a_hidden_password_stays_secret_while_it_is_edited(page: Page) -> None:
    page.load("<input type=password hidden value=hunter22><input id=t value=hunter22>").result()
    assert "unter" not in page.run("t.value = 'unter2'").raw()


def test_reveal_shows_a_field_and_its_copies_for_one_call(page: Page) -> None:
    html = "<title>Pin Lisbon</title><input name=pin value=Lisbon><input name=otp value=739154>"
    for text in readings(page, html, reveal=["[name=pin]"]):
        assert "Pin Lisbon" in text
        assert "739154" not in text
    assert "Lisbon" not in page.raw()
    for text in readings(page, html, reveal=["input"], redact=["[name=pin]"]):
        assert "Lisbon" not in text
        assert "739154" in text


def test_redact_and_reveal_step_into_shadow_roots(page: Page) -> None:
    inner = "<b>Lisbon</b><input name=otp value=739154>"
    page.load("<b>Porto</b><p id=host></p>").run(f"host.attachShadow({{mode: 'open'}}).innerHTML = '{inner}'")
    options = {"redact": ["#host >>> b"], "reveal": ["#host >>> input"]}
    saved = f"<b>Porto</b><p id=host><template shadowrootmode=open>{inner}</template></p>"
    for text in (page.raw(**options), axbridge.extract(saved, **options).to_text()):
        assert [word in text for word in ("Porto", "Lisbon", "739154")] == [True, False, True]
