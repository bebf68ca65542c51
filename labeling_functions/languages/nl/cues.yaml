cues:
  negation:
    before: [geen, zonder, noch, nooit, evenmin, nergens, vrij van, afwezigheid van, ontbreken van, negatief voor,
      geen|zonder (_) aanwijzing*|argument*|aanknopingspunt*|verdenking voor|op,
      niet (passend|verdacht|suspect|suggestief) tot|bij|voor, niet door tot, niets wijst op, in plaats van,
      geen|zonder (duidelijke|evidente) aanwijzing*|argument* van|dat, geen sprake van, ontkent, ontkende, ontkennen,
      niet bekend met, niet gepaard met]
    after: [niet (duidelijk|evident|zeker) zichtbaar|aanwezig|aantoonbaar|afgrensbaar|herkenbaar|waarneembaar,
      niet (duidelijk|evident) (worden) gezien|aangetoond|waargenomen|weerhouden|gevonden|vastgesteld|bevestigd,
      niet (duidelijk|goed) te zien|herkennen|weerhouden|vinden|onderscheiden, niet af|aan te grenzen|tonen,
      uitgesloten, negatief, nee, neen, niet toegenomen, geen sprake, is|zijn er niet, zie|zien ik|we|wij niet,
      in|op geen enkel|enkele _ (meer) zichtbaar|herkenbaar|afgrensbaar|aantoonbaar,
      nergens (meer) zichtbaar|herkenbaar|afgrensbaar|aantoonbaar,
      niet palpabel|voelbaar|hoorbaar|gehad|opgetreden|gemeld|geconstateerd, trad|traden niet op, ontkend,
      deed|deden zich niet voor]
    either: [afwezig*, ontbreekt, ontbreken,
      geen (duidelijke|evidente|zekere|directe|overtuigende) aanwijzing*|argument*|aanknopingspunt*,
      in|aan geen van beide]
    # Only against its own word, so that a "niet verplaatste fractuur" stays a fracture.
    prefix: [niet (meer) (duidelijk|evident|significant|pathologisch|noemenswaardig), non]
    suffix: [vrij, vrije]
  resolved:
    before: [(volledige|complete) resorptie|resolutie|verdwijning van, volledige|complete regressie van,
      verdwijnen van]
    after: [niet meer|langer (duidelijk) zichtbaar|aanwezig|aantoonbaar|afgrensbaar|herkenbaar|waarneembaar,
      niet meer|langer (te) zien|gezien|herkennen|weerhouden, niet meer af te grenzen,
      is|zijn|werd|werden (inmiddels|intussen) verwijderd]
    either: [verdwenen, geresorbeerd*, opgeklaard, weggetrokken]
  hedge:
    before: [verdenking (op|van), verdacht|suspect voor, vermoeden (van|op), mogelijke, mog, mogelijks, misschien,
      eventue*, evt, wellicht, zou, zouden, kan|kunnen (ook) passen|wijzen|duiden bij|op, twijfel over|aan, dd, d d,
      differentiaal*, differentieel*, onduidelijk|onzeker of, mogelijk passend bij, cave, suspecte, verdachte,
      gedacht aan, denken aan, niet (goed) te beoordelen op]
    either: [mogelijk, dubieu*, twijfelachtig*, onzeker*, onwaarschijnlijk, minder waarschijnlijk, te overwegen,
      niet (_) (_) (_) uitgesloten|uitsluiten, niet (_) (_) (_) uit te sluiten, moeilijk uit te sluiten,
      niet (goed) te differentiëren|onderscheiden van, niet (met) (zekerheid|zeker) te zeggen|bepalen|bevestigen,
      blijft onduidelijk, niet zeker, denkbaar, tot de mogelijkheden, in aanmerking]
    just_after: [niet (goed|betrouwbaar|adequaat|voldoende|optimaal|volledig) (te) beoordel*|beoordeel*|evalue*,
      beperkt|moeilijk|matig|slecht|onvoldoende (te) beoordel*|beoordeel*|evalue*]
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
    before: [anamnestisch*, voorgeschiedenis van, antecedenten van, antecedent van]
    either: [in de voorgeschiedenis|anamnese|antecedenten]
  surgery:
    before: [status|st|toestand na|post, s/p]
    beside: [geopereerd*, gehecht*, gereconstrueerd*, gereseceerd*, gefixeerd*, hersteld*]
  old:
    beside: [oud, oude, oudere, genezen, geheeld, geconsolideerd, ooit, N|enkele|vele jaar|jaren|maanden geleden,
      jaren geleden, in het verleden]
    after: [genezen, geheeld, geconsolideerd, vastgegroeid, doorgebouwd]
    just_before: [geheelde, geconsolideerde, doorgemaakt*, vroegere, eerdere,
      sequel*|restanten|restverschijnselen (van|na), doorgebouwde, resttoestand (van|na), restant van]
  prior:
    before: [eerder|voorheen|destijds|vroeger beschreven|geziene|zichtbare|aanwezige|vastgestelde, voorheen, destijds]
    either: [op|bij (het|de) vorig*|voorgaand*|eerder* onderzoek|mri|scan|opname*]
  persists:
    either: [ongewijzigd*, onveranderd*, stabiel*, persister*, opnieuw, wederom, nog (steeds), nu, thans, blijvend*,
      toegenomen, afgenomen, toename, afname, status quo, progressie*,
      sterk|duidelijk|fors afgenomen|verbeterd*|verminderd*, conform eerder]
  query:
    before: [ter uitsluiting, uitsluiten (van), vraag naar, graag, gaarne, ter evaluatie|beoordeling, risico op,
      klinisch* verdenking|vermoeden, verwezen met|wegens|voor verdenking|vermoeden (op|van)]
    after: [geadviseerd, aanbevolen]
  conditional:
    before: [indien, in geval van, tenzij, ter preventie|voorkoming van]
  family:
    before: [familieanamnese, familiair, familiaal]
  other_side:
    either: [contralatera*, heterolatera*, andere knie|zijde|kant]

joints:
  except: [in tegenstelling tot]

# Read by `assess()` only.
narrative:
  background: [bekend met, bekende, gekende]
  standing: [hypertensie, diabetes, hypercholesterolemie, copd, astma, atriumfibrilleren, hypothyreoïdie, obesitas,
    osteoporose, epilepsie, dementie, depressie, chronisch* _]
  without: [zonder]
