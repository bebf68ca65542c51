cues:
  resolved:
    after: [no longer (clearly) discernible|detectable|appreciable|appreciated|observed|detected|identifiable,
      not reidentified|redemonstrated]
    suffix: [removal]
  prior:
    before: [previous|prior|earlier (chest) radiograph|film|ct|mri showed|demonstrated|revealed]
  persists:
    either: [worsened, worse, worsening, progressed, partially|partly cleared|resolved]
    before: [no (significant) regression|improvement|decrease|progression (was|is) (observed|detected|seen) in|of]
