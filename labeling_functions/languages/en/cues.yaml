cues:
  negation:
    before: [no, without, w/o, neither, nor, never, none of, negative|neg for, free of|from, clear of, absence of,
      lack of, lacks, lacking, devoid of, denies, denied, deny, denying, unremarkable for, rather than, instead of,
      no|without (definite|convincing|radiographic|specific|mr|ct|other) evidence|sign|signs (of|for),
      no|without (definite|convincing|radiographic|specific|mr|ct|other) findings|features (of|for),
      no|without (definite|convincing|other) (evidence|sign|signs|findings|features) to suggest|indicate,
      no|without (other) evidence|signs|findings|features suggest*|suspicious|concerning|consistent|compatible,
      no|without suspicion|suggestion|concern (of|for), not (to) suggest*, not consistent|compatible with,
      not suspicious|concerning for, not (thought|felt|believed) to represent|be|have, not appear to,
      nothing (to) suggest*, fails|failed to show|demonstrate|reveal|identify|detect|find, do not think|see|believe,
      not show*|reveal*|demonstrat*|have|had|report*|complain*|experienc*|exhibit*|develop*|find|identify, doesn't,
      didn't, don't, isn't, wasn't, hasn't, aren't, weren't, ruled|rules|ruling out, excludes, excluding,
      not accompanied by, cannot see|identify|find, low suspicion for|of, no longer, not,
      not give|describe|endorse|notice|mention|contain|suffer*,
      not|never (been) diagnosed|presented|present|affected|associated|troubled with|by,
      no (_) problems|issues|trouble|difficulty with,
      has|have|had not shown|demonstrated|identified|found|noted|reported|detected|confirmed, uninvolved by,
      excluded a|an|any|the, not find|found|detected|identified|seen|shown any, excluded,
      argue|argues|argued|arguing|speak|speaks against, not in favor|favour of, nothing in favor|favour of,
      no|without evidence|signs|findings|features in favor|favour of,
      not confirm|detect|disclose|observe|see|grow|yield|note, fails|failed to confirm|disclose|grow|yield,
      negativity for|of, did not present with, unaccompanied by,
      is|are|was|were|been|proved|returned (all|both) negative for, ": (all|both) negative for", uncomplicated by,
      not possible to, falls|fall|falling|stops|stopping short of, nil (to) suggest*|support*|indicate,
      nothing (here) to support|indicate, no|without (_) evidence|signs|findings|features to support,
      can't|couldn't see|find|identify|detect, cannot detect|demonstrate|appreciate,
      can|could not see|find|identify|detect|demonstrate, unable to see|find|identify|detect|demonstrate,
      nothing (is|was|appears|looks), nothing has been, nothing (that) suggests|indicates|resembles,
      nothing in the way of, not a trace|hint|sign|drop of, nowhere, haven't, not support*, no support for,
      nor is|are there, neither is|are there, not amount to, not meet* (the) (mr|mri) criteria for, nil, no longer any,
      anything but]
    after: [not (clearly|definitely|convincingly|currently) (be|been) seen|identified|observed|detected|present,
      not (clearly|definitely|convincingly|currently) (be|been) visualized|visualised|visible|evident|demonstrated,
      not (clearly|definitely|convincingly|currently) (be|been) appreciated|noted|found|apparent|shown|confirmed,
      not (be|been) reported|elicited|palpable|palpated|detectable|appreciable|discernible|suspected|depicted,
      cannot be seen|identified|detected|visualized|visualised|appreciated|demonstrated, ruled out,
      is|are|was|were|been (therefore|thus|also) excluded|denied, is|are|was|were|been ruled out, none, nil, negative,
      neg, undetectable, excluded, not a feature,
      not (be|been) heard|audible|felt|isolated|encountered|recorded|documented, did not occur|recur|develop,
      never (been) seen|observed|detected|found|reported|noted|occurred, ": (all|both) negative",
      is|are|was|were|been|proved|returned (all|both) negative, is|are|was|were lacking,
      has|have|had not occurred|recurred|developed, there is|are none, i|we (can) see|find|found|saw none,
      not borne out, not (be|been) substantiated|supported|corroborated|reproduced,
      can (safely|confidently) be excluded|dismissed|discounted, can (safely|confidently) be ruled out, not in evidence,
      not the case, not materiali*, unfounded, not something i|we (can) see|find,
      has|have not formed|appeared|returned|reaccumulated]
    either: [absent]
    prefix: [non, none]
    suffix: [free]
    inside: [afebrile, apyrexial, apyretic, asymptomatic, anicteric, atraumatic, acyanotic, painless, nontender,
      nondistended]
    just_before: [simulates|simulate|simulating|mimics|mimic|mimicking]
  resolved:
    before: [(complete|interval) resolution|clearing|removal|disappearance of, no longer has|have|shows|any]
    after: [no longer (clearly) seen|present|visible|visualized|visualised|identified|evident|demonstrated|apparent,
      has|have|had (since) (completely) cleared|gone, completely|totally|fully|entirely regressed,
      has|have|had been excised|extracted, taken out, has|have|had been retrieved|pulled,
      completely|totally|fully reabsorbed|resorbed, is|are (now) out, has|have|had (since) (been) reabsorbed|resorbed,
      has|have|had come out, was|were retrieved|explanted,
      has|have (now|since) (fully|completely|entirely) settled|vanished|abated|faded|cleared|gone,
      has|have (now|since) dried|cleared up, no longer detectable|appreciable|discernible|there|appreciated,
      is|are (now) gone, has|have run its|their course, has|have (since) been absorbed]
    either: [resolved, removed, withdrawn, discontinued, disappeared, subsided]
  hedge:
    before: [may, might, could, questionable, questionably, question (of), equivocal, perhaps, maybe, potential,
      potentially, suspicion (of|for), suspicious|concerning|worrisome for|of, concern for, suspect, suspecting,
      raise|raises|raised|raising (the|a) possibility|question|concern|suspicion, possibility of, differential*, ddx,
      cannot|can't (completely|entirely|definitely) exclude, can not (completely|entirely) exclude,
      cannot|can't (completely|entirely) rule out, can not rule out, not possible to exclude, suggestion of,
      difficult|unable|hard|impossible to (completely|entirely) exclude, difficult|unable|impossible to rule out,
      do|does|did not (completely|entirely) exclude, do|does|did not rule out, uncertain|unclear whether|if,
      may|might|could (also) (be) compatible|consistent with, equivocal|indeterminate for, considerations include,
      provisional|presumptive|working|tentative diagnosis, hypothesis of, suspicious, possibly due|secondary|related to,
      possibly from, concern is for, can represent|reflect, can (also) be seen in|with, can be due|secondary|related to,
      concerned|worried that|about, "possible|probable (,) but|though not definite|certain|definitive (,)",
      "(,) but|though not diagnostic|definitive|conclusive of|for (,)",
      uncertain|unclear whether|if there is|are|was|were, impossibility of excluding, inability to exclude,
      inability to rule out, raised|raising suspicions, hypothesized|hypothesised|speculated|postulated that,
      on the assumption of|that, cannot|not be (adequately|reliably) assessed|evaluated for, nondiagnostic for, poss,
      susp, conceivably, arguably, raise|raises|raising (the|a) (_) possibility|question|suspicion of,
      could (equally|well|just) (be) either, cannot|can't discount|dismiss, would not exclude,
      not sure|certain whether|if, not sure|certain|clear whether|if there is|are, either a|an,
      cannot|can't (reliably|confidently) distinguish|differentiate|separate,
      unable|difficult|hard|impossible to distinguish|differentiate|separate,
      not (entirely|fully) convinced (of|that|by), i|we doubt (that|whether), borderline for, hint|hints|hinting at,
      i|we am|are unsure (whether|if), jury is (still) out on, with or without, possibly of]
    after: [not|cannot|can't (entirely|completely|definitely|totally|fully) (be|been) excluded,
      not|cannot|can't be entirely|completely|definitely|totally|fully|confidently|reliably excluded,
      not|cannot|can't (entirely|completely) (be|been) (entirely|completely|definitely) ruled out,
      may|might|could (also) be present, in the differential, is|are|was|were (also) considered|questioned,
      is|are|remains (also) (a) possibility|consideration|considerations|concern, should (also) be considered,
      is|are|was|were questionable|equivocal|uncertain, is|are difficult|hard|impossible to exclude,
      is|are|was|were evoked|entertained|raised|hypothesized|hypothesised,
      would|could|may (also) be (a) consideration|considerations|possibility|considered,
      is|are (also) (a) less|more likely possibility|consideration, is|are (also) another possibility|consideration,
      should|must|needs|need (to) be excluded, should|must|needs|need (to) be ruled out,
      should|could|may|might (all|both) be considered, would|could be (an) alternative,
      (can) (be) neither (be) confirmed nor excluded|refuted, (can) (be) neither (be) confirmed nor ruled out,
      cannot|can't be confirmed or|nor excluded|refuted, cannot|can't be confirmed or|nor ruled out,
      remains|is (only|just|merely) a suspicion|possibility, remains|is no more than a suspicion|possibility,
      remains|remain (only) unproven|unconfirmed|uncertain|equivocal|questionable|indeterminate|open,
      is|are unproven|unconfirmed|indeterminate|conceivable|debatable,
      not|cannot|can't be (entirely|completely) discounted|dismissed, cannot be confirmed with certainty,
      can|could not be (entirely|completely|confidently) excluded, can|could not be (entirely|completely) ruled out,
      not proven|proved, is|remains an open question,
      may|might|could (well|just|simply) be (an) artefact*|artifact*|spurious,
      cannot|can't be (reliably|confidently) distinguished|differentiated|separated|told from,
      indistinguishable from artefact*|artifact*, be borne|kept in mind, be difficult|hard|impossible to exclude,
      is|are|be difficult|hard|impossible to rule out, at best|most equivocal|questionable|suspected,
      not (entirely) convincing, ", unconfirmed|unproven", on the cards, is|are unconvincing]
    either: [possible, possibly, suspected, unlikely, less likely, doubtful,
      (but) not definite|certain|definitive|conclusive]
    beside: ["?"]
  probable:
    before: [suggest, suggests, suggesting, suggestive of, favor|favors|favoring|favour|favours|favouring, presumed,
      presumably, presumptive, thought|felt|believed to, seem|seems|seemed,
      likely|probably due|secondary|related|owing to, likely|probably from,
      appear|appears|appeared to represent|reflect, apparent, appear|appears to touch|reach|extend|contact|involve,
      would fit (with), assumed, supposed|considered to be|have, pointed|pointing|points to|toward|towards, prob,
      look|looks|appears|seems as if|though, likely|probably of]
    either: [likely, probable, probably, favored, favoured, suggested]
  compatible:
    before: [consistent|compatible with, in keeping with, c/w, indicative of, in favor|favour of]
  differential:
    either: [or, versus, vs, and/or]
  history:
    before: [history of, hx (of), h/o, past history, past medical|surgical history, pmh,
      history (is|was) significant|notable|remarkable for,
      past medical|surgical history (is|was) significant|notable|remarkable for, medical|surgical history,
      previously diagnosed|treated with|for, history includes|including, known case of, risk factors include,
      diagnosed in N with, social history, known history of, past episode|episodes of]
  surgery:
    before: [status post, s/p]
    beside: [repaired, reconstructed, operated, resected, sutured]
  old:
    beside: [old, healed, remote, N|several|many years|months ago, years ago,
      N|several|many|few|two|three|four|five|ten years|months earlier|previously|before|ago, year ago, last year,
      long ago, united, at that time,
      six|seven|eight|nine|eleven|twelve|eighteen years|months earlier|previously|before|ago,
      dating (back) from|to YYYY, last season|winter|summer, as a teenager, last spring|autumn|fall]
    just_before: [prior, previous, sequela|sequelae of, former, ex, previously had,
      complete|solid|full (bony|osseous) healing|union of]
    either: [in the past, in childhood, as a child]
    after: [has|have (now|since) (fully|completely|solidly) healed|united,
      has|have (now|since) (fully|completely|solidly) knitted|consolidated|mended|remodelled|remodeled]
  prior:
    before: [previously (seen|noted|described|demonstrated|identified|reported), formerly,
      previous|prior|earlier (_) report|study|scan|biopsy|examination showed|showing|revealed|indicating|demonstrated,
      previous|prior|earlier (_) mri|mr|ct|exam|imaging showed|revealed|demonstrated, follow up of a|an,
      follow up (mri|scan|study|examination) after|following]
    either: [on|in (the) prior|previous|earlier|last study|exam|examination|scan|radiograph|mri|ct,
      was|were seen|noted|present|described|identified on|in (the) prior|previous|earlier|last,
      on|in (the) YYYY study|exam|examination|scan|mri, last time]
    beside: [(back) in YYYY, "in [year]", "in [date]"]
    just_after: [from YYYY, "from [year]"]
  persists:
    either: [again, still, unchanged, stable, persistent, persists, persisting, now, redemonstrat*, similar, remains,
      increased, decreased, improved, larger, smaller, grown, also seen|noted|present|described in YYYY,
      as (previously) seen|noted|described in YYYY]
    before: [no|without (any) (significant|appreciable|substantial|definite) (interval) change|changes in|of]
  query:
    before: [evaluate|assess|evaluation|assessment|check|look for, to evaluate|assess|exclude|detect, rule out, r/o,
      query, recommend*, consider, risk of|for, screening for, sensitive|insensitive for, sensitivity (in|for),
      follow up for, whether, risks of, correlate|correlation (clinically) for, sensitive|insensitive|accurate in|at|to,
      for (the) detection|exclusion of, wonder|wonders|wondered about|whether|if, queried, asked about,
      whether there is|are|was|were|has|remains, referred with|for (a) suspected|possible,
      referred with|for (a) suspicion of,
      you (had) suspected|suspect|wondered|queried|asked|questioned|feared (about|whether|if),
      you are|were concerned|worried about|that,
      your (clinical) suspicion|question|concern|query of|about|regarding|for, referred (_) to exclude|confirm,
      referred with|for (a) query|question (of), sent with|for (a) suspected|possible, asked (me|us) to look for,
      looking for,
      gp|doctor|physician|surgeon|physio*|clinician|referrer (was|is|had) worried|concerned|suspected|suspects|feared|wondered (about|that|whether)]
    after: [may|might|could|can (also) be missed|occult|overlooked]
  family:
    before: [family history|hx (of), fhx (of), "mother|father|sister|brother with|:",
      mother|father|sister|brother|parents|aunt|uncle|grandmother|grandfather (also) had|has|have|died|suffered]
    after: [runs|run in the|his|her family, in his|her mother|father|sister|brother|parents|family]
  other_side:
    either: [contralateral, other|opposite knee|side]
  generic:
    prefix: [dr|prof (_), department|dept|institute|clinic|school of, centre|center|institute|clinic for,
      clinic|pathway|protocol for (a|an), candidate for (a|an), awaiting (a|an)]
    suffix: [clinic, clinics, centre, center, service, liaison, care, protocol, pathway, program, programme, team,
      prevention, prophylaxis, risk, detection, guideline*, is|are (very) common|frequent, is|are defined as, means,
      insertion|implantation|placement is planned]
    just_before: [defines, can cause]
  conditional:
    before: [if, in case (of), in the event of, unless, to prevent|avoid, prevention of, prophylaxis for|against,
      monitor|watch for, as needed for, prn, return|call for, should there be,
      should he|she|you develop|experience|have, if|unless there is|are|was|were|has|remains, if|unless there are any,
      should there (still) be|remain]

