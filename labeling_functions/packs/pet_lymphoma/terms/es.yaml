scale_words:
  es:
    measure: [suv*]

terms:
  es:
    deauville: [deauvil*, deuvil*, dauvil*, ds, 5 ps, escala de 5|cinco puntos, deauvil* de 5|cinco puntos]
    unscored: [deauvil* (:) no (es) aplicable|valorable|aplica|procede]
    uptake: [captaci*, hipercapta*, actividad, metabolismo, hipermetab*, suv*, avidez, intensidad]
    no_uptake: [sin (evidencia) (de) captaci*|actividad (metabólica) patológica*|residual*,
      sin (evidencia) (de) enfermedad metabólicamente activa]
    unrelated: [fisiológic*, inflamat*, infecc*, reactiv*, grasa parda, rebote, degenerativ*, posquirúrgic*]
    mediastinum: [mediastin*, pool (vascular|sanguíneo) (mediastínico), fondo vascular (mediastínico)]
    liver: [hígado, hepátic*]
    organ: [bazo, esplénic*, médula ósea]
    site: [adenop*, gangli*, masa*, conglomerado*, foco*, cervical*, axilar*, ilíac*, inguinal*,
      lesión|lesiones hepátic*|esplénic*]
