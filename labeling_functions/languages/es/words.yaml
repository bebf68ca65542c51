joints:
  and: [y, e, así como, además de, y también, junto con, como del, así como también, como también, al igual que,
    igual que, lo mismo que]
  or: [o, u, ni, y/o, o bien, ni tampoco, versus, vs]
  with: [con, asociad* a|con, acompañad* de|por, que (se) asocia|asocian (a|con), que contiene, asociando]
  relation: [adyacente|adyacentes a|al, junto a|al, próxim* a|al, cerca de|del, cercan* a|al, en contacto con,
    por delante|detrás|encima|debajo|fuera|dentro de|del, profund*|superficial a|al, en (la) vecindad de|del|a|al,
    (que) se extiende|extienden a|al|hacia|hasta, con extensión a|al|hacia|hasta, (que) se proyecta|proyectan sobre,
    proyectad* sobre, que desplaza|comprime|rodea, rodeando, alrededor de|del, detrás|delante|debajo|encima de|del,
    al lado de|del, contigu*|vecin*|pegad*|adosad*|subyacente*|paralel* a|al,
    en (las|la) proximidad*|inmediaciones|cercanía* de|del, en torno a|al, a la altura de|del, que contacta con]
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
    dado el|la|su,
    sí (que) se reconoce|reconocen|ve|ven|objetiva|objetivan|evidencia|evidencian|visualiza|visualizan|detecta|detectan|advierte|confirma|demuestra,
    sí veo|vemos|observo|observamos|aprecio|apreciamos|identifico|identificamos|encuentro|encontramos|destaca|llama,
    lo que sí, eso sí, así que, salvo que está|están, al tiempo que, en tanto que]

