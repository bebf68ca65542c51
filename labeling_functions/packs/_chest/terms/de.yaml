# A stem finds the first part of a compound by itself; these are split off so that the other parts are found too.
compound_parts:
  de: [lunge, lappen, pleura, perikard, herz, aorta, aorten, koronar, bronchial, bronchus, mediastinal, hilus, rippe,
    wirbel, leber, nieren, nebennieren, milz, pankreas, magen, schilddrüse, mamma, haut, weichteil, zwerchfell,
    klappe, mitral, gefäß, wand, spitze, infiltrat, atelektas, dystelektas, emphysem, fibros, stauung, pneumonie,
    pneumonisch, pneumonitis, pneumothorax, verschattung, verdichtung, trübung, konsolidierung, konsolidation,
    rundherd, herd, knoten, lymphknoten, granulom, raumforderung, metastas, karzinom, carcinom, tumor, kalk,
    verkalkung, verkalkt, sklerose, arthrose, skoliose, aneurysma, ektasie, bronchiektas, bronchiolektas, dilatation,
    erweiterung, vergrößerung, verbreiterung, hernie, plaque, schwiele, zeichnung, überblähung, katheter, drainage,
    sonde, tubus, kanüle, schrittmacher, elektrode, prothese, implantat, ersatz, stent, clip, cerclage, bypass,
    resektion, transplant, osteosynthese, deformität, tuberkulose, entzündung, sekret, embolie, lymphadenopathie,
    lungen, rippen, klappen, spitzen, schilddrüsen,
    # These keep "stent" out of "konsistent", "Lungen" out of "Aufhellungen" and "Bruch" out of "Bronchusabbruch".
    sistent, xistent, aufhellung, schwellung, stellung, sammlung, teilung, heilung, strahlung, abbruch, einbruch,
    durchbruch]

