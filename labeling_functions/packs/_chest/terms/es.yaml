terms:
  es:
    # Qualifiers. "Superior" alone picks a lobe; it is a location of its own only in a segment or the mediastinum.
    upper: [superior, superiores, lobectomía superior]
    middle: [medio, media, medios]
    lower: [inferior, inferiores]
    anterior: [anterior, anteriores, anterolateral*, anteromedial*, anterobasal*, anterosuperior*, anteroinferior*]
    posterior: [posterior, posteriores, posterolateral*, posteromedial*, posterobasal*, apicoposterior*,
      posterosuperior*, posteroinferior*]
    superior: [segmento|segmentos|mediastino superior*, anterosuperior*, posterosuperior*]
    inferior: [segmento|segmentos|mediastino inferior*, anteroinferior*, posteroinferior*]
    medial: [medial, mediales, anteromedial*, posteromedial*, mediobasal*]
    lateral: [lateral, laterales, anterolateral*, posterolateral*, laterobasal*]
    interstitial: [intersticial*, intersticio*, alveolointersticial*, reticulointersticial*, patrón intersticial]
    centrilobular: [centrolobulillar*, centrilobulillar*, centrolobular*, centrilobular*, centroacinar*, centriacinar*]
    subpleural: [subpleural*, yuxtapleural*, de base pleural]
    plural: [lóbulos, bases, vértices, ápices, hilios, pulmones]
    bilateral: [bibasal*, biapical*, bihiliar*, llii, llss, todos los lóbulos]
    left: [retrocardiac*, levoescolio*, levoconvex*, imagen retrocardiaca]
    right: [dextroescolio*, dextroconvex*]

    # Structures
    lung: [pulmón, pulmones, pulmonar, pulmonares, intrapulmonar*, base, bases, basal, basales, bibasal*, ápex, ápice,
      ápices, vértice, vértices, apical, apicales, biapical*, campo|campos (pulmonar*) superior*|medio*|inferior*,
      retrocardiac*, alveolar, alveolares, alveolointersticial*, perihiliar*, parahiliar*, infrahiliar*, suprahiliar*,
      hiliofugal*, hiliobasal*, lobar, lobares, multilobar*, multilobular*, todos los lóbulos, anterobasal*,
      posterobasal*, laterobasal*, mediobasal*, apicoposterior*, paraseptal*, pericisural*, perifisural*, yuxtacisural*,
      paramediastínic*, paracardiac*, broncovascular*, peribroncovascular*, eap, imagen retrocardiaca,
      pulmón (derecho|izquierdo) retraído]
    pleuroparenchyma: [pleuroparenquimatos*, pleuro parenquimatos*]
    parenchyma: [parénquima, parénquimas, parenquimatos*]
    lobe: [lóbulo, lóbulos, lobectomía*, lobectomía superior, llii, llss]
    right_upper_lobe: [lsd, llss]
    right_middle_lobe: [lm, lmd]
    right_lower_lobe: [lid, llii]
    left_upper_lobe: [lsi, culmen, llss]
    left_lower_lobe: [lii, llii]
    lingula: [língula, lingular*]
    septum: [septal, septales, septo, septos, interlobulillar*, interlobular*, intralobulillar*, intralobular*,
      líneas (b) de kerley]
    lung_vessels: [vascularización|vasculatura|circulación|vascularidad pulmonar, vasos pulmonares,
      vascular|venosa|venocapilar pulmonar, trama|patrón vascular (pulmonar), vascularización]
    airways: [vía|vías aérea*|respiratoria*, traqueobronquial*]
    central_airway: [tráquea, traqueal, traqueales, carina, bronquio|bronquios principal*|fuente|intermediario,
      muñón|anastomosis bronquial]
    bronchi: [bronquio, bronquios, bronquial*, bronquiolo*, bronquiolar*, endobronquial*]
    peribronchial: [peribronquial*, peribronquiolar*, engrosamiento*|manguito* peribroncovascular*]
    pleura: [pleura, pleuras, pleural, pleurales, cavidad|cavidades pleural*, subpulmonar*,
      casquete* (pleural*) apical*|biapical*, paquipleuritis, hidrotórax, pleuropericárdic*]
    hemithorax: [hemitórax]
    fissure: [cisura, cisuras, cisural*, intercisural*, fisura mayor|menor|oblicua|horizontal]
    costophrenic_angle: [costofrénic*, costodiafragmátic*, scf]
    diaphragm: [diafragma*, hemidiafragma*, cúpula* diafragmática*]
    heart: [corazón, cardiaco|cardiaca|cardiacos|cardiacas, miocardi*, cardiotorácic*, ict, cardiopericárdic*,
      corazón (es) grande, corazón dilatado, dilatación cardiaca, crecimiento cardiaco]
    heart_chamber: [aurícula|aurículas|auricular|ventrículo|ventrículos|ventricular (derech*|izquierd*), biauricular,
      biventricular, cavidades|cámaras (cardiacas) derechas|izquierdas, seno coronario, ápex cardiaco,
      ápex|punta del|de ventrículo (derecho|izquierdo), septo|tabique interventricular|interauricular, vd]
    pericardium: [pericardio, pericárdic*, cavidad pericárdica, pleuropericárdic*, hemopericardio]
    coronary_artery: [(arteria|arterias) coronaria|coronarias (derecha|izquierda), coronario, coronarios,
      (arteria) descendente anterior, (arteria) circunfleja, tronco coronario|común (izquierdo), aortocoronari*,
      de (los) tres vasos, multivaso]
    valve: [válvula, válvulas, valvular, valvulares]
    mitral_valve: [mitral, mitrales, mitroaórtic*]
    aortic_valve: [válvula|valvular|anillo|velos|valvas aórtic*, tavi, mitroaórtic*]
    tricuspid_valve: [tricúspide*]
    pulmonary_valve: [válvula|valvular pulmonar]
    artery: [arteria, arterias, arterial, arteriales, vascular, vasculares, vaso, vasos, carótida*, carotíde*,
      supraaórtic*, supra aórtic*, braquiocefálic*, tronco celiaco, arteria|arterias esplénica|renal*|hepática]
    aorta: [aorta, aórtico|aórtica|aórticos|aórticas, cayado, aortocoronari*, aortoesclerosis, aortoilíac*]
    abdominal_aorta: [aorta abdominal|infrarrenal]
    pulmonary_artery: [arteria|arterias|arterial|tronco|cono pulmonar*, tronco de la (arteria) pulmonar]
    pulmonary_vein: [vena|venas pulmonar*]
    vein: [vena, venas, yugular*, vena subclavia|innominada|braquiocefálica, tronco venoso braquiocefálico]
    superior_vena_cava: [(vena) cava superior, vcs, cavoatrial, cavoauricular, cavo atrial|auricular, atriocava*]
    inferior_vena_cava: [(vena) cava inferior, vci]
    mediastinum: [mediastino, mediastino superior|inferior, mediastínic*, mediastinal*, paratraqueal*, pretraqueal*,
      subcarin*, infracarin*, precarin*, prevascular*, aortopulmonar*, aorto pulmonar, paraesofágic*, paraaórtic*, timo,
      tímic*, hiliomediastínic*]
    cardiomediastinum: [cardiomediastínic*, cardiomediastinal*, cardio mediastínic*]
    hilum: [hilio, hilios, hiliar*, bihiliar*, hiliomediastínic*]
    lymph_node: [ganglio|ganglios (linfático*), ganglionar*, nódulo|nódulos linfático*, linfonodo*,
      conglomerado|conglomerados ganglionar*]
    esophagus: [esófago, esofágic*, gastroesofágic*, esofagogástric*, esofaguectomía, esofagectomía]
    hiatus: [hiato, hiatal, hiatales, por deslizamiento, bochdalek, morgagni]
    thyroid: [tiroides, tiroide*, hemitiroid*, istmo, tiroidectomía]
    neck: [cuello, supraclavicular*, laterocervical*]
    chest_wall: [pared torácica|costal, pared del tórax, pectoral*]
    breast: [mama, mamas, mamario|mamaria|mamarios|mamarias, retroareolar*]
    axilla: [axila, axilas, axilar*]
    soft_tissue: [(de) partes blandas, tejido|tejidos blando*, densidad|atenuación (de) partes blandas,
      tejido de (densidad) (de) partes blandas]
    subcutaneous: [subcutáne*, piel, cutáne*, músculo*, musculatura, en (las) partes blandas]
    bone: [hueso, huesos, óseo|ósea|óseos|óseas, esqueleto, esquelétic*, osteoarticular*, esternón, esternal*, manubrio,
      clavícula*, escápula*, omóplato, húmero, humeral*]
    rib: [costilla*, costal, costales, costocondral*, condrocostal*, callo|callos costal*]
    spine: [columna, raquis, vértebra*, dorsolumbar*, toracolumbar*, lumbar*, platillo*, discal*, disco, discos, soma,
      somas, facetari*, t|d|l N, espondil*, espóndilo*, laminectomía, colapso|hundimiento (del|de) vertebral*|platillo*]
    joint: [articulación, articulaciones, hombro, hombros, glenohumeral*, acromioclavicular*, esternoclavicular*]
    abdomen: [abdomen, abdominal, abdominales, cavidad abdominal, hemiabdomen, hipocondrio, periton*, retroperiton*,
      mesentéri*, epigastri*, subdiafragmátic*, infradiafragmátic*, perihepátic*]
    stomach: [estómago, gástric*, cámara|cavidad gástrica, gastrectomía, bypass gástrico, funduplicatura]
    intestine: [intestino, intestinal*, colon, colónic*, duoden*, yeyun*, asas, ángulo hepático|esplénico]
    liver: [hígado, hepátic*, intrahepátic*, lóbulo hepático (derecho|izquierdo), lóbulo derecho|izquierdo del hígado,
      lóbulo caudado, cúpula hepática, lhd, lhi]
    gallbladder: [vesícula (biliar), vesicular, colecistectomía]
    kidney: [riñón, riñones, renal, renales, perirrenal*, nefrectomía]
    adrenal_gland: [suprarrenal*, adrenal, adrenales, suprarrenalectomía, adrenalectomía]
    spleen: [bazo, esplénic*, esplenectomía]
    pancreas: [páncreas, pancreátic*]

    # Traits
    multiple: [múltiples, dispers*, varios, varias, numeros*, innumerables, incontables, algunos, algunas, multifocal*,
      miliar, miliares, diseminad*]
    linear: [lineal, lineales, curvilíne*, laminar, laminares, discoide*, en banda, plana, planas, plaquetari*,
      en placa]
    nodular: [nodular, nodulares, nodulillar*, reticulonodul*, micronodular*, fibronodular*, pseudonodular*,
      seudonodular*]
    patchy: [parchead*, parche, parches]
    borderline: [limítrofe*, límite* alto*|superior* de (la) normalidad, en el límite]
    pathological: [patológic*]
    chronic: [crónic*]
    hypodense: [hipodens*]
    short_axis: [eje|diámetro corto|menor]
    refers_back: [hallazgo, hallazgos, esto, ello]
    aftermath: [cambio, cambios, post]
    resection: [resección, resecciones]

    # Lung
    opacity: [opacidad*, opacificación, opacificad*, radiopacidad*, radioopacidad*, velamiento*, veladura*, velad*,
      imagen|imágenes radiopaca*, imagen|imágenes (_) radiodensa*, imagen retrocardiaca,
      aumento*|incremento de (la) densidad en vidrio deslustrado|esmerilado|despulido]
    groundglass: [vidrio|cristal deslustrado|esmerilado|despulido|mate, deslustrad*,
      aumento*|incremento de (la) densidad en vidrio deslustrado|esmerilado|despulido]
    consolidation: [consolidación, consolidaciones, consolidativ*, condensación, condensaciones, condensativ*,
      condensante*, área|áreas|zona|zonas|parénquima|pulmón|lóbulo consolidad*]
    airspace_disease: [espacio|espacios aéreo*, ocupación|patrón|afectación|relleno alveolar,
      patrón alveolointersticial]
    infiltrate: [infiltrado, infiltrados, infiltración|infiltraciones pulmonar*|alveolar*|intersticial*|parenquimatosa*]
    atelectasis: [atelectasia*, atelectásic*, atelectátic*, microatelectasia*]
    fibroatelectasis: [fibroatelectás*, fibro atelectás*]
    collapse: [colapso, colapsos, colapsad*, pulmón (derecho|izquierdo) retraído]
    pneumonia: [neumonía*, neumónic*, bronconeumon*, pulmonía, pleuroneumon*, nac]
    pneumonitis: [neumonitis, alveolitis]
    aspiration: [aspiración, aspirativ*, broncoaspira*]
    tuberculosis: [tuberculosis, tuberculoso|tuberculosa|tuberculosos|tuberculosas, tb, tbc, tuberculoma*, ghon, ranke,
      postuberculos*, fímic*]
    edema: [edema, edemas, eap]
    congestion: [congestión, congestiv*, cefalización, ingurgita*, redistribución (vascular), estasis,
      hipertensión venocapilar|poscapilar|postcapilar, sobrecarga hídrica|vascular, sobrecarga de volumen|líquidos]
    emphysema: [enfisem*]
    bulla: [bulla, bullas, bula, bulas, bullos*, buloso|bulosa|bulosos, bleb, blebs, ampolla, ampollas]
    copd: [epoc, enfermedad pulmonar obstructiva (crónica), broncopatía]
    hyperinflation: [hiperinsufla*, hiperinflación, hiperinflad*, hiperexpan*, hiperairea*, sobredisten*, insuflad*,
      aumento del|de (los) volumen|volúmenes pulmonar*, volumen|volúmenes pulmonar* aumentad*, tórax en tonel]
    low_lung_volume: [hipoinsufla*, hipoventila*, hipoairea*, hipoexpan*, hipoinspira*, poco|mal|escasamente inspirad*,
      escasa|pobre|mala|poca|insuficiente inspiración, escaso|bajo grado de inspiración,
      inspiración (poco) escasa|insuficiente|subóptima|superficial|limitada|deficiente|profunda,
      bajo|bajos volumen|volúmenes pulmonar*,
      volumen|volúmenes pulmonar* (muy|levemente|ligeramente|discretamente|globalmente) bajo*|disminuid*|reducid*,
      disminución|reducción del|de (los) volumen|volúmenes pulmonar*]
    air_trapping: [atrapamiento (aéreo), atrapamiento de aire]
    mosaic_attenuation: [mosaico]
    crazy_paving: [empedrado, adoquinado, crazy paving]
    cystic_fibrosis: [fibrosis quística]
    fibrosis: [fibrosis, fibrótic*, fibrosante*, fibroso|fibrosa|fibrosos|fibrosas, fibrocicatri*, fibrocalci*,
      fibrorretráctil*, fibroretráctil*]
    scarring: [cicatriz, cicatrices, cicatricial*, cicatrizal*, fibrocicatri*]
    sequela: [secuela, secuelas, secuelar, secuelares]
    retraction: [retracción, retracciones, retráctil*, fibrorretráctil*, distorsión (de) (la) arquitectur*]
    band: [banda, bandas, estría, estrías, tracto, tractos]
    honeycombing: [panal, panalización, apanalamiento]
    reticulation: [reticulación, reticulaciones, reticular, reticulares, reticulad*, reticulonodul*,
      reticulointersticial*]
    tree_in_bud: [árbol en brote|gemación|yema|brotes, tree in bud]
    interstitial_lung_disease: [enfermedad|patología (pulmonar) intersticial, neumopatía* intersticial*,
      neumonía|neumonitis intersticial, intersticiopatía*, epid, epi, niu, nine, nsip, fpi, asbestosis, silicosis,
      neumoconiosis]
    markings: [trama, aumento|incremento de la trama, patrón intersticial]
    nodule: [nódulo, nódulos, nodulillo*, micronódulo*, micronodular*, nodularidad*, nps,
      imagen|imágenes|formación|formaciones nodular*]
    granuloma: [granuloma*]
    cavitation: [cavidad, cavidades, cavitación, cavitaciones, cavitad*, cavitari*, caverna*]

    # Airways
    bronchiectasis: [bronquiectas*]
    bronchiolectasis: [bronquiolectas*, bronquioloectas*]
    bronchiolitis: [bronquiolitis]
    bronchitis: [bronquitis, bronquític*, traqueobronquitis]
    mucous_plugging: [tapón|tapones|taponamiento|impactación|impactaciones|impacto|impactos (de) moco|mucos*|mucoide*,
      broncocele*]
    secretion: [secreción, secreciones, moco, mucosidad]
    debris: [detrit*]

    # Pleura and pericardium
    effusion: [derrame, derrames, efusión, hidrotórax, hemopericardio]
    fluid: [líquido, colección|lámina líquida]
    pneumothorax: [neumotórax, hemoneumotórax, ntx]
    hydropneumothorax: [hidroneumotórax, hidro neumotórax, pioneumotórax]
    hemothorax: [hemotórax, hemoneumotórax]
    blunting: [pinzamiento*, pinzad*, borramiento, obliteración, obliterad*, borrad*, romo, romos]
    air: [aire (libre), gas]

    # Heart and vessels
    cardiomegaly: [cardiomegalia, corazón dilatado, dilatación cardiaca, crecimiento cardiaco]
    heart_failure: [insuficiencia|fallo|falla|descompensación cardiac* (congestiv*), icc]
    coronary_disease: [enfermedad (arterial) coronaria, coronariopatía, arteriopatía coronaria]
    atherosclerosis: [ateroscler*, ateroescler*, ateroma*, arterioscler*, arterioescler*, aortoesclerosis]
    plaque: [placa, placas]
    aneurysm: [aneurism*, pseudoaneurism*, seudoaneurism*, aneurismátic*]
    tortuosity: [tortuos*, elongad*, elongación, desenrollad*]

    # Bones
    fracture: [fractura, fracturas, fracturad*, fx, aplastamiento*, callo|callos (óseo*|costal*), fracturario*,
      colapso|hundimiento (del|de) vertebral*|platillo*]
    deformity: [deformidad*, deformación, deformaciones, deformad*]
    arthritis: [artritis, artrosis, artrósic*, osteoartr*, artropatía*, espondilosis, espondilósic*, espondiloartr*,
      discartrosis, omartrosis]
    degeneration: [degenerativo|degenerativa|degenerativos|degenerativas, degeneración, osteodegenerativ*]
    scoliosis: [escolio*, dextroescolio*, levoescolio*, cifoescolio*, rotoescolio*]
    curvature: [curvatura, curva, incurvación]

    # Any organ
    enlargement: [corazón (es) grande, agrandad*, agrandamiento, ensanchad*, ensanchamiento, crecimiento,
      aumentad*|aumento|incrementad*|incremento de|del|en tamaño|volumen, tamaño aumentado]
    size_increase: [aumentad*, aumento, incrementad*, por encima de (los) límites (de) (la) normal*]
    prominence: [prominente, prominentes, prominencia, refuerzo, reforzad*, acentuación, aumento|incremento de la trama,
      patrón intersticial]
    indistinctness: [borrosidad, borros*, desdibujad*]
    thickening: [engrosamiento*, engrosad*, manguito*, casquete* (pleural*) apical*|biapical*, paquipleuritis,
      aumento del|de grosor|espesor, engrosamiento*|manguito* peribroncovascular*, líneas (b) de kerley]
    dilation: [dilatad*, dilatación, dilataciones, ectasia, ectasias, ectásic*, aumentad*|aumento de|del calibre,
      calibre aumentado]
    distention: [distendid*, distensión]
    calcification: [calcificación, calcificaciones, calcificad*, cálcic*, calcio, fibrocalci*, microcalcificacion*]
    tissue: [tejido de (densidad) (de) partes blandas]
    mass: [masa, masas, tumoración, tumoraciones]
    lesion: [lesión, lesiones, loe, loes]
    density: [densidad, densidades, hipodens*, hiperdens*, radiodens*,
      aumento|aumentos|incremento de (la) densidad|atenuación]
    lucency: [hiperclaridad*, radiolúcid*, radiolucen*, hiperlucen*, radiotranspar*, lucencia*]
    cyst: [quiste, quistes, quístic*]
    cancer: [cáncer, carcinoma*, adenocarcinoma*, maligno|maligna|malignos|malignas, malignidad, metástasis,
      metastásic*, linfoma, mesotelioma, sarcoma, mieloma, melanoma, linfangitis (carcinomatosa), carcinoide,
      neoplasia* (de) pulmón|pulmonar*|broncopulmonar*|broncogénica|mama, carcinomatosis, carcinomatos*,
      ca (de) pulmón|mama, mtx, m1]
    infection: [infección, infecciones, infeccios*, infectad*, sobreinfec*]
    inflammation: [inflamación, inflamatori*, inflamad*]
    hernia: [hernia, hernias, herniación, herniad*]
    lymphadenopathy: [adenopatía*, adenopátic*, linfadenopatía*, linfoadenopatía*, adenomegalia*, linfadenomegalia*,
      conglomerado|conglomerados ganglionar*]
    other_part: [rodilla, tobillo, muñeca, codo, cadera, cráneo, cerebro]
    other_abnormality: [neumomediastino, neumoperitoneo, neumopericardio, empiema, absceso*, embolia, embolismo, tromb*,
      tep, disección, hematoma*, hemorragi*, contusión, contusiones, tumor, tumores, tumoral*, neoplasia*, neoplásic*,
      neoformación, neoformativ*, sarcoidosis, sdra, distrés, hipertensión, bocio, eventración, elevación, elevad*,
      aplanamiento, aplanad*, pérdida de volumen, desviación, desviad*, desplazamiento, cifosis, hipercifosis, pectus,
      osteopenia, osteoporosis, desmineralización, osteofit*, fibrosis quística, escleros*, esclerótic*, blástic*,
      lític*, osteolític*, luxación, subluxación, acuñamiento*, cuerpo|cuerpos extraño*, estenosis, obstrucción,
      ascitis, colelitiasis, litiasis, nefrolitiasis, esteatosis, esplenomegalia, hepatomegalia, dextrocardia,
      fibrotórax, neumocistosis, aspergilo*, timoma, ginecomastia]

    # Operations
    postsurgical: [postquirúrgic*, posquirúrgic*, postoperatori*, posoperatori*, post quirúrgic*|operatori*,
      cambios quirúrgicos, ausencia quirúrgica (de|del), ausente|ausentes por cirugía, quirúrgicamente ausente*,
      postesternotomía, postlobectomía, poslobectomía, postoracotomía]
    operation: [cirugía, intervención (quirúrgica), toracotomía, colecistectomía, nefrectomía, esplenectomía,
      suprarrenalectomía, adrenalectomía, tiroidectomía, esofaguectomía, esofagectomía, gastrectomía, laminectomía,
      funduplicatura, bypass gástrico, reparación, resección, artrodesis, vertebroplastia, cifoplastia,
      colecistectomizad*, nefrectomizad*, esplenectomizad*]
    lung_resection: [lobectomía*, lobectomía superior, bilobectomía, neumonectomía, neumectomía, segmentectomía*,
      lingulectomía, resección|resecciones atípica*|sublobar*, resección|resecciones en cuña, lobectomizad*,
      neumonectomizad*, cavidad de neumonectomía]
    cabg: [bypass|baipás|puente|puentes|derivación|injerto|injertos coronari*|aortocoronari*, bypass, baipás,
      by pass (coronario|aortocoronario), revascularización (quirúrgica) miocárdica|coronaria, pontaje*]
    sternotomy: [esternotomía*, cerclaje*|alambre*|sutura* (metálic*) esternal*, esternorrafia]
    breast_surgery: [mastectomía*, mastectomizada, tumorectomía, cuadrantectomía, mamoplastia,
      cirugía|reconstrucción|reducción (conservadora) (de) mama|mamaria]
    transplant: [trasplant*, transplante*, transplantad*, aloinjerto]

    # Devices
    catheter: [catéter, catéteres, picc, reservorio, port a cath, portacath, cvc, swan ganz, hickman, shaldon,
      vía|vías|acceso|línea (venos*) central*|yugular|subclavia, puerto (venoso|subcutáneo|implantable), port,
      porth a cath, catéter* venoso* central*]
    chest_tube: [tubo|tubos|drenaje|drenajes|sonda (de) (drenaje) pleural*|torácic*|endotorácic*|tórax|toracostomía,
      pleurostomía]
    pleural_catheter: [catéter|catéteres (de) (drenaje) pleural*|pigtail, pigtail, pleurx]
    tip: [punta, extremo (distal)]
    lead: [cable, cables]
    tracheal_tube: [endotraqueal, orotraqueal, nasotraqueal, tubo|cánula traqueal, tet, tot, traqueostomía,
      traqueotomía, intubad*, traqueostoma, traqueocánula, tubo de intubación]
    gi_tube: [nasogástrica, orogástrica, nasoyeyunal, nasoentérica, nasoenteral, gastrostomía, yeyunostomía, sng,
      sonda|tubo (de) alimentación|enteral|gástric*|nutrición|digestiva]
    tube: [tubo, tubos, sonda, sondas, drenaje, drenajes, cánula, cánulas]
    pacemaker: [marcapaso*, desfibrilador*, dai, resincronizador, dispositivo de estimulación (cardiaca), trc, mcp]
    prosthesis: [prótesis, protésic*, bioprótesis, recambio, reemplazo, sustitución, implante, implantes, mecánica,
      tavi, valvuloplastia, anuloplastia]
    hardware: [osteosíntesis, tornillo*, barra, barras, fijación, artroplastia, instrumentación,
      placa|placas de osteosíntesis, placa|placas y|con tornillos, clavo]
    stent: [stent, stents, endoprótesis, tevar]
    clip: [clip, clips, hemoclip*]
    staple: [grapa, grapas, grapado, agrafes]
    suture: [sutura, suturas, rafia]
    other_device: [electrodo*, electrocatéter*, estimulador, neuroestimulador, holter, balón de contrapulsación,
      asistencia ventricular, filtro, material quirúrgico, alambre*, cerclaje*]

    normal: [bien aireado*|ventilado*|expandido*|insuflado*, libres, despejad*, limpio|limpios, permeable, permeables,
      sin (signos|evidencia) (de) patología|enfermedad|alteraciones|hallazgos (_) aguda|agudas|agudos,
      senos (costofrénicos|costodiafragmáticos) agudos, sin hallazgos de patología aguda]
    ignore: [efecto (de) masa, punción aspiración, cavidad torácica, densidad (mineral) ósea, broncograma* (aéreo*),
      proyección|proyecciones|radiografía lateral, pa|ap|posteroanterior|frontal y lateral, no tuberculosa*,
      lóbulo (de) (la) (vena) ácigos, conducto cístico, placa de tórax, placa anterior|previa,
      implante* pleural*|peritoneal*|tumoral*, espacio (aéreo|claro) retroesternal, medio de contraste, línea media,
      tracto digestivo|gastrointestinal|urinario, ventilación mecánica, cribado de cáncer (de) (pulmón),
      base del cuello, sin contraste, patología de base, mamaria interna, placa (de) tórax|portátil|simple|actual,
      en masa, base de implantación, tubo digestivo, sospechoso|sospechosa|sospechosos|sospechosas,
      electrodo* de monitorización|ecg, columna aérea]
