ALTER TABLE changes ADD COLUMN via TEXT;
-- JSON: the changes of which this one reverses only a part.
ALTER TABLE changes ADD COLUMN undoes_part TEXT NOT NULL DEFAULT '[]';
-- JSON: for each store, the places of a removed entry and of the added one that it became. NULL: not recorded.
ALTER TABLE changes ADD COLUMN successors TEXT;
-- Written with a file tool or the shell, past write approval or a pin.
ALTER TABLE changes ADD COLUMN around_approval INTEGER NOT NULL DEFAULT 0;
-- `at` is when it happened. What nobody announced may be noticed days later, and is news from then on.
ALTER TABLE changes ADD COLUMN noticed_at REAL;
CREATE INDEX changes_by_notice ON changes (coalesce(noticed_at, at));
CREATE INDEX changes_by_subsystem ON changes (subsystem);
CREATE INDEX changes_that_reverse ON changes (id) WHERE undoes != '[]' OR undoes_part != '[]';
CREATE INDEX changes_undone ON changes (id) WHERE undone_by IS NOT NULL;

-- A skill's file, SOUL.md, a job or a setting that a change touched. No digest: it did not exist on that side.
CREATE TABLE change_things (
    change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    place TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    folder TEXT NOT NULL,
    before TEXT,
    before_mode INTEGER,
    after TEXT,
    after_mode INTEGER,
    PRIMARY KEY (change, place)
) WITHOUT ROWID;
CREATE INDEX change_things_by_place ON change_things (place, change);
CREATE INDEX change_things_by_name ON change_things (name, change);
CREATE INDEX change_things_by_before ON change_things (before);
CREATE INDEX change_things_by_after ON change_things (after);

-- Each of those things as of the newest change. Its content is in file_copies, if a copy is kept.
CREATE TABLE known_things (
    place TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    folder TEXT NOT NULL,
    digest TEXT NOT NULL,
    mode INTEGER NOT NULL,
    -- Empty: read it again at the next sync.
    signature TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX known_things_by_digest ON known_things (digest);

-- The places whose baseline has been taken, so that whatever appears in one is new; and within them those
-- that couldn't be read, where it may not be.
CREATE TABLE baselines (
    place TEXT PRIMARY KEY,
    readable INTEGER NOT NULL
) WITHOUT ROWID;

-- Hermes' own records of skills and jobs as last seen, which it drops along with them.
CREATE TABLE hermes_notes (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;

-- What the user has cleared from the overview.
CREATE TABLE seen_items (
    key TEXT PRIMARY KEY,
    at REAL NOT NULL
) WITHOUT ROWID;

-- The rtrim leaves all of a folder's path but its name.
INSERT INTO change_things
SELECT change, folder || '/' || path, 'skills', substr(folder, length(rtrim(folder, replace(folder, '/', ''))) + 1),
    folder, before, before_mode, after, after_mode
FROM change_files;
DROP TABLE change_files;

-- A write that was cut short may hold the only copy of a skill, which becomes that skill's baseline.
INSERT OR IGNORE INTO file_copies SELECT digest, content FROM intent_files WHERE content IS NOT NULL;
INSERT OR IGNORE INTO known_things
SELECT folder || '/' || path, 'skills', substr(folder, length(rtrim(folder, replace(folder, '/', ''))) + 1),
    folder, digest, mode, ''
FROM intent_files;
INSERT INTO baselines SELECT DISTINCT folder, 1 FROM intent_files;
DROP TABLE intent_files;

ALTER TABLE intents DROP COLUMN pid;
UPDATE intents SET plan = json_object('target', json_extract(plan, '$.target'), 'arguments', json(plan))
WHERE kind = 'memory';
UPDATE intents SET plan = json_set(
    plan, '$.places',
    json((SELECT json_group_array(coalesce(value, 'skills')) FROM json_each(plan, '$.skills')))
) WHERE kind != 'memory';
UPDATE intents SET kind = 'naming', plan = json_object('places', json_extract(plan, '$.places'), 'started', at)
WHERE kind = 'skill_manage';

-- The search index still has accents, which SQL can't take off.
INSERT INTO marks SELECT 'search_has_accents', 1 WHERE EXISTS (SELECT 1 FROM change_search);
