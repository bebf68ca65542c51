joints:
  and: [und, sowie, als auch, wie auch, und auch, ebenso wie, bzw, beziehungsweise, respektive, samt, einschließlich,
    inkl, inklusive, wie]
  or: [oder, und/oder, versus, vs, dd, differentialdiagnostisch|differenzialdiagnostisch,
    noch am|im|an|ein|eine|einen|des|der|das|für]
  with: [mit, einhergehend mit, verbunden mit, nebst, mitsamt]
  relation: [angrenzend an, benachbart zu|zum|zur, in nachbarschaft, neben, nahe (dem|der|des), in der nähe, unterhalb,
    oberhalb, ventral|dorsal|kaudal|kranial vom|von, in projektion auf, in richtung,
    ausdehnung|ausstrahlung (bis) in|nach, bis in, zwischen]
  except: [außer, bis auf, abgesehen von|vom, mit ausnahme (von|vom), ausgenommen]
  stop: [aber, jedoch, allerdings, sondern, wohingegen, während, obwohl, wobei, wenngleich, trotz,
    dennoch, bei, infolge, aufgrund, auf grund, wegen, weil, sodass, so dass, im rahmen, auf dem boden, als folge,
    welcher|welche|welches, es besteht|bestehen|zeigt|zeigen|findet|finden|liegt|liegen, zusätzlich, außerdem, zudem,
    daneben, des weiteren, darüber hinaus, ferner, nebenbefundlich, dafür, stattdessen, ", hingegen|dagegen"]

