targets:
  acl:
    examples:
      - {it: "Rottura completa del legamento crociato anteriore al terzo medio.", state: present}
      - {it: "Il LCA non è più riconoscibile.", state: present}
      - {it: "Neolegamento interrotto al terzo prossimale.", state: present}
      - {it: "Legamenti crociati regolari per decorso e segnale.", state: absent}
      - {it: "Degenerazione mucoide del LCA, senza rottura.", state: absent}
      - {it: "Lieve distrazione del legamento crociato anteriore.", state: mild}
      - {it: "Sospetta lesione parziale del LCA.", state: uncertain}
  mcl:
    examples:
      - {it: "Lesione di II grado del legamento collaterale mediale.", state: present}
      - {it: "Rottura completa del collaterale interno.", state: present}
      - {it: "Integri i legamenti collaterali.", state: absent}
      - {it: "Non lesioni del LCM.", state: absent}
      - {it: "Edema perilegamentoso del collaterale mediale.", state: mild}
      - {it: "Ispessimento cicatriziale del LCM.", state: historical}
  medial_meniscus:
    examples:
      - {it: "Fissurazione obliqua del corno posteriore del menisco mediale.", state: present}
      - {it: "Lesione a manico di secchio del menisco interno.", state: present}
      - {it: "Menischi mediale e laterale nei limiti.", state: absent}
      - {it: "Meniscosi mediale senza fissurazioni.", state: absent}
      - {it: "Dubbia lesione del menisco interno.", state: uncertain}
      - {it: "Meniscectomia parziale mediale.", state: historical}
  lateral_meniscus:
    examples:
      - {it: "Lesione radiale del corpo del menisco laterale.", state: present}
      - {it: "Iperintensità del menisco esterno che raggiunge la superficie articolare.", state: present}
      - {it: "Menisco laterale discoide, senza lesioni.", state: absent}
      - {it: "Fibrocartilagini meniscali indenni.", state: absent}
      - {it: "Non si può escludere una rottura del menisco esterno.", state: uncertain}
  medial_oa:
    examples:
      - {it: "Gonartrosi femoro-tibiale mediale avanzata.", state: present}
      - {it: "Esposizione dell'osso subcondrale del condilo femorale interno.", state: present}
      - {it: "Cartilagine del compartimento mediale conservata.", state: absent}
      - {it: "Non segni di condropatia.", state: absent}
      - {it: "Condropatia di II grado dell'emipiatto tibiale mediale.", state: mild}
  lateral_oa:
    examples:
      - {it: "Ulcerazione condrale a tutto spessore del piatto tibiale esterno.", state: present}
      - {it: "Grave artrosi tricompartimentale.", state: present}
      - {it: "Cartilagini femoro-tibiali di normale spessore.", state: absent}
      - {it: "Non condropatia del comparto laterale.", state: absent}
      - {it: "Lieve assottigliamento della cartilagine del condilo laterale.", state: mild}
  pf_oa:
    examples:
      - {it: "Condropatia rotulea di IV grado.", state: present}
      - {it: "Marcata artrosi femoro-rotulea.", state: present}
      - {it: "Cartilagine rotulea e trocleare regolare.", state: absent}
      - {it: "Assenza di condropatia femoro-rotulea.", state: absent}
      - {it: "Fissurazioni superficiali della cartilagine della faccetta laterale della rotula.", state: mild}
  effusion:
    examples:
      - {it: "Abbondante versamento endoarticolare.", state: present}
      - {it: "Lipoemartro.", state: present}
      - {it: "Non versamento articolare.", state: absent}
      - {it: "Liquido articolare in quantità fisiologica.", state: absent}
      - {it: "Sottile falda fluida nel recesso sottoquadricipitale.", state: mild}
  synovitis:
    examples:
      - {it: "Sinovite diffusa.", state: present}
      - {it: "Ispessimento villoso della membrana sinoviale.", state: present}
      - {it: "Non segni di sinovite.", state: absent}
      - {it: "Sinovia di aspetto regolare.", state: absent}
      - {it: "Verosimile sinovite villonodulare.", state: uncertain}
  bakers_cyst:
    examples:
      - {it: "Cisti di Baker di 48 x 21 mm.", state: present}
      - {it: "Marcata distensione della borsa gastrocnemio-semimembranosa.", state: present}
      - {it: "Non si osservano cisti poplitee.", state: absent}
      - {it: "Cavo popliteo nei limiti.", state: absent}
      - {it: "Cisti di Baker di 1,4 cm.", state: mild}
  contusion:
    examples:
      - {it: "Contusione ossea del condilo femorale laterale.", state: present}
      - {it: "Edema della spongiosa post-traumatico del piatto tibiale.", state: present}
      - {it: "Non edema osseo.", state: absent}
      - {it: "Normale il segnale del midollo osseo.", state: absent}
      - {it: "Edema intraspongioso del condilo mediale.", state: uncertain}
  fracture:
    examples:
      - {it: "Frattura con infossamento del piatto tibiale esterno.", state: present}
      - {it: "Avulsione della spina tibiale.", state: present}
      - {it: "Non rime di frattura.", state: absent}
      - {it: "Segmenti scheletrici regolari.", state: absent}
      - {it: "Sospetta frattura subcondrale da insufficienza.", state: uncertain}
      - {it: "Frattura consolidata della rotula.", state: historical}
