"""The one reader for reports, expert labels, vote files and training tables."""
