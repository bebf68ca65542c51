name: Turkish
verb_last: true

markers: [ve, ile, veya, bir, bu, için, olan, olup, olarak, daha, sağ, yok, yoktur, mevcut, mevcuttur, izlendi,
  izlenmedi, izlenmiştir, izlenmemiştir, izlenmektedir, izlenmemektedir, saptandı, saptanmadı, saptanmıştır,
  saptanmamıştır, normaldir, doğal, doğaldır, olağan, olağandır, uyumlu, bulgular, sonuç, hafif, belirgin, düzeyinde,
  artışı, içerisinde, içinde, ayrıca, diğer, iki, tabiidir, inceleme, tetkik]
dangling: [ve, veya, ile, veyahut, ancak, fakat, olup, olan, eden, evre, çapraz, arka, bir, herhangi, gösteren, uzanan,
  ulaşan, ait, bağlı]
abbreviations: [yakl, bkz, örn, vb, uzm, doç, lig, ant, lat, med, men, kl, klin, komp, kond, fem, tib, pat, menisk,
  kollat, dej, gr, prox, proks, dist, sup, inf, bilat, yum, kons, şüph, izl, öz, end, supra, subkond, efüz, eff, haf]
after_ordinals: [derece, evre]

headings:
  history: [klinik, klinik bilgi, klinik bilgiler, klinik bilgisi, klinik öykü, klinik öyküsü, klinik tanı,
    klinik ön tanı, klinik öntanı, klinik soru, klinik not, klinik bulgu, klinik bulgular, klinik endikasyon,
    klinik hikaye, öykü, öyküsü, hasta öyküsü, hikaye, hikayesi, anamnez, endikasyon, endikasyonu, ön tanı, öntanı,
    ön tanılar, ön tanısı, şikayet, şikayeti, şikayetler, şikayetleri, yakınma, yakınması, istem nedeni, istek nedeni,
    istem gerekçesi, istem notu, istem tanısı, tetkik nedeni, inceleme nedeni, çekim nedeni, başvuru nedeni,
    sevk nedeni, gönderilme nedeni, özgeçmiş, özgeçmişi, soygeçmiş, soru, fizik muayene, muayene bulguları, tanı,
    tanılar, icd tanı, operasyon, ameliyat, kl, klin, kln, kl bilgi, hx, end, öt, şik, anamnez ve klinik,
    klinik ve öykü, klinik özet, klinik durum, klinik veri, klinik veriler, klinik şüphe, klinik sorular, sorulan,
    sorular, sorunuz, istem, istek, istem bilgisi, istem sebebi, istek sebebi, gerekçe, tetkik gerekçesi,
    tetkik endikasyonu, inceleme endikasyonu, tetkik istem nedeni, başvuru şikayeti, başvuru yakınması, geliş şikayeti,
    geliş nedeni, yönlendirme nedeni, gönderen hekimin notu, hekim notu, klinisyen notu, klinisyenin sorusu, tıbbi öykü,
    tıbbi geçmiş, geçmiş, kısa öykü, ön bilgi, hasta bilgisi, travma öyküsü, ameliyat öyküsü, cerrahi öykü,
    geçirilmiş operasyon, geçirilmiş ameliyatlar, mekanizma, muayene, fm, yakınmalar, amaç]
  comparison: [karşılaştırma, kıyaslama, mukayese, önceki tetkik, önceki tetkikler, önceki inceleme, önceki incelemeler,
    eski tetkik, eski tetkikler, karşılaştırılan tetkik, karşılaştırma tetkiki, önceki rapor, karş, kıyas, önceki mr,
    önceki çekim]
  technique: [teknik, teknik bilgi, teknik bilgiler, tekniği, inceleme tekniği, tetkik tekniği, çekim tekniği,
    protokol, protokolü, çekim protokolü, tetkik protokolü, inceleme protokolü, sekanslar, yöntem, yöntemi, tetkik,
    tetkik adı, inceleme, işlem, kontrast madde]
  advice: [öneri, öneriler, tavsiye, tavsiyeler]
  findings: [bulgular, bulgu, bulguları, mr bulguları, mrg bulguları, bt bulguları, radyolojik bulgular,
    inceleme bulguları, görüntüleme bulguları, rapor, rapor metni, açıklama, ayrıntı, ayrıntılar, ayrıntılı bulgular,
    ayrıntılı rapor, ayrıntılı açıklama, ayrıntılı değerlendirme, ayrıntılı inceleme, detay, detaylar, detaylı bulgular,
    detaylı rapor, tanımlama, tarif, gözlemler, tespitler, saptananlar, bulg, diğer bulgular, ek bulgular,
    inceleme sonuçları, yanıt, cevap]
  impression: [sonuç, sonuçlar, sonuç olarak, sonuç ve öneri, sonuç ve öneriler, sonuç ve yorum, sonuç öneri,
    sonuç öneriler, izlenim, kanaat, kanı, yorum, özet, özetle, radyolojik tanı, değerlendirme, genel değerlendirme,
    netice, karar, snç, son söz, kısaca, kısacası, ana bulgular, önemli bulgular, öne çıkanlar, öne çıkan bulgular,
    temel bulgular, sonuç ve izlenim, sonuç ve kanaat, yorum ve sonuç, özet ve sonuç, radyolojik izlenim,
    radyolojik yorum, radyolojik kanaat, kanaatim, görüş, mr tanısı, tanısal izlenim, hülasa, kısa sonuç]
  addendum: [ek rapor, ek not, ek yorum, düzeltme, rapor eki, zeyil]
