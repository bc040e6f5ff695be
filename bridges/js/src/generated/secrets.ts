// Generated from protocol/ by `make generate`. Do not edit.

export const secretWords = "(?:password|passwd|pass ?phrase|passwort|kennwort|wachtwoord|losenord|passord|card ?number|card ?num|card ?no|card ?nr|card ?nbr|kartennummer|karten ?nr|kaartnummer|cardnummer|kortnummer|cvv|cvc|security ?code|sicherheitscode|prufnummer|prufziffer|prufcode)(?= )| (?:pass ?word|pass ?code|pwd|pswd|psw|passwrd|pw|pass ?field|pass ?input|userpass|userpwd|newpass|oldpass|mot ?de ?passe|mdp|contrasena|clave ?de ?acceso|clave ?secreta|senha|palavra ?passe|parola ?d ?ordine|parola|adgangskode|kodeord|salasana|hasło|heslo|jelszo|lozinka|geslo|kata ?sandi|kata ?laluan|mat ?khau|contrasenya|κωδικος ?προσβασης|סיסמה|סיסמא|गुप्त ?शब्द|पासवर्ड|পাসওয়ার্ড|pin|mpin|tpin|ipin|puk|pin ?number|geheimzahl|code ?secret|code ?confidentiel|codice ?segreto|codigo ?secreto|пин|otp|totp|hotp|otc|otp ?code|2 ?fa|mfa|tfa|two ?factor|2 ?factor|second ?factor|two ?step|2 ?step|one ?time ?code|verification ?code|verify ?code|verif ?code|vcode|validation ?code|confirmation ?code|confirm ?code|auth ?code|authentication ?code|authorization ?code|authorisation ?code|sms ?code|email ?code|login ?code|sign ?in ?code|access ?code|activation ?code|backup ?code|recovery ?code|reset ?code|challenge ?code|digit ?code|digits ?code|code ?we|code ?sent|code ?from|mtan|sms ?tan|push ?tan|bestatigungscode|verifizierungscode|einmalcode|authentifizierungscode|zugangscode|stelligen ?code|stelliger ?code|code ?de ?verification|code ?de ?confirmation|code ?de ?validation|code ?d ?authentification|code ?d ?acces|code ?a ?usage ?unique|code ?recu|codigo ?de ?acceso|codigo ?de ?acesso|codigo ?de ?un ?solo ?uso|codigo ?sms|codice ?di ?verifica|codice ?di ?conferma|codice ?di ?accesso|verificatiecode|bevestigingscode|toegangscode|verifieringskod|engangskod|engangskode|bekræftelseskode|bekreftelseskode|vahvistuskoodi|kod ?weryfikacyjny|kod ?jednorazowy|kod ?sms|overovaci ?kod|ellenorzo ?kod|cod ?de ?verificare|dogrulama ?kodu|onay ?kodu|kode ?verifikasi|ma ?xac ?minh|ma ?xac ?nhan|ma ?xac ?thuc|код ?подтверждения|код ?из ?смс|код ?из ?sms|смс ?код|одноразовыи ?код|проверочныи ?код|код ?підтвердження|κωδικος ?επαληθευσης|קוד ?אימות|सत्यापन ?कोड|ओटीपी|card ?pan|card ?digits|card ?account ?number|cc ?number|cc ?num|cc ?no|cc ?nr|ccn|primary ?account ?number|numero ?de ?carte|numero ?de ?la ?carte|numero ?de ?votre ?carte|numero ?carte|num ?carte|no ?de ?carte|n ?de ?carte|numero ?de ?tarjeta|numero ?de ?la ?tarjeta|numero ?tarjeta|num ?tarjeta|no ?de ?tarjeta|numero ?do ?cartao|numero ?de ?cartao|numero ?cartao|numero ?carta|numero ?della ?carta|numero ?di ?carta|kortin ?numero|numer ?karty|cislo ?karty|kartyaszam|numar ?card|numarul ?cardului|kart ?numarası|kart ?no|nomor ?kartu|so ?the|номер ?карты|номер ?банковскои ?карты|номер ?картки|αριθμος ?καρτας|מספר ?כרטיס|מספר ?הכרטיס|कार्ड ?नंबर|कार्ड ?संख्या|cvn|csc|cvd|ccv|cid|cav ?2|cv ?2|security ?number|sec ?code|secure ?code|card ?verification|verification ?value|verification ?number|card ?code|cc ?code|card ?security|card ?identification|card ?id ?number|cryptogramme|code ?de ?securite|codigo ?de ?seguridad|codigo ?de ?seguranca|cod ?seguridad|codice ?di ?sicurezza|beveiligingscode|sakerhetskod|sikkerhedskode|sikkerhetskode|kontrolcifre|turvakoodi|kod ?zabezpieczajacy|kod ?bezpieczenstwa|bezpecnostni ?kod|biztonsagi ?kod|cod ?de ?securitate|guvenlik ?kodu|kode ?keamanan|ma ?bao ?mat|код ?безопасности|защитныи ?код|код ?безпеки|κωδικος ?ασφαλειας|קוד ?אבטחה|सुरक्षा ?कोड|api ?token|access ?token|auth ?token|security ?token|bearer ?token|refresh ?token|token ?code|api ?key|access ?key|private ?key|security ?key|recovery ?key|secret ?key|secret ?code|secret ?word|secret ?answer|client ?secret|security ?answer|recovery ?phrase|seed ?phrase|mnemonic|api ?schlussel|cle ?api|cle ?secrete|clave ?api|chave ?api|секретныи ?ключ|ssn|social ?security|social ?insurance ?number|national ?insurance ?number|sozialversicherungsnummer|numero ?de ?securite ?sociale|numero ?de ?seguro ?social|numero ?de ?la ?seguridad ?social|burgerservicenummer|aadhaar|снилс)(?= )| (?:pass|clave|parola|nip|tan|debit ?card|payment ?card|bank ?card|pan|kreditkarte|carte ?bancaire|carte ?de ?credit|tarjeta ?de ?credito|cartao ?de ?credito|carta ?di ?credito|token|secret|токен)(?=[ 0-9]*$)| (?:pass ?confirm|sifre|парол|one ?time ?pass|authenticator|codigo ?de ?verifica|codigo ?de ?confirma|codigo ?de ?autentica)[^ ]*|(?:كلمة ?المرور|كلمة ?السر|رمز ?عبور|รหัสผ่าน|密码|密碼|口令|パスワード|合言葉|비밀번호|암호|暗証番号|الرقم ?السري|رمز ?التحقق|رمز ?التأكيد|کد ?تایید|รหัสยืนยัน|验证码|驗證碼|校验码|动态码|認證碼|認証コード|確認コード|認証番号|ワンタイム|인증번호|인증 ?코드|رقم ?البطاقة|شماره ?کارت|หมายเลขบัตร|卡号|卡號|カード番号|카드 ?번호|رمز ?الأمان|รหัสความปลอดภัย|安全码|安全碼|セキュリティコード|セキュリティーコード|보안 ?코드|密钥|金鑰|秘密鍵|トークン|マイナンバー|주민등록번호)|(?:credit ?card)(?=[ 0-9]*$)";

