# What marks a field as secret, and what counts as a copy of its value. See docs/reference/secrets.md.
#
# A list holds phrases, separated by commas. They are matched against the words of a text, so case, accents and
# punctuation don't count, `cardNo` is two words and so is `cvv2`. A space in a phrase is optional in the text.
#   *   at an end, the word may go on        $   at the end, only digits may follow
# A phrase in a script that has no spaces, or that joins particles to its words, matches anywhere.

words:
  # These make a field secret.
  secret:
    password: >-
      *password, *passwd, *pass phrase, pass word, pass code, pwd, pswd, psw, passwrd, pw, pass$, pass confirm*, pass field,
      pass input, userpass, userpwd, newpass, oldpass, *passwort, *kennwort, mot de passe, mdp, contraseña, clave$,
      clave de acceso, clave secreta, senha, palavra passe, parola d ordine, parola$, parolă, *wachtwoord, *lösenord,
      *passord, adgangskode, kodeord, salasana, hasło, heslo, jelszó, lozinka, geslo, şifre*, kata sandi, kata laluan,
      mật khẩu, contrasenya, парол*, κωδικός πρόσβασης, סיסמה, סיסמא, كلمة المرور, كلمة السر, رمز عبور, गुप्त शब्द, पासवर्ड,
      পাসওয়ার্ড, รหัสผ่าน, 密码, 密碼, 口令, パスワード, 合言葉, 비밀번호, 암호
    pin: >-
      pin, mpin, tpin, ipin, puk, pin number, geheimzahl, code secret, code confidentiel, codice segreto, código secreto,
      nip$, пин, 暗証番号, الرقم السري
    oneTimeCode: >-
      otp, totp, hotp, otc, otp code, 2 fa, mfa, tfa, two factor, 2 factor, second factor, two step, 2 step,
      one time code, one time pass*, verification code, verify code, verif code, vcode, validation code, confirmation code,
      confirm code, auth code, authentication code, authenticator*, authorization code, authorisation code, sms code,
      email code, login code, sign in code, access code, activation code, backup code, recovery code, reset code,
      challenge code, digit code, digits code, code we, code sent, code from, tan$, mtan, sms tan, push tan,
      bestätigungscode, verifizierungscode, einmalcode, authentifizierungscode, zugangscode, stelligen code, stelliger code,
      code de vérification, code de confirmation, code de validation, code d authentification, code d accès,
      code à usage unique, code reçu, código de verifica*, código de confirma*, código de autentica*, código de acceso,
      código de acesso, código de un solo uso, código sms, codice di verifica, codice di conferma, codice di accesso,
      verificatiecode, bevestigingscode, toegangscode, verifieringskod, engångskod, engangskode, bekræftelseskode,
      bekreftelseskode, vahvistuskoodi, kod weryfikacyjny, kod jednorazowy, kod sms, ověřovací kód, ellenőrző kód,
      cod de verificare, doğrulama kodu, onay kodu, kode verifikasi, mã xác minh, mã xác nhận, mã xác thực,
      код подтверждения, код из смс, код из sms, смс код, одноразовый код, проверочный код, код підтвердження,
      κωδικός επαλήθευσης, קוד אימות, رمز التحقق, رمز التأكيد, کد تایید, सत्यापन कोड, ओटीपी, รหัสยืนยัน, 验证码, 驗證碼, 校验码,
      动态码, 認證碼, 認証コード, 確認コード, 認証番号, ワンタイム, 인증번호, 인증 코드
    cardNumber: >-
      *card number, *card num, *card no, *card nr, *card nbr, *credit card$, debit card$, payment card$, bank card$,
      card pan, card digits, card account number, cc number, cc num, cc no, cc nr, ccn, pan$, primary account number,
      *kartennummer, *karten nr, kreditkarte$, numéro de carte, numéro de la carte, numéro de votre carte, numéro carte,
      num carte, no de carte, n de carte, carte bancaire$, carte de crédit$, número de tarjeta, número de la tarjeta,
      número tarjeta, num tarjeta, no de tarjeta, tarjeta de crédito$, número do cartão, número de cartão, número cartão,
      cartão de crédito$, numero carta, numero della carta, numero di carta, carta di credito$, *kaartnummer, *cardnummer,
      *kortnummer, kortin numero, numer karty, číslo karty, kártyaszám, număr card, numărul cardului, kart numarası, kart no,
      nomor kartu, số thẻ, номер карты, номер банковской карты, номер картки, αριθμός κάρτας, מספר כרטיס, מספר הכרטיס,
      رقم البطاقة, شماره کارت, कार्ड नंबर, कार्ड संख्या, หมายเลขบัตร, 卡号, 卡號, カード番号, 카드 번호
    cardCode: >-
      *cvv, *cvc, cvn, csc, cvd, ccv, cid, cav 2, cv 2, *security code, security number, sec code, secure code,
      card verification, verification value, verification number, card code, cc code, card security, card identification,
      card id number, *sicherheitscode, *prüfnummer, *prüfziffer, *prüfcode, cryptogramme, code de sécurité,
      código de seguridad, código de segurança, cod seguridad, codice di sicurezza, beveiligingscode, säkerhetskod,
      sikkerhedskode, sikkerhetskode, kontrolcifre, turvakoodi, kod zabezpieczający, kod bezpieczeństwa, bezpečnostní kód,
      biztonsági kód, cod de securitate, güvenlik kodu, kode keamanan, mã bảo mật, код безопасности, защитный код,
      код безпеки, κωδικός ασφαλείας, קוד אבטחה, رمز الأمان, सुरक्षा कोड, รหัสความปลอดภัย, 安全码, 安全碼, セキュリティコード,
      セキュリティーコード, 보안 코드
    key: >-
      token$, api token, access token, auth token, security token, bearer token, refresh token, token code, api key,
      access key, private key, security key, recovery key, secret$, secret key, secret code, secret word, secret answer,
      client secret, security answer, recovery phrase, seed phrase, mnemonic, api schlüssel, clé api, clé secrète,
      clave api, chave api, токен$, секретный ключ, 密钥, 金鑰, 秘密鍵, トークン
    identity: >-
      ssn, social security, social insurance number, national insurance number, sozialversicherungsnummer,
      numéro de sécurité sociale, número de seguro social, número de la seguridad social, burgerservicenummer, aadhaar,
      снилс, マイナンバー, 주민등록번호

  # These do in a field that is made for a few digits, or that follows talk of a secret.
  vague:
    any: >-
      code, kode, kod, kodu, koodi, código, codice, mã, код, κωδικός, קוד, رمز, कोड, รหัส, コード, 代码, 코드, token,
      verification$, digit$, card$, cc$

  # Talk that shows what a vague word stands for, besides the secret words.
  telling:
    any: >-
      verif*, we sent, we ve sent, we have sent, sent to, sent you, texted, text message, sms, authenticat*, gesendet,
      envoyé, enviado, enviamos, inviato, отправ*, 发送, 送信, 전송

  # These look like secret words, and are skipped.
  harmless:
    any: >-
      forgot* password, forgot* your password, forgot* my password, lost password, lost your password, password forgot*,
      reset your password, to reset password, recover password, recover your password, password recovery, without password,
      *name and password, *name or password, *mail and password, *mail or password,
      show password, hide password, passwort vergessen, mot de passe oublié, olvid* contraseña, olvid* tu contraseña,
      olvid* su contraseña, esquec* senha, esquec* a senha, esquec* minha senha, password dimenticata, wachtwoord vergeten,
      забыли пароль, 忘记密码, 忘記密碼, 密码提示, パスワードを忘れ, パスワードをお忘れ, 비밀번호 찾기, boarding pass, season pass, day pass,
      bus pass, map pin, drop a pin, page token, next token, continuation token, sync token

  # What a field that is no secret asks for. After a secret word, it rules that word out, as in "password hint".
  plain:
    person: >-
      name, *username, user id, login id, firstname, lastname, surname, nickname, *holder, owner, email, e mail, phone,
      *telephone, mobile number, mobile no, tel, birth*, dob, vorname, nachname, benutzername, *inhaber, telefon*, nom, prénom, titulaire,
      courriel, nombre, apellido*, titular, usuario, correo, teléfono, nome, cognome, naam, логин, имя, фамилия, телефон*, 姓名,
      用户名, 手机号, 名義, 氏名, 電話番号, 이름, 전화번호
    place: >-
      address*, addr, street, line, city, town, state, province, region, country, zip, zip code, postal*, post code,
      area code, dial*, delivery, location, plz, postleitzahl, adresse, ville, dirección, ciudad, endereço, cep, cap,
      pocztowy, posta kodu, kode pos, индекс, 邮编, 邮政编码, 郵便番号, 地址, 住所, 우편번호, 주소
    offer: >-
      promo*, coupon, discount, voucher, offer, referral, invit*, campaign, gift code, gutschein*, rabat*, aktionscode,
      réduction, descuento, cupón, cupom, desconto, sconto, korting*, indirim, промо*, купон*, скидк*, 优惠, 折扣, 邀请,
      クーポン, 割引, 쿠폰, 할인
    other: >-
      hint, question, strength, length, label, description, type, brand, search, query, filter, amount, price, quantity,
      qty, count, limit, exp, expir*, month, year, day, date, mm, yy, yyyy, dd, product, item, sku, order, booking,
      tracking, store, branch, bank code, sort code, swift, airport, currency, language, colour, color, source, error,
      status, captcha, url, method, enabled, required

  # In India a "PIN code" is a postcode. It is secret only where nothing in or before the field speaks of an address.
  postalPin:
    any: pin code, पिन कोड
  address:
    any: street, city, town, state, district, locality, landmark, postal*, zip, delivery, shipping, billing, address line

  # In an address, these name a secret parameter too, if its value is long.
  parameter:
    any: code, key, auth, authorization, sig, signature, session, session id, sessid, phpsessid, sid, jwt, ticket, credential

