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
  wsch, mog, vnl, resp, ong, incl, med, lat, lig, gr, max, st, vs]

headings:
  history: [klinische gegevens, klinische informatie, klinische inlichtingen, medische gegevens, kliniek, anamnese,
    indicatie, vraagstelling, klinische vraagstelling, diagnostische vraagstelling, vraag, voorgeschiedenis,
    reden van aanvraag, reden aanvraag, reden van onderzoek, reden onderzoek, reden van verwijzing, aanvraag, klachten,
    inlichtingen, antecedenten, relevante klinische inlichtingen, vg, relevante voorgeschiedenis,
    medische voorgeschiedenis, klinische context, klinisch beeld, verwijsreden, relevante gegevens, verwijzer]
  comparison: [vergelijking, ter vergelijking, vorig onderzoek, eerder onderzoek, voorgaand onderzoek,
    vergelijkend onderzoek]
  technique: [techniek, onderzoekstechniek, scanprotocol, sequenties, onderzoek, werkwijze]
  advice: [advies, aanbeveling, aanbevelingen, beleid]
  findings: [protocol,
    bevindingen, verslag, beschrijving, resultaat, resultaten, radiologisch verslag]
  impression: [conclusie, conclusies, besluit, samenvatting, indruk, impressie, beoordeling, eindconclusie, samengevat,
    samenvattend, concluderend]
  addendum: [addendum*, aanvulling, aanvullend verslag, correctie, rectificatie, naschrift]
