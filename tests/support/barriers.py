"""Pages behind each barrier, and open pages that look like them."""

SENTENCE = "The river rose slowly through the night, and by morning the lower fields lay under a hand of water. "
STORY = f"<p>{SENTENCE * 3}</p>" * 6
NAV = "<header><nav><a href=/>Home</a> <a href=/news>News</a> <a href=/about>About</a></nav></header>"
SIGN_IN = """<form method=post action=/session><label>Email <input name=user></label>
    <label>Password <input type=password name=pw></label><button>Sign in</button></form>"""
COOKIES = """<div role=dialog><p>We use cookies to measure visits and to show adverts.</p>
    <button id=yes>Accept all</button><button id=no>Reject all</button></div>"""
NOT_FREE = '<script type="application/ld+json">{"@type":"NewsArticle","isAccessibleForFree":false}</script>'
TEASER = f"{NAV}<article><h1>Flood</h1><p>{SENTENCE * 2}</p>"
SCRIPT = "<script src=/app.js></script>"

SEARCH = "<form action=/buscar><input name=q><button>Buscar</button></form>"
LANGUAGES = ["Deutsch", "English (United Kingdom)", "Español (España)", "Français", "Suomi", "Tiếng Việt"] * 8
LANGUAGE_LIST = "<select>" + "".join(f"<option>{name}" for name in LANGUAGES) + "</select>"
LANGUAGE_LINKS = "<ul>" + "".join(f"<li><a href=?hl=x>{name}</a>" for name in LANGUAGES) + "</ul>"
LONG_ACCEPT = """<button aria-label='Der Verwendung von Cookies und anderen Daten zu den beschriebenen Zwecken
    zustimmen'>Alle akzeptieren</button>"""
# Welsh, for which the check has no phrases.
WELSH = "<p>Mae gormod o geisiadau wedi dod o'ch rhwydwaith yn ddiweddar, felly rydym wedi oedi am ychydig.</p>" * 3


def article(extra="", title="Flood"):
    return f"<title>{title}</title>{NAV}<main><article><h1>{title}</h1>{STORY}</article>{extra}</main>"


BLOCKED = {
    "bot-challenge": [
        f"<title>Just a moment...</title><h1>shop.example</h1><p>Verifying you are human.</p>{SCRIPT}",
        "<form action=/check><div class=g-recaptcha></div><button>Go</button></form>",
        "<h1>Sind Sie kein Roboter?</h1><form><img src=/captcha.png><input name=code><button>Weiter</button></form>",
        "<title>百度安全验证</title><div>网络不给力，请稍后重试</div>" + SCRIPT,
        "<p>Подтвердите, что вы не робот</p><form><button>Далее</button></form>",
        f"{SEARCH}<h1>Un momento</h1><p>Hemos recibido muchas visitas desde su red en muy poco tiempo. {SENTENCE * 2}"
        "<form method=post><img src=/captcha.png><input name=respuesta><button>Enviar</button></form>",
        f"{SEARCH}{WELSH}<form method=post><div data-sitekey=k></div><button>Anfon</button></form>",
        f"{WELSH}<form method=post><img src=/llun?n=81><input name=ateb><button>Anfon</button></form>{SEARCH}",
        "<iframe src='/captcha/?id=1'></iframe>" + SCRIPT,
    ],
    "login": [
        f"<title>Sign in</title>{NAV}<main><h1>Sign in</h1>{SIGN_IN}</main>",
        "<h1>Tervetuloa</h1><div><input name=u><input type=password><button>Jatka</button></div>",
        "<h1>Croeso</h1><form><input type=email autocomplete=username><button>Nesaf</button></form>",
        "<h1>Sign in</h1><form><input type=email><button>Next</button></form>",
        f"{NAV}<main><p>You must be logged in to view this page.</p><a href=/login>Log in</a></main>",
        f"{NAV}<main><p>로그인이 필요한 서비스입니다.</p><a href=/login>로그인</a></main>",
    ],
    "paywall": [
        f"{TEASER}<div><h2>Subscribe to continue reading</h2><a href=/offer>See offers</a></div></article>",
        f"{TEASER}<div><p>Cet article est réservé aux abonnés.</p><a href=/abo>S’abonner</a></div></article>",
        f"{TEASER}<div><p>この記事は有料会員限定です。</p><button>登録する</button></div></article>",
        f"{TEASER}<div class=paywall><p>Tilaa ja lue.</p><a href=/tilaa>Tilaa</a></div></article>",
        f"{NOT_FREE}{TEASER}</article>",
    ],
    "cookie-consent": [
        COOKIES,
        f"<h1>Bevor Sie fortfahren</h1><div><p>Wir verwenden Cookies. {SENTENCE * 9}</p>{LONG_ACCEPT}</div>"
        + LANGUAGE_LIST,
        f"{LANGUAGE_LINKS}<div><h1>Hinweis</h1><p>Wir verwenden Cookies. {SENTENCE * 30}</p>{LONG_ACCEPT}</div>",
        f"<h1>Cyn parhau</h1>{WELSH}<p>Rydym yn defnyddio cookies.<form method=post><button>Derbyn</button></form>",
        f"<div class=consent><h1>Cyn parhau</h1>{WELSH}<button>Derbyn</button></div>{LANGUAGE_LINKS}",
        f"<h1>Bevor Sie fortfahren</h1><p>Wir verwenden Cookies und Daten. {SENTENCE * 4}</p>"
        "<form><button>Alle akzeptieren</button></form>",
    ],
    "age-gate": [
        "<h1>Are you over 21?</h1><button>Yes</button><button>No</button>",
        "<h1>年齢確認</h1><p>あなたは18歳以上ですか？</p><a href=/in>はい</a> <a href=/out>いいえ</a>",
        article() + "<div role=dialog><p>¿Eres mayor de edad?</p><button>Sí</button><button>No</button></div>",
    ],
    "client-shell": [
        f"<title>App</title><noscript>Please enable JavaScript.</noscript><div id=root></div>{SCRIPT}",
        f"<app-root>Loading…</app-root>{SCRIPT}",
        f"{NAV}<div id=__next></div><footer>© Example</footer>{SCRIPT}",
        f"<div id=app></div>{COOKIES}{SCRIPT}",
    ],
}

