# A final k or t softens before a vowel (bütünlük, bütünlüğü), so stems stop short of it.
# Accents are folded, so short words are spelt out: sağ* would match "sağlam", and dış* "dışında".
joints:
  and: [ve, ile, hem, hem de, gerek, gerekse (de), yanı sıra, yanısıra]
  or: [veya, ya da, yada, yahut, veyahut, ve/veya, ne de, ne]
  with: [eşlik eden, eşliğinde, ile birlikte|beraber, beraberinde, birlikte, içeren]
  # Converbs close a clause, as a full stop would. So do "apart from" and "despite", which follow what they set aside.
  stop: [ancak, fakat, ama, lakin, oysa, ayrıca, olup, olmakla (birlikte|beraber), olmasına rağmen|karşın, rağmen,
    karşın, buna karşılık, bununla birlikte|beraber, olsa da, iken, dışında, dışındaki, haricinde, haricindeki, hariç,
    başka, öte yandan, çünkü, zira, olduğundan, yalnızca, sadece,
    izlenmekle|görülmekle|saptanmakla|gözlenmekle (birlikte|beraber), izlenirken, görülürken, izlenip]

words:
  # Only affirmative endings: "izlenmekte" (is seen) and "izlenmemekte" (is not seen) differ by one syllable.
  verb: [izlendi*, izlenmiş*, izlenmekte*, izleniyor*, izlenir, izlenebil*, saptandı*, saptanmış*, saptanmakta*,
    saptanıyor*, görüldü*, görülmüş*, görülmekte*, görülüyor*, görünmekte*, görünüyor*, gözlendi*, gözlenmiş*,
    gözlenmekte*, gözleniyor*, gözlemlendi*, gözlemlenmiş*, gözlemlenmekte*, mevcut, mevcuttur, mevcuttu, var, vardır,
    vardı, bulundu, bulunmuş*, bulunmakta*, bulunuyor*, rastlandı*, rastlanmış*, edildi, edilmiş*, edilmekte*,
    etmekte*, etmiş*, ediyor*, dikkat* çekti|çekmiş*|çekmekte*|çekiyor*, değerlendirildi, değerlendirilmiş*,
    değerlendirilmekte*, yorumlandı, yorumlanmış*, ölçüldü, ölçülmüş*, ölçülmekte*, göstermekte*, göstermiş*,
    gösteriyor*, seçilmekte*, seçiliyor*, belirlendi, belirlenmiş*, kaydedildi, kaydedilmiş*, gelişmiş*, oluşmuş*,
    uzanmakta*, uzanıyor*, görünümdedir, görünümündedir, izl, "( + )"]
  normal: [normal, normaldir, normaldi, normaller*, doğal, doğaldır, doğaldı, olağan, olağandır, olağandı, tabi, tabii,
    tabiidir, tabidir, intakt*, intact*, sağlam, sağlamdır, sağlamdı, salim, salimdir, sağlıklı, sağlıklıdır,
    korunmuş*, korunmakta*, korunuyor*, korunan, korundu*, korumakta*, koruyor*, korumuş*, muntazam*, düzgün,
    düzgündür, düzenli, düzenlidir, özelliksiz*, sorunsuz*, temiz, temizdir, fizyolojik*, kesintisiz*, devamlı,
    devamlıdır, normal|olağan|doğal|tabii sınırlar*,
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
    patolojik|anormal bulgu*|görünüm* rastlanmad*|rastlanmam*|görülmed*|görülmem*|izlenmiyor*]
  abnormal: [anormal*, patoloji, patolojik, patolojisi]
  unassessable: [değerlendirilem*, değerlendirme (optimal) yapılam*, yorum yapılam*, yorumlanam*,
    değerlendir* (oldukça) kısıtlı*|sınırlı*|suboptimal*|güç|güçtür|zor|zordur|yetersiz*,
    değerlendir* mümkün değil*|olmam*|olmad*, tanısal değil*, inceleme|görüntü alanı dışında kal*]
  left: [sol, solda, soldaki, sl]
  right: [sağ, sağda, sağdaki]
  bilateral: [bilateral, her iki, iki taraflı|yanlı]
  trace: [minimal*, eser, eser miktar*, çok az|hafif|küçük, milimetrik, sıvama (tarzı*|şeklinde), silik, minik,
    belli belirsiz, minör, min]
  small: [hafif, hafifçe, hafiftir, az, azdır, azıcık, biraz, küçük*, ufak, ılımlı, düşük derece*|evre*|grade*, erken,
    başlangıç*, başlayan, bir miktar, sınırlı miktar*]
  moderate: [orta derece*|düzey*|miktar*|şiddet*|boy*|büyüklük*|hacim*|evre*, hafif|az (ila) orta, moderate]
  large: [ileri, ileridir, şiddetli*, ağır, ciddi, masif, büyük, büyüktür, dev, bol, belirgin, belirgindir, aşırı,
    geniş, yüksek derece*|evre*|grade*, çok|fazla miktar*, ilerlemiş*]
  remaining: [diğer, diğerleri, (geri) kalan, öteki, ek, ilave, yeni, ikinci bir]
  grade_word: [grade, grad, greyd, gr, evre, evresi, derece, dereceli, derecede, dereceden]
  range: [ila, ile, veya]
  mm: [milimetre*]
  cm: [santim*]
  earlier: [önceden, önceki, eskiden]
  distance: [proksimalinde, distalinde, uzağında, yukarısında, aşağısında, uzaklıkta]
  # Phrases that look like a cue or a verdict and are none.
  ignore: [(belirgin|anlamlı) değişiklik|fark|farklılık göstermem*|göstermey*|göstermed*|göstermiyor*,
    anlamlı değişiklik|değişim yok*|izlenmed*|izlenmem*|saptanmad*|saptanmam*,
    fark|farklılık|progresyon|ilerleme|gerileme|regresyon yok*|izlenmed*|izlenmem*|saptanmad*|saptanmam*,
    kısmen|parsiyel gerile*|iyileşmiş*|rezorbe|kaybolmuş*, normal varyant*|varyasyon*, normalden, normale (göre),
    normalin, şüphesiz, kuşkusuz, şüphe|kuşku yok*|bırakma*, en az, en geniş|büyük|belirgin, daha belirgin|az|hafif,
    büyük ölçüde|oranda, ileri tetkik*|inceleme*|değerlendirme*, düzgün sınırlı|konturlu|kenarlı, gram negatif,
    akut olmayan, spesifik olmayan, homojen olmayan, (mr) uyumlu olmayan, ne yazık ki, her ne kadar, ne kadar,
    ne var ki, ne yazıkki, değişiklik|değişim olmamış*|olmadı*|olmamakta*,
    tamamen|tam|tümüyle|tamamıyla (olarak) gerilemem*|kaybolmam*|düzelmem*|iyileşmem*, ortadan kalkmam*,
    uzanım|uzanımı|ilerleme|büyüme göstermem*|göstermiyor*|göstermey*,
    önceki|eski tetkikte|incelemede|çekimde bulunmayan|izlenmeyen|olmayan|saptanmayan|görülmeyen]

numbers:
  1: [birinci]
  2: [iki, ikinci]
  3: [üç, üçüncü]
  4: [dört, dördüncü]
  5: [beş]
