joints:
  and: [and, as well as, and also, plus, as is, as are]
  or: [or, nor, and/or, versus, vs, neither]
  with: [with, associated with, along with, together with, accompanied by, containing]
  relation: [adjacent to, next to, near, deep to, superficial to, abutting, abuts, projecting|projects|projected over,
    extending|extends|tracks|tracking to|into|toward|towards, posterior|anterior|lateral|medial|superior|inferior to,
    close to, at the level of, in the vicinity of, displacing, compressing, obscuring|obscures,
    communicates|communicating with, beneath, alongside, behind, in front of, beside, just above|below|behind,
    lying against, remote|separate|distinct from]
  except: [except (for), apart from, aside from, other than, with (the) exception of, save for, besides,
    in contrast to|with, with (the) sole|single exception of, barring]
  stop: [but, however, although, though, whereas, while, yet, because (of), due to, secondary to, owing to, causing,
    resulting in, which, there is|are|was|were|has|have|remains|remain|appears|appear, nevertheless, to account for,
    to explain, as (a|the) cause of, despite, since, so, who, whose, when, where, therefore, thus, hence,
    presents|presented|presenting with|to|for|after, admitted, complains|complained|complaining of, positive for,
    but also, led|leads|leading to, followed by, until, could|may|might|would explain,
    could|may|might|would account for, accounting for, explaining, by|in contrast, conversely, on the other hand,
    given, based on, and he|she|we|they, and the patient]

