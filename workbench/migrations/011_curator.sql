-- `curator` for one of its passes, whose kind is `review`.
ALTER TABLE runs ADD COLUMN via TEXT;
-- JSON: each skill that the pass merged, and the one that took it in.
ALTER TABLE runs ADD COLUMN merged TEXT NOT NULL DEFAULT '{}';
-- The process that runs a pass and one that finds its records may both store it.
CREATE UNIQUE INDEX runs_by_pass ON runs (turn_id) WHERE via IS NOT NULL;
