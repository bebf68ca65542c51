joints:
  and: [en, alsook, alsmede, evenals, en ook, als ook, net als, respectievelijk, inclusief, c q, als]
  or: [of, noch, en/of, dan wel, danwel, ofwel, versus, vs, dd, d d, ", noch"]
  with: [met, gepaard (gaande|gaand) met, samen met, in combinatie met, waarbij]
  relation: [grenzend aan, aangrenzend aan, naast, nabij, in de buurt van, in de richting van, richting,
    mediaal|lateraal|dorsaal|ventraal|anterieur|posterieur van, uitbreiding|uitbreidend naar, tussen,
    diep|oppervlakkig van, vlak bij|naast|achter|onder, ter zijde van, aanliggend aan, pal naast|achter]
  except: [behalve, behoudens, uitgezonderd, met uitzondering van, afgezien van, buiten een, los van, anders dan,
    uitgenomen]
  stop: [maar, echter, doch, wel, hoewel, terwijl, ondanks, bij, ten gevolge van, tgv, t g v,
    als gevolg van, op basis van, obv, o b v, vanwege, wegens, in het kader van, waardoor, zodat, omdat, welke,
    hetgeen, er is|zijn|bestaat|bestaan|wordt|worden, daarnaast, tevens, bovendien, voorts, ", daarentegen"]

