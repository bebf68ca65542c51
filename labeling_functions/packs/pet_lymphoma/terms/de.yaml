scale_words:
  de:
    measure: [suv*]

terms:
  de:
    deauville: [deauvil*, deuvil*, dauvil*, ds, 5 ps, 5|fünf punkte|punkt skala, deauvil* 5 punkte skala]
    unscored: [deauvil* (score|kriterien) (:) (ist|sind) nicht anwendbar|bestimmbar|erhebbar, deauvil* (score) entfällt]
    uptake: [uptake, speicher*, mehrspeicher*, restspeicher*, anreicher*, mehranreicher*, aktivität, restaktivität,
      stoffwechsel*, hypermetabol*, suv*, traceraufnahme, aufnahme, avid*, glukose*, utilisation]
    no_uptake: [kein* (pathologisch*|residuell*|suspekt*) (fdg) speicherung|mehrspeicherung|anreicherung|mehranreicherung|uptake,
      kein* (nachweis) (fdg) avide*|stoffwechselaktiv*|vital* lymphom*]
    unrelated: [physiologisch*, entzünd*, infekt*, reaktiv*, braun* fett*, rebound, degenerativ*, postoperativ*]
    mediastinum: [mediastin*, (mediastinal*) blutpool*, (mediastinal*) blut pool]
    liver: [leber, leberniveau*, leberparenchym*, leberaktivität, leberuptake, leberspeicherung, leberreferenz*]
    organ: [milz, knochenmark*]
    site: [lymphknoten*, lk, raumforderung, bulk, herd*, restgewebe, zervikal*, axillär*, iliakal*, inguinal*,
      leberläsion*, milzläsion*, milzherd*]
