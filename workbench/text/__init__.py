"""Reading and comparing texts. Nothing here knows Hermes or the database."""
