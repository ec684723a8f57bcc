"""Which changes and facts came from the caller's own chats, as a condition for SQL."""

import json

from ...core.askers import Speaker
from ...core.env import Env

SPEAKER = "json_array(person, group_chat)"


def own_rows(env: Env, table: str) -> str:
    """True of every row unless the caller is confined. Only Hermes' config knows which people are one."""
    if not env.is_confined:
        return "1"
    speakers = env.db.query(f"SELECT DISTINCT {SPEAKER}, quote({SPEAKER}) FROM {table}")
    own = (quoted for plain, quoted in speakers if env.is_from_own_chat(Speaker(*json.loads(plain))))
    return f"{SPEAKER} IN ({', '.join(own)})"
