-- Each store's entries, as JSON, as of the newest change. The first row for a store is its baseline.
CREATE TABLE known_stores (
    target TEXT PRIMARY KEY,
    entries TEXT NOT NULL
);

-- Entries that were still stored when a text was purged from them, and how the journal spells each since.
CREATE TABLE blotted_entries (
    digest TEXT PRIMARY KEY,
    blotted TEXT NOT NULL
);

CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    chat TEXT,
    turn TEXT,
    subsystem TEXT NOT NULL,
    target TEXT NOT NULL,
    proposal TEXT,
    -- Chosen by the caller, to ask after a crash whether the change landed.
    key TEXT,
    note TEXT NOT NULL,
    -- JSON: the changes that this one reverses.
    undoes TEXT NOT NULL,
    -- JSON: for each store whose entries changed places, their ids in the earlier order.
    orders TEXT NOT NULL,
    undone_by INTEGER,
    purged INTEGER NOT NULL DEFAULT 0,
    -- The bytes of this change and all before it, which makes the bound on history cheap to keep.
    bytes_so_far INTEGER NOT NULL
);
CREATE INDEX changes_by_time ON changes (at);
CREATE INDEX changes_by_turn ON changes (turn) WHERE turn IS NOT NULL;
CREATE INDEX changes_by_key ON changes (key) WHERE key IS NOT NULL;

-- An entry that a change removed (place counts in the store before) or added (in the store after).
CREATE TABLE change_entries (
    change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    target TEXT NOT NULL,
    added INTEGER NOT NULL,
    place INTEGER NOT NULL,
    entry TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (change, target, added, place)
) WITHOUT ROWID;
CREATE INDEX change_entries_by_entry ON change_entries (entry, change);

-- A skill's file that a change touched. No digest: the file did not exist on that side.
CREATE TABLE change_files (
    change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    folder TEXT NOT NULL,
    path TEXT NOT NULL,
    before TEXT,
    before_mode INTEGER,
    after TEXT,
    after_mode INTEGER,
    PRIMARY KEY (change, folder, path)
) WITHOUT ROWID;
CREATE INDEX change_files_by_folder ON change_files (folder, change);
CREATE INDEX change_files_by_before ON change_files (before);
CREATE INDEX change_files_by_after ON change_files (after);

CREATE TABLE file_copies (
    digest TEXT PRIMARY KEY,
    content BLOB NOT NULL
);

-- What a search reads: each change's text, folded, and apart from the rest so that a scan is short.
CREATE TABLE change_search (
    change INTEGER PRIMARY KEY REFERENCES changes ON DELETE CASCADE,
    words TEXT NOT NULL
);

-- A write that has been announced and not yet recorded: Workbench's own, or a tool call between its hooks.
CREATE TABLE intents (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    pid INTEGER NOT NULL,
    author TEXT NOT NULL,
    plan TEXT NOT NULL
);

-- The skill files as an intent found them.
CREATE TABLE intent_files (
    intent TEXT NOT NULL REFERENCES intents ON DELETE CASCADE,
    folder TEXT NOT NULL,
    path TEXT NOT NULL,
    digest TEXT NOT NULL,
    mode INTEGER NOT NULL,
    content BLOB,
    PRIMARY KEY (intent, folder, path)
);

-- Pins, and whatever else follows an entry. A mark is dormant while the user has its entry removed.
CREATE TABLE entry_marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    target TEXT NOT NULL,
    text TEXT NOT NULL,
    dormant INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, target, text)
);
