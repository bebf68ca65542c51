terms:
  fr:
    medial: [médial, médiale, médiales, médiaux, interne, internes, int, en dedans, antéromédial*, postéromédial*,
      inféromédial*, antéro|postéro|inféro|supéro médial*|interne, méd]
    lateral: [latéral, latérale, latérales, latéraux, externe, externes, ext, en dehors, antérolatéral*,
      postérolatéral*, antéro|postéro|inféro|supéro latéral*|externe, lat]
    anterior: [antérieur, ant, antéro externe]
    posterior: [postérieur, postéro interne]
    trace: [lamellaire, liseré, millimétrique*, ébauche]
    small: [précoce*, bénigne, bénignes, faible volume|importance, peu volumineu*]
    moderate: [moyenne abondance|importance|gravité, abondance|gravité moyenne]
    large: [pleine épaisseur, toute l|son épaisseur, transfixiant*, complet, complète, complètes, complètement, total,
      totale, subtotal*, profond*, os contre|sur os, évolué*, grave, grande|forte abondance, plus de 50,
      supérieur* à 50, "> (à) 50", plus de la moitié]
    grade_word: [outerbridge, icrs, noyes, stoller, crues, kellgren (et) (lawrence), kl, ahlback, iwano, g, gi, gii,
      giii, giv]
    normal: [en continuité, (bien) tendu|tendus|tendue, bien inséré*|orienté*, en hyposignal homogène, ok, sp, s/p,
      fin|fins|fine et régulier*|régulière*, régulier|réguliers|régulière|régulières,
      conserve|conservent|garde|gardent (sa|leur|un|une|son) morphologie|signal|continuité|épaisseur|forme,
      (de) signal homogène, satisfaisant*, correct|correcte|corrects, (en) bon état|aspect, épargné*, lisse|lisses,
      creux|fosse poplité* (est) libre|vide, vacuité, en place,
      creux|fosse poplité* (est) libre de (_) kyste*|collection*|masse*|formation*, ligamentisé*, non significati*,
      se suit|suivent, d un bout à l autre, bien suivi*, suivi* sur tout* (_) (_) trajet|longueur, ininterrompu*,
      d un seul tenant, triangulaire*, en asignal, asignal, uniformément noir*|hypointense*|sombre*, bien noir*,
      hyposignal (_) homogène|franc|habituel, de bonne épaisseur, bien visible* et tendu*,
      synoviale (est|reste) fine|mince|calme, quantité habituelle|usuelle, se laisse|laissent suivre,
      peut|peuvent être suivi*, on le|la|les suit (bien),
      (bien) visible|visibles|individualisé*|visualisé* sur tout* (son|leur|sa) trajet|longueur,
      parallèle à la ligne de blumensaat, parallèle au toit de l échancrure, (de) signal homogènes, épaisseur homogène,
      bonne continuité, en hyposignal sur toutes|l (les|ensemble) (des) séquences,
      (de) signal graisseux homogène|normal|habituel,
      n excède|excédant|dépasse|dépassant pas (la) (quantité) physiologique]
    unassessable: [analyse|interprétation|évaluation|étude impossible|difficile|limitée, est|reste|était (_) impossible]

    knee: [gonarthros*, pangonarthrose, genou, genoux]
    all_compartments: [tricompartiment*, tri compartiment*, pancompartiment*, pangonarthrose, trois|3 compartiments,
      tous les compartiments, ensemble des compartiments, différents compartiments, trois|3 interlignes]
    other_joint: [épaule, hanche, cheville, coude, poignet, pied, main, rachis, lombaire, cervical, cervicale,
      cérébral*, encéphal*, mains, pieds, digital*, pleural*, péricardique, scaphoïde]
    ligament: [ligaments, ligamentaire*, capsuloligamentaire*]
    cruciate: [(ligament*|lig) croisé|croisés, pivot central, (ligaments) croisés et latéraux,
      (ligaments) croisés ou|ni latéraux]
    collateral: [(ligament*|lig) collatéral|collatéraux, ligaments latéraux|périphériques,
      plans (ligamentaires) latéraux|collatéraux|périphériques, plan (ligamentaire) collatéral,
      (ligaments) croisés et latéraux, (ligaments) croisés ou|ni latéraux]
    graft: [plastie, ligamentoplastie*, greffe, greffon, autogreffe, allogreffe, transplant, néoligament, néo ligament,
      didt, kenneth jones]
    acl: [lca, lcae, acl, l.c.a, (ligament) croisé antéro externe|latéral, faisceau antéro médial|interne,
      faisceau postéro latéral|externe, faisceau antéromédial|postérolatéral,
      ne retrouve|visualise|voit|distingue|reconnaît|suit pas|plus le (ligament) croisé antérieur,
      ne retrouve|visualise|voit|distingue|reconnaît|suit pas|plus le lca, n individualise|identifie pas|plus le lca]
    pcl: [lcp, lcpi, l.c.p, (ligament) croisé postéro interne|médial]
    mcl: [lcm, lli, lct, lci, l.l.i, l.c.m, (ligament|lig) collatéral tibial, ligament|lig latéral interne|médial,
      plan ligamentaire|capsuloligamentaire interne|médial, plan capsulo ligamentaire interne|médial,
      plan (collatéral) médial|interne, ligament interne, lig lat int, lig coll méd|int]
    lcl: [lcl, lle, lcf, lce, l.l.e, (ligament|lig) collatéral fibulaire|péronier, ligament|lig latéral externe]
    meniscus: [ménisq*, ménisc*, méniscose, méniscopath*, fibrocartilage*, intraméniscal*, intra méniscal*,
      méniscectom*, fragment* ménisca*, mén, morceau*|fragment* du|de ménisque, fracture* du ménisque,
      fracture* méniscale*]
    medial_meniscus: [mi, cpmi, cami, cpmm, biménisc*, bi ménisc*, mm, cmmi, smmi, camm]
    lateral_meniscus: [me, ml, cpme, came, cpml, biménisc*, bi ménisc*, cmme, smme, caml]
    soft_tissue: [tendon*, tendin*, tendon|ligament|tendinopathie|tendinite rotulien*|patellaire, quadric*,
      tendons quadricipital et rotulien|patellaire, tendons rotulien|patellaire, rétinacul* (patellaire*),
      aileron* (rotulien*|patellaire*), mpfl, lfpm, ligament fémoro patellaire, ligament fémoropatellaire,
      ligament antérolatéral, ligament antéro latéral, muscl*, muscul*, myotendin*, jumeau*, gastrocnémien*, soléaire,
      biceps, vaste, semi membraneux, (muscle|tendon) poplité, hoffa, hoffite, graisse, corps|paquet adipeux|graisseux,
      plica* (synovial*) (médiopatellaire), plica* (synovial*) médio|supra|infra patellaire, bourse, bourses, bursite,
      sous cutané*, parties molles, tissus mous, prépatellaire*, prérotulien*, pré|infra|sous patellaire*|rotulien*,
      infrapatellaire*, iliotibial*, ilio tibial*, patte d oie, point* d angle, pape, papi, appareil extenseur, capsule,
      coque*, gaine, tibio fibulaire, péronéo tibial*, mollet, cuisse, peau, nerf*, tunnel*, fascia*,
      artère|veine|vaisseaux|paquet poplité*, plica* (synovial*) médiale|latérale|interne,
      gastrocnémien|jumeau|vaste|rétinaculum|aileron médial|latéral|interne|externe, tfl, fascia lata,
      bandelette iliotibiale, bandelette ilio tibiale, bandelette de maissiat, syndrome de la bandelette]
    cartilage: [cartilag*, chondral, chondrale, chondrales, chondraux, ostéochondral*, ostéochondraux,
      surface* articulaire*, encroûtement, chondropathie fermée|œdémateuse, revêtement* (cartilagineu*), cartil,
      destruction cartilagineuse|chondrale]
    cartilage_scale: [outerbridge, icrs, noyes]
    compartment: [compartiment*, interligne*, unicompartiment*, étage*, ce|même compartiment,
      affaissement de l interligne]
    tibiofemoral: [(compartiment*|articulation*|étage*) fémorotibia*|tibiofémora*,
      (compartiment*|articulation*|étage*) fémoro tibia*, tibio fémora*, ft, f t, bicompartiment*]
    medial_compartment: [fti, ftm]
    lateral_compartment: [fte, ftl]
    condyle: [condyl* (fémoral|fémoraux), plateau* (tibial|tibiaux), ce|même condyle|plateau]
    medial_condyle: [cfi, cfm, pti, ptm]
    lateral_condyle: [cfe, cfl, pte, ptl]
    pf_compartment: [(compartiment|articulation|interligne) fémoropatellaire*|patellofémora*|fémororotulien*,
      (compartiment|articulation|interligne) fémoro patellaire*|rotulien*, patello fémora*, rétropatellaire*,
      rétro patellaire*|rotulien*, compartiment antérieur, fp, f p]
    patella: [rotule, rotulien*, patella, patellaire*, trochlé* (fémorale), facette*, joue, joues, berge* trochléenne*]
    bone: [os, osseux, osseuse, osseuses, tibia, fémur, péroné, fibula*, sous chondra*, souschondra*, sous cortica*,
      épine* tibiale*, éminence, massif des épines, épiphys*, métaphys*, trabéculaire*]
    marrow: [moelle (osseuse), médullaire (osseuse), (os) spongieux, spongieuse, structures|pièces osseuses, squelette,
      signal osseux|ostéomédullaire, trame osseuse, ostéomédullaire*, ostéo médullaire*, lésion*|anomalie* osseuse*,
      os de signal, signal osseux|médullaire]
    joint: [articulaire, articulation, intraarticulaire*, intra articulaire*, cul|culs de sac, récessus,
      (bourse) sous quadricipital*, (bourse) supra|sus patellaire*|rotulien*, (bourse) suprapatellaire*,
      cavité (articulaire), hémarthros*, lipohémarthros*]
    synovium: [synovial, synoviale, synoviales, synoviaux, synoviale (est|reste) fine|mince|calme, membrane articulaire]
    popliteal_fossa: [creux|fosse|région|loge poplité*, poplitée, creux|fosse poplité* (est) libre|vide,
      creux|fosse poplité* (est) libre de (_) kyste*|collection*|masse*|formation*]
    popliteal_bursa: [bourse|récessus|bursite poplité*,
      bourse (commune) (du|des|au) gastrocnémi*|jumeau (médial|interne) (et) (du|au) semi|demi membran*,
      bourse (commune) (du|des|au) semi|demi membran* (et) (du|au) gastrocnémi*|jumeau,
      entre le (tendon) (du) gastrocnémien|jumeau (médial|interne) et le (tendon) (du) semi|demi membraneux,
      entre le (tendon) (du) semi|demi membraneux et le (chef) (médial) (du) gastrocnémien|jumeau]

    tear: [rupture*, rompu*, déchir*, rerupture*, fissur*, fente*, clivage*, clivé*, discontinu*, interruption*,
      interrompu*, solution* de continuité, perte de (la) continuité, désins*, dilacér*, macér*, lambeau*, flap,
      en nourrice, faillite, échancrure vide, incompéten*, perdu (sa|la) continuité, fragmenté*, horizontalis*,
      trait de refend, laminé, désorganis*, déstructur*, trait radiaire, root tear,
      lésion* (dégénérative*) horizontal*|radiaire*|radiale*|complexe*|oblique*|vertical*|longitudinal*, rupt, fiss,
      fendu*, sectionné*, a cédé|lâché, n a pas (_) résisté|tenu, n y a pas résisté, lâchage,
      en deux morceaux|parties|fragments, déchiquet*, brèche*, en lambeaux, refend*, rompt, détruit|détruite,
      fibres couchées, moignon* ligamentaire*|distal|proximal|tibial|fémoral, coupé* en deux, n est|sont plus continu*,
      n est|sont plus en continuité]
    meniscal_tear: [anse de seau, anse (méniscale) luxée, bec de perroquet, languette*, double lcp,
      lésion (de) (la) rampe, ramp lesion, fracture* méniscale*, ménisque fantôme, disjonction ménisco capsulaire,
      fragment* ménisca*, signe du fantôme, ménisque retourné, flipped meniscus, bucket handle,
      morceau*|fragment* du|de ménisque, fracture* du ménisque, amputation|troncature (du|de) (son) bord libre,
      bord libre (est) amputé|tronqué]
    avulsion: [avuls*, arrach*]
    sprain: [entorse*, distension, distendu*, élongation, étirement, étiré*, foulure, foulé*, élongé*]
    unseen: [non|pas (été) visible*|visualisé*|retrouvé*|identifié*|individualis*,
      non|pas|plus identifiable*|reconnaissable*, n est|sont plus visible*|retrouvé*|visualisé*|identifi*|individualis*,
      absence de visualisation|visibilité, non visualisation, disparition (complète) des fibres, absent,
      aucune fibre (continue),
      ne retrouve|visualise|voit|distingue|reconnaît|suit pas|plus le (ligament) croisé antérieur,
      ne retrouve|visualise|voit|distingue|reconnaît|suit pas|plus le lca, n individualise|identifie pas|plus le lca,
      ne retrouve|visualise|voit|distingue|reconnaît|suit pas|plus ses|les|de fibres, ne se suit|suivent plus|pas,
      ne peut|peuvent (plus|pas) être suivi*, ne le|la|les suit|distingue|reconnaît|individualise plus,
      a|ont complètement|totalement|entièrement disparu, disparu]
    signal: [signal, hypersigna*, hyper signal, hyperintens*,
      (n) attei*|communi*|touch*|étend* pas (à|avec|aux) (la|les|sa|ses) surface* (articulaire*)]
    degeneration: [dégén*, mucoïde*, myxoïde*, méniscose, méniscopath*, effiloch*, tige de céleri]
    surface_contact: [
      attei*|communi*|touch*|affleur*|rejoi* (à|avec|de|des) (la|les|sa|ses|une|aux) (deux) surface* (articulaire*),
      (s) étend*|extension|ouv*|débouch* (jusqu) à|aux|sur|vers (la|les|sa|ses|une) surface* (articulaire*),
      (au|en) contact avec|de|des (la|les) surface* (articulaire*),
      attei*|communi*|ouv*|débouch*|étendu* (à|au|avec|sur) (la|sa|le) face|versant|bord inférieur*|supérieur*,
      communication|extension|contact articulaire,
      (au) contact de|avec (sa|la) surface|face inférieure|supérieure|articulaire,
      attei*|communi*|ouv*|touch* (à|aux|avec|sur) (ses|les) (deux) faces|versants]
    lesion: [lésion*, lésé*, atteint*, abîmé*, endommagé*, lésion*|anomalie* osseuse*]
    scarring: [cicatri*, fibreu*, épaissi*, pellegrini]
    thickening: [épaissi*, proliféra*, hypertroph*, hyperplas*, rehauss*, prise de contraste, inflamm*, réaction,
      irritation, frange*, villeu*, villosit*, enflamm*, irritée, bourgeonn*, boursouflé*, se rehausse,
      prend le contraste, épaisse, végétant*, congesti*]
    meniscectomy: [méniscectom*, résection|régularisation méniscale]
    operation: [reconstruction, réparation, suture, chirurgie, postopératoire*, post opératoire*|chirurgica*,
      postchirurgica*, résection, régularisation, chondroplastie, mosaïcplastie, arthroplastie, prothèse]
    osteoarthritis: [arthrose, arthroses, arthrosique*, gonarthros*, pangonarthrose, ostéoarthr*,
      arthropathie dégénérative]
    chondropathy: [chondropath*, chondromalac*, chondrose, chondrolyse, chondrop, fracture* cartilagineuse*|chondrale*,
      fracture* du cartilage]
    wear: [perte*, aminci*, usure*, usé, usés, defect*, fissur*, érosi*, érodé*, ulcér*, délamin*, pincement*, pincé*,
      disparition, abras*, clapet*, altéré*, diminution|réduction (de) d|l épaisseur, épaisseur diminuée|réduite,
      creusé*, rongé*, élimé*, raboté*, râpé*, cratère*, trou, trous, entamé*, détérior*, effondré*, amenuis*, aminc,
      affaissement de l interligne, destruction cartilagineuse|chondrale]
    softening: [fibrillation*, ramolli*, irrégul*, effiloch*, chondropathie fermée|œdémateuse, émoussé*, rugueu*,
      dépoli*, effrité*]
    bare_bone: [mis|mise|mises|mettant|met à nu (de) (l) (os) (sous-chondral), os (sous-chondral) (est) (mis) à nu,
      os contre|sur os, éburn*, dénud*, exposition de l os (sous-chondral), os (sous-chondral) exposé,
      exposant|atteignant l os (sous-chondral), jusqu à l os (sous-chondral), (ne) (reste) plus de cartilage,
      disparition|absence (quasi) (complète|totale) du|de cartilage, dépourvu* de cartilage,
      cartilage (a) (complètement|totalement|quasiment) disparu, jusqu à l os,
      os frotte (directement) contre|sur (l) os, os à vif, os découvert, os étant (mis) à nu, contact os os, chauve,
      abrasion complète, cartilage (y) (est) (totalement|complètement) absent|inexistant, cartilage n existe plus]
    osteophyte: [ostéophyt*, becs osseux]
    osteochondral_lesion: [lésion*|defect* ostéochondra*, lésion* ostéo chondra*, ostéochondrite (disséquante)]
    effusion: [épanchement*, épanchement synovial, épt, hydarthros*, hydrarthros*, hémarthros*, lipohémarthros*,
      liquide articulaire|intraarticulaire|synovial, liquide intra articulaire, excès de liquide, épanch, épanchmt,
      épcht, épanchement de synovie, eau dans le genou, eau dans l articulation, sang dans l articulation, hémarthr,
      synovie]
    fluid: [liquide, liquidien*]
    distension: [distension, distendu*, distendant]
    dry_joint: [genou sec, articulation sèche, genou|articulation (est|reste) sec|sèche]
    synovitis: [synovite*, pannus, lipome arborescent, grains de riz]
    popliteal_cyst: [(kyste*) (poplité*) (de) baker, kyste* (synovial) poplité*, kp, kyste du creux poplité, k poplité,
      k de baker]
    cyst: [kyst*, collection*, formation liquidienne]
    contusion: [contus*, (bone) bruis*, microfracture* trabéculaire*, micro fracture* trabéculaire*,
      impaction|lésion trabéculaire, lésion* osseuse* (post) traumatique*, bleu* osseux, bleu* de|à|dans l os,
      ecchymose* osseuse*, meurtri*, hématome* intra osseux, hématome* intraosseux|osseux, tassement trabéculaire]
    marrow_edema: [œdème* osseux|médullaire*|intraosseux|spongieux|ostéomédullaire*, œdème* intra osseux|spongieux,
      œdème* de la moelle (osseuse), œdème* ostéo médullaire*, œdème d|par impact*,
      hypersignal (stir|t2|dp) de l os (spongieux), hypersignal (stir|t2|dp) de la moelle|spongieuse (osseuse),
      hypersignal (stir|t2|dp) osseux|médullaire|spongieux]
    edema: [œdèm*, edème*, infiltration œdémateuse]
    ligament_edema: [œdème|infiltration|liquide|hypersignal (œdémateu*|liquidien*) périligamentaire*,
      œdème|infiltration|liquide|hypersignal (œdémateu*|liquidien*) péri ligamentaire*,
      entouré* d|par (un) œdème|liquide, infiltration (œdémateuse) autour, infiltration (œdémateuse) de part et d autre]
    fracture: [fractur*, avulsion|arrachement|fissure osseu*|cortical*, segond, fissure sous chondrale,
      rupture|interruption|effraction (de) (la) corticale, solution de continuité corticale|osseuse,
      fissure* de|par contrainte|fatigue|stress|insuffisance, fx, cassé*, cassure*, brisé*, fêlure*, fêlé*,
      trait fracturaire, os (est) fendu|fissuré, fissure de l os, tassement fracture, fract]
    impaction: [enfoncement, dépression|impaction corticale|articulaire|ostéochondrale, marche d escalier, enfoncé*,
      tassement, embarrure, affaissement (du|de) (l) (la) corticale|os|surface, affaissement cortical|osseux]
    microfracture: [microfracture*, micro fracture*]
    bone_fragment: [fragment* osseux|ostéochondra*|cortica*, fragment* ostéo chondra*|cartilagineux, écaille*,
      éclat* osseux, pastille* osseuse*, morceau* d os, copeau* osseux]
    other_finding: [tendinopath*, tendinose, tendinite*, ténosynovite, enthésopath*, enthésophyt*, bursite*, hoffite,
      extru*, discoïde, corps étranger*|libre*, débris, sclérose, ostéosclérose, condensation, ostéocondensation,
      kyste* paraménisc*|ménisc*, kyste* para ménisc*, patella alta|baja|bipartita, rotule haute|basse, dysplasi*,
      sublux*, bascule, translation, désaxation, enchondrome*, chondrome*, ostéochondrom*, exostose*, masse, masses,
      tumeur*, tumoral*, varice*, anévrysme, anévrisme, thrombose, hématome*, tuméfaction, atrophie, amyotrophie,
      ostéonécrose, nécrose, infarctus, ostéomyélite, cyclope, cyclops, arthrofibrose, reconversion, îlot*, fabella,
      ossicule*, chondrocalcinose, osgood schlatter, douleur*, gonalgie*, conflit,
      lésion* (osseuse*) (focale*) suspecte*|agressive*|lytique*|tumorale*, hygroma, irrégularité* corticale*|osseuse*,
      fibrome*, caillot*, arthrite*, érosion* marginal*|osseu*|cortical*]

    traumatic: [trauma*, posttrauma*, impact*, pivot shift, en miroir, kissing, contrecoup, luxation, choc, chute,
      œdème d|par impact*, torsion, accident*, collision, tacle, coup direct, percussion, valgus forcé, hyperextension,
      écrasement]
    degenerative: [réactionnel*, réactif, dégén*, surcharge, mécanique*, hyperpression, contrainte*, géod*,
      kyste* sous chondra*, surmenage, surutilisation, sursollicitation, stress, microtrauma*, non traumatique*,
      atraumatique*]
    superficial: [superficiel*, peu profond*, moins de 50, inférieur* à 50, "< (à) 50", moins de la moitié,
      épaisseur partielle]
    intrasubstance: [intraméniscal*, intra méniscal*|substan*, interstitiel*, intrasubstan*]
    chronic: [chronique*, longue date]
    ignore: [corne*|racine*|tiers|segment*|frein antérieur*|postérieur*, ménisco fémora*|tibia*,
      faisceau*|fibres|plan|couche* profond*|superficiel*, bord libre, N ml, me semble*|paraî*|permets, à mi,
      mi hauteur|distance|corps|chemin, wiberg (type|grade|stade) _, type|grade|stade _ de wiberg,
      saturation|suppression de (la) graisse, cartilage* de croissance|conjugaison, cornes antérieure et postérieure,
      ménisco synovial*, arthro synovial*, récessus ménisco tibial|fémoral, rampe* condylienne*,
      deux berges|versants|cornes, supérieur* à (la) normale, plus que (la) normale|physiologique,
      rupture de pente|stock, interruption de l examen|acquisition, examen (a) (été) interrompu, séquence* interrompue*,
      fente articulaire, perte de signal|poids|force|extension|flexion, rotation interne|externe,
      me prononce*|para*|demand*|adress*|confi*|fait|font|laisse*|rassur*|sign*|dit|dites|contente*|tiens|range|réfère|garde*|pousse*|condui*|permet*|gêne*|préoccup*|inquièt*|frappe*,
      cornes antérieures et postérieures, non|pas|plus parallèle, fracture|rupture de|du|des (la|une) vis|clou,
      épanchement de morel]
    insufficiency: [insuffisance, insuffisant]
    fibula: [fibula, péroné, tête fibulaire|péronière]
    refers_back: [ce|même condyle|plateau|compartiment|côté]
    unexplained: [aspécifique*, non|peu spécifique*, inexpliqué*,
      origine|cause|étiologie|nature|signification (reste|est|demeure) (_) indéterminée|inconnue|incertaine|imprécise|obscure|inexpliquée,
      origine|cause|étiologie (reste) non précisée|déterminée|élucidée,
      origine|cause|étiologie (reste) à déterminer|préciser,
      sans cause|étiologie|explication (évidente|retrouvée|identifiée|apparente|décelable|claire)]
