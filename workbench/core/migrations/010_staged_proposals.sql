DROP TABLE skill_predictions;

-- Trying a skill proposal is slow, so the outcome is kept, as JSON, until the stamp of its skills changes.
CREATE TABLE skill_trials (
    -- The digest of the proposal's file.
    file TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    trial TEXT NOT NULL
);