export const vagueWords = " (?:code|kode|kod|kodu|koodi|codigo|codice|ma|код|κωδικος|קוד|कोड|token)(?= )|(?:رمز|รหัส|コード|代码|코드)| (?:verification|digit|card|cc)(?=[ 0-9]*$)";

export const tellingWords = " (?:verif|authenticat|отправ)[^ ]*| (?:we ?sent|we ?ve ?sent|we ?have ?sent|sent ?to|sent ?you|texted|text ?message|sms|gesendet|envoye|enviado|enviamos|inviato)(?= )|(?:发送|送信|전송)";

export const harmlessWords = " (?:forgot[^ ]* ?password|forgot[^ ]* ?your ?password|forgot[^ ]* ?my ?password|lost ?password|lost ?your ?password|reset ?your ?password|to ?reset ?password|recover ?password|recover ?your ?password|password ?recovery|without ?password|show ?password|hide ?password|passwort ?vergessen|mot ?de ?passe ?oublie|olvid[^ ]* ?contrasena|olvid[^ ]* ?tu ?contrasena|olvid[^ ]* ?su ?contrasena|esquec[^ ]* ?senha|esquec[^ ]* ?a ?senha|esquec[^ ]* ?minha ?senha|password ?dimenticata|wachtwoord ?vergeten|забыли ?пароль|boarding ?pass|season ?pass|day ?pass|bus ?pass|map ?pin|drop ?a ?pin|page ?token|next ?token|continuation ?token|sync ?token)(?= )| (?:password ?forgot)[^ ]*|(?:name ?and ?password|name ?or ?password|mail ?and ?password|mail ?or ?password)(?= )|(?:忘记密码|忘記密碼|密码提示|パスワードを忘れ|パスワードをお忘れ|비밀번호 ?찾기)";

