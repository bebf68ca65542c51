"""How a report is read: words, statements, mentions, cues and the Snorkel labeling functions, with their data."""