words:
  verb: [ist, sind, war, waren, hat, haben, wird, werden, zeigt, zeigen, findet, finden, besteht, bestehen, liegt,
    liegen, weist, weisen, stellt, stellen, kommt, kommen, erscheint, erscheinen, imponiert, imponieren, lässt, lassen,
    misst, verläuft, verlaufen, nachweisbar, abgrenzbar, erkennbar, sichtbar, darstellbar, vorhanden, dargestellt,
    ersichtlich, fassbar, sieht, erkennt, ergibt, ergeben, gibt, enthält, bleibt, bleiben]
  normal: [normal*, regelrecht*, regelhaft*, regulär*, unauffällig*, unauff, intakt*, erhalten*, unversehrt*,
    unverletzt*, physiologisch*, altersentsprechend*, altersgerecht*, altersgemäß*, altersnormal*, normgerecht*,
    orthotop*, reizlos*, reizfrei*, einwandfrei*, tadellos*, gesund*, straff*, glatt|glatte|glatter|glatten|glattem,
    durchgängig*, o b, o p b, opb, in ordnung, im normbereich, in der norm, nicht zu beanstanden,
    ohne (pathologischen|krankhaften|auffälligen|wesentlichen|besonderen) befund,
    ohne|keine (wesentliche*|relevante*) auffälligkeit*|besonderheit*|pathologie|pathologien, nicht betroffen,
    ohne|keine (wesentliche*) pathologische*|krankhafte* veränderung*, in (der|ihrer|seiner) kontinuität erhalten,
    heil, unbeschädigt*, unbeeinträchtigt*, ungestört*, normwertig*, normkonform*, bland*, ob, schlank*, ohne befund,
    ohne|keine (_) auffälligkeit*|besonderheit*, gewahrt*]
  abnormal: [pathologisch*, krankhaft*, auffällig|auffällige|auffälliger|auffälliges, abnorm*]
  unassessable: [nicht (mehr) (sicher|ausreichend|zuverlässig|suffizient|adäquat|abschließend|valide) beurteilbar*,
    nicht (mehr) (sicher|ausreichend|zuverlässig|suffizient|adäquat|abschließend|valide) (zu) beurteilen|beurteilt,
    nicht (sicher|ausreichend) auswertbar|bewertbar|einsehbar, kaum|schlecht|unzureichend beurteilbar*,
    (nur) eingeschränkt (zu) beurteilbar*|beurteilen, nicht diagnostisch*, artefaktüberlagert*,
    durch artefakte überlagert, entzieht|entziehen sich, keine (sichere|verlässliche|zuverlässige) aussage (möglich),
    beurteilung (ist) nicht möglich, beurteilbarkeit (ist) (deutlich|stark) eingeschränkt]
  left: [links, linke|linker|linkes|linken|linkem, linksseitig*, li]
  right: [rechts, rechte|rechter|rechtes|rechten|rechtem, rechtsseitig*, re]
  bilateral: [beidseits, beidseitig*, beiderseits, bds, bilateral*, beide|beider|beiden]
  trace: [minimal*, winzig*, spur, spuren, spurweise, hauch*, angedeutet*, marginal*, geringst*, kleinst*, spärlich*,
    punktförmig*, minimal ausgeprägt*, kaum, allenfalls minimal*]
  small: [gering*, ggr, klein|kleine|kleiner|kleines|kleinen|kleinem, kleinere*, kl, kleinvolumig*, kleinflächig*,
    leicht*, mild*, diskret*, diskr, dezent*, wenig, etwas, niedriggradig*, low grade, beginnend*, initial*,
    inzipient*, incipient*, früh|frühe|früher|frühen, zart|zarte|zarter|zartes|zarten,
    schmal|schmale|schmaler|schmalen, etwas zu viel,
    gering*|leicht*|wenig|diskret|dezent|mild|schwach ausgeprägt*|ausgedehnt*|fortgeschritten*,
    nicht (sehr|besonders) groß*|ausgeprägt*, schlitzförmig*, spaltförmig*]
  moderate: [mäßig*, mittelgradig*, mittelgr, mgr, moderat*, mittelgroß*, mittelschwer*, mittelstark*, mittelvolumig*,
    deutlich*, größere*, nicht unerheblich*, mäßig*|mittelgradig* ausgeprägt*|ausgedehnt*|fortgeschritten*|groß*]
  large: [groß|große|großer|großes|großen|großem, großvolumig*, großflächig*, ausgeprägt*, ausgepr, ausgedehnt*,
    hochgradig*, höhergradig*, hochgr, hgr, high grade, schwer|schwere|schwerer|schweres|schweren|schwerem, schwerst*,
    schwergradig*, massiv*, erheblich*, fortgeschritten*, stark*, reichlich*, voluminös*, prall*, riesig*, viel,
    beträchtlich*, kräftige|kräftiger|kräftigen|kräftigem, mächtig*, enorm*]
  setting: [nach, im anschluss an]
  remaining: [übrig*, sonst, sonstig*, ansonsten, weitere*, andere*, anderweitig*, restlich*, verbleibend*,
    neu|neue|neuer|neues|neuen, erneute*]
  grade_word: [grad, grades, grade, gradig*, gr, stadium, typ]
  range: [bis, oder]
  mm: [millimeter*]
  cm: [zentimeter*, centimeter*]
  times: [mal]
  under: [unter, weniger|kleiner als, knapp unter]
  over: [über, mehr|größer als]
  earlier: [zuvor, vorher, vormals, ehemals, damals, vu, voruntersuchung, vorbefundlich, von ehemals]
  distance: [oberhalb, unterhalb, entfernt, proximal, distal, kranial, kaudal]
  # Phrases that look like a cue or a grade and are none.
  ignore: [keine|ohne (wesentliche|relevante|signifikante) (befund) änderung|dynamik|progredienz|progression|zunahme,
    keine|ohne (wesentliche|relevante|signifikante) größenzunahme|größenänderung|größenprogredienz|befundwandel,
    nicht nur, kein|ohne zweifel, zweifelsfrei*, normvariante, jahre alt*, frei|freie|freier|freien rand*|luft,
    nicht (mehr) (ganz) frisch*, nicht (vollständig|komplett|ganz|knöchern) konsolidiert*|verheilt*|durchbaut*,
    teilweise|partiell|weitgehend|fast|nahezu (vollständig|komplett) zurückgebildet|abgeklungen|resorbiert,
    nicht (vollständig|komplett|ganz) zurückgebildet|abgeklungen|resorbiert, vergleich zur|mit (der) gegenseite,
    v a im|am|in|an|des|der|bei|beim|dorsal|ventral|zentral, soweit beurteilbar|erkennbar|abgrenzbar|einsehbar,
    gering|wenig|minimal|leicht|nicht (wesentlich) disloziert*|verschoben*|imprimiert*, von|beiden seiten,
    ohne (i) (v) km|kontrastmittel*|kontrast, mehr als normal|physiologisch|üblich,
    über das physiologische|normale maß, soweit _ beurteilbar, bis auf (ca|etwa) N,
    bis auf (die|ein|etwa) hälfte|drittel]

numbers:
  1: [eins, erst, ersten]
  2: [zwei, zweit, zweiten]
  3: [drei, dritt, dritten]
  4: [vier, viert, vierten]
  5: [fünf]
