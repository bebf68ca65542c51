cues:
  negation:
    before: [geen, zonder, nooit, evenmin, nergens, vrij van, afwezigheid van, ontbreken van, negatief voor,
      geen|zonder (_) aanwijzing*|argument*|aanknopingspunt*|verdenking voor|op,
      niet (passend|verdacht|suspect|suggestief) tot|bij|voor, niet door tot, niets wijst op, in plaats van,
      geen|zonder (duidelijke|evidente) aanwijzing*|argument* van|dat, geen sprake van, ontkent, ontkende, ontkennen,
      niet bekend met, niet gepaard met, gn, niets|niks (is), niets|niks dat wijst|duidt|pleit op|voor,
      niets|niks duidt|pleit op|voor, geen spoor|teken|tekenen|tekens van, pleit|pleiten tegen, zdr, geenszins,
      gn aanw* (voor), geen aanw (voor), denk|geloof|zie (ik) niet dat, ", noch"]
    after: [niet (duidelijk|evident|zeker) zichtbaar|aanwezig|aantoonbaar|afgrensbaar|herkenbaar|waarneembaar,
      niet (duidelijk|evident) (worden) gezien|aangetoond|waargenomen|weerhouden|gevonden|vastgesteld|bevestigd,
      niet (duidelijk|goed) te zien|herkennen|weerhouden|vinden|onderscheiden, niet af|aan te grenzen|tonen,
      uitgesloten, negatief, nee, neen, niet toegenomen, geen sprake, is|zijn er niet, zie|zien ik|we|wij niet,
      in|op geen enkel|enkele _ (meer) zichtbaar|herkenbaar|afgrensbaar|aantoonbaar,
      nergens (meer) zichtbaar|herkenbaar|afgrensbaar|aantoonbaar,
      niet palpabel|voelbaar|hoorbaar|gehad|opgetreden|gemeld|geconstateerd, trad|traden niet op, ontkend,
      deed|deden zich niet voor, zie|vind|herken|weerhoud|ontdek ik (_) niet|nergens|evenmin,
      zien|vinden|herkennen|weerhouden we|wij (_) niet|nergens|evenmin,
      kan|kunnen ik|we|wij niet aantonen|vinden|ontdekken|bevestigen|zien, heb|hebben ik|we|wij niet gezien|gevonden,
      is|zijn er (dus|ook|gelukkig) niet|evenmin, niet te ontdekken|bespeuren|objectiveren|detecteren,
      niet (worden) geobjectiveerd|teruggevonden|gedetecteerd|gevisualiseerd, niet aan de orde,
      niets|niks te zien|bespeuren|vinden, neg, niet het geval, evenmin (zichtbaar|aanwezig), niet terug te vinden,
      niet kunnen vinden|aantonen|ontdekken|bevestigen|vaststellen|zien,
      niet (worden) aangetroffen|opgemerkt|herkend|geïdentificeerd, zich niet gevormd|ontwikkeld|voorgedaan,
      zit|zitten|staat|bestaat|bestaan er niet, valt|vallen niet op, heeft ze|zij|hij|patiënt|patiënte niet]
    either: [afwezig*, ontbreekt, ontbreken,
      geen (duidelijke|evidente|zekere|directe|overtuigende) aanwijzing*|argument*|aanknopingspunt*,
      in|aan geen van beide, noch]
    # Only against its own word, so that a "niet verplaatste fractuur" stays a fracture.
    prefix: [niet (meer) (duidelijk|evident|significant|pathologisch|noemenswaardig), non]
    suffix: [vrij, vrije, nabootst, imiteert, simuleert]
  resolved:
    before: [(volledige|complete) resorptie|resolutie|verdwijning van, volledige|complete regressie van, verdwijnen van,
      volledig|compleet herstel van, restloos|restloze herstel|genezing van]
    after: [niet meer|langer (duidelijk) zichtbaar|aanwezig|aantoonbaar|afgrensbaar|herkenbaar|waarneembaar,
      niet meer|langer (te) zien|gezien|herkennen|weerhouden, niet meer af te grenzen,
      is|zijn|werd|werden (inmiddels|intussen) verwijderd, niet meer|langer terug te vinden|zien,
      niet meer aan te tonen, is|zijn (nu|inmiddels|intussen) (volledig|geheel|helemaal) weg,
      volledig|geheel|compleet in regressie, volledig|geheel geregredieerd|teruggetrokken|opgelost|geregresseerd,
      niets meer (van) over|terug, is|zijn er niet meer, opgedroogd, uitgedoofd, tot rust gekomen,
      volledig|geheel|helemaal teruggelopen|teruggegaan|afgenomen|verdampt|opgeruimd]
    either: [verdwenen, geresorbeerd*, opgeklaard, weggetrokken]
  hedge:
    before: [verdenking (op|van), verdacht|suspect voor, vermoeden (van|op), mogelijke, mog, mogelijks, misschien,
      eventue*, evt, wellicht, zou, zouden, kan|kunnen (ook) passen|wijzen|duiden bij|op, twijfel over|aan, dd, d d,
      differentiaal*, differentieel*, onduidelijk|onzeker of, mogelijk passend bij, cave, suspecte, verdachte,
      gedacht aan, denken aan, niet (goed) te beoordelen op, susp, dub, mogelijkerwijs, mogelijkheid van,
      kan|kunnen (ook) berusten|duiden op, kan|kunnen (ook|zowel) een, kan|kunnen (ook) (op) een, het kan gaan om,
      twijfel tussen, geen onderscheid (mogelijk) tussen, betwijfel* (ik) (of), verd (op|v|voor), het is de vraag of,
      weet (ik) niet (zeker) of, niet overtuigd van, niet zeker of, ofwel een, hetzij (een), met of zonder,
      al dan niet met]
    either: [mogelijk, dubieu*, twijfelachtig*, onzeker*, onwaarschijnlijk, minder waarschijnlijk, te overwegen,
      niet (_) (_) (_) uitgesloten|uitsluiten, niet (_) (_) (_) uit te sluiten, moeilijk uit te sluiten,
      niet (goed) te differentiëren|onderscheiden van, niet (met) (zekerheid|zeker) te zeggen|bepalen|bevestigen,
      blijft onduidelijk, niet zeker, denkbaar, tot de mogelijkheden, in aanmerking]
    just_after: [niet (goed|betrouwbaar|adequaat|voldoende|optimaal|volledig) (te) beoordel*|beoordeel*|evalue*,
      beperkt|moeilijk|matig|slecht|onvoldoende (te) beoordel*|beoordeel*|evalue*]
    suffix: [verdacht, verdachte, verdenking]
    beside: ["?"]
    after: [blijft|is (slechts|alleen|hooguit|enkel) een vermoeden|verdenking|mogelijkheid, niet bewezen, onbewezen,
      blijft (een) open (vraag), te bevestigen noch uit te sluiten, bevestigd noch uitgesloten,
      aantonen|bevestigen noch uitsluiten, niet (te) bevestigen|aantonen of|noch (uit) (te) sluiten|uitsluiten,
      wordt|worden vermoed, niet hard te maken, sluit ik niet (geheel|helemaal) uit,
      sluiten we|wij niet (geheel|helemaal) uit, niet met zekerheid (aan) te tonen|stellen,
      kan|kunnen (ook) (op) (een) artefact* (zijn|berusten), niet ondenkbaar|onmogelijk,
      rekening (worden|te) gehouden|houden, rekening gehouden worden, is|zijn niet overtuigend,
      is|blijft (nog) de vraag, niet uit]
  probable:
    before: [suggestief voor, suggestie van, suggereert, suggererend, aanwijzing*|argument* voor,
      wijst|wijzend|duidt op, meest (waarschijnlijk) passend bij, in de eerste plaats, indruk van, lijkt, lijken, wsch,
      imponeert als, waarsch, vermoed, doet|doen (een) vermoeden|denken (aan), wrsch, waarschijnl]
    either: [waarschijnlijk*, hoogstwaarschijnlijk, vermoedelijk*, allicht]
    after: [ligt voor de hand]
  compatible:
    before: [passend|passende|past|passen bij, compatibel|verenigbaar|overeenkomend|overeenstemmend|consistent met,
      in overeenstemming met, in de zin van, zoals bij, typisch voor]
  differential:
    either: [of, en/of, dan wel, danwel, versus, vs, dd, d d]
  history:
    before: [anamnestisch*, voorgeschiedenis van, antecedenten van, antecedent van, behandeld voor|wegens,
      geopereerd aan|voor|wegens]
    either: [in de voorgeschiedenis|anamnese|antecedenten]
  surgery:
    before: [status|st|toestand na|post, s/p]
    beside: [geopereerd*, gehecht*, gereconstrueerd*, gereseceerd*, gefixeerd*, hersteld*]
  old:
    beside: [oud, oude, oudere, genezen, geheeld, geconsolideerd, ooit, N|enkele|vele jaar|jaren|maanden geleden,
      jaren geleden, in het verleden, vorig jaar|seizoen, als kind|tiener,
      twee|drie|vier|vijf|zes|tien jaar|maanden geleden, lang geleden, van vroeger, vroeger een]
    after: [genezen, geheeld, geconsolideerd, vastgegroeid, doorgebouwd, gehad, aan elkaar gegroeid,
      met littekenvorming|litteken|callusvorming|callus genezen|geheeld, uitgeheeld, verheeld]
    just_before: [geheelde, geconsolideerde, doorgemaakt*, vroegere, eerdere,
      sequel*|restanten|restverschijnselen (van|na), doorgebouwde, resttoestand (van|na), restant van,
      volledige|complete (benige|ossale) consolidatie|genezing|doorbouw van]
  prior:
    before: [eerder|voorheen|destijds|vroeger beschreven|geziene|zichtbare|aanwezige|vastgestelde, voorheen, destijds,
      controle (mri|onderzoek) na, follow up na, controle van een, opvolging na, opvolging van een,
      vorig*|voorgaand*|eerder* onderzoek|mri|scan toonde|liet]
    either: [op|bij (het|de) vorig*|voorgaand*|eerder* onderzoek|mri|scan|opname*,
      op|bij (de|het) mri|onderzoek|scan van|uit YYYY, (de) vorige keer]
    beside: [in YYYY, "in [jaar]", "in [jaartal]"]
    just_after: [uit YYYY, "uit [jaar]", van YYYY]
  persists:
    either: [ongewijzigd*, onveranderd*, stabiel*, persister*, opnieuw, wederom, nog (steeds), nu, thans, blijvend*,
      toegenomen, afgenomen, toename, afname, status quo, progressie*,
      sterk|duidelijk|fors afgenomen|verbeterd*|verminderd*, conform eerder,
      zoals (reeds|al|ook) beschreven|gezien in YYYY, reeds|al|ook beschreven|gezien|aanwezig|zichtbaar in YYYY]
  query:
    before: [ter uitsluiting, uitsluiten (van), vraag naar, graag, gaarne, ter evaluatie|beoordeling, risico op,
      klinisch* verdenking|vermoeden, verwezen met|wegens|voor verdenking|vermoeden (op|van),
      u vermoed*|vroeg|vraagt|dacht|denkt|vreesde (naar|aan|of), vermoedde|vroeg|vraagt|dacht|denkt u (naar|aan|of),
      uw (klinische) vraag|vermoeden|verdenking (naar|op|van|of), met de vraag (of|naar),
      huisarts|orthopeed|sportarts|verwijzer|aanvrager|fysiotherapeut dacht|denkt|vermoed*|vroeg|vraagt|vreesde (aan|naar|of),
      verwezen|doorverwezen|ingestuurd|doorgestuurd om|ter,
      doorverwezen|ingestuurd|doorgestuurd met|wegens|voor (een) verdenking|vermoeden (op|van)]
    after: [geadviseerd, aanbevolen]
  generic:
    prefix: [dr (_), protocol, sensitiviteit|gevoeligheid voor, polikliniek (voor), centrum|kliniek voor]
    suffix: [centrum, poli, polikliniek, protocol, preventie, risico, komt|komen vaak|veel voor]
  conditional:
    before: [indien, in geval van, tenzij, ter preventie|voorkoming van]
  family:
    before: [familieanamnese, familiair, familiaal]
  other_side:
    either: [contralatera*, heterolatera*, andere knie|zijde|kant, (de) niet onderzochte knie|zijde]

joints:
  except: [in tegenstelling tot]

# For `assess()`.
narrative:
  background: [bekend met, bekende, gekende]
  standing: [hypertensie, diabetes, hypercholesterolemie, copd, astma, atriumfibrilleren, hypothyreoïdie, obesitas,
    osteoporose, epilepsie, dementie, depressie, chronisch* _]
  without: [zonder]
