cues:
  negation:
    before: [kein, keine, keiner, keines, keinen, keinem, keinerlei, ohne, weder, nie, niemals, frei von, ausschluss,
      fehlen von|eines|einer, fehlende* nachweis, negativ für|auf, anstatt, statt,
      kein*|ohne (sichere*|eindeutige*|direkte*|weitere*) hinweis*|anhalt*|verdacht auf|für, nicht im sinne,
      nicht wie bei, nicht bis, nicht für, nicht um, nicht als, nichts spricht für, spricht gegen, nichts deutet auf,
      nicht mit, kein* (sichere*|eindeutige*|direkte*|weitere*) hinweis*|anhalt* eines|einer|darauf|dafür]
    after: [nicht (sicher|eindeutig|klar) nachweisbar|abgrenzbar|erkennbar|sichtbar|darstellbar|dargestellt|vorhanden,
      nicht (sicher|eindeutig|klar) ersichtlich|fassbar|feststellbar|detektierbar|objektivierbar|identifizierbar,
      nicht (sicher|eindeutig) (zu) nachweisen|abgrenzen|erkennen|sehen|finden|darstellen|belegen|bestätigen|sichern,
      nicht (sicher|eindeutig) nachzuweisen|abzugrenzen|festzustellen|darzustellen|auszumachen|feststellen,
      nicht (sicher|eindeutig) nachgewiesen|abgegrenzt|gesehen|gefunden|festgestellt|bestätigt|erfüllt|gegeben,
      nicht vor, nicht zur darstellung, ausgeschlossen, auszuschließen, ausschließen, negativ, nein, fehlanzeige,
      nicht vermehrt, in|auf keiner|keinem _ (mehr) abgrenzbar|nachweisbar|erkennbar|darstellbar|sichtbar|abzugrenzen,
      nirgends|nirgendwo (mehr) abgrenzbar|nachweisbar|erkennbar|darstellbar|sichtbar|abzugrenzen, nicht erkennen,
      nicht zu erheben, nicht zu verzeichnen, sind|ist nicht zu sehen,
      nicht (sicher) tastbar|palpabel|auskultierbar|hörbar|auslösbar|bekannt|aufgetreten|berichtet|angegeben|beobachtet,
      trat|traten nicht auf, grenzt|grenzen sich nicht ab, stellt|stellen sich nicht dar]
    either: [fehlt, fehlen, besteht|bestehen (ebenfalls|auch|aktuell|hier) nicht, liegt|liegen (_) nicht vor,
      findet|finden|zeigt|zeigen|ergibt|ergeben|bestätigt sich (ebenfalls|auch|aktuell|hier) nicht,
      sehe|erkenne|finde ich nicht, sieht|erkennt|findet man nicht,
      kein* (sichere*|eindeutige*|direkte*) hinweis*|anhalt*, in|an keinem|keiner der|von (beiden), nirgends, nirgendwo,
      verneint, verneinte, negiert, negierte, fand|fanden|zeigte|zeigten|ergab|ergaben|bestätigte sich nicht,
      bestand|bestanden nicht, lag|lagen (_) nicht vor, lässt|lassen sich (jedoch|aber) weder]
    # Only against its own word, so that a "nicht dislozierte Fraktur" stays a fracture.
    prefix: [nicht (mehr) (sicher|eindeutig|wesentlich|relevant|signifikant|nennenswert|pathologisch|höhergradig)]
    suffix: [frei, freie, freier, freies, freien, freiem]
  resolved:
    before: [(vollständige|komplette) rückbildung|resorption, entfernung (des|der), vollständige|komplette regredienz]
    after: [nicht mehr (sicher|eindeutig|klar) nachweisbar|abgrenzbar|erkennbar|sichtbar|darstellbar|dargestellt,
      nicht mehr (zu) vorhanden|nachzuweisen|abzugrenzen|sehen|erkennen|nachweisen|abgrenzen|vor, besteht nicht mehr,
      wurde|wurden (inzwischen|zwischenzeitlich|bereits) entfernt|gezogen]
    either: [zurückgebildet*, rückgebildet*, abgeklungen*, resorbiert*, verschwunden*,
      vollständig|komplett rückläufig*|regredient*]
  hedge:
    before: [verdacht auf, verd auf|a, v a, verdächtig|suspekt auf|für, möglicherweise, eventuell*, evtl, vielleicht,
      ggf, gegebenenfalls, womöglich, könnte, könnten, kann|können (auch) einem|einer, mögl, fragl,
      mögliche|möglicher|mögliches|möglichen|möglichem, potentiell*, potenziell*, möglichkeit eines|einer, unklar ob,
      dd, differentialdiagnos*|differenzialdiagnos*, allenfalls fraglich*, kein (sicherer) ausschluss,
      ob der|die|das|ein|eine|es|hier|zusätzlich|auch, nicht (sicher) beurteilbar hinsichtlich|bezüglich]
    either: [möglich, fraglich*, denkbar*, unwahrscheinlich, wenig|weniger wahrscheinlich, zweifelhaft*, unsicher,
      nicht (_) (_) (_) auszuschließen*|ausgeschlossen|ausschließen|ausschließbar*,
      weder (_) (_) noch (_) auszuschließen|ausschließen|ausgeschlossen, in betracht, in frage, infrage,
      zu diskutieren|erwägen, nicht (sicher|eindeutig) (zu) differenzier*|unterscheid*,
      nicht (sicher|eindeutig) (zu) sagen|entscheiden|klären, bleibt offen|unklar, schwer auszuschließen]
    just_before: [verdacht, suspekt*, verdächtig*]
    just_after: [nicht (mehr) (sicher|ausreichend|zuverlässig|suffizient|adäquat|abschließend|valide) beurteilbar*,
      nicht (mehr) (sicher|ausreichend|zuverlässig|suffizient|adäquat|abschließend|valide) (zu) beurteilen|beurteilt,
      (nur) eingeschränkt (zu) beurteilbar*|beurteilen]
    suffix: [verdacht, verdächtig*, suspekt*]
    beside: ["?"]
  probable:
    before: [hinweis|hinweise|hinweisen|hinweisend|anhalt|anhaltspunkte auf|für, spricht|sprechen (eher) für,
      deutet|deuten auf, am ehesten, a e, in erster linie, wohl, mutmaßlich*, vermutet*, dürfte, dürften, scheint,
      anscheinend, suggestiv für, wahrsch]
    either: [wahrscheinlich*, höchstwahrscheinlich*, vermutlich*, anzunehmen, zu vermuten, vermuten]
  compatible:
    before: [vereinbar mit, passend zu|zum|zur, im sinne, i s (e|v), wie bei, entsprechend einem|einer, typisch für,
      als ausdruck]
    after: [vereinbar]
  differential:
    either: [oder, versus, vs, und/oder, dd, differentialdiagnostisch|differenzialdiagnostisch]
  history:
    before: [anamnestisch*, laut anamnese|patient*]
    either: [in der anamnese|vorgeschichte|eigenanamnese]
  surgery:
    before: [zustand|zust|status|st nach|n, z n, zn, st p, status post]
    beside: [operiert*, voroperiert*, genäht*, refixiert*, reseziert*, teilreseziert*, rekonstruiert*, versorgt*,
      saniert*]
  old:
    beside: [alt|alte|alter|altes|alten|altem, ältere*, verheilt, ausgeheilt, abgeheilt, konsolidiert, durchbaut,
      vor N|einigen|vielen|mehreren jahren|monaten, vor jahren]
    after: [verheilt, ausgeheilt, abgeheilt, konsolidiert, durchbaut]
    just_before: [frühere*, ehemalig*, abgelaufen*, stattgehabt*, zurückliegend*, residuen|residuum|folgen (nach),
      verheilte*, ausgeheilte*, abgeheilte*, konsolidierte*, durchbaute*]
  prior:
    before: [vorbeschrieben*, zuvor|vormals|damals (beschrieben*|nachweisbar*|gesehen*), vorbefundlich]
    either: [in|bei (der|den) (letzten) voruntersuchung*|voraufnahme*|vu, im vorbefund]
  persists:
    either: [weiterhin, unverändert*, idem, konstant*, größenkonstant*, stationär*, stabil*, persistier*, erneut,
      wieder, nach wie vor, noch, jetzt, nun, nunmehr, aktuell, progredient*, zunehmend*, zugenommen, abgenommen,
      rückläufig*, regredient*, größenprogredient*, größenregredient*, fortbestehend*,
      deutlich|stark|erheblich|gering|leicht|etwas rückläufig*|regredient*|gebessert*|progredient*,
      deutlich|stark|erheblich|gering|leicht|etwas zugenommen|abgenommen]
  query:
    before: [zum ausschluss, frage (nach), zur frage|abklärung|klärung, abklärung, bitte (um) (ausschluss),
      geltend gemacht, empfehle*, risiko für, suche nach, klinisch* (v|verdacht) a|auf,
      überwiesen|zuweisung|überweisung wegen|mit|bei verdacht auf]
    after: [empfohlen, erbeten]
  conditional:
    before: [falls, sofern, im falle, zur vermeidung|prophylaxe]
  family:
    before: [familienanamnes*, familiär]
  other_side:
    either: [kontralateral*, gegenseite, gegenseitig*, gegenknie, andere* seite|knie]

joints:
  except: [im gegensatz zu|zum|zur, anders als]

# Read by `assess()` only.
narrative:
  background: [bekannte*, vorbekannte*, langjährige*]
  standing: [(arterielle) hypertonie, diabetes, hyperlipid*, hypercholesterin*, copd, asthma, khk,
    koronare herzkrankheit, vorhofflimmern, hypothyreose, adipositas, osteoporose, epilepsie, demenz, depression,
    nikotinabusus, chronische* _]
  without: [ohne]
