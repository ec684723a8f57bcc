-- A page, file, tool or command that one part of a change took text from.
CREATE TABLE change_sources (
    change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    -- The part: an entry's text, or else a thing's place. The other is empty.
    entry TEXT NOT NULL,
    place TEXT NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    in_project INTEGER NOT NULL,
    -- These have one sentence on each line: the source's that match, the part's that match them,
    -- and those of an entry that the user had said or that were stored already.
    lines TEXT NOT NULL,
    copied TEXT NOT NULL,
    users_own TEXT NOT NULL
);
CREATE INDEX change_sources_by_change ON change_sources (change);
