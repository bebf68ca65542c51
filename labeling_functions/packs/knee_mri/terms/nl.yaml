compound_parts:
  nl: [meniscus, menisci, meniskus, meniscectom, band, ligament, ligamenten, ligamentair, ligamentum, artros, arthros,
    artroscop, arthroscop, artroskop, coxartros, coxarthros, omartros, spondylartros, artrotisch, condyl, condylen,
    condylus, plateau, compartiment, facet, plastiek, plastie, reconstructie, resectie, hechting, distorsie, luxatie,
    impressie, impactie, ganglion, fragment, fissuur, fissuren, synovitis, osteofyt, osteofyten, osteofytair, avulsie,
    uitstorting, effusie, hydrops, slijtage, verdunning, versmalling, gonartros, gonarthros]

terms:
  nl:
    medial: [mediaal, mediale, med, medialis, binnenste, binnenzijde, binnenkant, anteromedia*, posteromedia*,
      dorsomedia*, interne, intern, varus, binnenband*, binnenmeniscus, binnen en buitenmeniscus|buitenband,
      binnenzijdig*, binnencompartiment, binnenste helft, inwendige, binnen als (de) buitenband,
      binnen en|als|of|noch (de) buitenmeniscus]
    lateral: [lateraal, laterale, lat, lateralis, buitenste, buitenzijde, buitenkant, anterolatera*, posterolatera*,
      dorsolatera*, externe, extern, valgus, buitenband*, buitenmeniscus, binnen en buitenmeniscus|buitenband,
      buitenzijdig*, uitwendige, binnen en|als|of|noch (de) buitenmeniscus, binnen als (de) buitenband]
    anterior: [voorste, anterieure, anterius, anterior*]
    posterior: [achterste, posterieure, posterius, posterior*]
    large: [volledig*, compleet, complete, totaal, totale, subtota*, diep, diepe, full thickness, volle dikte,
      eindstadium]
    small: [vochtlaagje, vochtschil*, vochtlamel*, ter grootte van een erwt|boon|druif, erwtgro*, bodempje]
    grade_word: [icrs, outerbridge, stoller, kellgren (en) (lawrence)]
    normal: [kniekuil|knieholte (is) vrij, vrije kniekuil|knieholte, homogeen hypo intens|hypointens,
      homogeen laag signaal, te volgen|vervolgen, vervolgbaar, ononderbroken,
      geen|zonder (acute|recente|traumatische|posttraumatische) ossale|benige|osseuze afwijking*|pathologie,
      geen|zonder botafwijking*, vezels (lopen) (goed|gewoon|netjes) door,
      loopt|lopen (mooi|goed|gewoon|ononderbroken) door, uit één stuk, in continuïteit, goed bewaard*,
      scherp afgelijnd*|begrensd*|driehoekig*, van goede dikte|kwaliteit, mooi, mooie, goed intact,
      heeft|hebben (het) (_) overleefd|doorstaan, mankeert|scheelt niets|niks,
      niets|niks te melden|vermelden|rapporteren, goed doorstaan, liggen|ligt er goed|mooi|netjes bij,
      goed|normaal van dikte, kniekuil|knieholte is leeg, lege kniekuil|knieholte, synovium is dun, dun synovium,
      zwarte driehoek*, zie ik niets|niks (bijzonders|afwijkends), geen reden tot|voor zorg|zorgen|ongerustheid,
      heeft|hebben het gehouden, heeft|hebben standgehouden, homogeen zwart|donker|laagsignaal*,
      egaal|gelijkmatig|regelmatig van dikte, regelmatig afgelijnd*|begrensd*, egale|gelijkmatige dikte,
      fijn|dun en hypo intens, fijn|dun en hypointens, parallel|evenwijdig aan (de) (lijn) (van) blumensaat*,
      regelmatig*|goede|egale|gelijkmatige kraakbeen* (bekleding|bedekking),
      homogeen|homogene beenmerg*|botmerg* (signaal*), beenmerg*|botmerg* (signaal*) is homogeen, goed verloop,
      niet verdikt of|noch gescheurd|geruptureerd|onderbroken]

    knee: [gonartros*, gonarthros*, gonartrot*, pangonartros*, pangonarthros*, knie, knieën]
    all_compartments: [tricompartiment*, tricompartment*, pangonartros*, pangonarthros*, driecompartiment*,
      alle (drie|3) compartiment*, drie|3 compartiment*, alle drie de compartiment*, alle 3 de compartiment*,
      elk|ieder compartiment, hele|gehele knie]
    other_joint: [schouder*, heup*, enkelgewricht, mri (van) (de) (linker|rechter) enkel, rechterenkel, linkerenkel,
      elleboog*, pols*, voet, hand, lwk, cwk, wervelkolom, hersenen, rotator cuff, supraspinatus*, labrum, achilles*,
      handen, voeten, pleura*, endolymfatisch*]
    ligament: [banden, ligamenten, bandapparaat, bandstructuren, ligamentaire structuren,
      band|ligament|ligamentair|ligamentaire letsel*|ruptu*|scheur*|laesie*]
    cruciate: [kruis (band*|ligament*), gekruiste band*|ligament*, (lig|ligamentum) cruciat*, cruciat*]
    collateral: [collatera* (band*|ligament*), (lig|ligamentum) collatera*, zijband*, binnenband*, buitenband*,
      gewrichtsband*, knieband, binnen en buitenband, coll|collat (band*|lig|ligament*), binnen als (de) buitenband]
    graft: [graft, greffe, transplanta*, ent, neoligament, kruisbandplastie*, kruisbandreconstructie,
      ligamentoplastie*, hamstring*|patellapees|pees graft|plastie*]
    acl: [vkb, acl, lca, anteromediale|posterolaterale bundel*, beide kruisbanden]
    pcl: [akb (plastie*|reconstructie|graft), pcl, lcp, achterste kruisbandplastie*|kruisbandreconstructie,
      beide kruisbanden]
    mcl: [mcl, mcb, lcm, mediale|mediaal band|ligament|bandapparaat|bandcomplex, tibiale collaterale band|ligament,
      beide collaterale banden|ligamenten, mediale|mediaal kapselbandapparaat|kapselbandcomplex]
    lcl: [lcl, lcb, laterale|lateraal band|ligament|bandapparaat|bandcomplex, fibulaire collaterale band|ligament,
      beide collaterale banden|ligamenten]
    meniscus: [menisc*, menisk*, binnenmeniscus, buitenmeniscus, binnen en buitenmeniscus, meniscopath*, meniscectom*,
      meniscusresectie, schijfmeniscus, binnen en|als|of|noch (de) buitenmeniscus]
    medial_meniscus: [beide menisci|meniscussen, med|mediale men,
      geen van beide menisci is|zijn|valt (goed|betrouwbaar) (te) beoordel*|beoordeel*, mm]
    lateral_meniscus: [lm, beide menisci|meniscussen, lat|laterale men,
      geen van beide menisci is|zijn|valt (goed|betrouwbaar) (te) beoordel*|beoordeel*]
    soft_tissue: [pees*, pezen, patella*|knie pees*, lig|ligamentum patellae, quadriceps*, mpfl, strekapparaat,
      extensor* (mechanisme|apparaat), (media*|latera*) (patellaire) retinacul*, media* en latera* retinacul*,
      (media*|latera*) patellofemora*|meniscofemora* ligament*|band, anterolatera* ligament, spier*, muscul*,
      (media*|latera*) (kop) (van) (de) gastrocnemius*, popliteus*, soleus*, plantaris*, semimembranosus*,
      semitendinosus*, gracilis*, sartorius*, biceps*, hamstring*, vastus (_), hoffa*, vetlichaam*, vetweefsel,
      (infrapatellair*|suprapatellair*) vet*, (media*|mediopatella*|suprapatella*) plica*,
      plica mediopatella*|synovialis, bursa, bursae, slijmbeurs*, subcuta*, subcutis, onderhuid*, huid, weke delen,
      wekedelen*, prepatella*, infrapatella*, pretibia*, tractus, iliotibia* (band), pes (anserin*),
      posterolaterale|posteromediale hoek, (gewrichts) kapsel*, tibiofibula* (gewricht*), vaten, neurovascula*, zenuw*,
      arteria|vena poplitea, kuit, tunnel*, strekapp]
    cartilage: [(gewrichts) kraakbeen*, kraakbenig*, chondraal, chondrale, cartilag*, gewrichtsvlak*,
      gewrichtsoppervlak*, krkb, kb, chondr, regelmatig*|goede|egale|gelijkmatige kraakbeen* (bekleding|bedekking)]
    cartilage_scale: [icrs, outerbridge]
    compartment: [(gewrichts) compartiment*, gewrichtsspleet*, gewrichtsspleten, gewrichtsruimte*,
      dit|dat|hetzelfde compartiment, comp]
    tibiofemoral: [femorotibia*|tibiofemora* (gewricht*), femoro tibia* (gewricht*), tibio femora* (gewricht*),
      ft (gewricht*), tf (gewricht*)]
    condyle: [(femur|femorale|tibia|dijbeen) condyl*, (tibia|tibiale|tibiaal) plateau*, tibiakop,
      deze|die|dezelfde condyl]
    medial_condyle: [mfc, mtp, mediale|posteromediale tibia|femur, beide (femur|femorale|tibia) condylen|plateaus,
      mediale femurcondyl*]
    lateral_condyle: [lfc, ltp, laterale|posterolaterale tibia|femur, sulcus terminalis,
      beide (femur|femorale|tibia) condylen|plateaus, laterale femurcondyl*]
    pf_compartment: [patellofemora*|femoropatella*|retropatella* (gewricht*), patello femora* (gewricht*),
      femoro patella* (gewricht*), pf (gewricht*), achter de knieschijf|patella, retropat, pfg,
      achterzijde|achterkant van de knieschijf|patella, knieschijfgewricht]
    patella: [patella*, knieschijf*, trochle*, facet*]
    bone: [benig*, ossale, osseu*, tibia, femur, fibula*, scheenbeen*, dijbeen*, kuitbeen*, subchondra*, subcortica*,
      cortex, cortica*, trabecul*, eminentia*, tuberositas, (mediale|laterale) epicondyl*, metafys*, epifys*,
      tibiarand, spongi*]
    marrow: [beenmerg*, botmerg*, merg, botstructu*, botsignaal, ossale|benige|osseuze structuren, skelet*, botten, bot,
      ossaal, geen|zonder (acute|recente|traumatische|posttraumatische) ossale|benige|osseuze afwijking*|pathologie,
      geen|zonder botafwijking*, homogeen|homogene beenmerg*|botmerg* (signaal*),
      beenmerg*|botmerg* (signaal*) is homogeen]
    joint: [gewricht*, intra articulair*, intraarticulair*, (bursa) suprapatella*, (mediale|laterale) recessus*,
      hydrops, gewrichtsvocht, (vocht) uitstorting*, hemartros*, haemartros*, hemarthros*, haemarthros*]
    synovium: [synovi*, (gewrichts) slijmvlies*, gewrichtsslijmvlies*, gewrichtsbekleding, binnenbekleding,
      kapselslijmvlies, slijmvlies van het gewricht, synovium is dun, dun synovium]
    popliteal_fossa: [kniekuil*, knieholte*, (fossa) poplitea*, popliteum, kniekuil|knieholte (is) vrij,
      vrije kniekuil|knieholte, kniekuil|knieholte is leeg, lege kniekuil|knieholte]
    popliteal_bursa: [bursa gastrocnemi* (/) semimembranos*, gastrocnemi* (/) semimembranos* (bursa),
      (bursa) semimembranos* (/) gastrocnemi* (bursa), gastrocnemius semimembranosusbursa, bursa poplitea,
      tussen (de) (mediale) gastrocnemius* en (de) semimembranosus*,
      tussen (de) semimembranosus* (pees) en (de) (mediale) gastrocnemius*]

    tear: [scheur*, gescheurd*, ingescheurd*, doorgescheurd*, afgescheurd*, ruptu*, geruptureerd*, reruptu*,
      (continuïteits|vezel) onderbreking*, continuïteitsonderbreking*, vezelonderbreking*, onderbroken, discontinu*,
      continuïteitsverlies, verlies van (de) continuïteit, gemacereerd*, macerat*, falen, lege notch,
      band|ligament|ligamentair|ligamentaire ruptu*|scheur*, is (volledig|helemaal) af, kapot, klieving*, gekliefd*,
      doorgehaald, fissuur, fissuren, dehiscent*, losgekomen, losgelaten, rupt, doormidden, in tweeën, afgeknapt,
      geknapt, gespleten, splijting, aan flarden, losgeraakt, inscheuring*, doorscheuring*, gefaald,
      is|zijn volledig|helemaal door|stuk, losgetrokken, losgerukt, afgerukt, verlies van (de) integriteit,
      ligament|band stomp, proximale|distale stomp, het begeven]
    meniscal_tear: [bucket* (handle) (scheur*), emmerhengsel*, hengselscheur*, wortel scheur*|ruptu*|avulsie,
      root tear|scheur*, flapscheur*, papegaai*, parrot beak, ramp laesie*|lesion|letsel, ghost sign,
      dubbel* akb|pcl (teken|sign), double pcl (sign), omgeklapt*|omgeslagen|ingeklapt* fragment*|flap*,
      meniscusfragment*, meniscocapsulaire separatie, geluxeerd*|omgeklapt*|omgeslagen|ingeklapt* deel|gedeelte|stuk,
      luxatie van het meniscusfragment, in de (intercondylaire) notch geklapt|omgeklapt|geluxeerd|omgeslagen,
      naar de (intercondylaire) notch geklapt|omgeklapt|geluxeerd|omgeslagen]
    avulsion: [avulsie*, geavulseerd*, afscheuring*, uitgescheurd*, afrukking*, losgescheurd*]
    sprain: [distorsie*, distortie*, verrek*, verstuik*, verzwik*, overrek*, opgerekt*, uitgerekt*, rekletsel*, sprain,
      elongatie, opgerekt, overstrekt]
    unseen: [niet (duidelijk|evident|zeker) zichtbaar|aanwezig|aantoonbaar|afgrensbaar|herkenbaar|waarneembaar,
      niet meer|langer (duidelijk) zichtbaar|aanwezig|aantoonbaar|afgrensbaar|herkenbaar|waarneembaar,
      niet meer|langer (te) zien|gezien|herkennen|weerhouden, niet meer af te grenzen, niet af|aan te grenzen|tonen,
      niet (duidelijk|goed) te zien|herkennen|weerhouden|vinden|onderscheiden, afwezig*, ontbreekt, ontbreken,
      niet (meer) (goed|continu|volledig) te vervolgen|volgen|identificeren, niet (meer) vervolgbaar|identificeerbaar,
      geen (normale|intacte|doorlopende|continue|herkenbare) vezels,
      in|op geen enkel|enkele _ (meer) zichtbaar|herkenbaar|afgrensbaar|aantoonbaar,
      nergens (meer) zichtbaar|herkenbaar|afgrensbaar|aantoonbaar, verdwenen,
      niet (meer) over|in (_) (_) traject|verloop|lengte (te|worden) vervolg*|volgen|gevolgd,
      niet (meer) (worden) vervolgd|gevolgd|geïdentificeerd|afgegrensd, niets|niks meer (van) over|terug,
      niets|niks te zien|bespeuren|vinden]
    signal: [signaal*, hyperintens*, hyper intens*, hypersignaal]
    degeneration: [degenerat*, gedegenereerd*, mucoïd*, myxoïd*, mucineu*, meniscopath*, meniscose, rafel*, gerafeld*,
      degeneratie*, ontaard*, degen, degeneratieve verandering*|afwijking*]
    surface_contact: [oppervlaktecontact,
      contact|communic* (makend|maakt) met (het|de) (_) oppervlak*|onderoppervlak*|bovenoppervlak*|gewrichtsoppervlak*,
      contact|communic* met (het|de) onder*|boven*|gewrichtsvlak*,
      tot (aan|in|op) (het|de) (_) oppervlak*|onderoppervlak*|bovenoppervlak*|gewrichtsoppervlak*|gewrichtsvlak*,
      tot (aan|in|op) (het|de) ondervlak|bovenvlak|onderzijde|bovenzijde|onderrand|bovenrand,
      bereik*|raakt|doorbr*|naar (van) (het|de) (_) oppervlak*|onderopp*|gewrichtsoppervlak*|ondervlak|onderzijde,
      oppervlak*|onderoppervlak*|bovenoppervlak*|gewrichtsoppervlak*|ondervlak|onderzijde bereik*|raakt|doorbr*,
      tot (aan|in|op) de tibiale|femorale zijde|rand|begrenzing,
      uitkom*|uitmond*|mondt|komt (uit) op|in|aan (het|de) (_) oppervlak*|onder*|boven*|gewrichtsoppervlak*,
      tot (aan|in|op) (het|de) onder|boven en|of onder*|boven*,
      reik*|doorlopend*|loopt (door) tot (aan|in|op) (het|de) (_) oppervlak*|onder*|boven*|gewrichtsoppervlak*]
    lesion: [letsel*, laesie*, lesie*, schade, beschadig*, aantasting, aangetast*,
      band|ligament|ligamentair|ligamentaire letsel*|laesie*, laesio]
    scarring: [litteken*, verlittek*, verdik*, fibros*, fibrot*, pellegrini]
    thickening: [verdik*, prolifer*, hypertrof*, hyperplas*, aankleur*, ontsteking*, ontstoken, prikkeling,
      geprikkeld*, irritatie, inflamm*, woekering*, villeu*, contrastcaptatie, captatie, gezwollen, opgezwollen,
      verbreed*, vlokkig*, hyperemi*]
    meniscectomy: [meniscectom*, menisectom*, meniscusresectie]
    operation: [plastie*, reconstructie*, hechting, resectie*, postoperatie*, operatie, nettoyage, prothese, sutuur,
      icepick*, ice picking, microfracturing, synovectomie]
    osteoarthritis: [artros*, arthros*, artrot*, gonartros*, gonarthros*, gonartrot*, osteoartr*, pangonartros*,
      pangonarthros*, oa, gewrichtsslijtage, degeneratieve verandering*|afwijking*]
    chondropathy: [chondropath*, chondropat*, chondromalac*, chondrose, chondrolyse,
      kraakbeen lijden|schade|verlies|defect*|letsel*|laesie*|scheur*|slijtage|beschadig*|ulc*,
      kraakbeen fractu*|breuk*, chondrale fractu*]
    wear: [verlies, defect*, fissu*, fissuur, fissuren, verdun*, versmal*, uitgedund*, dun, dunner, slijtage, versleten,
      afgesleten, erosie*, ulcus, ulcer*, delamin*, hoogteverlies, dikteverlies, dikteafname, vernauw*, usu*, lijden,
      in dikte|hoogte afgenomen|verminderd, afgenomen|verminderde dikte|hoogte, afname van (de) dikte, reductie,
      gereduceerd*, geülcereerd*, geërodeerd*, gefissureerd*, gedelamineerd*, weggeschuurd, uitgesleten, ingesleten,
      sleet, krater*, afgeslepen, aangevreten, afslijting, is helemaal|volledig op, heel dun]
    softening: [verweking, verweekt*, fibrill*, onregelmatig*, irregul*, opgeruwd*, ruw, ruwe, rafel*, gerafeld*,
      heel onregelmatig*]
    bare_bone: [bot op|tegen bot, kaal, kale, denud*, gedenudeerd*, eburn*, weggesleten,
      blootliggend*|ontbloot*|vrijliggend* (subchondra*) bot, bot (ligt) bloot,
      tot (op|aan) (het|de) (subchondra*) bot|botplaat, bloot, blootligg*, blootgelegd*,
      kraakbeen* (is) (volledig|grotendeels|vrijwel|geheel) verdwenen|afwezig, geen|zonder resterend kraakbeen,
      geen kraakbeen meer, kraakbeen* (is) helemaal|volledig|geheel|vrijwel weg, kaalgesleten, doorgesleten]
    osteophyte: [osteofyt*, osteophyt*, haakvorming, randwoekering*, botappositie*, aanpunting*, randappositie*]
    osteochondral_lesion: [osteochondra* letsel*|laesie*|defect*, osteochondritis (dissecans), ocd, ocl]
    effusion: [hydrops, effusie*, (vocht) uitstorting*, hemartros*, haemartros*, hemarthros*, haemarthros*,
      lipohemartros*, lipohaemartros*, lipohemarthros*, lipohaemarthros*, gewrichtsvocht, synovia* vocht,
      vocht in de knie, overmaat (aan) vocht, overmatig vocht, vochttoename, vrij vocht, water in de knie, hydarthros*,
      hydartros*, hydrarthros*, hydrartros*, vocht op de knie]
    fluid: [vocht*, bloed, vochtlaagje, vochtschil*, vochtlamel*]
    distension: [uitgezet*, uitzetting, opgezet*, opzetting, distensie, gedistendeerd*, gevuld*]
    dry_joint: [droog, droge]
    synovitis: [synovitis, synoviitis, synovitisch*, pannus*, pvns, lipoma arborescens]
    popliteal_cyst: [baker* (s|se) (cyste*|kyste*), cyste|kyste van baker, poplitea*|kniekuil|knieholte cyste*|kyste*]
    cyst: [cyst*, kyst*, ganglion*, ganglia, collectie*]
    contusion: [contusie*, contusion*, gecontusioneerd*, kneuzing*, gekneusd*, (bone) bruis*, bonebruis*,
      trabecula* microfractu*|letsel*, microtrabecula* (fractu*|letsel*)]
    marrow_edema: [beenmerg|botmerg|merg|bot oedeem*, bme, bmo]
    edema: [oedeem*, oedemat*, stressoedeem*, belastingsoedeem*]
    ligament_edema: [periligamentair* oedeem*|vocht*|signaal*]
    fracture: [fractu*, gefractureerd*, fraktu*, breuk*, gebroken, segond*, infractie*,
      benig*|ossale|ossaal|bot avulsie*|afrukking*|letsel*, corticale onderbreking*, cortexonderbreking*,
      onderbreking van de cortex, haarscheur* in het bot, barst, barstje, botbarst*, afgebroken bot*|stuk*,
      scheur|scheurtje|barst in het bot, fissuurfractu*, fx, botfissuur,
      bot|botje|botstuk*|botfragment*|botschilfer* (is) afgebroken|losgebroken|afgesprongen|losgerukt|afgerukt,
      bot fragment* (is) afgebroken|losgebroken|afgerukt]
    impaction: [impressie*, indeuking*, inzakking*, ingezakt*, depressie, corticale|osteochondrale impactie,
      trapvorming, ingedeukt*, deuk, deukje, ingedrukt*]
    microfracture: [microfractuur, microfracturen]
    bone_fragment: [osteochondra*|benig*|ossaal|bot|cortica* fragment*, botschilfer*, flake]
    other_finding: [tendin*, enthes*, bursitis, hoffitis, impingement, extru*, geëxtrudeerd*, sublux*, discoïd*,
      corpus|corpora liberum|libera, gewrichtsmui*, vrij|vrije|los|losse fragment*|lichaam*|lichamen, sclero*,
      paramenisca*|perimenisca* (cyste*), patella alta|baja, dysplas*, trochleadysplas*, lateralisatie, enchondro*,
      osteochondroom, exostos*, tumor*, ruimte innemend*, varices, aneurysm*, trombos*, hemato*, haemato*, zwelling,
      atrofi*, osteonecros*, necros*, botinfarct*, osteomyelitis, cyclops* (laesie|letsel), artrofibros*, bipartita,
      fabella, ossikel, chondrocalcinos*, verkalk*, osgood, pijn*, dislocatie, verplaatsing, pseudartros*,
      pseudoartros*, suspecte|verdachte botlaesie*|botletsel*, spierbreuk, liesbreuk, navelbreuk, schroefbreuk,
      materiaalbreuk, stressreactie*, marginale|ossale|benige erosie*, coxartros*, coxarthros*, omartros*,
      spondylartros*]

    traumatic: [trauma*, posttrauma*, impactie*, impact, pivot (shift), kissing, contrecoup, contre coup, luxatie*,
      val, ongeval*, verdraai*, hyperextensie*, distorsietrauma, na distorsie, letselpatroon,
      st|status na (_) (_) trauma|val|luxatie|ongeval, st|status na (knie) distorsie (trauma), klap, botsing,
      aanrijding, tackle, stoot, valpartij, skiongeval, sportongeval, inslag]
    degenerative: [reactie*, degeneratie*, overbelast*, subchondra* cyst*, geode*, mechanisch*, stressreactie*,
      atraumatisch*, stressoedeem*, stressgebonden, belastingsoedeem*, reactione*, reactief, reactieve,
      degeneratieve verandering*|afwijking*]
    superficial: [oppervlakkig*, superfici*, ondiep*, partial thickness, partiële dikte, "< 50", minder dan 50,
      minder dan de helft]
    intrasubstance: [intrasubstan*, intramenisca*, intra menisca*|substan*, interstiti*]
    chronic: [chronisch*]
    ignore: [voorste|achterste|anterieure|posterieure hoorn*|wortel*|derde|root, meniscocapsula*,
      diepe|oppervlakkige vezel*|laag|deel|blad|component*, binnenste|buitenste derde|rand|zone, vochtsignaal*,
      vochtgevoelig*, vetsuppressie, vetonderdrukking,
      bereikt|raakt (het|de) (_) oppervlak*|onderoppervlak*|gewrichtsoppervlak* niet,
      en signaal|signaalintensiteit|signaalgedrag|signaalkarakteristieken, wiberg (type) _, dejour (type) _,
      meer dan fysiologisch*|normaal, onderzoek (werd|is) (voortijdig|vroegtijdig) afgebroken|onderbroken,
      onderbroken onderzoek, inbreuk, doorbraak, dunne coupes|sneden, signaalverlies, krachtsverlies, gewichtsverlies,
      functieverlies, bloedvat*, vochtig*, fractuurpoli, varus|valgus stand|as|stress|moment, valgusstand, varusstand,
      artroscop*, arthroscop*, artroskop*, breukelen, breuk van de|een (_) schroef|pen]
    insufficiency: [insufficiënt, insufficiëntie]
    fibula: [fibula, fibulakop*]
    refers_back: [deze|die|dit|dat|dezelfde|hetzelfde condyl|compartiment, aldaar, aan die|dezelfde zijde|kant]
    unexplained: [aspecifiek*, niet specifiek*, onverklaard*, e c i, eci,
      onduidelijke|onbekende|onzekere oorzaak|origine|etiologie|genese|aard|betekenis,
      zonder (duidelijke|aanwijsbare|evidente) oorzaak|verklaring, oorzaak (is) onduidelijk|onbekend|onzeker,
      zonder (voorafgaand|duidelijk) trauma]
    unassessable: [is niet (goed) mogelijk, is onmogelijk, lukt niet,
      geen van beide menisci is|zijn|valt (goed|betrouwbaar) (te) beoordel*|beoordeel*]
