targets:
  atelectasis:
    examples:
      - {de: "Plattenatelektasen im linken Unterfeld.", state: present}
      - {de: "Keine Dystelektasen.", state: absent}
  cardiomegaly:
    examples:
      - {de: "Das Herz ist beidseits verbreitert.", state: present}
      - {de: "Herz nicht vergrößert.", state: absent}
  consolidation:
    examples:
      - {de: "Flächige Konsolidierungen in beiden Unterlappen.", state: present}
      - {de: "Kein Nachweis von Konsolidierungen.", state: absent}
  edema:
    examples:
      - {de: "Beginnendes interstitielles Lungenödem.", state: present}
      - {de: "Kein Lungenoedem.", state: absent}
  pleural_effusion:
    examples:
      - {de: "Auslaufende Pleuraergüsse beidseits.", state: present}
      - {de: "Kein Pleura- oder Perikarderguss.", state: absent}
  pericardial_effusion:
    examples:
      - {de: "Zirkulärer Perikarderguss.", state: present}
      - {de: "Kein Perikarderguss.", state: absent}
  pneumonia:
    examples:
      - {de: "Mittellappenpneumonie.", state: present}
      - {de: "Kein pneumonisches Infiltrat.", state: absent}
  pneumothorax:
    examples:
      - {de: "Schmaler Spitzenpneumothorax links.", state: present}
      - {de: "Ein Pneumothorax ist nicht abgrenzbar.", state: absent}
  fracture:
    examples:
      - {de: "Rippenserienfraktur links.", state: present}
      - {de: "Keine frische Wirbelkörperfraktur.", state: absent}
  pleural_thickening:
    examples:
      - {de: "Basale Pleuraschwarte rechts.", state: present}
      - {de: "Keine Pleuraverdickung.", state: absent}
  lung_nodule:
    examples:
      - {de: "Lungenrundherd von 8 mm im rechten Oberlappen.", state: present}
      - {de: "Keine pulmonalen Rundherde.", state: absent}
  opacity:
    examples:
      - {de: "Flaue Transparenzminderung im linken Mittelfeld.", state: present}
      - {de: "Keine umschriebene Verschattung.", state: absent}
  infiltrate:
    examples:
      - {de: "Oberlappeninfiltrat rechts.", state: present}
      - {de: "Lunge infiltratfrei.", state: absent}
  airspace_disease:
    examples:
      - {de: "Alveoläres Füllungsmuster im Mittellappen.", state: present}
      - {de: "Kein alveoläres Füllungsmuster.", state: absent}
  emphysema:
    examples:
      - {de: "Bullöses Lungenemphysem.", state: present}
      - {de: "Kein Emphysem.", state: absent}
  fibrosis:
    examples:
      - {de: "Basal betonte Lungenfibrose.", state: present}
      - {de: "Keine fibrotischen Veränderungen.", state: absent}
  scarring:
    examples:
      - {de: "Narbige Veränderungen der Lungenspitzen.", state: present}
      - {de: "Keine Narben.", state: absent}
  granuloma:
    examples:
      - {de: "Kalkgranulom im linken Unterlappen.", state: present}
      - {de: "Keine Granulome.", state: absent}
  hiatal_hernia:
    examples:
      - {de: "Axiale Gleithernie.", state: present}
      - {de: "Keine Hiatushernie.", state: absent}
  bronchiectasis:
    examples:
      - {de: "Zylindrische Bronchiektasen beidseits.", state: present}
      - {de: "Keine Traktionsbronchiektasien.", state: absent}
  septal_thickening:
    examples:
      - {de: "Verdickte Interlobulärsepten.", state: present}
      - {de: "Keine Septenverdickung.", state: absent}
  lymphadenopathy:
    examples:
      - {de: "Mediastinale Lymphknotenvergrößerung.", state: present}
      - {de: "Keine pathologisch vergrößerten Lymphknoten.", state: absent}
  support_devices:
    examples:
      - {de: "ZVK von rechts jugulär.", state: present}
      - {de: "Die Magensonde wurde entfernt.", state: absent}
  mass:
    examples:
      - {de: "Zentrale Raumforderung rechts.", state: present}
      - {de: "Keine Raumforderung.", state: absent}
  atherosclerosis:
    examples:
      - {de: "Arteriosklerose der thorakalen Aorta.", state: present}
      - {de: "Keine Atheromatose.", state: absent}
  catheter:
    examples:
      - {de: "Portkatheter mit Spitze in der V. cava superior.", state: present}
      - {de: "Der ZVK wurde entfernt.", state: absent}
