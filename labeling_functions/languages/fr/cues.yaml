cues:
  negation:
    before: [pas, sans, ni, aucun, aucune, jamais, absence de|d|du|des, nie, niait, dénie, exempt* de|d, dépourvu* de|d,
      indemne* de|d, libre* de|d, négati* pour, au lieu de|d, plutôt que|qu, élimine, éliminait, éliminant, écartant,
      excluant, infirme, infirmant, permet|permis|permettant|permettait d'éliminer|d'écarter|d'exclure,
      pas|sans|absence|aucun (de|d) (autre|autres) signe*|argument*|image*|élément* (en) (faveur) (de|d|pour),
      pas|sans|absence|aucun|aucune (de|d) signe*|argument*|image*|élément* évoca*|évoquant|suspect*|suggér*,
      pas en faveur de|d, non en faveur de|d, il n'y a|avait pas, il n'existe|n'existait pas, n'évoque* pas,
      est|sont|était|étaient|revenu*|révélé* négati* pour,
      pas (été) retrouvé|observé|identifié|visualisé|décelé|objectivé|noté|individualisé de|d,
      pas (été) mis en évidence de|d, a|ont|avait|avaient éliminé|écarté|exclu|infirmé, éliminaient, écartait, écarte,
      excluait, exclut, négativité de|d|du|des, nient, ": (tous|toutes) négati* pour", tous|toutes négati* pour,
      pas (été) possible de|d, nul, nulle, nullement, rien de|d, rien n'évoque|n'indique|n'oriente,
      rien ne suggère|plaide|permet|fait, rien (_) en faveur de|d, rien qui (_) évoque|ressemble|suggère,
      ne vois|voyons|voit|retrouve|retrouvons|note|décèle|distingue|trouve|constate|relève aucun|aucune|pas|point,
      pas la|le moindre, sans la|le moindre, pas l'ombre de|d, abs de|d, zéro, pris|prise|prises pour, simulant, mimant,
      fausse image de|d, faux aspect de|d, plaide|plaident|plaidant contre, et non (pas), cherché* en vain,
      cherche en vain, peut|pouvons|peux (donc) (formellement|raisonnablement) écarter|exclure|éliminer,
      ne retiens|retient|retenons pas, n'y a|existe point de|d]
    after: [non|pas (été) visible*|visualisé*|retrouvé*|observé*|identifié*,
      non|pas (été) décelé*|décelable*|objectivé*|individualis*, non|pas (été) mis|mise|mises en évidence, néant,
      est|sont|été|était exclu*|éliminé*|écarté*|infirmé*, est|sont|était|étaient|revenu*|révélé* négati*,
      ": tous|toutes négati*", ": négatif|négative|négatifs|négatives", tous|toutes négati*, pas (été) palpé*|palpable*|perçu*|rapporté*|signalé*|constaté*,
      n'en vois|voit|retrouve|trouve|note|voyons|retrouvons|décèle|distingue pas|aucun|aucune,
      n'en existe|présente|montre pas, ne le|la|les vois|voit|retrouve|retrouvons|confirme pas,
      non|pas (été) confirmé*|démontré*|détecté*|détectable*|vu|vue|vus|vues, ne se confirme|confirment|vérifie pas,
      pas au rendez-vous, il n'en est rien, nulle part, il n'y en a pas|aucun|aucune, fait|font défaut,
      peut|peuvent (donc) être (formellement|raisonnablement) exclu*|écarté*|éliminé*, non|pas (été) retenu*,
      cherché*|recherché* en vain, ne s'est pas constitué*|formé*|produit*|confirmé*]
    either: [absent, absente, absents, absentes]
    inside: [apyrétique*, afébrile*, asymptomatique*, indolore*, anictérique*, apyrexie]
    just_after: [négatif|négative|négatifs|négatives]
    opening: [non]
    prefix: [sans modification*|changement*, o, rien n'est|n'a (été), rien ne semble|paraît]
    just_before: [simule, simulant, mime, mimant]
  resolved:
    before: [n'a|avait|ont plus (de|d),
      régression complète|totale de|d|du|des, ne retrouve|visualise|voit|note|présente|présentait plus,
      n'observe plus, disparition|résolution|résorption|retrait (complète|totale) de|d|du|des, n'y a|avait plus,
      n'existe|n'existait plus, ne vois|voyons|retrouvons|distingue|décèle|trouve|montre plus,
      ne reste|subsiste|persiste (plus) rien de|d|du|des, ne subsiste|persiste plus, plus aucun|aucune,
      plus (de|aucune) trace de|d|du|des, assèchement de|d|du|des, tarissement de|d|du|des,
      guérison (complète) de|d|du|des, exérèse (complète) de|d|du|des,
      il ne reste|subsiste|persiste (plus) rien de|d|du|des]
    after: [n'est|sont|n'était plus visible*|retrouvé*|visualisé*|présent*|identifi*, complètement|totalement régressé,
      entièrement régressé, a|ont complètement|totalement|entièrement disparu|régressé,
      s'est|se (sont) (complètement|totalement|entièrement) asséché*|tari*|effacé*|dissipé*|vidé*,
      ne se voit|voient|retrouve|retrouvent plus,
      n'est|sont plus décelable*|individualis*|détectable*|observé*|perceptible*|là,
      a|ont régressé complètement|totalement|entièrement, régressé en totalité, il ne reste (plus) rien,
      n'existe|n'existent plus, est|s'est éteinte|amendé*]
    either: [disparu*, résolu*, résorbé*, retiré*, disparu]
    just_before: [ablation de|d|du|des]
  hedge:
    before: [pourrait, pourraient, peut|peuvent|pouvant correspondre|traduire|être|témoigner|évoquer|s'agir, peut-être,
      suspicion (de|d), suspect* de|d, suspecter, suspectant, doute sur|quant, possibilité de|d, hypothèse de|d,
      éventuel*, diagnostic* différentiel*, on discute, faisant|fait discuter|craindre,
      ne peut|pouvons|permet|permettant|permettent (pas) (formellement) (d) exclure|éliminer|écarter,
      sans (pouvoir) (formellement) exclure|éliminer|écarter, n'élimine|n'éliminant|n'exclut|n'excluant pas,
      impossible|difficile d'exclure|d'éliminer|d'écarter, suspectait, suspecte un|une, suspectons,
      peut|peuvent|pouvant répondre, impossibilité d'exclure|d'éliminer|d'écarter, fait|faisait|faisant penser à,
      non|pas analysable*|évaluable* pour, susp (de|d), soupçon de|d, soupçonn*,
      ne peux|puis|saurait|saurais|pourrait (pas) (formellement|totalement|complètement) exclure|éliminer|écarter,
      n'exclus|n'élimine|n'écarte|n'écartant|n'excluons pas,
      ne peut|peux|pouvons|permet|permettent|permettant (pas) (de) trancher|choisir|départager|distinguer|différencier (entre),
      impossible|difficile de trancher|départager|distinguer|différencier|choisir (entre),
      sans pouvoir trancher|affirmer|distinguer|différencier, hésite|hésitons|hésitation entre,
      impossible|difficile de dire|savoir|préciser (si|s),
      ne peut|peux|pouvons|saurais|sais (pas) dire|préciser|savoir|affirmer si|s, ne sais|sait pas si|s,
      deux hypothèses, se discute|discutent, à discuter avec, il se peut|pourrait que|qu,
      pas (formellement) exclu que|qu, pas impossible que|qu, doute (persistant) entre|pour,
      faisant|fait|font suspecter|soupçonner|envisager, laisse|laissant (_) craindre|suspecter|supposer|penser, ddx,
      potentiel|potentielle|potentiellement, (il) s'agit soit, correspond*|évoqu*|tradui* soit,
      pas sûr|sûre|certain|certaine que|qu|de|d, pas sûr|sûre|certain|certaine qu'il existe|s'agisse,
      pas sûr|sûre|certain|certaine qu'il y ait, doute subsiste|persiste|demeure (sur|quant),
      ni affirmer|confirmer ni exclure|éliminer|écarter|infirmer,
      ni exclure|éliminer|écarter|infirmer ni affirmer|confirmer, pose|posant|soulève|soulevant la question de|d,
      ne peut|peux|pouvons (pas) (formellement) affirmer, doute|possible qu'il y ait,
      doute|possible qu'il s'agisse|existe, est possible qu'il s'agisse|existe, est possible qu'il y ait,
      est|reste impossible|difficile d'exclure|d'éliminer|d'écarter,
      est|reste impossible|difficile de trancher|départager|distinguer|différencier|choisir (entre),
      est|reste impossible|difficile de dire|savoir|préciser (si|s), avec ou sans]
    after: [pas|non (être) (formellement|totalement|complètement) exclu*|éliminé*|écarté*,
      ne peut|peuvent|pouvant (pas) être (formellement|totalement|complètement) exclu*|éliminé*|écarté*,
      à confirmer|discuter, est|sont|reste possible*,
      est|sont|était|étaient|été|fut (fortement) suspecté*|évoqué*|envisagé*|discuté*,
      reste|restent|demeure|demeurent (_) (un|une) (simple) hypothèse|suspicion|doute|hypothétique*|possibilité,
      n'est|reste qu'un|qu'une (simple) hypothèse|suspicion|doute|possibilité|présomption,
      ne peut|peuvent|pouvant (pas) être (formellement) affirmé*|confirmé*|certifié*,
      non|pas (formellement) affirmé*|prouvé*|certain|certaine|formel|formelle|établi|établie, sans certitude,
      sans (pouvoir) l'affirmer, reste|restent à démontrer|prouver|établir|vérifier,
      n'est|sont pas à exclure|écarter|éliminer, pas impossible*, ne saurait|sauraient être exclu*|éliminé*|écarté*,
      impossible|difficile à exclure|éliminer|écarter|affirmer,
      ne peut|peux|pouvons (pas) l'exclure|l'éliminer|l'écarter|l'affirmer, reste|restent en suspens,
      se discute|discutent, sous toute* réserve*, avec réserve*,
      ni affirmé*|confirmé* ni exclu*|éliminé*|écarté*|infirmé*,
      ni exclu*|éliminé*|écarté*|infirmé* ni affirmé*|confirmé*,
      ne peut|peuvent (pas) être (formellement) distingué*|différencié*|départagé*, indiscernable*,
      non|pas (encore) certain*, au conditionnel, reste|restent|demeure posé*,
      est|reste impossible à exclure|éliminer|écarter|affirmer]
    either: [possible, possibles, possiblement, douteu*, suspecté*, incertain*, peu|moins probable*, improbable*,
      équivoque*, envisagé*, discutable*, hypothétique*, envisageable*, plausible*, poss]
    beside: ["?"]
  probable:
    before: [évoque, évoquent, évoquant, évoquait, évoquaient, évoquer, évocat*, suggère, suggèrent, suggérant,
      suggérait, suggesti*, semble, semblent, semblait, semblant, orientant|oriente|orientait vers, sans doute, prob,
      je pense (plutôt) à, on pense (plutôt) à, présomption de|d, plaide|plaidant pour]
    either: [probable, probables, probablement, vraisemblable*, présumé*, a priori, évoqué|évoquée|évoqués|évoquées,
      en première hypothèse, selon toute vraisemblance]
  compatible:
    before: [compatible* avec, concordant* avec, cadrant avec]
  differential:
    either: [ou, versus, vs, et/ou, ou bien, voire]
  history:
    before: [antécédent* (personnel*|médica*|chirurgica*) de|d, atcd (de|d), notion de|d, histoire de|d,
      antécédents (personnels|médicaux|chirurgicaux), atcds (de|d), passé de|d, pour mémoire, aux dires de|du,
      contrôle|suivi à N|un|deux|trois|quatre|six mois|semaines|an|ans d'un|d'une]
    either: [dans les|ses antécédents]
  surgery:
    before: [opéré* de|d|pour, status|état post|après, statut post]
    beside: [opéré|opérée|opérés|opérées, réparé*, reconstruit*, suturé*, réséqué*, ostéosynthésé*, réinséré*,
      régularisé*, vissé*, méniscectomisé*]
  old:
    beside: [ancien|ancienne|anciens|anciennes, consolidé*, cicatrisé*, guéri*, séquellaire*, vieil*,
      il y a N|plusieurs|quelques|deux|trois ans|années|mois, dans l'enfance, en YYYY, en année, datant de YYYY,
      remontant à YYYY, de l'an dernier|passé, de l'année dernière|passée|précédente, l'an dernier|passé,
      il y a un|quatre|cinq|six|sept|huit|neuf|dix|douze|quinze|vingt an|ans, il y a longtemps, autrefois,
      dans le passé, par le passé, à l'adolescence, dans sa|la jeunesse, de l'enfance, vieux, anc]
    just_before: [séquelle|séquelles de|d, vestige* de|d, cal osseux de|d,
      consolidation complète|acquise|satisfaisante de|d|du|des, bonne consolidation|cicatrisation de|d|du|des,
      cicatrisation complète de|d|du|des]
    after: [est|sont (désormais) (complètement|totalement|bien) consolidé*,
      a|ont (bien|parfaitement|complètement) consolidé|cicatrisé|guéri,
      est|sont (désormais|aujourd'hui|maintenant) (bien|parfaitement|complètement|totalement) consolidé*|cicatrisé*|guéri*|soudé*,
      et (bien|désormais|parfaitement) consolidé*, survenu* il y a _ mois|an|ans|années,
      désormais|maintenant (bien|complètement|parfaitement) consolidé*]
  prior:
    either: [précédemment|antérieurement décrit*|visualisé*|visible*|noté*, décrit*|visualisé* précédemment,
      sur|lors (de|du) (l|le|la) examen|irm|scanner|bilan|radiographie précédent*|antérieur*, à l'époque,
      décrit* le|en N,
      précédemment|antérieurement|initialement|auparavant signalé*|rapporté*|observé*|constaté*|objectivé*|vu|vue|mentionné*,
      signalé*|rapporté*|observé*|constaté*|vu|vue précédemment|antérieurement|initialement|auparavant,
      sur|lors (de|du) (l|le|la) précédent*|dernier|dernière examen|irm|scanner|bilan|contrôle,
      décrit*|vu|vue|noté* en YYYY,
      irm|examen|scanner|bilan|contrôle précédent*|antérieur*|initial* montrait|retrouvait|objectivait|révélait|décrivait|notait,
      précédent* irm|examen|scanner|bilan montrait|retrouvait|objectivait|révélait|décrivait,
      sur|lors (de|du) (l|le|la) examen|irm|scanner|bilan initial*,
      irm|examen|scanner|bilan de|du|d N|YYYY|date|janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre (_) (_) montrait|retrouvait|objectivait|révélait|décrivait,
      irm|examen|scanner|bilan du N / N / N montrait|retrouvait|objectivait|révélait|décrivait]
    after: [que vous suspect*|soupçonn*|évoqu*|craign*|redout*|recherch*, suspecté*|évoqué* cliniquement,
      cliniquement suspecté*|évoqué*]
  persists:
    either: [persiste, persistent, persistant*, persistance de|d|du|des, stable, stables, stabilité, inchangé*,
      toujours, encore, superposable*, à|de nouveau, actuellement, aujourd'hui, est|sont (bien) confirmé*,
      se confirme|confirment, confirme, confirmons]
    before: [pas de modification (significative|notable) de|du|des]
  query:
    before: [recherche de|d, rechercher, éliminer, exclure, écarter, dépistage de|d|du, risque de|d, risques de|d,
      adressé|adressée pour (une) suspicion de|d,
      vous suspect*|soupçonn*|évoqu*|craign*|redout*|recherch*|pensiez|pensez, vous (me|nous) demand*|interrog*,
      votre suspicion|hypothèse|crainte de|d, suspicion clinique de|d,
      adressé*|envoyé*|référé*|confié*|demandé*|prescrit* pour|devant (une|un) suspicion|doute|recherche (de|d|sur),
      adressez|confiez|envoyez (_) (_) pour (une) suspicion de|d, on recherche, bilan d'une suspicion de|d, r/o,
      médecin|confrère|consœur|chirurgien|orthopédiste|clinicien|prescripteur (traitant) suspect*|soupçonn*|évoqu*|craint|recherch*,
      il s'agit de savoir si|s, question est de savoir si|s, il s'agit de savoir s'il existe|s'agit,
      il s'agit de savoir s'il y a]
    after: [à éliminer|exclure|rechercher]
  family:
    before: [antécédent* familia* (de|d), histoire familiale (de|d),
      père|mère|frère|sœur (est|était) décédé*|mort*|atteint*|suivi* (de|d|pour)]
    after: [chez le|la|son|sa père|mère|frère|sœur]
  other_side:
    either: [controlatéral*, contralatéral*, autre genou|côté, genou|côté opposé, autre jambe|membre,
      genou non exploré|examiné]
  generic:
    prefix: [rue|avenue|boulevard (_), clinique|institut|unité|service|consultation de|des|du (l|la), filière,
      protocole, sensible|sensibilité pour (l|la|le|les), dr|docteur (_)]
    suffix: [est|sont (très) fréquent* chez, se définit comme|par]
  conditional:
    before: [en cas de|d, si, prévention de|d|du|des, pour|afin (de|d) prévenir|éviter, s'il existe|persiste, s'il y a]

joints:
  except: [contrairement à|au|aux, à la différence de|d|du|des]

words:
  # Denials of something other than the finding beside them.
  ignore: [aucune amélioration|réponse, ne régress*|cède|cédait|cédant|répond* pas, ne s'amélior* pas,
    n'a|n'ont|n'avait pas régressé|cédé|répondu, absence d'amélioration,
    pas (encore) (été) retiré*|disparu*|résolu*|résorbé*,
    "sans antécédent* (pathologique*|médica*) (particulier*|notable*) ,"]

# For `assess()`.
narrative:
  background: [connu|connue pour, suivi|suivie pour, allergique à|au|aux]
  patient: [homme|femme|patient|patiente|enfant (de) (N) (ans) avec|ayant]
  standing: [hypertension (artérielle), hta, diabète, dyslipidémie, hypercholestérolémie, bpco, asthme,
    cardiopathie ischémique, fibrillation auriculaire|atriale, hypothyroïdie, obésité, ostéoporose, épilepsie, démence,
    dépression, tabagisme, _ (_) chronique]
  definite: [le, la, les, l, du, son, sa, ses, leur, ce, cet, cette, ces]
  transparent: [signe*, présence, existence, argument*, symptôme*, diagnostic, critère*, épisode*, apparition, survenue,
    notion, trace*, récidive, faveur, hypothèse, évidence, recherche]
  without: [sans]
  course: [présentant, révélant, révélé*, montrant, objectivant, objectivait, objectivé, confirmant, confirmé,
    confirmait, suivi|suivie, traité|traitée, opéré|opérée, admis|admise, hospitalisé*, adressé*, consult*, développ*,
    souffrant, porteur, porteuse, compliqué*, apparu*, survenu|survenus|survenues, souffrait, chez qui|lequel|laquelle,
    fait|faite|faits|faites de|d, siège, rapporte, rapportait, accusait]
  articles: [un, une, le, la, les, l, des]
