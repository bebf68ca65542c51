terms:
  fr:
    # Qualifiers. "Supérieur" alone picks a lobe; it is a location of its own only in a segment or the mediastinum.
    upper: [supérieur*, sup, lobe|lobaire supérieur*]
    middle: [moyen, moyenne]
    lower: [inférieur*, inf, lobe|lobaire inférieur*]
    anterior: [antérieur|antérieure|antérieurs|antérieures, antéro*, ventral, ventrale]
    posterior: [postérieur*, postéro*, segment dorsal, apicodorsal*, apico dorsal*]
    superior: [segment|médiastin supérieur, fowler, nelson]
    inferior: [segment|médiastin inférieur]
    medial: [médial, médiale, médiobasal*]
    lateral: [latéral, latérale, latéraux, latérobasal*]
    interstitial: [interstitiel*, interstitium, syndrome interstitiel]
    centrilobular: [centrolobulaire*, centro lobulaire*, centrilobulaire*, centroacinaire*]
    subpleural: [sous pleural*|pleuraux, juxtapleura*, juxta pleura*]
    plural: [lobes, bases, sommets, hiles, poumons]
    bilateral: [bibasal*, bibasaux, biapica*, bi basal*|basaux|apica*, bihilaire*, tous les lobes, deux champs]
    left: [rétrocardiaque*, rétro cardiaque*, sinistroconvexe, lévoconvexe]
    right: [dextroconvexe]

    # Structures
    lung: [poumon, poumons, pulmonaire, pulmonaires, intrapulmonaire*, base, bases, basal, basale, basales, basaux,
      bibasal*, bibasaux, bi basal*|basaux|apica*, apex, sommet, sommets, apical, apicale, apicales, apicaux, biapica*,
      hémichamp*, deux champs, rétrocardiaque*, rétro cardiaque*, alvéolaire*, alvéolo*, périhilaire*, parahilaire*,
      péri|para|sous|sus|infra|supra hilaire*, multilobaire*, plurilobaire*, tous les lobes, antérobasal*,
      postérobasal*, latérobasal*, médiobasal*, apicodorsal*, apico dorsal*, paraseptal*, para septal*, périscissura*,
      juxtascissura*, péri|juxta scissura*, paramédiastina*, paracardiaque*, para cardiaque*, bronchovasculaire*,
      péribronchovasculaire*, basithoracique*, fowler, nelson, oap, syndrome alvéolaire|alvéolo,
      poumon (droit|gauche) rétracté, foyer|foyers basal*|apical*|rétrocardiaque*]
    pleuroparenchyma: [pleuroparenchymateu*, pleuro parenchymateu*]
    parenchyma: [parenchyme, parenchymes, parenchymateu*]
    lobe: [lobe, lobes, lobaire, lobaires, lobectomie*, lobe|lobaire supérieur*|inférieur*]
    right_upper_lobe: [lsd]
    right_middle_lobe: [lm]
    right_lower_lobe: [lid]
    left_upper_lobe: [lsg, culmen, culminal*]
    left_lower_lobe: [lig]
    lingula: [lingula, lingulaire*]
    septum: [septal, septale, septales, septaux, septa, septas, septum, interlobulaire*, intralobulaire*,
      inter|intra lobulaire*, lignes (b) de kerley]
    lung_vessels: [vascularisation (pulmonaire), vaisseaux pulmonaires, vasculaire|veineuse pulmonaire,
      trame vasculaire]
    airways: [voie|voies aérienne*|respiratoire*, trachéobronchique*, trachéo bronchique*]
    central_airway: [trachée, trachéal|trachéale|trachéales, carène, bronche|bronches souche*|principale*,
      tronc intermédiaire, moignon|anastomose bronchique]
    bronchi: [bronche, bronches, bronchique*, bronchiole, bronchioles, bronchiolaire*, endobronchique*]
    peribronchial: [péribronchique*, péri bronchique*, péribronchiolaire*, épaississement* péribronchovasculaire*,
      épaississement* péri bronchovasculaire*, épaississement* péri broncho vasculaire*]
    pleura: [plèvre, plèvres, pleural, pleurale, pleurales, pleuraux, cavité|cavités pleurale*,
      coiffe* (pleurale*) apicale*, pachypleurite, pleurésie*, hydrothorax, pleuropéricardique*, pleuro,
      réaction pleurale]
    hemithorax: [hémithorax]
    fissure: [scissure, scissures, scissura*, grande|petite scissure]
    costophrenic_angle: [cul|culs de sac (pleura*), costodiaphragmatique*, costophrénique*,
      costo diaphragmatique*|phrénique*, cds]
    diaphragm: [diaphragme, diaphragmatique*, hémidiaphragme*, coupole*, hémicoupole*]
    heart: [cœur, cardiaque, cardiaques, myocarde, myocardique*, cardiothoracique, cardio thoracique, ict, rct,
      cardiopéricardique, gros cœur, silhouette cardiaque, cœur dilaté, dilatation cardiaque]
    heart_chamber: [oreillette*|atrium|auriculaire|ventricule*|ventriculaire (droit*|gauche*), biventriculaire,
      cavités (cardiaques) droites|gauches, cavités cardiaques, sinus coronaire,
      apex|pointe du ventricule (droit|gauche), septum interventriculaire|interauriculaire, vd, vg]
    pericardium: [péricarde, péricardique*, cavité péricardique, pleuropéricardique*, hémopéricarde, péricarde sec]
    coronary_artery: [(artère|artères) coronaire|coronaires (droite|gauche), coronarien*, iva, tritronculaire*,
      (artère) interventriculaire antérieure, (artère) circonflexe, tronc commun]
    valve: [valve, valves, valvulaire*]
    mitral_valve: [mitral, mitrale, mitrales, rvm]
    aortic_valve: [valve|valvulaire*|anneau|sigmoïdes|bioprothèse aortique*, tavi, rva]
    tricuspid_valve: [tricuspide, tricuspidien*]
    pulmonary_valve: [valve|valvulaire pulmonaire]
    artery: [artère, artères, artériel*, vasculaire*, vaisseau, vaisseaux, carotide*, carotidien*, supra aortique*, tsa,
      brachiocéphalique, brachio céphalique, tronc cœliaque, artère|artères splénique|rénale*|hépatique]
    aorta: [aorte, aortique*, crosse, aorto]
    abdominal_aorta: [aorte abdominale, aorte sous rénale]
    pulmonary_artery: [artère|artères|artériel*|tronc pulmonaire*]
    pulmonary_vein: [veine|veines pulmonaire*]
    vein: [veine, veines, jugulaire*, tronc veineux (innominé|brachiocéphalique)]
    superior_vena_cava: [(veine) cave supérieure, vcs, cavo atriale|auriculaire, cavoatriale, atrio cave, atriocave]
    inferior_vena_cava: [(veine) cave inférieure, vci]
    mediastinum: [médiastin, médiastin supérieur, médiastinal*, médiastinaux, médiastino, paratrachéa*, latérotrachéa*,
      prétrachéa*, para|latéro|pré trachéa*, sous|pré carénaire*|carinaire*, précarénaire*, prévasculaire*,
      pré vasculaire*, aortopulmonaire, aorto pulmonaire, barety, para aortique*|œsophagien*, thymus, thymique*]
    cardiomediastinum: [cardiomédiastina*, cardio médiastina*, silhouette cardiomédiastinale]
    hilum: [hile, hiles, hilaire*, bihilaire*]
    lymph_node: [ganglion|ganglions (lymphatique*), ganglionnaire*, nœud|nœuds lymphatique*,
      magma|conglomérat|coulée|masse ganglionnaire*, hypertrophie* ganglionnaire*]
    esophagus: [œsophage, œsophagien*, œsophagectomie]
    hiatus: [hiatus, hiatal, hiatale, par glissement, bochdalek, morgagni]
    thyroid: [thyroïde, thyroïdien*, thyroïdectomie]
    neck: [cou, sus claviculaire*, supraclaviculaire*]
    chest_wall: [paroi|pariétal* thoracique*, pectoral*, prépectoral*]
    breast: [sein, seins, mammaire*, rétroaréolaire*]
    axilla: [aisselle*, axillaire*]
    soft_tissue: [tissulaire*, tissu mou, des tissus mous, infiltration|comblement|manchon|épaississement tissulaire]
    subcutaneous: [sous cutané*, parties molles, tissus mous, peau, cutané*, muscle, muscles]
    bone: [os, osseux, osseuse*, squelette, ostéoarticulaire*, sternum, sternal, sternale, sternaux, manubrium,
      clavicule*, claviculaire*, scapula, omoplate*, humérus, humérale]
    rib: [côte, côtes, costal, costale, costales, costaux, chondrocosta*, arc|arcs (costal|costaux) moyen|moyens,
      cal|cals costal|costaux]
    spine: [rachis, rachidien*, colonne, vertèbre*, vertébral*, vertébraux, dorsolombaire, lombaire*, plateau*, discal*,
      disque*, t|d|l|th N, spondylose, spondylarthrose, discarthros*, dorsarthrose, discopathie*, laminectomie]
    joint: [articulation*, épaule*, glénohuméral*, gléno huméral*, acromio|sterno claviculaire*]
    abdomen: [abdomen, abdominal, abdominale, abdominaux, cavité abdominale, hypochondre, péritoine, péritonéal*,
      rétropéritonéa*, mésentér*, épigastr*, sous diaphragmatique*, périhépatique*]
    stomach: [estomac, gastrique*, gastrectomie, bypass gastrique, fundoplicature]
    intestine: [intestin, intestinal*, côlon, colique*, grêle, duodén*, jéjun*, anses]
    liver: [foie (droit|gauche), hépatique*, intrahépatique*, lobe hépatique (droit|gauche), lobe droit|gauche du foie,
      dôme hépatique]
    gallbladder: [vésicule (biliaire), vésiculaire*, cholécystectomie]
    kidney: [rein, reins, rénal, rénale, rénales, rénaux, périrénal*, néphrectomie]
    adrenal_gland: [surrénal*]
    spleen: [rate, splénique*, splénectomie]
    pancreas: [pancréas, pancréatique*]

    # Traits
    multiple: [multiples, épars*, plusieurs, nombreu*, innombrables, quelques, disséminé*, dispersé*, multifocal*,
      multifocaux, miliaire]
    linear: [linéaire*, curviligne*, en bande|bandes, plane, planes, lamellaire*, discoïde*]
    nodular: [nodulaire*, réticulonodulaire*, micronodulaire*, pseudonodulaire*, réticulomicronodulaire*]
    patchy: [en plage|plages|mottes]
    borderline: [limite* supérieure* de la normale, limite]
    pathological: [pathologique*]
    chronic: [chronique*]
    hypodense: [hypodens*]
    short_axis: [petit axe|diamètre]
    refers_back: [ceci, cela, aspect, ensemble]
    aftermath: [remaniement*, modification*, stigmate*, post]
    resection: [résection*, exérèse]

    # Lung
    opacity: [opacité*, voile, grisaille, hémithorax opaque, image|images (_) dense*|radiopaque*,
      syndrome alvéolaire|alvéolo, hyperdensité* en verre dépoli, opaque, opaques]
    groundglass: [verre dépoli, hyperdensité* en verre dépoli]
    consolidation: [condensation*, condensé*, consolidation, consolidations,
      foyer|foyers alvéolaire*|parenchymateux|pulmonaire*, foyer|foyers basal*|apical*|rétrocardiaque*]
    airspace_disease: [syndrome|comblement|atteinte alvéolaire*, syndrome de comblement alvéolaire, espaces aériens,
      syndrome alvéolo]
    infiltrate: [infiltrat, infiltrats, infiltration* pulmonaire*|alvéolaire*|interstitielle*|parenchymateuse*]
    atelectasis: [atélectasie*, atélectasi*, atélectatique*, microatélectasie*, trouble|troubles ventilatoire*,
      trouble|troubles de (la) ventilation]
    fibroatelectasis: [fibroatélectasi*, fibro atélectasi*]
    collapse: [collapsus, collabé*, poumon (droit|gauche) rétracté]
    pneumonia: [pneumonie*, pneumonique*, pneumopathie*, bronchopneumonie*, bronchopneumopathie*, pleuropneumo*, pfla,
      foyer|foyers (de) pneumopathie*|pneumonie]
    pneumonitis: [pneumonite*, alvéolite, pneumopathie|pneumopathies (post) radique*|médicamenteuse*,
      pneumopathie d'hypersensibilité]
    aspiration: [inhalation, aspiration, fausse|fausses route*]
    tuberculosis: [tuberculose, tuberculeu*, tuberculome*, bk, ghon]
    edema: [œdème*, oap, subœdème]
    congestion: [congestion, congestif*, congestive*, surcharge (vasculaire|hydrique|hydrosodée), stase,
      redistribution (vasculaire), engorgement, poumon cardiaque]
    emphysema: [emphysème*, emphysémateu*]
    bulla: [bulle, bulles, bulleu*, bleb, blebs]
    copd: [bpco, bronchopneumopathie chronique obstructive, bronchopathie]
    hyperinflation: [hyperinflation, hyperaération, surdistension, distension (_) thoracique|pulmonaire,
      thorax|poumons (sont|est) distendu*, hyperexpansion, thorax en tonneau, hyperdistension,
      distension parenchymateuse]
    low_lung_volume: [hypoventilation, hypoinflation, hypoaération, faible|mauvaise inspiration, peu|mal inspiré*,
      inspiration (peu) insuffisante|limitée|faible|incomplète|médiocre|profonde, défaut d'inspiration,
      faible*|petit* volume* pulmonaire*,
      volume* pulmonaire* (est|très|légèrement|discrètement) réduit*|diminué*|faible*,
      diminution|réduction du|des volume* pulmonaire*]
    air_trapping: [piégeage, trappage, trapping]
    mosaic_attenuation: [mosaïque]
    crazy_paving: [crazy paving]
    cystic_fibrosis: [fibrose kystique]
    fibrosis: [fibrose, fibreu*, fibrosant*, fibrotique*, fibrocicatriciel*, fibro cicatriciel*, fibrorétractile*]
    scarring: [cicatrice*, cicatriciel*, fibrocicatriciel*, fibro cicatriciel*]
    sequela: [séquelle, séquelles, séquellaire, séquellaires]
    retraction: [rétraction*, rétractile*, distorsion* (architectural*)]
    band: [bande, bandes, tractus, travée*]
    honeycombing: [rayon|rayons de miel, nid|nids d'abeille*]
    reticulation: [réticulation*, réticulaire*, réticulé*, réticulo, réticulonodulaire*, réticulomicronodulaire*]
    tree_in_bud: [arbre|arbres en bourgeon*|fleur*, arbre bourgeonnant, tree in bud]
    interstitial_lung_disease: [pneumopathie*|pneumonie|maladie|pathologie (pulmonaire) interstitielle*|infiltrante*,
      pid, pic, pins, fpi, asbestose, silicose, pneumoconiose]
    markings: [trame, syndrome interstitiel]
    nodule: [nodule, nodules, micronodule*, micronodulaire*, micronodulation, nodularité*, image*|formation* nodulaire*,
      lâcher de ballons]
    granuloma: [granulome*, granulomateu*, granulomatose]
    cavitation: [cavité, cavités, cavitaire*, cavitation*, excavé*, excavation*, caverne*]

    # Airways
    bronchiectasis: [bronchectasi*, bronchiectasie*, ddb, dilatation|dilatations des|de bronches]
    bronchiolectasis: [bronchiolectasie*, bronchioloectasie*]
    bronchiolitis: [bronchiolite*]
    bronchitis: [bronchite*, bronchitique*, trachéobronchite]
    mucous_plugging: [impaction* (mucoïde*|muqueuse*), bouchon* (de) muqueux|mucus, bronchocèle*]
    secretion: [sécrétion*, mucus, mucosité*, encombrement]
    debris: [débris]

    # Pleura and pericardium
    effusion: [épanchement* (liquidien*), pleurésie*, hydrothorax, hémopéricarde, réaction pleurale]
    fluid: [liquide, lame|collection liquidienne]
    pneumothorax: [pneumothorax, pno, hémopneumothorax, épanchement* (pleura*) gazeux|aérique*, décollement pleural]
    hydropneumothorax: [hydropneumothorax, hydro pneumothorax, épanchement (pleural) mixte|hydroaérique]
    hemothorax: [hémothorax, hémopneumothorax]
    blunting: [émoussement*, émoussé*, comblement, comblé*]
    air: [air, gaz]

    # Heart and vessels
    cardiomegaly: [cardiomégalie, cœur dilaté, dilatation cardiaque]
    heart_failure: [insuffisance|décompensation|défaillance cardiaque (congestive|gauche|droite)]
    coronary_disease: [coronaropathie, maladie coronar*|coronaire]
    atherosclerosis: [athérom*, athérosclér*, artériosclér*, surcharge athéromateuse]
    plaque: [plaque, plaques]
    aneurysm: [anévrism*, anévrysm*, pseudoanévr*]
    tortuosity: [tortueu*, tortuosité, déroulé*, déroulement, sinueu*]

    # Bones
    fracture: [fracture, fractures, fracturaire*, tassement*, cal|cals (osseux|costal|costaux|vicieux), fracturé*]
    deformity: [déformation*, déformé*]
    arthritis: [arthrite, arthrose, arthrosique*, arthropathie*, spondylose, spondylarthrose, discarthros*,
      dorsarthrose, omarthrose]
    degeneration: [dégénératif*, dégénérative*, dégénérescence]
    scoliosis: [scoliose, scoliotique*, cyphoscoliose]
    curvature: [courbure, incurvation, inflexion]

    # Any organ
    enlargement: [gros cœur, élargi*, hypertrophi*, agrandi*, augmenté*|augmentation|majoré* de|du|en taille|volume,
      taille|volume augmenté*]
    size_increase: [augmenté*, augmentation, majoré*]
    prominence: [proéminen*, saillant*, saillie, accentuation, accentué*, renforcement, syndrome interstitiel]
    indistinctness: [flou, flous]
    thickening: [épaississement*, épaissi*, coiffe* (pleurale*) apicale*, pachypleurite, manchon*,
      épaississement* péribronchovasculaire*, épaississement* péri bronchovasculaire*,
      épaississement* péri broncho vasculaire*, lignes (b) de kerley]
    dilation: [dilaté*, dilatation*, ectasie*, ectasique*, augmenté*|augmentation de|du calibre, calibre augmenté,
      ectasié*]
    distention: [distendu*, distension]
    calcification: [calcification*, calcifié*, calcique*, calcium, microcalcification*, surcharge calcique,
      médiacalcose]
    tissue: [infiltration|comblement|manchon tissulaire, infiltration|comblement|manchon|épaississement tissulaire]
    mass: [masse, masses, processus (tumoral) expansif]
    lesion: [lésion, lésions]
    density: [densité, densités, hypodens*, hyperdens*, densification*, surdensité*, augmentation de (la) densité]
    lucency: [clarté*, hyperclarté*, hyperclair*, radiotransparen*]
    cyst: [kyste*, kystique*]
    cancer: [cancer, cancers, cancéreu*, carcinome*, carcinomat*, carcinose, adénocarcinome*, malin, maligne*,
      malignité, métastase*, métastatique*, lymphome, mésothéliome, sarcome, myélome, mélanome, lymphangite, carcinoïde,
      localisation*|lésion* secondaire*, néoplasie* pulmonaire*|bronchique*|bronchopulmonaire*|mammaire*, cbp, cbnpc]
    infection: [infection, infections, infectieu*, infecté*, surinfect*]
    inflammation: [inflammation, inflammatoire*]
    hernia: [hernie*, herniaire]
    lymphadenopathy: [adénopathie*, adénomégalie*, lymphadénopathie*, polyadénopathie*, adp,
      magma|conglomérat|coulée|masse ganglionnaire*, hypertrophie* ganglionnaire*]
    other_part: [genou, cheville, poignet, coude, hanche, crâne, encéphale]
    other_abnormality: [pneumomédiastin, pneumopéritoine, pneumopéricarde, empyème, abcès, embolie*, embole*, thromb*,
      dissection, hématome*, hémorragi*, contusion*, tumeur*, tumoral*, néoplasi*, sarcoïdose, sdra, hypertension, htap,
      goitre, éventration, surélévation, surélevé*, ascension*, aplatissement, aplati*, perte de volume, déviation,
      dévié*, cyphose, hypercyphose, pectus, ostéopénie, ostéoporose, déminéralisation, ostéophyt*, mucoviscidose,
      ostéocondens*, lytique*, ostéoly*, luxation, subluxation, corps étranger*, sténose*, obstruction, ascite,
      lithiase*, calcul, calculs, stéatose, splénomégalie, hépatomégalie, dextrocardie, fibrothorax, discopathie*,
      syndrome bronchique, pneumocystose, aspergillo*, thymome, gynécomastie, cunéiformisation]

    # Operations
    postsurgical: [postopératoire*, postchirurgica*, post opératoire*|chirurgica*, remaniements chirurgicaux,
      chirurgicalement absent*]
    operation: [chirurgie, intervention, thoracotomie, cholécystectomie, néphrectomie, splénectomie, surrénalectomie,
      thyroïdectomie, œsophagectomie, gastrectomie, laminectomie, fundoplicature, bypass gastrique, résection*, exérèse,
      arthrodèse, vertébroplastie, cimentoplastie, cyphoplastie]
    lung_resection: [lobectomie*, bilobectomie, pneumonectomie, pneumectomie, segmentectomie*, lingulectomie,
      culminectomie, résection* atypique*|cunéiforme*, wedge, cavité de pneumonectomie]
    cabg: [pontage* (aorto) (coronar*|coronaire*|aortocoronar*)]
    sternotomy: [sternotomie*, fils|cerclage* (d) (acier|métalliques) sternaux|sternal, agrafes sternales,
      ostéosynthèse sternale]
    breast_surgery: [mastectomie*, mammectomie*, tumorectomie, quadrantectomie, mammoplastie,
      chirurgie|reconstruction|réduction|plastie mammaire]
    transplant: [transplantation*, transplanté*, greffe, greffé*, greffon]

    # Devices
    catheter: [cathéter, cathéters, kt, ktc, picc, piccline, chambre (à) (cathéter) implantable, port à cath, portacath,
      pac, cip, cci, vvc, voie|voies (veineuse*) centrale*, site implantable, swan ganz, voie|voies jugulaire*,
      voie sous clavière]
    chest_tube: [drain|drains|drainage thoracique*|pleura*]
    pleural_catheter: [cathéter (de) (drainage) pleural, pleurocath*, pleurx, queue de cochon]
    tip: [extrémité (distale)]
    lead: [sonde|sondes (de) stimulation|auriculaire|ventriculaire|atriale|endocavitaire*]
    tracheal_tube: [endotrachéal*, orotrachéal*, endo|oro trachéal*, sonde d'intubation, sonde|canule|tube trachéal*,
      trachéotomie, trachéostomie, intubé*, iot]
    gi_tube: [nasogastrique, orogastrique, nasojéjunale, naso|oro gastrique|jéjunale|entérale, gastrostomie,
      jéjunostomie, sng, sonde (d|de) gastrique|alimentation|nutrition|entérale|digestive]
    tube: [sonde, sondes, drain, drains, canule*, tubulure*]
    pacemaker: [pacemaker*, pace maker, stimulateur (cardiaque), défibrillateur*, dai, pm, boîtier de stimulation,
      sonde|sondes de stimulation|défibrillation]
    prosthesis: [prothèse*, prothétique*, bioprothèse*, bioprothèse aortique*, remplacement, implant, implants,
      valve mécanique, mécanique, tavi, rva, rvm, valvuloplastie, annuloplastie]
    hardware: [ostéosynthèse*, vis, tige, tiges, fixation, arthroplastie, plaque* vissée*, plaque* d'ostéosynthèse,
      matériel d'arthrodèse, clou]
    stent: [stent, stents, stenté*, endoprothèse*, tevar]
    clip: [clip, clips]
    staple: [agrafe*, agrafage]
    suture: [suture, sutures]
    other_device: [électrode*, neurostimulateur, holter, ballon de contre pulsion, assistance ventriculaire, filtre,
      matériel chirurgical, fil|fils métallique*, fil|fils d'acier, fils, cerclage*]

    normal: [bien aéré*|ventilé*, libres, perméable*, clairs, péricarde sec]
    ignore: [effet de masse, cavité thoracique, densité osseuse, bronchogramme* (aérique*|aérien*), non tuberculeu*,
      lobe azygos, au sein, vis à vis, espace clair rétrosternal, ventilation mécanique, dépistage du cancer,
      base du cou, sans injection, mammaire* interne*, du|de|ce côté, poche à air, en moyenne, tube digestif,
      électrode* de monitorage|surveillance, électrode* (d) ecg, clarté trachéale|gastrique]
