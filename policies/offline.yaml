name: offline
description: Rules and the n-gram primary. Disputes stay unresolved. Needs nothing.
extends: rules

primary:
  extractor: ngram