OPEN = {
    "article about captchas": article("<h2>Verify you are human</h2><div class=captcha></div>", "Are you a robot?"),
    "note about captchas": f"<article><h1>Verify you are human</h1><p>{SENTENCE * 2}</p></article>{SCRIPT}",
    "contact form with a captcha": """<h1>Write to us</h1><form><input name=name><input name=email><textarea></textarea>
        <div class=g-recaptcha>I'm not a robot</div><button>Send</button></form>""",
    "article with a sign-in box": article(SIGN_IN),
    "note with a sign-in box": f"<aside>{SIGN_IN}</aside><main><h1>Flood</h1><p>{SENTENCE}</p></main>",
    "list with a sign-in box": SIGN_IN + "<ul>" + "<li><a href=/a>A story of some kind</a>" * 20,
    "guide to signing in": article(SIGN_IN, "How to sign in"),
    "comments behind a sign-in": article("<p>Log in to see the comments.</p><a href=/login>Log in</a>"),
    "sign-up form": "<h1>Join</h1><form><input name=a><input type=password><input type=password><button>Join</button>",
    "hidden sign-in dialog": f"<h1>Flood</h1><p>Closed today.</p><dialog>{SIGN_IN}</dialog>",
    "whole article marked not free": NOT_FREE + article(),
    "article with an offer": article("<div class=paywall><p>Already a subscriber?</p><a href=/in>Sign in</a></div>"),
    "note with a newsletter box": f"{TEASER}</article><form><p>Subscribe to our letter</p><input><button>Go</button>",
    "article under a cookie notice": article() + COOKIES,
    "form under a cookie notice": "<form><input name=q><button>Search</button></form>" + COOKIES,
    "cookie recipe": f"<h1>Oat cookies</h1><p>These cookies keep for a week. {SENTENCE}</p><a href=/ok>OK bakes</a>",
    "article about age checks": article("<h2>Are you over 18?</h2><a href=/more>Continue</a>", "Age verification"),
    "sign-up with an age box": """<form><input type=email><input type=password><input type=password>
        <label><input type=checkbox> I am over 18</label><button>Continue</button></form>""",
    "small rendered app": f"<div id=root><h1>Count</h1><button>Add</button></div>{SCRIPT}",
    "short page with a script": f"<h1>Closed</h1><p>Back on Monday.</p>{SCRIPT}",
    "note on cookies under a notice": f"<h1>Cookies</h1><p>Sites set cookies. {SENTENCE * 3}</p>{COOKIES}",
    "note about paywalls": f"{NAV}<article><h1>Subscribe to read</h1><p>{SENTENCE * 2}<a href=/b>More</a></article>",
    "note with closed comments": f"{TEASER}</article><p>Log in to see the comments.</p><a href=/login>Log in</a>",
    "note with a scoring badge": "<h1>Closed</h1><p>Back on Monday.</p><div class=grecaptcha-badge></div>",
    "app with an empty portal": f"<h1>Count</h1><button>Add</button><div id=modal-root></div>{SCRIPT}",
    "directory under a cookie notice": f"<h1>Languages</h1>{LANGUAGE_LINKS}{COOKIES}",
    "search under a cookie notice": f"<h1>Find</h1>{SEARCH}{COOKIES}",
    "newsletter with a captcha": f"{WELSH}<form><input name=email><div class=h-captcha></div><button>Go</button>",
    "voucher form with a picture": "<form method=post><img src=/gift.png><input name=code><button>Go</button>",
    "recipe with buttons": f"<h1>Cookies</h1><p>Bake the cookies. {SENTENCE}</p><button>Print</button>",
    "canvas game": f"<canvas></canvas>{SCRIPT}",
}