# Regular expressions that JavaScript, Python, Java and ICU read alike. They ignore case.
fields:
  secretAutocomplete: '(^|\s)(cc-(number|csc|exp)|one-time-code|current-password)'
  # Pages also put this on other fields, to turn autofill off. So plain words rule it out.
  newPassword: '(^|\s)new-password'
  secretPlaceholder: '^(([0-9x*•]{4}[ -]){3}[0-9x*•]{4}|[•●*]{3,})$'
  # Digits that may be a card's number, and the lengths that the card networks give out under each first digit.
  digitRun: '[0-9](?:[ -]?[0-9]){12,}'
  cardNumber: '^(3[47][0-9]{13}|3[0689][0-9]{12}|4[0-9]{12}|[2-6][0-9]{15,18})$'

addresses:
  parameter: '([?&#;][a-z0-9_.%\x5b\x5d-]{2,80}=)([^&#?\s"<>]+)'
  credentials: '(:\/\/[^\s/?#:@]{0,200}:)[^\s/?#@]{1,500}@'
  # Too short to be a secret, as in `?mfa=1`, or the value of a switch.
  flagValue: '^(..?|true|false|yes|off|null)$'

# Whether a match of a secret's value is a copy of it. "Before" and "after" are matched against the text beside it.
copies:
  # A short value counts only where it is no part of a word, a number or a price. An escape such as %20 is no word.
  shortValue: '^.{1,5}$'
  joinedBefore: '((^|^[^\\]|[^%][^\\])[a-z0-9]|[0-9][.,]|([$€£¥₹₩₽]|\b(usd|eur|gbp|chf|inr|rs|kr))\.?\s?)$'
  joinedAfter: '^([a-z0-9]|[.,][0-9]|\s?([$€£¥₹₩₽円元원]|zł|kč|(usd|eur|gbp|chf|inr|kr)\b))'
  # A value that any page may have by chance counts only after a word such as "CVV", or as a parameter of an address.
  commonValue: '^(.{1,3}|password|secret)$'
  cueBefore: '((cv[vc]2?|csc|pin|code|otp)( is| was)?[\\":=\s]{1,4}|[?&#][a-z0-9_.%-]*=)$'
  # The keys of a reply whose values are the protocol's own words. Hosts leave them as they are.
  keywordKey: '^(role|tag|op|effect|mode|head|note|inputType|unavailable|placement)$'