joints:
  stop: [", a|the diagnosis of", and a|the diagnosis of, as opposed to]
  except: [unlike]

words:
  # Denials of something other than the finding beside them.
  ignore: [no|without (any) (significant|remarkable|clinical|obvious|clear|apparent) response|relief|benefit|success,
    no|without (any) (specific|further|prior|previous) treatment|therapy|medication for, not long after|before,
    not (been) respond|responded|responding|responsive|relieved|controlled|improve|improved|improving|treated,
    not (been) taking|receiving|on (any) treatment|therapy|medication* for,
    no (other|obvious|clear|apparent|definite|underlying) cause|explanation|reason for|of,
    without (any) (obvious|clear|apparent|identifiable) cause|explanation|reason, not uncommon|unusual|rare,
    not (yet) (been) removed|withdrawn|discontinued|disappeared|subsided,
    "no (significant|relevant) (past) medical history ,", compared|comparison with|to (the) (_) (_) (_) from|in YYYY,
    "compared|comparison with|to (the) (_) (_) (_) from|in [year]", since (the) (_) (_) from|in YYYY, than in YYYY,
    "than in [year]", no more than a|an]

# For `assess()`.
narrative:
  background: [known, known to have|be, longstanding, long standing, risk factors including|were|are, childhood,
    was born with, allergic to, allergy|allergies to, allergies include|includes,
    comorbidities include|included|including,
    had (previously|already) been diagnosed|treated|hospitalized|hospitalised with|for, had undergone,
    he|she|patient used to]
  patient: [man|woman|male|female|gentleman|lady|patient|boy|girl|child with, his, her]
  standing: [(essential|arterial|systemic) hypertension, htn, high blood pressure, dm, iddm, niddm,
    (type) (N|i|ii) diabetes, (non) insulin dependent diabetes, adult onset diabetes, hyperlipid*, dyslipid*,
    hypercholesterol*, high|increased|elevated|raised cholesterol, coronary (artery|heart) disease, cad,
    ischemic|ischaemic heart disease, (congestive) heart failure, chf, (paroxysmal) atrial fibrillation,
    peripheral vascular|arterial disease, copd, asthma, (obstructive) sleep apnea|apnoea, hypothyroid*, hyperthyroid*,
    (morbid) obesity, gout, osteoporosis, osteoarthritis, (rheumatoid) arthritis, degenerative joint disease, gerd,
    gastroesophageal reflux, peptic ulcer disease, cirrhosis, hepatitis b|c, hiv, end stage renal|liver disease,
    benign prostatic hyperplasia|hypertrophy, bph, epilepsy, seizure disorder, migraine*, dementia, alzheimer*,
    parkinson*, multiple sclerosis, (major) depression, anxiety, bipolar disorder, schizophrenia, glaucoma, psoriasis,
    fibromyalgia, tobacco|alcohol|drug|substance use|abuse|dependence, alcoholism, chronic _]
  definite: [the, his, her, their, this, these, its]
  transparent: [reaccumulation, reappearance, redevelopment, return, persistence, residue, remnant, visualization,
    visualisation, demonstration, identification, correlate,
    sign, signs, evidence, presence, existence, finding, findings, features, symptoms, diagnosis, criteria,
    history, episode, episodes, trace, development, occurrence, recurrence, appearance, onset, possibility, any,
    typical, usual, classic, characteristic]
  without: [without, w/o, with no, free of]
  course: [referred, admitted, hospitalized, hospitalised, diagnosed, treated, came, attended, consulted, noticed,
    sustained, suffered, experienced, confirmed, disclosed, revealing, showing, presenting, developing, suffering,
    brought]
  articles: [a, an, the]
