cues:
  negation:
    before: [sin, ni, nunca, jamás, tampoco, ningún, ninguna, ninguno, nada de, ausencia de|del, niega, niegan, negó,
      negaba, negando, libre|libres de, exent* de, carece|carecen|carecía de, en lugar de, en vez de, negativ* para|a,
      negatividad de|del|para, descartando, descartándose, descartamos, excluye|excluyen|excluyó|excluyeron,
      permite|permitió descartar|excluir, sin (otros) hallazgos de,
      sin que (se) observe*|aprecie*|identifique*|exista*|haya|evidencie*|objetive*,
      no (se) observ*|apreci*|identific*|visualiz*|evidenci*|objetiv*|detect*|reconoc*|constat*|demuestr*|demostr*,
      no (se) ve|ven|vio|vieron|palp*|auscult*|encuentr*|encontr*|hall*|advierte*|confirm*|acompañ*|asoci*,
      no hay|había|hubo|exist*|present*|muestr*|mostr*|tiene*|tenía*|tuvo|refier*|refer*|revel*,
      no (es|son) compatible*|sugestiv*|sugerent*, no sugier*, descarta|descartan|descartó|descartaron|descartaba,
      se descarta|descartan|descartó|descartaron, ha|han|habiendo|habiéndose descartado|excluido,
      imposibilidad|incapacidad de|para, incapaz de, no (se) ha|han|había|habían, no parece|parecen|impresiona,
      no (se) (ha|han) observ*|apreci*|identific*|visualiz*|evidenci*|objetiv*|detect*|reconoc*|demostr*,
      sin (otros|otras) evidencia*|signo*|dato*|imagen*|indicio*|criterio* (de),
      sin (otros|otras) signos|datos|imágenes|hallazgos (que) sugier*|sugestiv*|sugerent*|compatible*|indiquen,
      no signos|datos|evidencia|imágenes (de), ni signos|datos|evidencia|imágenes (de),
      no refiriendo|presentando|existiendo|habiendo,
      en ningún momento (ha|han) (se) present*|refer*|refier*|observ*|apreci*|tenido|tuvo,
      fue|fueron|es|son|resultó|resultaron|siendo negativ* para, no se,
      no _ signos|datos|evidencia|episodios|síntomas|clínica|antecedentes,
      no aquej*|manifest*|manifiest*|relat*|describ*|padec*, nulo|nula|nulos|nulas, descartad* la presencia de,
      permitieron|permiten|permitía|permitiendo descartar|excluir, quedó|queda|quedaron|quedando descartad*,
      se excluye|excluyen|excluyó|excluyeron, inexistencia de, ": (todos|todas) negativ* para",
      todos|todas|ambos|ambas (ellos|ellas) negativ* para, con resultado* negativ* para, no es|fue|era|siendo posible,
      no|tampoco (le) veo|vemos|hallo|advierto|advertimos|noto|descubro|distingo|distinguimos,
      no he|hemos visto|encontrado|hallado|observado|apreciado|identificado,
      ni|sin (el) (menor) rastro|asomo|huella|atisbo (de), nada (que) sugiere|sugiera|indica|indique|apunta|apunte,
      nada hace|haga pensar|sospechar (en), nada está|aparece, no se distingu*|demuestr*,
      s/ signos|evidencia|datos|imágenes (de), s/,
      sin alteraciones|alteración (de|en) (la) (señal) (que) sugier*|sugestiv*|sugerent*|compatible*|indiquen,
      no se observa*|aprecia*|identifica*|evidencia* alteraciones|alteración (de|en) (la) (señal) (que) sugier*|sugestiv*|sugerent*|compatible*|indiquen,
      no muestra|muestran|presenta|presentan alteraciones|alteración (de|en) (la) (señal) (que) sugier*|sugestiv*|sugerent*|compatible*|indiquen]
    after: [no encontrad*|hallad*,
      no (se) (ha|han) observ*|apreci*|identific*|visualiz*|evidenci*|objetiv*|detect*|reconoc*|demostr*,
      no (es|son|está|están) visible*|presente|presentes|evidente*|palpable*, no se ve|ven,
      (queda|quedó|fue) descartad*, excluid*, se descarta|descartan|descartó|descartaron,
      fue|fueron|es|son|resultó|resultaron|siendo negativ*, ": todos|todas negativ*", ": negativo|negativa|negativos|negativas",
      todos|todas|ambos|ambas (ellos|ellas) negativ*, con resultado* negativ*,
      no lo|la|los|las hay|veo|vemos|encuentro|observo|aprecio|identifico, brilla|brillan por su ausencia,
      (y) no lo|la|los|las encontré|hallé|vi|encontramos|he-encontrado|he-visto|hemos-encontrado|hemos-visto]
    either: [ausente, ausentes, no se ha|han confirmado, queda|quedan|ha-quedado descartad*, ni rastro (de|del),
      inexistente*, (se) puede|pueden descartarse|excluirse, podemos|puedo descartar|excluir,
      se puede|pueden descartar|excluir]
    inside: [afebril, afebriles, apirétic*, asintomátic*, indolor*, anictéric*, acianótic*]
    opening: [no]
    just_after: [negativo|negativa|negativos|negativas, neg]
    just_before: [falta de, simula, simulan, simulando, simular, imita, imitando]
    prefix: [sin cambios]
  resolved:
    before: [resolución|desaparición|remisión|retirada|extracción (completa|total) de|del, se retira|retiró,
      no queda|quedan (ya) rastro|restos|huella de|del, reabsorción|regresión completa|total de|del,
      ha|han desaparecido (por-completo|completamente) el|la|los|las]
    either: [resuelt*, desaparecid*, desapareció, desaparecieron, retirad*, remitió, remitieron, cedió, cedieron,
      ya no (se) (es) observ*|apreci*|identific*|visualiz*|evidenci*|present*|exist*|visible*|hay|ve|ven, cediendo,
      ha|han cedido, desaparece, desaparecen, desapareciendo, remitiendo, revirtió, revertid*,
      se resuelve|resolvió|resuelven|resolvieron, reabsorbid*, se reabsorbió|reabsorbieron,
      se ha|han resuelto|reabsorbido|vaciado|esfumado, ya no se reconoc*|detect*|objetiv*,
      ya no está|están|aparece|aparecen, ha|han remitido, desaparecido]
    after: [(ya) no queda|quedan (ya) rastro|huella|restos, ya no queda nada]
  hedge:
    before: [podría, podrían, pudiera, pudieran,
      puede|pueden|pudiendo corresponder|representar|tratarse|ser|estar|deberse, quizá, quizás, tal vez,
      sospecha (clínica|diagnóstica) (de), sospechas de, sospechos* de|para, sospech*, posibilidad de,
      duda|dudas (de|sobre|entre), diagnóstico* diferencial*, eventual, supuest*,
      no (se) (puede|pueden|pudo|podemos|permite|permiten|pudiendo|pudiéndose) descart*|exclu*,
      no es|siendo posible descartar|excluir, sin (que) (se) poder|pueda|puedan|poderse descartar*|excluir*,
      sin descartar*|excluir*, difícil (de) descartar|excluir, no (queda|está) claro si,
      podría*|pudiera*|puede* ser compatible* con, no (se) sabe|saben|sabemos|recuerda|precisa si,
      sin (poder) saber|precisar si, se desconoce si, puede|pueden|pudiendo considerarse|tener|existir|haber|indicar,
      pudiendo, posiblemente secundari*|debid* a|al, hipótesis de, sin (poder) saber|precisar si (_) o no,
      no sabe|saben|sabemos si (_) o no, sin (que) (se) poder|pueda|podamos asegurar|confirmar (ni) (excluir|descartar),
      sin que podamos excluir|descartar, imposibilidad|dificultad de|para descartar|excluir,
      se plantea|planteó|plantearon|baraja|barajó, se pensó en, se desconoce, desconocemos,
      no (es|son) valorable*|evaluable* para, no se puede|pueden valorar|evaluar la presencia|existencia de,
      puede|pueden que, tanto puede|podría (ser), cabe|cabría (la) posibilidad|sospechar|pensar|plantear, acaso,
      a lo mejor, no (lo|la) descarto|descartamos|excluyo|excluimos, no puedo descartar|excluir,
      no me atrevo a descartar|excluir|afirmar|asegurar,
      no (se) puede|puedo|podemos|permite|permiten|es-posible|logra distinguir*|diferenciar*|discriminar* (entre|si),
      difícil|imposible (de) distinguir|diferenciar (entre|si), dudo entre|si, dudos* entre,
      no (se) puede|puedo|podemos asegurar|afirmar, no estoy|estamos segur* de (que|si), no sé si, sosp,
      indeterminad*|limítrofe*|borderline para, no (me|nos) es|resulta posible descartar|excluir,
      ni (se) puede|pueden descart*|exclu*, tampoco (se) puede|pueden|podemos|puedo|permite|es-posible descart*|exclu*,
      tampoco se descarta|descartan|excluye|excluyen, no cabe descartar|excluir, no es|son descartable*|excluible*,
      en posible relación con|a|al, con o sin]
    after: [no (se) (puede|pueden|pudo|podemos) (ser) descart*|exclu*, no (es|son) descartable*|excluible*,
      a|por confirmar, en duda, no (se) puede|pueden|pudo|puedo|podemos (ser) confirmar*|confirmad*|asegurar*|afirmar*,
      queda|quedan|sigue-siendo|es|son (solo|únicamente|tan-solo) (como|en) (una) (mera|simple) sospecha|posibilidad|hipótesis,
      no pasa|pasan de (ser) (una) (mera|simple) sospecha|posibilidad,
      no es|son concluyente*|segur*|definitiv*|categóric*, sin confirmar, no confirmad*,
      no lo|la puedo|podemos descartar|excluir|asegurar|confirmar,
      o|vs|versus (un) (simple|mero) artefacto|artificio|volumen-parcial,
      sin que (se) pueda|podamos afirmar*|asegurar*|confirmar* con certeza|seguridad,
      no (está|queda|se-ha) demostrad*|confirmad*|establecid*|probad* con certeza|seguridad,
      no (se) demuestra|confirma con certeza|seguridad]
    either: [posible, posibles, posiblemente, dudos*, cuestionable*, improbable*, poco|menos probable*, inciert*,
      equívoc*, no concluyente*]
    beside: ["?"]
  probable:
    before: [sugiere, sugieren, sugería, sugerían, sugirió, sugiriendo, sugestiv*, sugerente*, parece, parecen, parecía,
      impresiona|impresionan|impresionaba (de), orienta|orientan|orientaba|orientando a|hacia, a favor de,
      aparentemente, presumible*, presunt*, hace|hacen|hizo|hacía pensar en, seguramente, al parecer, pareció, parecían,
      parecer, interpretad* como, se interpreta como, orientad* como, se orienta como,
      pensar|pensamos|pienso|creemos|creo en|que, orientación diagnóstica, probablemente secundari*|debid* a|al,
      se interpretó como, se interpretó el cuadro como, impresión diagnóstica, diagnóstico de presunción,
      me inclino por|a, nos inclinamos por|a, en probable relación con|a|al]
    either: [probable, probables, probablemente, con (alta|mayor|gran) probabilidad, prob]
    just_before: [aparente, aparentes]
  compatible:
    before: [compatible|compatibles con, concordante*|congruente*|consistente* con, indicativ* de,
      compatible|compatibles]
  differential:
    either: [o, u, versus, vs, y/o, o bien]
  history:
    before: [antecedente|antecedentes (personales|médicos|quirúrgicos) de, historia (previa) de, historial de, ap de,
      antecedentes (personales|médicos|quirúrgicos|clínicos),
      en el accidente|traumatismo|episodio inicial|previo|anterior sufrió]
  surgery:
    before: [intervenid*|operad* de|por, estado|status post, postoperad* de, posoperad* de]
    beside: [intervenid*, operad*, reparad*, reconstruid*, suturad*, resecad*, extirpad*]
  old:
    beside: [antigu*, viej*, consolidad*, cicatrizad*, curad*, remot*, previo|previa|previos|previas,
      hace N|varios|unos|dos|tres años|meses, hace años, en la infancia, secuelar*, en (el) (año) YYYY,
      en la adolescencia|juventud|niñez, años atrás,
      hace (más-de) cuatro|cinco|seis|siete|ocho|nueve|diez|quince|veinte|muchos años, de antaño,
      en año|year|fecha|date, hace cuatro|cinco|seis|siete|ocho|nueve|diez|once meses, hace un año, tratad* en YYYY]
    just_before: [secuela|secuelas de, callo (óseo) de]
    after: [
      está|están|aparece|aparecen|encuentra|encuentran (ya) (completamente|totalmente|bien) consolidad*|cicatrizad*|curad*,
      se encuentra|encuentran|ha|han (ya) (completamente|totalmente|bien) consolidad*|cicatrizad*|curad*,
      (se) ha|han (ya) (completamente|totalmente|bien) consolidado|curado|cicatrizado|sanado|soldado,
      consolidó|curó|cicatrizó|sanó,
      ya (está|están) (bien|completamente|totalmente) consolidad*|curad*|cicatrizad*|soldad*,
      hoy|ahora|actualmente consolidad*|curad*|cicatrizad*,
      (muestra|presenta|con) (signos-de) consolidación (ósea) completa]
  prior:
    before: [estudio|control|exploración|examen|resonancia|rm|rmn|tc|radiografía previ*|anterior mostraba|mostró|describía|evidenciaba|demostró,
      "en el|la estudio|control|exploración|examen|resonancia|rm|rmn|tc|radiografía previ*|anterior , de hace _ días|semanas|meses|años ,"]
    either: [en (el|la|los) estudio*|control*|exploración|examen|resonancia|rm|tc|radiografía previ*|anterior*,
      previamente descrit*|visualizad*|observad*, descrit*|visualizad*|observad* previamente, en su momento|día]
  persists:
    either: [persiste, persisten, persistente*, persistencia de|del, estable, estables, similar, similares, todavía,
      aún, de nuevo, nuevamente, actualmente, ahora, continúa, sin cambios]
  query:
    before: [descartar, a descartar, para (poder) descartar|excluir|valorar|evaluar|detectar|confirmar, valorar,
      evaluar, despistaje de, cribado de, búsqueda de, en busca de, riesgo de, se recomienda|aconseja, recomendamos,
      se sugiere, considerar, riesgos de, remitid*|derivad* por|con sospecha (clínica) de,
      (me|nos) pregunt* (usted) si|por, usted (me) sospecha*|pensaba|temía|plantea*|pregunta* (en|si|de|por),
      remite|remitió|envía|envió|deriva|derivó|enviad* por|con|ante (la) sospecha (clínica) de,
      se solicita (estudio|rm|resonancia) por|ante (la) sospecha de, su sospecha (clínica) de, d/c, para despistar,
      con el fin de descartar|valorar, se solicita|pide (estudio|rm|resonancia) por|ante (una) posible|probable,
      acude|remitid*|derivad*|enviad* por posible|probable, paciente con sospecha clínica de,
      "mujer|varón|hombre|paciente de N años (,) con sospecha (clínica) de"]
    after: [a descartar|valorar]
  family:
    before: [antecedente*|historia familiar* (de), madre|padre|hermano|hermana con|de,
      madre|padre|hermano|hermana fallec*|muri*|padec*|diagnosticad* (de|por)]
  other_side:
    either: [contralateral, otra rodilla, otro lado, rodilla opuesta]
  qualified:
    beside: [claro|clara|claros|claras, claramente, concluyente|concluyentes]
  generic:
    prefix: [dr|dra (_), unidad|clínica|instituto|consulta|servicio|protocolo de (la|las), sensibilidad para (la|las)]
    suffix: [es|son (muy) frecuente|frecuentes|común|comunes en, se define|definen como]
  conditional:
    before: [en caso de, si, prevención de, profilaxis de, para prevenir|evitar, salvo que, siempre que]

