name: German

spellings: {ae: a, oe: o, ue: u}

# Parts that stand inside or at the end of a compound. A stem finds the first part without a split. A longer entry
# keeps a word whole that a shorter one would cut: "einriss", "rupturiert".
compound_parts: [frei, verdacht, verdächtig, suspekt, typisch, bedingt, assoziiert, gradig, zeichen, nachweis,
  ausschluss, befund, erguss, flüssigkeit, fraktur, frakturiert, frakturierung, bruch, ruptur, rupturiert, riss,
  einriss, ausriss, gerissen, eingerissen, ausgerissen, abgerissen, angerissen, durchgerissen, zerrissen, ödem,
  ödematös, ödematisiert, zyste, cyste, läsion, schaden, schädigung, verletzung, defekt, verlust, verdickung,
  veränderung, degeneration, signal, kontusion, contusion, prellung, trauma, traumatisch, narbe, gelenk, knorpel,
  sehne, muskel]

markers: [der, die, das, dem, und, mit, ohne, kein, keine, keinen, keiner, nicht, ist, sind, sich, eine, einer, eines,
  einem, im, am, zum, zur, vom, bei, sowie, auch, nach, auf, rechts, rechten, linken, befund, beurteilung, nachweis,
  regelrecht, regelrechte, unauffällig, unauffällige, unauffaellig, darstellung, zeigt, geringer, deutlicher, mrt,
  erguss, riss, intakt, weder]
dangling: [der, das, dem, den, des, eine, einer, eines, einem, einen, und, oder, sowie, mit, ohne, kein, keine, keinen,
  keiner, zum, zur, vom, von, bei, beim, für, fuer, weder, aber, jedoch, zwischen, sich]
abbreviations: [st.p, st, v, a, sup, inf, asc, desc, p.a, a.p, z.b, z.n, v.a, a.e, i.s, i.s.e, i.s.v, i.b, d.h, u.a,
  z.t, e.p, bzw, ca, ggf, evtl, bzgl, insb, insbes, inkl, vgl, ggü, sog, entspr, zust, verd, med, lat, dors, ventr,
  vord, hint, fem, tib, lig, ligg, prox, dist, max, gr, mind, deg, degen, geringgr, mittelgr, hochgr, ggr, mgr, hgr,
  mögl, wahrsch, fragl, re, li, bek, kl, diskr, ausgepr, pathol, retropat, rez, zw, anamn, klin, beurt, nebenbef, proc,
  vorst, deutl, mäß, mäßiggr, leichtgr, niedriggr, höhergr, fortgeschr, ausged, eingeschr, beg, chron, traumat,
  posttraumat, subchondr, mediopat, suprapat, femoropat, femorotib, trochl, horiz, kompl, hinw, vorbek, vorbeschr,
  fragest, indik, zus, zusammenf, diagn, u, tibiofem, retrop]
after_ordinals: [grad, rippe, januar, februar, märz, april, juni, juli, august, september, oktober, november, dezember,
  icr, bwk, lwk, brustwirbel, lendenwirbel, interkostal]

headings:
  history: [anamnese, klinik, klinische angaben, klinische angabe, klinische information, klinische informationen,
    klinische fragestellung, klinischer befund, fragestellung, frage, indikation, rechtfertigende indikation,
    klinik und fragestellung, anamnese und fragestellung, klinische angaben und fragestellung, vorgeschichte,
    überweisungsdiagnose, ueberweisungsdiagnose, überweisungsgrund, zuweisungsdiagnose, zuweisung, zuweisungsgrund,
    einweisungsdiagnose, verdachtsdiagnose, auftrag, beschwerden, symptomatik, unfallhergang, voroperationen,
    eigenanamnese, familienanamnese, nebendiagnosen, vorerkrankungen, untersuchungsgrund, untersuchungsanlass,
    relevante vorgeschichte, klinische daten, klinische diagnose, angaben, anlass, zuweiserangaben, anamn, klin angaben,
    klin, fragest, indik, ind, fs, klin fragestellung, klin info, kurzanamnese, krankengeschichte, klinischer kontext,
    klinischer hintergrund, hintergrund, vorinformation, vorinformationen, zuweiserfrage, zuweisungsfrage, ihre frage,
    ihre fragestellung, frage des zuweisers, grund der untersuchung, grund der überweisung, grund der zuweisung,
    überweisung, anforderung, anforderungsgrund, untersuchungsauftrag, untersuchungsindikation, unfallmechanismus,
    hergang, klinischer verdacht, arbeitsdiagnose, vordiagnosen, vordiagnose, symptome, beschwerdebild, vorbehandlung,
    problemstellung, ausgangslage, angaben des zuweisers, überweisungstext, vorstellungsgrund]
  comparison: [vergleich, voruntersuchung, voruntersuchungen, voraufnahmen, voraufnahme, vorbefund, vorbefunde,
    vergleichsuntersuchung, vergleichsaufnahmen, zum vergleich, vorbilder]
  technique: [technik, untersuchungstechnik, methode, methodik, sequenzen, protokoll, untersuchungsprotokoll,
    untersuchung, kontrastmittel, messparameter, aufnahmetechnik, legende]
  advice: [empfehlung, empfehlungen, procedere, prozedere, weiteres vorgehen, proc, empf, vorschlag, therapievorschlag]
  findings: [befund, befunde, befundung, befundbericht, beschreibung, bildbefund, mrt befund, mr befund, ct befund,
    befund und beurteilung, befundbeschreibung, einzelheiten, im einzelnen, details, im detail, detailbefund,
    einzelbefunde, ausführlicher befund, bef, bildbeschreibung, bildanalyse, deskription, beobachtungen, feststellungen,
    befundtext, befunddetails, aktueller befund, radiologischer befund, langbefund, mr tomographischer befund,
    befund im einzelnen, befund im detail]
  impression: [beurteilung, zusammenfassung, zusammenfassende beurteilung, gesamtbeurteilung, ergebnis, fazit,
    schlussfolgerung, bewertung, diagnose, diagnosen, kurzbefund, resümee, konklusion, zusammenfassend, kurzbeurteilung,
    interpretation, wertung, beurt, beurteilung vorab, ergebnis vorab, fazit vorab, kurzfassung, kurzfazit,
    gesamteindruck, eindruck, schluss, schlussfolgerungen, schlussbeurteilung, abschließende beurteilung,
    gesamtbewertung, zusammenschau, in zusammenschau, zusammengefasst, quintessenz, kernaussage, kernaussagen,
    das wichtigste, das wichtigste in kürze, in kürze, kurz gesagt, radiologische diagnose, mr diagnose, mrt diagnose,
    epikrise, conclusio, synopsis, zus, zusammenf, zsf, antwort, einschätzung, beurteilung und empfehlung, hauptbefund,
    hauptbefunde, endbeurteilung]
  addendum: [nachtrag*, nachbefund, nachbefundung, ergänzung, ergaenzung, korrektur, befundergänzung, befundkorrektur,
    zusatz, zusatzbefund, berichtigung, zweitbefundung]
