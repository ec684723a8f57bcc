-- Facts that are no longer stored, or never were. Its full-text index is made on first use.
CREATE TABLE archived_facts (
    -- The index knows a fact by this, so it is never reused.
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    target TEXT NOT NULL,
    text TEXT NOT NULL,
    terms TEXT NOT NULL,
    reason TEXT NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    chat TEXT,
    turn TEXT,
    -- For a refused save: how often it was tried, and the entry that it was meant to take the place of.
    tries INTEGER NOT NULL DEFAULT 0,
    replaces TEXT,
    -- For an imported fact: the import that brought it.
    import INTEGER,
    -- The keys of the entries that say it in other words, such as those that a compaction made of it.
    carried_by TEXT,
    -- The key of the entry as which it is stored again. The row waits, as that change may be undone.
    stored_as TEXT,
    -- Why the model may not see it, and for a removal the change that made it.
    silenced TEXT,
    silenced_in INTEGER,
    UNIQUE (text, target)
);
CREATE INDEX archived_refusals ON archived_facts (at) WHERE reason = 'refused';
CREATE INDEX archived_and_carried ON archived_facts (carried_by) WHERE carried_by IS NOT NULL;
CREATE INDEX archived_and_stored ON archived_facts (stored_as) WHERE stored_as IS NOT NULL;
CREATE INDEX archived_and_removed ON archived_facts (silenced_in) WHERE silenced_in IS NOT NULL;

-- An entry that a `memory` call set out to remove, and whether the user had been talking about it.
CREATE TABLE agent_removals (
    entry TEXT NOT NULL,
    turn TEXT NOT NULL,
    discussed INTEGER NOT NULL,
    UNIQUE (entry, turn)
);

INSERT INTO marks VALUES
    ('archive_seal', randomblob(16)),
    -- Counts edits, for the panel's poll.
    ('archive_revision', 0),
    -- The last change that the archive has followed. What left before this migration stays in history.
    ('archive_followed', (SELECT coalesce(max(id), 0) FROM changes));

CREATE TRIGGER fact_changed AFTER UPDATE ON archived_facts BEGIN
    UPDATE marks SET value = value + 1 WHERE name = 'archive_revision';
END;
CREATE TRIGGER fact_deleted AFTER DELETE ON archived_facts BEGIN
    UPDATE marks SET value = value + 1 WHERE name = 'archive_revision';
END;
