targets:
  acl:
    examples:
      - {tr: "Ön çapraz bağda tam kat yırtık izlenmektedir.", state: present}
      - {tr: "ÖÇB liflerinin devamlılığı izlenmemektedir.", state: present}
      - {tr: "Ön ve arka çapraz bağlar doğaldır.", state: absent}
      - {tr: "Ön çapraz bağda rüptür saptanmamıştır.", state: absent}
      - {tr: "ÖÇB'de düşük dereceli parsiyel yırtık mevcuttur.", state: mild}
      - {tr: "Ön çapraz bağ yırtığı dışlanamamıştır.", state: uncertain}
  mcl:
    examples:
      - {tr: "Medial kollateral ligamanda grade 2 zorlanma izlendi.", state: present}
      - {tr: "İç yan bağ femoral yapışma yerinden kopmuştur.", state: present}
      - {tr: "İç ve dış yan bağların bütünlüğü korunmuştur.", state: absent}
      - {tr: "MCL'de yırtık izlenmedi.", state: absent}
      - {tr: "Medial kollateral bağda evre 1 sprain vardır.", state: mild}
  medial_meniscus:
    examples:
      - {tr: "Medial menisküs arka boynuzunda horizontal yırtık izlenmiştir.", state: present}
      - {tr: "İç menisküste alt eklem yüzeyine ulaşan sinyal artışı var.", state: present}
      - {tr: "Medial menisküste yırtık izlenmemiştir.", state: absent}
      - {tr: "İç menisküs gövdesinde grade 2 dejenerasyon görülmektedir.", state: absent}
      - {tr: "Medial menisküs kökünde yırtık açısından şüpheli görünüm.", state: uncertain}
  lateral_meniscus:
    examples:
      - {tr: "Lateral menisküste kova sapı yırtığı saptandı.", state: present}
      - {tr: "Dış menisküs ön boynuzunda grade 3 sinyal artışı.", state: present}
      - {tr: "Her iki menisküs normal görünümdedir.", state: absent}
      - {tr: "Lateral menisküste eklem yüzeyine ulaşmayan sinyal artışı mevcut.", state: absent}
      - {tr: "Lateral menisküs yırtığı öyküsü var.", state: historical}
  medial_oa:
    examples:
      - {tr: "Medial femoral kondilde tam kat kıkırdak kaybı vardır.", state: present}
      - {tr: "Medial kompartmanda ileri osteoartrit.", state: present}
      - {tr: "Medial kompartmanda eklem kıkırdağı korunmuştur.", state: absent}
      - {tr: "Medial tibia platosunda kondral defekt görülmedi.", state: absent}
      - {tr: "Medial femoral kondilde evre 2 kondropati izlendi.", state: mild}
  lateral_oa:
    examples:
      - {tr: "Lateral tibia platosunda grade 4 kondromalazi.", state: present}
      - {tr: "Trikompartmantal gonartroz bulguları mevcuttur.", state: present}
      - {tr: "Lateral kompartman kıkırdağı olağandır.", state: absent}
      - {tr: "Eklem kıkırdaklarında kayıp saptanmadı.", state: absent}
      - {tr: "Lateral femoral kondil kıkırdağında hafif incelme var.", state: mild}
  pf_oa:
    examples:
      - {tr: "Patella lateral fasetinde evre 3 kondromalazi izlenmektedir.", state: present}
      - {tr: "Patellofemoral eklemde belirgin artroz.", state: present}
      - {tr: "Retropatellar kıkırdak kalınlığı normaldir.", state: absent}
      - {tr: "Kondromalazi patella izlenmemektedir.", state: absent}
      - {tr: "Troklea kıkırdağında yüzeyel fissürler görüldü.", state: mild}
  effusion:
    examples:
      - {tr: "Suprapatellar bursada belirgin sıvı artışı izlendi.", state: present}
      - {tr: "Eklem içinde lipohemartroz mevcuttur.", state: present}
      - {tr: "Eklem içi sıvı miktarı fizyolojik sınırlardadır.", state: absent}
      - {tr: "Efüzyon yok.", state: absent}
      - {tr: "Diz ekleminde az miktarda sıvı vardır.", state: mild}
  synovitis:
    examples:
      - {tr: "Sinovit ile uyumlu görünüm izlenmiştir.", state: present}
      - {tr: "Suprapatellar reseste sinovyal kalınlaşma dikkati çekmektedir.", state: present}
      - {tr: "Sinovyal hipertrofi saptanmamıştır.", state: absent}
      - {tr: "Sinovit lehine bulguya rastlanmadı.", state: absent}
      - {tr: "Görünüm sinovite ait olabilir.", state: uncertain}
  bakers_cyst:
    examples:
      - {tr: "Popliteal fossada 45x20 mm boyutunda Baker kisti izlendi.", state: present}
      - {tr: "Büyük bir popliteal kist mevcut.", state: present}
      - {tr: "Baker kisti gözlenmedi.", state: absent}
      - {tr: "Popliteal fossada kistik lezyon yoktur.", state: absent}
      - {tr: "18 mm çaplı Baker kisti vardır.", state: mild}
  contusion:
    examples:
      - {tr: "Lateral femoral kondilde kemik kontüzyonu izlenmektedir.", state: present}
      - {tr: "Tibia platosunda travmaya bağlı kemik iliği ödemi.", state: present}
      - {tr: "Kemik iliği ödemi saptanmadı.", state: absent}
      - {tr: "Kemik yapıların sinyal intensitesi doğaldır.", state: absent}
      - {tr: "Medial femoral kondilde kemik iliği ödemi izlendi.", state: uncertain}
  fracture:
    examples:
      - {tr: "Lateral tibia platosunda çökme kırığı mevcuttur.", state: present}
      - {tr: "Patellada nondeplase fraktür hattı izleniyor.", state: present}
      - {tr: "Kırık hattı izlenmiyor.", state: absent}
      - {tr: "Fraktür veya kontüzyon saptanmamıştır.", state: absent}
      - {tr: "Fibula başında iyileşmiş eski kırık.", state: historical}
