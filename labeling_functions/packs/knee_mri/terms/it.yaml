terms:
  it:
    medial: [mediale, mediali, medialmente, interno, interna, interni, interne, int, med, anteromedial*,
      posteromedial*, inferomedial*, antero|postero|infero|supero medial*|intern*,
      mediale|interno che|quanto il|quello|al|del|nel laterale|esterno,
      laterale|esterno che|quanto il|quello|al|del|nel mediale|interno]
    lateral: [laterale, laterali, lateralmente, esterno, esterna, esterni, esterne, est, lat, anterolateral*,
      posterolateral*, antero|postero|infero|supero lateral*|estern*,
      mediale|interno che|quanto il|quello|al|del|nel laterale|esterno,
      laterale|esterno che|quanto il|quello|al|del|nel mediale|interno]
    anterior: [anteriore, ant]
    posterior: [posteriore]
    trace: [film, sottile falda|quota|lamina, esile, laminare]
    small: [inizial*, precoc*, sottile, note, accenno, accennat*, un filo di, appena, poco significativ*,
      poco|appena più che fisiologic*, poco|appena|lievemente superiore al|alla norma|fisiologic*,
      (grande) come un|una pisello|lenticchia|nocciola]
    large: [tutto|pieno spessore, completa, complete, completo, completamente, totale, subtotale, sub totale, profond*,
      osso su|contro osso, sotto tensione, oltre il 50, più del 50, superior* al 50, "> (al|del) 50"]
    grade_word: [gr,
      outerbridge, icrs, noyes, stoller, crues, mink, lotysch, kellgren (e) (lawrence), kl, ahlback, gi,
      gii, giii, giv]
    normal: [continua, continue, in continuità, normotes*, normodecorrent*, ben teso|tesi|inserit*|tensionat*, teso,
      tesi, omogeneamente ipointens*, ok, sp, s.p, ndp, n.d.p, ben rappresentat*, normotrofic*, normospess*,
      normosegnale, risparmiat*,
      conserva|conservano|mantiene|mantengono (la|il) (sua|propria|loro) morfologia|segnale|continuità|spessore,
      (di|a|con) segnale omogeneo, (in) buono stato, (in) buone condizioni, a posto, liscia|lisce,
      cavo|fossa poplite* libero|libera, libero il cavo popliteo, senza particolarità, seguibil*,
      cavo|fossa poplite* libero|libera da (_) cisti*|raccolt*|mass*|espansi*, n.d.r, sta|stanno bene, tutto bene,
      si salva|salvano, intero|interi, perfetto|perfetti, senza problemi, nn, n.n, ben conformat*|conservat*|orientat*,
      normoconfigurat*, normoorientat*, normointens*, normoposizionat*, eutrofic*, non ha|hanno subito|riportato danni,
      come di norma,
      "regolar*|normal*|conservat*|integr*|nei-limiti|nella-norma|nei-limiti-di-norma|nei-limiti-della-norma per|come morfologia|forma|decorso|spessore|segnale|dimensioni|calibro|volume|sede|intensità (,) (morfologia|forma|decorso|spessore|segnale|dimensioni) e|ed (intensità-di) morfologia|forma|decorso|spessore|segnale|dimensioni|tensione|continuità|struttura",
      non presenta|presentano|mostra|mostrano|ha|hanno nulla|niente (di) particolare|patologico|anomalo|rilevante|rilievo,
      nulla|niente a carico, ha|hanno tenuto|retto, senza note (di) rilievo|patologiche|particolari,
      non merita|meritano (alcun) commento|commenti|menzione, (di) buon|buono spessore|aspetto|trofismo,
      forma|morfologia triangolare, fibre ben definite|orientate|riconoscibili, nulla di degno di nota,
      sinovia|sinoviale (è) sottile, cavo|fossa poplite* (è) sgombr*|vuot*|pulit*, cavo|fossa poplite* è libero|libera,
      midollo|spongiosa (osseo|ossea) (è) omogene*, al di sopra di ogni sospetto,
      non c'è|ho nulla|niente da dire|segnalare|rilevare|eccepire,
      "regolar*|normal*|conservat*|nei-limiti|nella-norma|nei-limiti-di-norma|nei-limiti-della-norma (il|la|lo) morfologia|forma|decorso|spessore|dimensioni|calibro|volume|orientamento (,) (morfologia|forma|decorso|spessore|dimensioni|calibro|volume|orientamento) e|ed (il|la|lo|l) (intensità-di) morfologia|forma|decorso|spessore|dimensioni|calibro|volume|orientamento|segnale|continuità|tensione",
      ben visualizzabil*|visualizzat*|riconoscibil*|visibil*|apprezzabil* in|per tutto il (suo|loro) decorso,
      senza reperti|rilievi significativi,
      senza|non (significative|evidenti|apprezzabili) alterazioni degenerativ*|artrosic*,
      non (si) presenta*|mostra*|apprezza*|osserva*|rileva* alterazioni degenerativ*|artrosic*,
      assenza di alterazioni degenerativ*|artrosic*,
      non|senza (significative|evidenti|apprezzabili) alterazioni edemigen*|edematos*|contusiv*|condropatic*,
      non (si) presenta*|mostra*|apprezza*|osserva*|rileva* alterazioni edemigen*|edematos*|contusiv*|condropatic*,
      assenza di alterazioni edemigen*|edematos*|contusiv*|condropatic*]

    knee: [gonartros*, pangonartrosi, ginocchio, ginocchia]
    all_compartments: [tricompart*, tri compart*, pancompart*, pangonartrosi, tre|3 compart*, tutti i compart*]
    other_joint: [spalla, anca, caviglia, gomito, polso, piede, mano, rachide, colonna, lombare, lombosacrale,
      cervicale, encefalo, cranio, mani, piedi, pleurico, pericardico, scafoide]
    ligament: [legamenti, legamentos*, ligamentos*, capsulolegamentos*]
    cruciate: [(legament*|leg) crociato|crociati, pivot centrale, (leg) croc]
    collateral: [(legament*|leg) collaterale|collaterali, (leg) coll]
    graft: [neolegamento, neo legamento, innesto, trapianto, autoinnesto, graft, plastica, legamentoplastica,
      ligamentoplastica]
    acl: [lca, acl, l.c.a, neo lca, neolca, fascio anteromediale|posterolaterale, fascio antero mediale,
      fascio postero laterale, non si riconosc*|apprezz*|visualizz*|identific* (più) il lca,
      non si riconosc*|apprezz*|visualizz*|identific* (più) il (legamento) crociato anteriore]
    pcl: [lcp, l.c.p]
    mcl: [lcm, lci, lli, l.c.m, l.c.i, (legamento|leg) collaterale tibiale, legamento laterale interno,
      complesso (capsulo) legamentoso|capsulolegamentoso mediale|interno]
    lcl: [lcl, lce, lle, l.c.l, l.c.e, (legamento|leg) collaterale peroneale|fibulare, legamento laterale esterno]
    meniscus: [menisc*, meniscosi*, meniscopat*, fibrocartilagin*, intrameniscal*, meniscectom*, framment* meniscal*,
      fibrocartilagin* meniscal*, rima|rime di frattura meniscal*, rima di frattura|lesione del menisco|corno,
      frammentazione meniscale|del-menisco, frattur* (_) del|della corpo|radice (anteriore|posteriore) (del) menisc*]
    medial_meniscus: [mi, cpmi, cpmm, bimenisc*, mm, men mediale|interno|med|int]
    lateral_meniscus: [me, ml, cpme, cpml, bimenisc*, men laterale|esterno|lat|est]
    soft_tissue: [tendin*, tendine|legamento|tendinopatia|tendinosi rotule*|patellare, quadricip*,
      tendini (del) quadricip* e rotuleo|patellare, tendini rotuleo|patellare, retinacol* (rotule*|patellar*),
      (legament*) alare|alari, mpfl, lpfm, legamento patello|femoro femorale|rotuleo,
      legamento patellofemorale|femororotuleo|anterolaterale, muscol*, miotendin*, gemell*, gastrocnemi*, soleo,
      bicipite, vasto, semimembranoso, (tendine) (del) popliteo, hoffa, hoffite, corpo|cuscinetto|batuffolo adiposo,
      plica|pliche (sinovial*) (mediopatellare), plica (sinoviale) medio patellare|rotulea, borsa, borse, borsite,
      sottocut*, tessuti|parti molli, prepatellar*, prerotule*, pre|infra patellar*|rotule*, infrapatellar*,
      infrarotule*, sottorotule*, ileotibiale, ileo tibiale, bandelletta, zampa d|di oca, anserin*, punto d angolo,
      apparato estensore, capsula, guaina, peritendin*, tibio peroneale, grasso, polpaccio, coscia, cute, nervo, nervi,
      tunnel, arteria|vena|vasi|fascio poplite*, plica (sinoviale) mediale|laterale,
      gastrocnemio|gemello|vasto|retinacolo|alare mediale|laterale|interno|esterno]
    cartilage: [cartilagin*, condrale, condrali, osteocondral*, superfici* articolar*, cartil,
      rivestimento|mantello articolare, non|senza (significative|evidenti|apprezzabili) alterazioni condropatic*,
      non (si) presenta*|mostra*|apprezza*|osserva*|rileva* alterazioni condropatic*,
      assenza di alterazioni condropatic*]
    cartilage_scale: [outerbridge, icrs, noyes]
    compartment: [compart*, rima|rime|interlinea|interlinee|spazio|spazi articolar*, rima, interlinea, emirima,
      monocompart*, ridott*|riduzione (la|della|dello|lo) rima|interlinea|spazio (articolare),
      rima|interlinea (articolare) ridotta, rime ridotte, tale|questo|stesso|medesimo compartimento,
      stesso|medesimo|tale|questo comparto]
    tibiofemoral: [(compart*|articolazion*) femorotibial*|tibiofemoral*, (compart*|articolazion*) femoro tibial*,
      tibio femoral*, ft, f t, bicompart*]
    condyle: [condil* (femoral*), piatto|piatti (tibial*), emipiatt* (tibial*), plateau (tibiale),
      tale|questo|stesso|medesimo condilo|piatto]
    medial_condyle: [cfi, cfm, pti, ptm]
    lateral_condyle: [cfe, cfl, pte, ptl]
    pf_compartment: [(compart*|articolazione) femororotule*|femoropatellar*|patellofemoral*,
      (compart*|articolazione) femoro rotule*|patellar*, (compart*|articolazione) patello|rotuleo femoral*,
      retrorotule*, retropatellar*, retro rotule*|patellar*, compart* anteriore, fr, f r]
    patella: [rotula, rotule*, patella, patellar*, trocle* (femorale), faccett*]
    bone: [osso, osseo, ossea, ossei, ossee, tibia, femore, perone, peroneale, fibula, subcondral*, sottocondral*,
      sub condral*, sottocortical*, subcortical*, spina|spine tibial*, eminenza, epifis*, metafis*, trabecolar*,
      intraspongios*, intraosse*]
    marrow: [midollo (osseo), midollare (ossea), spongiosa (ossea), osso spongioso, ossa, osteomidollar*, scheletr*,
      strutture|componenti|segmenti|capi osse*|scheletric*, segnale osseo, lesion*|alterazion* osse*,
      midollo|spongiosa (osseo|ossea) (è) omogene*]
    joint: [articolare, articolazione, intraarticolar*, intrarticolar*, endoarticolar*, intra|endo articolar*,
      (borsa) sovrarotule*|soprarotule*|sovrapatellar*|soprapatellar*|suprapatellar*|sottoquadricipital*,
      (borsa) sovra|sopra rotule*|patellar*, (borsa) sotto quadricipital*, recesso, recessi, sfondato, sfondati,
      cavità (articolare), cavo articolare, distensione (della) capsula*, emartro*, lipoemartro*]
    synovium: [sinovia, sinoviale, sinoviali, sinovia|sinoviale (è) sottile]
    popliteal_fossa: [cavo|fossa|regione|sede|loggia|losanga poplite*, poplitea, cavo|fossa poplite* libero|libera,
      libero il cavo popliteo, cavo|fossa poplite* libero|libera da (_) cisti*|raccolt*|mass*|espansi*,
      cavo|fossa poplite* (è) sgombr*|vuot*|pulit*, cavo|fossa poplite* è libero|libera]
    popliteal_bursa: [(borsa|borsite) (comune) (del|dei) semimembranos* (e) (del) gastrocnemi*|gemell*, borsa poplitea,
      tra (il) gastrocnemio|gemello (mediale|interno) e|ed (il) semimembranoso,
      tra (il) semimembranoso e|ed (il) gastrocnemio|gemello,
      (borsa|borsite) (del|dei) gastrocnemio|gemello (mediale) (e) (del) semimembranos*,
      (borsa|borsite) (del|dei) gemelli|gastrocnemi (e) (del) semimembranos*]

    tear: [rottur*, rotto, rotta, rotti, rirottur*, lacera*, fissur*, fessur*, discontinu*, interruzion*, interrott*,
      soluzion* di continuo|continuità, perdita di|della continuità, disinser*, strappo, flap, lembo, moncone, macerat*,
      slaminamento, rilesione,
      lesion* (a) (decorso) radial*|orizzontal*|vertical*|obliqu*|longitudinal*|compless*|complet*|parzial*|subtotal*,
      rima di frattura|lesione del menisco|corno, fallimento, gola (intercondiloidea) vuota, incompeten*,
      perso (la) (sua) continuità, frammentat*, orizzontalizza*, lesion* degenerativ* compless*|orizzontal*,
      plurifissur*, plurilacer*, pluriframment*, scompagina*, destruttura*, disorganizza*, root tear, tear,
      rima|rime di frattura meniscal*, strappat*, spezzat*, tranciat*, si è staccat*, staccat*, rott,
      rima di frattura (a) (decorso) longitudinal*|orizzontal*|radial*|obliqu*|vertical*|compless*,
      frattura (a) (decorso) longitudinale|orizzontale|radiale, spaccatur*, spaccat*, a pezzi, a brandelli, ha ceduto,
      les radial*|orizzontal*|vertical*|obliqu*|longitudinal*|compless*|complet*|parzial*,
      frammentazione meniscale|del-menisco, attraversat*|percors*|solcat*|interessat* da (una|_) rima|rime di frattura,
      sede di (una|_) rima|rime di frattura]
    meniscal_tear: [manico di secchi*, becco di pappagallo, doppio lcp, ramp lesion, lesione (della) ramp*,
      frattur* (_) meniscal*, frattur* (_) del menisco|corno, menisco fantasma, disinserzione menisco capsulare,
      framment* meniscal*, amputazion*, amputat*, corno (anteriore|posteriore) (una) rima di frattura,
      frattura a manico di secchi*, frattura a flap, (rima-di) frattura radiale del corpo (meniscale),
      frattur* (_) del|della corpo|radice (anteriore|posteriore) (del) menisc*, troncat*]
    avulsion: [avuls*, distacco, distacchi, strappamento]
    sprain: [distorsion*, distorsiv*, distrazion*, distrattiv*, lesion* distrattiv*|distorsiv*, stiramento, stirat*,
      elongazion*, elongat*, distraz]
    unseen: [non (è|sono|risulta|risultano) (più) visibil*|apprezzabil*|riconoscibil*|identificabil*|visualizzabil*,
      mancata visualizzazione, mancato riconoscimento, (è) assente,
      non si riconosc*|apprezz*|visualizz*|identific* (più) (le) fibre,
      non si riconosc*|apprezz*|visualizz*|identific* (più) il lca,
      non si riconosc*|apprezz*|visualizz*|identific* (più) il (legamento) crociato anteriore]
    signal: [segnale, iperintens*, ipersegnale]
    degeneration: [degenera*, mucoid*, mixoid*, meniscosi*, meniscopat*, sfrangia*, sfilaccia*]
    surface_contact: [
      raggiung*|contatt*|comunica*|interess*|coinvolg* (con|della|delle) (entrambe) (la|le) superfic* (articolar*),
      (che) (si) estes*|estend*|estension*|affior*|apert*|apre|giung* (fino) alla|alle|sulla|in superfic* (articolar*),
      a|in contatto con (la|le) superfic* (articolar*),
      raggiung*|comunica*|interess*|estes*|affior* (con|al|sul) (il|la) margine|versante articolar*|inferior*|superior*,
      interessamento|estensione|comunicazione articolare,
      apre|apert*|affior*|estes*|raggiung* sul|al|il versante|margine|profilo tibiale|femorale|inferiore|superiore,
      interessamento|coinvolgimento dei|del profil*|margin* articolar*,
      raggiung*|interess*|coinvolg* entrambi i versanti|margini|profili (articolari),
      interessamento (della) sup articolare]
    lesion: [lesion*, leso, lesa, lesi, danno, danni, danneggiat*, sofferenza, lesion*|alterazion* osse*]
    scarring: [cicatri*, fibrotic*, fibrosi, ispessi*, pellegrini]
    thickening: [ispessi*, prolifera*, ipertrofi*, iperplas*, enhancement, impregnazione, potenziamento, flogo*,
      infiamma*, reazione, reattiva, irritazione, villos*]
    meniscectomy: [meniscectom*, resezione|regolarizzazione meniscale]
    operation: [ricostruzione, riparazione, sutura, intervento, postchirurgic*, post chirurgic*|operator*,
      postoperator*, resezione, regolarizzazione, condroplastica, mosaicoplastica, artroprotesi, protesi,
      troncat*|amputat* in|per|da esiti di]
    osteoarthritis: [artrosi*, osteoartros*, osteoartrit*, gonartros*, pangonartrosi, artropatia degenerativa]
    chondropathy: [condropat*, condromalac*, condrosi, condrolisi, osteocondropatia, condrop]
    wear: [perdita, assottiglia*, usur*, consumat*, difett*, fissur*, fessur*, erosi*, eros*, ulcer*, delamina*,
      scomparsa, scomparso, restringimento, riduzione|ridott* (di|dello|in|nello|del) spessore|ampiezza,
      spessore|ampiezza ridott*, ridott*|riduzione (la|della|dello|lo) rima|interlinea|spazio (articolare),
      rima|interlinea (articolare) ridotta, abras*, rime ridotte, logor*, consunt*, cratere|crateri, andata persa,
      sfaldat*]
    softening: [fibrillazion*, rammollimento, irregolar*, sfrangia*, sfilaccia*]
    bare_bone: [osso (subcondrale) (è) esposto|nudo|scoperto, esposizione|scopertura (dell) osso (subcondrale),
      esposizione ossea, osso su|contro osso, eburn*, denuda*, fino all osso (subcondrale),
      raggiung*|espon* l osso (subcondrale), scomparsa|assenza (pressoché) (completa|totale) della|di cartilagine,
      (pressoché) completa|totale scomparsa|assenza della|di cartilagine, priv* di cartilagine,
      sino all osso (subcondrale), fino|sino all osso, osso (subcondrale) a nudo, a nudo l osso,
      non resta|rimane (più) cartilagine, non c'è più cartilagine, manca (tutta) la cartilagine,
      mancanza di|della cartilagine]
    osteophyte: [osteofit*, becchi ossei, appuntimento]
    osteochondral_lesion: [lesion*|difett* osteocondral*, osteocondrite (dissecante)]
    effusion: [versament*, versamento sinoviale, idrartro*, emartro*, lipoemartro*, idrarto, emarto,
      liquido articolare|endoarticolare|intrarticolare|intraarticolare|sinoviale, liquido intra|endo articolare,
      versameto, vers articolare|artic|endoarticolare, acqua nel ginocchio, sangue nell|in articolazione,
      falda di versamento, vers art]
    fluid: [liquido, liquida, fluido, fluida, falda, falde, fluide, fluidi, liquide]
    distension: [distensione, disteso, distesa, distesi, distende, distensione (della) capsula*]
    dry_joint: [articolazione asciutta, ginocchio asciutto, articolazione|ginocchio è asciutt*]
    synovitis: [sinovit*, panno (sinoviale), lipoma arborescente|arborescens]
    popliteal_cyst: [(cisti) (poplitea) (di) baker, cisti (sinoviale) poplite*]
    cyst: [cisti, cistic*, pseudocist*, raccolta, raccolte, formazione fluida|liquida]
    contusion: [contus*, postcontus*, (bone) bruis*, microfrattur* trabecolar*, osteocontus*,
      lesion* osse* (post) traumatic*, livido|ematoma|ammaccatura osse*|intraosse*]
    marrow_edema: [edema osseo|midollare|intraosseo|intraspongioso|spongioso|osteomidollare|trabecolare,
      edema della spongiosa (ossea), edema del midollo (osseo), edema da impatto, edemi ossei,
      sofferenza (edematosa) della spongiosa, imbibizione (edematosa) della spongiosa,
      iperintensità (in) (stir|t2|dp) della spongiosa (ossea), iperintensità (in) (stir|t2|dp) del midollo (osseo),
      circondat* da edema osseo|midollare|intraspongioso|intraosseo|spongioso, circondat* da edema della spongiosa]
    edema: [edem*, imbibi*]
    ligament_edema: [edema|imbibizione|liquido|falda|soffusione (edematosa|fluida) perilegamentos*|periligamentos*,
      edema|imbibizione|liquido|falda|soffusione (edematosa|fluida) peri legamentos*]
    fracture: [frattur*, avulsione|distacco osse*|cortical*|osteocondrale|parcellare, segond, infrazion*,
      interruzione|discontinuità (della) corticale, soluzione di continuo corticale|ossea,
      osso|ossa (è|sono) rotto|rotte, fratt, fx, incrinatura (ossea),
      rima di frattura (a) (decorso) longitudinal*|orizzontal*|radial*|obliqu*|vertical*|compless*,
      frattura (a) (decorso) longitudinale|orizzontale|radiale,
      attraversat*|percors*|solcat*|interessat* da (una|_) rima|rime di frattura, sede di (una|_) rima|rime di frattura]
    impaction: [infossamento, affossamento, avvallamento, depressione|scalino corticale|articolare|osteocondrale]
    microfracture: [microfrattur*, micro frattur*]
    bone_fragment: [framment* osse*|osteocondral*|cortical*, bratta (ossea)]
    other_finding: [tendinopat*, tendinosi, tendinit*, tenosinovit*, entesopat*, entesofit*, entesit*, borsit*, hoffite,
      estrus*, discoid*, corpo|corpi libero|liberi|mobile|mobili, detriti, sclerosi, osteosclerosi,
      cisti paramenisc*|menisc*, rotula alta|bassa|bipartita, displasi*, subluss*, tilt, lateralizza*, malallineamento,
      traslazione, encondrom*, osteocondrom*, esostosi, massa, masse, tumor*, neoplas*, varic*, aneurism*, trombosi,
      ematom*, tumefazion*, atrofia, ipotrofia, osteonecrosi, necrosi, infarto, osteomielite, ciclope, cyclops,
      artrofibrosi, riconversione, fabella, ossicin*, condrocalcinosi, osgood schlatter, dolore, gonalgia, conflitto,
      lesion* (osse*) (focal*) sospett*|aggressiv*|litic*|sostitutiv*|espansiv*, igroma, iperpressione, debord*,
      irregolarità cortical*|osse*, ganglio, gangli, cisti ganglio*|ganglia*, espansi, formazion* espansiv*,
      erosion* marginal*|osse*|cortical*]

    traumatic: [trauma*, posttrauma*, postrauma*, impatt*, impact*, pivot shift, kissing, contraccolpo, lussazione,
      distorsiv*, urto, caduta, edema da impatto]
    degenerative: [reattiv*, degenera*, sovraccarico, meccanic*, stress, geod*, cisti subcondral*]
    superficial: [superficiale, superficiali, spessore parziale, meno del 50, inferior* al 50, "< (al|del) 50",
      meno della metà]
    intrasubstance: [intrameniscal*, intra meniscal*|sostanz*, intrasostanz*, interstizial*, intramural*, intrinsec*]
    chronic: [cronic*, lunga data, inveterat*]
    ignore: [corno|corna|corni|radice|radici|terzo anterior*|posterior*, menisco femoral*|tibial*,
      fascio|fasci|fibre|strato|componente profond*|superficial*, bordo|margine libero, N ml, mi sembra*|pare|risulta,
      per|secondo me, wiberg (tipo|grado) _, tipo|grado _ (di|secondo|sec) wiberg,
      cartilagin* di accrescimento|coniugazione, all|al suo interno, corni|corna anteriore e posteriore,
      recesso menisco tibiale|femorale, entrambi i versanti|corni, superiore al|alla norma|fisiologic*,
      oltre il|la norma|fisiologic*, versamento pleurico|pericardico, esame|studio|indagine (è) (stat*) interrott*,
      interruzione dell esame|indagine,
      per morfologia|forma|decorso|spessore e|ed (intensità-di) morfologia|forma|decorso|spessore|dimensioni,
      prima|precedentemente|inizialmente abbondante|moderat*|cospicu*|voluminos*|marcat*,
      reperto|reperti collaterale|collaterali, circolo|circoli collaterale|collaterali, l|all|dell|sull intero,
      veramente, versamento del ticket, ricevuta di|del versamento, frattura|rottura della|delle|del vite|viti|chiodo]
    insufficiency: [insufficienza, insufficiente]
    fibula: [perone, fibula, testa peroneale]
    refers_back: [tale|questo|stesso|medesimo condilo|piatto|compartimento|lato, che lo|la riveste|ricopre,
      tale|questo legamento|menisco, stesso|medesimo|tale|questo comparto]
    unexplained: [aspecific*, non specific*,
      (di|a) causa|origine|eziologia|significato|natura (non) incert*|indeterminat*|ignot*|sconosciut*|determinat*|precisat*,
      (di|a) causa|origine|eziologia|significato|natura non chiar*|univoc*, senza causa (chiara|apparente|evidente)]
    unassessable: [non compreso|compresa|compresi|comprese]
