joints:
  and: [et, ainsi que|qu, de même que|qu, et aussi|également, tout comme]
  or: [ou, ni, et/ou, ou bien, voire, versus, vs, ni sur]
  with: [avec, associé|associée|associés|associées à|au|aux, accompagné* de|d|du, s'accompagnant de|d, contenant,
    s'y associe|associent]
  relation: [adjacent* à|au|aux, au contact de|d|du|des, à proximité de|d|du|des, près de|d|du|des,
    au voisinage de|d|du|des, en avant|arrière|dedans|dehors de|d|du|des, autour de|d|du|des,
    s'étendant à|au|aux|vers|jusqu, étendu* à|au|aux|vers, se projetant sur, refoulant, comprimant, accolé* à|au|aux,
    attenant* à|au|aux, jouxtant, contigu* à|au|aux, à côté de|d|du|des, derrière le, au-dessus|au-dessous de|d|du|des,
    à distance de|d|du|des, voisin* de|d|du|des]
  except: [sauf, hormis, excepté, à l'exception de|d|du|des, mis à part, à part, exception faite de|d|du|des,
    en dehors d'un|d'une, abstraction faite de|d|du|des, exception faite pour, si ce n'est, hors mis,
    à l'exclusion de|d|du|des, à l'inverse de|d|du|des, réserve faite de|d|du|des]
  stop: [mais, cependant, toutefois, néanmoins, pourtant, en revanche, par contre, alors|tandis|bien que|qu, malgré,
    car, parce que|qu, puisque, en raison de|d|du|des, à cause de|d|du|des, secondaire* à|au|aux, responsable de|d,
    entraînant, à l'origine de|d|du|des, pouvant expliquer, pour expliquer, expliquant, donc, il existe|existait,
    il y a|avait, on note|notait|retrouve|retrouvait|observe|visualise|constate,
    admis|admise|hospitalisé|hospitalisée|adressé|adressée pour, consulte|consultait|consulté|consultant pour,
    qui présente|présentait|consulte|a, victime de|d, occasionnant, lorsque, quand, puis, dont, évoluant, ", par",
    ", en rapport avec", à l'inverse, ", par ailleurs", et il|elle|on|nous, compte tenu de|d|du|des,
    devant ce|cette|ces|un|une, quoique, pour autant, si bien que|qu, de sorte que|qu, au sein duquel|desquels,
    au sein de laquelle, c'est, il s'agit, ", or"]

words:
  verb: [est, sont, était, étaient, ont, avait, avaient, présente, présentent, présentait, présentaient, montre,
    montrent, montrait, montraient, montré, révèle, révélait, révélé, objective, objectivait, objectivé, retrouve,
    retrouvait, retrouvé, apparaît, apparaissent, reste, restent, demeure, demeurent, mesure, mesurent, persiste,
    persistent, visible, visibles, présent, présents, présence de|d, met|mettait|mis|mise en évidence, noté|notée,
    conclu, permis, a présenté|eu, avons, rapporte, rapportait, notait, trouvait, été, paraît, paraissent, garde,
    gardent, se trouve|trouvent, siège, siègent]
  normal: [normal, normale, normaux, normales, normalement, intact*, intègre, intègres, intégrité, respecté*,
    respect de|d|du|des, conservé*, préservé*, continu|continue|continus|continues, sain|saine|sains|saines,
    physiologique*, habituel*, indemne, indemnes, ras, rien à signaler, dans les limites de la normale,
    sans (autre) particularité*|anomalie*, pas d'anomalie*, absence d'anomalie*, aucune anomalie,
    ne présente|présentent|montre|montrent pas d'anomalie*, rien de particulier, banal|banale, pas de particularité*,
    en ordre, sans modification* pathologique*, dans la norme,
    rien à (lui|leur) reprocher|redire|dire|noter|déplorer|déclarer, rien d'anormal|d'inquiétant|d'inhabituel,
    rien de (_) notable|suspect|pathologique|spécial|méchant, r a s, nl, nle, nx, nles, nlx, irréprochable*,
    impeccable*, parfait|parfaite|parfaits|parfaites, sans reproche|défaut|histoire|dommage|problème|souci,
    en (très) bon|parfait|excellent état, se porte|portent (très) bien, va|vont (très) bien, hors de cause,
    n'a|n'ont pas souffert, n'a|n'ont rien (subi), a|ont (bien) tenu|résisté, tient|tiennent bon, inaltéré*,
    non altéré*, sans altération*, aucune altération|particularité, pas d'altération*,
    ne présente|présentent|montre|montrent aucune anomalie|altération|particularité,
    n'appelle|n'appellent pas|aucun|aucune (de) commentaire*|remarque*, sans remarque|commentaire, dans les normes,
    conforme* à la normale|norme, sans élément* pathologique*|notable*|particulier*, d'aspect usuel|attendu,
    rassurant|rassurants|rassurante|rassurantes, sans caractère pathologique,
    ne pose|posent aucun|pas (de) problème*|souci*, rien du côté, rien au niveau, non|pas concerné*|touché*|affecté*,
    sorti* indemne*, indemne* de l'accident, sans anomalie*, tout va bien,
    sans aucune|la (moindre) particularité*|anomalie*|altération*, belle allure, bel aspect, est|sont (très) beau|beaux,
    ne relève|vois|voit|note|trouve|retrouve rien sur|au|aux|à, il n'y a rien sur|au|aux,
    sans anomalie|anomalies|aspect|image|signal pathologique*]
  abnormal: [anormal*, anormaux, anomalie*, pathologique*]
  unassessable: [non|mal|difficilement|pas analysable*|évaluable*|interprétable*|explorable*, ininterprétable*,
    d'analyse|d'interprétation|d'évaluation difficile|impossible|limitée, ne peut|peuvent (pas) être analysé*|évalué*,
    analyse|interprétation|évaluation impossible,
    non|mal|difficilement|pas|peu|plus (_) analysable*|évaluable*|interprétable*|explorable*|appréciable*|étudiable*|jugeable*,
    inanalysable*, inexploitable*, non|pas exploitable*, non|pas|peu contributi*, illisible*,
    ne peut|peuvent|pouvant|pourra (donc) (pas) (_) être (_) analysé*|évalué*|apprécié*|jugé*|étudié*|interprété*|précisé*|exploré*,
    n'a|n'ont (pas) pu être (_) analysé*|évalué*|apprécié*|jugé*|étudié*|exploré*,
    ne peut|peux|pouvons|puis|saurait|saurais (donc) (pas) (se|me|nous) prononcer|statuer|juger|conclure|analyser|évaluer|apprécier|étudier,
    ne peut|peux|pouvons rien dire|affirmer|conclure, ne me|nous|se prononce* pas,
    ne permet|permettent|permettant (donc) pas (de|d) (se) prononcer|statuer|juger|conclure|analyser|évaluer|apprécier|étudier,
    ne permet|permettent|permettant pas l'analyse|l'étude|l'évaluation,
    impossible|difficile|impossibilité (de|d|à) (se|me) prononcer|statuer|juger|conclure|analyser|évaluer|apprécier|étudier|interpréter,
    sans pouvoir (se) prononcer|statuer|conclure|juger,
    empêch*|gên*|interdi*|limit*|compromet* l|toute|son|leur analyse|étude|évaluation|interprétation|appréciation,
    échappe|échappent à l|toute analyse|étude|évaluation|exploration,
    masqué*|caché*|obscurci*|effacé*|dégradé*|noyé* par|dans (le|les|l|un|des) (_) artefact*|artéfact*|métal|matériel,
    trop artefacté*,
    non|pas|incomplètement|insuffisamment|partiellement|mal (été) couvert*|exploré*|étudié*|analysé*|évalué*,
    hors (du) champ, en dehors du champ, non|pas (été) inclus*|compris* dans le champ|volume,
    analyse|étude|évaluation|appréciation (est) (très) impossible|limitée|gênée|compromise|incomplète|aléatoire,
    non fiable, ne peut|peux|pouvons (se|me|nous) prononcer ni, ne peut (se) prononcer ni sur,
    artefact*|artéfact* (_) masque*|cache*|recouvr*|effac*|occult*|masquant,
    non|pas|mal (correctement|suffisamment|bien) visible*|visualisé*|vu|vue|vus en raison|cause des|de|du|d (_) artefact*|artéfact*|matériel|mouvement*,
    non|pas|mal (correctement|suffisamment|bien) visible*|visualisé*|vu|vue|vus du fait des|de|du|d (_) artefact*|artéfact*|matériel|mouvement*,
    pas correctement|suffisamment visible*|visualisé*|vu|vue|vus,
    aucun|aucune avis|conclusion|appréciation|analyse|évaluation ne peut|peuvent,
    aucun|aucune avis|conclusion|appréciation|analyse|évaluation (fiable) (n'est) possible,
    ne se prête|prêtent pas à l|une analyse|étude|évaluation, ne peut|peux|pouvons (se|me|nous) prononcer ni sur,
    non|pas (été) inclus*|compris* dans les|la|l coupes|séquence*|acquisition*|exploration,
    est|reste impossible|difficile de|d (se|me|nous) prononcer|statuer|juger|conclure|analyser|évaluer|apprécier|étudier,
    mal|non|pas délimité*|individualis*|défini*|dégagé* en raison|cause des|de|du|d (_) artefact*|artéfact*|matériel|mouvement*,
    limité*|gêné*|dégradé*|perturbé* par (le|les|l|un|des|de) (_) artefact*|artéfact*,
    non|pas entièrement|totalement|complètement couvert*|exploré*|étudié*|analysé*]
  left: [gauche, gauches, gche]
  right: [droit, droite, droits, droites, dte]
  bilateral: [bilatéral*, bilatéraux, des deux côtés, les|des deux]
  trace: [minime*, infime*, trace, traces, lame, fine lame, minuscule*, punctiforme*, très faible abondance, à peine,
    très discr*|léger*|légère*|petit*|faible*, tout petit, toute petite, négligeable*, pellicule, film, minimal*]
  small: [petit|petite|petits|petites, léger|légère|légers|légères, légèrement, discret|discrète|discrets|discrètes,
    discrètement, faible (abondance), peu abondant*|important*|marqué*, débutant*, bas grade, modeste*, mineur*,
    un peu (de|d), peu de, faible quantité, peu sévère*|évolué*|avancé*|prononcé*, naissant*, incipiens,
    à son|ses début*, faibles, modique*, disc, ptt, peu significati*, taille d'un (petit) pois,
    taille d'une noisette|cerise|lentille]
  moderate: [modéré*, moyenne abondance, abondance moyenne, taille moyenne, moyennement abondant*,
    assez abondant*|important*|volumineu*|marqué*, non négligeable*, quantité|volume|taille|intensité moyen|moyenne,
    moyenne taille, mod, conséquent|conséquente]
  large: [volumineu*, important*, abondant*, grande abondance, sévère*, marqué*, massif*, massive*, majeur*, avancé*,
    évolué|évoluée|évolués|évoluées, haut grade, gros|grosse|grosses, large|larges, grand|grande, sous tension, énorme*,
    considérable*, très abondant*, beaucoup (de|d), géant*, copieu*, prononcé|prononcée|prononcés|prononcées,
    stade terminal, grande quantité|taille, sév, taille d'un œuf, taille d'une mandarine|orange|prune]
  remaining: [autre, autres, le reste, restant*, par ailleurs, ailleurs, nouveau|nouvelle|nouveaux|nouvelles,
    supplémentaire*, ", par ailleurs"]
  grade_word: [grade, grades, stade, stades, degré, gr, gde, st, std]
  range: [à, ou]
  mm: [millimètre*]
  cm: [centimètre*]
  times: [par, sur]
  under: [moins de, inférieur* à]
  over: [plus de, supérieur* à]
  earlier: [contre, précédemment, auparavant, antérieurement, initialement, au lieu de, anciennement, jadis, mesurait,
    mesuraient]
  distance: [au-dessus, au-dessous, en amont|aval]
  # Phrases that look like a cue and are none.
  ignore: [sans|pas (de|d) modification*|changement* significati*|notable*, non seulement, pas seulement,
    sans aucun doute, gram négati*, non hodgkin*, sans (et) (avec|après) injection, avec et sans,
    sans|pas (de|d) amélioration|succès, partiellement|presque (complètement) résolu*|résorbé*|consolidé*,
    régression|résolution|disparition partielle|incomplète, non (encore) consolidé*|résolu*, variante de la normale,
    limite* supérieure* de la normale, si possible, dès que possible, plus ou moins, ou non,
    ne fait (aucun|pas) (de) doute, pas de doute, aucun doute, nul doute, sans conteste|équivoque|ambiguïté|surprise,
    n'est|sont (rien) (d) autre que|qu, n'est pas rare, pas étonnant*, depuis YYYY,
    en (grande) partie résorbé*|résolu*|disparu*, presque|quasiment|quasi (totalement|entièrement) résorbé*|résolu*,
    pas (encore) (complètement|totalement|entièrement) consolidé*|cicatrisé*|guéri*,
    pas (complètement|totalement|entièrement) disparu*|résorbé*, o N, qu'en YYYY, que l'an dernier|passé,
    qu'il y a _ an|ans|mois, irm|examen|scanner|bilan|radiographie*|cliché* de l'an dernier|passé,
    irm|examen|scanner|bilan|radiographie*|cliché* réalisé*|effectué* en YYYY,
    non déplacé*|compliqué*|comminuti*|cloisonné*,
    autrefois|auparavant|initialement|précédemment|antérieurement abondant*|volumineu*|important*|modéré*,
    déjà (présent*|visible*|décrit*|noté*|connu*|vu|vue) en YYYY, non|pas visible*|présent*|décrit*|visualisé* en YYYY,
    absent* en YYYY, comme en YYYY, par rapport à YYYY,
    ne persiste|subsiste|reste|présente|retrouve|voit|note|visualise plus que|qu, (il) n'y a plus que|qu,
    (il) n'existe|n'observe plus que|qu,
    pas|absence|sans (de|d) consolidation|cicatrisation (complète|acquise|satisfaisante),
    examen|irm (est) (très|partiellement) limité*|gêné*|dégradé*|perturbé* par (le|les|l|un|des|de) (_) artefact*|artéfact*,
    avec ou sans injection|contraste|gadolinium]
  setting: [après, pendant, lors de|d|du, au décours de|d|du, dans un|le contexte de|d, suite à]
  now: [maintenant, actuellement, aujourd'hui, ce jour, désormais]
  likewise: [de même, aussi, également, idem, pareil, pareillement, itou, lui|elle|eux|elles aussi, non plus,
    il en va|est de même pour|de|du|des, même chose|constat|aspect|remarque pour, de même que|qu, tout comme, comme,
    ainsi que|qu, pas plus|davantage que|qu]
  only: [seul, seule, seuls, seules, seulement, uniquement, simplement]
  versus: [versus, vs, ou bien]
  confirms: [est|sont (bien) confirmé*, se confirme|confirment, confirme, confirmons]

numbers:
  1: [premier, 1er]
  2: [deux, deuxième, second, 2e, 2ème]
  3: [trois, troisième, 3e, 3ème]
  4: [quatre, quatrième]
  5: [cinq]
