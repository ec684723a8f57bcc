"""The words that a text is about, in any script, so that a message can be matched with what is saved."""

import re
import unicodedata
from functools import cache

# Characters searched at each end of a long message. The middle is mostly pasted text, not the question.
MESSAGE_END = 2000
# Thai, Lao, Myanmar, Khmer, Hangul, kana and Han: no spaces mark where their words end.
UNSPACED = re.compile("([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+)")
# Text in hiragana alone is mostly Japanese grammar, so it yields no keywords.
HIRAGANA = re.compile("[\u3040-\u309f]+")
ASCII = bytes(range(128))
# Optional Hebrew and Arabic vowel marks, and the Arabic tatweel. Stripped, since people rarely type them.
VOWEL_POINTS = "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u0652\u0670]"
# Letters that Unicode normalisation doesn't decompose into a base letter and an accent.
PLAIN_SPELLINGS = str.maketrans(dict(zip("łøđħı’أإآ", "lodhi'ااا", strict=True)) | {"æ": "ae", "œ": "oe"})
COMMON_WORDS = """
    about after all also always and any are because been before being but can could did does doing done don
    each file files for from get gets got had has have hello her here him his how into isn its just know let
    like make may more most much must need never not now off okay one only other our out over please said
    say see set she should show some still such tell than thank thanks that the their them then there these
    they thing this those too under use used uses using very want was way were what when where which while
    who why will with would yes you your am an as at be by do go he hi if in is it ll me my no of oh ok on
    or re so to up us ve we
    al como con cual de del el en es esta este la las lo los para por que se un una usa
    au avec ce dans des du est et il je le les ne pas pour quel quelle qui sur une
    auf das dem den der die ein eine fur ich im ist mit nicht und von welche welchen wie wir zu
    che da di em na nao os per qual um uma
    в для и из как какая какои на не по что это
    في ما من على هو هي और का की के को क्या पर में से है
    什么 使用 可以 我们 怎么 这个 一个 使っ 사용 니다
"""
COMMON = frozenset(COMMON_WORDS.split())


def message_ends(message: str) -> str:
    if len(message) <= 2 * MESSAGE_END:
        return message
    return f"{message[:MESSAGE_END]} {message[-MESSAGE_END:]}"


def keywords(text: str) -> set[str]:
    """Notes and archived facts store these, so a change here needs a migration."""
    found: set[str] = set()
    for word in words(text):
        if UNSPACED.match(word):
            pairs = (word[at : at + 2] for at in range(len(word) - 1))
            found.update(pair for pair in pairs if pair not in COMMON and not HIRAGANA.fullmatch(pair))
        elif len(word) > 1 and word not in COMMON:
            found.add(_stem(word))
    return found


def folded(text: str) -> str:
    """Its plain letters, without extra spacing. History stores this, so a change here needs a migration."""
    return " ".join(plain_letters(text).split())


def plain_letters(text: str) -> str:
    """Without case, accents, optional vowel points, or the curl that a phone gives an apostrophe."""
    if text.isascii():
        return text.lower()
    # Most long texts are nearly all ASCII, so lower-case the bytes, which is fast, and fold only the other
    # characters.
    encoded = text.encode(errors="replace").lower()
    letters = encoded.decode()
    for char in set(encoded.translate(None, ASCII).decode()):
        if (plain := _fold_letter(char)) != char:
            letters = letters.replace(char, plain)
    return unicodedata.normalize("NFC", letters)


@cache
def _fold_letter(char: str) -> str:
    bare = re.sub(VOWEL_POINTS, "", _without_accents(char)).casefold()
    return _without_accents(bare).translate(PLAIN_SPELLINGS)


def _without_accents(text: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", bare)


def words(text: str) -> list[str]:
    """`\\w` won't do, as it breaks words at the vowel signs of Indic scripts."""
    if text.isascii():
        return re.findall("[a-z0-9]+", text.lower())
    composed = _without_accents(text)
    breaks = {ord(char): " " for char in set(composed) if unicodedata.category(char)[0] not in "LMN"}
    return UNSPACED.sub(r" \1 ", composed.translate(breaks)).split()


def _stem(word: str) -> str:
    """Roughly, so that `ports` finds `port` and `порту` finds `порт`."""
    if not word.isascii():
        return word[:4]
    return re.sub("(?<=[a-z]{3})(?:ing|ed|es|e|s)$", "", word)[:6] if word.isalpha() else word