joints:
  stop: [y luego|después|posteriormente]
  with: [acompañad* desde]

words:
  # Denials of something other than the finding beside them.
  ignore: [va|van|fue|fueron|ido|iba desapareciendo|cediendo|remitiendo,
    no (se) ha|han|había (sido) resuelt*|retirad*|desaparecid*|cedido,
    "sin (otros) antecedentes (personales|médicos|patológicos) de interés ,", respecto a|al|de|del (la) previo|previa]

# For `assess()`.
narrative:
  background: [conocid* por, diagnosticad* previamente de, previamente diagnosticad* de, alérgic* a|al]
  patient: [varón|hombre|mujer|paciente|niño|niña (de) (N) (años) con]
  standing: [hipertensión (arterial), hta, diabetes, dm, dislipemia, dislipidemia, hipercolesterolemia, epoc, asma,
    cardiopatía isquémica, fibrilación auricular, hipotiroidismo, obesidad, osteoporosis, epilepsia, demencia,
    depresión, tabaquismo, _ (_) crónic*]
  definite: [el, la, los, las, del, su, sus, este, esta, dicho, dicha, por]
  transparent: [signo*, evidencia*, presencia, existencia, dato*, hallazgo*, síntoma*, diagnóstico, criterio*,
    episodio*, aparición, desarrollo, resto*, recidiva, posibilidad, típic*, característic*]
  without: [sin]
  course: [diagnosticad*, remitid*, derivad*, ingresad*, intervenid*, tratad*, consulta, debuta, debutó, desarrolla,
    desarrolló, aqueja, aquejaba, padece, padecía, mostrando, evidenció, objetivó, confirmó, portador*]
  articles: [un, una, unos, unas, el, la, los, las]
