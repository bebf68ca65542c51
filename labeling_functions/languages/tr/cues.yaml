# The verb comes last, so most cues follow their findings. Each negative stem runs far enough into -me/-ma to miss the
# affirmative -mekte/-makta: izlenmed*, izlenmem* and izlenmiyor*, never izlenme*.
cues:
  negation:
    after: [yok, yoktur, yoktu, değil, değildir, değildi, negatif, negatiftir, hayır, izlenmed*, izlenmem*, izlenmiyor*,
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
      dışlanmakta*, kalmamış*, kalmadı*, müşahede edilmem*|edilmed*, azalmam*, artmam*, artmıyor*, ayrılmam*,
      devam etmem*|etmiyor*, tariflemiyor*, tariflemed*, tariflemem*, tanımlamıyor*, tanımlamad*, tanımlanmad*,
      tanımlanmam*, tarif etmiyor*|etmed*|etmem*, duyulmad*, duyulmam*, duyulmuyor*, alınmadı*, alınmamış*, işitilmed*,
      kullanmıyor*, kullanmam*, yaşamad*, yaşamam*, yaşanmad*, geçirmed*, geçirmem*, bildirmed*, bildirilmed*,
      belirtmed*, üremed*, olmuyor*, palpe edilmed*|edilmem*|edilem*, ele gelmed*|gelmiyor*|gelmem*, yokmuş, olmamakla,
      olmamasına, olmasa]
    before: [ne, ne de]
    # Participles deny what stands right before them. Empty brackets are what is left of "(-)".
    just_after: [olmayan, olmaksızın, olmadan, izlenmeyen, izlenmeksizin, izlenmeden, saptanmayan, saptanmaksızın,
      görülmeyen, bulunmayan, bulunmaksızın, göstermeyen, göstermeksizin, içermeyen, oluşturmayan, oluşturmaksızın,
      oluşturmadan, düşündürmeyen, karşılamayan, taşımayan, eşlik etmeyen|etmeksizin|etmeden, eşlik etmediği,
      yol açmayan, neden olmayan, ziyade, yokluğu*, yokluğunda, "( )", seçilmeksizin, seçilmeyen, seçilmeden,
      görülmeksizin, görülmeden, saptanmadan, gözlenmeyen, gözlenmeksizin, içermeksizin, içermeden, göstermeden,
      izlenemeyen, düşündürmeksizin, lehine|olarak değerlendirilmeyen|yorumlanmayan|düşünülmeyen, dönüşmemiş*,
      dönüşmeyen]
    prefix: [non]
    inside: [ağrısız, ödemsiz, yırtıksız, kırıksız, efüzyonsuz, effüzyonsuz, lezyonsuz, hasarsız, ateşsiz, afebril,
      yırtılmam*, kopmam*, incelmem*, daralmam*, aşınmam*, kalınlaşmam*, kontrastlanmam*, kontrastlanmay*, kırılmam*,
      zedelenmem*, genişlemem*]
  resolved:
    after: [artık (net) izlenmed*|izlenmem*|izlenmiyor*|görülmem*|görülmüyor*|saptanmam*|yok*,
      tamamen|tümüyle|tam|total|tamamıyla (olarak) gerile*|regrese|kaybol*|düzel*, rezorbe (olmuş*|oldu*), rezolüsyon*,
      ortadan kalk*, kaybolduğu, düzelmiş*, düzeldi*, çıkarılmış*, çıkarıldı*, eksize edil*, kaybolmuş*, kayboldu*]
  hedge:
    before: [belki, acaba, ayırıcı tanıda|tanısında|tanılar*]
    after: [olabilir*, olabilece*, olabilen, şüphesi*, şüphe, kuşkusu*, kuşku, şüphelen*, olasılığı*, ihtimali*,
      açısından|yönünden|için|bakımından (oldukça|yüksek|kuvvetle) şüpheli*|kuşkulu*|anlamlı*, şüphelidir, kuşkuludur,
      olasıdır, mümkündür, dışlanam*, dışlanmam*, dışlanmad*, dışlayam*, ekarte edilem*|edilmem*|edilmed*|edem*,
      ekarte|dışlamak (etmek) mümkün değil*|olmam*|olmad*, dışlamak|ekartasyonu (_) güç*|zor*,
      ayrım*|ayırım* (net|kesin|tam) (olarak) yapılam*, ayrım*|ayırım* (net|kesin) güç*|zor*|değil*,
      kesin|net (olarak) değil*|söylenem*, emin olunam*|değil*, karar verilem*, olup olmadığı*, belirsizdir,
      ayırıcı tanı*, akla gel*|getir*, akılda tutul*|bulundur*, düşünülebil*, düşündürebil*, temsil edebil*,
      düşünülmeli*, eşlik edebil*, izlenimi ver*|alın*|uyandır*, tartışmalı*, net değil*, ayırt edilmesi güç*|zor*,
      kesinleştirilem*, doğrulanam*, açısından|yönünden (net|optimal) değerlendirilem*]
    beside: ["?", şüpheli, kuşkulu]
    just_before: [olası]
    just_after: [mı, mu]
  probable:
    before: [muhtemel, muhtemelen, olasılıkla, ihtimalle, büyük|yüksek olasılıkla|ihtimalle, ön|ilk planda,
      kuvvetle muhtemel, öncelikle]
    after: [muhtemeldir, düşündür*, düşünüldü*, düşünülmüş*, düşünülmekte*, düşünülüyor*, düşünülen, düşünüyor*,
      telkin ed*|et*]
  compatible:
    after: [(ile) uyumlu*, lehine*, temsil eden|etmekte*, işaret eden|etmekte*]
  differential:
    either: [veya, ya da, yada, yahut, ve/veya]
  history:
    after: [öyküsü*, hikayesi*, anamnezi*]
    before: [öyküde, öyküsünde, özgeçmişinde, anamnezde, anamnezinde, hikayesinde]
  surgery:
    beside: [opere, ameliyatlı]
    just_after: [onarımı*, onarılmış*, tamiri*, tamir edil*, ameliyatı*, operasyonu*, cerrahisi*,
      nedeniyle|nedenli opere|ameliyat*]
  old:
    beside: [eski, iyileşmiş*, kaynamış*, sekel, N yıl|ay|sene önce*, yıllar önce*]
    just_before: [geçirilmiş, eskiye ait]
    just_after: [sekeli*, sekeline, sekelleri*, eskidir]
  prior:
    before: [önceki|eski (tarihli) (mr|mrg|bt) tetkikte*|incelemede*|tetkikinde*|incelemesinde*|raporda*|çekimde*,
      önceki|eski mr|mrg|bt de|da|deki|daki, önceden, daha önce, evvelce, ameliyat|operasyon|tedavi öncesi*]
  persists:
    either: [halen, hala, yine, tekrar, stabil*, sebat*, devam et*|ed*, sürmekte*, sürüyor*, değişmem*, değişmed*,
      benzer*, aynı, aynıdır, persistan, büyümüş*, küçülmüş*, ilerlemiş*, gerilemiş*, gerileme, şimdi, güncel,
      bu tetkikte|incelemede]
  query:
    after: [ön tanısı*|tanılı|tanıları*, öntanısı*, şüphesi ile|nedeniyle, şüphesiyle, araştırılması*, araştırması*,
      ekartasyonu (için|amacıyla), riski*, sorulmakta*, soruluyor*, var mı,
      açısından|yönünden|için (_) (ile) (_) önerilir|önerilmekte*]
  conditional:
    before: [eğer, şayet]
    after: [halinde, durumunda, varsa, olursa, gelişirse, saptanırsa, önlemek için|amacıyla]
  family:
    either: [aile öyküsü*|hikayesi*, ailede, ailesinde]
  other_side:
    before: [kontralateral, kontrlateral, karşı|diğer|öbür taraf*|diz|dizde*|dizin*]

words:
  # Denials of something other than the finding beside them.
  ignore: [değişiklik|değişim yok*|izlenmed*|izlenmem*|saptanmad*|saptanmam*|gözlenmed*|görülmed*,
    yanıt|cevap alınmad*|alınam*|yok*, kontrast (madde) tutulum* göstermem*|göstermed*|göstermiyor*]

# Read by `assess()` only.
narrative:
  background: [bilinen]
  standing: [hipertansiyon, diyabet, diabetes mellitus, hiperlipidemi, koah, astım, koroner arter hastalığı,
    hipotiroidi, obezite, osteoporoz, epilepsi, demans, depresyon, kronik _]

joints:
  stop: [olan hasta*|olgu*]
