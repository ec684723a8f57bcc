-- What has been said under a reply, by the keys of `seen_items`. A row with `held_until` is only a claim:
-- its reply is on the way, and if that never arrives the notice is free again from then on.
CREATE TABLE said_notices (key TEXT PRIMARY KEY, held_until REAL) WITHOUT ROWID;

-- The latest wording that the agent or a review wanted for each pinned entry.
CREATE TABLE blocked_corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    target TEXT NOT NULL,
    pinned TEXT NOT NULL,
    wanted TEXT NOT NULL,
    actor TEXT NOT NULL,
    person TEXT,
    group_chat TEXT,
    UNIQUE (target, pinned)
);

-- The id that a kept finding had, by which it is reopened, and when it was kept.
ALTER TABLE checkup_kept ADD COLUMN finding TEXT;
ALTER TABLE checkup_kept ADD COLUMN at REAL;

-- For the one query before each reply.
CREATE INDEX notes_by_forgetting ON notes (forgotten_at) WHERE forgotten_at NOT NULL;
