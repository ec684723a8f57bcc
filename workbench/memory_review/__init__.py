"""Memory review: the inbox of proposals, stored memory with its history, and compaction."""
