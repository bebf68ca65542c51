joints:
  and: [und, sowie, als auch, wie auch, und auch, ebenso wie, bzw, beziehungsweise, respektive, samt, einschließlich,
    inkl, inklusive, wie]
  or: [oder, und/oder, versus, vs, dd, differentialdiagnostisch|differenzialdiagnostisch,
    noch am|im|an|ein|eine|einen|des|der|das|für]
  with: [mit, einhergehend mit, verbunden mit, nebst, mitsamt]
  relation: [angrenzend an, benachbart zu|zum|zur, in nachbarschaft, neben, nahe (dem|der|des), in der nähe, unterhalb,
    oberhalb, ventral|dorsal|kaudal|kranial vom|von, in projektion auf, in richtung,
    ausdehnung|ausstrahlung (bis) in|nach, bis in, zwischen, benachbart dem|der,
    in (unmittelbarer|direkter) nachbarschaft|nähe (zu|zum|zur), anliegend an, angrenzend am, in höhe, auf höhe, unweit,
    hinter dem, dorsal|ventral|kaudal|kranial des]
  except: [außer, bis auf, abgesehen von|vom, mit ausnahme (von|vom), ausgenommen, im unterschied zu|zum|zur,
    ausgenommen von, einmal abgesehen von|vom]
  stop: [aber, jedoch, allerdings, sondern, wohingegen, während, obwohl, wobei, wenngleich, trotz, dennoch, bei,
    infolge, aufgrund, auf grund, wegen, weil, sodass, so dass, im rahmen, auf dem boden, als folge,
    welcher|welche|welches, es besteht|bestehen|zeigt|zeigen|findet|finden|liegt|liegen, zusätzlich, außerdem, zudem,
    daneben, des weiteren, darüber hinaus, ferner, nebenbefundlich, dafür, stattdessen, ", hingegen|dagegen", weshalb,
    weswegen, obgleich, obschon, indes, indessen, gleichwohl, nichtsdestotrotz, ", denn", ", da", ", wo"]

