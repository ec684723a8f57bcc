-- The source of a line that the agent wrote into a skill. It counts only while the skill has that line.
-- `skill` and `text` are digests, of the folder's name and of the line's text.
CREATE TABLE skill_bindings (
    skill TEXT NOT NULL,
    text TEXT NOT NULL,
    source INTEGER NOT NULL UNIQUE REFERENCES sources ON DELETE CASCADE,
    PRIMARY KEY (skill, text)
);
