terms:
  hr:
    medial: [medijal*, medial*, med, unutarnj*, unutrašnj*, nutarnj*, anteromedijal*, posteromedijal*, dorzomedijal*,
      ventromedijal*, inferomedijal*, s|sa medijalne|unutarnje|unutrašnje strane, unut,
      s|sa|na unutarnj*|unutrašnj*|medijaln* stran*, iznutra]
    lateral: [lateral*, lat, vanjsk*, spoljašnj*, spoljn*, anterolateral*, posterolateral*, dorzolateral*,
      ventrolateral*, s|sa lateralne|vanjske strane, vanj, s|sa|na vanjsk*|lateraln* stran*]
    anterior: [prednj*, anterior*, anterius, ant, pred]
    posterior: [stražnj*, zadnj*, posterior*, posterius, post, str, straž]
    trace: [kap, kapljic*, tan* sloj*, film, mrv*, hidrops*|hydrops min, izljev min, min izljev*]
    small: [nešto, nešto više, nešto već*, tek, nevelik*]
    moderate: [priličn*, dosta]
    large: [pun*|cijel*|čitav*|cele|celom debljin*, potpun*, komplet*, complet*, total*, subtotal*, dubok*, dublj*,
      u cijelosti|potpunosti, terminaln*, završn* stadij*, "> 50", transmural*, permagn*, magna, napet* izljev*|izliv*,
      više od 50|polovi*|pola, preko 50|polovi*]
    grade_word: [outerbridge* (gr|gradus|stupanj|stupnja), icrs (gr|gradus|stupanj|stupnja), noyes*, kl,
      stoller* (gr|gradus|stupanj|stupnja|tip), kellgren* (lawrenc*), lezij* tip|tipa, signal* tip|tipa]

    knee: [gonartro*, pangonartr*, gonarthros*, koljen*, kolen*, genus, genu, koljen*|kolen* zglob*, zglob* koljena]
    all_compartments: [trikompart*, trokompart*, tri kompartment*|kompartman*|odjeljk*, trodjeln*, pankompart*,
      pangonartr*, multikompart*, sva|svih|svim|svima (tri|triju|trima|3) (zglobn*) odjelj*|kompart*|prostor*,
      (ni|niti) (u) jednom (od) (tri) odjelj*|kompart*, svak* odjelj*|kompart*]
    other_joint: [rame, ramen*, kuk, kuka, kukova, gležanj*, gležnj*, skočn*, nožn* zglob*, lakat, lakta, ručn* zglob*,
      šake, stopal*, kralježni*, kralješni*, kičm*, lumbaln*, cervikaln*, mozak, mozga, zdjelic*, rotatorn*,
      supraspinat*, labrum*, ahilov*, talus*, šaka, pleuraln*, perikardijaln*]
    ligament: [ligamen*, lig, ligg, sveza, sveze, svezu, svezama, ligamen* aparat*|struktur*|kompleks*]
    cruciate: [križn* (lig|ligamen*|svez*), ukrižen* (lig|ligamen*|svez*), ukršten* (lig|ligamen*|svez*|vez*),
      (lig|ligg|ligamen*) cruciat*, krucijat* (lig|ligamen*), centraln* pivot*|stožer*,
      križn*|ukrižen*|ukršten* su|je|se lig|ligamen*|svez*, ukr|križ (lig|ligamen*|svez*), lig|ligg cruc]
    collateral: [kolateral* (lig|ligamen*|svez*) (kompleks*), pobočn* (lig|ligamen*|svez*), bočn* lig|ligamen*|svez*,
      postraničn* lig|ligamen*|svez*, (lig|ligg|ligamen*) collateral*, kolat (lig|ligamen*),
      kolateral*|pobočn* su|je|se lig|ligamen*|svez*, pobočn*, lig|ligg collat, kol lig|ligamen*]
    graft: [(tetivn*) graft*, (tetivn*) presadak|presatk*|presadk*, transplantat*, autograft*, alograft*, neoligamen*,
      autotransplantat*, kalem*]
    acl: [anteromedijaln*|posterolateraln*|am|pl snop*, acl|lca|pkl|pks|pul|puv (a),
      (lig|ligamentum|ligamenti) cruciat* ant|anteri*]
    pcl: [pcl|lcp|skl|sks|sul (a)]
    mcl: [tibijaln* kolateral* (lig|ligamen*|svez*), (lig|ligamen*) collateral* tibial*,
      medijaln*|unutarnj* ligamen*|svez*, mcl|mkl|lcm (a), (lig|ligamentum|ligamenti) collateral* med|medial*,
      tibijaln* i fibularn* kolateral* (lig|ligamen*|svez*), fibularn* i tibijaln* kolateral* (lig|ligamen*|svez*)]
    lcl: [fibularn* kolateral* (lig|ligamen*|svez*), (lig|ligamen*) collateral* fibular*,
      lateraln*|vanjsk* ligamen*|svez*, lcl|lkl|fcl (a), tibijaln* i fibularn* kolateral* (lig|ligamen*|svez*),
      fibularn* i tibijaln* kolateral* (lig|ligamen*|svez*)]
    meniscus: [menisk*, menisc*, menisaka]
    medial_meniscus: [oba|obaju|obama|obadva menisk*, utriusque menisci, menisc* medialis|med, mm]
    lateral_meniscus: [oba|obaju|obama|obadva menisk*, utriusque menisci, lm|ml (a), menisc* lateralis|lat]
    soft_tissue: [(patelarn*) tetiv*, patelarn* lig|ligamen*|svez*, lig|ligamen*|svez*|tetiv* patel*|ivera,
      kvadriceps*, quadriceps*, (medijaln*|lateraln*) (patelarn*) retinakul* (patele),
      medijaln* i lateraln* (patelarn*) retinakul*, retinacul*,
      (medijaln*|lateraln*) patelofemoraln*|meniskofemoraln*|meniskotibijaln* lig|ligamen*|svez*,
      anterolateraln*|transverzaln*|poprečn*|arkuatn*|kos*|popliteofibularn* lig|ligamen*, mišić*, muskul*, miotendin*,
      (medijaln*|lateraln*) (glav*) (m) gastrokn*|gastrocn*, popliteus*,
      poplitealn* tetiv*|mišić*|arterij*|ven*|žil*|krvn*, soleus*, semimembrano*, semitendino*, gracilis*, sartori*,
      biceps*, vastus* (medijal*|medial*|lateral*), hof*,
      (infrapatelarn*|suprapatelarn*|prefemoraln*) masn* (jastuč*|tkiv*|tijel*), burza, burze, burzi, burzu, burzama,
      (medijaln*|lateraln*) (mediopatelarn*|suprapatelarn*|patelarn*) (sinovijaln*) plik*|plica|plici|nabor*, bursa,
      burse, bursi, potkož*, supkutan*, subkutan*, kože, mek* tkiv*|česti*, mekotkivn*, prepatelar*, infrapatelar*,
      pretibijal*, iliotibijal*, pes anserin*, anserin*, posterolateraln*|posteromedijaln* kut*|ugl*|ugao, ekstenzorn*,
      tibiofibular* (zglob*), neurovaskular*, živac, živc*, potkoljenic*, natkoljenic*, fascij*,
      (koštan*|femoraln*|tibijaln*) tunel*, mpfl (a)]
    cartilage: [(zglobn*) hrskavic*|hrskavič*, hondraln*, kondraln*, kartilag*, cartilag*, rskavic*, hijalin*,
      zglobn*|artikularn* ploh*|površin*|tijel*, hrskavic* (je) (vrlo) tanka, tanka (zglobna) hrskavica,
      lišen* hrskavic*, bez hrskavice, nema hrskavice, hrsk, zgl hrskavic*|ploh*|površin*,
      obje|obiju|objema zglobn*|artikularn* ploh*|površin*|tijel*, hondr, hrskavičn* pokrov*|sloj*|oblog*,
      više nema hrskavic*, hrskavic* (_) više nema]
    cartilage_scale: [outerbridge* (gr|gradus|stupanj|stupnja), icrs (gr|gradus|stupanj|stupnja), noyes*]
    compartment: [odjelj*, kompart*, zglobn* prostor*|pukotin*, unikompart*, dijel*|dio|polovi* (koljen*) zglob*,
      zgl prostor*|pukotin*, tog|toga|tom|istog|istom|navedenog|navedenom odjelj*|kompart*,
      zglobn* prostor*|pukotin* (je) uži|uža]
    tibiofemoral: [femorotibi* (zglob*|odjelj*|kompart*), tibiofemoral* (zglob*|odjelj*|kompart*), bikompart*,
      femoro tibi* (zglob*|odjelj*|kompart*), tibio femoral* (zglob*|odjelj*|kompart*),
      ft|tf (zglob*|odjelj*|kompart*), femorotibi*|tibiofemoral*|ft zglobn* prostor*|pukotin*]
    condyle: [(femoraln*|tibijaln*|fem|tib) kondil* (femura|tibije), (tibijaln*|tib) plato* (tibije), condyl*,
      kondil*|plato* bedrene|goljenične|natkoljenične|potkoljenične kosti, kond,
      tog|toga|tom|istog|istom|navedenog|navedenom kondil*|plato*]
    medial_condyle: [oba|obaju|obama (femoraln*|tibijaln*) kondil*|plato* (femura|tibije), mfk|mfc|mkf|mtp (a),
      condyl* medialis]
    lateral_condyle: [sulcus|sulkus* terminalis*, terminaln* sulkus*,
      oba|obaju|obama (femoraln*|tibijaln*) kondil*|plato* (femura|tibije), lfk|lfc|lkf|ltp (a), condyl* lateralis]
    pf_compartment: [patelofemoral* (zglob*|odjelj*|kompart*), femoropatel* (zglob*|odjelj*|kompart*), patellofemoral*,
      patelo femoral* (zglob*|odjelj*|kompart*), femoro patel* (zglob*|odjelj*|kompart*), retropatel*,
      pf|fp (zglob*|odjelj*|kompart*), pfz, prednj* odjelj*|kompart*, iza patele|ivera,
      patelofemoral*|femoropatel*|pf zglobn* prostor*|pukotin*, retropat,
      između ivera|patele|čašice i bedrene|femura|trohleje (kosti), ispod|iza čašice|ivera]
    patella: [patel*, iver, ivera, iveru, čašic*, (femoraln*) trohle* (femura), trochle*,
      (medijaln*|lateraln*) (patelarn*|zglobn*) faset*|facet*, medijaln*|lateraln* i medijaln*|lateraln* faset*|facet*]
    bone: [kost, kosti, kostiju, koštan*, osealn*, tibij*, tibiae, femur*, femoris, fibul*, goljeni*, bedren*,
      subhondraln* kost*|ploč*|lamel*, subkortikal*, korteks*, kortikal*, (interkondil*) eminencij*, eminenti*,
      (medijaln*|lateraln*) epikondil*, metafiz*, epifiz*, trabekul*, spongioz*, tuberozit*, subhondraln*,
      puknuć* kosti, kost* (je) pukla|napukla|puknula|napuknut*]
    marrow: [(koštan*) srž*, koštan* moždin*, koštan* struktur*|elemen*|signal*, skelet*, signal* kosti|kostiju,
      prikazan* kosti|kostiju, kosti su, koštan* građ*, koštan* su|je struktur*|srž*,
      bez|nema (znakova) (svježe|akutne|svježih|akutnih) koštan* traum*|ozljed*,
      bez|nema (znakova) (svježih|akutnih) traumatsk* koštan* promjen*|lezij*, (koštan*) srž* (je) homogen*,
      homogen* (koštan*) srž*]
    joint: [zglob, zgloba, zglobu, zglobom, intraartikular*, unutarzglob*, zglobn* šupljin*|prostor*,
      koljen*|kolen* zglob*, u|unutar koljen*|kolen*, suprapatelarno,
      suprapatelarn* (zglobn*) reces*|burz*|burs*|prostor*|džep*|zaton*,
      (medijaln*|lateraln*|parapatelarn*|zglobn*) reces*, zglobn* izljev*|izliv*|izlev*|tekućin*, hidrops*, hemartro*,
      lipohemartro*, (zglobn*) kapsul*|čahur*, zgl tekućin*|izljev*|tečnost*,
      zglobn* ovojnic* (je) distendiran*|rastegnut*|napet*|proširen*, intraart, intraartik]
    synovium: [sinovij*, synovi*, sinovij* membran*|ovojnic*, zglobn* ovojnic*, sinov,
      unutarnj*|unutrašnj* (zglobn*) ovojnic*|oblog*|opn*, ovojnic*|oblog*|sluznic* zgloba,
      zglobn* oblog*|opn*|sluznic*, sinovij* (je) tanka, tanka sinovij*]
    popliteal_fossa: [poplite* (jam*|fos*|regij*|udubin*|prostor*), zakoljen*, potkoljen* jam*|udubin*, zatkolen*,
      iza koljena, fos* poplite*, pregib* koljena, stražnj* stran* koljena, poplit,
      poplitealn*|zakoljen* jam* (je) slobodn*|prazn*]
    popliteal_bursa: [gastrokn*|gastrocn* (i) (/) semimembrano* burz*|burs*|reces*, poplite* burz*|burs*,
      semimembrano* (i) (/) gastrokn*|gastrocn* burz*|burs*|reces*, gastroknemiosemimembr* (burz*),
      gastrocnemiosemimembr* (burz*), burz*|burs* (m) gastrokn*|gastrocn* (i) (m) semimembrano*,
      burz*|burs* (m) semimembrano* (i) (m) (gastrokn*|gastrocn*),
      između (tetiv*) (m|mišića) semimembrano* i (medijaln*) (glave) (m|mišića) gastrokn*|gastrocn*,
      između (medijaln*) (glave) (m|mišića) gastrokn*|gastrocn* i (tetiv*) (m|mišića) semimembrano*]

    tear: [ruptur*, rupt, reruptur*, razdor*, rascjep*, rascijep*, rascep*, puknu*, pukao, pukla, pukli, pukotin*,
      fisur*, razder*, poderan*, poderotin*, pokidan*, potrgan*, rastrgan*, raskid*, laceracij*, laceriran*, prekid*,
      prekinut*, diskontinu*, disrupcij*, macer*, napuk*, natrgn*, bataljak, batalj*,
      gubit*|narušen*|izgubljen* (je) kontinuitet*, kontinuitet* (je) narušen*|izgubljen*, bez (održanog) kontinuiteta,
      ne prati|prate (se) (u) kontinuitet*, prazn* interkondil*, nije održan*|očuvan* kontinuitet*, odlijeplj*, rpt,
      raspuknu*, raspukao, rasparan*, razdvojen* vlak*|nit*, prepolovljen*, zaderan*, naderan*, pokida*, presječen*,
      raščupan*, nije (više) u kontinuitetu, vlak*|nit*|snop* (su) razdvojen*|razmaknut*,
      ostal*|preostal* (je|su) (tek|samo) nekoliko|pojedin*|pokoj* nit*|vlak*|snop*, fragmentir*, fragmentac*]
    meniscal_tear: [bucket handle, dršk*|drška|ručk*|držač* (od|na) košar*|kant*|vjedr*|kablić*|kofe, papagaj* kljun*,
      kljun* papig*, ramp lezij*, lezij* ramp*, ghost (sign), dvostruk* pcl*|skl, flap, meniskokapsularn* separacij*,
      dislociran*|pomaknut*|preklopljen*|prebačen*|luksiran* meniskaln* fragmen*|ulom*|režanj*,
      dislociran*|pomaknut*|preklopljen*|prebačen*|luksiran* (je) režanj|režnj*,
      odvojen*|podvučen*|odignut*|preokrenut* (je) meniskaln* režanj|režnj*,
      odvojen*|podvučen*|preokrenut* (je) režanj|režnj*, košarast*,
      dislociran*|luksiran*|pomaknut*|prebačen* (je) u|prema interkondil*, zarezan*, rascijepljen* vodoravno|uzdužno]
    avulsion: [avulz*, avuls*, otrgn*, istrgn*, odvojen* od hvatišta,
      odvojen*|odignut*|odljepljen* (je) od femura|tibije|kosti,
      odvojen*|odignut* (je) od|s|sa femoraln*|tibijaln* hvatišt*|insercij*]
    sprain: [istegnu*, istezanj*, nategnu*, rastegnu*, distorz*, distenzij*, distendiran*, uganu*, sprain, elongacij*]
    unseen: [
      ne (jasno) vidi|vide|prikazuj*|prati|prate|diferencir*|vizualiz*|vizueliz*|razabir*|raspoznaj*|identificir* (se),
      nije|nisu (se) (jasno|sigurno) vidljiv*|prikaza*|uočljiv*, odsutan, odsutna, nedostaje, neprepoznatljiv*,
      ne može|mogu (se) (jasno|sigurno) vidjeti|pratiti|prikazati|diferencirati|izdvojiti|identificirati|razlučiti,
      više (se) ne vidi|vide|prikazuj*|prati|prate (se), više nije|nisu vidljiv*, nije|nisu više vidljiv*,
      nije (ga) moguće pratiti|prikazati|diferencirati|identificirati,
      nije (ga) moguće pratiti u kontinuitetu|cijelosti, ne može|mogu (se) pratiti u kontinuitetu|cijelosti]
    signal: [signal*, hiperintenz*, intenzitet* signal*, hipersignal*, signal* tip|tipa]
    degeneration: [degener*, degen, mukoid*, miksoid*, mucinoz*, meniskopat*, meniskoz*, (znak*) starenja,
      dobn* promjen*, miksoidno|mukoidno promijenjen*]
    surface_contact: [
      dopir*|dosež*|seže|sežu|dosez*|dostiž*|dolazi (do|na) (gornj*|donj*|obje|obiju|tibijaln*|femoraln*|inferiorn*|superiorn*) (zglobn*|artikularn*) površin*|ploh*,
      komunici*|komunikacij*|kontakt*|dodir*|dotič* (s|sa) (gornj*|donj*|obje*|tibijaln*|femoraln*|inferiorn*|superiorn*) (zglobn*|artikularn*) površin*|ploh*,
      izlaz*|otvar*|izbij*|probij*|prodor*|prodir*|zahvać*|prekid* (se) (na|do|kroz) (gornj*|donj*|obje|tibijaln*|femoraln*|inferiorn*|superiorn*) zglobn*|artikularn* površin*|ploh*,
      izlaz*|otvar*|izbij*|probij*|prodor*|prodir*|zahvać* (se) (na|do|kroz) (gornj*|donj*|obje|tibijaln*|femoraln*) površin*|ploh*,
      širi|širenj*|protež*|pruža*|ekstenzij* (se) na|do|prema (gornj*|donj*|obje|tibijaln*|femoraln*) (zglobn*|artikularn*) površin*|ploh*,
      (sve) do gornj*|donj*|tibijaln*|femoraln* (zglobn*|artikularn*) površin*|ploh*]
    lesion: [lezij*, laesio, lediran*, ozljed*, ozlijeđ*, povred*, povrijeđ*, oštećen*, lezij* tip|tipa]
    scarring: [ožilj*, zadeblj*, fibroz*, fibrotičn*, pellegrini*]
    thickening: [zadeblj*, proliferac*, proliferir*, proliferativ*, hipertrof*, hiperplaz*, hiperplast*, imbib*, upal*,
      nadraž*, podraž*, iritac*, viloz*, resičast*, hiperemi*, bujanj*, nabujal*, opacific*, resic*,
      pojačano (se) boji|boje|nakuplja, nakuplja* kontrast*, postkontrastn* pojačanj*|bojenj*, buja, bujaju, odeblj*,
      podeblj*, nabubr*, bujn*]
    meniscectomy: [meniscektom*, menisektom*, meniskektom*, meniscectom*]
    operation: [rekonstrukc*, plastik*, ligamentoplasti*, hondroplasti*, mozaikplasti*, resekcij*, šivanj*, sutur*,
      šav, šava, refiksacij*, postoperativ*, postoperacij*, poslijeoperacij*, operacij*, operativn* zahvat*,
      osteosintez*]
    osteoarthritis: [artroz*, artrot*, gonartro*, pangonartr*, osteoartr*, arthros*, gonarthros*, osteoarthr*, oa,
      degenerativn* bolest*|artropatij*|artritis*, istrošenost* zgloba]
    chondropathy: [hondropat*, kondropat*, kondromala*, chondropath*, chondromala*, hondroz*, hondroliz*, hondromal*,
      hondrop]
    wear: [stanjen*, stanjiv*, istanj*, tanj*, gubit*, istroš*, trošenj*, potroš*, izliz*, defek*, fisur*, pukotin*,
      erozij*, erodiran*, erozivn*, ulcer*, ulkus*, delamin*, sužen*, suženj*, reduc*, redukcij*,
      snižen* (visin*|debljin*), smanjen* debljin*|visin*, uzur*, abrazij*, krater*, manjak, nedostatak, nedostaje,
      destru*, raspuc*, hrskavic* (je) (vrlo) tanka, tanka (zglobna) hrskavica, lišen* hrskavic*, nema hrskavice,
      bez hrskavice, zbrisan*, razoren*, propad*, suzio, hrskavic* (_) više nema, više nema hrskavic*, načet*, izjeden*,
      nagrižen*, izglodan*, oljušten*, odlju*, istrt*, stanjio, stanjil*, nestal* hrskavic*, raslojen*, raslojav*,
      zglobn* prostor*|pukotin* (je) uži|uža]
    softening: [omekš*, razmekš*, neravn*, nepraviln*, iregular*, hrapav*, razvlaknj*, nazubljen*, fibrilac*, fibrilir*]
    bare_bone: [kost na|o|uz kost*, ogol* (je) (subhondraln*) (kost*), denud*, eburn*, izložen* (subhondraln*) kost*,
      ekspon*|ekspozicij* (subhondraln*) kost*, (dopir*|seže|sežu) (sve) do (same) (subhondraln*) kosti|ploče,
      kost* (_) naliježe|struže|tare|dodiruje|leži|pritišće (se) (na|o) kost*, gol* kost*,
      kost* (je) gola|ogoljen*|ogoljel*|izložen*, bone on bone]
    osteophyte: [osteofit*, (koštan*) apozicij*, rubn* ušiljen*|prirast*]
    osteochondral_lesion: [osteohondraln*|osteokondraln* lezij*|defek*|ozljed*|oštećenj*, osteohondritis*, ocd, ocl,
      osteochondritis]
    effusion: [(zglobn*) izljev*|izliv*|izlev*|izlijev*, efuzij*, hidrops*, hydrops, hidrartro*, hemartro*, haemarthro*,
      hemarthro*, lipohemartro*, hematoartro*, zglobn*|sinovijaln*|slobodn* tekućin*|tečnost*, vod* u koljenu,
      zglobn* tekućin*, napet* izljev*|izliv*, zgl tekućin*|izljev*|tečnost*, eksudat*, nakupljanj* tekućine u zglobu,
      hidrops*|hydrops min, izljev min, min izljev*, izlj]
    normal: [napet, glatk*, gladak, (se) prati|prate (se) (u) kontinuitet*,
      nije (bitno|značajno|patološki) povećan*|umnožen*,
      (se) prati|prate (se) (dobro) cijel*|čitav* dužinom|duljinom|tijekom|tokom,
      bez|nema (znakova) (svježe|akutne|svježih|akutnih) koštan* traum*|ozljed*,
      bez|nema (znakova) (svježih|akutnih) traumatsk* koštan* promjen*|lezij*, homogen* nisk*|hipointenz* signal*,
      homogene strukture|građe, pravilne (trokutaste) forme, ravnomjern* debljin*, dostatn*|dobre debljine,
      prati|prate (se) od hvatišta do hvatišta, jednolik* debljin*, nezadeblj*, (oštro) ocrtan* kontur*,
      oštrih kontura|rubova, homogeno tam*|crn*|hipointenz*, jednoliko tam*|crn*, zategnut*, pune visine,
      nema (je) više (od) nego (što) (je) normaln*|uobičajen*, u (uobičajenoj) fiziološkoj količini,
      sinovij* (je) tanka, tanka sinovij*, poplitealn*|zakoljen* jam* (je) slobodn*|prazn*, homogen* (koštan*) srž*,
      mirna, miran, mirni, mirne, (koštan*) srž* (je) homogen*, pravilnog smjera|usmjerenja|pružanja|položaja,
      pravilne konfiguracije|orijentacije|napetosti, dobre napetosti,
      pravilno (su|je) razapet*|usmjeren*|napet*|pozicioniran*, tanak|tanki|tanka|tanke|razapet* i hipointenz*,
      može|mogu (se) pratiti u cijelosti|kontinuitetu|potpunosti,
      može|mogu (se) pratiti cijel*|čitav* dužinom|duljinom|tijekom|tokom, može|mogu se pratiti, se može|mogu pratiti,
      trokutast* oblik*|form*|presjek*, pravilne (fibrilarne) strukture|građe,
      bez (svježih|akutnih) traumatskih|posttraumatskih promjena, bez patoloških tvorbi|formacija,
      homogen* masn* signal*, prati|prate (se) od polazišta|ishodišta do hvatišta, zadržan* kontinuitet*,
      kontinuitet* (je) zadržan, je|su pravilan|pravilna|pravilni|pravilne, pravilnih kontura|rubova, čitav,
      je|su izdržal*|izdržao, cijel]
    fluid: [tekućin*, tečnost*, tekuć* sadržaj*, krv, krvi, voda, vode, vodu]
    distension: [distendiran*, distenzij*, proširen*, ispunjen*, rastegnut*,
      zglobn* ovojnic* (je) distendiran*|rastegnut*|napet*|proširen*]
    dry_joint: [suh, suho, suhi]
    synovitis: [sinovit*, sinovijit*, sinoviit*, synovit*, panus*, pannus*, pvns, lipoma arborescens, rižin* tjeleš*,
      sinovijaln* reakcij*, sinovijalit*]
    popliteal_cyst: [baker* (ov*) (cist*|cyst*|pseudocist*), bejker* (cist*), beker* (cist*), cist*|cyst* baker*,
      poplite* (sinovijaln*) cist*, cyst* poplite*]
    cyst: [cist*, cyst*, ganglion* (cist*), ganglijsk* cist*, kolekcij*, sinovijaln* cist*]
    contusion: [kontuz*, kontuzion*, postkontuz*, contusi*, nagnječ*, natuč*, bone bruis*, (koštan*) modric*,
      trabekularn* mikrofraktur*|ozljed*|mikroprijelom*, mikrotrabekularn* (fraktur*|ozljed*|prijelom*),
      mikrofraktur* trabekul*, kontuz, ugruhan*, nabijen* kost*, bruise]
    marrow_edema: [edem* (koštan*) srž*|moždin*, koštan* edem*, edem* kosti, subhondraln* (koštan*) edem*, bme,
      edem* subhondraln* kosti, otok*|oteklin* (u) (koštan*) srž*|kosti, edem* spongioz*, koš|košt edem*, eks]
    edema: [edem*, oedem*]
    ligament_edema: [periligamen* (mekotkivn*) edem*|tekućin*, edem*|tekućin* periligamen*]
    fracture: [fraktur*, fractur*, prijelom*, prelom*, lom, loma, slomljen*, segond*, infrakcij*, koštan* avulzij*,
      fraktur*|prijelomn*|prelomn* pukotin*|linij*, prekid* (kontinuiteta) kortikal*|korteks*|kosti, fisur* kosti,
      avulzij* fraktur*|prijelom*, insuficijen* fraktur*|prijelom*, fr, frakt, frx, slomi*, prelomljen*, nalom*,
      napuknuć*|napuklin*|pukotin* (u) kosti|kortikalis*, puknuć* kosti, kost* (je) pukla|napukla|puknula|napuknut*,
      iver|patela|čašica|tibija|fibula (je) napuknut*|pukao|pukla|puknu*|napukao|napukla]
    impaction: [impresij*|depresij*|utisnu*|uleknu*|impakcij* kortikal*|korteks*,
      kortikaln*|osteohondraln*|subhondraln* impakcij*|impresij*|depresij*,
      impresij*|depresij*|uleknuć*|utisnuć* zglobn*|artikularn* ploh*|površin*,
      uleknut*|utisnut* zglobn* ploh*|površin*]
    microfracture: [mikrofraktur*, mikroprijelom*]
    bone_fragment: [osteohondraln*|koštan*|kortikaln* fragmen*|ulom*|odlom*|ljusk*]
    other_finding: [tendinopat*, tendinoz*, tendinit*, tenosinovit*, entezopat*, entezofit*, entezit*, burzit*, bursit*,
      hofit*, hoffit*, impingement*, sraz*, ekstru*, istisnut*, protru*, diskoid*, slobodn* (zglobn*) tijel*|tjeleš*,
      debris*, skleroz*, sklerot*, parameniskal* cist*, meniskaln* cist*, alta, baja, displaz*, displast*, subluks*,
      sublux*, lateraliz*, lateralizacij*, lateraliziran*, nagib*, translacij*, enhondrom*, osteohondrom*, egzostoz*,
      tumor*, ekspanziv*, neoplaz*, varikoz*, aneurizm*, tromboz*, hematom*, otok*, oteklin*, atrofij*, osteonekroz*,
      nekroz*, infarkt*, osteomijelit*, kiklop*, cyclops, artrofibroz*, bipartit*, rekonverzij*, fabel*,
      hondrokalcinoz*, kalcifik*, osgood*, bol, bolov*, osteoli*, žarišn*|fokaln* koštan* lezij*, pomak*,
      kiklop*|cyclops lezij*, fibrozn* kortikaln* defek*, fibrozn* čvor*, fibrom*, zglobn* miš, osifik*,
      slobodn* zgl tijel*,
      (medijaln*|lateraln*) (mediopatelarn*|suprapatelarn*|patelarn*) (sinovijaln*) plik*|plica|plici|nabor*,
      prekid* pretrage|snimanja|pregleda, pretraga|snimanje|pregled (_) (_) (je) prekinut*, prekinut* (je) zbog|radi,
      tuberos*|tuberoz*|apofiz*|patel* (tibij*|tibiae) (je) (blago|lagano) fragmentir*,
      fragmentir*|fragmentac* (je) (tibijaln*) tuberos*|tuberoz*|apofiz*|patele|kosti, rubn*|marginaln*|koštan* erozij*]
    traumatic: [traum*, posttraum*, postraum*, impakc*, impakt*, pivot (shift), kissing, luksacij*, iščašenj*, udar*,
      pad, pada, hiperekstenz*, valgus*, mehaniz*, svjež*|akutn*|nedavn*|recentn* ozljed*,
      nakon|uslijed ozljede|distorzije, sudar*, nezgod*, nesreć*, uvrtanj*, doskok*]
    degenerative: [reaktiv*, degener*, preopterećen*, opterećenj*, subhondraln* cist*|pseudocist*, geod*, mehaničk*,
      stres* reakcij*, netraumat*, atraumat*, subhondr cist*]
    superficial: [površinsk*, površn*, superficijal*, plitk*, plitak, parcijaln*|djelomičn* debljin*, "< 50",
      (za) manj* od 50|polovi*|pola, do 50|polovi*]
    intrasubstance: [intrasupstan*, intrasubstan*, intramenisk*, intersticij*]
    chronic: [kroničn*, hroničn*, inveterira*, zastarjel*, dugotrajn*]
    ignore: [prednj*|stražnj*|zadnj*|str|post|ant|pred rog*|korijen*|trećin*|dio|dijel*|rub*|aspekt*|segmen*,
      prednj*|stražnj* i|te prednj*|stražnj*|zadnj* rog*|korijen*, cornu* anteri*|posteri*, meniskokapsul*,
      dubok*|dublj*|površinsk*|površn* (i) (dubok*|površinsk*|površn*) sloj*|vlak*|nit*|snop*|list*|komponen*,
      unutarnj*|vanjsk*|slobodn* rub*|trećin*|zon*, signal* tekućine, supresij* (signala) masti, na (gornj*|donj*) pol*,
      obje|obiju stran*|ploh*|površin*, oba|obaju|obama rog*, bez (jasn*|vidljiv*) vrata|komunikacije|peteljke,
      redukcij*|reduciranj*|smanjenj* (metaln*) artefak*, redukcij* (tjelesne) težine|mase,
      prekid* (sportsk*|fizičk*|tjelesn*) aktivnost*|trening*|sport*, izvan zglobn* pukotin*|prostor*|linij*,
      čitav opseg|tijek|tok|presjek, napet od, prijelom|fraktura (_) vijka|vijaka|čavla]
    insufficiency: [insuficijen*]
    fibula: [fibul*]
    refers_back: [tog|toga|tom|istog|istom|navedenog|navedenom kondil*|plato*|odjelj*|kompart*,
      s|sa|na te|iste|toj|istoj stran*]
    unexplained: [nespecifič*, neobjašnj*, nerazjašnjen*,
      nejasn*|nepoznat*|neodređen*|neutvrđen*|otvoren* etiologij*|uzrok*|podrijetl*|porijekl*|genez*|značenj*|prirod*|narav*,
      uzrok*|etiologij* (mu) (je|ostaje) nejas*|nepoznat*, uzrok*|etiologij* (mu) nije jas*|poznat*,
      bez (jasn*|vidljiv*|poznat*) uzroka|razloga|povoda, uzrok*|etiologij* nije moguće (pouzdano) odrediti|utvrditi]
