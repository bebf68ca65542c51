terms:
  es:
    medial: [medial, mediales, medialmente, interno, interna, internos, internas, int, anteromedial*, posteromedial*,
      inferomedial*, superomedial*, anterointern*, posterointern*, antero|postero medial|interno|interna,
      medial*|intern* como (en|de|del) (el|la) lateral*|extern*,
      lateral*|extern* como (en|de|del) (el|la) medial*|intern*, de dentro|adentro]
    lateral: [lateral, laterales, lateralmente, externo, externa, externos, externas, ext, anterolateral*,
      posterolateral*, inferolateral*, superolateral*, anteroextern*, posteroextern*,
      antero|postero lateral|externo|externa, medial*|intern* como (en|de|del) (el|la) lateral*|extern*,
      lateral*|extern* como (en|de|del) (el|la) medial*|intern*, de fuera|afuera]
    anterior: [anterior, ant]
    posterior: [posterior]
    trace: [lamina, laminas, fina lamina, minuscul*, insignificante*]
    small: [precoz, precoces, temprana, tempranos, poco, esbozo, algo de, no significativ*, poco significativ*,
      tamaño de un|una guisante|lenteja|garbanzo|avellana]
    moderate: [regular cuantía|cantidad|tamaño]
    large: [espesor|grosor completo|total, todo el|su espesor|grosor, completa, completas, completo, completamente,
      total, totalmente, subtotal, profunda, profundas, profundo, profundos, hueso con|contra|sobre hueso, terminal,
      evolucionad*, más|mayor|mayores|superior|superiores de|del|al|a 50, "> (del) 50",
      (casi) completamente|totalmente perdido]
    grade_word: [outerbridge, icrs, noyes, stoller, crues, lotysch, reicher, kellgren (y) (lawrence), kl, ahlback, g,
      gi, gii, giii, giv]
    normal: [normoinsert*, normotens*, normoposicionad*, bien insertad*|anclad*|tensad*|orientad*, competente,
      competentes, continua, continuas, en continuidad, tenso, tensos, funcionante, normofuncionante,
      (homogéneamente) hipointenso|hipointensos homogéneo|homogéneos, homogéneamente hipointens*, ok,
      conserva|conservan|mantiene|mantienen (su|la|sus) integridad|forma|trayecto|fibras, (de) señal homogénea,
      (de) baja señal homogénea, está|están|ve|ven bien, correcto|correcta|correctos|correctas,
      adecuado|adecuada|adecuados, (en) buen estado|aspecto, s/p, s/a, sp, shp, sin (nada) (que) destacar|reseñar,
      nada que destacar|reseñar, liso|lisos|lisa|lisas, normoconfigurad*, fosa|hueco poplíte* libre|libres|desocupad*,
      conserva|conservan|conservando|mantiene|mantienen (su|la|una) morfología|señal|continuidad|grosor|espesor|altura,
      bien conformad*|configurad*, fosa|hueco poplíte* libre de (_) quiste*|colecci*|masa*|lesion*|ocupación,
      buen cartílago, ligamentizad*, (de) grosor|espesor uniforme|suficiente, se salva|salvan|libra|libran, a salvo,
      sigue|siguen bien, todo|ambos|todos bien, (está|están) perfecto|perfectos|perfectamente-bien, entero|enteros,
      de una pieza, sin pegas|problemas, como debe|deben (ser|estar), nl, nles,
      s/ alteraciones|particularidades|patología|hallazgos, s/alt, sin alt,
      se sigue|siguen (bien) en todo su trayecto|recorrido, no ha|han sufrido (daño|daños), normoseñal, eutrófic*,
      (de) forma|morfología triangular, triangulares, bien, bien y, bien conservad*|preservad*|mantenid*,
      está|están bien conservad*|preservad*|mantenid*,
      (no) (presenta|presentan|muestra|muestran|hay|sin) nada digno de mención|reseñar|comentario,
      no merece|merecen (ningún|mayor) comentario|comentarios|mención, sin comentarios,
      fibras bien definidas|delimitadas|orientadas|alineadas,
      mantiene|mantienen|conserva|conservan (su|el|un) aspecto|configuración|hipointensidad|baja-señal|tensión|orientación,
      aspecto|configuración triangular, ha|han resistido|aguantado, no le|les pasa|ocurre nada, se conserva|conservan,
      se conserva|conservan|mantiene|mantienen en todo su espesor|grosor, sinovial|sinovia (es) fina|delgada,
      fosa|hueco poplíte* (está) vacío|vacía|limpio|limpia|despejad*, fosa|hueco poplíte* está libre,
      médula|medular (ósea) (es) homogénea, bien tenso|tensos, fuera de toda sospecha,
      bien definido|definidos|visualizado|visualizados,
      "normal|normales|correct*|adecuad*|conservad* morfología|forma|grosor|espesor|trayecto|alineación|orientación|tamaño|disposición (,) (morfología|forma|grosor|espesor|trayecto|alineación|orientación|tamaño|disposición) y|e (intensidad-de) morfología|forma|grosor|espesor|trayecto|alineación|orientación|tamaño|disposición|señal|continuidad",
      se visualiza|visualizan|identifica|identifican|sigue|siguen (bien) en toda su extensión|longitud,
      se visualiza|visualizan|identifica|identifican en todo su trayecto|recorrido,
      patrón fibrilar|estriado característico|típico, señal|morfología característica,
      acorde|acordes a|con|para (la|su) edad, dentro de lo fisiológico, sin alteraciones degenerativas|artrósicas,
      no se observa*|aprecia*|identifica*|evidencia* alteraciones degenerativas|artrósicas,
      no muestra|muestran|presenta|presentan alteraciones degenerativas|artrósicas]

    knee: [gonartros*, pangonartrosis, rodilla, rodillas]
    all_compartments: [tricompart*, tri compart*, pancompart*, multicompart*, pangonartrosis, panartrosis,
      (todos) los tres|3 compart*, tres|3 compart*, todos los compart*]
    other_joint: [hombro, cadera, caderas, tobillo, codo, muñeca, pie, mano, columna, lumbar, lumbosacra, cervical,
      cerebro, cerebral, cráneo, encéfalo, manos, pies, escafoides, pleural, pericárdico, fémur proximal, vertebral]
    ligament: [ligamentos, estructuras ligament*, aparato|complejo|sistema ligament*, ligamentos*, ligamentari*,
      capsuloligament*]
    cruciate: [(ligamento*|lig|ligs) cruzado*, pivote|pivot central, ligamentos cruzados y laterales,
      cruzados y laterales, lig|ligs cruz]
    collateral: [(ligamento*|lig|ligs) colateral*, ligamentos laterales, ligamentos cruzados y laterales,
      cruzados y laterales, (lig|ligs) colat]
    graft: [plastia, plastias, ligamentoplastia*, injerto, autoinjerto, aloinjerto, neoligamento, fallo de la plastia,
      fallo del injerto]
    acl: [lca, lcae, acl, l.c.a, neo lca, neolca, (ligamento) cruzado anteroexterno,
      haz|fascículo|banda anteromedial|posterolateral,
      no se (logra|puede) identific*|visualiz*|reconoc*|observ*|individualiz* (el) (ligamento) cruzado anterior,
      no se (logra|puede) identific*|visualiz*|reconoc*|observ*|individualiz* (el) lca, ausencia (completa) del lca,
      ausencia (completa) del ligamento cruzado anterior]
    pcl: [lcp, pcl, l.c.p]
    mcl: [lcm, lli, lci, mcl, l.c.m, l.l.i, (ligamento|lig) colateral tibial, ligamento|lig lateral interno|medial,
      ligamento medial|interno, complejo ligament* medial|interno, lateral interno,
      edema|líquido rodeando|adyacente|alrededor|junto|superficial (al|el|del) lcm|lli|lci,
      edema|líquido rodeando|adyacente|alrededor (al|el|del) (ligamento) colateral|lateral interno|medial,
      laterales interno y externo, laterales externo e interno]
    lcl: [lcl, lle, lce, l.c.l, l.l.e, (ligamento|lig) colateral peroneo|fibular|peroneal,
      ligamento|lig lateral externo, lateral externo, laterales interno y externo, laterales externo e interno]
    meniscus: [menisc*, meniscopat*, meniscosis, fibrocartílago*, intrameniscal*, meniscectom*, fragmento* meniscal*,
      colgajo|flap meniscal, fragmentación meniscal|del-menisco,
      fisura (no|sin) desplazada|desplazamiento del menisco|cuerno]
    medial_meniscus: [mi, cpmi, cami, cpmm, bimeniscal*, mm, men medial|interno|med|int]
    lateral_meniscus: [me, ml, cpme, came, cpml, bimeniscal*, men lateral|externo|lat|ext]
    soft_tissue: [tendón, tendones, tendin*, tendón|ligamento|tendinopatía|tendinosis|tendinitis rotulian*|patelar,
      tendones (del) cuadricipital|cuádriceps y rotuliano|patelar, tendones rotuliano|patelar, cuádriceps,
      cuadricipital, retinácul* (rotulian*|patelar*), alerón|alerones (rotulian*), lpfm, lfpm, mpfl,
      ligamento patelofemoral|femoropatelar|femororrotuliano, ligamento patelo femoral, ligamento anterolateral,
      ligamento* meniscofemoral*|meniscotibial*|transverso|intermeniscal|arcuato|popliteofibular|oblicuo, múscul*,
      miotendin*, gemelo*, gastrocnemi*, sóleo, bíceps, vasto, semimembranoso, (tendón) (del) poplíteo, hoffa,
      hoffitis, grasa (infrapatelar|infrarrotuliana|suprapatelar|suprarrotuliana), almohadilla*, paquete graso,
      plica* (sinovial*) (mediopatelar|suprapatelar|infrapatelar), bursa, bursas, bursitis, bolsa, subcutáne*,
      partes blandas, tejido* blando*, prepatelar*, prerrotulian*, prerotulian*, infrapatelar*, infrarrotulian*,
      iliotibial, cintilla, pata de ganso, anserin*, esquina|ángulo|complejo posterolateral|posteroexterno,
      aparato|mecanismo extensor, cápsula, peritendin*, vaina, tibioperone*, grasa, banda iliotibial,
      tracto iliotibial, pantorrilla, muslo, piel, nervio*, túnel*, fascia*, arteria|vena|vasos|paquete poplíte*,
      plica* (sinovial*) medial|lateral|interna,
      gemelo|gastrocnemio|vasto|retináculo|alerón medial|lateral|interno|externo]
    cartilage: [cartílago*, cartilagin*, condral, condrales, osteocondral*, superficie* articular*|condral*,
      buen cartílago, ambas superficies articulares|condrales|cartilaginosas,
      revestimiento|recubrimiento|cobertura articular, cart]
    cartilage_scale: [outerbridge, icrs, noyes]
    compartment: [compartim*, interlínea*, espacio* articular*, unicompart*, monocompart*,
      disminución|reducción del espacio (articular), disminuid*|reducid* el espacio (articular),
      ese|este|dicho|mismo compartim*]
    tibiofemoral: [(compartim*|articulación|articulaciones) femorotibial*|tibiofemoral*,
      (compartim*|articulación|articulaciones) fémoro tibial*, tibio femoral*, ft, f t, bicompart*]
    medial_compartment: [fti, ftm]
    lateral_compartment: [fte, ftl]
    condyle: [cóndilo* (femoral*), condíle*, condilar*, meseta* (tibial*), platillo* (tibial*), plataforma* tibial*,
      hemimeseta* (tibial*), plateau (tibial), ese|este|dicho|mismo|esa|esta|dicha|misma cóndilo|meseta|platillo]
    medial_condyle: [cfi, cfm, mti, pti, ptm]
    lateral_condyle: [cfe, cfl, mte, pte, ptl]
    pf_compartment: [(compartim*|articulación) femoropatelar*|patelofemoral*|femororrotulian*|femororotulian*,
      (compartim*|articulación) fémoro patelar*|rotulian*, (compartim*|articulación) patelo|rótulo femoral*,
      rotulofemoral*, retropatelar*, retrorrotulian*, compartim* anterior, fp, pf, f p]
    patella: [rótula, rótulas, rotulian*, patela, patelar, patelares, patella, patellae, tróclea* (femoral), faceta*,
      carilla*, surco (femoral) troclear|intercondíleo]
    bone: [hueso, óseo, ósea, óseos, óseas, tibia, fémur, peroné, peroneal, fíbula, subcondral*, subcortical*,
      espina* tibial*, eminencia (tibial|intercondílea), epífisis, metáfisis, trabecular*]
    marrow: [médula (ósea), medular (ósea), huesos, estructuras|elementos|componentes|segmentos|piezas óse*, esqueleto,
      señal ósea, hueso esponjoso|trabecular, esponjosa, lesión|lesiones|alteración|alteraciones ósea|óseas,
      médula|medular (ósea) (es) homogénea]
    joint: [articular, articulación, intraarticular*, intra articular*, cavidad articular,
      (bursa|bolsa|receso*|saco) suprapatelar*|suprarrotulian*|suprarotulian*|subcuadricipital*|subcuadricipit*,
      receso* (parapatelar*|pararrotulian*), fondo* de saco, cavidad, hemartros*, lipohemartros*, hidrartros*,
      distensión (de) (la) cápsula*, art]
    synovium: [sinovial, sinoviales, sinovia, sinovio, sinovial|sinovia (es) fina|delgada]
    popliteal_fossa: [hueco|fosa|región|rombo poplíte*, poplítea, corva, fosa|hueco poplíte* libre|libres|desocupad*,
      fosa|hueco poplíte* libre de (_) quiste*|colecci*|masa*|lesion*|ocupación,
      fosa|hueco poplíte* (está) vacío|vacía|limpio|limpia|despejad*, fosa|hueco poplíte* está libre]
    popliteal_bursa: [(bursa|bolsa|receso) (del) gastrocnemio|gemelo (medial|interno) (y) (del) semimembranos*,
      (bursa|bolsa|receso) (del) semimembranos* (y) (del) gastrocnemi*|gemel*,
      (bursa|bolsa|receso) gastrocnemiosemimembranos*, bursa|bolsa|receso poplíte*,
      gemelo|gastrocnemio (medial|interno) y (el) (tendón) (del) semimembranoso,
      semimembranoso y (el|la) (cabeza) (medial) (del) gemelo|gastrocnemio]

    tear: [rotura*, ruptura*, roto, rota, rotos, rotas, desgarr*, rerrotura*, rerotura*, rerruptura*, reruptura*,
      redesgarro*, disrupci*, discontinu*, interrupci*, interrumpid*, solución|soluciones de continuidad,
      pérdida|falta de (la) continuidad, desinser*, seccionad*, dislacera*, lacera*, fisur*, macerad*, maceración,
      colgajo*, flap, muñón, fracaso, clivaje, escotadura (intercondílea) vacía, incompeten*,
      perdido|pierde|perdida (su|la) continuidad, partido, desestructura*, desorganiza*, root tear,
      lesión|lesiones (degenerativa*) horizontal*|radial*|complej*|oblicu*|vertical*|longitudinal*, fragmentado,
      fragmentados, fallo de la plastia, fallo del injerto, rasgad*, rasgadura*, partido|partidos en dos, desprendid*,
      rupt, desg, arrancad* de su inserción, rompió, rompieron, hecho|hecha|hechos pedazos|trizas|jirones,
      se ha|han soltado, grieta*, se ha perdido la|su continuidad, fragmentación meniscal|del-menisco,
      fisura (no|sin) desplazada|desplazamiento del menisco|cuerno, rot, horizontaliza*,
      no se observa*|aprecia*|identifica*|evidencia* cambios (significativos) en la rotura|ruptura]
    meniscal_tear: [asa de cubo|balde|cesta, pico de loro, colgajo|flap meniscal, doble lcp,
      (signo) (del) menisco fantasma, lesión (en|de|tipo) (la) rampa|ramp, fractura* (_) meniscal*,
      fractura* (_) del menisco|cuerno, separación meniscocapsular, fragmento* meniscal*,
      fragmento (_) desplazado a|hacia (la) escotadura, amputaci*, amputad*, truncad*, truncamiento]
    avulsion: [avulsi*, arrancad*, arrancamiento*]
    sprain: [esguince*, distensión, distendid*, elongaci*, elongad*, estiramiento, entorsis, esguinzad*]
    unseen: [
      no se (logra|puede) identific*|visualiz*|reconoc*|observ*|individualiz* (el) (ligamento) cruzado anterior,
      no se (logra|puede) identific*|visualiz*|reconoc*|observ*|individualiz* (el) lca,
      no se (logran|pueden) identific*|visualiz*|reconoc*|observ*|individualiz*|seguir|siguen (las|sus) fibras,
      sin (identificar*|visualizar*|reconocer*) fibras, no (es) visible*|identificable*|reconocible*|individualizable*,
      ausencia|falta de visualización, no visualización, ausente, ausencia (completa) del lca,
      ausencia (completa) del ligamento cruzado anterior, ausencia de (las) fibras,
      no se logra|consigue|puede seguir|identificar|visualizar|reconocer|delimitar|individualizar,
      no se llega|alcanza a seguir|identificar|visualizar|reconocer|ver,
      no se identifica|visualiza|reconoce|observa|sigue en su (_) trayecto|recorrido|localización|posición (habitual|normal|teórico|anatómica)]
    signal: [señal, hiperseñal, hiperintens*]
    degeneration: [degenera*, mucoide*, mixoide*, mucinos*, meniscosis, meniscopat*, deshilach*, desflec*,
      tallo de apio]
    surface_contact: [
      contact*|alcanz*|comunic*|lleg*|afect*|toca* (con|a|hasta) (la|las|su|sus|ambas) superficie* (articular*),
      (que) (se) extiend*|extensi*|extendi* (a|hasta|hacia) (la|las|su|sus|ambas) superficie* (articular*),
      abiert*|abre a|hacia|en (la|las|su|sus|ambas) superficie* (articular*),
      con extensión a|hasta|hacia (la|las|ambas) superficie* (articular*),
      contact*|alcanz*|comunic*|lleg*|abiert*|abre (con|a|al) (la|su|el) cara|margen|borde articular|inferior|superior,
      en contacto con (la|las) superficie* (articular*), extensión|contacto|comunicación articular,
      compromet*|compromiso|interrump*|afectación|irrump* (de|en) (la|las|su|sus|ambas) superficie* articular*,
      contact*|alcanz*|comunic* (con) ambas|sus caras|márgenes]
    lesion: [lesión, lesiones, lesionad*, daño, daños, dañad*, afectación, afectad*, compromiso,
      lesión|lesiones|alteración|alteraciones ósea|óseas]
    scarring: [cicatri*, fibros*, engrosa*, pellegrini]
    thickening: [engrosa*, prolifera*, hipertrofi*, hiperplasi*, realce, realza, captación, hipercapta*, inflama*,
      reacción, irritación, vellos*, frond*, capta, captan, captante]
    meniscectomy: [meniscectom*, postmeniscectom*, posmeniscectom*, resección|regularización|remodelación meniscal,
      menisectom*]
    operation: [reconstrucción, reparación, sutura, cirugía, postquirúrgic*, posquirúrgic*, post quirúrgic*|operatori*,
      postoperatori*, posoperatori*, resección, regularización, condroplastia, mosaicoplastia, artroplastia, prótesis]
    osteoarthritis: [artrosis, artrósic*, osteoartrosis, osteoartrósic*, osteoartritis, gonartros*, oa, pangonartrosis,
      panartrosis, artropatía degenerativa, enfermedad (articular) degenerativa (articular)]
    chondropathy: [condropat*, condromalac*, condrosis, condrolisis, osteocondropatía]
    wear: [pérdida*, adelgaza*, desgast*, defecto*, fisur*, erosi*, úlcera*, ulcerad*, delamina*, pinzamiento, pinzad*,
      estrecha*, desaparición, deterior*, abrasión, grieta*,
      disminución|reducción (_) de|del|en (la|el|su) espesor|grosor|altura|amplitud,
      disminuid*|reducid* de|en (su) espesor|grosor|altura, espesor|grosor disminuido|reducido, colgajo*, flap,
      disminución|reducción del espacio (articular), disminuid*|reducid* el espacio (articular), gastad*, afinad*,
      afinamiento, comid*, carcomid*, cráter*, agrietad*, consumid*, se ha|han perdido,
      ha|han perdido (su) espesor|grosor|altura, (casi) completamente|totalmente perdido, desaparecido]
    softening: [fibrilaci*, reblandec*, ablandamiento, irregularidad*, irregular, irregulares, deshilach*, desflec*]
    bare_bone: [hueso (subcondral) (está|queda) expuesto|desnudo|denudado, hueso (subcondral) al descubierto,
      exposición|exponiendo|expone|exponen (del|de|el) hueso (subcondral), exposición ósea|subcondral,
      hueso con|contra|sobre hueso, eburn*, denuda*, al descubierto el hueso (subcondral),
      hasta|alcanza|alcanzan|alcanzando el hueso (subcondral), ausencia (casi) (completa|total) de|del cartílago,
      sin cartílago, desprovist* de cartílago, no queda (apenas|prácticamente) cartílago,
      desaparición (casi) (completa|total) del cartílago, no queda (prácticamente|casi) nada,
      hueso (subcondral) (al) desnudo|aire, no queda cartílago, cartílago (ha) (casi|prácticamente) inexistente,
      al descubierto, falta (todo) el cartílago, falta de cartílago, ha desaparecido (todo) el cartílago]
    osteophyte: [osteofit*, picos óseos, afilamiento*]
    osteochondral_lesion: [lesión|lesiones|defecto* osteocondral*, osteocondritis (disecante)]
    effusion: [derrame*, hidrartros*, hidroartros*, hemartros*, lipohemartros*, efusión, líquido en exceso,
      exceso de líquido, líquido libre, líquido articular|intraarticular|sinovial, derame,
      agua en la rodilla|articulación, sangre en la articulación, sangre intraarticular, hemartrosis, derr,
      no se observa*|aprecia*|identifica*|evidencia* cambios (significativos) en el derrame]
    fluid: [líquido, fluido, colección, sangre]
    distension: [distensión, distendid*, distiende, distendiendo, distensión (de) (la) cápsula*]
    dry_joint: [articulación|rodilla seca, articulación|rodilla está seca,
      no (hay|contiene) más líquido que el|lo fisiológico|normal|habitual|esperable]
    synovitis: [sinovitis, pannus, svnp, lipoma arborescente|arborescens, sinoviopatía,
      sinovial|sinovia (está) (muy) irritada]
    popliteal_cyst: [(quiste*) (poplíte*) (de) baker|backer, quiste* (sinovial*) poplíte*,
      no se observa*|aprecia*|identifica*|evidencia* cambios (significativos) en el quiste (de) baker|poplíteo]
    cyst: [quist*, colecciones, colección quística|líquida]
    contusion: [contusi*, contus*, contundid*, magulladura*, (bone) bruis*, microfractura* trabecular*,
      lesión|impactación trabecular, lesión|lesiones ósea* (de) (origen) traumátic*|postraumátic*,
      moretón|moratón|hematoma|cardenal óseo|intraóseo, hueso (está) magullado, moretón|moretones óseo|óseos]
    marrow_edema: [edema* óseo*|medular*|intraóseo*|trabecular*, edema* de|en (la) médula (ósea), edema por|de impact*,
      hiperseñal|hiperintensidad (en) (stir|t2|dp) de|en la médula (ósea),
      aumento de (la) señal de|en la médula (ósea), hiperseñal|hiperintensidad ósea|medular]
    edema: [edema*]
    ligament_edema: [edema|líquido periligament*, edema|líquido peri ligament*,
      edema|líquido rodeando|adyacente|alrededor|junto|superficial (al|el|del) lcm|lli|lci,
      edema|líquido rodeando|adyacente|alrededor (al|el|del) (ligamento) colateral|lateral interno|medial,
      rodead* de|por edema|líquido]
    fracture: [fractur*, fx, avulsión|arrancamiento|fisura óse*|cortical, segond, solución de continuidad cortical|ósea,
      interrupción|disrupción|rotura|discontinuidad (de) (la) cortical, fisura de|por estrés|insuficiencia|fatiga,
      hueso|huesos (está|están) roto|rotos|partido, fract, fr ósea, trazo fracturario, fisura en el hueso,
      fisura no desplazada, fisura sin desplazamiento]
    impaction: [hundimiento, depresión|impactación|escalón (del) cortical|articular|osteocondral|subcondral]
    microfracture: [microfractura*, micro fractura*]
    bone_fragment: [fragmento* óseo*|osteocondral*|cortical*, esquirla*]
    other_finding: [tendinopat*, tendinosis, tendinitis, tenosinovitis, entesopat*, entesofit*, entesitis, bursitis,
      hoffitis, extru*, discoide*, cuerpo* libre*, ratón articular, detritus, esclerosis,
      quiste* parameniscal*|meniscal*|perimeniscal*, rótula|patela alta|baja|bipartita, displasi*, sublux*, báscula,
      basculación, lateraliza*, desalineación, malalineación, traslación, encondroma*, osteocondroma*, exostosis, masa,
      masas, tumor*, neoplas*, varic*, aneurisma*, trombosis, hematoma*, tumefacción, atrofia, osteonecrosis, necrosis,
      infarto*, osteomielitis, (lesión) (de|tipo) cíclope|cyclops, artrofibrosis, reconversión, islote* óseo*, fabela,
      osículo*, condrocalcinosis, osgood schlatter, dolor, gonalgia,
      lesión|lesiones (ósea*) (focal*) agresiva*|lítica*|sospechosa*|tumoral*|ocupante*|ocupativa*, higroma,
      ateromatosis, fricción, hiperpresión, irregularidad* cortical*|ósea*, ganglión, gangliones, quiste* ganglionar*,
      lesión|lesiones ocupante*|ocupativa*|expansiva*, erosión|erosiones marginal*|ósea*|cortical*]

    traumatic: [trauma*, postrauma*, posttrauma*, impact*, pivot shift, en beso|espejo, kissing, contragolpe, luxación,
      golpe, choque, caída, torsión, pivote, mecanismo, edema por|de impact*]
    degenerative: [reactiv*, degenera*, sobrecarga, mecánic*, estrés, quiste* subcondral*, geoda*]
    superficial: [superficial, superficiales, (de) espesor|grosor parcial,
      menos|menor|menores|inferior|inferiores de|del|al|a 50, "< (del) 50", menos de la mitad]
    intrasubstance: [intrasustancia*, intrasubstancia*, intra sustancia*|meniscal*, intrameniscal*, intersticial*]
    chronic: [crónic*, larga evolución|data]
    ignore: [cuerno*|asta*|raíz|raíces|tercio*|segmento anterior*|posterior*, meniscofemoral*, meniscotibial*,
      fibras|fascículo|haz|capa|porción|componente profund*|superficial*, borde|margen libre, N ml,
      me parece*|impresiona|inclino|llama|consta, a|en mi (juicio|parecer|opinión|entender), wiberg (tipo|grado) _,
      tipo|grado _ de wiberg, microfracturas quirúrgicas, técnica|cirugía|tratamiento de|con|mediante microfractura*,
      supresión|saturación (de) (la) grasa, defecto fibroso (cortical), cartílago* de crecimiento,
      cuernos anterior y posterior, sensible* a|al líquido|fluido, señal (de) líquido|líquida,
      ambas superficies|caras|vertientes, ambos cuernos, ambos lados de la articulación,
      superior|mayor|más a|al|de|del|que (la|lo) fisiológic*|habitual,
      por encima de (lo|la) fisiológic*|habitual|normal, fractura del material|tornillo, sin fragmentos libres,
      derrame pleural|pericárdico|cerebral, distensión de partes blandas, ventana ósea, bien _, más|ahora|pues|muy bien,
      no _ bien, "bien , rodilla|se|vamos|empezamos",
      antes|previamente|anteriormente|inicialmente abundante|moderad*|grande|importante|voluminos*|sever*|marcad*,
      rot externa|interna|ext|int, fractura|rotura del|de (los) tornillo*|clavo*]
    insufficiency: [insuficiencia, insuficiente]
    fibula: [peroné, fíbula, cabeza peroneal]
    refers_back: [ese|este|dicho|mismo|esa|esta|dicha|misma cóndilo|meseta|platillo|compartim*|lado,
      que lo|la recubre|reviste|cubre|tapiza, ese|este|dicho ligamento|menisco]
    unexplained: [inespecífic*, no específic*,
      (de) causa|origen|etiología|significado|naturaleza (no) inciert*|indeterminad*|desconocid*|determinad*|aclarad*|filiad*|precisad*,
      (de) causa|origen|etiología|significado no clar*, sin causa (clara|aparente|evidente|conocida)]
    unassessable: [no incluido|incluida|incluidos|incluidas]
