# A terse chest report is mostly Latin, which the other languages know too.
markers: [chest, lung, lungs, heart, pain, view, views, followup, altered]
headings:
  history: [underlying medical condition, reason for this examination, reason for this exam, ordering diagnosis]
