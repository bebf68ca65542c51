compound_parts:
  de: [meniskus, menisken, meniscus, menisci, meniskopath, meniskektom, band, ligament, ligamentär, ligamentum, arthros,
    arthroskop, coxarthros, koxarthros, omarthros, spondylarthros, rhizarthros, arthrotisch, kondyl, kondylus, kondylen,
    kondylär, condyl, condylus, condylen, plateau, kompartiment, kompartment, facette, fläche, plastik, transplantat,
    ersatz, rekonstruktion, resektion, naht, zerrung, distorsion, luxation, impression, infraktion, ganglion, fragment,
    fissur, glatze, synovitis, synovialitis, osteophyt, osteophyten, osteophytär, kontakt, wurzel, korbhenkel, avulsion,
    gonarthros, gonarthrose, hypertroph, hypertrophie, hyperplasie, proliferation, reizung, entzündung, schwellung,
    wucherung, zotte, anreicherung, enhancement, verschmälerung, unterbrechung, ulkus, ulcus, erosion, abbruch,
    durchbruch, aufbruch, ausbruch, umbruch, bruchteil, bruchstück, umriss, grundriss, weichteil]

terms:
  de:
    medial: [medial*, med, innen, innenseit*, innere|inneren|innerer|inneres|innerem, anteromedial*, posteromedial*,
      dorsomedial*, ventromedial*, varus, v a medial, innenband*]
    lateral: [lateral*, lat, außen, außenseit*, äußere*, anterolateral*, posterolateral*, dorsolateral*,
      ventrolateral*, valgus, v a lateral, außenband*]
    anterior: [vordere*, vord, anterius, anterior*]
    posterior: [hintere*, hint, posterius, posterior*]
    large: [vollschichtig*, allschichtig*, komplett*, vollständig*, total*, subtotal*, tief|tiefe|tiefer|tiefen|tiefes,
      tiefgreifend*, tiefreichend*, transchondral*, endgradig*, full thickness]
    grade_word: [icrs, outerbridge, noyes, stoller (typ), reicher, kellgren (und) (lawrence)]
    normal: [kniekehle (ist) frei, durchgehend (abgrenzbar*|verfolgbar*|darstellbar*|dargestellt), kontinuierlich*,
      homogen signalarm*|hypointens*, signalfrei*, im intakt|unauffällig|regelrecht, am intakt|unauffällig|regelrecht,
      im|am o b, gut gespannt, kräftig|kräftiges, lückenlos*, (gut|vollständig|durchgehend|komplett) zu verfolgen,
      verfolgbar*, gut abgrenzbar*, synovia|synovialis (ist) zart, zarte synovia|synovialis,
      keine|ohne (frische*|akute*|traumatische*) ossäre*|knöcherne* auffälligkeit*|pathologie*|traumafolge*,
      durchgehend|durchgängig|lückenlos|gut verfolgen, durchgehend, durchlaufend*, zieht|ziehen (_) durch,
      homogen dunkel|schwarz, gleichmäßig dunkel|schwarz|signalarm|dick|hoch|breit,
      glatt begrenzt*|berandet*|konturiert*, signalarm und dreieckig, dreieckig*, voll|gut erhalten*,
      in voller dicke|höhe|stärke, volle* dicke|höhe, hält|halten, gehalten, standgehalten, in kontinuität,
      kniekehle (ist) leer, synovia*|synovialmembran|gelenkschleimhaut|gelenkinnenhaut (ist) zart|dünn,
      zarte gelenkschleimhaut|gelenkinnenhaut|synovialmembran, übliche* menge|maß, normal hoch,
      bis zum|zur (_) ansatz|insertion (_) (zu) verfolgen|verfolgbar|abgrenzbar|erkennbar,
      in|über (die) ganze*|voller|volle|gesamte* länge (zu) verfolgen|verfolgbar|abgrenzbar|erkennbar,
      am|im unauff|regelr|opb, am|im i o, am|im o p b, leuchtet nirgends|nicht auf,
      zart|signalarm|hypointens|schmal und signalarm|hypointens|zart|homogen,
      scharf begrenzt|konturiert|berandet|abgrenzbar, parallel zur blumensaat* (linie),
      parallel zum (interkondylen*|notch) dach*|notchdach*|interkondylendach*,
      ohne (pathologische*|auffällige*) signal veränderung*,
      ohne (pathologische*|auffällige*) signalalteration*|signalauffälligkeit*, ein homogenes signal|binnensignal,
      homogenes|homogenem knochenmark|knochenmarks|mark signal, homogene|homogener knochenmarkstruktur]

    knee: [gonarthros*, gonarthrot*, pangonarthros*, knie, knies, kniee, genu]
    all_compartments: [pangonarthros*, trikompartiment*, trikompartment*, dreikompartiment*, dreikompartment*,
      alle*|sämtliche* (drei|3) (gelenk) kompartiment*|kompartment*|abschnitt*, drei|3 kompartiment*|kompartment*]
    other_joint: [schulter*, hüft*, sprunggelenk*, osg, ellenbogen*, ellbogen*, handgelenk*, fuß, fußes, hand, lws, hws,
      bws, wirbelsäule, lendenwirbel*, halswirbel*, schädel*, rotatorenmanschette, supraspinatus*, labrum, achilles*,
      hände, händen, radius*, pleura*, perikard*, schenkelhals*]
    ligament: [bänder, bändern, bandapparat*, bandstruktur*, ligamente, ligamentäre* struktur*,
      band|ligamentäre ruptur*|läsion*|verletzung*|riss*]
    cruciate: [kreuz (band*), (lig|ligamentum|ligg|ligamenta) cruciat*, zentralpfeiler*, zentrale* pfeiler, cruciat*]
    collateral: [innenband*, außenband*, seiten (band*), kollateral* (band*|ligament*),
      (lig|ligamentum|ligg|ligamenta) collateral* (band*)]
    graft: [transplantat*, graft, (kreuzband) ersatzplastik, ersatzband*, neoligament*, bandplastik, bandersatz,
      kreuzbandplastik, kreuzbandersatz, kreuzbandtransplantat*, sehnentransplantat*,
      semitendinosus*|patella*|quadrizeps*|hamstring* (sehnen) transplantat*|plastik]
    acl: [vkb, acl, lca, anteromediale*|posterolaterale* bündel*, am|pl bündel*, beide* kreuzbänder*,
      transplantatversagen]
    pcl: [hkb (ersatz) (plastik|transplantat*), pcl, lcp,
      hintere* kreuzbandplastik|kreuzbandersatz|kreuzbandtransplantat*, beide* kreuzbänder*]
    mcl: [mcl, lcm, msb, mkb, (lig|ligamentum) collaterale tibiale, tibiale* kollateralband*|seitenband*,
      mediale* (kapsel) bandapparat*|bandkomplex*, beide* seitenbänder*|kollateralbänder*, tibiale* seitenband*,
      innere* längsband*, lig coll med|mediale|tib|tibiale, ib]
    lcl: [lcl, lsb, (lig|ligamentum) collaterale fibulare, fibulare* kollateralband*|seitenband*,
      laterale* (kapsel) bandapparat*|bandkomplex*, beide* seitenbänder*|kollateralbänder*]
    meniscus: [menisk*, menisc*, meniskopath*, meniskektom*,
      luxiert*|umgeschlagen*|eingeschlagen*|disloziert*|verlagert* meniskus anteil*|fragment*|lappen*|gewebe,
      faserknorpel*, zwischenscheibe*]
    # "IM" and "AM" are also prepositions, so they count only where no preposition can stand.
    medial_meniscus: [imhh, imvh, des|der|im|am|vom|zum im, "im :", im intakt|unauffällig|regelrecht, im o b,
      im riss|läsion|ruptur|korbhenkel*, im hh|vh riss|läsion|ruptur, im hinterhornriss|hinterhornläsion,
      beide* menisken|menisci, beide* meniskus, im grad, im und|u|/ am, im pars intermedia, im unauff|regelr|opb,
      im i o, im o p b]
    lateral_meniscus: [amhh, amvh, des|der|im|am|vom|zum am, "am :", am intakt|unauffällig|regelrecht, am o b,
      am riss|läsion|ruptur|korbhenkel*, am hh|vh riss|läsion|ruptur, am hinterhornriss|hinterhornläsion,
      beide* menisken|menisci, beide* meniskus, am grad, im und|u|/ am, am pars intermedia, am unauff|regelr|opb,
      am i o, am o p b]
    soft_tissue: [sehne*, patella* sehne*, lig|ligamentum patellae, quadrizeps*, quadriceps*, mpfl, streckapparat*,
      (mediale*|laterale*) retina*, mediale* und laterale* retina*, retinaculum|retinakulum (patellae) mediale|laterale,
      (mediale*|laterale*) patellofemorale*|meniskofemorale*|meniskotibiale* ligament*|band*, anterolaterale* ligament*,
      muskel*, muskul*, musculus, (mediale*|laterale*) gastro*, popliteus*, soleus*, plantaris*, semimembranosus*,
      semitendinosus*, gracilis*, sartorius*, bizeps*, biceps*, vastus (_), hoffa*,
      (infrapatellar*|suprapatellar*) fettkörper*, fettgewebe*, (mediale*|mediopatellar*|suprapatellar*) plica*,
      plica mediopatellar*|suprapatellar*|medialis|synovialis, bursa, bursae, schleimbeutel*, subkutan*, subcutan*,
      subkutis, unterhaut*, haut, weichteil*, weichgewebe*, präpatellar*, infrapatellar*, prätibial*, tractus*,
      iliotibial*, pes (anserin*), posterolaterale*|posteromediale*|dorsolaterale* (gelenk) ecke|kapsel*, kapsel*,
      gelenkkapsel*, tibiofibular* (gelenk*), gefäß*, nerv*, arteria|vena|a poplitea, wade*, unterschenkel*, faszie*,
      bohrkanal*, mediopat, plica (_) mediopat]
    cartilage: [(gelenk) knorpel*, chondral*, kartilaginär*, gelenkfläche*, überknorpel*,
      knorpelüberzug*, knorpelbelag*, knorpelbeläge*, gleitfläche*]
    cartilage_scale: [icrs, outerbridge, noyes]
    compartment: [(gelenk) kompartiment*|kompartment*, gelenkspalt*, gelenkabschnitt*, gelenkanteil*,
      dieses|diesem|desselben|demselben kompartiment*]
    tibiofemoral: [femorotibial*|tibiofemoral* (gelenk*), femoro tibial* (gelenk*), tibio femoral* (gelenk*), ftg,
      hauptgelenk*]
    condyle: [(femur|femoral*|tibia) kondyl*|condyl*, (tibia) plateau*, tibiakopf*, tibia kopf*, schienbeinkopf*,
      femurrolle*, oberschenkelrolle*, condylus|kondylus femoris|tibiae, dieses|diesem|desselben|demselben kondylus, fk,
      tp]
    medial_condyle: [mfk, mfc, mtp, mediale*|dorsomediale*|posteromediale* tibia|femur,
      beide* (femur|tibia) kondylen|condylen|plateaus]
    lateral_condyle: [lfk, lfc, ltp, laterale*|dorsolaterale*|posterolaterale* tibia|femur|tibiakante,
      sulcus terminalis, beide* (femur|tibia) kondylen|condylen|plateaus]
    pf_compartment: [femoropatellar*|patellofemoral*|retropatellar* (gelenk*), femoro patellar* (gelenk*), retropat,
      patello femoral* (gelenk*), fpg, pfg, v a retropatellar, hinter der kniescheibe|patella,
      patella*|kniescheiben gelenk*, retrop, femoropat, fp gelenk*, pf gelenk*, patellarückfläche*, kniescheibenrück*,
      rückseite|rückfläche der kniescheibe|patella, vordere* kompartiment*|kompartment*]
    patella: [patella*, kniescheibe*, trochle*, gleitlager*, gleitrinne*, facette*, (patella*) first, trochl]
    bone: [knochen*, knöchern*, ossär*, tibia*, femur*, fibula*, schienbein*, wadenbein*, subchondral*, subkortikal*,
      kortikal*, corticalis, spongios*, trabekul*, eminentia*, tuberositas*,
      (mediale*|laterale*) epikondyl*|epicondyl*, metaphys*, epiphys*, intraossär*]
    marrow: [knochenmark*, marksignal*, markraum*, fettmark*, mark, knochenstruktur*, knochen signal*,
      knochenbinnensignal*, knöcherne*|ossäre* struktur*|verhältnisse|befund, skelett*, knieskelett*,
      kniegelenkskelett*, knochen, ossär, knöchern,
      keine|ohne (frische*|akute*|traumatische*) ossäre*|knöcherne* auffälligkeit*|pathologie*|traumafolge*, km signal*,
      knochenmarksignal*, spongiosa signal*|struktur*, ossäre* signal*, markraumsignal*,
      knöcherne* anteil*|elemente|gelenkpartner, kms, homogenes|homogenem knochenmark|knochenmarks|mark signal,
      homogene|homogener knochenmarkstruktur]
    joint: [gelenk*, intraartikulär*, suprapatellar*, (bursa) suprapatellaris,
      (mediale*|laterale*) recessus*|rezessus*, reizerguss*, hämarthros*, gelenkflüssigkeit*]
    synovium: [synovia*, synovium, gelenkschleimhaut, gelenkinnenhaut, schleimhaut, synovia|synovialis (ist) zart,
      zarte synovia|synovialis, synovia*|synovialmembran|gelenkschleimhaut|gelenkinnenhaut (ist) zart|dünn,
      zarte gelenkschleimhaut|gelenkinnenhaut|synovialmembran, gelenkhaut, innenhaut, gelenkauskleidung,
      membrana synovialis]
    popliteal_fossa: [kniekehle*, (fossa) poplitea, popliteal*, kniekehle (ist) frei, kniekehle (ist) leer]
    popliteal_bursa: [(bursa) gastrocnemio*|gastroknemio* (semimembranos*), bursa semimembranos* (gastro*),
      bursa poplitea, gastro* (/) semimembranosus* bursa|schleimbeutel,
      semimembranosus* (/) gastro* bursa|schleimbeutel,
      zwischen (dem|der|m) (mediale*) gastro* (kopf) und (dem|der|m) semimembranosus*,
      zwischen (dem|der|m) semimembranosus* (sehne) und (dem|m) (mediale*) gastro*]

    tear: [riss*, einriss*, anriss*, ruptur*, reruptur*, rezidivruptur*, gerissen*, eingerissen*, angerissen*,
      durchgerissen*, zerrissen*, zerreißung*, (kontinuität*|faser*) unterbrechung*|unterbrochen*|durchtrenn*,
      diskontinu*, kontinuitätsverlust, kontinuitätstrennung, kontinuität (ist) aufgehoben, aufgehobene* kontinuität,
      verlust|aufhebung der kontinuität|faserkontinuität, mazer*, destruiert*, zerstört*, stümpfe,
      (transplantat) versagen, leere* notch, empty notch, spaltbildung*, band|ligamentäre ruptur*|riss*,
      im|am riss|ruptur, im|am hh|vh riss|ruptur, im|am hinterhornriss, komplett|ganz|glatt durch, durchtrenn*,
      abgelöst*, kaputt, zerfetzt*, gespalten*, flüssigkeitsgefüllte* spalt, dehiszen*,
      nicht (mehr) angeheftet|inserierend, retrahiert*, reriss*, rupt, zerschlissen*, entzwei*, auseinandergerissen*,
      durchriss*, abgetrennt*, zerrieben*, fragmentiert*, zerlegt*, aufgespalten*, zerklüftet*,
      in zwei teile*|hälften|stücke*, nachgegeben, kontinuität (ist) (_) verloren|aufgehoben, ohne kontinuität,
      keine kontinuität, lücke im (faser) verlauf, faserlücke, lazer*, zerborsten*, bandstumpf*,
      proximale*|distale*|tibiale*|femorale* stumpf, stumpf des|der, stumpf (ist) (nach) (_) umgeschlagen|eingeschlagen,
      transplantatversagen]
    meniscal_tear: [korbhenkel* (riss*), im|am korbhenkel*, wurzel riss*|ausriss*|abriss*|ruptur*, root tear,
      bucket handle, papageienschnabel*, rampenläsion*, ramp läsion*|lesion, ghost sign|zeichen,
      doppel* hkb|pcl (zeichen|sign), double pcl (sign), umgeschlagen*|eingeschlagen*|luxiert* fragment*|lappen*,
      meniskusfragment*, flap, meniskokapsuläre* separation|dissoziation, lappenriss*, radiärriss*, horizontalriss*,
      abriss|ausriss der (hinteren|vorderen|hinterhorn|vorderhorn) wurzel,
      luxiert*|umgeschlagen*|eingeschlagen*|disloziert*|verlagert* meniskus anteil*|fragment*|lappen*|gewebe,
      wurzel avulsion*, radiäre*|horizontale*|vertikale* spalt*, flipped meniscus, korbhenkelartig*, ramp riss*,
      rampenriss*, einschnitt|kerbe|einkerbung|spalt am|im|des freien rand*]
    avulsion: [ausriss*, abriss*, ausgerissen*, abgerissen*, avulsion*]
    sprain: [zerrung*, gezerrt*, distorsion*, distordiert*, überdehn*, dehnung*, gedehnt*, stauchung, verstauch*,
      angezerrt*, teilzerrung*]
    unseen: [nicht (sicher|eindeutig|klar) nachweisbar|abgrenzbar|erkennbar|sichtbar|darstellbar|dargestellt|vorhanden,
      nicht mehr (sicher|eindeutig|klar) nachweisbar|abgrenzbar|erkennbar|sichtbar|darstellbar|dargestellt,
      nicht mehr (zu) vorhanden|nachzuweisen|abzugrenzen|sehen|erkennen|nachweisen|abgrenzen,
      nicht (sicher|eindeutig) nachzuweisen|abzugrenzen, nicht (sicher|eindeutig) (zu) abgrenzen|erkennen|darstellen,
      nicht (mehr) (durchgehend|durchgängig|kontinuierlich) (zu) verfolg*|identifizier*, fehlt, fehlen,
      nicht (mehr) durchgehend|durchgängig|kontinuierlich abgrenzbar*|darstellbar*|erkennbar*|nachweisbar*,
      fehlende* darstellung|abgrenzbarkeit, keine durchgehenden|durchgängigen|intakten|kontinuierlichen faser*,
      in|auf keiner|keinem _ (mehr) abgrenzbar|nachweisbar|erkennbar|darstellbar|sichtbar|abzugrenzen,
      nirgends|nirgendwo (mehr) abgrenzbar|nachweisbar|erkennbar|darstellbar|sichtbar|abzugrenzen,
      nicht (mehr) im|in|über (die|ganzer|gesamten|seinem) verlauf|länge (zu) verfolg*|abgrenz*,
      nicht (mehr) auffindbar|auszumachen|identifizierbar, nicht mehr (zu) finden|identifizieren|ersichtlich|fassbar,
      nichts mehr (zu) sehen|erkennen|übrig|nachweisbar|finden, nicht (mehr) zur darstellung, nicht mehr vorhanden]
    signal: [signal*, hyperintens*, binnensignal*, signalinhomogenität*]
    degeneration: [degenerat*, degeneriert*, deg, degen, mukoid*, mucoid*, myxoid*, meniskopath*, meniskose, auffaser*,
      aufgefasert*, ausgefranst*, ausfransung*, verschleiß*, degenerativ*]
    surface_contact: [oberflächenkontakt, unterflächenkontakt, gelenkflächenkontakt, oberflächenbezug,
      oberflächenbeteiligung, oberflächenanschluss, oberflächenanbindung,
      kontakt|anschluss|verbindung|bezug|durchbruch zur|zu|an|mit (_) (_) (meniskus) ober|unter|gelenk fläche*,
      erreich*|tangier*|durchbr* (die|der) (_) (meniskus) ober|unter|gelenk fläche*,
      zur|an|in (die) (_) (meniskus) ober|unter|gelenk fläche* reich*|zieh*|einstrahl*|auslauf*|münd*|heranreich*,
      bis zur|an|in (die) (_) (meniskus) ober|unter|gelenk fläche*,
      (meniskus) ober|unter|gelenk fläche* erreich*|tangier*|durchbr*|berühr*,
      zur|zu (_) (_) (meniskus) ober|unter|gelenk fläche* (hin) verlauf*|zieh*|reich*|ausstrahl*|offen*|gerichtet*,
      kontakt|anschluss|verbindung|bezug zur|an (die) ober|unter und|oder ober|unter fläche*,
      zur|zu ober|unter und|oder ober|unter fläche*,
      einstrahl*|einbruch|mündung|mündet in (die) (_) (meniskus) ober|unter|gelenk fläche*,
      beteiligung|unterbrechung|erreichen der (_) (meniskus) ober|unter fläche*, in die tibiale|femorale fläche,
      oberflächendurchbruch, oberflächenerreichend*]
    lesion: [läsion*, verletzung*, verletzt*, schaden*, schädigung*, geschädigt*, lädiert*, im|am läsion,
      im|am hh|vh läsion, im|am hinterhornläsion, band|ligamentäre läsion*|verletzung*, laesio]
    scarring: [narb*, vernarb*, verdick*, fibros*, fibrot*, stieda*, pellegrini]
    thickening: [verdick*, prolifer*, hypertroph*, hyperplas*, enhancement, anreicher*, kontrastmittelaufnahme,
      km aufnahme, kontrastmittelanreicherung, entzünd*, reizung*, gereizt*, reizzustand, zotte*, zottig*, villös*,
      wucherung*, verbreiter*, schwellung, geschwollen*, gewuchert*, nimmt (_) kontrastmittel|km auf,
      reichert (_) (_) an, aufgeworfen*, irritiert*, irritation*, kontrastmittel|km auf]
    meniscectomy: [meniskektom*, meniszektom*, meniscektom*, teilmeniskektom*]
    operation: [plastik, rekonstruktion*, naht, refixation, resektion*, teilresektion*, teilentfernung, glättung,
      postoperativ*, postop, op, operation, mikrofrakturierung*, mikrofrakturiert*, anbohrung, prothese, endoprothese,
      resektionsbedingt*, shaving, op bedingt*, osteosynthese*]
    osteoarthritis: [arthros*, arthrot*, gonarthros*, gonarthrot*, osteoarthros*, pangonarthros*, oa,
      gelenkverschleiß*]
    chondropathy: [chondropath*, chondromala*, chondrose, chondrolyse,
      knorpel riss*|einriss*|fraktur*|schaden*|schädig*,
      knorpel defekt*|läsion*|verlust*|ulk*|ulz*|abbau*|abrieb*|schwund*|verschleiß*|abnutzung*, cmp, chondrop,
      chondromal, knorpel aufbruch|aufbrüche|abscherung|ablösung|abschilferung|krater|loch|lücke|abbruch,
      knorpel einbruch|einbrüche|bruch, abgelöste* knorpel*, knorpel flake*|schuppe*|lappen]
    wear: [verlust*, defekt*, fissur*, verschmäler*, verschmächtig*, ausdünn*, ausgedünnt*, verdünn*, höhenminder*,
      höhengemindert*, höhenredu*, dickenminder*, dickenredu*, substanzminder*, substanzgemindert*, reduziert*,
      reduktion, erosion*, erodiert*, ulkus, ulcus, ulzer*, ulcer*, usur*, arrosion*, delamin*, abrieb, abgerieben*,
      abnutzung*, abgenutzt*, abbau, abgebaut*, schwund, verschlissen*, rarefi*, dünn|dünner, aufgehoben*, minderung*,
      gemindert*, vermindert*, abnahme, angegriffen*, abgeschliffen*, abgetragen*, abgewetzt*, abgeschabt*, abgerieben,
      weggerieben*, abgenützt*, abnützung*, durchgescheuert*, aufgerieben*, ausgewalzt*, loch, löcher, krater*,
      eingebüßt, geschwunden, dünner geworden, verschmälert*, substanzdefekt*, schadhaft*, ramponiert*, papierdünn*,
      hauchdünn*]
    softening: [erweich*, fibrill*, aufrau*, aufgerau*, unregelmäßig*, irregul*, aufquell*, aufgequollen*, auffaser*,
      aufgefasert*, inhomogenität*, signalinhomogenität*, angerau*, rau|raue|rauer, uneben*]
    bare_bone: [(knorpel) glatze*, aufgebraucht*, aufbrauch*, knochen auf knochen, eburn*, denud*, entknorpel*,
      freiliegend*|freigelegt*|freilegung (des) (subchondral*) knochen*|grenzlamelle, knochen (liegt) frei,
      bis auf|an|zum|zur (den|die) (subchondral*) knochen|grenzlamelle|kortikalis|knochenlamelle,
      liegt (der) (subchondrale) knochen (_) (_) (_) frei, knochen liegt _ (_) (_) frei, freiliegend*, freiliegt,
      blank*, knorpel* (ist) (_) nicht mehr vorhanden|abgrenzbar|nachweisbar|erkennbar, knorpel* fehlt,
      fehlende* knorpel*, knorpelfrei*, knochen reibt auf knochen, knochen an|gegen knochen,
      knorpel* (ist) (völlig|vollständig|komplett|ganz) weg|verschwunden,
      knorpel* fehlt (völlig|vollständig|komplett|ganz), kein knorpel mehr, keinen knorpel mehr, schliffläche*,
      schlifffläche*, abschliff*, knochenglatze*,
      knorpel* (ist) (praktisch|fast|nahezu|weitgehend|völlig|vollständig|komplett|ganz) weg, kaum noch knorpel*,
      knorpel* (ist) kaum noch vorhanden]
    osteophyte: [osteophyt*, randanbau*, randkantenanbau*, anbauten, randwulst*, randwülste, randzacke*, ausziehung*,
      randausziehung*, kantenausziehung*]
    osteochondral_lesion: [osteochondral* läsion*|defekt*, osteochondrosis|osteochondritis (dissecans), od, ocd, ocl]
    effusion: [erguss*, hämarthros*, lipohämarthros*, hydrarthros*, hydrops, gelenkflüssigkeit*, synovialflüssigkeit,
      reizerguss*, gelenkwasser, wasser im knie|gelenk|kniegelenk, hämarthr, ergüsse, hydarthros*]
    fluid: [flüssigkeit*, blut, flüssigk, flk, wasser]
    distension: [distend*, distension, aufgeweitet*, aufweitung, aufgespannt*, entfaltet*, gefüllt*]
    dry_joint: [trocken*]
    synovitis: [synovitis, synovialitis, synovitisch*, synovialitisch*, synovitiden, pannus*, pvns, lipoma arborescens,
      synovialit, synovit, reizsynovi*, begleitsynovi*, detritussynovi*]
    popliteal_cyst: [baker* (s|sche) (zyste*|cyste*), poplitea*|kniekehlen zyste*|cyste*, baker z, popliteal z, bz]
    cyst: [zyst*, cyst*, ganglion*, ganglien]
    contusion: [kontusion*, contusion*, kontusioniert*, prellung*, geprellt*, (bone) bruis*, bonebruis*,
      trabekuläre*|spongiöse* mikrofraktur*|verletzung*, mikrotrabekuläre* (fraktur*|verletzung*), knochenquetschung*,
      knochen stauchung*|quetschung*|bluterguss|einblutung*, bluterguss|einblutung* im|in (den) knochen*, bb,
      spongiosa kontusion*|stauchung*, kontus]
    marrow_edema: [knochen*|mark|marks|markraum|spongiosa|km ödem*, kmö, bme, bone marrow edema, insuffizienzödem*, bml,
      bone marrow lesion*, km ö, ödemäquivalent* im knochen*|mark*]
    edema: [ödem*, belastungsödem*, aktivierungsödem*, stressödem*, reizödem*]
    ligament_edema: [periligamentär* (weichteil) ödem*|flüssigkeit*|signal*|reizung*]
    fracture: [fraktur*, fractur*, fx, bruch, brüche, bruches, gebrochen*, infraktion*, segond*,
      knöchern*|ossär* ausriss*|abriss*|avulsion*|ausgerissen*|bandausriss*|absprengung*|fissur*|verletzung*,
      kortikalis unterbrechung*|unterbrochen, kortikalisunterbrechung*, unterbrechung der kortikalis,
      kortikale* unterbrechung*, knochenfissur*, insuffizienzfraktur*, eminentiaausriss*, haarriss*, knochenriss*,
      frakt, angebrochen*, abgebrochen* knochen*, durchgebrochen*, anbruch, bruchlinie*, bruchspalt*, knochenbrüche,
      sifk, sif, knochen (_) eingebrochen, kortikaliseinbruch, fissur im knochen, riss im knochen,
      knochen ausriss*|abriss*|absplitterung*, abgesprengt*, abgesplittert*, zertrümmert*]
    impaction: [impression*, imprimiert*, stufenbildung, kortikalisstufe, gelenkstufe, einsenkung, eingesunken*,
      eingebrochen*, eingedrückt*, eingestaucht*, abgesunken*, eingedellt*]
    microfracture: [mikrofraktur|mikrofrakturen]
    bone_fragment: [osteochondral*|knöchern*|ossär*|knochen|kortikalis fragment*|flake*, flake, absprengung*,
      knochenstück*, knochenschuppe*, knochensplitter*, knochenspan]
    other_finding: [tendin*, tendopath*, ansatztendin*, insertionstend*, enthes*, bursitis, hoffitis, impingement*,
      extru*, subluxation*, subluxiert*, diskoid*, frei|freie|freier|freien|freiem gelenkkörper*, gelenkkörper*,
      sklero*, mehrsklero*, parameniskal*|perimeniskal* (ganglion*|ganglien) (zyste*), patella alta|baja, hochstand,
      patellahochstand, dysplas*, trochleadysplas*, patelladysplas*, lateralisation, lateralisier*, enchondrom*,
      osteochondrom*, exostos*, raumforderung*, tumor*, varize*, varikos*, aneurysm*, thrombos*, hämatom*,
      weichteilschwellung, atroph*, osteonekros*, nekros*, knocheninfarkt*, osteomyelitis, zyklops* (läsion),
      cyclops* (läsion), arthrofibros*, bipartita, fabella, ossikel, chondrokalzinos*, verkalk*, osgood, schmerz*,
      dislokation*, pseudarthros*, osteolys*, destruktion*, fehlstellung*, achsabweichung*, malignität*,
      suspekte* knochenläsion*, weichteil* ödem*, subkutan* ödem*, koagel*, arthritis, plicasyndrom, fibrom*,
      marginale*|knöcherne*|ossäre* erosion*, coxarthros*, koxarthros*, omarthros*, spondylarthros*, rhizarthros*]

    traumatic: [trauma*, posttraumatisch*, impakt*, impression*, pivot (shift), kissing, contre coup, contrecoup,
      luxation*, anprall*, sturz*, unfall*, skiunfall*, verdreh*, hyperextension*, distorsionstrauma*, nach distorsion,
      kniedistorsion, kniegelenksdistorsion, verletzungsmuster, verletzungsbedingt*, verletzungsfolge*, valgusstress,
      z|zustand|zust|st|status n|nach (_) (_) trauma|sturz|luxation|unfall|skiunfall,
      z|zustand|zust|st|status n|nach (knie|frischer) distorsion (trauma), aufprall*, zusammenprall*, zusammenstoß*,
      gestürzt, stoß, tritt, foul*, pressschlag, kollision*, verrenk*, traumat, posttraumat, stauchungsbedingt*,
      verdrehtrauma*, umknick*]
    degenerative: [reaktiv*, degenerativ*, überlast*, aktiviert*, aktivierung*, subchondral* zyst*, geröllzyste*,
      mechanisch*, stressreaktion*, stressödem*, belastungsbedingt*, reizödem*, atraumatisch*, insuffizienzödem*,
      belastungsödem*, belastungsreaktion*, aktivierungsödem*, überbelast*, fehlbelast*, ermüdungsreaktion*]
    superficial: [oberflächlich*, oberflächig*, superfiziell*, flach|flache|flacher|flachen, teilschichtig*, "< 50",
      unter 50, weniger als 50, weniger als die|der hälfte]
    intrasubstance: [intrasubstan*, intramenisk*, intramural*, interstitiell*, binnen]
    chronic: [chronisch*]
    ignore: [vordere*|hintere* wurzel|horn*|drittel*|anteil*|schublade,
      tiefe*|oberflächliche* anteil*|faser*|blatt*|schicht*, innere*|äußere* drittel*|rand*|zone|anteil*,
      flüssigkeitssignal*, flüssigkeitsisointens*, flüssigkeitssensitiv*, flüssigkeitsäquivalent*, meniskokapsulär*,
      wiberg (typ|grad) _, durchbruch, abbruch,
      erreich* (die) (_) (meniskus) ober|unter|gelenk fläche* (aber|jedoch) nicht, tibial*, fibular*,
      und signal|signalgebung|signalverhalten|signalintensität|binnensignal|signalmuster,
      parallel zur (_) ober|unter|gelenk fläche*, typ N|i|ii|iii|iv nach wiberg, dejour (typ) _,
      über das physiologische|normale maß, mehr als physiologisch*, abbruch*, aufbruch, ausbruch, umbruch, bruchteil*,
      umriss*, grundriss*, durchbruch*, leistenbruch, bruch sack|pforte, bluterguss im|in (der) muskel*|unterhaut*,
      bandförmig*, knorpel kappe*, nach innen|außen, innen|außen rotation*, signalauslöschung*, riss artig*,
      osteophytär eingeengt*|verengt*, wasser sensitiv*|anregung, wassersensitiv*, nicht (mehr) parallel, arthroskop*,
      frei flottier*|schwimm*|beweglich*|liegend*, bruchsal, bruch der|einer (_) schraube*, schraubenbruch]
    insufficiency: [insuffizient|insuffizienz]
    fibula: [fibula, fibulaköpfchen*, fibulakopf*]
    refers_back: [dieses|diesem|desselben|demselben kondylus|kompartiment*]
    unexplained: [unspezifisch*, unspez,
      unklare* ursache|genese|ätiologie|herkunft|ursprungs|bedeutung|signifikanz|zuordnung,
      ungeklärte*|unbekannte*|offene*|unbestimmte*|ungewisse* ursache|genese|ätiologie|herkunft|ursprungs,
      ursache|genese|ätiologie|herkunft (ist|bleibt) (_) unklar|offen|ungeklärt|unbekannt|ungewiss,
      ätiologisch|ursächlich (_) unklar*|offen*|ungeklärt*|vieldeutig*, unklare|unklares|unklarer|unklaren,
      ohne (erkennbare|ersichtliche|fassbare|klare|eindeutige) ursache, nicht (näher|sicher) zuzuordnen*|einzuordnen*,
      vieldeutig*]
    medial_compartment: [mft, mftg]
    lateral_compartment: [lft, lftg]
    unassessable: [ist|war (_) nicht (sicher|zuverlässig|verlässlich) möglich, gelingt nicht]
