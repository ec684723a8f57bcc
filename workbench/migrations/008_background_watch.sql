-- Background reviews and context compactions.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    -- Never `stale`, which depends on the clock and a setting.
    state TEXT NOT NULL,
    -- Names the file that the run's process keeps locked while the state is `running`.
    lock TEXT NOT NULL,
    chat TEXT,
    -- A review's own turn, which its changes carry in the journal.
    turn_id TEXT,
    model TEXT,
    started_at REAL NOT NULL,
    ended_at REAL,
    -- The last sign of life; once the run has ended, when that became known.
    seen_at REAL NOT NULL,
    cause TEXT,
    calls INTEGER,
    input_tokens INTEGER NOT NULL DEFAULT 0,
    cached_tokens INTEGER NOT NULL DEFAULT 0,
    output_tokens INTEGER NOT NULL DEFAULT 0,
    -- What a review changed, in words that quote no entry.
    changes TEXT,
    changed INTEGER NOT NULL DEFAULT 0,
    staged INTEGER NOT NULL DEFAULT 0,
    undone_at REAL,
    messages_before INTEGER,
    messages_after INTEGER,
    fallback INTEGER NOT NULL DEFAULT 0,
    failure_class TEXT
);
CREATE INDEX runs_open ON runs (id) WHERE state = 'running';
CREATE INDEX runs_ended ON runs (kind, seen_at) WHERE ended_at IS NOT NULL;
CREATE INDEX runs_by_news ON runs (seen_at);

-- The tool calls of a review, but for those that the journal has as changes.
CREATE TABLE run_calls (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    tool TEXT NOT NULL,
    arguments TEXT NOT NULL,
    -- Why the call was refused or failed.
    reason TEXT,
    proposal TEXT
);
CREATE INDEX run_calls_by_run ON run_calls (run);

-- Each chat's nudge counters at the end of its last turn, in the process that ran it.
CREATE TABLE nudges (
    chat TEXT PRIMARY KEY,
    -- Null once the process has let go of the chat.
    pid INTEGER,
    at REAL NOT NULL,
    memory INTEGER NOT NULL,
    memory_interval INTEGER NOT NULL,
    skills INTEGER NOT NULL,
    skill_interval INTEGER NOT NULL,
    sees_log INTEGER NOT NULL
);
CREATE INDEX nudges_by_time ON nudges (at);

-- The latest of each alert, and the latest micro-compaction.
CREATE TABLE watch_notices (
    kind TEXT PRIMARY KEY,
    at REAL NOT NULL,
    chat TEXT,
    outcome TEXT,
    messages_before INTEGER,
    messages_after INTEGER
);