words:
  verb: [is, zijn, was, waren, heeft, hebben, wordt, worden, toont, tonen, vertoont, vertonen, laat, laten, bestaat,
    bestaan, blijft, blijven, meet, ligt, verloopt, verlopen, zichtbaar, aanwezig, gezien, aantoonbaar, waargenomen,
    weerhouden, vastgesteld, afgrensbaar, bevat, oogt, ogen, bevindt, bevinden, zit, zitten, staat, loopt, lopen,
    blijkt, blijken]
  normal: [normaal, normale, intact*, intakt*, gaaf, gave, behouden, bewaard*, onopvallend*, fysiologisch*, ongestoord*,
    onbeschadigd*, gespaard*, continu, continue, doorlopend*, strak, strakke, glad, gladde, rustig*, gezond*, in orde,
    gb, g b, binnen de norm, conform (de) leeftijd, niet afwijkend*, goed (te) vervolgen|volgen|afgrensbaar, op dikte,
    geen|zonder (evidente|duidelijke|significante|relevante|noemenswaardige) afwijking*|bijzonderhe*|pathologie, heel,
    slank, slanke, prima, keurig*, fraai*, netjes, ongeschonden, onaangetast*, goede aflijning|continuïteit|spanning,
    goed afgelijnd*|gespannen, (goed) op spanning, geen|zonder _ bijzonderhe*, niets|niks mis (mee|met),
    niets|niks aan de hand, niets|niks (op) aan te merken, niets|niks bijzonders|afwijkends, onberispelijk*, puntgaaf,
    puntgave, ongedeerd, in goede staat|conditie|toestand, oké, ok, nl, nml, zb, z b, gda, geen|gn bijz|afw,
    gn afwijking*|bijzonderhe*, binnen (de) normale grenzen|limieten, genormaliseerd*, zoals het hoort,
    ziet|zien er (_) goed|mooi uit, leeftijdsconform*, leeftijdsadequa*, onverdacht*, fysiol, vrij van afwijkingen,
    uitstekend, behoud van (de) integriteit, bewaarde|behouden|normale integriteit, goed af te grenzen]
  abnormal: [afwijkend*, afwijking*, abnorma*, pathologisch*]
  unassessable: [niet (goed|betrouwbaar|adequaat|voldoende|optimaal|volledig) (te) beoordel*|beoordeel*|evalue*,
    beperkt|moeilijk|matig|slecht|onvoldoende (te) beoordel*|beoordeel*|evalue*, niet diagnostisch*,
    geen (betrouwbare|zekere) uitspraak (mogelijk), beoordeling (is) niet (goed) mogelijk, onttrekt|onttrekken zich aan,
    niet (meer) (goed|betrouwbaar|adequaat|voldoende|optimaal|volledig|zeker) (worden) beoordeeld|geëvalueerd|geïnterpreteerd,
    niet (goed|betrouwbaar) (te) interpreteren|interpreteerbaar, niet met zekerheid (te) beoordel*|beoordeel*,
    onbeoordeelba*, oninterpreteerba*, onleesbaar,
    nauwelijks|amper|lastig|suboptimaal|onvolledig (te) beoordel*|beoordeel*|evalue*,
    geen (goede|betrouwbare|zekere|zinvolle|harde) uitspra*|oordeel (mogelijk|over),
    niets (zinnigs|zinvols|betrouwbaars) (over) (te) zeggen, niet (over) uitspreken, niet (over) uit te spreken,
    niet (goed) te zeggen|bepalen of, niet (goed) uit te maken (of), niet zeggen|uitmaken|bepalen of,
    moeilijk|lastig te zeggen (of), te _ om (_) (te) beoordel*,
    te _ voor (een) (betrouwbare) beoordeling|uitspraak|diagnose,
    geen (goede|betrouwbare|adequate) beoordeling|evaluatie (toe|mogelijk|van),
    verhinder*|belemmer*|belet*|bemoeilijk* (de|een) (goede|betrouwbare|adequate) beoordeling|evaluatie (van),
    beoordeling (is) onmogelijk, onmogelijk te beoordelen,
    niet (volledig|geheel|goed|voldoende|adequaat) (mee) afgebeeld|gescand|meegescand,
    onvolledig|onvoldoende (mee) afgebeeld|meegescand|gescand, niet|onvoldoende (goed|volledig) in beeld (gebracht),
    buiten (het) scanveld|scanbereik|scangebied|scanvolume|beeldveld|meetveld|fov, buiten beeld,
    buiten het afgebeelde|gescande gebied|volume,
    door (_) artefact*|metaalartefact*|bewegingsartefact* gemaskeerd|verhuld|overstraald|verborgen,
    gemaskeerd|verhuld|overstraald door, gaat|gaan schuil achter|in, aan het zicht|oog onttrokken,
    weinig (over) te zeggen, niet goed (te) zien|zichtbaar door, niet goed zichtbaar wegens|vanwege,
    heel moeilijk|lastig|slecht (te) beoordel*|beoordeel*|evalue*, (heel) moeilijk|slecht af te grenzen,
    (heel) moeilijk|slecht afgrensbaar]
  left: [links, linker, linkse, linkszijdig*, li]
  right: [rechts, rechter, rechtse, rechtszijdig*, re]
  bilateral: [beiderzijds, bdz, bilatera*, beide, dubbelzijdig*, tweezijdig*]
  trace: [minima*, minie*, spoor, spoortje, fractie, zweem*, minuscu*, verwaarloosba*,
    heel klein*|gering*|licht*|weinig|discre*, nauwelijks, amper, druppel*, flinter*, vleugje, piepklein*, minimum aan,
    sliert*, filmpje]
  small: [gering*, klein, kleine, licht, lichte, lichtgradig*, mild*, discre*, subtiel*, beperkt, beperkte, weinig, wat,
    iets, enig, enige, enigszins, beetje, laaggradig*, low grade, beginnend*, vroeg, vroege, incipi*, debuterend*,
    iets|wat|net te veel, weinig|licht|gering|discreet|mild uitgesproken|uitgebreid*|gevorderd*,
    niet (erg|zo) groot|grote|veel, spleetvormig*, laagje, streepje, tikje, tikkeltje, bescheiden, kleinere, lichtjes,
    eerste tekenen van, aanzet tot, beginstadium, smal|smalle laagje|streepje|vochtschil*]
  moderate: [matig*, middelgro*, middelmatig*, redelijk*, behoorlijk*, vrij veel, middelgroot, aardig wat, nogal wat,
    tamelijk veel, licht|gering|mild tot matig*]
  large: [groot, grote, fors*, ernstig*, uitgebreid*, uitgesproken, hooggradig*, high grade, gevorderd*, vergevorderd*,
    massaal, massale, massie*, veel, ruim, ruime, aanzienlijk*, belangrijk*, volumineu*, flink*, sterk*, zware,
    heel groot|grote|veel|fors*|uitgebreid*, heel wat, enorm*, reusachtig*, omvangrijk*, overvloedig*, fel, felle,
    zwaar, heftig*, prominent*, abundant*, een hoop, eindgradig*]
  setting: [na, tijdens]
  remaining: [overig*, verder, verdere, andere, anders, elders, resterend*, nieuw, nieuwe, voor het overige]
  grade_word: [graad, graads, gradig*, gr, grade, stadium, type]
  range: [tot, a, of]
  mm: [millimeter*]
  cm: [centimeter*]
  times: [op, maal]
  under: [minder|kleiner dan, onder]
  over: [meer|groter dan, boven]
  earlier: [voorheen, eerder, destijds, vroeger, was, aanvankelijk, toen, vorige keer, tevoren]
  distance: [boven, onder, proximaal, distaal, verwijderd]
  # Phrases that look like a cue or a joint and are none.
  ignore: [geen|zonder (significante|duidelijke|wezenlijke) verandering*|wijziging*|toename|progressie|evolutie,
    niet alleen, geen|zonder twijfel, normale variant, jaar oud*, vrij|vrije rand|boord|lucht, met name,
    in vergelijking met, vergeleken met, niet (volledig|geheel) geconsolideerd*|genezen|verdwenen|geresorbeerd,
    deels|gedeeltelijk|grotendeels|vrijwel|bijna|nagenoeg (volledig|geheel) verdwenen|geresorbeerd,
    gering|minimaal|licht|weinig|niet verplaatst*|gedisloceerd*, voor zover (te) beoordel*|beoordeel*|zichtbaar,
    zonder (intraveneus|iv) contrast*|gadolinium, dan normaal|fysiologisch, heel de|het,
    vergeleken|vergelijking met (de|het) (_) (_) in|uit|van YYYY, opzichte van (de|het) (_) (_) in|uit|van YYYY,
    dan in YYYY, "dan in [jaar]", zonder (de) (_) opnamen|opnames|sequenties|beelden,
    heel erg|wisselend*|proximaal|distaal|anterieur|posterieur|duidelijk*|goed|even, dan (de) vorige keer,
    vrijwel|bijna|nagenoeg volledige|complete regressie|resorptie|resolutie|consolidatie,
    vrijwel|bijna|nagenoeg volledig herstel, met of zonder contrast, vrijwel,
    vrij fors*|veel|groot|grote|uitgebreid*|uitgesproken|ernstig*|klein*|gering*|diep*|duidelijk*|weinig,
    dag|dagen|week|weken|uur oud|oude, niet uit de|het, zich niet uit]
  likewise: [ook, eveneens, idem (dito), evenzo, evenzeer, insgelijks, net zo, hetzelfde (geldt) (voor),
    dat|dit geldt ook voor, zo ook, evenals, net als|zoals, dito]
  only: [alleen, enkel, slechts, uitsluitend, louter]
  versus: [versus, vs, dd, d d]
  now: [nu, thans, momenteel, actueel, inmiddels, intussen, vandaag]
  confirms: [bevestigd, bevestigt]

numbers:
  1: [eerste]
  2: [twee, tweede]
  3: [drie, derde]
  4: [vier, vierde]
  5: [vijf]
