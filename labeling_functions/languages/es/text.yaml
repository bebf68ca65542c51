name: Spanish
adjectives: after

markers: [el, los, las, y, sin, hay, ni, muy, pero, hallazgos, izquierda, izquierdo, derecha, derecho, rodilla, tamaño,
  señal, espesor, aprecia, aprecian, observan, identifican, evidencian, signos, alteraciones, lesiones, cambios,
  pequeño, pequeña, asociado, asociada, conservados, conservadas, ligamentos, cuerno, cuerpo, hueso, también, además,
  años, fue, tiene, estudio, resonancia, normales, articulares, rotura, adyacente, cartílago, según]
dangling: [el, la, los, las, un, una, de, del, al, y, ni, con, sin, en, por, para, que, se, sobre, entre, hacia, hasta,
  desde, su, sus, es, son, hay, grado, pero, como, tras, ante, durante, este, esta, estos, estas, unos, unas, dada,
  dado, mediante]
abbreviations: [aprox, dra, sr, sra, p.ej, ej, izq, izdo, izda, dcho, dcha, lig, ligs, dx, tto, antec, sd, sdr, rot, vs,
  art, pte, gr, sosp, prob, cond, cart, menisc, cruz, colat]

headings:
  history: [antecedente, motivo de la consulta, dato clínico, datos, contexto, antecedentes, antecedentes personales,
    antecedentes familiares, antecedentes quirúrgicos, antecedentes médicos, antecedentes clínicos, historia,
    historia clínica, clínica, datos clínicos, información clínica, indicación, indicaciones, indicación clínica,
    motivo, motivo de consulta, motivo del estudio, motivo de estudio, motivo del examen, motivo de la exploración,
    motivo de solicitud, motivo de la solicitud, motivo de petición, motivo de la petición, justificación,
    justificación clínica, sospecha clínica, sospecha diagnóstica, diagnóstico clínico, diagnóstico presuntivo,
    diagnóstico de envío, diagnóstico de sospecha, hipótesis diagnóstica, pregunta clínica, contexto clínico,
    resumen clínico, anamnesis, motivo de derivación, motivo de la derivación, motivo de envío, motivo de remisión,
    motivo de referencia, pregunta, consulta, cuadro clínico, datos de la solicitud, diagnóstico de ingreso,
    diagnóstico de remisión, dx clínico, dx presuntivo, dx de envío, mc, antec, orientación clínica, enfermedad actual,
    presunción diagnóstica, solicitud, petición]
  comparison: [comparación, comparativa, estudio previo, estudios previos, estudio comparativo, estudio anterior,
    estudios anteriores, informe previo, previos]
  technique: [técnica, técnica de estudio, técnica de exploración, técnica del examen, técnica empleada, protocolo,
    protocolo de estudio, secuencias, procedimiento, método, metodología, exploración, exploración realizada, examen,
    estudio, estudio realizado, contraste, leyenda]
  advice: [recomendación, recomendaciones, sugerencia, sugerencias, qué hacer, conducta sugerida, conducta]
  findings: [hallazgos, hallazgo, hallazgos radiológicos, informe, informe radiológico, descripción,
    descripción de hallazgos, resultado, resultados, observaciones, interpretación, detalle, descripción detallada,
    lectura, hallazgos por imagen, hallazgos de imagen, reporte]
  impression: [conclusión, conclusiones, impresión, impresión diagnóstica, impresión radiológica, diagnóstico,
    diagnósticos, diagnóstico radiológico, juicio diagnóstico, juicio radiológico, orientación diagnóstica, opinión,
    resumen, en resumen, en conclusión, comentario, comentarios, idx, concepto, juicio, juicio clínico, síntesis,
    en síntesis, en suma, concl, imp dx, impresión dx, imp diagnóstica, conclusión diagnóstica, diagnóstico final,
    diagnóstico por imagen, valoración final, impresión final, dictamen, conclusión radiológica, valoración]
  addendum: [adenda*, adendum, anexo, corrección, rectificación, nota adicional]
