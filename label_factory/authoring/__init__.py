"""Writing packs: a new one's files, checking, trying a text, and phrases that the rules miss."""