words:
  verb: [is, are, was, were, has, have, shows, show, showed, demonstrates, demonstrate, demonstrated, reveals, revealed,
    appears, appear, remains, remain, seen, noted, identified, observed, detected, present, visualized, visualised,
    evident, appreciated, found, had, presents, presented, reports, reported, complains, complained, developed,
    underwent, measures, persists, persist, lies, sits, is|are apparent, recurred, occurred, followed, appeared,
    remained, persisted, is|are|was|were|been (now|indeed|thus|hereby) confirmed]
  normal: [normal, normally, unremarkable, intact, preserved, maintained, clear, within normal limits|range, wnl,
    natural, pristine, healthy, continuous, in continuity, taut, spared, sparing, physiologic*,
    no|without (significant|acute|focal) abnormality|abnormalities|pathology, nad, ok, okay, satisfactory,
    in good condition|shape, well preserved, uninjured, undamaged, unaffected, untorn, nothing abnormal,
    nothing of note, within physiologic* limits, normal limits, nothing (is) wrong|amiss (with),
    free of|from abnormality|abnormalities|pathology, nil abnormal, nml, as it|they should (be), no cause for concern,
    returned|reverted|back to normal, normalised, normalized, nil of note]
  abnormal: [abnormal, abnormality, abnormalities, pathologic*]
  unassessable: [not (be) (well|adequately|fully|reliably) assess*|evaluat*,
    cannot be (adequately|reliably) assessed|evaluated, nondiagnostic, non diagnostic,
    obscured by (metal|metallic|motion|susceptibility) artifact*|artefact*, cannot be (reliably) determined,
    cannot be commented on, difficult to assess|evaluate,
    cannot|can't|couldn't (be) (adequately|reliably|properly|fully|confidently|accurately) assess*|evaluat*|judge*,
    can|could not (be) (adequately|reliably|properly|fully|confidently|accurately) assess*|evaluat*|judge*,
    cannot|can't (be) (reliably|confidently) comment* (on|upon), can|could not (be) comment* (on|upon),
    cannot|can't (be) (reliably|confidently) interpreted|characterized|characterised|graded|cleared|decided,
    cannot|can't (reliably|confidently) say|tell|decide|determine (whether|if),
    cannot|can't (reliably|confidently) say|tell|decide|determine|judge|assess whether|if there is|are,
    cannot|can't be sure|certain (whether|if|about|of), cannot|can't vouch for,
    unable|impossible|difficult|hard to (adequately|reliably|fully) assess|evaluate|judge|interpret|comment (on),
    unable|impossible|difficult|hard to say|tell|decide|determine|know (whether|if),
    unable|impossible|difficult|hard to say|tell|decide|determine|know whether|if there is|are,
    not possible|able to assess|evaluate|judge|interpret|comment|say|tell|determine (on|whether|if),
    too _ to (be) assess*|evaluat*|judge*|interpret*|read|call|comment* (on),
    too _ for (reliable) assessment|evaluation|diagnosis|comment, non assessable|evaluable|interpretable, unassessable,
    nonassessable, unevaluable, nonevaluable, uninterpretable, unreadable,
    not (be) (properly|confidently|accurately|sufficiently) assess*|evaluat*|judged|interpretable,
    not adequately|sufficiently|properly shown|seen|imaged|visuali*|demonstrated|depicted|covered|displayed,
    inadequately|insufficiently|suboptimally seen|visuali*|demonstrated|depicted,
    no (reliable|useful) comment|statement|opinion|assessment (can|could) (be) made|given|offered (on|about|regarding),
    nothing (useful|reliable) can be said (about|of),
    preclud*|prevent* (any|a) (reliable|adequate|proper|meaningful|confident) assessment|evaluation|comment|interpretation (of|on),
    assessment|evaluation is|was (not) impossible|precluded, obscured by (_) (_) artifact*|artefact*,
    artifact*|artefact* (completely|largely|partly|partially) obscure*|hide*|mask*|conceal*,
    hidden|masked|concealed|lost by|in (_) (_) artifact*|artefact*,
    not allow*|permit* (a|an|any) (reliable|adequate|proper|confident) assessment|evaluation|comment|interpretation (of|on),
    not like|wish|care|dare to comment|judge|say (on),
    no (reliable|useful) comment|statement|opinion is made|given|offered|possible (on|about|regarding),
    insufficient|inadequate for (the) assessment|evaluation (of), insufficient|inadequate to assess|evaluate|judge,
    cannot|can't really assess|evaluate|judge|say|tell|comment (on), impossible|unable to read,
    poorly|barely seen|visuali* because|due|owing of|to,
    inadequately|insufficiently|poorly assessed|evaluated|imaged|covered|shown]
  left: [left, lt, left sided]
  right: [right, rt, right sided]
  bilateral: [bilateral, bilaterally, both, either side]
  trace: [trace, tiny, minimal, minimally, minute, sliver, negligible, scant, punctate]
  small: [small, mild, mildly, slight, slightly, minor, low grade, early, subtle, little]
  moderate: [moderate, moderately, medium, sizeable, sizable]
  large: [large, severe, severely, marked, markedly, massive, extensive, advanced, high grade, gross, huge, tense]
  remaining: [other, remaining, remainder, rest of, elsewhere, otherwise, new, additional, further, second]
  likewise: [likewise, too, also, as well, ditto, similarly, equally, so is|are|does|do, as is|are|does|do,
    same goes|applies|holds (true) for|to|of, same is true for|of, same, as was|were, the same (is) (true), so too,
    so has|have]
  only: [only, merely, solely, nothing but, nothing more than, purely]
  versus: [versus, vs]
  grade_word: [grade, grades, gr, stage, degree]
  range: [to, or]
  mm: [millimeter*, millimetre*]
  cm: [centimeter*, centimetre*]
  times: [by]
  under: [less|smaller than, under, below, not exceeding|reaching]
  over: [more|greater|larger than, over, exceeding]
  earlier: [previously, formerly, from, prior, before, compared to|with, down|up from]
  distance: [above, below, from, proximal to, distal to, beyond, away]
  # Phrases that look like a cue and are none.
  ignore: [no|without (any) (significant|appreciable|substantial|definite) (interval) change|changes,
    no|without (any) (significant|appreciable) (interval) increase|decrease|progression|improvement,
    not (significantly|substantially|appreciably) changed, not only, not necessarily, no doubt, gram negative,
    partially|partly|nearly|almost|largely|mostly|incompletely (completely) resolved|cleared|removed|healed,
    partial|incomplete|near (complete) resolution|clearing,
    not (yet) (completely|fully|entirely) resolved|healed|cleared, normal variant, free air|fluid|edge|margin|fragment,
    year|years old, old man|woman|male|female, upper limit|limits of normal,
    history of (the) present|presenting illness|complaint, day|days|week|weeks|month|months|hour|hours history of,
    in the past N|few|several|two|three, if possible, as soon as possible, with and|or without, without and with,
    without contrast, whether or not, negative pressure|deflection*|t|predictive|feedback, triple|coagulase negative,
    non hodgkin*, non small cell, in favor|favour of, or not,
    seen|noted|described|identified|demonstrated on|in (the) prior|previous|earlier|last, excluded from,
    not as well seen|visualized|visualised|demonstrated, not seen as well|clearly, is|are|was|were|been excluded from,
    none of which,
    not (clearly) (be) seen|present|visible|identified|observed|evident on|in (the) prior|previous|earlier,
    not previously seen|present|visible|identified|observed|noted,
    not seen|present|visible|identified previously|before, not surprisingly|infrequently|uncommonly, is|are out of,
    than (that) (seen) on|in (the) prior|previous|earlier|last,
    none (is|are) above|over|larger|greater|bigger|more|measur*|exceed*|reach*,
    without (the|any) (_) (_) images|sequences|views, without gadolinium, than last time, than in YYYY,
    larger|smaller|more|less|greater than last time, near|nearly|almost complete healing|union,
    with or without (iv|intravenous) contrast|gadolinium, without (a|any) doubt|question,
    N|of|in|on|since|last may YYYY, of|on|from|since|dated N may, in|since|last|dated may,
    not insignificant|inconsiderable|negligible, pet|fdg negative, day|days|week|weeks|hour|hours old,
    clear evidence|sign|signs|cut|increase|decrease|progression]
  setting: [after, following, during, in (the|a) setting|context of, in (a|this|the) patient with,
    associated with the|this, at the site of, around the]
  now: [now, currently, today, presently, on the current|present study|exam|examination]
  confirms: [is|are|was|were|been (now|indeed|thus|hereby) confirmed, confirm|confirms|confirming the|your,
    is|are borne out]

numbers:
  1: [one, first]
  2: [two, second]
  3: [three, third]
  4: [four, fourth]
  5: [five]
