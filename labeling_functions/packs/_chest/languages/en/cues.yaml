cues:
  resolved:
    after: [no longer (clearly) discernible|detectable|appreciable|appreciated|observed|detected|identifiable,
      not reidentified|redemonstrated, regressed completely|totally, was|were resorbed]
    before: [total|complete regression (was|is) (observed|detected|seen) in|of]
    suffix: [removal]
  prior:
    before: [previous|prior|earlier (chest) radiograph|film|ct|mri showed|demonstrated|revealed]
  persists:
    either: [worsened, worse, worsening, progressed, partially|partly cleared|resolved]
    before: [
      no (significant) regression|improvement|decrease|progression|worsening|difference (was|is) (observed|detected|seen|found) in|of]
  query:
    before: [preliminary diagnosis of, prediagnosis of]
joints:
  stop: [replaced by, turned into]
