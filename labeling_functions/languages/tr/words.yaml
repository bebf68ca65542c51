# A final k or t softens before a vowel (bütünlük, bütünlüğü), so stems stop short of it.
# Accents are folded, so short words are spelt out: sağ* would match "sağlam", and dış* "dışında".
joints:
  and: [ve, ile, hem, hem de, gerek, gerekse (de), yanı sıra, yanısıra]
  or: [veya, ya da, yada, yahut, veyahut, ve/veya, ne de, ne, yoksa, vs, versus]
  with: [eşlik eden, eşliğinde, ile birlikte|beraber, beraberinde, birlikte, içeren]
  # Converbs close a clause, as a full stop would. So do "apart from" and "despite", which follow what they set aside.
  stop: [ancak, fakat, ama, lakin, oysa, ayrıca, olup, olmakla (birlikte|beraber), olmasına rağmen|karşın, rağmen,
    karşın, buna karşılık, bununla birlikte|beraber, olsa da, iken, dışında, dışındaki, haricinde, haricindeki, hariç,
    başka, öte yandan, çünkü, zira, olduğundan, yalnızca, sadece,
    izlenmekle|görülmekle|saptanmakla|gözlenmekle (birlikte|beraber), izlenirken, görülürken, izlenip, buna karşın,
    öte taraftan, diğer yandan|taraftan, bunun dışında|haricinde, gel gelelim, gelgelelim, yine de, görüldüğünden,
    izlendiğinden, olabileceğinden, dolayısıyla, bu nedenle|yüzden]

