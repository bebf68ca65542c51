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
      pas (été) possible de|d]
    after: [non|pas (été) visible*|visualisé*|retrouvé*|observé*|identifié*,
      non|pas (été) décelé*|décelable*|objectivé*|individualis*, non|pas (été) mis|mise|mises en évidence, néant,
      est|sont|été|était exclu*|éliminé*|écarté*|infirmé*, est|sont|était|étaient|revenu*|révélé* négati*,
      ": (tous|toutes) négati*", tous|toutes négati*, pas (été) palpé*|palpable*|perçu*|rapporté*|signalé*|constaté*]
    either: [absent, absente, absents, absentes]
    inside: [apyrétique*, afébrile*, asymptomatique*, indolore*, anictérique*, apyrexie]
    just_after: [négatif|négative|négatifs|négatives]
    opening: [non]
    prefix: [sans modification*|changement*]
  resolved:
    before: [régression complète|totale de|d|du|des, ne retrouve|visualise|voit|note|présente|présentait plus,
      n'observe plus, disparition|résolution|résorption|retrait (complète|totale) de|d|du|des, n'y a|avait plus,
      n'existe|n'existait plus]
    after: [n'est|sont|n'était plus visible*|retrouvé*|visualisé*|présent*|identifi*, complètement|totalement régressé,
      entièrement régressé, a|ont complètement|totalement|entièrement disparu|régressé]
    either: [disparu*, résolu*, résorbé*, retiré*]
    just_before: [ablation de|d|du|des]
  hedge:
    before: [pourrait, pourraient, peut|peuvent|pouvant correspondre|traduire|être|témoigner|évoquer|s'agir, peut-être,
      suspicion (de|d), suspect* de|d, suspecter, suspectant, doute sur|quant, possibilité de|d, hypothèse de|d,
      éventuel*, diagnostic* différentiel*, on discute, faisant|fait discuter|craindre,
      ne peut|pouvons|permet|permettant|permettent (pas) (formellement) (d) exclure|éliminer|écarter,
      sans (pouvoir) (formellement) exclure|éliminer|écarter, n'élimine|n'éliminant|n'exclut|n'excluant pas,
      impossible|difficile d'exclure|d'éliminer|d'écarter, suspectait, suspecte un|une, suspectons,
      peut|peuvent|pouvant répondre, impossibilité d'exclure|d'éliminer|d'écarter, fait|faisait|faisant penser à,
      non|pas analysable*|évaluable* pour]
    after: [pas|non (être) (formellement|totalement|complètement) exclu*|éliminé*|écarté*,
      ne peut|peuvent|pouvant (pas) être (formellement|totalement|complètement) exclu*|éliminé*|écarté*,
      à confirmer|discuter, est|sont|reste possible*,
      est|sont|était|étaient|été|fut (fortement) suspecté*|évoqué*|envisagé*|discuté*]
    either: [possible, possibles, possiblement, douteu*, suspecté*, incertain*, peu|moins probable*, improbable*,
      équivoque*, envisagé*]
    beside: ["?"]
  probable:
    before: [évoque, évoquent, évoquant, évoquait, évoquaient, évoquer, évocat*, suggère, suggèrent, suggérant,
      suggérait, suggesti*, semble, semblent, semblait, semblant, orientant|oriente|orientait vers, sans doute]
    either: [probable, probables, probablement, vraisemblable*, présumé*, a priori, évoqué|évoquée|évoqués|évoquées]
  compatible:
    before: [compatible* avec, concordant* avec, cadrant avec]
  differential:
    either: [ou, versus, vs, et/ou, ou bien, voire]
  history:
    before: [antécédent* (personnel*|médica*|chirurgica*) de|d, atcd (de|d), notion de|d, histoire de|d,
      antécédents (personnels|médicaux|chirurgicaux)]
  surgery:
    before: [opéré* de|d|pour, status|état post|après]
    beside: [opéré|opérée|opérés|opérées, réparé*, reconstruit*, suturé*, réséqué*]
  old:
    beside: [ancien|ancienne|anciens|anciennes, consolidé*, cicatrisé*, guéri*, séquellaire*, vieil*,
      il y a N|plusieurs|quelques|deux|trois ans|années|mois, dans l'enfance]
    just_before: [séquelle|séquelles de|d]
    after: [est|sont (désormais) (complètement|totalement|bien) consolidé*]
  prior:
    either: [précédemment|antérieurement décrit*|visualisé*|visible*|noté*, décrit*|visualisé* précédemment,
      sur|lors (de|du) (l|le|la) examen|irm|scanner|bilan|radiographie précédent*|antérieur*, à l'époque,
      décrit* le|en N]
  persists:
    either: [persiste, persistent, persistant*, persistance de|d|du|des, stable, stables, stabilité, inchangé*,
      toujours, encore, superposable*, à|de nouveau, actuellement, aujourd'hui]
  query:
    before: [recherche de|d, rechercher, éliminer, exclure, écarter, dépistage de|d|du, risque de|d, risques de|d,
      adressé|adressée pour (une) suspicion de|d]
    after: [à éliminer|exclure|rechercher]
  family:
    before: [antécédent* familia* (de|d), histoire familiale (de|d)]
  other_side:
    either: [controlatéral*, contralatéral*, autre genou|côté, genou|côté opposé]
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

# Read by `assess()` only.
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
