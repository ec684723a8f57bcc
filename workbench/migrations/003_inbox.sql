-- What a proposal would have overwritten when it was first seen: the digests of entries or
-- lines, spaced. NULL while its search text has matched nothing, or more than one place.
CREATE TABLE proposal_bases (
    record TEXT PRIMARY KEY,
    takes TEXT
) WITHOUT ROWID;

-- Replaying a skill proposal is slow, so the answer is kept until the stamp of its skills changes.
CREATE TABLE skill_predictions (
    record TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    prediction TEXT NOT NULL
);

-- A rejected proposal's file, for as long as the history holds its rejection.
CREATE TABLE rejected_proposals (
    change INTEGER PRIMARY KEY REFERENCES changes ON DELETE CASCADE,
    id TEXT NOT NULL,
    subsystem TEXT NOT NULL,
    file_name BLOB NOT NULL,
    record TEXT NOT NULL,
    content BLOB NOT NULL
);