words:
  # Only affirmative endings: "izlenmekte" (is seen) and "izlenmemekte" (is not seen) differ by one syllable.
  verb: [izlendi*, izlenmiş*, izlenmekte*, izleniyor*, izlenir, izlenebil*, saptandı*, saptanmış*, saptanmakta*,
    saptanıyor*, görüldü*, görülmüş*, görülmekte*, görülüyor*, görünmekte*, görünüyor*, gözlendi*, gözlenmiş*,
    gözlenmekte*, gözleniyor*, gözlemlendi*, gözlemlenmiş*, gözlemlenmekte*, mevcut, mevcuttur, mevcuttu, var, vardır,
    vardı, bulundu, bulunmuş*, bulunmakta*, bulunuyor*, rastlandı*, rastlanmış*, edildi, edilmiş*, edilmekte*, etmekte*,
    etmiş*, ediyor*, dikkat* çekti|çekmiş*|çekmekte*|çekiyor*, değerlendirildi, değerlendirilmiş*, değerlendirilmekte*,
    yorumlandı, yorumlanmış*, ölçüldü, ölçülmüş*, ölçülmekte*, göstermekte*, göstermiş*, gösteriyor*, seçilmekte*,
    seçiliyor*, belirlendi, belirlenmiş*, kaydedildi, kaydedilmiş*, gelişmiş*, oluşmuş*, uzanmakta*, uzanıyor*,
    görünümdedir, görünümündedir, izl, "( + )", görüyorum, görüyoruz, gördüm, gördük, izledim, izledik, izliyorum,
    izliyoruz, saptadım, saptadık, buldum, bulduk, birikmiş, birikmiştir, duruyor, gözüküyor*, göze çarp*, taşımakta*,
    içermekte*, içeriyor*, izlndi]
  normal: [normal, normaldir, normaldi, normaller*, doğal, doğaldır, doğaldı, olağan, olağandır, olağandı, tabi, tabii,
    tabiidir, tabidir, intakt*, intact*, sağlam, sağlamdır, sağlamdı, salim, salimdir, sağlıklı, sağlıklıdır, korunmuş*,
    korunmakta*, korunuyor*, korunan, korundu*, korumakta*, koruyor*, korumuş*, muntazam*, düzgün, düzgündür, düzenli,
    düzenlidir, özelliksiz*, sorunsuz*, temiz, temizdir, fizyolojik*, kesintisiz*, devamlı, devamlıdır,
    normal|olağan|doğal|tabii sınırlar*,
    özellik|patoloji|anormallik|anomali|sorun|problem yok*|izlenmed*|izlenmem*|izlenmiyor*|saptanmad*|saptanmam*,
    özellik|patoloji|anormallik|anomali|sorun|problem görülmed*|görülmem*|görülmüyor*|gözlenmed*|gözlenmem*,
    özellik|patoloji|anormallik göstermem*|göstermed*|göstermiyor*|bulunmam*|bulunmad*,
    özellik|patoloji arz|tespit etmem*|etmiyor*|edilmed*|edilmem*,
    bütünlü*|devamlılı*|süreklili* tam|tamdır|mevcut*|izlenmekte*|izlendi|izlenmiş*|izleniyor*|sürmekte*, n,
    sapasağlam*, yerli yerinde, iyi durumda*, kusursuz*, problemsiz*, nrml,
    patolojik|anormal sinyal* (değişik*|artı*|intensite*) yok*|izlenmed*|izlenmem*|izlenmiyor*|saptanmad*|saptanmam*,
    patolojik|anormal sinyal* (değişik*|artı*|intensite*) görülmed*|görülmem*|gözlenmed*|gözlenmem*|rastlanmam*,
    patolojik|anormal sinyal*|bulgu* (değişik*|artı*) mevcut|tespit değil*|edilmed*|edilmem*,
    patolojiye|özelliğe|anormalliğe rastlanmad*|rastlanmam*, etkilenmemiş*,
    bütünlü*|devamlılı*|süreklili* bozulmam*|bozulmad*|kaybolmam*, takip edilebil*, yaşa|yaşına|yaşla uygun*|uyumlu*,
    patolojik|anormal bulgu*|görünüm*|değişiklik yok*|izlenmed*|izlenmem*|saptanmad*|saptanmam*,
    patolojik|anormal bulgu*|görünüm* rastlanmad*|rastlanmam*|görülmed*|görülmem*|izlenmiyor*,
    (bir|herhangi|hiçbir) sorun*|problem*|sıkıntı*|terslik*|kusur*|anormallik|özellik|patoloji* yok*|görmed*|görmüyor*|göremed*|bulmad*|bulamad*|bulunmuyor*|saptamad*|izlemed*|görünmüyor*|gözükmüyor*|çıkmad*,
    sorun*|problem*|patoloji*|özellik|anormallik mevcut|tespit|dikkat*|söz (konusu) değil*|edilmed*|edilmem*|çekmed*|çekmem*|çekmiyor*,
    bir|hiçbir şey|şeyi|şeyleri yok*|görmed*|görmüyor*|bulmad*|olmamış*|çıkmad*,
    kayda|dikkate|belirtmeye değer (bir) bulgu*|özellik|şey|patoloji* yok*|izlenmed*|izlenmem*|saptanmad*|saptanmam*|görülmed*,
    patolojik|anormal (bir) bulgu*|görünüm*|sinyal* görmed*|görmüyor*|bulunmam*|rastlamad*|gözlenmed*|gözlenmem*,
    patolojiye|soruna|probleme|anormalliğe rastlamad*|rastlanmad*|rastlanmam*,
    söylenecek|söyleyecek|diyecek (bir) (şey|söz|sözüm) yok*, gayet|oldukça|çok iyi, iyidir,
    iyi görün*|korun*|halde*|gözük*, mükemmel*, tertemiz*, yerindedir, yerinde duruyor*, yolunda, yolundadır,
    hasar|zarar görmem*, etkilenmed*, doğallığını koru*, normalliğini koru*, muhafaza et*|ed*, idame et*|ed*, eksiksiz*,
    noksansız*, lekesiz*, pürüzsüz*, bütündür, tek parça (halinde*), süreklidir,
    baştan sona izlenebil*|izleniyor*|izlenmekte*|izlendi, nl, norm, dğl, olğ, intak, wnl, hepsi|tümü yerinde,
    beklendiği|gerektiği gibi*, beklenen görünüm*|sınır*, alışıl* görünüm*,
    sinyal* (her) (yerde|tarafta) homojen|homojendir, iyi,
    kayda|dikkate değer (bir) bulguya|özelliğe|patolojiye rastlanmad*|rastlanmam*|rastlamad*,
    patolojik|anormal sinyal*|bulgu* (değişik*|artı*|intensite*) ayırt|ayırd edilmed*|edilmem*,
    patolojik|anormal sinyal* (değişik*|artı*|intensite*) dikkat* çekmed*|çekmem*,
    devamlılık|süreklilik|bütünlük göstermekte*|gösteriyor*|göstermiş*]
  abnormal: [anormal*, patoloji, patolojik, patolojisi]
  unassessable: [değerlendirilem*, değerlendirme (optimal) yapılam*, yorum yapılam*, yorumlanam*,
    değerlendir* (oldukça) kısıtlı*|sınırlı*|suboptimal*|güç|güçtür|zor|zordur|yetersiz*,
    değerlendir* mümkün değil*|olmam*|olmad*, tanısal değil*, inceleme|görüntü alanı dışında kal*, değerlendirem*,
    yorumlayam*, yorum|değerlendirme yapam*|getirilem*, yorumda bulunulam*|bulunam*,
    yorum|değerlendirme (yapmak|yapılması|yapabilmek) mümkün|olanaklı değil*|olmam*|olmad*|olmuyor*,
    yorum|değerlendirme yapmak güç*|zor*|olanaksız*|imkansız*|sakıncalı*,
    yorum* (yapma*) olanağı|imkanı|şansı yok*|bulunmam*|olmam*|olmad*,
    değerlendir* olanağı|imkanı|şansı yok*|bulunmam*|olmam*|olmad*|bulunam*, değerlendir* olanaksız*|imkansız*,
    değerlendir*|yorum* (_) olanak|imkan|izin|elverişli|uygun|yeterli vermem*|vermiyor*|vermed*|tanımam*|tanımıyor*|değil*,
    değerlendir*|yorum* elvermem*|elvermiyor*,
    değerlendir*|yorumu* (_) engelle*|kısıtla*|güçleştir*|zorlaştır*|sınırla*|önle*, değerlendir* engel*,
    değerlendirme dışı*, değerlendirilebilir değil*, (bir|hiçbir) şey söylenem*|söyleyem*|denem*|diyem*|denilem*,
    şey söylemek (mümkün) değil*|güç*|zor*|olmam*, fikir (beyan) verilem*|verem*|edinilem*|edilem*|edem*|yürütülem*,
    görüş bildirilem*|bildirem*|belirtilem*|verilem*, hüküm verilem*|verem*,
    kanaate|sonuca|yargıya|kanıya varılam*|varam*, incelenem*, görüntülenem*, tetkik edilem*, anlaşılam*, kestirilem*,
    kestirem*,
    inceleme|görüntü|görüntüleme|tetkik|çekim|kesit|görüş|tarama alanı*|plan* dışında*|girmem*|girmed*|girmiyor* (kal*),
    inceleme*|görüntü*|tetkik*|çekim*|alan*|kesit* dahil değil*|edilmem*|edilmed*|olmam*,
    kesitlere|görüntülere|alana|incelemeye girmem*|girmed*|girmiyor*, fov dışı* (kal*), kapsam* dışı* (kal*),
    kapsanmam*, kapsanmad*,
    artefakt* (ile|tarafından|altında|nedeniyle|yüzünden) (_) örtül*|örtülü*|maskelen*|gizlen*|silinmiş*|kapan*|gölgelen*|kalmış*|kalıyor*|kalmakta*,
    artefakt* nedeniyle|yüzünden|dolayı|bağlı (net) (olarak) seçilem*|izlenem*|görülem*|seçilmiyor*,
    artefakt* nedeniyle|yüzünden|dolayı|bağlı (net) (olarak) ayırt edilem*,
    tanısal (kalitede|nitelikte|değerde) değil*|olmam*, nondiagnostik*, non diagnostik*,
    yeterince|yeterli|optimal|iyi (olarak|düzeyde|kalitede) görüntülenmed*|görüntülenmem*|gösterilem*|değerlendirilmed*|incelenmed*,
    sağlam|intakt|normal (olup) olduğu*|olmadığı* (net|kesin) (olarak) söylenem*|söyleyem*|belirlenem*|anlaşılam*|değerlendirilem*|doğrulanam*,
    konusunda|hakkında (_) emin değil*|olunam*|olam*, konusunda|hakkında (_) (_) karar verilem*|verem*,
    bütünlü*|devamlılı* şüpheli*|kuşkulu*|belirsiz*|tartışmalı*, sağlam|intakt olup olmadığı*, anlaşılmıyor*,
    kesin|net konuşmak güç*|zor*, kesin|net konuşulam*|konuşam*, aynı şey* söylenem*|söyleyem*,
    iyi|optimal|yeterince seçilem*|izlenem*|görülem*|seçilmiyor*|seçilmem*]
  left: [sol, solda, soldaki, sl]
  right: [sağ, sağda, sağdaki]
  bilateral: [bilateral, her iki, iki taraflı|yanlı]
  trace: [minimal*, eser, eser miktar*, çok az|hafif|küçük, milimetrik, sıvama (tarzı*|şeklinde), silik, minik,
    belli belirsiz, minör, min, cüzi*, çok ufak, minicik, küçücük, ufacık, önemsiz (miktar*), ihmal edilebilir,
    yok denecek kadar az, iz miktar*, tama yakın gerile*|regrese|rezorbe|kaybol*]
  small: [hafif, hafifçe, hafiftir, az, azdır, azıcık, biraz, küçük*, ufak, ılımlı, düşük derece*|evre*|grade*, erken,
    başlangıç*, başlayan, bir miktar, sınırlı miktar*, hf, haf, azca, az miktar*, düşük miktar*|hacim*, hafiften,
    ufaktır, insipiyan, başlangıç (aşama*|düzey*|dönem*|evre*), fazla|çok değil*]
  moderate: [orta derece*|düzey*|miktar*|şiddet*|boy*|büyüklük*|hacim*|evre*, hafif|az (ila) orta, moderate, ortadır,
    mutedil, ılımlı orta]
  large: [ileri, ileridir, şiddetli*, ağır, ciddi, masif, büyük, büyüktür, dev, bol, belirgin, belirgindir, aşırı,
    geniş, yüksek derece*|evre*|grade*, çok|fazla miktar*, ilerlemiş*, kocaman, iri, fazlaca, bolca, boldur, muazzam,
    devasa]
  remaining: [diğer, diğerleri, (geri) kalan, öteki, ek, ilave, yeni, ikinci bir]
  grade_word: [grade, grad, greyd, gr, evre, evresi, derece, dereceli, derecede, dereceden]
  range: [ila, ile, veya]
  mm: [milimetre*]
  cm: [santim*]
  earlier: [önceden, önceki, eskiden, evvelce, daha önce, öncekinde]
  distance: [proksimalinde, distalinde, uzağında, yukarısında, aşağısında, uzaklıkta, mesafede, uzakta]
  # Phrases that look like a cue or a verdict and are none.
  ignore: [(belirgin|anlamlı) değişiklik|fark|farklılık göstermem*|göstermey*|göstermed*|göstermiyor*,
    fark|farklılık|progresyon|ilerleme|gerileme|regresyon yok*|izlenmed*|izlenmem*|saptanmad*|saptanmam*,
    kısmen|parsiyel gerile*|iyileşmiş*|rezorbe|kaybolmuş*, normal varyant*|varyasyon*, normalden, normale (göre),
    normalin, şüphesiz, kuşkusuz, şüphe|kuşku yok*|bırakma*, en az, en geniş|büyük|belirgin, daha belirgin|az|hafif,
    büyük ölçüde|oranda, ileri tetkik*|inceleme*|değerlendirme*, düzgün sınırlı|konturlu|kenarlı, gram negatif,
    akut olmayan, spesifik olmayan, homojen olmayan, (mr) uyumlu olmayan, ne yazık ki, her ne kadar, ne kadar,
    ne var ki, ne yazıkki, değişiklik|değişim olmamış*|olmadı*|olmamakta*,
    tamamen|tam|tümüyle|tamamıyla (olarak) gerilemem*|kaybolmam*|düzelmem*|iyileşmem*, ortadan kalkmam*,
    uzanım|uzanımı|ilerleme|büyüme göstermem*|göstermiyor*|göstermey*,
    önceki|eski tetkikte|incelemede|çekimde bulunmayan|izlenmeyen|olmayan|saptanmayan|görülmeyen, olsun olmasın,
    ne durumda, ne de olsa, şüpheye|kuşkuya yer bırakma*|yok*, sorun|problem değil*,
    seçilebildiği|görülebildiği|değerlendirilebildiği|izlenebildiği kadar*, değerlendirilebilen,
    önceki|eski tetkikte|incelemede|çekimde sağlam|normal|intakt|doğal|salim olan|izlenen|görülen|görünen,
    daha önce sağlam|normal|intakt|doğal|salim olan|izlenen|görülen,
    iyi huylu|sınırlı|bilinen|günler|çalışmalar|dilekler*|olur|olacak*|gelm*, daha|en iyi, iyi ki,
    YYYY de|da|te|ta|deki|daki|teki|taki|yılı|yılındaki|senesindeki (mr|mrg|bt) tetkike|incelemeye|tetkikine|incelemesine|tetkikle|incelemeyle,
    YYYY deki|daki|teki|taki|yılındaki tetkik|inceleme|mr|mrg ile,
    geçen yılki|seneki tetkike|incelemeye|tetkikle|incelemeyle,
    eski tetkike|incelemeye|tetkikle|incelemeyle|tetkiklerle, eski tetkik|inceleme|tetkikler ile,
    N yıl|ay|sene önceki tetkike|incelemeye|tetkikle|incelemeyle, N yıl|ay|sene önceki tetkik|inceleme|mr|mrg ile]
  likewise: [(de|da) öyle, (de|da) öyledir, keza, hakeza, aynı şekilde*|durumda*|biçimde*, benzer şekilde*|biçimde*,
    (de|da) aynısı, de|da aynı|aynıdır, aynen, için de (aynı|aynısı) (durum|şey) geçerli*, aynı durum|şey,
    (de|da) aynı şekilde*|durumda*|biçimde*]
  only: [yalnız, bir tek, sırf]
  versus: [yoksa, vs, versus]
  now: [şimdi, bugün, şu an|anda, bu tetkikte|incelemede, güncel, bu kez|sefer|defa, mevcut tetkikte|incelemede]
  confirms: [doğrulandı, doğrulanmıştır, doğrulanmaktadır, teyit edildi|edilmiştir]

numbers:
  1: [birinci]
  2: [iki, ikinci]
  3: [üç, üçüncü]
  4: [dört, dördüncü]
  5: [beş]
  6: [altı]
  7: [yedi]
  8: [sekiz]
  9: [dokuz]
  20: [yirmi]
  30: [otuz]