words:
  verb: [es, son, era, eran, fue, fueron, está, están, estaba, estaban, hay, había, existe, existen, existía, presenta,
    presentan, presentaba, presentaban, presentó, presentando, muestra, muestran, mostró, mostraba, mostraron, tiene,
    tienen, tenía, refiere, refería, revela, reveló, demuestra, demostró, destaca, destacaba, mide, miden, aparece,
    aparecen, conserva, conservan, mantiene, mantienen, persiste, persisten, presente, presentes, ingresa, acude,
    se observ*|apreci*|identific*|visualiz*|evidenci*|objetiv*|detect*|reconoc*|constat*|confirm*|palp*|auscult*,
    se ve|ven|vio|encuentra|encuentran|encontró|halla|hallan|advierte|advierten, observamos, apreciamos, identificamos,
    se realiz*|inici*|decid*|solicit*|paut*|indic*|administr*|practic*, observándose, apreciándose, evidenciándose,
    identificándose, objetivándose, tuvo, tuvieron, ha, han, comienza, comenzó, inicia, precisa, precisó, requiere,
    requirió, realiza, realizan, permanece, permaneció, continúa, sufre, sufrió, recibe, recibió,
    se identifica|aprecia|observa|reconoce bien, se confirma|confirman]
  normal: [normal, normales, normalidad, íntegro|íntegra|íntegros|íntegras, intact*, indemne, indemnes, conservad*,
    preservad*, respetad*, mantenid*, fisiológic*, habitual|habituales, anodin*, sano|sana|sanos|sanas, integridad,
    continuo|continuos, dentro de (los) límites normales, dentro de (los) (límites) (de) la normalidad,
    sin (otras|otros) alteraciones|alteración|anomalías|anormalidades|particularidades|patología|hallazgos,
    sin (signos|evidencia) (de) alteraciones|anomalías|patología,
    no muestra|muestran|presenta|presentan alteraciones|anomalías|particularidades,
    no (se) evidencia*|observa*|aprecia*|identifica*|exhibe*|revela* alteraciones|anomalías, sin nada que reseñar,
    incólume*, sin cambios patológicos, sin novedad|novedades, sin cambios reseñables|destacables, impecable*,
    ileso|ilesa|ilesos|ilesas, inalterad*, usual|usuales, en orden,
    en perfecto|perfectas|buenas|óptimo estado|condiciones, nada (que) objetar|señalar|comentar|mencionar|resaltar,
    nada anormal|patológico|reseñable|destacable|llamativo|relevante,
    sin nada (de) anormal|patológico|reseñable|destacable|particular,
    no (hay|tiene|tienen|muestra|muestran|presenta|presentan|veo|vemos) nada (de|que) anormal|patológico|reseñable|destacable|particular|objetar|señalar|decir|reseñar|destacar,
    sin peculiaridades, libre|libres|exent* de alteraciones|patología, no ofrece|ofrecen alteraciones|particularidades,
    dentro de lo esperable|esperado, dln, sin hallazgos|alteraciones|cambios patológic*]
  abnormal: [anormal, anormales, anormalidad*, anomalía*, anómal*, patológic*, alterad*, alteración, alteraciones]
  unassessable: [no (es|son|resulta) (bien|adecuadamente) valorable*|evaluable*, mal valorable*|evaluable*,
    no (se) puede|pueden|permite|permiten (ser) valorar*|evaluar*|valorad*|evaluad*, de difícil valoración|evaluación,
    no es posible (su) valorar*|evaluar*|valoración, impide|impiden (su|la) (correcta|adecuada) valora*|evalua*,
    no|tampoco|ni (es|son|resulta*|fue|fueron|siendo) (bien|adecuadamente|correctamente|suficientemente|del-todo) valorable*|evaluable*|interpretable*|analizable*|juzgable*,
    no|tampoco (se) puede|pueden|puedo|podemos|pudo|pudieron|permite|permiten|permitió|logra|consigue (ser) (bien|adecuadamente|correctamente) valorar*|evaluar*|valorad*|evaluad*|juzgar*|analizar*|estudiar*|caracterizar*|enjuiciar*|interpretar*,
    no|tampoco (se) ha|han|he|hemos podido|permitido (ser) valorar*|evaluar*|valorad*|evaluad*|juzgar*|analizar*|estudiar*,
    no|tampoco (me|nos) es|resulta|fue|siendo|ha-sido posible|factible (su|la|una) (correcta|adecuada) valora*|evalua*|juzgar*|analizar*|estudiar*|pronunciar*|opinar,
    imposible*|difícil|difíciles (de) valorar*|evaluar*|juzgar*|interpretar|pronunciar*,
    no|tampoco (me|nos|se) puede|puedo|podemos|permite|permiten|cabe pronunciar*|opinar (sobre|acerca-de|respecto-a),
    impide|impiden|impidió|impidiendo|imposibilita|imposibilitan|dificulta|dificultan|limita|limitan (su|la|el|una) (correcta|adecuada|correcto) valora*|evalua*|juzgar|análisis|pronunciar*|ver|visualizar|visualización,
    no|tampoco (se) puede|puedo|podemos|permite|permiten|pudo|es-posible|resulta-posible valorar*|evaluar*|determinar*|decir*|saber*|precisar*|establecer*|definir*|decidir*|asegurar*|afirmar*|confirmar*|juzgar* (con) (certeza|seguridad) si (existe|existen|hay|presenta|tiene|se-trata),
    impide|impiden|imposibilita|imposible|difícil (de) valorar|evaluar|determinar|decir|saber|precisar|establecer|definir|decidir|asegurar|confirmar|juzgar si (existe|existen|hay|presenta|tiene|se-trata),
    queda|quedan|quedó|quedaron|está|están fuera del campo|estudio|volumen|plano,
    fuera del campo de visión|estudio|exploración,
    no (está|están|queda|quedan|fue|fueron|se-ha|se-han) incluid*|abarcad* en el|la|los|las campo|estudio|exploración|cortes|secuencias|volumen,
    oculto*|oculta*|enmascarad*|oscurecid*|tapad*|borrad*|velad* por (el|los|un) artefacto*|artificio*|metal|movimiento|material,
    artefacto*|artificio* (metálico*) oculta|ocultan|enmascara|enmascaran|tapa|tapan|oscurece|borra,
    valoración|evaluación (muy) limitada|imposible|insuficiente, escapa|escapan a (la) valoración|evaluación,
    no valorad*|evaluad*, invalorable*, poco|escasamente|difícilmente valorable*|evaluable*,
    no se ve|ven|visualiza|visualizan|aprecia|aprecian|valora|valoran bien|adecuadamente|correctamente,
    no se consigue|logra|puede|pueden|logran|consiguen ver|visualizar|apreciar|delimitar bien|adecuadamente|correctamente,
    no basta|bastan|sirve|sirven|es-suficiente|son-suficientes para valorar|evaluar|juzgar,
    insuficiente*|inadecuad*|subóptim* para (la) valora*|evalua*|juzgar, nada (se) puede|puedo|podemos decir*|afirmar*,
    no (se) puede|puedo|podemos decir* nada, no se ha|han estudiado|valorado|evaluado|explorado,
    (parcialmente) fuera del campo, no se valora|valoran|evalúa|evalúan,
    no se puede|pueden asegurar|confirmar|garantizar (la|su) integridad|continuidad]
  left: [izquierd*, izq, izdo, izda, izqdo, izqda]
  right: [derecho|derecha|derechos|derechas, dcho, dcha]
  bilateral: [bilateral, bilaterales, bilateralmente, ambos, ambas]
  trace: [mínim*, ínfim*, diminut*, traza, trazas, laminar, escaso|escasa|escasos|escasas, puntiforme*, insignificante,
    apenas, casi inapreciable|imperceptible]
  small: [leve, leves, levemente, pequeñ*, discret*, liger*, incipiente*, sutil, sutiles, tenue, tenues, bajo grado,
    inicial, iniciales, poca cantidad|cuantía, poca, poca cosa, modest*, de escasa|poca entidad|importancia]
  moderate: [moderad*, mediano|mediana, mediana cuantía]
  large: [gran, grande, grandes, sever*, grave, graves, marcad*, importante, importantes, abundante*, extenso|extensa,
    extensos|extensas, masiv*, voluminos*, avanzad*, alto grado, acusad*, acentuad*, cuantios*, a tensión, copios*,
    enorme*, considerable*, exuberante*, ingente, gigante*]
  remaining: [resto, restante*, demás, otro|otra|otros|otras, por lo demás, nuevo|nueva|nuevos|nuevas, adicional*,
    ", por lo demás"]
  grade_word: [grado, grados, gr, estadio]
  range: [a, o]
  mm: [milímetro*]
  cm: [centímetro*, cms]
  times: [por]
  under: [menor|menores|menos de|a|que, inferior|inferiores a]
  over: [mayor|mayores|más de|a|que, superior|superiores a]
  earlier: [previamente, antes, anteriormente, medía, era de, frente a (los), en el previo, inicialmente,
    pasado|pasa|pasó|pasando|disminuido|reducido de]
  distance: [por encima|debajo de|del, proximal|distal a|al, de distancia]
  # Phrases that look like a cue and are none.
  ignore: [sin modificar|variar, sin (grandes|otros) cambios significativos|relevantes|respecto|evolutivos, no solo,
    sin duda, sin lugar a dudas, no hay duda, gram negativ*, coagulasa negativ*, no hodgkin, sin (y) (con) contraste,
    con y sin, sin|no (clara|franca) mejoría|respuesta|éxito, no mejora|mejoró|cede|cedió|cedía|responde|respondió,
    parcialmente|casi (completamente|totalmente) resuelt*, resolución parcial|incompleta, no resuelt*,
    no (se) ha|han cambiado|variado|modificado|aumentado|disminuido, variante (de) (la) normal|normalidad,
    límite* alto*|superior* de la normalidad, años de edad, si es posible, lo antes posible, historia clínica,
    en (la) medida de lo posible, o no,
    no presente*|visible*|descrit* en (el|la) estudio|control|exploración previ*|anterior,
    que no existía|estaba (presente) en (el|la) estudio|control|exploración previ*|anterior,
    en (un|el) (único|solo) corte, no (se) (ha|han) (aún|todavía) (completamente) reabsorbid*,
    parcialmente|casi (completamente|totalmente) reabsorbid*, se ha|han reabsorbido|resuelto parcialmente|en-parte,
    resuelt*|reabsorbid* parcialmente|en-parte,
    no (se) (ha|han|está|están) (aún|todavía) consolidad*|cicatrizad*|curad*, no consolidó|cicatrizó,
    rm|rmn|resonancia|estudio|tc|tac|radiografía|control|examen|exploración (previ*|anterior) realizad*|efectuad*|practicad*|hech* en (el) (año) YYYY|fecha|date|year,
    casi|prácticamente (se) ha|han desaparecido|resuelto|reabsorbido|remitido,
    prácticamente resuelt*|reabsorbid*|desaparecid*, con o sin contraste,
    es posible observar|apreciar|identificar|ver|visualizar]
  setting: [tras, después de|del, durante, en (el) contexto de|del, en (un|una) paciente con]
  now: [ahora, actualmente, en la actualidad, hoy]
  likewise: [también, igualmente, asimismo, ídem, tampoco, otro tanto, de igual modo|forma|manera, del mismo modo,
    lo mismo, igual ocurre|sucede|pasa con|en, al igual que,
    lo-mismo|otro-tanto (cabe|puede|puedo|podemos|se-puede) vale|decir|decirse|ocurre|sucede|pasa|digo|aplica (para|de|del|con|a|al|en),
    igual que, lo mismo que]
  only: [solo, solamente, únicamente, tan solo, exclusivamente]
  versus: [versus, vs]
  confirms: [se confirma|confirman, queda|quedan confirmad*]

numbers:
  1: [uno, primer, primero]
  2: [dos, segundo]
  3: [tres, tercer, tercero]
  4: [cuatro, cuarto]
  5: [cinco]
