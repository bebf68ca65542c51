# A terse chest report is mostly Latin, which the other languages know too.
markers: [chest, lung, lungs, heart, pain, view, views, followup, altered]
