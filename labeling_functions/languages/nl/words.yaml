joints:
  and: [en, alsook, alsmede, evenals, en ook, als ook, net als, respectievelijk, inclusief, c q, als]
  or: [of, noch, en/of, dan wel, danwel, ofwel, versus, vs, dd, d d]
  with: [met, gepaard (gaande|gaand) met, samen met, in combinatie met, waarbij]
  relation: [grenzend aan, aangrenzend aan, naast, nabij, in de buurt van, in de richting van, richting,
    mediaal|lateraal|dorsaal|ventraal|anterieur|posterieur van, uitbreiding|uitbreidend naar, tussen,
    diep|oppervlakkig van]
  except: [behalve, behoudens, uitgezonderd, met uitzondering van, afgezien van, buiten een, los van]
  stop: [maar, echter, doch, wel, hoewel, terwijl, ondanks, bij, ten gevolge van, tgv, t g v,
    als gevolg van, op basis van, obv, o b v, vanwege, wegens, in het kader van, waardoor, zodat, omdat, welke,
    hetgeen, er is|zijn|bestaat|bestaan|wordt|worden, daarnaast, tevens, bovendien, voorts, ", daarentegen"]

words:
  verb: [is, zijn, was, waren, heeft, hebben, wordt, worden, toont, tonen, vertoont, vertonen, laat, laten, bestaat,
    bestaan, blijft, blijven, meet, ligt, verloopt, verlopen, zichtbaar, aanwezig, gezien, aantoonbaar, waargenomen,
    weerhouden, vastgesteld, afgrensbaar, bevat, oogt, ogen]
  normal: [normaal, normale, intact*, intakt*, gaaf, gave, behouden, bewaard*, onopvallend*, fysiologisch*,
    ongestoord*, onbeschadigd*, gespaard*, continu, continue, doorlopend*, strak, strakke, glad, gladde, rustig*,
    gezond*, in orde, gb, g b, binnen de norm, conform (de) leeftijd, niet afwijkend*,
    goed (te) vervolgen|volgen|afgrensbaar, op dikte,
    geen|zonder (evidente|duidelijke|significante|relevante|noemenswaardige) afwijking*|bijzonderhe*|pathologie, heel,
    slank, slanke, prima, keurig*, fraai*, netjes, ongeschonden, onaangetast*, integriteit,
    goede aflijning|continuïteit|spanning, goed afgelijnd*|gespannen, (goed) op spanning, geen|zonder _ bijzonderhe*]
  abnormal: [afwijkend*, afwijking*, abnorma*, pathologisch*]
  unassessable: [niet (goed|betrouwbaar|adequaat|voldoende|optimaal|volledig) (te) beoordel*|beoordeel*|evalue*,
    beperkt|moeilijk|matig|slecht|onvoldoende (te) beoordel*|beoordeel*|evalue*, niet diagnostisch*,
    geen (betrouwbare|zekere) uitspraak (mogelijk), beoordeling (is) niet (goed) mogelijk,
    onttrekt|onttrekken zich aan]
  left: [links, linker, linkse, linkszijdig*, li]
  right: [rechts, rechter, rechtse, rechtszijdig*, re]
  bilateral: [beiderzijds, bdz, bilatera*, beide, dubbelzijdig*, tweezijdig*]
  trace: [minima*, minie*, spoor, spoortje, fractie, zweem*, minuscu*, verwaarloosba*,
    heel klein*|gering*|licht*|weinig|discre*, nauwelijks, amper]
  small: [gering*, klein, kleine, licht, lichte, lichtgradig*, mild*, discre*, subtiel*, beperkt, beperkte, weinig,
    wat, iets, enig, enige, enigszins, beetje, laaggradig*, low grade, beginnend*, vroeg, vroege, incipi*, debuterend*,
    iets|wat|net te veel, weinig|licht|gering|discreet|mild uitgesproken|uitgebreid*|gevorderd*,
    niet (erg|zo) groot|grote|veel, spleetvormig*, laagje, streepje, smal, smalle]
  moderate: [matig*, middelgro*, middelmatig*, redelijk*, duidelijke, behoorlijk*, vrij veel]
  large: [groot, grote, fors*, ernstig*, uitgebreid*, uitgesproken, hooggradig*, high grade, gevorderd*, vergevorderd*,
    massaal, massale, massie*, veel, ruim, ruime, aanzienlijk*, belangrijk*, volumineu*, flink*, sterk*, zware,
    heel groot|grote|veel|fors*|uitgebreid*, heel wat]
  setting: [na, tijdens]
  remaining: [overig*, verder, verdere, andere, anders, elders, resterend*, nieuw, nieuwe, voor het overige]
  grade_word: [graad, graads, gradig*, gr, grade, stadium, type]
  range: [tot, a, of]
  mm: [millimeter*]
  cm: [centimeter*]
  times: [op, maal]
  under: [minder|kleiner dan, onder]
  over: [meer|groter dan, boven]
  earlier: [voorheen, eerder, destijds, vroeger, was]
  distance: [boven, onder, proximaal, distaal, verwijderd]
  # Phrases that look like a cue or a joint and are none.
  ignore: [geen|zonder (significante|duidelijke|wezenlijke) verandering*|wijziging*|toename|progressie|evolutie,
    niet alleen, geen|zonder twijfel, normale variant, jaar oud*, vrij|vrije rand|boord|lucht, met name,
    in vergelijking met, vergeleken met, niet (volledig|geheel) geconsolideerd*|genezen|verdwenen|geresorbeerd,
    deels|gedeeltelijk|grotendeels|vrijwel|bijna|nagenoeg (volledig|geheel) verdwenen|geresorbeerd,
    gering|minimaal|licht|weinig|niet verplaatst*|gedisloceerd*, voor zover (te) beoordel*|beoordeel*|zichtbaar,
    zonder (intraveneus|iv) contrast*|gadolinium, dan normaal|fysiologisch, heel de|het]

numbers:
  1: [eerste]
  2: [twee, tweede]
  3: [drie, derde]
  4: [vier, vierde]
  5: [vijf]
