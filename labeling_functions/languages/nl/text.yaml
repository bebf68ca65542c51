name: Dutch

# Parts that stand inside or at the end of a compound. A stem finds the first part without a split. A longer entry
# keeps a word whole that a shorter one would cut: "ingescheurd".
compound_parts: [vrij, verdacht, verdenking, gradig, graads, vocht, fractuur, fracturen, breuk, ruptuur, rupturen,
  scheur, scheurtje, scheuring, ingescheurd, afgescheurd, doorgescheurd, uitgescheurd, oedeem, cyste, kyste, letsel,
  laesie, lesie, schade, beschadiging, defect, verlies, lijden, verdikking, afwijking, degeneratie, signaal, contusie,
  kneuzing, trauma, traumatisch, gewricht, kraakbeen, pees, pezen, spier]

markers: [het, een, van, met, zonder, geen, niet, zijn, er, voor, bij, ook, aan, naar, wordt, worden, ter, hoogte, op,
  rechter, linker, conclusie, bevindingen, verslag, aanwijzingen, afwijkingen, normaal, aspect, geringe, enige,
  zichtbaar, beeld, knie, vocht, matige, hydrops, scheur, noch, gaaf, gave, beginnende, graad]
dangling: [het, een, van, met, zonder, voor, bij, naar, ter, tot, noch, maar, geen, tussen, alsook, graad]
abbreviations: [t.h.v, thv, t.p.v, tpv, t.o.v, tov, o.b.v, obv, i.v.m, ivm, m.n, o.a, d.d, e.c.i, bijv, bv, evt, ca,
  wsch, mog, vnl, resp, ong, incl, med, lat, lig, gr, max, st, vs, krkb, horiz, vert, aanvr, adv, strekapp, mw, dhr,
  susp, dub, waarsch, fem, tib, prox, aanw, vgl, z.n, i.h.b, t.g.v, m.b.t, a.d, v.d, coll, collat, chondr, men, verd,
  wrsch, waarschijnl, st.n, p.b, signif, compl]

headings:
  history: [klinische gegevens, klinische informatie, klinische inlichtingen, medische gegevens, kliniek, anamnese,
    indicatie, vraagstelling, klinische vraagstelling, diagnostische vraagstelling, vraag, voorgeschiedenis,
    reden van aanvraag, reden aanvraag, reden van onderzoek, reden onderzoek, reden van verwijzing, aanvraag, klachten,
    inlichtingen, antecedenten, relevante klinische inlichtingen, vg, relevante voorgeschiedenis,
    medische voorgeschiedenis, klinische context, klinisch beeld, verwijsreden, relevante gegevens, verwijzer, ind,
    indic, aanvr, reden, klin gegevens, klin geg, klin info, klinische info, klinische vraag, klinische indicatie,
    vraagst, verwijzing, verwijsvraag, aanleiding, aanvraagreden, reden van het onderzoek, reden voor onderzoek,
    reden van de aanvraag, reden verwijzing, vraag huisarts, vraag aanvrager, vraag verwijzer, hulpvraag,
    onderzoeksvraag, achtergrond, context, klacht, ziektegeschiedenis, traumamechanisme, aanvrager, indicatiestelling,
    waarom, waarom dit onderzoek]
  comparison: [vergelijking, ter vergelijking, vorig onderzoek, eerder onderzoek, voorgaand onderzoek,
    vergelijkend onderzoek, destijds, toen, vorige mri, eerdere mri, vorig verslag, vorige keer, eerdere bevindingen,
    vergelijk]
  technique: [techniek, onderzoekstechniek, scanprotocol, sequenties, onderzoek, werkwijze, legenda]
  advice: [advies, aanbeveling, aanbevelingen, beleid, adv, voorstel, suggestie]
  findings: [protocol,
    bevindingen, verslag, beschrijving, resultaat, resultaten, radiologisch verslag, beeld, bev, details, detail,
    toelichting, waarnemingen, verslaglegging, uitslag, bespreking, antwoord, nu, thans, huidige bevindingen,
    observaties, gedetailleerd verslag, wat zien we, wat is er te zien]
  impression: [conclusie, conclusies, besluit, samenvatting, indruk, impressie, beoordeling, eindconclusie, samengevat,
    samenvattend, concluderend, slotsom, concl, kortom, eindoordeel, tot besluit, slotconclusie, radiologische diagnose,
    hoofdbevindingen, kernpunten, resumé, resumerend, interpretatie, algemeen besluit, in het kort]
  addendum: [addendum*, aanvulling, aanvullend verslag, correctie, rectificatie, naschrift]
