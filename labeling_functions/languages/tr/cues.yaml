# The verb comes last, so most cues follow their findings. Each negative stem runs far enough into -me/-ma to miss the
# affirmative -mekte/-makta: izlenmed*, izlenmem* and izlenmiyor*, never izlenme*.
cues:
  negation:
    after: [olmayıp,
      yok, yoktur, yoktu, değil, değildir, değildi, negatif, negatiftir, hayır, izlenmed*, izlenmem*, izlenmiyor*,
      izlenmez*, saptanmad*, saptanmam*, saptanmıyor*, saptanmaz*, saptanam*, görülmed*, görülmem*, görülmüyor*,
      görülmez*, görünmem*, görünmüyor*, gözlenmed*, gözlenmem*, gözlenmiyor*, gözlemlenmed*, gözlemlenmem*,
      gözlemlenmiyor*, gözükmüyor*, gözükmem*, rastlanmad*, rastlanmam*, rastlanmıyor*, rastlanılmad*, rastlanılmam*,
      rastlamad*, bulunmad*, bulunmam*, bulunmuyor*, bulunmaz*, seçilmed*, seçilmem*, seçilmiyor*, belirlenmed*,
      belirlenmem*, kaydedilmed*, kaydedilmem*, görmed*, görmüyor*, izlemed*, izlemiyor*, saptamad*, izlenem*, seçilem*,
      görülem*, gösterilem*, gösterilmed*, gösterilmem*, olmadı*, olmamış*, olmamakta*,
      (tespit|ayırt|ayırd|tesbit|not|tarif|vizüalize) edilmed*|edilmem*|edilmiyor*,
      tespit|ayırt|ayırd|tesbit|vizüalize edilem*, dikkat* çekmed*|çekmem*|çekmiyor*, eşlik etmem*|etmed*|etmiyor*,
      göstermem*, göstermed*, göstermiyor*, göstermez*, içermem*, içermiyor*, içermez*, oluşturmam*, oluşturmuyor*,
      oluşmam*, gelişmem*, gelişmed*, düşünülmed*, düşünülmem*, düşünülmüyor*, düşünmüyor*, düşünmed*, düşündürmem*,
      düşündürmed*, düşündürmüyor*, düşündürmez*, desteklemem*, desteklemiyor*, desteklenmem*, karşılamam*,
      karşılamıyor*, taşımam*, taşımıyor*, lehine|olarak değerlendirilmed*|değerlendirilmem*|yorumlanmad*|yorumlanmam*,
      ekarte edildi*|edilmiş*, dışlandı*, dışlanmış*, artmadı*, bozulmamış*, ekarte edilmekte*|edilir|olmuş*,
      dışlanmakta*, kalmamış*, kalmadı*, müşahede edilmem*|edilmed*, artmam*, artmıyor*, devam etmem*|etmiyor*,
      tariflemiyor*, tariflemed*, tariflemem*, tanımlamıyor*, tanımlamad*, tanımlanmad*, tanımlanmam*,
      tarif etmiyor*|etmed*|etmem*, duyulmad*, duyulmam*, duyulmuyor*, alınmadı*, alınmamış*, işitilmed*, kullanmıyor*,
      kullanmam*, yaşamad*, yaşamam*, yaşanmad*, geçirmed*, geçirmem*, bildirmed*, bildirilmed*, belirtmed*, üremed*,
      olmuyor*, palpe edilmed*|edilmem*|edilem*, ele gelmed*|gelmiyor*|gelmem*, yokmuş, olmamakla, olmamasına, olmasa,
      bulmad*, bulamad*, bulmuyor*, bulamıyor*, göremed*, göremiyor*, görmem*, görünmed*, gözükmed*, gözlemed*,
      gözlemlemed*, gözlemlemiyor*, saptamıyor*, saptayamad*, rastlamıyor*, rastlayamad*, rastlanamad*, rastlanamam*,
      bulunamad*, bulunamam*, seçemed*, seçemiyor*, izleyemed*, izleyemiyor*,
      tespit|tesbit|ayırt|ayırd|fark etmed*|etmiyor*|edemed*, fark edilmed*|edilmem*|edilmiyor*,
      göze|gözüme|gözümüze çarpmad*|çarpmıyor*|çarpmam*|ilişmed*, izlenmd*, saptanmd*, görülmd*, gözlenmd*, izlnmed*,
      izlnmd*, eser|iz yok*, söz konusu değil*|olmam*, söz|bahis edilem*, bahsedilem*,
      ekarte ettim|ettik|ediyor*|etmekte*, dışladım, dışladık, dışlıyor*, dışlamakta*, birikmem*, birikmed*, toplanmam*,
      toplanmad*, oluşmad*, çıkmadı*, ortaya konmad*|konmam*|konulmad*|konulmam*|konamad*|konamam*|konulam*,
      doğrulanmad*, doğrulanmam*, doğrulamıyor*, teyit edilmed*|edilmem*, desteklenmed*, desteklenmiyor*,
      barındırmıyor*, barındırmam*, sergilemiyor*, sergilemem*, içermed*, uğramam*, uğramadı*,
      yol açmam*|açmıyor*|açmad*, neden olmam*|olmuyor*|olmad*, nüks etmem*|etmed*, tekrarlamam*, izlenmemekle, neg,
      yoklar, menfi, menfidir, namevcut, belirmem*, imaj* alınmam*|alınmad*, geçerli değil*, belirmiyor*]
    before: [ne, ne de]
    # Participles deny what stands right before them.
    just_after: [olmayan, olmaksızın, olmadan, izlenmeyen, izlenmeksizin, izlenmeden, saptanmayan, saptanmaksızın,
      görülmeyen, bulunmayan, bulunmaksızın, göstermeyen, göstermeksizin, içermeyen, oluşturmayan, oluşturmaksızın,
      oluşturmadan, düşündürmeyen, karşılamayan, taşımayan, eşlik etmeyen|etmeksizin|etmeden, eşlik etmediği,
      yol açmayan, neden olmayan, ziyade, yokluğu*, yokluğunda, seçilmeksizin, seçilmeyen, seçilmeden,
      görülmeksizin, görülmeden, saptanmadan, gözlenmeyen, gözlenmeksizin, içermeksizin, içermeden, göstermeden,
      izlenemeyen, düşündürmeksizin, lehine|olarak değerlendirilmeyen|yorumlanmayan|düşünülmeyen, dönüşmemiş*,
      dönüşmeyen, barındırmayan, açmadan, yol açmaksızın|açmadan, neden olmaksızın|olmadan, lehine olmayan,
      uyumlu olmayan, kriter* karşılamayan, gelişmeksizin, gelişmeden]
    prefix: [non]
    inside: [ağrısız, ödemsiz, yırtıksız, kırıksız, efüzyonsuz, effüzyonsuz, lezyonsuz, hasarsız, ateşsiz, afebril,
      yırtılmam*, kopmam*, incelmem*, daralmam*, aşınmam*, kalınlaşmam*, kontrastlanmam*, kontrastlanmay*, kırılmam*,
      zedelenmem*, genişlemem*, toplanmam*, birikmem*]
    suffix: [taklit eden|etmekte*|edebil*]
  resolved:
    after: [artık (net) izlenmed*|izlenmem*|izlenmiyor*|görülmem*|görülmüyor*|saptanmam*|yok*,
      tamamen|tümüyle|tam|total|tamamıyla (olarak) gerile*|regrese|kaybol*|düzel*, rezorbe (olmuş*|oldu*), rezolüsyon*,
      ortadan kalk*, kaybolduğu, düzelmiş*, düzeldi*, çıkarılmış*, çıkarıldı*, eksize edil*, kaybolmuş*, kayboldu*,
      tamamen|tümüyle|tamamıyla|bütünüyle (olarak) çekilmiş*|geçmiş*|silinip|emilmiş*|boşalmış*|çözülmüş*|yatışmış*|sönmüş*|dağılmış*,
      bütünüyle gerile*|kaybol*|düzel*, eser|iz kalmam*|kalmad*, geriye (bir|hiçbir) şey|iz kalmam*|kalmad*, rezolü*,
      rezolve (olmuş*|oldu*), resorbe (olmuş*|oldu*), emilmiş*, sebat etmem*|etmiyor*|etmed*, yok olmuş*|oldu*,
      iz bırakmadan (gerile*|kaybol*|düzel*|iyileş*), yatışmış*, artık mevcut değil*,
      artık (net) seçilmiyor*|seçilmem*|gözlenmiyor*|gözlenmem*|görmüyor*|görünmüyor*|bulunmam*, kaybolmuş, düzelmiş,
      rezorbe olmuş|olan]
    just_before: [kaybolmuş, kaybolan, düzelmiş, rezorbe olmuş|olan]
    just_after: [geçmiş, geçti]
  hedge:
    before: [belki, acaba, ayırıcı tanıda|tanısında|tanılar*, sanki, galiba, sanırım, zannedersem, ya]
    after: [olabilir*, olabilece*, olabilen, şüphesi*, şüphe, kuşkusu*, kuşku, şüphelen*, olasılığı*, ihtimali*,
      açısından|yönünden|için|bakımından (oldukça|yüksek|kuvvetle) şüpheli*|kuşkulu*|anlamlı*, şüphelidir, kuşkuludur,
      olasıdır, mümkündür, dışlanam*, dışlanmam*, dışlanmad*, dışlayam*, ekarte edilem*|edilmem*|edilmed*|edem*,
      ekarte|dışlamak (etmek) mümkün değil*|olmam*|olmad*, dışlamak|ekartasyonu (_) güç*|zor*,
      ayrım*|ayırım* (net|kesin|tam) (olarak) yapılam*, ayrım*|ayırım* (net|kesin) güç*|zor*|değil*,
      kesin|net (olarak) değil*|söylenem*, emin olunam*|değil*, karar verilem*, olup olmadığı*, belirsizdir,
      ayırıcı tanı*, akla gel*|getir*, akılda tutul*|bulundur*, düşünülebil*, düşündürebil*, temsil edebil*,
      düşünülmeli*, eşlik edebil*, izlenimi ver*|alın*|uyandır*, tartışmalı*, net değil*, ayırt edilmesi güç*|zor*,
      kesinleştirilem*, doğrulanam*, açısından|yönünden (net|optimal) değerlendirilem*,
      "mı|mu (,) (olduğu*) (net|kesin|tam) (olarak) ayırt|ayırd edilem*|edem*",
      "mı|mu (,) (olduğu*) (net|kesin|tam) (olarak) belli|anlaşılır|açık değil*",
      birbirinden (net|kesin) (olarak) ayırt|ayırd edilem*|edem*, birbirinden (net|kesin) ayrılam*|ayıram*,
      (yırtıktan|kırıktan|artefakttan|dejenerasyondan|skardan|gangliondan) ayrılamam*|ayrılamad*|ayrılamıyor*|ayıram*,
      yırtıktan|kırıktan|artefakttan|dejenerasyondan|skardan|gangliondan|değişiklikten|dokusundan|değişikliklerden|etkisinden (net|kesin) (olarak) ayırt|ayırd edilem*|edem*,
      ayrım*|ayırım* (net|kesin|tam) yapam*|yapılmam*, ayrım*|ayırım* (yapmak) mümkün değil*|olmam*|olmad*,
      ayırt|ayırd etmek güç*|zor*, ayırt|ayırd etmek mümkün değil*|olmam*|olmad*,
      (ancak|sadece|yalnızca|yalnız) olası|şüpheli|kuşkulu|muhtemel|olasılık|ihtimal|şüphe (olarak|düzeyinde) kabul|değerlendiril*|yorumlan*|raporlan*|bildiril*|kal*|belirtil*|not,
      açısından|yönünden|için|bakımından ancak|sadece|yalnızca|yalnız şüpheli*|kuşkulu*|anlamlı*,
      (ancak|sadece|yalnızca|yalnız) (bir) şüphe*|kuşku*|olasılık*|ihtimal* (düzeyinde*|ibaret*|öteye|ötesine) (geçmem*|geçmiyor*|gitmem*|gitmiyor*),
      kesin|net (bir) (tanı*|karar*|şey) konulam*|konam*|koyam*|verilem*|verem*|söyleyem*|söylenem*|denem*|diyem*,
      kesin|net (olarak) gösterilem*|kanıtlanam*|belirlenem*, kesin|net olmamakla|olmasa,
      kesinlik kazanmam*|kazanmad*|taşımam*|taşımıyor*|yok*, kesinleşmem*, kesinleşmed*, emin olam*|olunm*,
      karar verem*, karar vermek güç*|zor*, söylemek güç*|zor*, belli değil*, teyit edilem*|gerek*, doğrulanmalı*,
      teyide muhtaç*, kuşkulan*, şüphe* uyandır*|var*|mevcut*, kuşku* uyandır*,
      gibi duruyor*|görünüyor*|geldi*|geliyor*, andırmakta*, andırıyor*, kaynaklanabil*, gösterebil*, yansıtabil*,
      bulunabil*, uzak tutulam*, göz ardı edilem*|edilmemeli*, gözardı edilem*|edilmemeli*, reddedilem*, yadsınam*,
      ihtimal dışı değil*, olasılık dışı değil*, dışlanması (_) güç*|zor*, dışlanması mümkün değil*|olmam*,
      ekarte edilmesi|etmek (_) güç*|zor*, ekarte edilmesi mümkün değil*|olmam*, yok diyem*|denem*|denilem*,
      olmadığı* söylenem*|söyleyem*, tanısı* (için) yeterli değil*, belirsiz, müphem*, meşkuk*,
      izlenimi (mevcut*|var*|edin*), düşük olasılık*|ihtimal*, olasılık|ihtimal dahilinde*,
      olası görün*|gözük*|kabul|bulun*, ikna olmad*|olam*, ikna edici değil*, olsa gerek*,
      kesin (olarak) kabul edilm*|edilem*, kesin sayılm*|sayılam*, var mı yok mu,
      olup olmadığı* (net|kesin) (olarak) ayırt|ayırd edilem*|edem*, ayrımı|ayırımı için|açısından|amacıyla,
      bulunup bulunmadığı* (net|kesin) (olarak) ayırt|ayırd edilem*, eşlik edip etmediği*,
      eşlik edip etmediği* (net|kesin) (olarak) ayırt|ayırd edilem*, dışlamaz]
    beside: ["?", şüpheli, kuşkulu, şüph, olası]
    just_before: [olası]
    just_after: [mı, mu, mıdır, mudur]
  probable:
    before: [muhtemel, muhtemelen, olasılıkla, ihtimalle, büyük|yüksek olasılıkla|ihtimalle, ön|ilk planda,
      kuvvetle muhtemel, öncelikle]
    after: [muhtemeldir, düşündür*, düşünüldü*, düşünülmüş*, düşünülmekte*, düşünülüyor*, düşünülen, düşünüyor*,
      telkin ed*|et*, düşündüm, düşündük, lehine düşünül*, akla yakın*, ön plandadır]
  compatible:
    after: [(ile) uyumlu*, lehine*, temsil eden|etmekte*, işaret eden|etmekte*]
  differential:
    either: [veya, ya da, yada, yahut, ve/veya]
  history:
    after: [öyküsü*, hikayesi*, anamnezi*, nedeniyle takip*|izlenen|tedavi, tanısıyla takip*|izlenen|tedavi,
      tanısı ile takip*|izlenen|tedavi, geçiren, geçirdiği (bilinen), tedavisi gör*,
      tanısı al*|konmuş*|konulmuş*|konan|konulan, bilinen hasta*|olgu*, tanılı (hasta*|olgu*), denmiş, denilmiş,
      söylenmiş, nedeniyle|nedenli (_) (_) (_) uygulanan|yapılan|uygulanmış|edilen|edilmiş|olan hasta*|olgu*,
      sonrası|sonrasında kontrol*|takip*]
    before: [öyküde, öyküsünde, özgeçmişinde, anamnezde, anamnezinde, hikayesinde, öyküsünden, geçmişte, geçmişinde,
      çocuklukta, çocukluğunda, gençliğinde]
  surgery:
    beside: [opere, ameliyatlı]
    just_after: [onarımı*, onarılmış*, tamiri*, tamir edil*, ameliyatı*, operasyonu*, cerrahisi*,
      nedeniyle|nedenli opere|ameliyat*, dikilmiş*, dikildi*, sütüre (edil*), onarıldı*]
  old:
    beside: [eski, iyileşmiş*, kaynamış*, sekel, N yıl|ay|sene önce*, yıllar önce*,
      YYYY de|da|te|ta|deki|daki|teki|taki|yılında*|senesinde*, year|yıl de|da|te|ta|deki|daki|yılında*,
      geçen yıl|sene|yılki|seneki, seneler önce*, aylar önce*, konsolide, remodele, iyileşen]
    just_before: [geçirilmiş, eskiye ait]
    just_after: [sekeli*, sekeline, sekelleri*, eskidir]
    after: [(tamamen|tam|tümüyle|sorunsuz) (olarak) kaynamıştır|kaynadı|kaynadığı|iyileşmiştir|iyileşti|iyileştiği,
      eskiye aittir, eski tarihlidir]
  prior:
    before: [önceki|eski (tarihli) (mr|mrg|bt) tetkikte*|incelemede*|tetkikinde*|incelemesinde*|raporda*|çekimde*,
      önceki|eski mr|mrg|bt de|da|deki|daki, önceden, daha önce, evvelce, ameliyat|operasyon|tedavi öncesi*,
      önceki|eski|geçen|ilk (tarihli) tetkikte*|incelemede*|çekimde*|filmde*|kontrolde*|görüntülemede*|görüntülerde*|çalışmada*|mrda|mrde|mrgde,
      YYYY|date|tarih tarihli (_) tetkikte*|incelemede*|çekimde*|raporda*]
  persists:
    either: [halen, hala, yine, tekrar, stabil*, sebat*, devam et*|ed*, sürmekte*, sürüyor*, değişmem*, değişmed*,
      benzer*, aynı, aynıdır, persistan, büyümüş*, küçülmüş*, ilerlemiş*, gerilemiş*, gerileme, şimdi, güncel,
      bu tetkikte|incelemede, bu kez|sefer|defa, bugün, bugünkü, mevcut tetkikte|incelemede, şu an|anda,
      anlamlı|belirgin değişiklik|değişim|farklılık|fark yok*|izlenmed*|izlenmem*|saptanmad*|saptanmam*,
      göre|kıyasla (belirgin|anlamlı) artmam*|azalmam*|artmadı*|azalmadı*, boyut* artmam*|azalmam*|artmadı*|azalmadı*,
      tama yakın gerile*|regrese|rezorbe|kaybol*, azalmakla|gerilemekle|küçülmekle (birlikte|beraber)]
  query:
    after: [ön tanısı*|tanılı|tanıları*, öntanısı*, şüphesi ile|nedeniyle, şüphesiyle, araştırılması*, araştırması*,
      ekartasyonu (için|amacıyla), riski*, sorulmakta*, soruluyor*, var mı,
      açısından|yönünden|için (_) (ile) (_) önerilir|önerilmekte*,
      şüphesi|kuşkusu|şüphesiyle|düşünülerek|açısından|yönünden (ile) yönlendir*|gönderil*|gönderd*|sevk|refere|istenen|istenmiş*|istendi,
      kuşkusuyla, kuşkusu ile|nedeniyle, sorusuyla, sorusu ile, öntanısıyla, ön tanısıyla, sorgulan*, sormuşsunuz,
      soruyorsunuz, sordunuz, şüphelenmişsiniz, şüpheleniyorsunuz, şüphelendiniz, düşünmüşsünüz, düşünüyorsunuz,
      dışlanması için|amacıyla|isten*, ekartasyonu isten*, araştırılmak üzere, araştırılıyor, araştırılmakta*,
      kuşkulandığınız|şüphelendiğiniz|düşündüğünüz hasta*|olgu*, düşünülen|şüphelenilen hasta*|olgu*,
      şüphesi|kuşkusu olan|bulunan hasta*|olgu*]
    before: [muayenede, fizik muayenede]
  generic:
    prefix: [dr|doç|prof (_)]
    suffix: [poliklini*, (tedavi) merkezi, protokol*, önlenmesi, profilaksisi, için duyarlılı*, kliniği]
  conditional:
    before: [eğer, şayet]
    after: [halinde, durumunda, varsa, olursa, gelişirse, saptanırsa, önlemek için|amacıyla]
  family:
    either: [aile öyküsü*|hikayesi*, ailede, ailesinde]
  other_side:
    before: [kontralateral, kontrlateral, karşı|diğer|öbür taraf*|diz|dizde*|dizin*,
      karşı|diğer|öbür|öteki dizi*|dize|ekstremite*, öteki diz|dizde*|taraf*]

words:
  # Denials of something other than the finding beside them.
  ignore: [değişiklik|değişim yok*|izlenmed*|izlenmem*|saptanmad*|saptanmam*|gözlenmed*|görülmed*,
    yanıt|cevap alınmad*|alınam*|yok*, kontrast (madde) tutulum* göstermem*|göstermed*|göstermiyor*]

# For `assess()`.
narrative:
  background: [bilinen]
  standing: [hipertansiyon, diyabet, diabetes mellitus, hiperlipidemi, koah, astım, koroner arter hastalığı,
    hipotiroidi, obezite, osteoporoz, epilepsi, demans, depresyon, kronik _]

joints:
  stop: [olan hasta*|olgu*]
