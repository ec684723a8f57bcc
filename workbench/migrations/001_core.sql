-- What the first step of a two-step command showed, until its token is used or expires.
CREATE TABLE confirmations (
    token TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    items TEXT NOT NULL,
    created_at REAL NOT NULL
);

-- Single values, such as when something last ran.
CREATE TABLE marks (
    name TEXT PRIMARY KEY,
    value
);
