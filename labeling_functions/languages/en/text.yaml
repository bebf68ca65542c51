name: English

definite: [the, this, these]

markers: [the, and, with, without, there, are, were, this, these, within, from, which, has, have, been, seen, noted,
  right, left, findings, impression, unremarkable, evidence, mild, small, large, size, clear, shows, not, or, at, both]
dangling: [the, a, an, of, and, or, nor, with, without, in, at, to, for, from, on, by, no, not, is, are, was, were, be,
  been, has, have, may, might, could, cannot, which, that, within, into, along, between, than, but, as, any, grade,
  its, his, her, their, this, these, those, also, after, during, given, based, upon, over, under, through]
abbreviations: [approx, vs, e.g, i.e, cf, dr, mr, mrs, prof, incl, esp, fig, sm, lg, mod, med, lat, lig, ligs, gr, poss,
  prob, susp, sl, horiz, vert, ant, chond, fem, tib, prox, incr, tricomp, synov, sig, signif, lge, compl]

headings:
  history: [history, clinical history, clinical details, clinical information, clinical info, clinical data,
    clinical indication, clinical indications, clinical question, clinical notes, clinical findings, clinical,
    indication, indications, reason, reason for exam, reason for examination, reason for study, reason for referral,
    reason for request, referral, question, hx, past medical history, medical history, surgical history,
    family history, patient history, symptoms, signs and symptoms, chief complaint, provisional diagnosis,
    admitting diagnosis, working diagnosis, past history, past surgical history, pmh, social history,
    history of present illness, background, clinical background, clinical context, presentation, query, diagnosis,
    context, clinical query, clinical problem, clinical summary, clinical presentation, clinical note, clinical hx,
    clin hx, clin details, clin info, ind, indic, indication for exam, indication for study, indication for examination,
    reason for scan, reason for imaging, reason for mri, referral question, referral details, referral reason,
    referral information, referral note, referrer's question, request, request details, referred for,
    referring diagnosis, question asked, relevant history, brief history, presenting complaint, complaint,
    mechanism of injury, moi, pmhx, hpi, hpc, why scanned, why the scan was done, reason for the scan,
    reason for the study, reason for the examination, reason for the exam]
  comparison: [comparison, comparisons, comparison study, comparison studies, prior study, prior studies, prior, priors,
    prior exam, previous study, previous exam, previous imaging, previous report, prior report, then, previous mri,
    prior mri, previous findings, prior findings, previous scan, last time, prior imaging]
  technique: [technique, protocol, sequences, procedure, exam, examination, study, exam type, contrast, dose,
    radiation dose, method, legend, disclaimer, grading key]
  advice: [recommendation, recommendations, advice, plan, suggestion, suggestions, next steps, suggested action, recs]
  findings: [findings, finding, report, observations, description, results, imaging findings, mri findings,
    ct findings, interpretation, detail, details, detailed findings, detailed report, findings in detail, full report,
    current findings, mr findings, now, today, structured report, what we found, what the scan shows]
  impression: [impression, impressions, conclusion, conclusions, opinion, summary, comment, assessment,
    final impression, imp, impr, overall, in summary, bottom line, diagnosis, concl, key findings, main findings,
    take home, take home message, in short, in brief, in conclusion, final diagnosis, radiological diagnosis,
    radiologic diagnosis, summary of findings, overall impression, verdict, conc, synopsis, answer]
  addendum: [addendum*, addenda, correction, amendment, amended report]
