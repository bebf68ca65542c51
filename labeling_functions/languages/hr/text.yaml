name: Croatian
also_identified_as: [bs, sr]
# "dj" is đ typed without accents. "Sub-" is also spelt as it sounds.
spellings: {dj: d, suphondr: subhondr, supkondr: subhondr, subkondr: subhondr, supkort: subkort}

# None of these is a word of Slovene, Czech or Polish, which share "je", "se", "na" and "bez".
markers: [nije, nisu, kao, koji, koja, koje, koju, kojeg, što, ili, niti, također, nakon, unutar, ispod, iznad, između,
  zbog, prema, osim, nalaz, nalazi, nalaze, nalazim, zaključak, mišljenje, uredan, uredna, uredno, uredni, uredne,
  urednog, urednih, uredu, znakova, znaci, promjena, promjene, promene, dijelu, dijela, području, održan, održana,
  održani, održanog, očuvan, očuvana, očuvani, očuvanog, primjeren, primjerena, primjerene, primjerenog, vidljiv,
  vidljiva, vidljivi, vidljivo, prati, lijevog, lijevo, lijeve, desnog, zglob, zgloba, zglobu, zglobne, zglobna,
  zglobni, zglobnog, koljena, izljev, izljeva, tekućine, tečnosti, hrskavica, hrskavice, stupnja, stepena, prednjeg,
  stražnjeg, stražnji, medijalnog, medijalni, lateralnog, koštane, koštani, koštanog, manji, manja, veličine, promjera,
  sigurnih, svježe, zglobnih, ozljede, prijeloma, tijeka, debljine, stražnja, ukriženi, sveze, sveza]
dangling: [u, na, od, sa, uz, za, iz, te, ili, niti, bez, kao, kod, prema, nakon, unutar, između, zbog, koji, koja,
  koje, što, ali, znakova, medijalnog, lateralnog, prednjeg, stražnjeg, može, mogu, oba, obje]
abbreviations: [lig, ligg, gr, st, stup, med, lat, ant, post, m, tj, npr, tzv, cca, odn, susp, dg, dif, diff, dd, ddg,
  vjer, vj, evt, ev, event, fem, tib, str, pred, degen, parc, dim, vel, prof, dr, spec, v.s, vs, i.v, kolat, obs, mb,
  horiz, zgl, subhondr, suphondr, hrsk, kond, ligam, rupt, intraart, suprapat, prox, proks, dist, fr, frakt, frx, rpt,
  menisc, kompart, compart, hondr, hondrop, prij, ukr, križ, unut, vanj, straž, zadnj, retropat, poplit, sinov,
  intraartik, kontuz, reconstr, rekonstr, anamn, zaklj, kompl, umj, minim, incip, diskr, sec, patol, fiziol, koš, košt,
  collat, cruc, condyl, klin, uput, izlj, hondromal, hondromalac, uredn, zadeblj, postop, subhond]
after_ordinals: [stup, step, st., "st ", "st,", "st)", gradus, gr., "gr ", godin, mjesec, do i, do 2, do 3, do 4, i ii,
  i iv, i 2, i 3, i 4, "-", –]

headings:
  history: [anamneza, anamnestički podaci, iz anamneze, klinički podaci, klinički podatci, klinička slika, klinika,
    klinički nalaz, klinička dijagnoza, klinička dg, kliničko pitanje, klinički upit, klinička indikacija,
    kliničke informacije, klinička sumnja, uputna dijagnoza, uputna dg, uputne dijagnoze, radna dijagnoza, radna dg,
    dijagnoza, dg, indikacija, indikacije, indikacija za pregled, indikacija za pretragu, razlog upućivanja,
    razlog pretrage, razlog pregleda, razlog dolaska, razlog snimanja, pitanje, upit, uputnica, tegobe, simptomi,
    povijest bolesti, istorija bolesti, osobna anamneza, obiteljska anamneza, anamn, iz uputnice, s uputnice,
    podaci s uputnice, podaci iz uputnice, klinički podaci i pitanje, anamneza i pitanje, anamneza i status,
    klin podaci, klin dg, klin pitanje, uput dg, up dg, pitanje ordinarijusa, pitanje liječnika, pitanje ortopeda,
    pitanje kliničara, upit liječnika, klinički status, klinički, klinički kontekst, klinički problem, povod,
    povod pretrage, razlog, upućen zbog, upućena zbog, mehanizam ozljede, štetni događaj, sadašnja bolest,
    ranije bolesti, dosadašnje bolesti, prethodni zahvati, ranije operacije, uputna dijagnoza i pitanje]
  comparison: [usporedba, komparacija, poređenje, usporedba s prethodnim nalazom, prethodni nalaz, prethodni nalazi,
    prethodni pregled, prethodna pretraga, prethodne pretrage, raniji nalaz, raniji nalazi, raniji pregled]
  technique: [tehnika, tehnika pregleda, tehnika snimanja, tehnika pretrage, protokol, protokol snimanja,
    protokol pregleda, sekvence, sekvencije, metoda, metoda pregleda, pretraga, pregled, vrsta pretrage, vrsta pregleda,
    postupak, kontrast, legenda]
  advice: [preporuka, preporuke, savjet, prijedlog, preporuča se, preporučuje se, prep, daljnji postupak,
    daljnja obrada]
  findings: [nalaz, nalazi, opis, opis nalaza, mr nalaz, radiološki nalaz, nalaz pretrage, nalaz pregleda,
    nalaz radiologa, rezultat, rezultati, očitanje, nalaz i mišljenje, detaljan opis, detaljni opis, detaljan nalaz,
    detaljni nalaz, detaljno, detalji, pojedinosti, opširnije, opis snimaka, opis pretrage, opažanja]
  impression: [zaključak, zaključci, zaključno, zaklj, mišljenje, mišljenje radiologa, dojam, utisak, sažetak, rezime,
    impresija, mr dijagnoza, mr dg, radiološka dijagnoza, završna dijagnoza, zaključna dijagnoza, ukratko, dijagnoza,
    dg, zaključak i preporuka, zaključak i preporuke, mišljenje i preporuka, zaključno mišljenje, završno mišljenje,
    konačno mišljenje, sažetak nalaza, sažeto, ukupni dojam, sinteza, interpretacija, tumačenje, glavni nalazi,
    ključni nalazi, odgovor na upit, odgovor na pitanje, u zaključku, rtg dg]
  addendum: [dodatak, dodatak nalazu, dopuna, dopuna nalaza, nadopuna, nadopuna nalaza, ispravak, ispravak nalaza]
