-- How long a draft has been deleted, and the computer's uptime when that was last counted.
ALTER TABLE drafts ADD COLUMN deleted_for REAL NOT NULL DEFAULT 0;
ALTER TABLE drafts ADD COLUMN counted_at REAL;

-- Drafts that cleanup removed were brought back, so the chat's absence from Hermes is no reason to remove them.
ALTER TABLE draft_chats ADD COLUMN wanted INTEGER NOT NULL DEFAULT 0;
