DROP TABLE skill_predictions;

-- Trying a skill proposal is slow, so the outcome is kept, as JSON, until the stamp of its skills changes.
CREATE TABLE skill_trials (
    -- The digest of the proposal's file.
    file TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    trial TEXT NOT NULL
);

-- An approved proposal's file is kept too, so that it can wait again once the approval is undone.
ALTER TABLE rejected_proposals RENAME TO decided_proposals;
ALTER TABLE decided_proposals DROP COLUMN record;

-- A text was blotted out of it, so it can be read but never restored.
ALTER TABLE file_copies ADD COLUMN purged INTEGER NOT NULL DEFAULT 0;
