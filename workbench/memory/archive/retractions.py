"""Whether a message takes something back, without having to name it. It errs toward yes."""

import re
from collections.abc import Collection

from ...text.likeness import are_related
from .search import SENTENCE_END

# "I have moved" shares no word with an address, so a message with one of these is about any entry.
RETRACTION = re.compile(
    r"\b(?:forget|disregard|no longer|any ?more|relocated|quit|outdated|out of date|obsolete|not true|used to"
    r"|broke up|divorced|passed away"
    r"|(?:don['’]?t|do not|never|stop) (?:remember|keep|stor|sav)\w*"
    r"|vergiss|vergessen|lösch\w*|entfern\w*|nicht mehr|umgezogen|falsch|geändert"
    r"|oublie\w*|efface\w*|supprime\w*|déménag\w*|ne \w+ plus|n['’]\w+ plus|faux|changé"
    r"|olv[ií]d\w*|borr[ae]\w*|elimin[ae]\w*|ya no|mud(?:é|ei|ado|ou)|cambi(?:é|ó|ado|ato)"
    r"|esque[cç]\w*|apag[au]\w*|já não|dimentica\w*|cancella\w*|traslocato|non \w+ più"
    r"|забуд\w*|удали\w*|сотри|больше не|переехал\w*|неверно|انس\w*|احذف|انتقلت)\b"
    r"|भूल|हटा|忘|删|刪|搬|不再|错了|消して|削除|引っ越|잊어|삭제|지워|이사",
    re.IGNORECASE,
)
REMINDER = re.compile(
    r"(?:n['’]?t|not|never) forget|vergiss nicht|nicht vergessen|n['’]oublie\w* pas|no (?:te )?olvides"
    r"|não (?:se )?esqueça|non dimenticare|не забудь|(?:别|別|不要)忘|忘れないで",
    re.IGNORECASE,
)
# These retract too, but they are also the everyday words of work on code.
CHANGE = re.compile(
    r"\b(?:erase|delete|remove|scrap|wipe|drop|ignore|get rid of|moved|moving|switched|changed|stopped"
    r"|wrong|incorrect|actually|instead)\b",
    re.IGNORECASE,
)
CODE = re.compile(
    r"`|[a-z]_[a-z]|\w\(\)|\w\.(?:py|[jt]sx?|json|ya?ml|toml|go|rs|java|rb|sh|sql|css|html|c|h|cpp)\b"
    r"|\b(?:function|import|variable|parameter|commit|bug|regex|endpoint|traceback|docstring|comment|typo"
    r"|button|assertion|unit test)s?\b",
    re.IGNORECASE,
)
PERSONAL = re.compile(r"\b(?:my|memor\w+|remember\w*|notes?|entry|entries|facts?|told|said)\b", re.IGNORECASE)
PASTED = re.compile(r"```.*?```", re.DOTALL)


def retracts(message: str, saved: Collection[str]) -> bool:
    """A change to code takes nothing back, unless what is being saved is about that change."""
    own_words = REMINDER.sub("", PASTED.sub("`", message))
    return bool(RETRACTION.search(own_words)) or any(
        not CODE.search(sentence)
        or PERSONAL.search(sentence)
        or any(are_related(sentence, text) for text in saved)
        for sentence in SENTENCE_END.split(own_words)
        if CHANGE.search(sentence)
    )
