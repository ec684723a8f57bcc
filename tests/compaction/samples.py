NINE = [
    "The user wants replies to be brief and to the point.",
    "Postgres sits behind a pooler on port 6432, never connect directly.",
    "Keep answers short; the user said long explanations waste their time.",
    "Maria approves every release before it goes out to the customers.",
    "Deploys run from ~/ops/deploy.sh and take a while to finish.",
    "Reply briefly. Yesterday a long answer annoyed the user quite a lot.",
    "The staging server was down this morning, but it is back up now.",
    "Ask before sending mail on behalf of the user, every single time.",
    "The user prefers metric units in every answer and every table.",
]
MERGED = [
    "Reply briefly, in metric units. Ask before sending mail.",
    "Postgres: port 6432. Deploy with ~/ops/deploy.sh once Maria approves.",
]
# One entry of exactly 1,000 characters, so that a percentage is easy to read.
THOUSAND = [("the user likes tea. " * 50).replace(" ", "\n", 1).strip() + "!"]


def sized(characters, letter="a"):
    return {"entries": [letter * characters]}
