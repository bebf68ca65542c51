name: French
adjectives: after

markers: [du, des, et, est, sont, avec, sans, pas, une, au, aux, dans, sur, pour, il, ou, qui, cette, été, être, droit,
  droite, gauche, genou, épanchement, niveau, aucun, aucune, absence, très, mais, ménisque, croisé, antérieur,
  postérieur, osseux, osseuse, articulaire, corne, léger, légère, petit, petite, ainsi, également]
dangling: [le, la, les, un, une, de, du, des, et, ou, ni, avec, sans, dans, sur, pour, par, au, aux, pas, est, sont,
  qui, que, en, entre, vers, sous, mais, stade, son, ses, leur, leurs, cette, ces, chez, après, avant, depuis, lors,
  devant]
abbreviations: [env, cf, dr, pr, mme, lig, dte, gche, sd, ex, gr, gde, st, chondrop, susp, concl, rens, indic, atcd,
  abs, horiz, mén, cond, compart, cartil, dég]

headings:
  history: [antécédent, renseignements, indication, indications, indication clinique, renseignements cliniques,
    renseignement clinique, informations cliniques, données cliniques, contexte, contexte clinique, clinique, motif,
    motif de l'examen, motif de la demande, motif de consultation, antécédents, antécédents médicaux,
    antécédents chirurgicaux, antécédents familiaux, atcd, histoire clinique, histoire de la maladie, anamnèse,
    question posée, question clinique, rc, rens cliniques, rens clin, rens, indic, ic, hdm, histoire, historique,
    demande, objet, objet de la demande, objet de l'examen, raison de l'examen, question, questions, questions posées,
    votre question, problème, problématique, problème clinique, tableau clinique, situation clinique,
    éléments cliniques, info clinique, infos cliniques, information clinique, symptômes, symptomatologie, plainte,
    plaintes, mécanisme, circonstances, justification, prescription, hypothèse clinique, suspicion clinique,
    diagnostic clinique, diagnostic présumé, rappel clinique, résumé clinique, motif d'examen, motif de l'irm,
    adressé pour, adressée pour, atcds, but de l'examen, rappel, rappels, rappel des faits, rappel anamnestique,
    contexte traumatique, rappel des antécédents]
  comparison: [comparaison, comparatif, examen comparatif, examen antérieur, examens antérieurs, antériorité,
    antériorités, examen précédent]
  technique: [technique, technique d'examen, protocole d'examen, séquences, séquences réalisées, méthode, examen,
    examen réalisé, dosimétrie, protocole technique, légende]
  advice: [recommandation, recommandations, conduite à tenir, proposition, cat, conseil, conseils, suggestion,
    suite à donner, préconisations]
  findings: [résultat, résultats, compte rendu, description, constatations, observations, interprétation, analyse,
    protocole, détail, détails, en détail, dans le détail, description détaillée, résultats détaillés,
    analyse détaillée, descriptif, constat, constats, trouvailles, lecture, cr, rapport, sémiologie,
    données de l'examen, compte rendu détaillé, détail des lésions, résultats de l'examen, observation]
  impression: [conclusion, conclusions, en conclusion, au total, synthèse, en résumé, résumé, impression,
    impression diagnostique, avis, réponse, ccl, concl, cl, en synthèse, en bref, bref, en somme, en définitive,
    pour conclure, pour résumer, l'essentiel, à retenir, points clés, diagnostic, diagnostics, diagnostic retenu,
    diagnostics retenus, diagnostic radiologique, opinion, appréciation, bilan lésionnel, impressions,
    conclusion générale, conclusion d'emblée, message clé, verdict, en clair]
  addendum: [addendum*, additif, rectificatif, complément, erratum, correctif, ajout, relecture, seconde lecture,
    post scriptum]
