# The words around a score. Every pack with an ordinal target gets them, and may add its own.
scale_words:
  en:
    score: [score, scores, scored, scoring, grade, grades, graded, category, rating, rated, class]
    filler: [criteria, criterion, scale, classification, response, assessment, overall, total, final, highest, maximum,
      max, global, pet, value, uptake, visual, a, an, the, on, by, per, using, according to, at least|most|best|worst,
      approximately, about, up to, therefore, thus, best, still, again, unchanged, stable, also, likely, probably,
      possibly, borderline, point, points, corrected, revised, amended, should, would, be, read, here, only, no more than]
    link: [of, is, are, at, as, to, being, remains, remain, equals, assigned, between, with|to a|an, than, but,
      decreased|reduced|improved|increased|progressed|fallen|risen|dropped to]
    range: [to, or, and, through, versus, vs]
    out_of: [out of, of]
    no_grade: [x]
    unit: [mm, cm, ml, cc, day*, week*, month*, year*, hour*, minute*, cycle*, course*, time|times, fold, "%", st, nd, rd,
      th, january, february, march, april, june, july, august, september, october, november, december]
    other_measure: [suv*, stage, level, levels, station, segment, image, images, series, slice, cycle, ecog, ipi,
      flipi, ips, calcium, pain, size, ratio, number, lesion N, node N, "no N"]
    earlier: [previous, previously, prior, formerly, former, earlier, baseline, initially, initial, originally, before,
      pretreatment, pre treatment|therapy, at staging|diagnosis|presentation, last, preceding, prev, had been, ago,
      on|at (the) interim, on (the) staging, on (the) comparison, history of, in YYYY]
    contrast: [from, was, were, versus, vs, compared to|with, comparison to|with, than, against, instead of, rather than,
      compared|comparison to|with (the) prior|previous|baseline|last|earlier,
      similar|identical|comparable to (the) prior|previous|baseline, as (on|in) (the) prior|previous|before|previously,
      since|from (the) prior|previous|baseline|last|earlier]
    now: [now, currently, current, today, presently, this study|scan|exam|examination, present study|scan|exam]
    current: [is, are, shows, show, demonstrates, demonstrate, remains, remain, residual, persists, persistent, new,
      decreased|reduced|improved|increased|progressed|fallen|risen|dropped to, consistent|compatible|keeping with,
      corresponding|corresponds to, overall]
    denied: ["no (_) (_) (_) with|of|reach*|meet*|scoring|above", "no", not, without]
    defines: [considered, regarded, defined, interpreted, denote*, indicate*, represent*, mean, means, counts|count as,
      correspond*, constitute*, negative, positive, classified, taken as]
    usually: [generally, usually, typically, conventionally, by convention|definition, in most|some trials|protocols]
    above: [above, exceed*, over, ">", "≥", in excess of, surpass*, beyond,
      greater|higher|more|hotter|brighter|stronger (_) (_) than,
      increased|elevated|higher|greater (_) (_) compared|relative|comparison to|with,
      increased|elevated|higher|greater (_) in comparison to|with]
    level: [equal*, equivalent, similar, comparable, same as, isometabolic, isointense, matching, matches, approximat*,
      at (the) level of, "=", on (a) par with, as _ as, akin to, indistinguishable from, up to, at]
    below: [below, under, beneath, "<", "≤", less|lower|fainter|weaker (_) (_) than, approach*,
      decreased|reduced|lower (_) (_) compared|relative to|with]
    between: [between]
    far: [markedly, marked, much, far, well, substantially, significantly, greatly, considerably, vastly, strikingly,
      ">>"]
    multiple: [twice, double, triple, two|three|four|five|several|many|N times|fold|x|×]
    not: [not, "no", never, without, nor, neither, doesn't, isn't]
    gap: [the, that, those, of, to, with, normal, background, physiologic*, reference, level, levels, activity, uptake,
      intensity, in|of the, seen|observed in, that|uptake|activity in, mean, max, maximum, suv*, both, adjacent, fdg,
      patient's, either, parenchyma*]
    recalled: [previously|earlier (_) seen|noted|described|demonstrated|identified|reported|involved|avid|enlarged,
      previously hypermetabolic|active|bulky, resolution of (the)]
    ignore: [site|sites|area|areas of (the) prior|previous|initial, at last,
      prior|previous (sites|site) (of) disease|lymphoma|involvement]
