"""History's search also folds the letters that Unicode doesn't take apart, such as ł, and vowel points."""

import sqlite3

from ..text.keywords import folded


def migrate(connection: sqlite3.Connection) -> None:
    connection.create_function("folded", 1, lambda words: "\n".join(map(folded, words.split("\n"))))
    connection.execute(
        "UPDATE change_search SET words = folded(words) "
        "WHERE words != lower(words) OR length(words) < length(CAST(words AS BLOB))"
    )
