"""Telling a file that holds keys or passwords from any other."""

import re

from .decoding import as_text

# These are compiled on first use, as that would add several milliseconds to every chat's first turn.
CREDENTIALS = r"""(?x)(?:^|/)(?:
        \.(?:ssh|gnupg|aws|azure|kube|docker|password-store|secrets?)(?:/|$)
      | (?:\.config/(?:gcloud|gh)|mcp-tokens)/
      | (?:
            \.env(?![._-](?:example|sample|template|dist)$)(?:[._-][^/]*)? | \.envrc | [._]netrc
          | \.(?:npmrc|pypirc|pgpass|htpasswd|git-credentials|my\.cnf)
          | \.git/config | kubeconfig | auth\.json | id_(?:rsa|dsa|ecdsa|ed25519)[^/]*
          | [^/]*\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|tfvars|tfstate)
          | (?:[^/]*[._-])?
            (?:credentials?|secrets?|passwords?|token|oauth|api[_-]?keys?|private[_-]?key|service[_-]?account)
            (?:(?:[._-][^/]*)?\.(?:json|ya?ml|toml|ini|cfg|conf|txt|csv|xml|properties))?
        )(?:\.(?:bak|old|orig|backup)|~)?$
    )"""
# Names that match CREDENTIALS but are also used for design tokens, Keynote slides and the like.
AMBIGUOUS = (
    r"(?:^|/)(?:[^/]*\.key|(?:[^/]*[._-]token(?:[._-][^/]*)?|token[._-][^/]*)"
    r"\.(?:json|ya?ml|toml|txt|csv|xml))$"
)
PRIVATE_KEY = rb"\s*-----BEGIN [A-Z ]*PRIVATE KEY"
SECRET = (
    rb"(?i)-----BEGIN|(?:token|secret|password|api.?key|bearer)\W{0,3}[:=>]\W{0,3}\w"
    rb"|(?=[a-z+/_-]{0,24}\d)[\w+/-]{24}"
)
# A skill's asset folders, where a file holding a single word isn't taken for a token.
MATERIAL = r"(?:^|/)(?:assets|templates|references)/"
# The plausible sizes of a binary key file.
KEY_BYTES = range(16, 16_000)


def holds_credentials(path: str, content: bytes | None = None) -> bool:
    """Whether the file holds credentials. Without `content`, whether its path suggests that it may."""
    path = path.lower()
    if not re.search(CREDENTIALS, path):
        return bool(content and re.match(PRIVATE_KEY, content))
    if content is None or is_credentials_path(path):
        return True
    if (text := as_text(content)) is None:
        return len(content) in KEY_BYTES and not content.startswith(b"PK")
    is_bare_value = re.fullmatch(r"[^\s{\[<]+", text.strip()) and not re.search(MATERIAL, path)
    return bool(is_bare_value or re.search(SECRET, text.encode()))


def is_credentials_path(path: str) -> bool:
    """Whether the path alone proves that the file holds credentials, so that it need never be opened."""
    path = path.lower()
    without_doubt = re.sub(r"token(?=[^/]*$)|key$", "x", path) if re.search(AMBIGUOUS, path) else path
    return bool(re.search(CREDENTIALS, without_doubt))
