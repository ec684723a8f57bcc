-- The texts near it that were saved later, with a line of "§" between two. One of them may replace it.
ALTER TABLE departures ADD COLUMN later TEXT NOT NULL DEFAULT '';
