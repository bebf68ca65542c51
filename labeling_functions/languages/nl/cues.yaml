cues:
  negation:
    before: [geen, zonder, noch, nooit, evenmin, nergens, vrij van, afwezigheid van, ontbreken van, negatief voor,
      geen|zonder (duidelijke|evidente|zekere|directe|overtuigende) aanwijzing*|argument*|verdenking voor|op,
      niet (passend|verdacht|suspect|suggestief) tot|bij|voor, niet door tot, niets wijst op, in plaats van]
    after: [niet (duidelijk|evident|zeker) zichtbaar|aanwezig|aantoonbaar|afgrensbaar|herkenbaar|waarneembaar,
      niet (duidelijk|evident) (worden) gezien|aangetoond|waargenomen|weerhouden|gevonden|vastgesteld|bevestigd,
      niet (duidelijk|goed) te zien|herkennen|weerhouden|vinden|onderscheiden, niet af|aan te grenzen|tonen,
      uitgesloten, negatief, nee, neen, niet toegenomen, geen sprake, is|zijn er niet, zie|zien ik|we|wij niet,
      in|op geen enkel|enkele _ (meer) zichtbaar|herkenbaar|afgrensbaar|aantoonbaar,
      nergens (meer) zichtbaar|herkenbaar|afgrensbaar|aantoonbaar]
    either: [afwezig*, ontbreekt, ontbreken]
    # Only against its own word, so that a "niet verplaatste fractuur" stays a fracture.
    prefix: [niet (meer) (duidelijk|evident|significant|pathologisch|noemenswaardig), non]
    suffix: [vrij, vrije]
  resolved:
    before: [(volledige|complete) resorptie|resolutie|verdwijning van, volledige|complete regressie van,
      verdwijnen van]
    after: [niet meer|langer (duidelijk) zichtbaar|aanwezig|aantoonbaar|afgrensbaar|herkenbaar|waarneembaar,
      niet meer|langer (te) zien|gezien|herkennen|weerhouden, niet meer af te grenzen]
    either: [verdwenen, geresorbeerd*, opgeklaard, weggetrokken]
  hedge:
    before: [verdenking (op|van), verdacht|suspect voor, vermoeden (van|op), mogelijke, mog, mogelijks, misschien,
      eventue*, evt, wellicht, zou, zouden, kan|kunnen (ook) passen|wijzen|duiden bij|op, twijfel over|aan, dd, d d,
      differentiaal*, differentieel*, onduidelijk|onzeker of, mogelijk passend bij, cave, suspecte, verdachte]
    either: [mogelijk, dubieu*, twijfelachtig*, onzeker*, onwaarschijnlijk, minder waarschijnlijk, te overwegen,
      niet (geheel|volledig|helemaal|met|goed) (zekerheid|zeker) (worden) uitgesloten|uitsluiten,
      niet (geheel|volledig|helemaal|met|goed) (volledige) (zekerheid|zeker) uit te sluiten]
    suffix: [verdacht, verdachte, verdenking]
    beside: ["?"]
  probable:
    before: [suggestief voor, suggestie van, suggereert, suggererend, aanwijzing*|argument* voor,
      wijst|wijzend|duidt op, meest (waarschijnlijk) passend bij, in de eerste plaats, indruk van, lijkt, lijken, wsch,
      imponeert als]
    either: [waarschijnlijk*, hoogstwaarschijnlijk, vermoedelijk*, allicht]
  compatible:
    before: [passend|passende|past|passen bij, compatibel|verenigbaar|overeenkomend|overeenstemmend|consistent met,
      in overeenstemming met, in de zin van, zoals bij, typisch voor]
  differential:
    either: [of, en/of, dan wel, danwel, versus, vs, dd, d d]
  history:
    before: [anamnestisch*, voorgeschiedenis van, antecedenten van]
    either: [in de voorgeschiedenis|anamnese|antecedenten]
  surgery:
    before: [status|st|toestand na|post, s/p]
    beside: [geopereerd*, gehecht*, gereconstrueerd*, gereseceerd*, gefixeerd*, hersteld*]
  old:
    beside: [oud, oude, oudere, genezen, geheeld*, geconsolideerd*, N|enkele|vele jaar|jaren|maanden geleden,
      jaren geleden, in het verleden]
    just_before: [doorgemaakt*, vroegere, eerdere, sequel*|restanten|restverschijnselen (van|na)]
  prior:
    before: [eerder|voorheen|destijds|vroeger beschreven|geziene|zichtbare|aanwezige|vastgestelde, voorheen, destijds]
    either: [op|bij (het|de) vorig*|voorgaand*|eerder* onderzoek|mri|scan|opname*]
  persists:
    either: [ongewijzigd*, onveranderd*, stabiel*, persister*, opnieuw, wederom, nog (steeds), nu, thans, blijvend*,
      toegenomen, afgenomen, toename, afname, status quo, progressie*]
  query:
    before: [ter uitsluiting, uitsluiten (van), vraag naar, graag, gaarne, indien, in geval van,
      ter evaluatie|beoordeling, risico op, klinisch* verdenking|vermoeden]
    after: [geadviseerd, aanbevolen]
  family:
    before: [familieanamnese, familiair, familiaal]
  other_side:
    either: [contralatera*, heterolatera*, andere knie|zijde|kant]
