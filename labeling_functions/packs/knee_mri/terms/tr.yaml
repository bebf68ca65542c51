# Stems end before a consonant that softens: yırtık/yırtığı, kırık/kırığı, kıkırdak/kıkırdağı.
# Where that leaves a stem too short to be safe, both forms are listed.
# A negative verb (yırtılmamış, "not torn") is spelt as in the language's `inside` cues, so that it is both.
terms:
  tr:
    medial: [medial*, medyal*, mediyal*, med, iç, içte, içteki, internal, anteromedial*, posteromedial*, inferomedial*,
      anteromedyal*, posteromedyal*, içtekinde, içtekinin, içtekini]
    lateral: [lateral*, lat, dış, dışta, dıştaki, eksternal, anterolateral*, posterolateral*, inferolateral*,
      dıştakinde, dıştakinin, dıştakini]
    anterior: [anterior, anteriyor, ant, ön, öndeki, öndekinde]
    posterior: [posterior, posteriyor, post, arka, arkadaki, arkadakinde]
    normal: [eklem aralığında|mesafesinde fizyolojik|normal|olağan, kalınlı* yeterli*, uniform kalınlı*, homojendir,
      fizyolojik|normal sınır*|miktar*|düzey* aşmıyor*|aşmam*|aşmayan|geçmiyor*|geçmem*|geçmeyen,
      papyon (şekl*|görünüm*|form*) koru*, üçgen (şekl*|form*) koru*, homojen (ve) hipointens*|siyah*,
      homojen düşük sinyal*, gergin ve kesintisiz*|devamlı*|sürekli*, blumensaat* (_) paralel*,
      ince ve düzgün*|düzenli*, sinovyum|sinovya|sinoviyum ince|incedir, eklem zarı ince|incedir,
      lifler* (tek) (tek) (net) (olarak) seçiliyor*|seçilmekte*|seçilebil*|izlenebil*, lifler* bütün,
      popliteal (fossa|bölge|çukur) boş|boştur|serbest|serbesttir, kalınlı* yerinde|tamdır|iyi,
      gergin izlen*|görünüm*|seyir*,
      travmatik (_) değişiklik|bulgu|patoloji izlenmed*|izlenmem*|saptanmad*|saptanmam*|yok*]
    trace: [birkaç damla, ince (bir) tabaka|film, bir kaşık]
    moderate: [hatırı sayılır, kayda değer miktar*, epey*]
    large: [tam kat*, tama yakın, totale yakın, komplet, komple, total, subtotal, tam, tamamen, tümüyle, tamamıyla,
      derin, son evre|dönem, yarısından fazla*, yarıdan fazla*, 50 den|sinden fazla*]
    grade_word: [outerbridge (grade|evre), icrs (grade|evre), stoller (grade|evre|tip), noyes (grade|evre), g,
      kellgren (lawrence) (grade|evre), tip, icrs, outerbridge, kl, stoller]

    knee: [gonartr*, pangonartr*, diz, dizde, dizdeki, dizin, dizi, dize, dizinde, dizler*,
      gonartrozik değişik*|değişim*]
    all_compartments: [trikompart*, tri kompart*, pankompart*, multikompart*, (her) üç|3 kompart*|bölme*,
      tüm|bütün (eklem) kompart*|bölme*, hiçbir kompart*, pangonartr*]
    other_joint: [omuz*, omzu*, kalça*, ayak, dirsek, dirseğ*, el bile*, lomber, servikal, torakal, beyin, kranial,
      kraniyal, omurga*, rotator, supraspinatus, glenohumeral, aşil, talus*, pelvis, ellerde, plevral, perikardiyal,
      skafoid]
    ligament: [bağlar, bağları*, bağlarda*, bağ yapı*, ligaman*, ligament*]
    cruciate: [çapraz*, çapraz bağ*|ligaman*|ligament*|lig, kruşi* (bağ*|ligaman*|ligament*|lig),
      krusiy* (bağ*|ligaman*|ligament*), cruciat* (bağ*|ligaman*|ligament*),
      çapraz bağ|ligaman (net|artık) izlenmed*|izlenmem*|izlenmiyor*|görülmem*|görülmüyor*, krusiat*, krusyat*,
      krusiat* bağ*|ligam*|lig, santral pivot]
    collateral: [kollateral* (bağ*|ligaman*|ligament*|lig), kolateral* (bağ*|ligaman*|ligament*|lig),
      collateral* (bağ*|ligaman*|ligament*), yan bağ*|ligaman*, kollat (lig|bağ*), koll (lig|bağ*)]
    graft: [greft*, gref, graft*, otogreft*, allogreft*, neoligam*, (hamstring|patellar) tendon greft*|otogreft*]
    acl: [öçb*, acl*, öçl, anteromedial|posterolateral demet*|bant*|band*,
      acl|öçb (net|artık) izlenmed*|izlenmem*|izlenmiyor*|görülmem*|görülmüyor*, her iki çapraz (bağ*|ligam*), öç bağ*,
      ö ç b, lca, ligamentum cruciatum anterius, çapraz* (bağ*) (her) ikisi*, iki çapraz (bağ*),
      dört (ana|temel|büyük) bağ*|ligam*]
    pcl: [açb*, pcl*, pçb, her iki çapraz (bağ*|ligam*), çapraz* (bağ*) (her) ikisi*, iki çapraz (bağ*),
      dört (ana|temel|büyük) bağ*|ligam*]
    mcl: [mcl*, mkl, iyb, myb, mkb, tibial|tibiyal kollateral (bağ*|ligaman*|ligament*),
      yüzeyel|yüzeysel|derin mcl|mkl|iyb, her iki yan|kollateral (bağ*|ligam*), ligamentum collaterale mediale|tibiale,
      i y b, lcm, ikl, iki yan bağ*, yan bağ* (her) ikisi*, dört (ana|temel|büyük) bağ*|ligam*]
    lcl: [lcl*, lkl, dyb, lyb, fibular|fibuler kollateral (bağ*|ligaman*|ligament*),
      her iki yan|kollateral (bağ*|ligam*), iki yan bağ*, yan bağ* (her) ikisi*, dört (ana|temel|büyük) bağ*|ligam*]
    meniscus: [menisk*, menisc*, menüsk*, minisk*, men]
    medial_meniscus: [mmab, mmöb, her iki menisk*, iki menisk* de, bilateral menisk*, mm ve lm, mm ph|ab, mm,
      menisk* (her) ikisi* (de), iki menisk*, menisk* hiçbiri*,
      im arka|ön|gövde*|korpus*|posterior|anterior (boynuz*|kök*|horn*)]
    lateral_meniscus: [lm, lmab, lmöb, her iki menisk*, iki menisk* de, bilateral menisk*, mm ve lm,
      menisk* (her) ikisi* (de), iki menisk*, menisk* hiçbiri*,
      dm arka|ön|gövde*|korpus*|posterior|anterior (boynuz*|kök*|horn*)]
    soft_tissue: [(patellar|patella|kuadriseps|popliteus|popliteal) tendon*, patellar ligam*|bağ*,
      (medial|lateral) (patellar) retinak*|retinac*, medial ve lateral (patellar) retinak*|retinac*, mpfl*,
      (medial|lateral) patellofemoral|meniskofemoral|meniskotibial|koroner ligam*|bağ|bağı*|bağda*|lig,
      anterolateral|transvers|arkuat|popliteofibular|oblik ligam*|bağ|bağda, kuadriseps*, quadriceps*, quadriseps*,
      kas, kası, kasın*, kasta, kaslar*, adale*, müsküler, muskuler, muskulotendin*, miyotendin*, popliteus*, soleus*,
      (medial|lateral) gastro*, gastro* (kası*|kas) medial|lateral baş*, semimembran*, semitendin*, biseps*, biceps*,
      grasilis*, sartorius*, vastus _, hamstring*, hoffa*, (infrapatellar|suprapatellar|prefemoral) yağ (yastı*|doku*),
      (medial|lateral) (patellar|suprapatellar|infrapatellar|mediopatellar) (sinovyal|sinoviyal) plika*, bursa*, cilt*,
      ciltaltı*, subkutan*, deri altı*, yumuşak doku*, prepatellar*, infrapatellar*, pretibia*, iliotibia*,
      iliyotibia*, itb, pes (anserin*), anserin*, posterolateral|posteromedial köşe*, ekstansör*, ekstensör*,
      (eklem) kapsül*, (proksimal) tibiofibul* (eklem*), popliteal arter*|ven|vende|damar*|vasküler, nörovasküler,
      sinir, baldır*, uyluk*, fasya*, tünel*, ligamentum patella*, yağ doku*|plan*,
      (medial|lateral) (femoral) epikondil*|kondil* arasında*]
    cartilage: [(eklem) kıkırda*, (eklem|artiküler) kartilaj*, kondral, hyalin, hiyalin, eklem yüzler*|yüzeyleri*,
      kıkırda* (tamamen|tümüyle|hiç|neredeyse) kalmamış*|kaybolmuş*|kalmadı*, kıkırda* (tamamen|tümüyle) ortadan kalk*,
      her iki eklem yüz*, kık, kıkırda* örtü*|tabaka*,
      kıkırda* (tamamen|tümüyle|neredeyse|büsbütün) tükenmiş*|bitmiş*|erimiş*|yok*]
    cartilage_scale: [outerbridge (grade|evre), icrs (grade|evre), noyes (grade|evre), icrs, outerbridge]
    compartment: [kompart*, bölme*, eklem aralı*|mesafe*, bu|aynı kompart*, komp, kompt]
    tibiofemoral: [femorotibi* (eklem*|kompart*), tibiofemoral* (eklem*|kompart*), tibiyofemoral* (eklem*|kompart*),
      femoro tibi* (eklem*|kompart*), tibio femoral* (eklem*|kompart*), bikompart*, tf (eklem*),
      femorotibi*|tibiofemoral|tibiyofemoral eklem aralı*|mesafe*, ft (eklem*)]
    condyle: [(femoral|femur|tibial|tibia) kondil*, (tibial|tibiyal|tibia) plato*, condyl*, bu|aynı kondil*|plato*,
      (fem|tib) kond, fem|tib kondil*|plato*, kaval* (kemi*) plato*|tabla*, uyluk kemi* kondil*]
    medial_condyle: [mfk, mfc, mtp, medial tibia|tibiada|femur|femurda, tibia|femur medial*|posteromedial*]
    lateral_condyle: [lfk, lfc, ltp, lateral tibia|tibiada|femur|femurda, tibia|femur lateral*|posterolateral*,
      sulkus terminalis*, terminal sulkus*]
    pf_compartment: [patellofemoral* (eklem*|kompart*), patello femoral* (eklem*|kompart*), femoropatel* (eklem*),
      retropatel*, pf (eklem*|kompart*), pfe, ön|anterior kompart*, patellofemoral|pf eklem aralı*|mesafe*]
    patella: [patel*, (femoral) trokle*, trochle*, faset*, diz kapa*, dizkapa*, diz* kapa*, diz* kapa* arka*,
      patella* arka*, pat]
    bone: [kemik*, kemiğ*, osseöz, ossöz, tibia*, femur*, fibula*, subkondral (kemik*|kemiğ*), subkortikal, korteks*,
      kortikal, eminens*, eminent*, (medial|lateral) epikondil*, metafiz*, epifiz*, trabekül*, tüberosit*,
      kaval (kemi*), uyluk kemi*, baldır kemi*]
    marrow: [kemik ili*, ilik, iliği*, iliğin*, medüller*, medulla*, kemikler*, kemik|osseöz|ossöz yapı*, kemik sinyal*,
      ki sinyal*, ilikte*, kemi* iç* sinyal*, spongioz*]
    joint: [eklem*, eklem içi*|iç|boşlu*|kavite*, eklem aralı*|mesafe*, intraartiküler, intra artiküler,
      suprapatel* (bursa*|reses*|poş*|boşlu*|kese*), (medial|lateral|parapatellar) reses*,
      femorotibi*|tibiofemoral|tibiyofemoral|patellofemoral|pf eklem aralı*|mesafe*, mafsal*,
      eklem aralığında|mesafesinde fizyolojik|normal|olağan, hemartroz*, lipohemartroz*, hidrartroz*,
      eklem|sinovyal|sinoviyal sıvı*|mayi*, eklem aralığında|mesafesinde|aralığındaki sıvı*|mayi*,
      eklem aralığında|mesafesinde|aralığındaki sıvı*|mayi* (miktar*) artı*|artmış*,
      eklem* kapsül* geren|gerecek|şişiren|genişleten|gerip, eklem* içi*, diz* içi*,
      sinovyal|sinoviyal boşlu*|kavite*|aralı*, supra patel* (bursa*|reses*|poş*), spb, eklem kapsül* (_) sıvı*|mayi*,
      eklem kapsül* içi*, eklem aralığında|mesafesinde patolojik|anormal]
    synovium: [sinov*, synov*, snovy*, eklem zar*, eklem* (iç) zar*|astar*, eklem* döşeyen|saran|kaplayan zar*|doku*,
      eklem* iç yüzünü döşeyen|kaplayan zar*|doku*, sinovyum|sinovya|sinoviyum ince|incedir, eklem zarı ince|incedir]
    popliteal_fossa: [popliteal* (fossa*|bölge*|çukur*|alan*), poplitea (fossa*), diz arkası*|ardı*, dizin arkası*,
      popliteal (fossa|bölge|çukur) boş|boştur|serbest|serbesttir]
    popliteal_bursa: [popliteal bursa*, (medial) gastro* (ve|ile) (/) semimembran* bursa*|reses*,
      semimembran* (ve|ile) (/) (medial) gastro* bursa*|reses*, gastro*|semimembran* bursa*,
      semimembran* (tendon*|kas*) (ve|ile) (medial) gastro* (_) (_) arası*,
      semimembran* (tendon*|kas*) (ve|ile) gastro* (kas*) medial baş* (tendon*) arası*,
      (medial) gastro* (kas*) (medial) (baş*) ve|ile semimembran* (_) arası*]

    tear: [yırtı*, yırtıksız, rüptür*, rerüptür*, kopma*, kopmuş*, kopuk*, kopuğ*, koptu*, maser*, klivaj*, süreksiz*,
      devamsızlı*, kesinti, kesintili*, kesintiye, fissür*, parçalanm*,
      bütünlü*|devamlılı*|süreklili* (net|tam) (olarak) izlenmed*|izlenmem*|izlenmiyor*|izlenem*|seçilem*|görülmem*,
      bütünlü*|devamlılı*|süreklili* korunmam*|korunmuyor*|korunam*|göstermem*|göstermiyor*|yitirmiş*|kesilmiş*,
      bütünlü*|devamlılı*|süreklili* ortadan kalk*, intakt|sağlam (lif) izlenmed*|izlenmem*|kalmam*, yırtılmam*,
      kopmam*, lifler* (birbirinden) ayrılmış*|ayrışmış*|dağılmış*,
      bütünlü*|devamlılı*|süreklili* (tam|tamamen|kısmen|kısmi|parsiyel) (olarak) kaybı*|kaybolmuş*|yok*,
      bütünlü*|devamlılı*|süreklili* (tam|tamamen|kısmen|belirgin) (olarak) bozulmuş*|bozulma|bozuk*, yırtıkta,
      yırtığında, rüptürde, rüptüründe, yarılmış*, yarık, yarığı, yarıktır, kopar*, kopup, ikiye ayrıl*|bölün*,
      lif* lif ayrıl*, laseras*, rüpt, rupt, yrt, transeksiyon*, diskontinü*, devamsızdır, paramparça*,
      lifler* (tamamen) kesilmiş*, rpt, distal|proksimal güdü*]
    meniscal_tear: [kova sap*, bucket handle, papağan gaga*, ramp* lezyon*, hayalet menisk*, çift açb|pcl,
      deplase (olmuş|olan) menisk* fragman*|parça*|flep*|fleb*, deplase flep*|fleb*, flip* (menisk*) fragman*,
      meniskokapsüler ayrı*|separas*|seperas*, (çentiğe|notcha|aralığa|oluğa|resese) devril*,
      çentiğe (doğru) kaçmış*|katlan*|dönmüş*, flep|flap yırtı*]
    avulsion: [avüls*, avülz*, kopma kırı*, ayrılmış*, sıyrılmış*]
    sprain: [sprain*, spreyn*, sprein*, strain*, zorlanm*, burkul*, gerilme*, esneme*, incinm*, distorsiyon*,
      elongasyon*, gerilmiş*, esnemiş*, zorlanmış*, burkulmuş*]
    unseen: [izlenem*, seçilem*, görülem*, (ayırt|ayırd|takip|vizüalize) edilem*,
      lifler* (net) (olarak) izlenmed*|izlenmem*|izlenmiyor*|seçilmem*|seçilmiyor*|görülmem*,
      (normal|olağan|anatomik) trase*|lokalizasyon*|yerinde|seyrinde izlenmed*|izlenmem*|izlenmiyor*|izlenem*|seçilem*,
      çapraz bağ|ligaman (net|artık) izlenmed*|izlenmem*|izlenmiyor*|görülmem*|görülmüyor*,
      acl|öçb (net|artık) izlenmed*|izlenmem*|izlenmiyor*|görülmem*|görülmüyor*, vizüalize olmam*|olmuyor*|olmad*,
      lif* seçemiyor*|göremiyor*|göremed*|bulamıyor*, yerinde yok*|bulamıyor*|bulamad*|göremiyor*]
    signal: [sinyal, sinyal* (intensite*) artı*|artmış*|artma|değişik*|değişim*,
      intensite* artı*|artmış*|artma|değişik*, artmış|yüksek|anormal|patolojik sinyal*|intensite*, hiperintens*]
    # A signal that stops short of the surface is degeneration by definition.
    degeneration: [dejener*, mukoid*, miksoid*, müsinöz, meniskopati*, meniskozis*, meniskoz, kereviz sap*, saçaklan*,
      (eklem|artiküler) yüz* (dek|kadar) ulaşmayan|ulaşmam*|ulaşmıyor*|ulaşmad*|ulaşmaz|ulaşmaksızın,
      (eklem|artiküler) yüz* (dek|kadar) uzanmayan|uzanmam*|uzanmıyor*|uzanmad*|uzanmaz|açılmayan|açılmam*|açılmıyor*,
      (eklem|artiküler) yüz* (ile) ilişkisiz*|değmeyen|değmiyor*,
      (eklem|artiküler) yüz* uzanım* göstermem*|göstermiyor*|göstermey*,
      dejeneratif değişik*|değişim*|bulgu*|görünüm*|süreç*, dej, dejenerasyona bağlı|sekonder]
    surface_contact: [(eklem|artiküler) yüz* (dek|kadar|de) ulaşan|ulaşmakta*|ulaşıyor*|ulaşmış*|ulaştı*|ulaşım*,
      (eklem|artiküler) yüz* (dek|kadar|de) uzanan|uzanmakta*|uzanıyor*|uzanmış*|uzandı*|uzanım*,
      (eklem|artiküler) yüz* (de) açılan|açılmakta*|açılıyor*|açılmış*|açıldı*|açılım*|değen|değiyor*|değmekte*,
      (eklem|artiküler) yüz* (ile) ilişkili*|ilişki|ilişkisi|bağlantılı*|temas*|devamlılık,
      (eklem|artiküler) yüz* ulaşıp|uzanıp ulaşmadı*|uzanmadı*]
    lesion: [lezyon*, lezyonsuz, hasar*, hasarsız, yaralanm*, zedelen*, harabiyet*, injury, zedelenmem*]
    scarring: [skar*, kalınlaş*, kalın, kalındır, fibroz*, fibrotik*, nedbe*, pellegrini (stieda)]
    thickening: [kalınlaş*, kalın, kalındır, kalınlı* artı*|artmış*, prolifer*, hipertrof*, hiperplaz*, kontrastlan*,
      kontrast tutul*, inflam*, enflam*, iltiha*, irritasyon*, villöz, hiperemi*, kalınlaşmam*, kontrastlanmam*,
      kontrastlanmay*, boyanma*, parlaklaşma*, kontrast tutmakta*|tutuyor*|tutan, şişmiş*, şişkin*, kabar*, yangı*,
      tahriş*, irrite, kızar*, saçaksı, parmaksı, frondöz, villus*, villonodüler, boyanıyor*, boyanmakta*,
      inflamatuar|enflamatuar|inflamatuvar|proliferatif|hipertrofik değişik*|değişim*]
    meniscectomy: [menisektom*, meniskektom*, menistektom*, menisk* rezeksiyon*]
    operation: [rekonstr*, onarım*, tamir*, plasti*, ligamentoplasti*, kondroplasti*, mozaikplasti*, debridman*,
      rezeksiyon*, rezeke, postop*, post op*, sütür*, artroplasti*, operasyon*, ameliyat*, cerrahi*]
    osteoarthritis: [osteoartr*, artroz*, artrit, artritik, artrotik, gonartr*, oa, kireçlenme*,
      dejeneratif artr*|osteoartr*, dejeneratif eklem hastalı*, pangonartr*, kireçlen*, artrozi*, dej artr*,
      osteoartritik|osteoartrozik|artrozik|artritik|artrotik|gonartrozik değişik*|değişim*,
      artroza|osteoartrite bağlı|sekonder]
    chondropathy: [kondropati*, kondromal*, chondromal*, kondroz*, kondroliz*, kmp, kondromlz, kmlz,
      kondromalazik|kondropatik değişik*|değişim*, kondromalaziye bağlı|sekonder]
    wear: [kayıp*, kayb*, defekt*, fissür*, erozyon*, eroziv, erode, ülser*, delamin*, daral*, dar, dardır, aşın*,
      yıpran*, çatlak*, çatlağ*, kalınlı* (_) (_) azalmış*|azalma|azalması, incelme*, incelmiş*, inceldi*, incelen,
      incedir, silinm*, silindi*, incelmem*, daralmam*, aşınmam*, tüken*, erime*, erimiş*, eridi*, eksil*, soyul*,
      yenmiş*, harap, krater*, oyuk*, oyul*, incelip, incelti*, dökül*, yitim*, yitiril*]
    softening: [yumuşama*, yumuşamış*, fibrilasyon*, fibrillasyon*, düzensiz*, irregüler*, pürüz*, saçaklan*]
    bare_bone: [kemik kemiğe, çıplak kemi*, kemi* (_) açığa çık*, kemi* (_) açıkta*, kemi* ekspoz*, denud*, eburn*,
      (subkondral) kemiğe (dek|kadar) uzanan|ulaşan|inen|uzanmakta*|ulaşmakta*|uzanıyor*|ulaşıyor*,
      subkondral kemi* (_) açığa|açıkta* (çık*), kıkırda* (tamamen|tümüyle|hiç|neredeyse) kalmamış*|kaybolmuş*|kalmadı*,
      kıkırda* (tamamen|tümüyle) ortadan kalk*,
      kıkırda* (tamamen|tümüyle|neredeyse|büsbütün) tükenmiş*|bitmiş*|erimiş*|yok*,
      kemik kemik* (üzerine|üstüne) (temas*), kemikler birbirine değ*|sürt*|temas*, kemi* çıplak*, kemi* açıkta bırak*]
    osteophyte: [osteofit*, sivrileş*, spur*, dudaklaş*, gagalaş*]
    osteochondral_lesion: [osteokondral lezyon*|defekt*|hasar*|yaralanm*, osteokondrit* (dis*), okd, ocd, okl]
    effusion: [efüzyon*, effüzyon*, efüzyonsuz, effüzyonsuz, efzyon*, hemartroz*, lipohemartroz*, hidrartroz*, hidrops*,
      sıvı* (miktar*) artı*|artmış*|artma, mayi* (miktar*) artı*|artmış*|artma, artmış (eklem) sıvı*|mayi*,
      eklem|sinovyal|sinoviyal sıvı*|mayi*, serbest sıvı*|mayi*,
      eklem aralığında|mesafesinde|aralığındaki sıvı*|mayi* (miktar*) artı*|artmış*, efüzyonda, efüz, eff, efz, effz,
      hemartro*, yağ (ve) kan seviye*|düzey*, yağ sıvı seviye*, su toplamış*, sıvı toplamış*,
      su toplanmış*|toplanması*|toplandı*|birikmiş*|birikimi*|birikmesi*, sıvı* (miktar*) fazla*]
    fluid: [sıvı*, mayi*, eklem aralığında|mesafesinde|aralığındaki sıvı*|mayi*, kanla, suyla, kan birik*|toplan*,
      eklem kapsül* (_) sıvı*|mayi*, sıvı|mayi toplanması*|toplanmış*|toplandı*|koleksiyon*|birikim*]
    distension: [distan*, gergin*, dolu, doludur, genişle*, gerilmiş*, genişlemem*]
    dry_joint: [kuru, kurudur]
    synovitis: [sinovit*, sinovyit*, sinoviit*, snovit*, synovit*, pannus*, pvns, lipoma arbor*, pirinç cisim*,
      sinovial|sinovyal|sinoviyal yangı*, sinovitis*]
    popliteal_cyst: [baker* (kist*), beyker (kist*), baker kistinde, popliteal kistte, bakers (kist*), bekır (kist*),
      beykır (kist*), becker kist*, diz* arkası kist*,
      popliteal (sinovyal|sinoviyal) kist|kisti|kistin|kiste|kistler*|kisttir|kistle|kistine|kistinin]
    cyst: [kist*, ganglion* (kist*), gangliyon* (kist*), koleksiyon*, (içi) sıvı|su dolu (bir) kese*, sıvı|su kesesi*,
      kistik değişik*|değişim*]
    contusion: [kontüz*, kontüsyon*, contus*, ezik*, eziğ*, ezilme*, bere, berelenme*, beresi*, çürü*, bruis*,
      bone bruis*, trabeküler mikro*|hasar*|yaralanm*|zedelen*, trabeküler mikro fraktür*|kırı*,
      mikrotrabeküler (kırı*|fraktür*|hasar*), kemik yaralanma*|zedelen*, morar*, morluk*, morluğ*, ezilmiş*, berelen*,
      kontüze, kontüzyonel değişik*|değişim*]
    marrow_edema: [kemik|medüller|osseöz|ilik|intramedüller ödem*, kemik ili* ödem*, kiö, ki ödem*, k i ödem*,
      kemi* (içinde|içi) ödem*, bmö, bme, kemik ili* ödematöz değişik*|değişim*]
    edema: [ödem*, ödemsiz, ödematöz|ödemli değişik*|değişim*]
    ligament_edema: [periligam* (yumuşak) (doku*) ödem*|sıvı*|sinyal*,
      çevresinde|komşuluğunda|etrafında|boyunca|yüzeyinde (ince) sıvı*]
    fracture: [kırık*, kırığ*, kırıksız, kırıl*, fraktür*, fractur*, fx, segond, kemik|osseöz|kortikal avüls*|avülz*,
      kopma kırı*, kortikal|korteks* bütünlü*|devamlılı* kaybı*|bozulmuş*|bozulma, kortikal kesinti*|devamsızlı*,
      fissür hatt*, kırılmam*, kırıkta, kırığında, fraktürde, fraktüründe, frakt, frk, kemik* çatla*,
      çatlak|çatlağı hatt*, kırılıp, kortikal|korteks* çatla*, saç teli çatla*,
      kemi*|fibula*|tibia*|femur* (_) ucunda|başında|boynunda|şaftında|gövdesinde|korteksinde|metafizinde (_) (bir) çatla*,
      kemik|osteokondral (bir) parça*|fragman* (_) kopmuş*|kopup|kopma*|kopar*,
      kaval kemi* (üst) (ucunda) (_) (bir) çatla*]
    impaction: [(kortikal|osteokondral|subkondral) çökme*|depresyon*|basamaklan*, kortikal|osteokondral impaks*,
      çökmüş*, çöktü*]
    microfracture: [mikrokırı*, mikrofraktür*, mikro kırı*|fraktür*]
    bone_fragment: [osteokondral|kemik|osseöz|kortikal fragman*|parça*]
    other_finding: [tendinopati*, tendinoz*, tendinit*, tenosinovit*, entezopati*, entezofit*, bursit*, hoffit*,
      sıkışma*, impingement, ekstrü*, diskoid*, serbest (eklem|osteokondral) cisim*|cism*, eklem fare*, loose body,
      debri*, skleroz*, sklerotik, paramenisk* kist*, perimenisk* kist*, meniskal kist*, patella alta|baja, displaz*,
      sublüks*, tilt*, translasyon*, lateralizasyon*, enkondrom*, osteokondrom*, ekzostoz*, kitle*, tümör*, varis*,
      variköz, anevrizma*, tromb*, hematom*, şişli*, atrofi*, osteonekroz*, nekroz*, enfarkt*, infarkt*, osteomiyelit*,
      siklops (lezyon*), artrofibroz*, bipartit*, rekonversiyon*, kemik adacı*, fabella*, kondrokalsinoz*,
      osgood (schlatter*), litik|destrüktif|sklerotik (kemik) lezyon*, ağrı*,
      romatoid|inflamatuar|enflamatuar|inflamatuvar|septik|gut|psöriatik|psoriatik|reaktif artr*, artropati*, fragman*,
      deplasman*, ayrışma*, tofüs*, nodül*, birikim*, instabilite*, komplikasyon*, lenfadenopati*, yabancı cisim*,
      hemosiderin*, yer kaplayan (lezyon*), kırıklık, kırıklığı*, kırılgan*, kapsülit*, lipom, lipomu, hemanjiom*,
      fibrom*, hipoplaz*, apofizit*, ossikül*, kalsifikasyon*, osteopeni*, osteoporoz*, kompresyon,
      marjinal|kemik|kortikal erozyon*]

    traumatic: [travma*, posttravma*, impaks*, impakt*, pivot (shift|şift), kissing, öpüşen, darbe*, düşme*, çarpma*,
      çıkık*, çıkığ*, dislokasyon*, lüksasyon*, hiperekstansiyon*, valgus stres*|zorlan*|travma*, kontrkup, kaza*,
      yaralanma mekanizma*|patern*, burkulma*, çarpış*, vurma*, tekme*, darbeye, yaralanmaya bağlı|sekonder|ait, çarpıp,
      düşüş*, kompresyon tipi*|tarzı*|yaralanma*|travma*]
    degenerative: [reaktif*, dejeneratif*, aşırı yük*, yüklenme*, subkondral kist*, geod*, mekanik, atravmatik,
      stres reaksiyon*|yanıt*, strese bağlı|sekonder, nontravmatik, travmatik olmayan,
      dejeneratif değişik*|değişim*|bulgu*|görünüm*|süreç*,
      dejenerasyona|artroza|osteoartrite|kondromalaziye bağlı|sekonder]
    superficial: [yüzeyel*, yüzeysel*, sığ, parsiyel|kısmi kalınlı*|kat, yarısından az*, yarıdan az*,
      50 den|sinden az*]
    intrasubstance: [intrasubstan*, intramenisk*, interstisy*, madde içi*]
    chronic: [kronik*, uzun süreli]
    ignore: [ön|arka|anterior|posterior|post|ant boynuz*|horn*|kök*|root*|kesim*|bölüm*|yarı*,
      ön|anterior ve arka|posterior boynuz*|horn*|kök*, meniskokapsüler, derin|yüzeyel|yüzeysel lif*|tabaka*|komponent*,
      yüzeyel ve derin, derin ve yüzeyel, iç|dış kenar*|yapı*|zon*, serbest kenar*, yağ baskı*, sıvı duyarlı*|sinyal*,
      sıvıya duyarlı*, sinyal intensite*|özelli*|karakter*|yapı*|şiddet*, wiberg* (tip) (N|i|ii|iii),
      tip N|i|ii|iii patella*, tam olarak, geniş tabanlı, bursalar,
      medial|lateral|iç|dış menisküsün|menisküsten|kompartmanın|kompartmandan aksine|tersine|farklı,
      öçb|açb|acl|mcl|mkl _ aksine|tersine|farklı, her iki yüz*|boynuz*,
      medial*|lateral* (kompart*) daha belirgin|fazla|ileri olmak üzere,
      fizyolojik|normal sınır* (hafif|biraz) üzerinde*|üstünde*|aşan|aşmış*|aşmakta*|aşıyor*, fizyolojikten fazla*,
      kırıkkale*, yırtıcı*, hacim kayb*, hareket kayb*|kısıt*, ekstansiyon kayb*, güç kayb*, kilo kayb*, dış merkez*,
      iç rotasyon*, dış rotasyon*, ön çekmece*, parsiyel|kısmi volüm*|hacim*,
      medial|lateral|iç|dış menisk* komşuluğunda*|yanında*|bitişiğinde*|komşu,
      öçb|acl|mcl|mkl|iyb|açb dışında*|hariç*|haricinde*, ön|arka çapraz (bağ) dışında*|hariç*|haricinde*,
      iç|dış|medial|lateral yan|kollateral bağ|ligaman dışında*|hariç*|haricinde*, femurdan|tibiadan|kemikten,
      sinyal kayb*, tip N|i|ii|iii morfoloji*|konfigürasyon*, birkaç|kaç mm, bir|on mm, kırıkhan*,
      vidada|vidalarda|çivide kırık*]
    insufficiency: [yetmezli*, yetersizli*]
    fibula: [fibula*]
    small: [fizyolojik|normal sınır* hafif|biraz|minimal üzerinde*|üstünde*|aşan|aşmış*|aşmakta*|aşıyor*]
    refers_back: [bu|aynı kondil*|plato*|kompart*|taraf*, buradaki, burada, oradaki, orada,
      aynı yerde*|bölgede*|düzeyde*, bu düzeyde*|bölgede*, üzerindeki, üstündeki]
    presupposed: [kırıkta, kırığında, fraktürde, fraktüründe, yırtıkta, yırtığında, rüptürde, rüptüründe, efüzyonda,
      baker kistinde, popliteal kistte]
    unexplained: [nonspesifik*, non spesifik*, spesifik olmayan|değil*, özgül olmayan|değil*, açıklanamayan,
      idiyopatik*, idiopatik*,
      neden*|sebeb*|etiyoloji*|etyoloji*|köken*|kaynağı belirsiz*|bilinmeyen|bilinmiyor*|anlaşılamayan|belirlenemeyen|açıklanam*|saptanamayan,
      nedeni|sebebi|etiyolojisi|etyolojisi|kökeni|kaynağı belli|net|açık olmayan|değil*]
