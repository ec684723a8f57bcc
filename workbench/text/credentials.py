"""Telling a file that holds keys or passwords from any other."""

import re

CREDENTIALS = re.compile(
    r"""(?:^|/)(?:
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
    )""",
    re.VERBOSE,
)
