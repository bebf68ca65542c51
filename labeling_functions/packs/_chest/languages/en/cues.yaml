cues:
  resolved:
    after: [no longer (clearly) discernible|detectable|appreciable|appreciated|observed|detected|identifiable]
    suffix: [removal]
  conditional:
    # Radiograph reports often close with "if there is concern for ...", where "there is" starts no new clause.
    before: [if|unless there is|are|was|were|has|remains]
