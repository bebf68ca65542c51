cues:
  negation:
    before: [no, not, without, neither, never, negative for, free of|from, clear of, absence of, lack of,
      no|without (definite|convincing|radiographic|specific|mr|ct|other) evidence|sign|signs|findings|features (of|for),
      no|without (definite|convincing|radiographic|specific|other) (evidence|sign|signs|findings|features) to suggest|indicate,
      nothing (to) suggest*, fails|failed to show|demonstrate|reveal, rather than, instead of, nor,
      do not think|see|believe]
    after: [not (clearly|definitely|convincingly|currently) (be) seen|identified|observed|detected|present|visualized|visualised|visible|evident|demonstrated|appreciated|noted|found|apparent|shown,
      (is|are|was|were|been) ruled out, is|are|was|were|been excluded, none, nil, negative]
    either: [absent]
    prefix: [non]
    suffix: [free]
  resolved:
    before: [(complete|interval) resolution|clearing|removal|disappearance of]
    after: [no longer (clearly) seen|present|visible|visualized|visualised|identified|evident|demonstrated|apparent,
      has|have (since) (completely) cleared|gone|disappeared]
    either: [resolved, removed, withdrawn, discontinued]
  hedge:
    before: [may, might, could, questionable, questionably, question (of), equivocal, perhaps, maybe, potential,
      potentially, suspicion (of|for), suspicious|concerning|worrisome for|of, concern for, suspect,
      raise|raises|raising (the) possibility|question|concern|suspicion, possibility of, differential*,
      cannot|cant (completely|entirely|definitely) exclude, can not (completely|entirely) exclude,
      cannot (completely|entirely) rule out, can not rule out, difficult|unable|hard to (completely|entirely) exclude,
      difficult|unable to rule out, do|does not (completely|entirely) exclude, suggestion of, uncertain|unclear whether|if,
      may|might|could (also) (be) compatible|consistent with]
    after: [not|cannot (entirely|completely|definitely) (be) (entirely|completely|definitely|totally|fully|confidently) excluded,
      not|cannot (be) (entirely|completely|definitely) ruled out, may|might|could (also) be present, in the differential,
      is|are (also) (a) possibility|consideration|considerations, should be considered]
    either: [possible, possibly, suspected, unlikely, less likely, doubtful]
    beside: ["?"]
  probable:
    before: [suggest, suggests, suggesting, suggestive of, favor|favors|favoring|favour|favours|favouring, in favor|favour of,
      presumed, presumably, presumptive, thought|felt|believed to]
    either: [likely, probable, probably, favored, favoured]
  compatible:
    before: [consistent|compatible with, in keeping with, c/w]
  differential:
    either: [or, versus, vs, and/or]
  history:
    before: [history of, hx (of), h/o, past history]
  surgery:
    before: [status post, s/p]
    beside: [repaired, reconstructed, operated, resected, sutured]
  old:
    beside: [old, healed, remote, N|several|many years|months ago, years ago]
    just_before: [prior, previous, sequela|sequelae of]
  prior:
    before: [previously (seen|noted|described|demonstrated|identified|reported), formerly]
    either: [on|in (the) prior|previous|earlier|last study|exam|examination|scan|radiograph|mri|ct]
  persists:
    either: [again, still, unchanged, stable, persistent, persists, persisting, now, redemonstrat*, similar, remains,
      increased, decreased, improved, larger, smaller, grown]
  query:
    before: [evaluate|assess|evaluation|assessment|check|look for, to evaluate|assess|exclude|detect, rule out, r/o, query,
      if, in case of, recommend*, consider, risk of|for, screening for, sensitive|insensitive for, sensitivity (in|for),
      follow up for]
  family:
    before: [family history (of)]
  other_side:
    either: [contralateral, other|opposite knee|side]
