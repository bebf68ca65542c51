scale_words:
  de:
    score: [score, scores, grad, punktwert, kategorie, wert, gesamtscore]
    filler: [kriterien, skala, klassifikation, insgesamt, gesamt, maximal, höchster, ein, eine, einem, einen, der, die,
      dem, nach, gemäß, laut, weiterhin, unverändert, punkte, etwa, mindestens, somit]
    link: [von, ist, beträgt, bei, auf, mit, als, zwischen]
    range: [bis, oder, und]
    out_of: [von]
    no_grade: [x]
    unit: [mm, cm, ml, tag*, woche*, monat*, jahr*, zykl*, kurs*, "%"]
    other_measure: [suv*, stadium, level, segment, bild, serie, zyklus, ecog, ipi]
    earlier: [zuvor, vorher*, vormals, ehemals, damals, initial*, früher*, voruntersuchung, vu, vorbefund*, ausgangs*,
      prätherapeutisch*, zuletzt]
    contrast: [war, betrug, gegenüber, vs, statt, im vergleich (zur|zum) (voruntersuchung|vorbefund|vu),
      rückgang|abfall|anstieg (_) (_) (_) von]
    now: [jetzt, aktuell*, nun, nunmehr, heute]
    current: [ist, zeigt, zeigen, residuell*, entsprechend, insgesamt]
    denied: [kein, keine, "kein* (_) (_) mit"]
    defines: [gilt, gelten, definiert, gewertet, bedeutet, negativ, positiv]
    usually: [in der regel, üblicherweise, definitionsgemäß]
    above: [über, oberhalb, ">", "≥", höher|stärker|intensiver|größer|mehr (_) als, übersteig*, überschreit*]
    level: [gleich, vergleichbar, ähnlich, auf (dem) niveau, in höhe, "=", auf, wie]
    below: [unter, unterhalb, "<", "≤", geringer|niedriger|schwächer|weniger|kleiner (_) als]
    between: [zwischen]
    far: [deutlich, weit, erheblich, massiv, stark]
    multiple: [doppelt*, zweifach*, dreifach*, mehrfach*, N fach*]
    not: [nicht, kein*, ohne]
    gap: [der, die, das, dem, den, des, mit, im, in, niveau, aktivität, uptake, speicherung, physiologisch*, normal*]
    recalled: [zuvor|vormals|ehemals beschrieben*|nachweisbar*|befallen*]
