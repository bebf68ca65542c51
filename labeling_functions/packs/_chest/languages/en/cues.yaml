cues:
  resolved:
    after: [no longer (clearly) discernible|detectable|appreciable|appreciated|observed|detected|identifiable]
    suffix: [removal]