export const plainWords = " (?:name|user ?id|login ?id|firstname|lastname|surname|nickname|owner|email|e ?mail|phone|mobile ?number|mobile ?no|tel|dob|vorname|nachname|benutzername|nom|prenom|titulaire|courriel|nombre|titular|usuario|correo|telefono|nome|cognome|naam|логин|имя|фамилия|addr|street|line|city|town|state|province|region|country|zip|zip ?code|post ?code|area ?code|delivery|location|plz|postleitzahl|adresse|ville|direccion|ciudad|endereco|cep|cap|pocztowy|posta ?kodu|kode ?pos|индекс|coupon|discount|voucher|offer|referral|campaign|gift ?code|aktionscode|reduction|descuento|cupon|cupom|desconto|sconto|indirim|hint|question|strength|length|label|description|type|brand|search|query|filter|amount|price|quantity|qty|count|limit|exp|month|year|day|date|mm|yy|yyyy|dd|product|item|sku|order|booking|tracking|store|branch|bank ?code|sort ?code|swift|airport|currency|language|colour|color|source|error|status|captcha|url|method|enabled|required)(?= )|(?:username|holder|telephone|inhaber)(?= )| (?:birth|telefon|apellido|телефон|address|postal|dial|promo|invit|gutschein|rabat|korting|промо|купон|скидк|expir)[^ ]*|(?:姓名|用户名|手机号|名義|氏名|電話番号|이름|전화번호|邮编|邮政编码|郵便番号|地址|住所|우편번호|주소|优惠|折扣|邀请|クーポン|割引|쿠폰|할인)";

export const postalPinWords = " (?:pin ?code|पिन ?कोड)(?= )";

export const addressWords = " (?:street|city|town|state|district|locality|landmark|zip|delivery|shipping|billing|address ?line)(?= )| (?:postal)[^ ]*";

export const parameterWords = " (?:code|key|auth|authorization|sig|signature|session|session ?id|sessid|phpsessid|sid|jwt|ticket|credential)(?= )";

export const secretAutocomplete = /(^|\s)(cc-(number|csc|exp)|one-time-code|current-password)/i;

export const newPassword = /(^|\s)new-password/i;

export const secretPlaceholder = /^(([0-9x*•]{4}[ -]){3}[0-9x*•]{4}|[•●*]{3,})$/i;

export const digitRun = /[0-9](?:[ -]?[0-9]){12,}/i;

export const cardNumber = /^(3[47][0-9]{13}|3[0689][0-9]{12}|4[0-9]{12}|[2-6][0-9]{15,18})$/i;

export const parameter = /([?&#;][a-z0-9_.%\x5b\x5d-]{2,80}=)([^&#?\s"<>]+)/i;

export const credentials = /(:\/\/[^\s/?#:@]{0,200}:)[^\s/?#@]{1,500}@/i;

export const flagValue = /^(..?|true|false|yes|off|null)$/i;

export const shortValue = /^.{1,5}$/i;

export const joinedBefore = /((^|^[^\\]|[^%][^\\])[a-z0-9]|[0-9][.,]|([$€£¥₹₩₽]|\b(usd|eur|gbp|chf|inr|rs|kr))\.?\s?)$/i;

export const joinedAfter = /^([a-z0-9]|[.,][0-9]|\s?([$€£¥₹₩₽円元원]|zł|kč|(usd|eur|gbp|chf|inr|kr)\b))/i;

export const commonValue = /^(.{1,3}|password|secret)$/i;

export const cueBefore = /((cv[vc]2?|csc|pin|code|otp)( is| was)?[\\":=\s]{1,4}|[?&#][a-z0-9_.%-]*=)$/i;

export const keywordKey = /^(role|tag|op|effect|mode|head|note|inputType|unavailable|placement)$/i;
