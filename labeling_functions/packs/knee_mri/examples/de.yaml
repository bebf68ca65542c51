targets:
  acl:
    examples:
      - {de: "Komplette Ruptur des vorderen Kreuzbandes.", state: present}
      - {de: "Das VKB ist nicht mehr abgrenzbar.", state: present}
      - {de: "Z. n. VKB-Plastik mit Reruptur des Transplantats.", state: present}
      - {de: "Kreuz- und Seitenbänder intakt.", state: absent}
      - {de: "Eine vordere Kreuzbandruptur liegt nicht vor.", state: absent}
      - {de: "Zerrung des vorderen Kreuzbandes.", state: mild}
      - {de: "Eine Teilruptur des VKB ist nicht sicher auszuschließen.", state: uncertain}
  mcl:
    examples:
      - {de: "Femoraler Innenbandriss.", state: present}
      - {de: "Zweitgradige Läsion des medialen Kollateralbandes.", state: present}
      - {de: "Innen- und Außenband unauffällig.", state: absent}
      - {de: "Kein Riss des medialen Seitenbandes.", state: absent}
      - {de: "Innenbandzerrung Grad I.", state: mild}
  medial_meniscus:
    examples:
      - {de: "Horizontalriss im Innenmeniskushinterhorn.", state: present}
      - {de: "Grad-III-Läsion des Innenmeniskus.", state: present}
      - {de: "Mukoide Degeneration des Innenmeniskus ohne Rissbildung.", state: absent}
      - {de: "Beide Menisken regelrecht.", state: absent}
      - {de: "V. a. Innenmeniskusriss.", state: uncertain}
  lateral_meniscus:
    examples:
      - {de: "Der Außenmeniskus ist radiär eingerissen.", state: present}
      - {de: "Signalanhebung im Aussenmeniskus mit Kontakt zur Unterflaeche.", state: present}
      - {de: "Innen- und Außenmeniskus ohne Einriss.", state: absent}
      - {de: "Ein Riss des lateralen Meniskus findet sich nicht.", state: absent}
      - {de: "Fraglicher Einriss des Außenmeniskusvorderhorns.", state: uncertain}
  medial_oa:
    examples:
      - {de: "Fortgeschrittene Varusgonarthrose.", state: present}
      - {de: "Knorpelglatze am medialen Femurkondylus.", state: present}
      - {de: "Der Knorpel im medialen Kompartiment ist erhalten.", state: absent}
      - {de: "Keine Knorpelschäden.", state: absent}
      - {de: "Chondropathie II° am medialen Tibiaplateau.", state: mild}
  lateral_oa:
    examples:
      - {de: "Drittgradiger Knorpelschaden am lateralen Femurkondylus.", state: present}
      - {de: "Schwere Pangonarthrose.", state: present}
      - {de: "Laterales Kompartiment: Knorpel regelrecht.", state: absent}
      - {de: "Keine Arthrosezeichen.", state: absent}
      - {de: "Beginnende laterale Gonarthrose.", state: mild}
  pf_oa:
    examples:
      - {de: "Ausgeprägte Retropatellararthrose.", state: present}
      - {de: "Chondromalacia patellae Grad 4.", state: present}
      - {de: "Retropatellarknorpel unauffällig.", state: absent}
      - {de: "Kein Knorpeldefekt im Gleitlager.", state: absent}
      - {de: "Oberflächliche Knorpelfissuren an der Patella.", state: mild}
  effusion:
    examples:
      - {de: "Deutlicher Kniegelenkserguss.", state: present}
      - {de: "Reichlich Flüssigkeit im Recessus suprapatellaris.", state: present}
      - {de: "Das Gelenk ist ergussfrei.", state: absent}
      - {de: "Physiologische Menge Gelenkflüssigkeit.", state: absent}
      - {de: "Geringer Reizerguss.", state: mild}
  synovitis:
    examples:
      - {de: "Begleitsynovialitis.", state: present}
      - {de: "Die Gelenkschleimhaut ist zottig verdickt.", state: present}
      - {de: "Keine synoviale Proliferation.", state: absent}
      - {de: "Reizlose Synovia.", state: absent}
      - {de: "Eine Synovitis ist möglich.", state: uncertain}
  bakers_cyst:
    examples:
      - {de: "Bakerzyste von 5 x 2 cm.", state: present}
      - {de: "Große, gekammerte Poplitealzyste.", state: present}
      - {de: "Keine Baker-Zyste.", state: absent}
      - {de: "Eine Zyste in der Kniekehle besteht nicht.", state: absent}
      - {de: "Bakerzyste, 18 mm.", state: mild}
  contusion:
    examples:
      - {de: "Bone bruise am lateralen Femurkondylus.", state: present}
      - {de: "Posttraumatisches Knochenmarködem im Tibiakopf.", state: present}
      - {de: "Kein Knochenmarksödem.", state: absent}
      - {de: "Regelrechtes Knochenmarksignal.", state: absent}
      - {de: "Knochenmarködem im Fibulaköpfchen.", state: uncertain}
  fracture:
    examples:
      - {de: "Nicht dislozierte Tibiakopffraktur.", state: present}
      - {de: "Knöcherner Ausriss der Eminentia intercondylaris.", state: present}
      - {de: "Kein Frakturnachweis.", state: absent}
      - {de: "Eine Fraktur lässt sich nicht abgrenzen.", state: absent}
      - {de: "Alte, konsolidierte Patellafraktur.", state: historical}
