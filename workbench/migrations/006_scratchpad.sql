-- A chat that has drafts, known by the session id that it had when it got the first.
CREATE TABLE draft_chats (
    id TEXT PRIMARY KEY,
    created_at REAL NOT NULL,
    active_at REAL NOT NULL,
    -- The save under way, as JSON: should its process die, the file's new content still gets its author.
    saving TEXT
);

-- Every session id that such a chat has had. Hermes forgets the link when the older one is deleted.
CREATE TABLE draft_sessions (
    session TEXT PRIMARY KEY,
    chat TEXT NOT NULL REFERENCES draft_chats ON DELETE CASCADE
);
CREATE INDEX draft_sessions_by_chat ON draft_sessions (chat);

-- A draft as its newest version left it. The file has the last word; `signature` says when to look at it.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat TEXT NOT NULL REFERENCES draft_chats ON DELETE CASCADE,
    name TEXT NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    size INTEGER NOT NULL DEFAULT 0,
    author TEXT NOT NULL DEFAULT 'user',
    updated_at REAL NOT NULL DEFAULT 0,
    signature INTEGER,
    deleted_at REAL,
    deleted_by TEXT,
    -- The user's newest version, the newest that the agent knows whole, and how far it has read the current one.
    edited INTEGER NOT NULL DEFAULT 0,
    seen INTEGER NOT NULL DEFAULT 0,
    read_to INTEGER NOT NULL DEFAULT 0,
    UNIQUE (chat, name)
);

-- A version is the next one's first `head` bytes, then `middle` inflated, then the next one's last `tail` bytes.
CREATE TABLE draft_versions (
    draft INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    version INTEGER NOT NULL,
    author TEXT NOT NULL,
    action TEXT NOT NULL,
    at REAL NOT NULL,
    size INTEGER NOT NULL,
    head INTEGER NOT NULL,
    tail INTEGER NOT NULL,
    middle BLOB NOT NULL,
    PRIMARY KEY (draft, version)
);
