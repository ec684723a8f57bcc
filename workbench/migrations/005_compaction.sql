-- A proposed compaction of one store, until it is applied or discarded. The lists are JSON arrays of texts.
CREATE TABLE previews (
    id TEXT PRIMARY KEY,
    target TEXT NOT NULL,
    free INTEGER,
    -- The store as the model was asked about it.
    source TEXT NOT NULL,
    started_at REAL NOT NULL,
    state TEXT NOT NULL DEFAULT 'running',
    current INTEGER NOT NULL DEFAULT 1,
    passes INTEGER NOT NULL DEFAULT 0,
    model TEXT,
    input_tokens INTEGER NOT NULL DEFAULT 0,
    output_tokens INTEGER NOT NULL DEFAULT 0,
    proposed TEXT,
    edited TEXT,
    -- Why there is no proposal, and for a failure its error code.
    reason TEXT,
    code TEXT,
    ended_at REAL
);
