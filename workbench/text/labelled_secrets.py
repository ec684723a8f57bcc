"""Secrets that give themselves away by their place: after a name, in a URL, in a header or a key block."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

PASSWORD = (
    "pass(?:word|wd|phrase|code|wort)|pwd?|psk|kennwort|wachtwoord|contraseña|senha|mot de passe|hasło|şifre"
    "|пароль|mật khẩu|kata sandi|رمز عبور|كلمة المرور"
)
KEY = "(?:api|access|secret|private|licen[cs]e|master|signing|encryption)[ _.-]?key|token|secret|токен"
# Ordinary words, which name a secret only as the end of an identifier: DB_PASS, but not "a pass".
SUFFIX = "(?<=_)pass"
# These words have many other meanings, so they count only before a long, random-looking value.
VAGUE = "(?<=_)auth|key|credentials?|clave|chave|chiave|clé|schlüssel|ключ"
UNSPACED = "密[码碼钥鑰]|口令|令牌|パスワード|暗証番号|トークン|APIキー|비밀번호|토큰"
WORD_START = "(?:(?<![a-zà-ÿа-я])|(?-i:(?<=[a-z])(?=[A-Z])))"
# Only for speed: it rules out spaces, digits and the inside of a word before any name is tried.
MAY_START = r"(?-i:(?![\0-@])(?![a-z](?<=[a-z].)))"
NAME = re.compile(
    rf"{MAY_START}(?:{WORD_START}(?:(?P<key>{KEY})|(?P<pin>pin(?:[ _-]?code)?)|{PASSWORD}|{SUFFIX}"
    rf"|(?P<vague>{VAGUE}))(?![a-zà-ÿа-я0-9_])|{UNSPACED})",
    re.IGNORECASE,
)
VALUE = (
    r"(?:[\"'`“«「](?P<quoted>[^\"'`”»」\n]{1,200})[\"'`”»」]"
    r"|(?P<bare>[^\s\"'`“«「,;&\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]{1,2000}))"
)
ASSIGNED = re.compile(rf"[\"'*`]{{0,2}}[ \t]{{0,9}}(?P<sign>=>|:=|[=:：])\*{{0,2}}[ \t]{{0,9}}{VALUE}")
UNSPACED_IS = " ?(?:[\u4e00-\u9fff]{0,4}?[是为為成]了?|[はが는은])[:：]?"
ADJACENT = re.compile(rf"(?:[ \t]{{1,9}}|{UNSPACED_IS} ?|(?<![ -~])){VALUE}")
# "The password for the router is …": a few words may stand between the name and its value.
STATED = re.compile(rf"(?: [^\s.,;:]{{1,30}}){{0,4}}?(?::| is| es| ist| est| é| è| -| —) (?:now )?{VALUE}")
IN_A_URL = re.compile(r"://[^\s/:@]{0,200}:([^\s/]{1,200})@(?=[\w\[])|://([\w-]{20,200})@")
IN_A_HEADER = re.compile(r"(?:\bBearer|Authorization: ?(?:Basic|Token|Bot)) ([\w.~+/-]{8,}=*)", re.ASCII)
KEY_BLOCK = re.compile(r"-----BEGIN[A-Z ]{0,20} PRIVATE KEY-----\s*((?:[\w+/=:,\s\\]|-(?!-)){16,})", re.ASCII)
PLACEHOLDER = re.compile(
    r"^[$%<{\[(]|[<{]\w.*[>}]|\*\*\*|\.\.\.|[…█•]|(?i:xxxx|redacted|placeholder|change_?me)"
    r"|(?i:(?<![a-z])(?:your|my)[ _-]?(?:[a-z]+[ _-]){0,3}(?:api|key|token|secret|pass)|[_-]here$)"
    r"|(?i:^(?:pass(?:word|wd)?|pwd?|secret|token|none|null|true|false|str(?:ing)?|required|optional)$)"
)
# A value that only says where the secret is kept: a variable, path, address, function call or password
# manager.
REFERENCE = re.compile(
    r"^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$|^(?:~|\.{0,2})/|^\.\w+$|^\w+://|^[A-Za-z_][\w.]*[(\[]"
    r"|^[A-Za-z_]+(?:[./][A-Za-z_-]+)+$|^[^@]+@[\w-]+\.[a-z.]+$|^(?i:1password|keepass\w*)$"
)
DATE_OR_VERSION = re.compile(r"v?\d{1,4}(?:[-./:]\d{1,4}){1,3}|\d+-?[a-z]+(?:-[a-z]+)*")
SHORTEST_PASSWORD = 4
SHORTEST_KEY = 10
SHORTEST_VAGUE_KEY = 16
PASSPHRASE_HYPHENS = 3


def labelled_secrets(text: str) -> Iterator[Span]:
    for name in NAME.finditer(text):
        for pattern in (ASSIGNED, ADJACENT, STATED):
            if (found := pattern.match(text, name.end())) and (span := _secret_after(name, found)):
                yield span
                break
    for found in IN_A_URL.finditer(text):
        if not is_placeholder(found[1] or found[2]) and (found[1] or is_opaque(found[2])):
            yield found.span(found.lastindex or 0)
    for found in IN_A_HEADER.finditer(text):
        if is_opaque(value := found[1].rstrip(".")) and not _is_placeholder_or_reference(value):
            yield found.start(1), found.start(1) + len(value)
    for found in KEY_BLOCK.finditer(text):
        yield found.start(1), found.start(1) + len(found[1].rstrip())


def is_placeholder(value: str) -> bool:
    return PLACEHOLDER.search(value[:200]) is not None


def is_opaque(value: str) -> bool:
    """Whether it is unlike a word: digits among letters, or a long run of letters."""
    mixed = any(map(str.isdigit, value)) and any(map(str.isalpha, value))
    return mixed or re.search("[A-Za-z]{20}", value) is not None


def _is_placeholder_or_reference(value: str) -> bool:
    return is_placeholder(value) or REFERENCE.search(value[:200]) is not None


def _secret_after(name: re.Match[str], found: re.Match[str]) -> Span | None:
    group = "quoted" if found["quoted"] else "bare"
    value = found["quoted"] or found["bare"].rstrip(".:)]}")
    if len(value) < SHORTEST_PASSWORD or value != value.strip() or _is_placeholder_or_reference(value):
        return None
    opaque = is_opaque(value) and " " not in value and not DATE_OR_VERSION.fullmatch(value)
    if name["pin"]:
        is_secret = value.isdigit()
    elif name["key"] or (name["vague"] and found.string[name.start() - 1 : name.start()] == "_"):
        is_secret = opaque and len(value) >= SHORTEST_KEY
    elif name["vague"]:
        # Skip paths and lower-case names: after "key", those are index or cache keys.
        is_secret = (
            opaque and len(value) >= SHORTEST_VAGUE_KEY and not re.search(r"[/:]|^[a-z_.-]+\d*$", value)
        )
    else:
        # A plain word counts as a password only if quoted or clearly assigned: not in "password: ask Ann".
        is_last = found.string[found.end() : found.end() + 1] in ("", "\n", "\r", ",", ";")
        assigned = found.re is ASSIGNED and value.isascii() and (is_last or found["sign"] == "=")
        is_phrase = value.isascii() and value.count("-") >= PASSPHRASE_HYPHENS
        is_secret = opaque or value.isdigit() or group == "quoted" or assigned or is_phrase
    return (found.start(group), found.start(group) + len(value)) if is_secret else None
