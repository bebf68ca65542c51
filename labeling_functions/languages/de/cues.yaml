cues:
  negation:
    before: [kein, keine, keiner, keines, keinen, keinem, keinerlei, ohne, weder, nie, niemals, frei von, ausschluss,
      fehlen von|eines|einer, fehlende* nachweis, negativ für|auf, anstatt, statt,
      kein*|ohne (sichere*|eindeutige*|direkte*|weitere*) hinweis*|anhalt*|verdacht auf|für, nicht im sinne,
      nicht wie bei, nicht bis, nicht für, nicht um, nicht als, nichts spricht für, spricht gegen, nichts deutet auf,
      nicht mit, kein* (sichere*|eindeutige*|direkte*|weitere*) hinweis*|anhalt* eines|einer|darauf|dafür,
      nichts deutet|weist|spricht (hier) auf|für, "nichts (,) was (auf|für)", weit und breit kein*,
      keine spur (von|eines|einer), keine rede von, sprechen gegen, ausschl,
      k hinw|hinweis|anhalt|nachw|nachweis (auf|für), o hinw|hinweis|anhalt|nachw|nachweis (auf|für),
      kein hinw (auf|für), fehlende* hinweis*|zeichen (auf|für), nichts von, vortäuschung eines|einer,
      nicht aber|jedoch ein|eine|einen, nicht etwa]
    after: [nicht gefunden, (auch) keiner|keins|keines,
      nicht (sicher|eindeutig|klar) nachweisbar|abgrenzbar|erkennbar|sichtbar|darstellbar|dargestellt|vorhanden,
      nicht (sicher|eindeutig|klar) ersichtlich|fassbar|feststellbar|detektierbar|objektivierbar|identifizierbar,
      nicht (sicher|eindeutig) (zu) nachweisen|abgrenzen|erkennen|sehen|finden|darstellen|belegen|bestätigen|sichern,
      nicht (sicher|eindeutig) nachzuweisen|abzugrenzen|festzustellen|darzustellen|auszumachen|feststellen,
      nicht (sicher|eindeutig) nachgewiesen|abgegrenzt|gesehen|gefunden|festgestellt|bestätigt|erfüllt|gegeben,
      nicht vor, nicht zur darstellung, ausgeschlossen, auszuschließen, ausschließen, negativ, nein, fehlanzeige,
      nicht vermehrt, in|auf keiner|keinem _ (mehr) abgrenzbar|nachweisbar|erkennbar|darstellbar|sichtbar|abzugrenzen,
      nirgends|nirgendwo (mehr) abgrenzbar|nachweisbar|erkennbar|darstellbar|sichtbar|abzugrenzen, nicht erkennen,
      nicht zu erheben, nicht zu verzeichnen, sind|ist nicht zu sehen,
      nicht (sicher) tastbar|palpabel|auskultierbar|hörbar|auslösbar|bekannt|aufgetreten|berichtet|angegeben|beobachtet,
      trat|traten nicht auf, grenzt|grenzen sich nicht ab, stellt|stellen sich nicht dar,
      nicht (zu) entdecken|entdeckt|ausmachen|verifizieren|verifiziert|objektivieren|erhärten|erhärtet|belegt|detektieren|detektiert|identifizieren|nachvollziehen|nachvollziehbar|belegbar|verifizierbar|auffindbar|evident|ausgebildet,
      keine rede, keine spur, widerlegt, entkräftet, ausgeräumt, vorgetäuscht, vortäuscht, vortäuschen, vortäuschte,
      fehlgedeutet, fehlinterpretiert, neg, n nachweisbar|nachw, nicht nachw, nicht gebildet,
      nicht eingetreten|entstanden|vorliegend, nichts (zu) sehen|erkennen|finden, nicht der fall, vergeblich, vergebens,
      hat|hatte der|die patient* nicht, hat|hatte er|sie nicht, nicht gekommen,
      nicht entwickelt|eingestellt|angesammelt, scheidet|scheiden (_) aus, nicht in betracht|frage, nicht infrage,
      kam es nicht, nicht zugezogen|davongetragen|erlitten,
      nicht (zu) diagnostizieren|konstatieren|attestieren|beobachten, ausgeblieben, vom tisch, verworfen]
    either: [fehlt, fehlen, besteht|bestehen (ebenfalls|auch|aktuell|hier) nicht, liegt|liegen (_) nicht vor,
      findet|finden|zeigt|zeigen|ergibt|ergeben|bestätigt sich (ebenfalls|auch|aktuell|hier) nicht,
      sehe|erkenne|finde ich nicht, sieht|erkennt|findet man nicht,
      kein* (sichere*|eindeutige*|direkte*) hinweis*|anhalt*, in|an keinem|keiner der|von (beiden), nirgends, nirgendwo,
      verneint, verneinte, negiert, negierte, fand|fanden|zeigte|zeigten|ergab|ergaben|bestätigte sich nicht,
      bestand|bestanden nicht, lag|lagen (_) nicht vor, lässt|lassen sich (jedoch|aber) weder,
      sehe|erkenne|finde|entdecke|sehen|erkennen|finden ich|wir (_) (_) nicht|keinen|keine|keines, gibt es (_) nicht,
      hat|haben sich (_) nicht bestätigt|gebildet|gezeigt|gefunden, besteht|bestehen _ nicht,
      findet|finden|zeigt|zeigen|bestätigt sich _ nicht, kein* von beiden, keine|keiner|keines der beiden,
      nicht bestätigen, spricht|deutet (_) nichts, lässt|lassen sich (_) weder, findet|finden|zeigt|zeigen sich weder,
      besteht|liegt weder, ebenso|genauso wenig wie, ebensowenig wie,
      besteht|bestehen|liegt|liegen ebenso|genauso wenig, findet|finden|zeigt|zeigen sich ebenso|genauso wenig,
      besteht|bestehen|liegt|liegen ebensowenig, findet|finden|zeigt|zeigen sich ebensowenig]
    # Only against its own word, so that a "nicht dislozierte Fraktur" stays a fracture.
    prefix: [nicht (mehr) (sicher|eindeutig|wesentlich|relevant|signifikant|nennenswert|pathologisch|höhergradig), o,
      nichts (davon) (ist), ist|sind (_) nichts]
    suffix: [frei, freie, freier, freies, freien, freiem, ist|sind (_) nichts]
    just_before: [imitiert, simuliert]
  resolved:
    before: [(vollständige|komplette) rückbildung|resorption, entfernung (des|der), vollständige|komplette regredienz,
      (vollständiges|komplettes) abklingen|verschwinden,
      vollständige*|komplette* rückgang|remission|ausheilung|abheilung, exstirpation (des|der|einer|eines)]
    after: [nicht mehr (sicher|eindeutig|klar) nachweisbar|abgrenzbar|erkennbar|sichtbar|darstellbar|dargestellt,
      nicht mehr (zu) vorhanden|nachzuweisen|abzugrenzen|sehen|erkennen|nachweisen|abgrenzen|vor, besteht nicht mehr,
      wurde|wurden (inzwischen|zwischenzeitlich|bereits) entfernt|gezogen,
      nichts mehr (zu) sehen|erkennen|übrig|nachweisbar|finden,
      nicht mehr (zu) finden|auffindbar|fassbar|feststellbar|festzustellen|auszumachen|ersichtlich|darzustellen|da,
      sehe|finde|erkenne ich nicht mehr, findet|finden|zeigt|zeigen sich nicht mehr, bestehen nicht mehr,
      liegt|liegen nicht mehr vor, ist|sind weg]
    either: [zurückgebildet*, rückgebildet*, abgeklungen*, resorbiert*, verschwunden*,
      vollständig|komplett rückläufig*|regredient*, exstirpiert, vollremission, restitutio ad integrum,
      vollständig|komplett|ganz|restlos entleert|zurückgegangen|abgeschwollen, zur ruhe gekommen,
      hat|haben sich (_) aufgelöst|gelegt]
  hedge:
    before: [verdacht auf, verd auf|a, v a, verdächtig|suspekt auf|für, möglicherweise, eventuell*, evtl, vielleicht,
      ggf, gegebenenfalls, womöglich, könnte, könnten, kann|können (auch) einem|einer, mögl, fragl,
      mögliche|möglicher|mögliches|möglichen|möglichem, potentiell*, potenziell*, möglichkeit eines|einer, unklar ob,
      dd, differentialdiagnos*|differenzialdiagnos*, allenfalls fraglich*, kein (sicherer) ausschluss,
      ob der|die|das|ein|eine|es|hier|zusätzlich|auch, nicht (sicher) beurteilbar hinsichtlich|bezüglich, va, vd a|auf,
      verdachtsweise, verdachtsdiagnose, unter umständen, u u, eventl, evt, möglw, könnte|kann (es) sich (auch) um,
      "fraglich (,) ob", "offen (,) ob", "unklar|unsicher|ungewiss (,) ob", ob (_) ein|eine, entweder, verdachtsmoment*,
      grenzwertig* für, grenzbefund zu|zum|zur, lässt|lassen an, mit oder ohne]
    either: [möglich, fraglich*, denkbar*, unwahrscheinlich, wenig|weniger wahrscheinlich, zweifelhaft*, unsicher,
      nicht (_) (_) (_) auszuschließen*|ausgeschlossen|ausschließen|ausschließbar*,
      weder (_) (_) noch (_) auszuschließen|ausschließen|ausgeschlossen, in betracht, in frage, infrage,
      zu diskutieren|erwägen, nicht (sicher|eindeutig) (zu) differenzier*|unterscheid*,
      nicht (sicher|eindeutig) (zu) sagen|entscheiden|klären, bleibt offen|unklar, schwer auszuschließen,
      nicht (_) (_) gesichert|bewiesen|beweisend|beweisbar|beweisen, ungesichert, unbewiesen, ungewiss,
      nicht (sicher|eindeutig) (von|vom) (_) (_) (zu) trennen|unterscheiden|differenzieren, nicht (_) (_) (_) auszuschl,
      nicht (sicher) ausgeschl, weder (_) (_) noch (_) (zu) widerlegen|entkräften|verneinen,
      nicht (_) von der hand zu weisen, kaum auszuschließen, nicht (_) (zu) entscheidbar|entschieden|entscheiden,
      dahingestellt, zur diskussion|debatte, im raum, im bereich des möglichen]
    just_before: [verdacht, suspekt*, verdächtig*]
    just_after: [nicht (mehr) (sicher|ausreichend|zuverlässig|suffizient|adäquat|abschließend|valide) beurteilbar*,
      nicht (mehr) (sicher|ausreichend|zuverlässig|suffizient|adäquat|abschließend|valide) (zu) beurteilen|beurteilt,
      (nur) eingeschränkt (zu) beurteilbar*|beurteilen]
    suffix: [verdacht, verdächtig*, suspekt*]
    beside: ["?"]
    after: [nur|lediglich|bloß (als|ein|eine) verdacht|vermutung|verdachtsdiagnose,
      bleibt|bleiben (_) (_) (ein|eine|als) verdacht|vermutung|verdachtsdiagnose|spekulativ|ungewiss|hypothetisch,
      als verdacht, vorliegen könnte|könnten|kann, entsprechen könnte|könnten|kann, handeln könnte|kann,
      sein könnte|könnten, zu denken, diskutiert|erwogen (werden), wäre|ist vorstellbar,
      nicht (sicher|eindeutig) (voneinander) unterschieden|differenziert|getrennt werden, unter|mit vorbehalt,
      nicht mit (letzter) sicherheit (zu) sagen|belegen|beweisen|diagnostizieren|bestätigen|sichern,
      wird|werden (_) vermutet, weder beweisen|belegen|bestätigen|sichern noch ausschliessen, nicht aus]
  probable:
    before: [hinweis|hinweise|hinweisen|hinweisend|anhalt|anhaltspunkte auf|für, spricht|sprechen (eher) für,
      deutet|deuten auf, am ehesten, a e, in erster linie, wohl, mutmaßlich*, vermutet*, dürfte, dürften, scheint,
      anscheinend, suggestiv für, wahrsch, hinw auf|für, vermutl, whs, wahrscheinl, mutmaßl, vieles|einiges spricht für,
      vermute, legt|legen den verdacht]
    either: [wahrscheinlich*, höchstwahrscheinlich*, vermutlich*, anzunehmen, zu vermuten, vermuten]
    after: [hindeutend, hindeuten, hindeutet, naheliegend]
  compatible:
    before: [vereinbar mit, passend zu|zum|zur, im sinne, i s (e|v), wie bei, entsprechend einem|einer, typisch für,
      als ausdruck, i s, vereinb mit, passt|passen zu|zum|zur]
    after: [vereinbar]
  differential:
    either: [oder, versus, vs, und/oder, dd, differentialdiagnostisch|differenzialdiagnostisch]
  history:
    before: [anamnestisch*, laut anamnese|patient*, anamn, laut|lt überweisung|zuweiser|zuweisung|angabe*|vorbericht,
      lt anamnese|patient*|pat,
      kontrolle|verlaufskontrolle|nachuntersuchung|nachkontrolle (N) (wochen|monate|jahre) nach,
      vor _ monaten|jahren sturz|skisturz|unfall|skiunfall|trauma mit]
    either: [in der anamnese|vorgeschichte|eigenanamnese]
  surgery:
    before: [zustand|zust|status|st nach|n, z n, zn, st p, status post, status|zustand n, st post]
    beside: [operiert*, voroperiert*, genäht*, refixiert*, reseziert*, teilreseziert*, rekonstruiert*, versorgt*,
      saniert*, osteosynthetisiert*, verschraubt*, verplattet*, teilentfernt*, geglättet*]
  old:
    beside: [alt|alte|alter|altes|alten|altem, ältere*, verheilt, ausgeheilt, abgeheilt, konsolidiert, durchbaut,
      vor N|einigen|vielen|mehreren jahren|monaten, vor jahren, im jahr|jahre YYYY, aus (dem) (jahr|jahre) YYYY,
      YYYY erlitten*|behandelt*|operiert*|versorgt*|punktiert*|entfernt*|zugezogen*,
      vor zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf|zwanzig|etlichen jahren, vor einem jahr,
      vor jahrzehnten, vor langer zeit, in der kindheit|jugend, als kind|jugendliche*, im kindesalter, im vorjahr,
      letztes|voriges jahr, jahr|datum erlitten*|behandelt*|operiert*|punktiert*|entfernt*, vernarbte* alte*,
      vor zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf monaten]
    after: [verheilt, ausgeheilt, abgeheilt, konsolidiert, durchbaut,
      knöchern (fest) konsolidiert|durchbaut|verheilt|überbrückt, zusammengewachsen, ausgeheilt ist]
    just_before: [frühere*, ehemalig*, abgelaufen*, stattgehabt*, zurückliegend*, residuen|residuum|folgen (nach),
      verheilte*, ausgeheilte*, abgeheilte*, konsolidierte*, durchbaute*, einstig*, damalig*, seinerzeitig*,
      durchgemacht*, überstanden*, residuum|residuen|spätfolge*|folgezustand|narbe eines|einer|nach,
      knöchern konsolidierte*|durchbaute*|verheilte*,
      vollständige|komplette|regelrechte (knöcherne) konsolidierung|konsolidation|durchbauung]
    suffix: [YYYY, jahr, jahreszahl]
  prior:
    before: [vorbeschrieben*, zuvor|vormals|damals (beschrieben*|nachweisbar*|gesehen*), vorbefundlich, vorbeschr,
      früher|seinerzeit|zuletzt|ehemals|auswärts|extern beschrieben*|gesehen*|diagnostiziert*|nachgewiesen*, damals,
      seinerzeit, von ihnen vermutet*|befürchtet*|erfragt*|angefragt*, klinisch vermutet*,
      ihr|ihrem|ihren|ihres verdacht* auf,
      voruntersuchung|voraufnahme*|vorbefund (vom|von|aus) (_) (_) zeigte|zeigten|ergab|ergaben|beschrieb]
    either: [in|bei (der|den) (letzten) voruntersuchung*|voraufnahme*|vu, im vorbefund, im (letzten) vor mrt|ct,
      in der vorunters, von YYYY, vom vorjahr, des vorjahres, vom letzten jahr]
  persists:
    either: [weiterhin, unverändert*, idem, konstant*, größenkonstant*, stationär*, stabil*, persistier*, erneut,
      wieder, nach wie vor, noch, jetzt, nun, nunmehr, aktuell, progredient*, zunehmend*, zugenommen, abgenommen,
      rückläufig*, regredient*, größenprogredient*, größenregredient*, fortbestehend*,
      deutlich|stark|erheblich|gering|leicht|etwas rückläufig*|regredient*|gebessert*|progredient*,
      deutlich|stark|erheblich|gering|leicht|etwas zugenommen|abgenommen, bestätigt, bestätigen, bewahrheitet,
      deutlich|stark|erheblich|gering|leicht|etwas zurückgegangen|verkleinert|vergrößert|kleiner|größer|weniger, heute]
  query:
    before: [zum ausschluss, frage (nach), zur frage|abklärung|klärung, abklärung, bitte (um) (ausschluss),
      geltend gemacht, empfehle*, risiko für, suche nach, klinisch* (v|verdacht) a|auf,
      überwiesen|zuweisung|überweisung wegen|mit|bei verdacht auf,
      sie vermuten|vermuteten|fragen|fragten|befürchten|befürchteten|baten|bitten, ihre|ihrer frage nach,
      gefragt (ist|war|wird|wurde) nach, fragestellung, mit der frage (nach|ob),
      zugewiesen|überwiesen|vorstellung|zuweisung|überweisung (erfolgte) wegen|mit|bei|unter (dem) v|verdacht|verdachts a|auf,
      klin v|verdacht a|auf, klinisch besteht|bestand (der) verdacht auf, z a, zum ausschl,
      überweisung|zuweisung|vorstellung|überwiesen|zugewiesen unter|mit (dem|der) verdacht*,
      "zu klären (ist|war|sei|gilt) (,) ob", "geklärt werden soll* (,) ob", "soll|sollte geklärt werden (,) ob",
      hausarzt|hausärztin|zuweiser*|orthopäde|orthopädin|überweiser*|kollege|kollegin vermute*|frag*|befürchte*]
    after: [empfohlen, erbeten, vermuteten, vermutet haben|hatten, auszuschließen war|galt,
      ausgeschlossen werden soll|sollte]
  generic:
    prefix: [dr (med) (_), zentrum|klinik|institut|ambulanz|praxis für, sensitivität für (ein|eine|einen)]
    suffix: [ambulanz, zentrum, sprechstunde, protokoll, prophylaxe, prävention, risiko]
  conditional:
    before: [falls, sofern, im falle, zur vermeidung|prophylaxe]
  family:
    before: [familienanamnes*, familiär]
  other_side:
    either: [kontralateral*, gegenseite, gegenseitig*, gegenknie, andere* seite|knie, gegenüberliegende* knie*|seite,
      andere* kniegelenk*|bein, nicht untersuchte* knie*|seite, gegenbein]

joints:
  except: [im gegensatz zu|zum|zur, anders als]

# For `assess()`.
narrative:
  background: [bekannte*, vorbekannte*, langjährige*]
  standing: [(arterielle) hypertonie, diabetes, hyperlipid*, hypercholesterin*, copd, asthma, khk,
    koronare herzkrankheit, vorhofflimmern, hypothyreose, adipositas, osteoporose, epilepsie, demenz, depression,
    nikotinabusus, chronische* _]
  without: [ohne]
