name: Turkish
verb_last: true

markers: [ve, ile, veya, bir, bu, için, olan, olup, olarak, daha, sağ, yok, yoktur, mevcut, mevcuttur, izlendi,
  izlenmedi, izlenmiştir, izlenmemiştir, izlenmektedir, izlenmemektedir, saptandı, saptanmadı, saptanmıştır,
  saptanmamıştır, normaldir, doğal, doğaldır, olağan, olağandır, uyumlu, bulgular, sonuç, hafif, belirgin, düzeyinde,
  artışı, içerisinde, içinde, ayrıca, diğer, iki, tabiidir, inceleme, tetkik]
dangling: [ve, veya, ile, veyahut, ancak, fakat, olup, olan, eden, evre, çapraz, arka, bir, herhangi, gösteren, uzanan,
  ulaşan, ait, bağlı]
abbreviations: [yakl, bkz, örn, vb, uzm, doç, lig, ant, lat, med, men]
after_ordinals: [derece, evre]

headings:
  history: [klinik, klinik bilgi, klinik bilgiler, klinik bilgisi, klinik öykü, klinik öyküsü, klinik tanı,
    klinik ön tanı, klinik öntanı, klinik soru, klinik not, klinik bulgu, klinik bulgular, klinik endikasyon,
    klinik hikaye, öykü, öyküsü, hasta öyküsü, hikaye, hikayesi, anamnez, endikasyon, endikasyonu, ön tanı, öntanı,
    ön tanılar, ön tanısı, şikayet, şikayeti, şikayetler, şikayetleri, yakınma, yakınması, istem nedeni, istek nedeni,
    istem gerekçesi, istem notu, istem tanısı, tetkik nedeni, inceleme nedeni, çekim nedeni, başvuru nedeni,
    sevk nedeni, gönderilme nedeni, özgeçmiş, özgeçmişi, soygeçmiş, soru, fizik muayene, muayene bulguları, tanı,
    tanılar, icd tanı, operasyon, ameliyat]
  comparison: [karşılaştırma, kıyaslama, mukayese, önceki tetkik, önceki tetkikler, önceki inceleme,
    önceki incelemeler, eski tetkik, eski tetkikler, karşılaştırılan tetkik, karşılaştırma tetkiki, önceki rapor]
  technique: [teknik, teknik bilgi, teknik bilgiler, tekniği, inceleme tekniği, tetkik tekniği, çekim tekniği,
    protokol, protokolü, çekim protokolü, tetkik protokolü, inceleme protokolü, sekanslar, yöntem, yöntemi, tetkik,
    tetkik adı, inceleme, işlem, kontrast madde]
  advice: [öneri, öneriler, tavsiye, tavsiyeler]
  findings: [bulgular, bulgu, bulguları, mr bulguları, mrg bulguları, bt bulguları, radyolojik bulgular,
    inceleme bulguları, görüntüleme bulguları, rapor, rapor metni, açıklama]
  impression: [sonuç, sonuçlar, sonuç olarak, sonuç ve öneri, sonuç ve öneriler, sonuç ve yorum, sonuç öneri,
    sonuç öneriler, izlenim, kanaat, kanı, yorum, özet, özetle, radyolojik tanı, değerlendirme, genel değerlendirme,
    netice, karar]
  addendum: [ek rapor, ek not, ek yorum, düzeltme, rapor eki, zeyil]