words:
  verb: [ist, sind, war, waren, hat, haben, wird, werden, zeigt, zeigen, findet, finden, besteht, bestehen, liegt,
    liegen, weist, weisen, stellt, stellen, kommt, kommen, erscheint, erscheinen, imponiert, imponieren, lässt, lassen,
    misst, verläuft, verlaufen, nachweisbar, abgrenzbar, erkennbar, sichtbar, darstellbar, vorhanden, dargestellt,
    ersichtlich, fassbar, sieht, erkennt, ergibt, ergeben, gibt, enthält, bleibt, bleiben, vorliegt, vorliegen, wirkt,
    wirken, präsentiert, präsentieren, reicht]
  normal: [normal*, regelrecht*, regelhaft*, regulär*, unauffällig*, unauff, intakt*, erhalten*, unversehrt*,
    unverletzt*, physiologisch*, altersentsprechend*, altersgerecht*, altersgemäß*, altersnormal*, normgerecht*,
    orthotop*, reizlos*, reizfrei*, einwandfrei*, tadellos*, gesund*, straff*, glatt|glatte|glatter|glatten|glattem,
    durchgängig*, o b, o p b, opb, in ordnung, im normbereich, in der norm, nicht zu beanstanden,
    ohne (pathologischen|krankhaften|auffälligen|wesentlichen|besonderen) befund,
    ohne|keine (wesentliche*|relevante*) auffälligkeit*|besonderheit*|pathologie|pathologien, nicht betroffen,
    ohne|keine (wesentliche*) pathologische*|krankhafte* veränderung*, in (der|ihrer|seiner) kontinuität erhalten, heil,
    unbeschädigt*, unbeeinträchtigt*, ungestört*, normwertig*, normkonform*, bland*, schlank*, ohne befund,
    ohne|keine (_) auffälligkeit*|besonderheit*, gewahrt*, nichts (_) zu beanstanden|bemängeln,
    nichts auszusetzen|einzuwenden, keine|ohne beanstandung*,
    nichts auffälliges|pathologisches|krankhaftes|besonderes|ungewöhnliches|abnormes,
    nichts (davon) abbekommen|abgekriegt|passiert|geschehen,
    kein*|ohne anlass|grund zur sorge|beanstandung|beunruhigung, verschont*, unbehelligt, unbeteiligt, makellos*,
    mustergültig*, lehrbuchmäßig*, lehrbuchhaft*, wie im|aus (dem) lehrbuch, ordnungsgemäß*, alterstypisch*,
    altersüblich*, unverdächtig*, unbedenklich*, wohlauf, in (sehr) gutem|bestem|tadellosem zustand, in bester ordnung,
    i o, o k, ok, okay, regelr, regelger*, unauffäll, unauffl, altersentspr, physiol, o path (b|befund|bef),
    ohne path befund|bef, o bef, normentsprechend*, normgemäß*, der norm entsprechend, entspricht|entsprechen der norm,
    innerhalb der norm, im rahmen der norm, wie es|er|sie sein soll*, gut|unbeschadet|heil überstanden, unbeschadet,
    nicht in mitleidenschaft (gezogen), nicht zu bemängeln, ohne makel, ohne krankheitswert,
    normal|regelrecht hoch|dick|breit,
    ist|sind (_) nichts auszusetzen|einzuwenden|passiert|geschehen|auffälliges|pathologisches,
    ist|sind (_) nichts (_) zu beanstanden|bemängeln, gibt es (_) nichts (_) zu beanstanden|bemängeln,
    gibt es (_) nichts auszusetzen, keinen schaden genommen|davongetragen|erlitten, von ihrer|seiner besten seite,
    fällt|fiel (mir) nichts (_) auf, fehlt nichts, bestens, alles gut, nicht beeinträchtigt|beteiligt|tangiert,
    unproblematisch*, nichts zu berichten|vermelden|erwähnen|vermerken, ohne fehl und tadel,
    sieht|sehen (_) gut|prima|schön aus, nur gutes|erfreuliches,
    ohne jede|jegliche auffälligkeit*|besonderheit*|beanstandung*]
  abnormal: [pathologisch*, krankhaft*, auffällig|auffällige|auffälliger|auffälliges, abnorm*]
  unassessable: [nicht (mehr) (sicher|ausreichend|zuverlässig|suffizient|adäquat|abschließend|valide) beurteilbar*,
    nicht (mehr) (sicher|ausreichend|zuverlässig|suffizient|adäquat|abschließend|valide) (zu) beurteilen|beurteilt,
    nicht (sicher|ausreichend) auswertbar|bewertbar|einsehbar, kaum|schlecht|unzureichend beurteilbar*,
    (nur) eingeschränkt (zu) beurteilbar*|beurteilen, nicht diagnostisch*, artefaktüberlagert*,
    durch artefakte überlagert, entzieht|entziehen sich, keine (sichere|verlässliche|zuverlässige) aussage (möglich),
    beurteilung (ist) nicht möglich, beurteilbarkeit (ist) (deutlich|stark) eingeschränkt,
    nicht (mehr) (_) (_) beurteilbar*|bewertbar*|auswertbar*|befundbar*|evaluierbar*|interpretierbar*,
    nicht (mehr) verlässlich|hinreichend|genau|näher|eindeutig|seriös|sinnvoll|diagnostisch|vollständig|gut|endgültig|definitiv (zu) beurteilen|beurteilt|bewerten|bewertet,
    nicht (sicher|ausreichend|zuverlässig) (zu) bewerten|bewertet|auswerten|ausgewertet|einschätzen|einzuschätzen|auszuwerten|befunden,
    unbeurteilbar*, n beurteilbar|beurt, nicht beurt,
    bedingt|begrenzt|erschwert|schwer|limitiert|unvollständig|ungenügend|kaum|schlecht|unzureichend|eingeschr (zu) beurteilbar*|beurteilen|auswertbar|bewertbar|einsehbar,
    nur bedingt|begrenzt|unzureichend|schlecht (zu) beurteilbar*|beurteilen,
    eingeschränkt auswertbar|bewertbar|einsehbar|aussagekräftig,
    nicht (mehr) (vollständig|komplett|ganz|ausreichend|hinreichend) (mit) erfasst|miterfasst|mitabgebildet|abgebildet|mituntersucht|mitdargestellt|abgedeckt,
    nicht untersucht, unvollständig|unzureichend (mit) erfasst|miterfasst|abgebildet|dargestellt,
    nicht ausreichend|hinreichend|adäquat dargestellt,
    außerhalb des|vom untersuchungsfeld*|messfeld*|bildfeld*|bildausschnitt*|untersuchungsvolum*|messvolum*|scanbereich*|untersuchungsbereich*|fov|sichtfeld*,
    nicht im untersuchungsfeld|messfeld|bildfeld|bildausschnitt|untersuchungsvolumen|messvolumen|scanbereich|fov,
    durch|von (_) (_) artefakt*|metallartefakt*|bewegungsartefakt*|suszeptibilitätsartefakt*|pulsationsartefakt*|auslöschungsartefakt*|schraubenartefakt* (_) überlagert|verdeckt|überdeckt|maskiert|ausgelöscht|überstrahlt,
    keine (_) aussage|aussagen|beurteilung|bewertung|stellungnahme (_) möglich|treffen|machen|getroffen|zu|zum|zur|über,
    keine aussage|beurteilung, aussage|beurteilung|bewertung|stellungnahme (ist) (_) nicht (sicher) möglich,
    nichts (_) sagen|aussagen, nicht (sicher) äußern|festlegen, nicht stellung nehmen|genommen, kein urteil,
    beurteilung|beurteilbarkeit (ist) (_) eingeschränkt|erschwert|limitiert|unmöglich,
    eingeschränkte|fehlende|erschwerte beurteilbarkeit,
    verhindert|verhindern|erschwert|erschweren die|eine (_) beurteilung, nicht aussagekräftig, offenbleiben,
    offen bleiben, (ist) nur eingeschränkt|bedingt möglich,
    verschwindet|verschwinden|liegt|liegen (_) im|in (den) artefakt*|metallartefakt*|auslöschungsartefakt*|suszeptibilitätsartefakt*,
    artefaktbedingt (_) nicht (_) abgrenzbar|erkennbar|sichtbar|darstellbar|dargestellt,
    wegen|aufgrund|infolge (_) (_) artefakt*|metallartefakt*|bewegungsartefakt* nicht (_) abgrenzbar|erkennbar|sichtbar|darstellbar|dargestellt,
    artefakte|metallartefakte|bewegungsartefakte verdecken|überlagern|überdecken|maskieren,
    nicht wirklich|richtig|recht|mit (sicherheit) (zu) beurteilen|beurteilt|bewerten|einschätzen,
    nicht (ausreichend|sicher|diagnostisch) verwertbar* (abgebildet|dargestellt),
    eingeschränkt|bedingt|kaum verwertbar*, unverwertbar*,
    ebenfalls|auch nicht (sicher|ausreichend|verlässlich) beurteilbar]
  left: [links, linke|linker|linkes|linken|linkem, linksseitig*, li]
  right: [rechts, rechte|rechter|rechtes|rechten|rechtem, rechtsseitig*, re]
  bilateral: [beidseits, beidseitig*, beiderseits, bds, bilateral*, beide|beider|beiden]
  trace: [minimal*, winzig*, spur, spuren, spurweise, hauch*, angedeutet*, marginal*, geringst*, kleinst*, spärlich*,
    punktförmig*, minimal ausgeprägt*, kaum, allenfalls minimal*, minim, ganz|sehr|äußerst gering*|wenig|diskret*,
    verschwindend gering*, kaum nennenswert*, filmartig*, winzigst*, diskretest*, geringfügigst*]
  small: [gering*, ggr, klein|kleine|kleiner|kleines|kleinen|kleinem, kleinere*, kl, kleinvolumig*, kleinflächig*,
    leicht*, mild*, diskret*, diskr, dezent*, wenig, etwas, niedriggradig*, low grade, beginnend*, initial*, inzipient*,
    incipient*, früh|frühe|früher|frühen, zart|zarte|zarter|zartes|zarten, schmal|schmale|schmaler|schmalen,
    etwas zu viel, gering*|leicht*|wenig|diskret|dezent|mild|schwach ausgeprägt*|ausgedehnt*|fortgeschritten*,
    nicht (sehr|besonders) groß*|ausgeprägt*, schlitzförmig*, spaltförmig*, leichtgr, geringgr, niedriggr, ger, beg,
    beginn, unbedeutend*, unwesentlich*, bescheiden*, ein bisschen, bißchen, im anfangsstadium|frühstadium, anfänglich*,
    niedergradig*, erbsengroß*, kirschkerngroß*, bohnengroß*, haselnussgroß*, linsengroß*, kirschgroß*]
  moderate: [mäßig*, mittelgradig*, mittelgr, mgr, moderat*, mittelgroß*, mittelschwer*, mittelstark*, mittelvolumig*,
    deutlich*, größere*, nicht unerheblich*, mäßig*|mittelgradig* ausgeprägt*|ausgedehnt*|fortgeschritten*|groß*, mäß,
    mittlere* menge|größe|ausmaß*|ausprägung|grades, mäßiggr, mittelmäßig*, beachtlich*,
    ordentliche|ordentlicher|ordentlichen, deutl]
  large: [groß|große|großer|großes|großen|großem, großvolumig*, großflächig*, ausgeprägt*, ausgepr, ausgedehnt*,
    hochgradig*, höhergradig*, hochgr, hgr, high grade, schwer|schwere|schwerer|schweres|schweren|schwerem, schwerst*,
    schwergradig*, massiv*, erheblich*, fortgeschritten*, stark*, reichlich*, voluminös*, prall*, riesig*, viel,
    beträchtlich*, kräftige|kräftiger|kräftigen|kräftigem, mächtig*, enorm*, gewaltig*, monströs*, immens*, exzessiv*,
    gravierend*, höhergr, fortgeschr, ausged, im endstadium, extrem*, stattlich*, hühnereigroß*, faustgroß*,
    pflaumengroß*, mandarinengroß*, tennisballgroß*]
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
  earlier: [zuvor, vorher, vormals, ehemals, damals, vu, voruntersuchung, vorbefundlich, von ehemals, früher,
    ursprünglich, seinerzeit, zuletzt, vormalig*, im vorbefund, voraufnahme*]
  distance: [oberhalb, unterhalb, entfernt, proximal, distal, kranial, kaudal]
  # Phrases that look like a cue or a grade and are none.
  ignore: [das|dem|im|vom|zum alter,
    keine|ohne (wesentliche|relevante|signifikante) (befund) änderung|dynamik|progredienz|progression|zunahme,
    keine|ohne (wesentliche|relevante|signifikante) größenzunahme|größenänderung|größenprogredienz|befundwandel,
    nicht nur, kein|ohne zweifel, zweifelsfrei*, normvariante, jahre alt*, frei|freie|freier|freien rand*|luft,
    nicht (mehr) (ganz) frisch*, nicht (vollständig|komplett|ganz|knöchern) konsolidiert*|verheilt*|durchbaut*,
    teilweise|partiell|weitgehend|fast|nahezu (vollständig|komplett) zurückgebildet|abgeklungen|resorbiert,
    nicht (vollständig|komplett|ganz) zurückgebildet|abgeklungen|resorbiert, vergleich zur|mit (der) gegenseite,
    v a im|am|in|an|des|der|bei|beim|dorsal|ventral|zentral, soweit beurteilbar|erkennbar|abgrenzbar|einsehbar,
    gering|wenig|minimal|leicht|nicht (wesentlich) disloziert*|verschoben*|imprimiert*, von|beiden seiten,
    ohne (i) (v) km|kontrastmittel*|kontrast, mehr als normal|physiologisch|üblich, über das physiologische|normale maß,
    soweit _ beurteilbar, bis auf (ca|etwa) N, bis auf (die|ein|etwa) hälfte|drittel, nicht zuletzt, kein wunder,
    ohne|keine frage, steht außer frage|zweifel, nicht zu übersehen, kein* (_) zweifel (an|am), nicht überraschend,
    ohne weiteres, nicht (_) abgeheilt|ausgeheilt,
    größtenteils|überwiegend|teils|unvollständig zurückgebildet|abgeklungen|resorbiert, seit YYYY, o N,
    untersuchung|aufnahme|aufnahmen|voruntersuchung|voraufnahme*|vorbefund|mrt|ct|röntgen|vu von YYYY,
    untersuchung|aufnahme|aufnahmen|voruntersuchung|voraufnahme*|vorbefund|mrt|ct|röntgen|vu aus (dem) (jahr|jahre) YYYY,
    untersuchung|aufnahme|aufnahmen|voruntersuchung|voraufnahme*|vorbefund|mrt|ct vom vorjahr, als (im) (jahr) YYYY,
    als im vorjahr, als vor _ jahr|jahren|monaten, gegenüber|zu YYYY,
    ehemals|zuvor|vormals|früher|vorher|damals|ursprünglich (noch) groß*|ausgeprägt*|deutlich*|massiv*|mäßig*|erheblich*,
    menge|ausmaß|größe|alter|ausdehnung (ist) nicht (_) (zu) beurteil*, bestätigt|erhärtet sich der verdacht auf,
    keine|ohne|fehlende (vollständige|komplette) (knöcherne) konsolidierung|konsolidation|durchbauung,
    mit oder ohne kontrastmittel|km, bestätigt werden, zu bestätigen,
    tag|tage|woche|wochen|stunden alt|alte|alter|altes|alten, nicht aus dem|der|den, sich|reicht|reichen nicht aus]
  likewise: [ebenso, ebenfalls, auch, gleichfalls, desgleichen, dito, genauso, gleichermaßen, analog,
    dasselbe|gleiches|selbiges|entsprechendes gilt (auch) für, das gleiche gilt (auch) für, ebensowenig,
    ebenso|genauso wenig, auch|ebenfalls nicht]
  only: [nur, lediglich, einzig, allein, bloß, ausschließlich]
  versus: [versus, vs, dd, differentialdiagnostisch|differenzialdiagnostisch]
  now: [jetzt, nun, nunmehr, aktuell, heute, inzwischen, mittlerweile, derzeit]
  confirms: [bestätigt, bestätigen, bewahrheitet]

numbers:
  1: [eins, erst, ersten]
  2: [zwei, zweit, zweiten]
  3: [drei, dritt, dritten]
  4: [vier, viert, vierten]
  5: [fünf]
