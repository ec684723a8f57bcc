"""A source's name and lines, fit to keep. Only what is known to be harmless stays of a URL or a command."""

import hashlib
import re
import shlex

from .labelled_secrets import is_opaque

NO_URL = r"""\s"'`<>\u3000-\u303f\uff00-\uffef"""
URL = rf"(?i)\b[a-z][a-z0-9+]{{1,15}}://[^{NO_URL}]*[^{NO_URL}.,;:!?)\]]"
# Query parameters that identify a page, and so are kept. Any other may be a key or a signature.
PAGE_PARAMETER = r"(?:id|p|v|page|title)=[^&]{1,40}"
# A secret in a URL's path, such as a webhook's. A page title doesn't match, as hyphens break it up.
TOKEN = r"[A-Za-z0-9]{16,}"
UUID = r"[0-9a-f]{8}-[0-9a-f]{4}-"
WRAPPERS = ("sudo", "env", "time", "command", "exec")
SUBCOMMANDS = 2
LONGEST_COMMAND = 2000


def page_name(url: str) -> str:
    scheme, _, rest = url.strip().partition("://")
    # Strip `user:password@`. A password may hold any character, so after a colon strip up to the last `@`.
    rest = re.sub(r"^[^/?#:]*:(?!\d*(?:[/?#]|$)).*@|^[^/?#]*@", "", rest)
    address, _, query = rest.partition("#")[0].partition("?")
    host, *path = re.sub(r";[^/]*", "", address).rstrip("/").split("/")
    kept = "&".join(one for one in query.split("&") if re.fullmatch(PAGE_PARAMETER, one))
    name = "/".join([f"{scheme}://{host}".lower(), *map(_without_token, path)])
    return f"{name}?{_without_token(kept)}" if kept else name


def commands_in(line: str) -> list[list[str]]:
    """The words of each command in a pipeline or a list, from its program on."""
    lexer = shlex.shlex(line[:LONGEST_COMMAND].partition("<<")[0], posix=True, punctuation_chars="|&;()\n")
    lexer.whitespace_split, lexer.whitespace, lexer.commenters = True, " \t\r", ""
    commands: list[list[str]] = [[]]
    try:
        for word in lexer:
            if word and not word.strip("|&;()\n"):
                commands.append([])
            elif commands[-1] or not (word in WRAPPERS or re.match(r"\w+=", word)):
                commands[-1].append(word)
    except ValueError:
        # An unclosed quote, as in a truncated line. Keep the words read so far.
        pass
    return list(filter(None, commands))


def command_name(words: list[str], files: list[str]) -> str:
    """Its program and subcommands, and those of its words that are files."""
    plain = re.match(rf"(?:[a-z]{{2,12}}\0){{0,{SUBCOMMANDS}}}", "".join(f"{word}\0" for word in words[1:]))
    named = [words[0], *(plain[0].split("\0")[:-1] if plain else ())]
    rest = words[len(named) :]
    shown = " ".join([*named, *(word if word in files else "…" for word in rest)])
    return re.sub("…( …)+", "…", shown)


def without_credentials(line: str, saved: str) -> str:
    """Also without any word that could be a key, unless the saved text has it anyway."""
    line = re.sub(URL, lambda url: page_name(url[0]), line)
    return re.sub(
        r"[\w+=-]{10,}",
        lambda word: "…" if is_opaque(word[0]) and word[0] not in saved else word[0],
        line,
        flags=re.ASCII,
    )


def _without_token(part: str) -> str:
    """Replace a token with a few digits of its hash, so that different URLs stay distinct."""
    is_mixed = len(part) >= 20 and re.search(r"\d", part) and re.search("[a-z][A-Z]", part)
    is_token = is_mixed or re.search(UUID, part) or any(map(is_opaque, re.findall(TOKEN, part)))
    return f"…{hashlib.sha256(part.encode(errors='replace')).hexdigest()[:4]}" if is_token else part
