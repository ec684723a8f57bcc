-- A file, or a part of one, that a note or a bound entry rests on. It holds hashes, never content.
CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workspace TEXT NOT NULL,
    path TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('file', 'quote', 'lines', 'key')),
    key TEXT,
    -- Counts baselines, so that a slow check can't record its verdict against a newer one.
    revision INTEGER NOT NULL DEFAULT 1,
    -- The last verdict, and the file's signature while that can stand in for reading it.
    status TEXT NOT NULL DEFAULT 'FRESH',
    reason TEXT,
    line INTEGER,
    end_line INTEGER,
    signature TEXT,
    changed_at REAL NOT NULL,
    baseline TEXT NOT NULL
);

-- Chats remember ids, so AUTOINCREMENT keeps them from being reused.
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source INTEGER NOT NULL UNIQUE REFERENCES sources ON DELETE CASCADE,
    -- A hash of the workspace, file, fact and anchor as they were given.
    identity TEXT NOT NULL UNIQUE,
    fact TEXT NOT NULL,
    keywords TEXT NOT NULL,
    created_at REAL NOT NULL
);

CREATE INDEX sources_by_workspace ON sources (workspace);

-- Seals the blocks that chats are given, so that typed text can't pass for one.
INSERT INTO marks VALUES ('freshness_seal', randomblob(16));

-- A memory entry that rests on a source. The mark follows the entry.
CREATE TABLE bindings (
    mark INTEGER PRIMARY KEY REFERENCES entry_marks ON DELETE CASCADE,
    source INTEGER NOT NULL UNIQUE REFERENCES sources
);

CREATE TRIGGER unbound AFTER DELETE ON bindings BEGIN
    DELETE FROM sources WHERE id = old.source;
END;
