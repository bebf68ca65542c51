joints:
  and: [y, e, así como, además de, y también, al igual que, junto con, como del]
  or: [o, u, ni, y/o, o bien, ni tampoco, versus, vs]
  with: [con, asociad* a|con, acompañad* de|por, que (se) asocia|asocian (a|con), que contiene, asociando]
  relation: [adyacente|adyacentes a|al, junto a|al, próxim* a|al, cerca de|del, cercan* a|al, en contacto con,
    por delante|detrás|encima|debajo|fuera|dentro de|del, profund*|superficial a|al, en (la) vecindad de|del|a|al,
    (que) se extiende|extienden a|al|hacia|hasta, con extensión a|al|hacia|hasta, (que) se proyecta|proyectan sobre,
    proyectad* sobre, que desplaza|comprime|rodea, rodeando, alrededor de|del]
  except: [excepto (por), salvo (por), a|con (la) excepción de|del, exceptuando, aparte de|del, a parte de|del,
    fuera de|del, a diferencia de|del, al contrario que|de|del]
  stop: [pero, aunque, sin embargo, no obstante, si bien, sino, mientras (que), debido|debida a|al, a causa de|del,
    porque, ya que, dado que, puesto que, por lo que, por (lo) tanto, motivo por el que|cual, secundari* a|al,
    a pesar de|del, pese a|al, que (lo|la) justifique|justifiquen|explique|expliquen, como causa de|del,
    que condiciona|condicionan|provoca|provocan|produce|producen|ocasiona, condicionando, lo que|cual, el|la cual,
    en cambio, por el contrario, destacando, siendo, únicamente, tan solo,
    sí se observa|observan|aprecia|aprecian|identifica|identifican, pero|aunque sí, sí que,
    que acude|ingresa|consulta|consultó|acudió|ingresó|es, acude|ingresa|consultó|acudió|ingresó, consulta por,
    refiriendo, cuando, donde, quien, por lo cual, de modo|manera|forma que, persistiendo, y sí,
    sí hay|existe|existen|presenta|muestra|refiere|tiene, ", por", ", en relación", ", por lo demás", y se, ante, dada,
    dado el|la|su]

words:
  verb: [es, son, era, eran, fue, fueron, está, están, estaba, estaban, hay, había, existe, existen, existía, presenta,
    presentan, presentaba, presentaban, presentó, presentando, muestra, muestran, mostró, mostraba, mostraron, tiene,
    tienen, tenía, refiere, refería, revela, reveló, demuestra, demostró, destaca, destacaba, mide, miden, aparece,
    aparecen, conserva, conservan, mantiene, mantienen, persiste, persisten, presente, presentes, ingresa, acude,
    se observ*|apreci*|identific*|visualiz*|evidenci*|objetiv*|detect*|reconoc*|constat*|confirm*|palp*|auscult*,
    se ve|ven|vio|encuentra|encuentran|encontró|halla|hallan|advierte|advierten, observamos, apreciamos, identificamos,
    se realiz*|inici*|decid*|solicit*|paut*|indic*|administr*|practic*, observándose, apreciándose, evidenciándose,
    identificándose, objetivándose, tuvo, tuvieron, ha, han, comienza, comenzó, inicia, precisa, precisó, requiere,
    requirió, realiza, realizan, permanece, permaneció, continúa, sufre, sufrió, recibe, recibió]
  normal: [normal, normales, normalidad, íntegro|íntegra|íntegros|íntegras, intact*, indemne, indemnes, conservad*,
    preservad*, respetad*, mantenid*, fisiológic*, habitual|habituales, anodin*, sano|sana|sanos|sanas, integridad,
    continuo|continuos, dentro de (los) límites normales, dentro de (los) (límites) (de) la normalidad,
    sin (otras|otros) alteraciones|alteración|anomalías|anormalidades|particularidades|patología|hallazgos,
    sin (signos|evidencia) (de) alteraciones|anomalías|patología,
    no muestra|muestran|presenta|presentan alteraciones|anomalías|particularidades,
    no (se) evidencia*|observa*|aprecia*|identifica*|exhibe*|revela* alteraciones|anomalías, sin nada que reseñar,
    incólume*, sin cambios patológicos]
  abnormal: [anormal, anormales, anormalidad*, anomalía*, anómal*, patológic*, alterad*, alteración, alteraciones]
  unassessable: [no (es|son|resulta) (bien|adecuadamente) valorable*|evaluable*, mal valorable*|evaluable*,
    no (se) puede|pueden|permite|permiten (ser) valorar*|evaluar*|valorad*|evaluad*, de difícil valoración|evaluación,
    no es posible (su) valorar*|evaluar*|valoración, impide|impiden (su|la) (correcta|adecuada) valora*|evalua*]
  left: [izquierd*, izq, izdo, izda, izqdo, izqda]
  right: [derecho|derecha|derechos|derechas, dcho, dcha]
  bilateral: [bilateral, bilaterales, bilateralmente, ambos, ambas]
  trace: [mínim*, ínfim*, diminut*, traza, trazas, laminar, escaso|escasa|escasos|escasas, puntiforme*, insignificante]
  small: [leve, leves, levemente, pequeñ*, discret*, liger*, incipiente*, sutil, sutiles, tenue, tenues, bajo grado,
    inicial, iniciales, poca cantidad|cuantía, poca]
  moderate: [moderad*, mediano|mediana, mediana cuantía]
  large: [gran, grande, grandes, sever*, grave, graves, marcad*, importante, importantes, abundante*, extenso|extensa,
    extensos|extensas, masiv*, voluminos*, avanzad*, alto grado, acusad*, acentuad*, cuantios*, a tensión]
  remaining: [resto, restante*, demás, otro|otra|otros|otras, por lo demás, nuevo|nueva|nuevos|nuevas, adicional*,
    ", por lo demás"]
  grade_word: [grado, grados, gr, estadio]
  range: [a, o]
  mm: [milímetro*]
  cm: [centímetro*, cms]
  times: [por]
  under: [menor|menores|menos de|a|que, inferior|inferiores a]
  over: [mayor|mayores|más de|a|que, superior|superiores a]
  earlier: [previamente, antes, anteriormente, medía]
  distance: [por encima|debajo de|del, proximal|distal a|al, de distancia]
  # Phrases that look like a cue and are none.
  ignore: [sin (grandes|otros) cambios significativos|relevantes|respecto|evolutivos, no solo, sin duda,
    sin lugar a dudas, no hay duda, gram negativ*, coagulasa negativ*, no hodgkin, sin (y) (con) contraste, con y sin,
    sin|no (clara|franca) mejoría|respuesta|éxito, no mejora|mejoró|cede|cedió|cedía|responde|respondió,
    parcialmente|casi (completamente|totalmente) resuelt*, resolución parcial|incompleta, no resuelt*,
    no (se) ha|han cambiado|variado|modificado|aumentado|disminuido, variante (de) (la) normal|normalidad,
    límite* alto*|superior* de la normalidad, años de edad, si es posible, lo antes posible, historia clínica,
    en (la) medida de lo posible, o no,
    no presente*|visible*|descrit* en (el|la) estudio|control|exploración previ*|anterior,
    que no existía|estaba (presente) en (el|la) estudio|control|exploración previ*|anterior]
  setting: [tras, después de|del, durante, en (el) contexto de|del, en (un|una) paciente con]
  now: [ahora, actualmente, en la actualidad, hoy]

numbers:
  1: [uno, primer, primero]
  2: [dos, segundo]
  3: [tres, tercer, tercero]
  4: [cuatro, cuarto]
  5: [cinco]