terms:
  de:
    # Qualifiers. A phrase under several concepts has all of them: "Oberlappen" is a lobe, and the upper one.
    upper: [ober, obere*, oberlappen*, ol]
    middle: [mittel, mittlere*, mittellappen*]
    lower: [untere*, unterlappen*, ul]
    anterior: [anterior*, ventral*, vordere*, antero*, ventro*]
    posterior: [posterior*, dorsal*, hintere*, postero*, dorso*, apikoposterior*]
    superior: [superior*]
    inferior: [inferior*]
    medial: [medial*, mediobasal*]
    lateral: [lateral*, laterobasal*, dorsolateral*, ventrolateral*]
    interstitial: [interstitiell*, interstitium*, interstitielle* muster]
    centrilobular: [zentrilobulär*, zentrolobulär*, centrilobulär*, zentroazinär*]
    subpleural: [subpleural*, pleuraständig*, pleuranah*, juxtapleural*]
    plural: [lungenspitzen, hili, unterfelder*, oberfelder*, mittelfelder*, lungenbasen]
    bilateral: [bibasal*, biapikal*, bihilär*, bipulmonal*, allen|aller lungenlappen|lappen]
    left: [retrokardial*, linksbasal*, linksapikal*, linkskonvex*, linkspektoral*, linksthorakal*, linkshilär*,
      linksbetont*, linkspulmonal*]
    right: [rechtsbasal*, rechtsapikal*, rechtskonvex*, rechtspektoral*, rechtsthorakal*, rechtshilär*, rechtsbetont*,
      rechtspulmonal*]

    # Structures
    lung: [lunge, lungen, lungenspitze*, lungenspitzen, lungenbasen, pulmo, pulmonal*, intrapulmonal*, bipulmonal*,
      basal, basale*, bibasal*, linksbasal*, rechtsbasal*, linksapikal*, rechtsapikal*, linkspulmonal*, rechtspulmonal*,
      apikal*, biapikal*, apex, oberfeld*, mittelfeld*, unterfeld*, unterfelder*, oberfelder*, mittelfelder*,
      obergeschoss*, untergeschoss*, retrokardial*, parakardial*, alveolär*, perihilär*, parahilär*, infrahilär*,
      suprahilär*, lobär*, multilobär*, dorsobasal*, posterobasal*, anterobasal*, ventrobasal*, laterobasal*,
      mediobasal*, apikoposterior*, paraseptal*, perifissural*, paramediastinal*, bronchovaskulär*,
      peribronchovaskulär*, allen|aller lungenlappen|lappen, lungenbasis, lunge (ist|gering|leicht|deutlich) retrahiert]
    pleuroparenchyma: [pleuroparenchymal*, pleuropulmonal*]
    parenchyma: [parenchym*]
    lobe: [lappen, lappens, oberlappen*, mittellappen*, unterlappen*, ol, ul, lobektomie*, oberlappenresektion,
      mittellappenresektion, unterlappenresektion]
    right_upper_lobe: [rol]
    right_middle_lobe: [im|des ml, mittellappenresektion]
    left_upper_lobe: [lol]
    lingula: [lingula*]
    septum: [septal*, septen*, interlobulär*, interlobularsept*, intralobulär*, kerley*]
    lung_vessels: [lungengefäß*, pulmonalvenös*, pulmonal venös*, pulmonalvaskulär*, gefäßzeichnung,
      lungengefäßzeichnung, lungenperfusion]
    airways: [atemweg*, luftweg*, tracheobronchial*]
    central_airway: [trachea, tracheal*, luftröhre, carina, karina, hauptbronch*, hauptbronchus, bronchus intermedius,
      bronchusstumpf*, karina|carina entfernt]
    bronchi: [bronchus*, bronchien, bronchial*, bronchiolen, bronchiolär*, endobronchial*, segmentbronch*]
    peribronchial: [peribronchial*, peribronchiolär*]
    # "ae" is read as "ä", so "Pleuraerguss" does not split at "erguss".
    pleura: [pleura*, pleuraerguss*, pleurahöhle*, rippenfell*, subpulmonal*, schwiele*, schwarte*]
    hemithorax: [hemithorax]
    fissure: [fissur, fissuren, lappenspalt*, interlob, interlobium*, interlobär*]
    costophrenic_angle: [randwinkel*, rezessus, recessus, sinus, sinus phrenicocostal*, zwerchfellrippenwinkel*,
      zwerchfellwinkel*, kostophrenisch*, costophrenisch*, kostodiaphragmal*]
    diaphragm: [zwerchfell*, diaphragma*, zwerchfellbruch]
    heart: [herz, herzens, herzen, cor, kardial*, myokard*, herz thorax quotient*, ctr, ctq, linksherz*, rechtsherz*,
      herz (ist) linksverbreitert*, linksverbreitert*, großes herz,
      herz thorax quotient* (ist|gering|leicht|deutlich) erhöht, erhöhte* herz thorax quotient*,
      ctr|ctq (ist|gering|leicht|deutlich) erhöht, dilatierte* herz|cor, herz|cor (ist) (global) dilatiert,
      herzdilatation, htq]
    heart_chamber: [(linke*|rechte*) vorhof*|ventrikel*|atrium|herzhöhlen|herzkammer*, linksventrikulär*, linksatrial*,
      rechtsventrikulär*, rechtsatrial*, biatrial*, sinus coronarius, koronarsinus, herzspitze]
    pericardium: [perikard*, herzbeutel*, hämoperikard]
    coronary_artery: [koronar*, coronar*, (linke*|rechte*) koronararterie*|herzkranzgefäß*|herzkranzarterie*,
      koronargefäß*, riva, lad, rca, rcx, hauptstamm, koronarsklerose, dreigefäß*, drei gefäß*]
    valve: [klappe*, herzklappe*]
    mitral_valve: [mitral*, mke]
    aortic_valve: [aortenklappe*, tavi, ake]
    tricuspid_valve: [trikuspidal*]
    pulmonary_valve: [pulmonalklappe*]
    artery: [arterie, arterien*, arteriell*, gefäß*, vaskulär*, karotis*, carotis*, supraaortal*,
      truncus brachiocephalicus|coeliacus, vasosklerose, gefäßsklerose, mediasklerose]
    aorta: [aorta*, aorten*, aortal*, hauptschlagader, aortensklerose]
    abdominal_aorta: [bauchaorta, bauchaorten*, aorta abdominalis, abdominell*|infrarenal* aorta]
    pulmonary_artery: [pulmonalarteri*, lungenarterie*, truncus|arteria pulmonalis, pulmonalis*, pulmonalishauptstamm]
    pulmonary_vein: [pulmonalvene*, lungenvene*]
    vein: [vene, venen, vena, jugulär*, jugularis*, transjugulär*, subclavia*]
    superior_vena_cava: [(vena|v) cava superior|sup, obere* hohlvene, vcs, cavoatrial*, kavoatrial*]
    inferior_vena_cava: [(vena|v) cava inferior|inf, untere* hohlvene, vci]
    mediastinum: [mediastin*, paratracheal*, prätracheal*, infrakarin*, infracarin*, subkarin*, subcarin*, präkarin*,
      prävaskulär*, aortopulmonal*, paraösophageal*, paraaortal*, thymus*]
    cardiomediastinum: [kardiomediastinal*, herz mediastinalschatten|mediastinalsilhouette]
    hilum: [hilus*, hilum, hili, hilär*, bihilär*, linkshilär*, rechtshilär*]
    lymph_node: [lymphknoten*, lk, nodal*, lymphknotenpaket*, lymphknotenkonglomerat*]
    esophagus: [ösophag*, speiseröhre*, gastroösophageal*, ösophagektomie]
    hiatus: [hiatus*, hiatal*, gleithernie, axiale* hernie, bochdalek, morgagni]
    thyroid: [schilddrüse*, thyreoid*, struma*, thyreoidektomie]
    neck: [hals, halsweichteil*, zervikal*, supraklavikulär*]
    chest_wall: [thoraxwand*, brustwand*, pektoral*]
    breast: [mamma*, mammae, brust, brustdrüse*, retromamillär*]
    axilla: [axilla*, achsel*]
    soft_tissue: [weichteildicht*, weichgeweb*, weichteilgewebe, weichteilplus, weichteilvermehrung,
      weichteilformation*, weichteilmasse, weichteilraumforderung]
    subcutaneous: [subkutan*, weichteil*, haut, kutan*, muskel*, muskulatur]
    bone: [knochen*, knöchern*, ossär*, skelett*, thoraxskelett*, sternum*, sternal*, brustbein*, manubrium, klavikula*,
      clavicula*, schlüsselbein*, skapula*, scapula*, schulterblatt*, humerus*]
    rib: [rippe*, kostal*, costal*, costa, costae]
    spine: [wirbel*, brustwirbel*, bws, lws, hws, bwk, lwk, achsenskelett*, deckplatte*, grundplatte*, bandscheibe*,
      thorakolumbal*, th N, spondyl*, spondylosis, spondylose, spondylarthrose*, osteochondros*, laminektomie,
      deckplattenimpression*, grundplattenimpression*, keilwirbel*, deckplatteneinbruch*, deckplatteneinbrüche*,
      grundplatteneinbruch*, spondylotisch*]
    joint: [gelenk*, schulter*, glenohumeral*, omarthrose]
    abdomen: [abdomen, abdominal*, abdominell*, oberbauch*, periton*, retroperiton*, mesenter*, epigastr*,
      subdiaphragmal*, infradiaphragmal*, subphrenisch*, perihepatisch*]
    stomach: [magen*, gastral*, gastrektomie, magenbypass, fundoplicatio]
    intestine: [darm*, dünndarm*, dickdarm*, kolon*, colon, duoden*, jejun*]
    liver: [leber*, hepatisch*, intrahepatisch*, (linke*|rechte*) leberlappen*]
    gallbladder: [gallenblase*, cholezystektomie]
    kidney: [niere, nieren*, renal*, nephrektomie]
    adrenal_gland: [nebenniere*, adrenal*, adrenalektomie]
    spleen: [milz*, lienal*, splenektomie]
    pancreas: [pankreas*, bauchspeicheldrüse]

    # Traits
    multiple: [multipl*, mehrere*, zahlreich*, unzählig*, einzelne|einzelnen, vereinzelt*, verstreut*, disseminiert*,
      einige, multifokal*, miliar*]
    linear: [linear*, streifen*, strichförmig*, platten, plattenförmig*, bandförmig*, strangförmig*, streifig*,
      feinstreifig*]
    nodular: [nodulär*, knotig*, retikulonodulär*, mikronodulär*, kleinknotig*, feinknotig*, herd, herde, herden,
      herdes]
    patchy: [fleckig*, fleckförmig*, feinfleckig*, grobfleckig*, kleinfleckig*]
    borderline: [grenzwertig*, obere* normbereich|normgrenze]
    pathological: [pathologisch*]
    chronic: [chronisch*]
    hypodense: [hypodens*]
    short_axis: [kurzachse*, kurze* achse, querdurchmesser, kad]
    refers_back: [dies, diese, dieser, befund, bild]
    aftermath: [veränderung*]
    resection: [resektion*]

    # Lung
    opacity: [verschattung*, verschattet*, transparenzminderung*, transparenzgemindert*, minderung der transparenz,
      trübung*, eintrübung*, opazität*, opazifi*, verdichtung*, fleckschatten, milchglasopazität*, ggo,
      minderung der strahlentransparenz, transparenz (ist|gering|leicht|deutlich) gemindert|herabgesetzt|vermindert,
      verdichtet*]
    groundglass: [milchglas*, mattglas*, milchglasopazität*, ground glass, ggo]
    consolidation: [konsolidierung*, konsolidation*, konsolidierend*, konsolidativ*]
    airspace_disease: [alveoläre* füllung*|muster|prozess*, alveolarraum*]
    infiltrate: [infiltrat*]
    atelectasis: [atelektas*, atelektat*, dystelektas*, dystelektat*, minderbelüft*, belüftungsstörung*]
    fibroatelectasis: [fibroatelektas*, fibroatelektat*]
    collapse: [kollaps, kollabiert*, totalkollaps, teilkollaps, lunge (ist|gering|leicht|deutlich) retrahiert]
    pneumonia: [pneumonie*, pneumonisch*, lungenentzündung*, pneumonische* herd*, pneumonieherd*]
    pneumonitis: [pneumonitis, alveolitis]
    aspiration: [aspiration*, aspiriert*]
    tuberculosis: [tuberkul*, posttuberkul*, tbc, tb, ghon]
    edema: [ödem, ödems, ödeme]
    congestion: [stauung*, gestaut*, kongestion, umverteilung, kranialisation, kranialisierung, überwässerung,
      volumenüberladung, hyperhydratation, flüssigkeitsüberladung]
    emphysema: [emphysem*, emphysemthorax]
    bulla: [bulla, bullae, bullös*, großbullös*, bleb, blebs]
    copd: [copd, chronisch obstruktiv*]
    hyperinflation: [überblähung*, überbläht*, hyperinflation, volumen pulmonum auctum, fassthorax, emphysemthorax]
    low_lung_volume: [hypoventil*, minderinspir*, inspirationstiefe (ist) gering|vermindert|reduziert|eingeschränkt,
      geringe*|schlechte*|mäßige*|flache*|verminderte*|unzureichende*|eingeschränkte*|reduzierte* inspiration*,
      geringe*|verminderte*|reduzierte*|niedrige*|kleine* lungenvolum*,
      lungenvolum* (ist|gering|leicht|deutlich) vermindert|reduziert]
    air_trapping: [air trapping, airtrapping, gefangene* luft]
    mosaic_attenuation: [mosaik*]
    crazy_paving: [crazy paving, pflasterstein*]
    cystic_fibrosis: [zystisch* fibrose]
    fibrosis: [fibros*, fibrotisch*]
    scarring: [narbe*, narbig*, vernarb*]
    sequela: [residuen, residuum, postentzündlich*, postspezifisch*, folgezustand]
    retraction: [retraktion*, verziehung*, schrumpfung*, architekturstörung*]
    band: [band, bänder, parenchymband, parenchymbänder*, strang, stränge*]
    honeycombing: [honigwab*, waben*, wabig*, honeycombing]
    reticulation: [retikulation*, retikulär*, retikulier*, feinretikulär*, netzartig*, retikulonodulär*]
    tree_in_bud: [tree in bud, blütenbaum*, baum in knospe]
    interstitial_lung_disease: [interstitielle* lungenerkrankung*|pneumonie*|pneumopathie|lungenkrankheit,
      lungengerüsterkrankung*, lungengerüstprozess*, ild, uip, nsip, ipf, asbestose, silikose, pneumokoniose]
    markings: [zeichnung*, vermehrte* (interstitielle*|bronchovaskuläre*) zeichnung*, interstitielle* muster]
    nodule: [rundherd*, knoten, knotens, knötchen*, nodulus, noduli, mikronodul*, mikronodulär*, rundschatten,
      lungenherd*, solide*|subsolide*|teilsolide* herd*, suspekte*|verdächtige* rundherd*|lungenrundherd*]
    granuloma: [granulom*]
    cavitation: [kaverne*, kavernös*, kavernisier*, kavit*, einschmelz*, eingeschmolzen*, höhlenbildung*, hohlraum*,
      höhle, höhlen, abszesshöhle*, zerfallshöhle*]

    # Airways
    bronchiectasis: [bronchiektas*, bronchiektat*, bronchektas*]
    bronchiolectasis: [bronchiolektas*, bronchioloektasie*]
    bronchiolitis: [bronchiolitis, bronchiolitisch*]
    bronchitis: [bronchitis, bronchitisch*, tracheobronchitis, peribronchitis]
    mucous_plugging: [schleimpfr*, schleimverleg*, sekretpfr*, sekretverleg*, mukus* plug*|impakt*, mukusimpakt*,
      mucus plug*, mukoid* impakt*, mukoidimpakt*, schleimimpakt*, bronchozele*]
    secretion: [sekret*, schleim, schleimretention*, mukus, schleimgefüllt*]
    debris: [debris, detritus]

    # Pleura and pericardium
    effusion: [erguss*, pleuraerguss*, hydrothorax, hämoperikard]
    fluid: [flüssigkeit*]
    pneumothorax: [pneumothorax*, pneu, spitzenpneu, mantelpneu, spannungspneu, hämatopneumothorax, hämopneumothorax]
    hydropneumothorax: [seropneumothorax, hydropneumothorax, fluidopneumothorax]
    hemothorax: [hämatothorax, hämothorax, hämatopneumothorax, hämopneumothorax]
    blunting: [abgerundet*, abrundung, verstrichen*, abgestumpft*, obliteriert*, verklebt*]
    air: [luft, freie|freier|freien luft, lufteinschl*, luftsichel, gas]

    # Heart and vessels
    cardiomegaly: [kardiomegalie, cor bovinum, großes herz, dilatierte* herz|cor, herz|cor (ist) (global) dilatiert,
      herzdilatation]
    heart_failure: [herzinsuffizienz, linksherzinsuffizienz, rechtsherzinsuffizienz, herzversagen,
      (kardial*) dekompensation*|dekompensiert*]
    coronary_disease: [khk, koronare* herzkrankheit|herzerkrankung, dreigefäßerkrankung]
    atherosclerosis: [atherosklero*, atherosklerose, arteriosklero*, arteriosklerose, atherom*, aortensklerose,
      gefäßsklerose, vasosklerose]
    plaque: [plaque*]
    aneurysm: [aneurysm*]
    tortuosity: [elongiert*, elongation, geschlängelt*, kinking]

    # Bones
    fracture: [fraktur*, bruch, brüche, gebrochen*, sinterung*, deckplattenimpression*, grundplattenimpression*,
      kallus*, impressionsfraktur*, gesintert*, deckplatteneinbruch*, deckplatteneinbrüche*, grundplatteneinbruch*]
    deformity: [deformität*, deformier*, deformation*, fehlstellung*, keilwirbel*]
    arthritis: [arthrose*, arthritis, arthrotisch*, arthropathie*, spondylosis, spondylose, spondylarthrose*,
      omarthrose, spondylotisch*]
    degeneration: [degenerativ*, degeneration*, osteochondros*, verschleiß*]
    scoliosis: [skolio*]
    curvature: [krümmung, verkrümmung, seitausbiegung, seitverbiegung]

    # Any organ
    enlargement: [vergrößer*, verbreiter*, linksverbreitert*, herz (ist) linksverbreitert*]
    size_increase: [übernormgroß*, herz thorax quotient* (ist|gering|leicht|deutlich) erhöht,
      erhöhte* herz thorax quotient*, ctr|ctq (ist|gering|leicht|deutlich) erhöht]
    prominence: [prominent*, prominenz, betont|betonte|betonter, akzentuiert*, vermehrung, verstärkt*,
      vermehrte* (interstitielle*|bronchovaskuläre*) zeichnung*, interstitielle* muster]
    indistinctness: [unschärfe, verwaschen*]
    thickening: [verdickung*, verdickt*, cuffing, manschette*, schwiele*, schwarte*, verschwartung*, kerley*]
    dilation: [dilatiert*, dilatation*, erweitert*, erweiterung*, aufgeweitet*, aufweitung*, ektasie*, ektatisch*]
    distention: [distendiert*, distension, gebläht*, überdehnt*]
    calcification: [kalk*, verkalk*, kalzifi*, calcifi*, verkalkung*, verkalkt*, koronarsklerose, aortensklerose,
      gefäßsklerose, vasosklerose, mediasklerose]
    tissue: [weichteilgewebe, weichteilplus, weichteilvermehrung, weichteilformation*, weichgeweb*]
    mass: [raumforderung*, rf, masse, tumormasse, weichteilmasse, weichteilraumforderung,
      suspekte*|verdächtige* raumforderung*]
    lesion: [läsion*, herd, herde, herden, herdes, herdbefund*, osteolyse, osteolysen]
    density: [dichteanhebung*, dichtevermehrung*, dichteerhöhung*, hypodens*, hyperdens*, dichteangehoben*,
      dichtegemindert*, dichteminderung*]
    lucency: [aufhellung*, transparenzerhöhung*, transparenzvermehrung*, hypertransparen*,
      vermehrt strahlentransparent*]
    cyst: [zyste*, zystisch*, cyste*]
    cancer: [karzinom*, carcinom*, bronchialkarzinom*, krebs, malign*, metastas*, filia*, lymphom*, mesotheliom*,
      sarkom*, myelom*, plasmozytom, melanom*, lymphangiosis, karzinos*, karzinoid, nsclc, sclc, metastasensuspekt*,
      metastasenverdächtig*, malignomsuspekt*, malignomverdächtig*, malignitätssuspekt*, malignitätsverdächtig*,
      karzinomsuspekt*, karzinomverdächtig*, bronchial ca, mamma ca, lungenkrebs, brustkrebs]
    infection: [infekt*, infiziert*, superinfe*, infektherd*]
    inflammation: [entzündung*, entzündlich*, entzündet*, inflammat*, entzündungsherd*, entzündliche* herd*]
    hernia: [hernie*, herniation, gleithernie, axiale* hernie, zwerchfellbruch]
    lymphadenopathy: [lymphadenopathie*, adenopathie*, lap, lymphknotenschwellung*, lymphknotenpaket*,
      lymphknotenkonglomerat*]
    other_part: [knie, kniegelenk*, sprunggelenk*, handgelenk*, ellenbogen*, hüfte, schädel*]
    other_abnormality: [pneumomediastinum, pneumoperitoneum, pneumoperikard, empyem*, pleuraempyem*, abszess*, embolie*,
      thromb*, dissektion*, hämatom*, blutung*, einblutung*, kontusion*, tumor*, neoplas*, sarkoidose, ards, hypertonie,
      struma*, relaxatio, hochstand, hochstehend*, tiefstand, tiefstehend*, abgeflacht*, abflachung, volumenminderung,
      volumenverlust, verlagerung, verlagert*, shift, kyphose, hyperkyphose, trichterbrust, osteopeni*, osteoporo*,
      kalksalzminderung, osteophyt*, spondylophyt*, mukoviszidose, zystische fibrose, sklerose, sklerotisch*, osteoly*,
      osteoblastisch*, luxation*, höhenminderung*, fremdkörper*, stenose*, obstruktion, aszites, cholezystolithiasis,
      cholelithiasis, gallenstein*, nephrolithiasis, steatosis, splenomegalie, hepatomegalie, dextrokardie, fibrothorax,
      pneumocyst*, aspergill*, thymom*, gynäkomastie]

    # Operations
    postsurgical: [postoperativ*, postop, post op, operationsbedingt*, operativ entfernt*|fehlend*]
    operation: [operation, op, thorakotomie, cholezystektomie, nephrektomie, splenektomie, adrenalektomie,
      thyreoidektomie, strumektomie, ösophagektomie, gastrektomie, laminektomie, fundoplicatio, magenbypass, resektion*,
      vertebroplastie, kyphoplastie]
    lung_resection: [lobektomie*, bilobektomie, pneumonektomie, pneumektomie, segmentektomie, segmentresektion*,
      keilresektion*, wedge resektion, atypische* resektion*, lungenteilresektion, oberlappenresektion,
      mittellappenresektion, unterlappenresektion, pneumonektomiehöhle, lobektomiehöhle]
    cabg: [bypass*, acvb, acb, cabg, koronarbypass*, (aorto) koronare* bypass*]
    sternotomy: [sternotomie*, sternalcerclage*, sternumcerclage*, sternale* (draht) cerclage*, sternaldr*, sternumdr*]
    breast_surgery: [mastektomie*, ablatio (mammae), brusterhaltend*, lumpektomie, quadrantenresektion,
      mammarekonstruktion, mammareduktion*, brustoperation]
    transplant: [transplant*, ltx, dltx, htx]

    # Devices
    catheter: [katheter*, zvk, picc, port, ports, portsystem*, portkammer, portanlage, portspitze, shaldon*, sheldon*,
      demers*, swan ganz, zentralvenöse* zugang]
    chest_tube: [thoraxdrain*, thoraxdrainage*, thoraxsaugdrainage*, pleuradrain*, pleuradrainage*, bülau*]
    pleural_catheter: [pleurakatheter*, pigtail*, pleurx]
    tip: [spitze]
    lead: [sondenspitze*, sondenlage, schrittmachersonde*, vorhofsonde, ventrikelsonde, sondenbruch]
    tracheal_tube: [tubus*, endotracheal*, trachealkanüle, tracheostom*, tracheotomie*, intubiert*, ett]
    gi_tube: [magensonde*, ernährungssonde*, duodenalsonde, jejunalsonde, nasogastral*, peg, gastrostom*]
    tube: [drainage*, drain, sonde, sonden, kanüle*, schlauch*, shunt]
    pacemaker: [schrittmacher*, herzschrittmacher*, schrittmachersonde*, defibrillator*, icd, aicd, crt, sm, hsm,
      aggregat*]
    prosthesis: [prothese*, prothetisch*, ersatz*, implantat, implantate, implantaten, implantats, tavi, ake, mke, tep,
      mechanische*, anuloplastie*]
    hardware: [osteosynthese*, schraube*, fixateur*, spondylodese*, instrumentierung, stabilisierung, verplattung,
      marknagel]
    stent: [stent*, gestentet*, tevar]
    clip: [clip*]
    staple: [klammer*, hautklammer*]
    suture: [naht*, nähte]
    other_device: [elektrode*, stimulator, neurostimulator, eventrecorder, ereignisrekorder, iabp, lvad, cavafilter,
      fremdmaterial*, draht*, drähte*, cerclage*]

    normal: [seitengleich|regelrecht|gut|frei belüftet*|entfaltet*|einsehbar*, normgroß*, scharf, spitz,
      randwinkel|sinus|rezessus|recessus (_) (_) frei, kompensiert*, atemwege (sind) frei]
    ignore: [raumfordernde* effekt|wirkung, knochendichte, lobus venae azygos, fettige* infiltration, nicht tuberkulös*,
      lungenfenster*, weichteilfenster*, knochenfenster*, herz lungen befund, lungenkrebs screening, schleimhaut*,
      ohne kontrastmittel*, kalksalz*, brustwandinfiltration*, thoraxwandinfiltration*, tumorinfiltration*,
      mediastinalinfiltration*, pleurainfiltration*, gefäßinfiltration*, perikardinfiltration*,
      infiltration der|des thoraxwand|brustwand|pleura|mediastinums|perikards|rippe*, ekg elektrode*|kabel*,
      trachealband]
