"""`report.html`: a release on one page, drawn from counts, with no script, outside asset, report text or id."""
