terms:
  en:
    # Qualifiers. A phrase under several concepts has all of them: "bibasilar" is the lung, on both sides.
    upper: [upper]
    middle: [middle]
    lower: [lower]
    anterior: [anterior, anteriorly, anterolateral*, anteromedial*, anterobasal, anterosuperior*, anteroinferior*]
    posterior: [posterior, posteriorly, posterolateral*, posteromedial*, posterobasal, apicoposterior,
      posterosuperior*, posteroinferior*]
    superior: [superior, superiorly, superolateral*, superomedial*, anterosuperior*, posterosuperior*]
    inferior: [inferior, inferiorly, inferolateral*, inferomedial*, anteroinferior*, posteroinferior*]
    medial: [medial, medially, anteromedial*, posteromedial*, superomedial*, inferomedial*, mediobasal]
    lateral: [lateral, laterally, anterolateral*, posterolateral*, superolateral*, inferolateral*, laterobasal]
    interstitial: [interstitial, interstitium, interstitial pattern|syndrome]
    centrilobular: [centrilobular, centriacinar, centrolobular, centri lobular]
    subpleural: [subpleural, subpleurally, sub pleural, juxtapleural, pleural|pleura based]
    plural: [lobes, bases, apices, hila, upper|lower lungs]
    bilateral: [bibasilar, bibasal, biapical, bihilar, bi basilar|basal|apical, all (five) lobes,
      right (is) greater|more|larger|worse than (the) left, left (is) greater|more|larger|worse than (the) right,
      right > left, left > right]
    left: [retrocardiac, leftward, midleft, levo, levoscolio*, levocurv*, levoconvex, levorotoscolio*, levoconvexity]
    right: [rightward, midright, dextro, dextroscolio*, dextrocurv*, dextroconvex, dextrorotoscolio*, dextroconvexity]

    # Structures
    lung: [lung, lungs, upper|lower lungs, pulmonary, intrapulmonary, base, bases, basal, basilar, bibasilar, bibasal,
      bi basilar|basal|apical, apex, apices, apical, biapical, midlung, midlungs, midzone,
      upper|mid|middle|lower zone|zones, retrocardiac, alveolar, perihilar, infrahilar, suprahilar, lobar, multilobar,
      all (five) lobes, anterobasal, posterobasal, laterobasal, mediobasal, apicoposterior, paraseptal, perifissural,
      paramediastinal, bronchovascular, midright, midleft, paracardiac, lower|upper|mid|middle (lung) field|fields,
      alveolar pattern|filling|syndrome]
    pleuroparenchyma: [pleuroparenchymal, pleuraparenchymal, pleural|pleuro parenchymal]
    parenchyma: [parenchyma, parenchymal]
    lobe: [lobe, lobes, lobectom*, postlobectomy]
    right_upper_lobe: [rul]
    right_middle_lobe: [rml]
    right_lower_lobe: [rll]
    left_upper_lobe: [lul]
    left_lower_lobe: [lll]
    lingula: [lingul*]
    septum: [septal, septa, septae, septum, interlobular, intralobular, interseptal, kerley (b) line|lines,
      septal lines]
    lung_vessels: [(pulmonary) vasculature|vascularity, pulmonary vascular|vessels|venous, central vascular,
      vascular prominence, (pulmonary) vascular markings|pattern, increased (pulmonary) vascularity|vasculature,
      (pulmonary) vasculature|vascularity is|appears (mildly|slightly) increased]
    airways: [airway, airways, tracheobronchial]
    central_airway: [bronchial stump|anastomosis, trachea, tracheal, carina, main|mainstem (stem) bronchus|bronchi,
      mainstem, bronchus intermedius]
    bronchi: [bronchus, bronchi, bronchial, bronchiole*, bronchiolar, endobronchial]
    peribronchial: [peribronchial, peribronchiolar, peri bronchial, peribronchovascular sheath|thickening|thickenings,
      around the bronchi, increased peribronchial (soft) (tissue) thickness]
    pleura: [pleura, pleural, apical cap|caps|capping, pleural cavity|cavities, pleurae, subpulmonic,
      apical|biapical pleural cap|caps|capping, biapical cap|caps|capping, pachypleuritis, pleural peel|rind, pleurisy,
      hydrothorax, pleuropericardial, chylothorax, apical|biapical thickening]
    hemithorax: [hemithorax, hemithoraces]
    fissure: [fissure, fissures, fissural]
    costophrenic_angle: [costophrenic, costodiaphragmatic, cp angle|angles]
    diaphragm: [diaphragm*, hemidiaphragm*, bochdalek, morgagni]
    heart: [large heart, heart, cardiac, myocardi*, cardiothoracic, cardio thoracic, ctr, cardiopericardial,
      ctr (is|was|has) (slightly|mildly|markedly) increased, increase|increased (in) (the) heart|cardiothoracic|ctr,
      dilated heart, heart is (globally) dilated, cardiac dilatation|dilation, cto,
      cardiac size|silhouette|shadow is|remains|appears (slightly|mildly|moderately|markedly|somewhat) large|big,
      heart (size) is|remains|appears (slightly|mildly|moderately|markedly|somewhat) large|big|voluminous, big heart,
      in favor|favour of the heart, increased cardiac size|silhouette, all (four) (heart|cardiac) chambers,
      diameter|dimensions of the heart is|are|has|have increased|large, all (four) chambers of the heart]
    heart_chamber: [(left|right) atrium|atrial|ventricle|ventricular, atria, ventricles, biatrial, biventricular,
      (left|right) ventricular apex, cardiac apex, coronary sinus, left|right heart chambers,
      interventricular|interatrial septum]
    pericardium: [pericardium, pericardial (cavity), hemopericardium, haemopericardium, pleuropericardial, pericardial,
      around the heart, pericardial cavities]
    coronary_artery: [(left|right) coronary (artery|arteries|arterial|vascular|vessels), coronaries, lad, rca, lcx,
      (left) circumflex, (left) anterior descending (artery), left main coronary (artery),
      two|three|triple|multi vessel, multivessel, cx, diagonal branch|branches, aortocoronary, (left) circumflex artery]
    valve: [valve, valves, valvular]
    mitral_valve: [mitral, mvr]
    aortic_valve: [aortic valve|valvular|annulus|annular|leaflet*|cusp*, tavr, tavi, avr]
    tricuspid_valve: [tricuspid]
    pulmonary_valve: [pulmonary|pulmonic valve]
    artery: [artery, arteries, arterial, vascular, vessel, vessels, carotid*, supraaortic, supra aortic,
      brachiocephalic, innominate, celiac, superior|inferior mesenteric, splenic|renal|hepatic artery|arteries,
      bronchial artery|arteries]
    aorta: [aorta, aortic, thoracoabdominal aorta, thoracic abdominal aorta, arch, arcus]
    abdominal_aorta: [abdominal|infrarenal aorta|aortic]
    pulmonary_artery: [pulmonary artery|arteries|arterial|trunk|conus]
    pulmonary_vein: [pulmonary vein|veins]
    vein: [vein, veins, jugular, ij, brachiocephalic|innominate|subclavian vein]
    superior_vena_cava: [superior vena cava, svc, (superior) cavoatrial, cavo|caval atrial, atriocaval]
    inferior_vena_cava: [inferior vena cava, ivc]
    mediastinum: [mediastinum, mediastinal, paratracheal, pretracheal, subcarinal, precarinal, prevascular,
      aortopulmonary, aorticopulmonary, ap window, paraesophageal, paraaortic, para aortic, thymus, thymic,
      mediastinal contour*]
    cardiomediastinum: [cardiomediastin*, cardio mediastin*, cardiomediastinal silhouette*|contour*]
    hilum: [hilum, hilus, hila, hilar, bihilar]
    lymph_node: [(lymph) node|nodes, nodal, lymphnode*, nodal conglomerate|conglomerates|mass|masses,
      conglomerate nodes, lymph gland|glands|nodule|nodules]
    esophagus: [esophagectomy, oesophagectomy, esophag*, oesophag*, gastroesophageal, gastro oesophageal]
    hiatus: [hiatal, hiatus, paraesophageal|paraoesophageal hiatal, sliding]
    thyroid: [thyroidectomy, thyroid*, isthmus]
    neck: [neck, supraclavicular]
    chest_wall: [body wall,
      chest|thoracic wall, pectoral*]
    breast: [breast, breasts, retroareolar, subareolar]
    axilla: [axilla, axillae, axillas, axillary]
    soft_tissue: [soft tissue, soft tissue at|in|within|along|around|surrounding|encasing|measuring]
    subcutaneous: [subcutaneous, soft tissues, skin, muscle, muscles, subq]
    bone: [bone, bones, bony, osseous, skeleton, skeletal, sternum, sternal, manubri*, clavic*, scapul*, humerus,
      humeri, humeral]
    rib: [rib, ribs, costal, costochondral, rib callus|calluses]
    spine: [spine, spinal, vertebra*, thoracolumbar, lumbar, endplate*, end plate|plates, disc, discs, disk, facet,
      t|l N, spondylosis, spondylotic, laminectomy, endplate|vertebral (body) compression|compressions|collapse]
    joint: [joint, joints, shoulder, shoulders, glenohumeral, acromioclavicular, sternoclavicular]
    abdomen: [abdomen, abdominal (cavity), upper quadrant, periton*, retroperiton*, mesenter*, epigastri*,
      subdiaphragmatic, perihepatic]
    stomach: [stomach, gastric, gastrectomy, gastric bypass, fundoplication]
    intestine: [bowel, small|large bowel|intestine, intestin*, colon, colonic, duoden*, jejun*,
      hepatic|splenic flexure]
    liver: [liver, hepatic, intrahepatic, left|right hepatic|liver lobe, left|right lobe of (the) liver,
      liver left|right lobe, caudate lobe, hepatic|liver dome]
    gallbladder: [gallbladder, gall bladder, cholecystectomy]
    kidney: [kidney, kidneys, renal, perirenal, perinephric, nephrectomy]
    adrenal_gland: [adrenal, adrenals, suprarenal, adrenalectomy]
    spleen: [spleen, splenic, splenectomy]
    pancreas: [pancreas, pancreatic]

    # Traits
    multiple: [multiple, scattered, several, numerous, innumerable, few, many, multifocal, miliary, countless]
    linear: [linear, curvilinear, platelike, plate like, bandlike, band like, discoid]
    nodular: [nodular, reticulonodular, micronodular, fibronodular]
    patchy: [patchy, patch, patches]
    borderline: [borderline, upper limit|limits (of) (the) normal, top|upper|high normal]
    pathological: [pathologic*]
    chronic: [chronic]
    hypodense: [hypodens*]
    short_axis: [short axis|axes|diameter|diameters, sad]
    refers_back: [it|this|that measures|measured, it now measures,
      this, these, appearance, appearances, finding, findings]
    aftermath: [post, change, changes]
    resection: [resection, resections]

    # Lung
    opacity: [whiteout, white out,
      opacit*, opacification*, opacified, ggo, ggos, shadowing, haziness]
    groundglass: [ground glass, groundglass, ggo, ggos, ggn, frosted|icy glass, glass ground, ice glass]
    consolidation: [consolidat*, consalid*, consilid*, parenchymal condensation*, hepatiz*]
    airspace_disease: [airspace, air space, alveolar pattern|filling|syndrome, alveolar disease]
    infiltrate: [infiltrate, infiltrates, infiltration, infiltrations, infiltrative change*]
    atelectasis: [atelect*, atelact*, microatelecta*, dystelecta*, atx]
    fibroatelectasis: [fibroatel*, fibro atelecta*]
    collapse: [collapse, collapsed]
    pneumonia: [pna,
      pneumonia, pneumonias, pneumonic, bronchopneumoni*, pleuropneumonia]
    pneumonitis: [pneumonitis]
    aspiration: [aspiration, aspirated]
    tuberculosis: [tuberculosis, tuberculous, tb, tuberculoma*, ghon, ranke, posttubercul*]
    edema: [edema, oedema, edematous, oedematous]
    congestion: [pulmonary vascular redistribution, congestion, congested, congestive change|changes, cephalization,
      cephalisation, engorge*, vascular redistribution, fluid|volume overload, upper lobe (blood|venous) diversion,
      cephalized, cephalised, increased (pulmonary) vascularity|vasculature,
      (pulmonary) vasculature|vascularity is|appears (mildly|slightly) increased]
    emphysema: [emphysem*, emphysam*, emphisem*]
    bulla: [bulla, bullae, bullous, bleb, blebs]
    copd: [copd, (chronic) obstructive (pulmonary|lung|airway|airways) disease]
    hyperinflation: [lung volumes are|remain|appear (_) large|increased|high, hyperinflat*, hyperexpan*, hyperaerat*,
      overinflat*, overexpan*, hyperdisten*, hyper|over inflat*|expan*|aerat*, increased|large|high lung volume|volumes,
      barrel (shaped) chest|thorax, overdisten*, overaerat*, increased lung expansion|inflation, large in volume]
    low_lung_volume: [(lung) volumes are|remain|appear|have (_) lower|decreased|diminished, hypoinflat*, hypoaerat*,
      underinflat*, hypoexpan*, hypoventilat*, under|hypo inflated,
      low|lower|decreased|diminished|reduced (lung) volumes, low|decreased|diminished|reduced|small lung volume|volumes,
      low volume study|exam|film|lungs, (lung) volumes are|remain|appear (_) (_) low|decreased|diminished|reduced,
      lung volumes low, poor|shallow|limited|suboptimal|low inspiration|inspiratory, underexpan*, underaerat*,
      poorly expanded|inflated, submaximal|incomplete inspiration|inspiratory,
      inspiration is|was (somewhat) shallow|poor|limited|suboptimal, limited|poor|shallow depth of inspiration]
    air_trapping: [air|gas trapping, airtrapping]
    mosaic_attenuation: [mosaic*, mozaic*]
    crazy_paving: [crazy paving]
    cystic_fibrosis: [cystic fibrosis]
    fibrosis: [fibrosis, fibrotic, fibrosing, fibrocalcific, fibrous, fibrocicatricial]
    scarring: [scar, scars, scarring, scarred, cicatri*, fibrocicatricial]
    sequela: [sequela*, sequel, sequels]
    retraction: [retraction*, recession*, architectural|structural distortion]
    band: [band, bands]
    honeycombing: [honeycomb*, honey comb*]
    reticulation: [reticulation*, reticular, reticulonodular]
    tree_in_bud: [tree in bud, budding|budded tree]
    interstitial_lung_disease: [interstitial (lung|pulmonary) disease|diseases, interstitial pneumonia|pneumonitis,
      ild, uip, nsip, ipf, asbestosis, silicosis, pneumoconiosis]
    markings: [marking, markings, increased|accentuated (interstitial|bronchovascular|lung) markings,
      interstitial pattern|syndrome]
    nodule: [nodule, nodules, micronodul*, nodularity, nodularities, ggn, coin lesion,
      suspicious (solid|spiculated|pulmonary|lung) nodule|nodules, nodular focus|foci, micronodular pattern]
    granuloma: [granuloma*]
    cavitation: [cavity, cavities, cavitary, cavitat*, cavern, caverns]

    # Airways
    bronchiectasis: [bronchiecta*, bronchoecta*, bronchial ectasia*]
    bronchiolectasis: [bronchiolecta*]
    bronchiolitis: [bronchiolitis]
    bronchitis: [bronchitis, bronchitic, tracheobronchitis]
    mucous_plugging: [mucus|mucous|mucoid plug*|impact*, plugging, plugged, plug|plugs of mucus, bronchocele*]
    secretion: [secretion, secretions, mucus, mucous]
    debris: [debris]

    # Pleura and pericardium
    effusion: [effusion, effusions, hemopericardium, haemopericardium, hydrothorax, chylothorax]
    fluid: [fluid, free fluid, liquid in|within the, plastering liquid]
    pneumothorax: [pneumothorax, pneumothoraces, pneumothoraxes, ptx, hemopneumothorax, haemopneumothorax, pneumo]
    hydropneumothorax: [hydropneumothora*, hydro pneumothora*]
    hemothorax: [hemothora*, haemothora*, hemopneumothorax, haemopneumothorax]
    blunting: [blunting, blunted]
    air: [(free) air, gas]

    # Heart and vessels
    cardiomegaly: [cardiomegaly, cardiac enlargement, dilated heart, heart is (globally) dilated,
      cardiac dilatation|dilation]
    heart_failure: [(congestive) heart|cardiac failure, chf, congestive failure, cardiac decompensation]
    coronary_disease: [coronary (artery|heart) disease, cad]
    atherosclerosis: [atheroscl*, atherom*, arterioscl*, atherocalcific]
    plaque: [plaque, plaques]
    aneurysm: [aneurysm*, pseudoaneurysm*]
    tortuosity: [tortuous, tortuosity, unfolded, unfolding, elongated, elongation, uncoiled, uncoiling]

    # Bones
    fracture: [fracture, fractures, fractured, fx, endplate|vertebral (body) compression|compressions|collapse,
      rib callus|calluses, fxs, broken, sequela* fracture*]
    deformity: [deformit*, deformed]
    arthritis: [arthritis, arthritic, osteoarthr*, arthropath*, arthrosis, spondylosis, spondylotic, spondyloarthr*,
      djd, osteochondrosis, discarthrosis]
    degeneration: [degenerative, degeneration]
    scoliosis: [scolio*, dextroscolio*, levoscolio*, kyphoscolio*, rotoscolio*, dextrocurv*, levocurv*,
      dextrorotoscolio*, levorotoscolio*, dextroconvexity, levoconvexity]
    curvature: [curvature, curve, curves]

    # Any organ
    enlargement: [large heart, enlarged, enlargement, enlarging, widened, widening,
      cardiac size|silhouette|shadow is|remains|appears (slightly|mildly|moderately|markedly|somewhat) large|big,
      heart (size) is|remains|appears (slightly|mildly|moderately|markedly|somewhat) large|big|voluminous, big heart]
    size_increase: [size|sizes|dimensions|index|ratio (is|are|was|has|have) (slightly|mildly|markedly) increased,
      ctr (is|was|has) (slightly|mildly|markedly) increased, increase|increased (in) (the) heart|cardiothoracic|ctr,
      larger than normal, in favor|favour of the heart, increased cardiac size|silhouette,
      size|sizes|dimensions|diameter|index|ratio (is|are|was|were|has|have) (minimally|moderately|significantly|somewhat) increased,
      size|sizes and contour|contours (is|are|has|have) increased, increased in size|dimension|dimensions,
      increase in (the) size|dimensions, wider|bigger|greater than normal, exceed|exceeds (the) (upper) normal|limits,
      above (the) (upper) (limit|limits) (of) normal (limit|limits),
      diameter|dimensions of the heart is|are|has|have increased|large]
    prominence: [prominent, prominence, vascular prominence,
      increased|accentuated (interstitial|bronchovascular|lung) markings, interstitial pattern|syndrome, prominences]
    indistinctness: [indistinct, indistinctness]
    thickening: [thickening, thickenings, thickened, cuffing, apical cap|caps|capping, thickness increase|increases,
      increase|increases|increased (in) (the) (wall) thickness, peribronchovascular thickening|thickenings,
      apical|biapical pleural cap|caps|capping, biapical cap|caps|capping, pachypleuritis, pleural peel|rind,
      kerley (b) line|lines, thickness (is|has|was) (slightly|mildly|markedly) increased,
      appear|appears|is|are (mildly|slightly) thick, coarsened, apical|biapical thickening, septal lines,
      increased peribronchial (soft) (tissue) thickness]
    dilation: [dilated, dilation*, dilatation*, ectasia, ectatic]
    distention: [distended, distention, distension]
    calcification: [calcif*, calcium, fibrocalcific, atherocalcific, microcalcif*, porcelain]
    tissue: [soft tissue at|in|within|along|around|surrounding|encasing|measuring]
    mass: [mass, masses, suspicious (solid|spiculated|pulmonary|lung) mass|masses]
    lesion: [lesion, lesions]
    density: [density, densities, hypodens*, hyperdens*, radiodens*]
    lucency: [lucency, lucencies, lucent, hyperlucen*, radiolucen*, hypertransparen*]
    cyst: [cyst, cysts, cystic]
    cancer: [cancer, carcinoma*, adenocarcinoma*, malignan*, metasta*, lymphoma, mesothelioma, sarcoma, myeloma,
      melanoma, lymphangitic, carcinoid, nsclc, carcinomatosis, carcinomatous,
      lung|bronchogenic|bronchopulmonary neoplasm]
    infection: [infection, infections, infectious, infected, infective, superinfect*]
    inflammation: [inflammat*, inflamed]
    hernia: [hernia, hernias, herniat*]
    lymphadenopathy: [lymphadenopath*, adenopath*, lymphadenomegaly, lap, laps,
      nodal conglomerate|conglomerates|mass|masses, conglomerate nodes]
    other_part: [knee, ankle, wrist, elbow, hip, brain, skull, ct|mri|mr (of) (the) head, head ct|mri]
    other_abnormality: [miliary pattern|disease|spread,
      pneumomediastinum, pneumoperitoneum, pneumopericardium, empyema, abscess*, embolism, embolus,
      emboli, thromb*, dissection, hematoma*, haematoma*, hemorrhag*, haemorrhag*, contusion*, tumor*, tumour*,
      neoplas*, sarcoid*, ards, hypertension, goiter, goitre, eventration, elevat*, flatten*, volume loss, deviat*,
      shift, kyphosis, kyphotic (curvature), pectus, osteopeni*, osteoporo*, demineraliz*, demineralis*, osteophyt*,
      spurring, cystic fibrosis, sclerotic, lytic, dislocat*, subluxat*, wedging, foreign body|bodies, stenosis,
      obstruction, ascites, cholelithiasis, gallstone*, nephrolithiasis, steatosis, hepatosteatosis, splenomegaly,
      hepatomegaly, dextrocardia, fibrothorax, pneumocyst*, aspergill*, thymoma, gynecomastia, gynaecomastia]

    # Operations
    postsurgical: [postsurgical, postoperative, postop, post surgical|operative|op, surgical change|changes,
      surgically absent, postlobectomy, poststernotomy, postthoracotomy, postpneumonectomy, postmastectomy,
      postcholecystectomy, postresection*]
    operation: [surgery, operation, thoracotomy, cholecystectomy, nephrectomy, splenectomy, adrenalectomy,
      thyroidectomy, esophagectomy, oesophagectomy, gastrectomy, laminectomy, fundoplication, gastric bypass, repair,
      resection, fusion, vertebroplasty, kyphoplasty]
    lung_resection: [lobectom*, bilobectomy, pneumonectomy, segmentectomy, lingulectomy, wedge resection*|excision*,
      postlobectomy, postpneumonectomy, pneumonectomy|postpneumonectomy cavity|space]
    cabg: [cabg, coronary (artery|arterial) bypass, aortocoronary bypass, bypass graft*|surgery, bypasses, lima graft]
    sternotomy: [sternotom*, poststernotomy, sternal (cerclage|closure) wire*]
    breast_surgery: [mastectom*, postmastectomy, lumpectom*, mammoplasty, mammaplasty, quadrantectomy,
      breast reconstruction|reduction|surgery, breast conserving|conservation]
    transplant: [transplant*, allograft*]

    # Devices
    catheter: [cvl, cordis, introducer, ij|jugular|venous|vascular sheath, catheter, catheters, picc, port, portacath,
      port a cath, mediport, chemoport, cvc, swan ganz, central (venous) line|lines,
      venous|jugular|subclavian|ij|dialysis line|lines, hickman, permcath, portocath, shaldon, permacath,
      implantable venous access, infusaport, powerport, pic line, (central) venous access device]
    chest_tube: [chest|thoracostomy|pleural|thoracic|intercostal tube|tubes|drain|drains]
    pleural_catheter: [pleural|pigtail|pleurx (pigtail|pleural|drainage) catheter|catheters, pleurx]
    tip: [tip]
    lead: [leads, lead tip|tips]
    tracheal_tube: [endotracheal, et|tracheal|intubation tube, ett, tracheostomy, tracheal cannula, intubated]
    gi_tube: [nasogastric, orogastric, nasojejunal, nasoenteric, gastrostomy, jejunostomy, dobhoff, dobbhoff, ngt,
      enteric|feeding|ng|og|peg|gastric|esophagogastric tube|tubes|catheter]
    tube: [tube, tubes, tubing, drain, drains, cannula, shunt, nephrostomy, pigtail, double j]
    pacemaker: [ppm,
      pacemaker*, pace maker, pacer, defibrillator*, icd, aicd, pacing, cardiac device|generator, crt,
      resynchroni*]
    prosthesis: [prosthe*, bioprosthe*, replacement, replaced, implant, implants, mechanical, tavr, tavi, avr, mvr,
      valvuloplasty, annuloplasty]
    hardware: [hardware, screw, screws, rod, rods, fixation, fixator*, arthroplast*, hemiarthroplasty, instrumentation,
      osteosynthesis, spondylodesis, intervertebral|interbody cage*]
    stent: [stent, stents, stented, stenting, endograft, tevar, endoprosthesis, endovascular graft]
    clip: [clip, clips, hemoclip*]
    staple: [staple, staples, stapled, stapler*]
    suture: [suture, sutures]
    other_device: [support (and) (monitoring) device|devices|apparatus, iabp, monitoring device|devices, electrode*,
      stimulator, neurostimulator, loop recorder, balloon pump, lvad, assist device, filter, surgical material*, wire,
      wires, cerclage, tissue expander*, occluder*, embolization coil*, gastric band, endobronchial valve*,
      mesh material*, surgical mesh,
      metallic (density|densities|material|materials) belonging|related|secondary to (the) operation|surgery]

    normal: [no (evidence) (of) active|acute (cardiopulmonary|pulmonary|intrathoracic) disease|process,
      negative chest (radiograph*|x),
      well aerated|expanded|inflated, sharp, patent,
      no acute (cardiopulmonary|pulmonary|intrathoracic) disease|process|findings|abnormality|abnormalities]
    ignore: [mass general, body|muscle|bone mass, consolidation chemo*|therapy|treatment|radiotherapy, icd N|code*,
      consolidated report, leg|ankle|pedal|peripheral|cerebral|pitting|extremity edema|oedema,
      knee|joint|glenohumeral effusion*, liver|hepatic|retroperitoneal fibrosis, fibrous dysplasia,
      sternotomy|thoracotomy|skin scar, interventricular septal thickening, mass like, masslike,
      (has|have) (been) pulled back, partially|slightly withdrawn, withdrawn (by) (about|approximately) N,
      should|could|can|may|must (now) be withdrawn|removed, if anything, little if any (interval) change (in),
      with|by|on (a|the) chest ct|radiograph*|film*, mass effect, needle aspiration, thoracic|chest cavity,
      bone density, contrast opacification, opacification of (the) pulmonary arteries|artery|trunk,
      opacification of (the) aorta, peritoneal|pleural|omental|tumor implant|implants,
      than on|in (the) prior|previous|last, air bronchogram*, lateral view|views|radiograph|projection|film|image,
      pa|ap|frontal and lateral, non tuberculous, fatty infiltration, azygos lobe, cystic duct, (lung) cancer screening,
      retrosternal airspace, retrosternal air space, low normal, both stable|unchanged|on|views,
      not (clearly) seen|observed|detected|present|visible on|in (the|his|her) prior|previous, as far as can be _,
      lack|absence of (iv|intravenous) contrast, without (iv|intravenous) contrast,
      wall|mediastinal|tumor|tumour|pleural|fat|vascular infiltration,
      infiltration of (the) chest|mediastin*|pleura|fat|pericardi*, since|from|than last year,
      compared with|to last year, ecg|ekg|monitoring electrodes, air column, normal (spinal|thoracic|lumbar) curvature,
      laryngeal edema|oedema, nasal congestion, surgical scar, ground glass matrix,
      emphysematous cholecystitis|pyelonephritis|cystitis, mosaic enhancement, tumoral implant*,
      border|borders|margin|margins|contour|contours cannot|can't be (clearly) distinguished|differentiated|separated (from),
      that|which cannot be (clearly) distinguished from, did not exist on|in (the) prior|previous,
      not (clearly) seen|observed|detected|present|visible on|in (the) old|earlier,
      not apparent|seen|visible on the frontal|pa|ap, nodule evaluation, near|nearly|almost complete|total regression]
