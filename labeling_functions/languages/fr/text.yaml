name: French
adjectives: after

markers: [du, des, et, est, sont, avec, sans, pas, une, au, aux, dans, sur, pour, il, ou, qui, cette, été, être, droit,
  droite, gauche, genou, épanchement, niveau, aucun, aucune, absence, très, mais, ménisque, croisé, antérieur,
  postérieur, osseux, osseuse, articulaire, corne, léger, légère, petit, petite, ainsi, également]
dangling: [le, la, les, un, une, de, du, des, et, ou, ni, avec, sans, dans, sur, pour, par, au, aux, pas, est, sont,
  qui, que, en, entre, vers, sous, mais, stade, son, ses, leur, leurs, cette, ces, chez, après, avant, depuis, lors,
  devant]
abbreviations: [env, cf, dr, pr, mme, lig, dte, gche, sd, ex]

headings:
  history: [antécédent, renseignements,
    indication, indications, indication clinique, renseignements cliniques, renseignement clinique,
    informations cliniques, données cliniques, contexte, contexte clinique, clinique, motif, motif de l'examen,
    motif de la demande, motif de consultation, antécédents, antécédents médicaux, antécédents chirurgicaux,
    antécédents familiaux, atcd, histoire clinique, histoire de la maladie, anamnèse, question posée,
    question clinique]
  comparison: [comparaison, comparatif, examen comparatif, examen antérieur, examens antérieurs, antériorité,
    antériorités, examen précédent]
  technique: [technique, technique d'examen, protocole d'examen, séquences, séquences réalisées, méthode, examen,
    examen réalisé, dosimétrie, protocole technique]
  advice: [recommandation, recommandations, conduite à tenir, proposition]
  findings: [résultat, résultats, compte rendu, description, constatations, observations, interprétation, analyse,
    protocole]
  impression: [conclusion, conclusions, en conclusion, au total, synthèse, en résumé, résumé, impression,
    impression diagnostique, avis, réponse, ccl]
  addendum: [addendum*, additif, rectificatif, complément, erratum]
