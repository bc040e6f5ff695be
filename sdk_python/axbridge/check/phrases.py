"""What barriers say, in the web's larger languages. A phrase is only ever evidence: structure decides."""

from __future__ import annotations

import re


def _any(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


CHALLENGE = _any(
    r"(verify|verifying|confirm|prove|make sure|making sure).{0,20}(human|not a (ro)?bot)|are you (a )?(human|robot)",
    r"not a robot|checking (your browser|if the site connection)|^just a moment|(human|bot) (verification|check)",
    r"(unusual|automated|suspicious) (traffic|activity|queries|requests)|security (check|verification)|robot check",
    r"attention required|access (to this page has been |is )?denied|you have been blocked|press (&|and) hold",
    r"pardon our interruption|(enter|type) the characters|(complete|solve) (the|this) (\w+ )?(captcha|challenge)",
    r"too many requests|zu viele anfragen|trop de requêtes|demasiadas (solicitudes|peticiones)|слишком много запросов",
    r"kein roboter|ein mensch sind|zugriff verweigert|sicherheits(über)?prüfung|ungewöhnlichen datenverkehr",
    r"pas un robot|êtes (un )?humain|accès refusé|vérification de (sécurité|votre navigateur)",
    r"no (soy|eres|es) un robot|(eres|es) (un )?(ser )?humano|acceso denegado|não (sou|é) um robô|é humano",
    r"non (sono|sei) un robot|essere umano|geen robot|nie jeste[mś] robotem|robot (değil|olmadığ)|bukan robot",
    r"не робот|вы робот|вы человек|проверка (браузера|безопасности)|доступ (запрещ|ограничен)|لست روبوت|أنك إنسان",
    r"人机验证|安全验证|安全驗證|不是机器人|不是機器人|是真人|异常流量|访问验证|ロボットではな|ロボットではあり|人間であること",
    r"로봇이 아|사람인지|보안 (확인|문자)|비정상적인 (접근|트래픽)|không phải (là )?người máy|रोबोट नहीं",
)
LOGIN = _any(
    r"\b(log|sign)[ _-]?(in|on)\b|anmeld|einloggen|connexion|connecte[rz]|iniciar? sesión|\bentrar\b|\baccedi\b",
    r"inloggen|zaloguj|logowanie|giriş|\bmasuk\b|đăng nhập|войти|войдите|\bвход\b|увійти|σύνδεση|تسجيل الدخول",
    r"登录|登錄|登入|ログイン|サインイン|로그인|लॉग ?इन|เข้าสู่ระบบ",
)
LOGIN_GATE = _any(
    r"(log|sign) ?in (or \w+( \w+){0,3} )?to (continue|view|see|read|access)|(login|sign.in|authentication) required",
    r"(must|need to|have to) (be )?(log|sign)(ged|ed)? ?in to (continue|view|see|read|access)",
    r"anmeldung erforderlich|melden? (sie sich|dich) an, um|connectez-vous pour|inici[ae] sesión para",
    r"faça login para|accedi per|войдите, чтобы|требуется авторизация|请先?登录|請先?登入|登录后(查看|继续|可见)",
    r"ログインが必要|ログインしてください|로그인이 필요|로그인 후 이용|يجب تسجيل الدخول",
)
COMMENTS = _any(r"[ck]omm?ent|\brepl(y|ies)|review|коммент|评论|評論|留言|コメント|댓글")
PAYWALL = _any(
    r"subscribe (now |today )?to (continue|keep|read|unlock)|(subscribers|members?)[ -]only|already a subscriber",
    r"(for|to) (paid |paying )?(subscribers|members)( only)?\W*$|(reached|used).{0,30}(free|monthly) (article|stor)",
    r"to (continue|keep) reading.{0,40}(subscri|member|account)|(continue|keep) reading with|subscription required",
    r"unlock (this|the full) (article|story)|(für|bereits) (digital-)?abonnent|weiterlesen mit|mit .{0,20}weiterlesen",
    r"réservée? aux abonnés|déjà abonné|abonnez-vous pour|(para|eres) suscriptor|suscríbete para|para assinantes",
    r"assine para|riservato agli abbonati|abbonati per|voor abonnees|dla prenumeratorów|för prenumeranter",
    r"для подписчиков|по подписке|оформите подписку|للمشتركين|付费(阅读|内容)|订阅后|訂閱後|(会员|會員)(专享|專屬)",
    r"有料(会員|記事)|会員限定|유료 ?(회원|기사|구독)|구독자 전용",
)
COOKIES = _any(
    r"cookie|çerez|ciastecz|eväste|\bkakor\b|sütik|куки|クッキー|쿠키|คุกกี้|تعريف الارتباط|कुकी",
    r"value your privacy|(we|us) and our (\d+ )?partners|und unsere (\d+ )?partner|et nos (\d+ )?partenaires",
)
ACCEPT = _any(
    r"accept|agree|allow|got it|^ok(ay)?\b|consent$|understand|akzept|zustimm|einverstanden|erlauben|acept|aceit",
    r"accett|concord|akkoord|akcept|zgadzam|kabul|godkänn|hyväksy|souhlas|setuju|đồng ý|принять|принима|соглас",
    r"прийня|αποδοχ|قبول|موافق|同意|接受|許可|동의|수락|허용|ยอมรับ|स्वीकार",
)
REJECT = _any(
    r"reject|decline|refus|deny|disagree|do not|don.t|necessary|essential|without|ablehn|notwendig|rechaz|rejeit",
    r"recus|rifiut|sans accepter|weiger|odrzu|reddet|отклон|رفض|拒绝|拒絕|拒否|不同意|거부",
)
_AGE = r"(?<!\d)(1[89]|2[01])(?!\d)"
AGE = _any(
    rf"(are you|you are|you.re|you must be|i am|i.m) (at least |over |above |aged )?(the age of )?{_AGE}",
    r"age (verification|check)|(verify|confirm) your age|legal (drinking |smoking )?age|old enough to|adults only",
    rf"(sind sie|bist du|ich bin|mindestens).{{0,20}}{_AGE}|alters(prüfung|verifi)|volljährig",
    rf"(avez-vous|j.ai|plus de) {_AGE} ans|âge légal|(mayor|maior) de (edad|idade|{_AGE})|maggiorenne|hai {_AGE} anni",
    rf"{_AGE} jaar of ouder|(ukończone|masz) {_AGE} lat|(есть|исполнилось|старше) {_AGE}|{_AGE} yaşından",
    rf"{_AGE} ?歳以上|年齢(確認|認証)|[满滿] ?{_AGE} ?周?[岁歲]|{_AGE}세 (이상|미만)|성인 ?인증",
)
AFFIRM = _any(
    rf"^\W*(yes|ja|oui|s[ií]m?|tak|evet|да)\b|\benter\b|confirm|continue|verify|submit|{_AGE}|はい|是|예|네|확인",
)
NEEDS_SCRIPT = _any(
    r"(enable|turn on|requires?|needs?|without|activ\w{1,12}|habilit\w{1,12}|abilit\w{1,12}|включите).{0,30}javascript",
    r"javascript.{0,30}(required|disabled|enabled|aktivier|有効|활성화)|(启用|啟用|开启) ?javascript",
)
LOADING = _any(r"^\W*(loading|please wait|wird geladen|chargement|cargando|carregando|загрузка|加载中|読み込み中|로딩)")
