"""Which notes a message is about: by path, file name and keywords, in any script."""

import re
import unicodedata
from collections import Counter

from .notes import StoredNote

# A long message is mostly pasted matter, and asks its question at one end.
MESSAGE_END = 2000
# Thai, Lao, Myanmar, Khmer, Hangul, kana and Han: no spaces mark where their words end.
UNSPACED = re.compile("([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+)")
# Hiragana alone spells Japanese grammar.
HIRAGANA = re.compile("[\u3040-\u309f]+")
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


def note_keywords(fact: str, path: str, key: str | None) -> str:
    """Worked out once, when the note is added."""
    name = path.rpartition("/")[2]
    return " ".join(sorted(_keywords(f"{fact} {name.rpartition('.')[0] or name} {key or ''}")))


def most_relevant(notes: list[StoredNote], message: str) -> list[StoredNote]:
    """The notes that have anything to do with the message, the closest first."""
    if len(message) > 2 * MESSAGE_END:
        message = f"{message[:MESSAGE_END]} {message[-MESSAGE_END:]}"
    asked = _keywords(message)
    paths = {
        path.rstrip(".") for path in re.findall(r"[\w./-]+", UNSPACED.sub(" ", message).replace("\\", "/"))
    }
    names = {path.rpartition("/")[2].casefold() for path in paths}
    folded = message.casefold().replace("\\", "/")
    shared = [asked.intersection(note.keywords.split()) for note in notes]
    # A word that many notes have says little about which one is meant.
    frequency = Counter(word for words in shared for word in words)
    scored = []
    for note, words in zip(notes, shared, strict=True):
        path = note.source.path.casefold()
        name = path.rpartition("/")[2]
        named = name in names or (name in folded and (" " in name or not name.isascii()))
        if named or words:
            score = 100 * named * (1 + (path in folded)) + sum(1 / frequency[word] for word in words)
            scored.append((score, note.id, note))
    return [note for _, _, note in sorted(scored, reverse=True)]


def _keywords(text: str) -> set[str]:
    keywords: set[str] = set()
    for word in _words(text):
        if UNSPACED.match(word):
            pairs = (word[at : at + 2] for at in range(len(word) - 1))
            keywords.update(pair for pair in pairs if pair not in COMMON and not HIRAGANA.fullmatch(pair))
        elif len(word) > 1 and word not in COMMON:
            keywords.add(_stem(word))
    return keywords


def _words(text: str) -> list[str]:
    """Without case or accents. `\\w` won't do, as it breaks words at the vowel signs of Indic scripts."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    composed = unicodedata.normalize("NFC", bare)
    breaks = {ord(char): " " for char in set(composed) if unicodedata.category(char)[0] not in "LMN"}
    return UNSPACED.sub(r" \1 ", composed.translate(breaks)).split()


def _stem(word: str) -> str:
    """Roughly, so that `ports` finds `port` and `порту` finds `порт`."""
    if not word.isascii():
        return word[:4]
    return re.sub("(?<=[a-z]{3})(?:ing|ed|es|e|s)$", "", word)[:6] if word.isalpha() else word
