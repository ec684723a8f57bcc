-- When the checkup first met a finding or an undated entry, by a digest of it.
CREATE TABLE checkup_first_seen (key TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;

-- The findings that the user has called wrong, by a digest of their text and evidence.
CREATE TABLE checkup_kept (key TEXT PRIMARY KEY) WITHOUT ROWID;

-- When a path that some text names was last there.
CREATE TABLE checkup_paths (path TEXT PRIMARY KEY, seen_at REAL NOT NULL) WITHOUT ROWID;

-- A cache of what was read from a skill, as JSON, for as long as its signature stays the same.
CREATE TABLE checkup_readings (key TEXT PRIMARY KEY, signature TEXT NOT NULL, facts TEXT NOT NULL);

-- What the model said of an entry or a line of SOUL.md. `subject` and `other` are digests of their texts.
CREATE TABLE checkup_claims (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    other TEXT,
    quote TEXT NOT NULL,
    reason TEXT NOT NULL
);

-- What the agent is to be told from `due` on, worded beforehand so that a turn only looks it up.
CREATE TABLE checkup_warnings (
    key TEXT PRIMARY KEY,
    type TEXT NOT NULL,
    name TEXT NOT NULL,
    line TEXT NOT NULL,
    due REAL NOT NULL,
    missing_path TEXT
);

-- Saves that Hermes' scan refused for an invisible character.
CREATE TABLE checkup_refusals (
    id INTEGER PRIMARY KEY,
    target TEXT NOT NULL,
    text TEXT NOT NULL,
    is_addition INTEGER NOT NULL,
    at REAL NOT NULL,
    UNIQUE (target, text)
);
