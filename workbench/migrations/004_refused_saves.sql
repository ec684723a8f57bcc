-- Each wording that Hermes turned down because its store was full. Wordings of one fact share `fact`.
CREATE TABLE refused_saves (
    target TEXT NOT NULL,
    text TEXT NOT NULL,
    fact TEXT NOT NULL,
    -- The entry that it was meant to take the place of.
    replaces TEXT,
    tries INTEGER NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    chat TEXT,
    PRIMARY KEY (target, text)
);
