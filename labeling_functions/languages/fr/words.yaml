joints:
  and: [et, ainsi que|qu, de même que|qu, et aussi|également, tout comme]
  or: [ou, ni, et/ou, ou bien, voire, versus, vs]
  with: [avec, associé|associée|associés|associées à|au|aux, accompagné* de|d|du, s'accompagnant de|d, contenant,
    s'y associe|associent]
  relation: [adjacent* à|au|aux, au contact de|d|du|des, à proximité de|d|du|des, près de|d|du|des,
    au voisinage de|d|du|des, en avant|arrière|dedans|dehors de|d|du|des, autour de|d|du|des,
    s'étendant à|au|aux|vers|jusqu, étendu* à|au|aux|vers, se projetant sur, refoulant, comprimant]
  except: [sauf, hormis, excepté, à l'exception de|d|du|des, mis à part, à part, exception faite de|d|du|des,
    en dehors d'un|d'une]
  stop: [mais, cependant, toutefois, néanmoins, pourtant, en revanche, par contre, alors|tandis|bien que|qu, malgré,
    car, parce que|qu, puisque, en raison de|d|du|des, à cause de|d|du|des, secondaire* à|au|aux, responsable de|d,
    entraînant, à l'origine de|d|du|des, pouvant expliquer, pour expliquer, expliquant, donc, il existe|existait,
    il y a|avait, on note|notait|retrouve|retrouvait|observe|visualise|constate,
    admis|admise|hospitalisé|hospitalisée|adressé|adressée pour, consulte|consultait|consulté|consultant pour,
    qui présente|présentait|consulte|a, victime de|d, occasionnant, lorsque, quand, puis, dont, évoluant, ", par",
    ", en rapport avec", à l'inverse, ", par ailleurs", et il|elle|on|nous, compte tenu de|d|du|des,
    devant ce|cette|ces|un|une]

words:
  verb: [est, sont, était, étaient, ont, avait, avaient, présente, présentent, présentait, présentaient, montre,
    montrent, montrait, montraient, montré, révèle, révélait, révélé, objective, objectivait, objectivé, retrouve,
    retrouvait, retrouvé, apparaît, apparaissent, reste, restent, demeure, demeurent, mesure, mesurent, persiste,
    persistent, visible, visibles, présent, présents, présence de|d, met|mettait|mis|mise en évidence, noté|notée,
    conclu, permis, a présenté|eu, avons, rapporte, rapportait, notait, trouvait, été]
  normal: [normal, normale, normaux, normales, normalement, intact*, intègre, intègres, intégrité, respecté*,
    respect de|d|du|des, conservé*, préservé*, continu|continue|continus|continues, sain|saine|sains|saines,
    physiologique*, habituel*, indemne, indemnes, ras, rien à signaler, dans les limites de la normale,
    sans (autre) particularité*|anomalie*, pas d'anomalie*, absence d'anomalie*, aucune anomalie,
    ne présente|présentent|montre|montrent pas d'anomalie*, rien de particulier, banal|banale, pas de particularité*,
    en ordre, sans modification* pathologique*, dans la norme]
  abnormal: [anormal*, anormaux, anomalie*, pathologique*]
  unassessable: [non|mal|difficilement|pas analysable*|évaluable*|interprétable*|explorable*, ininterprétable*,
    d'analyse|d'interprétation|d'évaluation difficile|impossible|limitée, ne peut|peuvent (pas) être analysé*|évalué*,
    analyse|interprétation|évaluation impossible]
  left: [gauche, gauches, gche]
  right: [droit, droite, droits, droites, dte]
  bilateral: [bilatéral*, bilatéraux, des deux côtés, les|des deux]
  trace: [minime*, infime*, trace, traces, lame, fine lame, minuscule*, punctiforme*, très faible abondance]
  small: [petit|petite|petits|petites, léger|légère|légers|légères, légèrement, discret|discrète|discrets|discrètes,
    discrètement, faible (abondance), peu abondant*|important*|marqué*, débutant*, bas grade, modeste*, mineur*]
  moderate: [modéré*, moyenne abondance, abondance moyenne, taille moyenne, moyennement abondant*]
  large: [volumineu*, important*, abondant*, grande abondance, sévère*, marqué*, massif*, massive*, majeur*, avancé*,
    évolué|évoluée|évolués|évoluées, haut grade, gros|grosse|grosses, large|larges, grand|grande, sous tension]
  remaining: [autre, autres, le reste, restant*, par ailleurs, ailleurs, nouveau|nouvelle|nouveaux|nouvelles,
    supplémentaire*, ", par ailleurs"]
  grade_word: [grade, grades, stade, stades, degré]
  range: [à, ou]
  mm: [millimètre*]
  cm: [centimètre*]
  times: [par, sur]
  under: [moins de, inférieur* à]
  over: [plus de, supérieur* à]
  earlier: [contre, précédemment, auparavant, antérieurement]
  distance: [au-dessus, au-dessous, en amont|aval]
  # Phrases that look like a cue and are none.
  ignore: [sans|pas (de|d) modification*|changement* significati*|notable*, non seulement, pas seulement,
    sans aucun doute, gram négati*, non hodgkin*, sans (et) (avec|après) injection, avec et sans,
    sans|pas (de|d) amélioration|succès, partiellement|presque (complètement) résolu*|résorbé*|consolidé*,
    régression|résolution|disparition partielle|incomplète, non (encore) consolidé*|résolu*, variante de la normale,
    limite* supérieure* de la normale, si possible, dès que possible, plus ou moins, ou non]
  setting: [après, pendant, lors de|d|du, au décours de|d|du, dans un|le contexte de|d, suite à]
  now: [maintenant, actuellement, aujourd'hui, ce jour, désormais]

numbers:
  1: [premier]
  2: [deux, deuxième, second]
  3: [trois, troisième]
  4: [quatre, quatrième]
  5: [cinq]
