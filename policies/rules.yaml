name: rules
description: The rules alone. Needs nothing.

weights:
  expert: 1.0
  reviewed: 1.0
  agreed: 0.9
  rule_only: 0.7
  second_opinion: 0.5
  tie_break: 0.3

scales:
  uncertain: 0.5
  below_threshold: 0.6
  implied: 0.8
  unconfirmed: 0.7 # such findings are right about as often as those of the second opinion
