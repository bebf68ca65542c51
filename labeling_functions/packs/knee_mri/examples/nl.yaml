targets:
  acl:
    examples:
      - {nl: "Complete ruptuur van de voorste kruisband.", state: present}
      - {nl: "De VKB is niet meer te vervolgen.", state: present}
      - {nl: "Status na VKB-plastiek met reruptuur van de graft.", state: present}
      - {nl: "Gave kruisbanden en collaterale banden.", state: absent}
      - {nl: "Geen aanwijzingen voor een voorste kruisbandletsel.", state: absent}
      - {nl: "Verrekking van de voorste kruisband.", state: mild}
      - {nl: "Een partiële VKB-ruptuur is niet uit te sluiten.", state: uncertain}
  mcl:
    examples:
      - {nl: "De binnenband is proximaal gescheurd.", state: present}
      - {nl: "Graad 2 letsel van het mediale collaterale ligament.", state: present}
      - {nl: "Mediale en laterale collaterale band intact.", state: absent}
      - {nl: "Geen ruptuur van het MCL.", state: absent}
      - {nl: "Distorsie graad 1 van de mediale band.", state: mild}
  medial_meniscus:
    examples:
      - {nl: "Horizontale scheur in de achterhoorn van de mediale meniscus.", state: present}
      - {nl: "Bucket-handle scheur van de binnenmeniscus.", state: present}
      - {nl: "Mucoïde degeneratie van de mediale meniscus zonder scheur.", state: absent}
      - {nl: "Normaal aspect van beide menisci.", state: absent}
      - {nl: "Verdenking op een mediale meniscusscheur.", state: uncertain}
  lateral_meniscus:
    examples:
      - {nl: "De laterale meniscus is radiair ingescheurd.", state: present}
      - {nl: "Signaal in de buitenmeniscus tot aan het onderoppervlak.", state: present}
      - {nl: "Binnen- en buitenmeniscus zonder scheur.", state: absent}
      - {nl: "Een scheur van de laterale meniscus wordt niet gezien.", state: absent}
      - {nl: "Mogelijk scheurtje in de laterale meniscus.", state: uncertain}
  medial_oa:
    examples:
      - {nl: "Gevorderde mediale gonartrose.", state: present}
      - {nl: "Kraakbeenverlies tot op het bot op de mediale femurcondyl.", state: present}
      - {nl: "Het kraakbeen in het mediale compartiment is behouden.", state: absent}
      - {nl: "Geen kraakbeenlijden.", state: absent}
      - {nl: "Chondropathie graad II van het mediale tibiaplateau.", state: mild}
  lateral_oa:
    examples:
      - {nl: "Graad 3 kraakbeenschade van de laterale femurcondyl.", state: present}
      - {nl: "Ernstige tricompartimentele artrose.", state: present}
      - {nl: "Laterale compartiment: gaaf kraakbeen.", state: absent}
      - {nl: "Geen tekenen van artrose.", state: absent}
      - {nl: "Beginnende laterale gonartrose.", state: mild}
  pf_oa:
    examples:
      - {nl: "Forse patellofemorale artrose.", state: present}
      - {nl: "Diep kraakbeendefect in de trochlea.", state: present}
      - {nl: "Het retropatellaire kraakbeen is intact.", state: absent}
      - {nl: "Geen chondropathie van de patella.", state: absent}
      - {nl: "Oppervlakkige kraakbeenfissuren van de patella.", state: mild}
  effusion:
    examples:
      - {nl: "Forse hydrops.", state: present}
      - {nl: "Veel vocht in de recessus suprapatellaris.", state: present}
      - {nl: "Geen gewrichtseffusie.", state: absent}
      - {nl: "Fysiologische hoeveelheid gewrichtsvocht.", state: absent}
      - {nl: "Spoortje hydrops.", state: mild}
  synovitis:
    examples:
      - {nl: "Beeld van synovitis.", state: present}
      - {nl: "Het synovium is verdikt.", state: present}
      - {nl: "Geen synoviale verdikking.", state: absent}
      - {nl: "Rustig synovium.", state: absent}
      - {nl: "Synovitis kan niet worden uitgesloten.", state: uncertain}
  bakers_cyst:
    examples:
      - {nl: "Bakercyste van 5 x 2 cm.", state: present}
      - {nl: "Grote cyste in de kniekuil.", state: present}
      - {nl: "Geen Bakerse cyste.", state: absent}
      - {nl: "Een popliteale cyste is niet aanwezig.", state: absent}
      - {nl: "Kleine cyste van Baker.", state: mild}
  contusion:
    examples:
      - {nl: "Botcontusie van de laterale femurcondyl.", state: present}
      - {nl: "Posttraumatisch beenmergoedeem in het tibiaplateau.", state: present}
      - {nl: "Geen botoedeem.", state: absent}
      - {nl: "Normaal beenmergsignaal.", state: absent}
      - {nl: "Beenmergoedeem in de fibulakop.", state: uncertain}
  fracture:
    examples:
      - {nl: "Niet-verplaatste tibiaplateaufractuur.", state: present}
      - {nl: "Benige avulsie van de eminentia intercondylaris.", state: present}
      - {nl: "Geen fracturen.", state: absent}
      - {nl: "Een breuklijn is niet zichtbaar.", state: absent}
      - {nl: "Oude, geconsolideerde patellafractuur.", state: historical}
