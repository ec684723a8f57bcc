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
