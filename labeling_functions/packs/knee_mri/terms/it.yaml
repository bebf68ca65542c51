terms:
  it:
    medial: [mediale, mediali, medialmente, interno, interna, interni, interne, int, med, anteromedial*,
      posteromedial*, inferomedial*, antero|postero|infero|supero medial*|intern*]
    lateral: [laterale, laterali, lateralmente, esterno, esterna, esterni, esterne, est, lat, anterolateral*,
      posterolateral*, antero|postero|infero|supero lateral*|estern*]
    anterior: [anteriore, ant]
    posterior: [posteriore]
    trace: [film, sottile falda|quota|lamina, esile, laminare]
    small: [inizial*, precoc*, sottile, note, accenno, accennat*]
    large: [tutto|pieno spessore, completa, complete, completo, completamente, totale, subtotale, sub totale, profond*,
      osso su|contro osso, sotto tensione, oltre il 50, più del 50, superior* al 50, "> (al|del) 50"]
    grade_word: [outerbridge, icrs, noyes, stoller, crues, mink, lotysch, kellgren (e) (lawrence), kl, ahlback, gi,
      gii, giii, giv]
    normal: [continua, continue, in continuità, normotes*, normodecorrent*, ben teso|tesi|inserit*|tensionat*, teso,
      tesi, omogeneamente ipointens*, ok, sp, s.p, ndp, n.d.p, ben rappresentat*, normotrofic*, normospess*,
      normosegnale, risparmiat*,
      conserva|conservano|mantiene|mantengono (la|il) (sua|propria|loro) morfologia|segnale|continuità|spessore,
      (di|a|con) segnale omogeneo, (in) buono stato, (in) buone condizioni, a posto, liscia|lisce,
      cavo|fossa poplite* libero|libera, libero il cavo popliteo, senza particolarità, seguibil*,
      cavo|fossa poplite* libero|libera da (_) cisti*|raccolt*|mass*|espansi*, n.d.r]

    knee: [ginocchio, ginocchia]
    all_compartments: [tricompart*, tri compart*, pancompart*, pangonartrosi, tre|3 compart*, tutti i compart*]
    other_joint: [spalla, anca, caviglia, gomito, polso, piede, mano, rachide, colonna, lombare, lombosacrale,
      cervicale, encefalo, cranio]
    ligament: [legamenti, legamentos*, ligamentos*, capsulolegamentos*]
    cruciate: [(legament*|leg) crociato|crociati, pivot centrale]
    collateral: [(legament*|leg) collaterale|collaterali]
    graft: [neolegamento, neo legamento, innesto, trapianto, autoinnesto, graft, plastica, legamentoplastica,
      ligamentoplastica]
    acl: [lca, acl, l.c.a, neo lca, neolca, fascio anteromediale|posterolaterale, fascio antero mediale,
      fascio postero laterale, non si riconosc*|apprezz*|visualizz*|identific* (più) il lca,
      non si riconosc*|apprezz*|visualizz*|identific* (più) il (legamento) crociato anteriore]
    pcl: [lcp, l.c.p]
    mcl: [lcm, lci, lli, l.c.m, l.c.i, (legamento|leg) collaterale tibiale, legamento laterale interno]
    lcl: [lcl, lce, lle, l.c.l, l.c.e, (legamento|leg) collaterale peroneale|fibulare, legamento laterale esterno]
    meniscus: [menisc*, meniscosi*, meniscopat*, fibrocartilagin*, intrameniscal*, meniscectom*, framment* meniscal*]
    medial_meniscus: [mi, cpmi, cpmm, bimenisc*, mm]
    lateral_meniscus: [me, ml, cpme, cpml, bimenisc*]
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
    cartilage: [cartilagin*, condrale, condrali, osteocondral*, superfici* articolar*]
    compartment: [compart*, rima|rime|interlinea|interlinee|spazio|spazi articolar*, rima, interlinea, emirima,
      monocompart*, ridott*|riduzione (la|della|dello|lo) rima|interlinea|spazio (articolare),
      rima|interlinea (articolare) ridotta, rime ridotte, tale|questo|stesso|medesimo compartimento]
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
      strutture|componenti|segmenti|capi osse*|scheletric*, segnale osseo, lesion*|alterazion* osse*]
    joint: [articolare, articolazione, intraarticolar*, intrarticolar*, endoarticolar*, intra|endo articolar*,
      (borsa) sovrarotule*|soprarotule*|sovrapatellar*|soprapatellar*|suprapatellar*|sottoquadricipital*,
      (borsa) sovra|sopra rotule*|patellar*, (borsa) sotto quadricipital*, recesso, recessi, sfondato, sfondati,
      cavità (articolare), cavo articolare, distensione (della) capsula*, emartro*, lipoemartro*]
    synovium: [sinovia, sinoviale, sinoviali]
    popliteal_fossa: [cavo|fossa|regione|sede|loggia|losanga poplite*, poplitea, cavo|fossa poplite* libero|libera,
      libero il cavo popliteo, cavo|fossa poplite* libero|libera da (_) cisti*|raccolt*|mass*|espansi*]
    popliteal_bursa: [(borsa|borsite) (comune) (del|dei) semimembranos* (e) (del) gastrocnemi*|gemell*, borsa poplitea,
      tra (il) gastrocnemio|gemello (mediale|interno) e|ed (il) semimembranoso,
      tra (il) semimembranoso e|ed (il) gastrocnemio|gemello,
      (borsa|borsite) (del|dei) gastrocnemio|gemello (mediale) (e) (del) semimembranos*,
      (borsa|borsite) (del|dei) gemelli|gastrocnemi (e) (del) semimembranos*]

    tear: [rottur*, rotto, rotta, rotti, rirottur*, lacera*, fissur*, fessur*, discontinu*, interruzion*, interrott*,
      soluzion* di continuo|continuità, perdita di|della continuità, disinser*, strappo, flap, lembo, moncone,
      macerat*, slaminamento, rilesione,
      lesion* (a) (decorso) radial*|orizzontal*|vertical*|obliqu*|longitudinal*|compless*|complet*|parzial*|subtotal*,
      rima di frattura|lesione del menisco|corno, fallimento, gola (intercondiloidea) vuota, incompeten*,
      perso (la) (sua) continuità, frammentat*, orizzontalizza*, lesion* degenerativ* compless*|orizzontal*,
      plurifissur*, plurilacer*, pluriframment*, scompagina*, destruttura*, disorganizza*, root tear, tear,
      rima|rime di frattura meniscal*]
    meniscal_tear: [manico di secchi*, becco di pappagallo, doppio lcp, ramp lesion, lesione (della) ramp*,
      frattur* (_) meniscal*, frattur* (_) del menisco|corno, menisco fantasma, disinserzione menisco capsulare,
      framment* meniscal*, amputazion*, amputat*, troncat*]
    avulsion: [avuls*, distacco, distacchi, strappamento]
    sprain: [distorsion*, distorsiv*, distrazion*, distrattiv*, lesion* distrattiv*|distorsiv*, stiramento, stirat*,
      elongazion*, elongat*]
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
      raggiung*|interess*|coinvolg* entrambi i versanti|margini|profili (articolari)]
    lesion: [lesion*, leso, lesa, lesi, danno, danni, danneggiat*, sofferenza, lesion*|alterazion* osse*]
    scarring: [cicatri*, fibrotic*, fibrosi, ispessi*, pellegrini]
    thickening: [ispessi*, prolifera*, ipertrofi*, iperplas*, enhancement, impregnazione, potenziamento, flogo*,
      infiamma*, reazione, reattiva, irritazione, villos*]
    meniscectomy: [meniscectom*, resezione|regolarizzazione meniscale]
    operation: [ricostruzione, riparazione, sutura, intervento, postchirurgic*, post chirurgic*|operator*,
      postoperator*, resezione, regolarizzazione, condroplastica, mosaicoplastica, artroprotesi, protesi]
    osteoarthritis: [artrosi*, osteoartros*, osteoartrit*, gonartros*, pangonartrosi, artropatia degenerativa]
    chondropathy: [condropat*, condromalac*, condrosi, condrolisi, osteocondropatia]
    wear: [perdita, assottiglia*, usur*, consumat*, difett*, fissur*, fessur*, erosi*, eros*, ulcer*, delamina*,
      scomparsa, scomparso, restringimento, riduzione|ridott* (di|dello|in|nello|del) spessore|ampiezza,
      spessore|ampiezza ridott*, ridott*|riduzione (la|della|dello|lo) rima|interlinea|spazio (articolare),
      rima|interlinea (articolare) ridotta, abras*, rime ridotte]
    softening: [fibrillazion*, rammollimento, irregolar*, sfrangia*, sfilaccia*]
    bare_bone: [osso (subcondrale) (è) esposto|nudo|scoperto, esposizione|scopertura (dell) osso (subcondrale),
      esposizione ossea, osso su|contro osso, eburn*, denuda*, fino all osso (subcondrale),
      raggiung*|espon* l osso (subcondrale), scomparsa|assenza (pressoché) (completa|totale) della|di cartilagine,
      (pressoché) completa|totale scomparsa|assenza della|di cartilagine, priv* di cartilagine,
      sino all osso (subcondrale)]
    osteophyte: [osteofit*, becchi ossei, appuntimento]
    osteochondral_lesion: [lesion*|difett* osteocondral*, osteocondrite (dissecante)]
    effusion: [versament*, versamento sinoviale, idrartro*, emartro*, lipoemartro*, idrarto, emarto,
      liquido articolare|endoarticolare|intrarticolare|intraarticolare|sinoviale, liquido intra|endo articolare]
    fluid: [liquido, liquida, fluido, fluida, falda, falde, fluide, fluidi, liquide]
    distension: [distensione, disteso, distesa, distesi, distende, distensione (della) capsula*]
    dry_joint: [articolazione asciutta, ginocchio asciutto]
    synovitis: [sinovit*, panno (sinoviale), lipoma arborescente|arborescens]
    popliteal_cyst: [(cisti) (poplitea) (di) baker, cisti (sinoviale) poplite*]
    cyst: [cisti, cistic*, pseudocist*, raccolta, raccolte, formazione fluida|liquida]
    contusion: [contus*, postcontus*, (bone) bruis*, microfrattur* trabecolar*, osteocontus*,
      lesion* osse* (post) traumatic*]
    marrow_edema: [edema osseo|midollare|intraosseo|intraspongioso|spongioso|osteomidollare|trabecolare,
      edema della spongiosa (ossea), edema del midollo (osseo), edema da impatto, edemi ossei,
      sofferenza (edematosa) della spongiosa, imbibizione (edematosa) della spongiosa,
      iperintensità (in) (stir|t2|dp) della spongiosa (ossea), iperintensità (in) (stir|t2|dp) del midollo (osseo)]
    edema: [edem*, imbibi*]
    ligament_edema: [edema|imbibizione|liquido|falda|soffusione (edematosa|fluida) perilegamentos*|periligamentos*,
      edema|imbibizione|liquido|falda|soffusione (edematosa|fluida) peri legamentos*,
      circondat* da edema|liquido|imbibizione]
    fracture: [frattur*, avulsione|distacco osse*|cortical*|osteocondrale|parcellare, segond, infrazion*,
      interruzione|discontinuità (della) corticale, soluzione di continuo corticale|ossea]
    impaction: [infossamento, affossamento, avvallamento, depressione|scalino corticale|articolare|osteocondrale]
    microfracture: [microfrattur*, micro frattur*]
    bone_fragment: [framment* osse*|osteocondral*|cortical*, bratta (ossea)]
    other_finding: [tendinopat*, tendinosi, tendinit*, tenosinovit*, entesopat*, entesofit*, entesit*, borsit*,
      hoffite, estrus*, discoid*, corpo|corpi libero|liberi|mobile|mobili, detriti, sclerosi, osteosclerosi,
      cisti paramenisc*|menisc*, rotula alta|bassa|bipartita, displasi*, subluss*, tilt, lateralizza*, malallineamento,
      traslazione, encondrom*, osteocondrom*, esostosi, massa, masse, tumor*, neoplas*, varic*, aneurism*, trombosi,
      ematom*, tumefazion*, atrofia, ipotrofia, osteonecrosi, necrosi, infarto, osteomielite, ciclope, cyclops,
      artrofibrosi, riconversione, fabella, ossicin*, condrocalcinosi, osgood schlatter, dolore, gonalgia, conflitto,
      lesion* (osse*) (focal*) sospett*|aggressiv*|litic*|sostitutiv*|espansiv*, igroma, iperpressione, debord*,
      irregolarità cortical*|osse*, ganglio, gangli, cisti ganglio*|ganglia*, espansi, formazion* espansiv*]

    traumatic: [trauma*, posttrauma*, postrauma*, impatt*, impact*, pivot shift, kissing, contraccolpo, lussazione,
      distorsiv*, urto, caduta, edema da impatto]
    degenerative: [reattiv*, degenera*, sovraccarico, meccanic*, stress, geod*, cisti subcondral*]
    superficial: [superficiale, superficiali, spessore parziale, meno del 50, inferior* al 50, "< (al|del) 50",
      meno della metà]
    intrasubstance: [intrameniscal*, intra meniscal*|sostanz*, intrasostanz*, interstizial*, intramural*, intrinsec*]
    chronic: [cronic*, lunga data]
    ignore: [corno|corna|corni|radice|radici|terzo anterior*|posterior*, menisco femoral*|tibial*,
      fascio|fasci|fibre|strato|componente profond*|superficial*, bordo|margine libero, N ml, mi sembra*|pare|risulta,
      per|secondo me, wiberg (tipo|grado) _, tipo|grado _ (di|secondo|sec) wiberg,
      cartilagin* di accrescimento|coniugazione, all|al suo interno, corni|corna anteriore e posteriore,
      recesso menisco tibiale|femorale, entrambi i versanti|corni, superiore al|alla norma|fisiologic*,
      oltre il|la norma|fisiologic*]
    insufficiency: [insufficienza, insufficiente]
    fibula: [perone, fibula, testa peroneale]
    refers_back: [tale|questo|stesso|medesimo condilo|piatto|compartimento|lato]
