-- A checksum of what last stood in the anchor's place, and how often there has been more to tell a chat.
ALTER TABLE sources ADD COLUMN stale_mark INTEGER;
ALTER TABLE sources ADD COLUMN updates INTEGER NOT NULL DEFAULT 0;

-- Some files that 0.1.0 couldn't parse can now be read.
UPDATE sources SET signature = NULL WHERE status = 'UNKNOWN';

-- Who wrote the fact: `user` or `agent`. Unknown for a note from 0.1.0.
ALTER TABLE notes ADD COLUMN author TEXT;

-- A forgotten note keeps its id and its source for a week.
CREATE TABLE forgotten_notes (
    id INTEGER PRIMARY KEY,
    source INTEGER NOT NULL UNIQUE REFERENCES sources ON DELETE CASCADE,
    identity TEXT NOT NULL,
    fact TEXT NOT NULL,
    keywords TEXT NOT NULL,
    created_at REAL NOT NULL,
    author TEXT,
    forgotten_at REAL NOT NULL,
    forgotten_by TEXT NOT NULL
);

ALTER TABLE bindings ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;
-- A hash of the entry's text when the baseline was accepted. Unknown for a binding from 0.1.0.
ALTER TABLE bindings ADD COLUMN wording TEXT;
-- The wording and the source's state that were last found not to fit each other.
ALTER TABLE bindings ADD COLUMN mismatch TEXT;

-- The baselines of an entry's other wordings, for when an undo brings one back.
CREATE TABLE other_baselines (
    mark INTEGER NOT NULL REFERENCES bindings ON DELETE CASCADE,
    wording TEXT NOT NULL,
    baseline TEXT NOT NULL,
    PRIMARY KEY (mark, wording)
);

-- The files that an entry which a chat saves may have come from.
CREATE TABLE files_read (
    chat TEXT NOT NULL,
    workspace TEXT NOT NULL,
    path TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (chat, workspace, path)
);
CREATE INDEX files_read_by_time ON files_read (at);

-- Hermes' file for a proposal doesn't say which chat made it.
CREATE TABLE proposal_origins (
    proposal TEXT PRIMARY KEY,
    actor TEXT NOT NULL,
    chat TEXT,
    at REAL NOT NULL
);
