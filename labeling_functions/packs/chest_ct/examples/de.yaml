targets:
  bandlike_or_linear:
    examples:
      - {de: "Streifige Verdichtungen basal.", state: present}
      - {de: "Keine Parenchymbänder.", state: absent}
  groundglass:
    examples:
      - {de: "Flaue Milchglasinfiltrate.", state: present}
      - {de: "Kein Milchglas.", state: absent}
  honeycombing:
    examples:
      - {de: "Subpleurales Honigwabenmuster.", state: present}
      - {de: "Keine Wabenbildung.", state: absent}
  reticulation:
    examples:
      - {de: "Retikuläre Zeichnungsvermehrung.", state: present}
      - {de: "Keine Retikulationen.", state: absent}
  tree_in_bud:
    examples:
      - {de: "Tree-in-bud-Muster im Mittellappen.", state: present}
      - {de: "Kein Blütenbaummuster.", state: absent}
  air_trapping:
    examples:
      - {de: "Air-Trapping beider Unterlappen.", state: present}
      - {de: "Kein Airtrapping.", state: absent}
  aspiration:
    examples:
      - {de: "Aspirationspneumonie rechts.", state: present}
      - {de: "Keine Aspiration.", state: absent}
  bronchial_wall_thickening:
    examples:
      - {de: "Bronchialwandverdickungen beidseits.", state: present}
      - {de: "Die Bronchialwände sind nicht verdickt.", state: absent}
  bronchiolectasis:
    examples:
      - {de: "Traktionsbronchiolektasen.", state: present}
      - {de: "Keine Bronchiolektasen.", state: absent}
  bronchiolitis:
    examples:
      - {de: "Bild einer Bronchiolitis.", state: present}
      - {de: "Keine Bronchiolitis.", state: absent}
  bronchitis:
    examples:
      - {de: "Chronisch bronchitische Veränderungen.", state: present}
      - {de: "Keine Bronchitis.", state: absent}
  hemothorax:
    examples:
      - {de: "Hämatothorax links.", state: present}
      - {de: "Kein Hämatothorax.", state: absent}
  interstitial_lung_disease:
    examples:
      - {de: "Lungengerüsterkrankung mit UIP-Muster.", state: present}
      - {de: "Keine interstitielle Lungenerkrankung.", state: absent}
  lung_resection:
    examples:
      - {de: "Z. n. Oberlappenresektion links.", state: present}
      - {de: "Keine Lobektomie.", state: absent}
  mucous_plugging:
    examples:
      - {de: "Schleimpfropfen in den Segmentbronchien.", state: present}
      - {de: "Kein Mucus Plugging.", state: absent}
  pneumonitis:
    examples:
      - {de: "Strahlenpneumonitis rechts.", state: present}
      - {de: "Keine Pneumonitis.", state: absent}
  pulmonary_edema:
    examples:
      - {de: "Alveoläres Lungenödem.", state: present}
      - {de: "Kein Lungenödem.", state: absent}
  tuberculosis:
    examples:
      - {de: "Kavernöse Lungentuberkulose.", state: present}
      - {de: "Kein Anhalt für Tbc.", state: absent}
  cabg:
    examples:
      - {de: "Z. n. ACVB.", state: present}
      - {de: "Keine Bypässe.", state: absent}
  coronary_artery_disease:
    examples:
      - {de: "Verkalkungen der Herzkranzgefäße.", state: present}
      - {de: "Keine Koronarsklerose.", state: absent}
  heart_failure:
    examples:
      - {de: "Kardiale Dekompensation.", state: present}
      - {de: "Keine Dekompensationszeichen.", state: absent}
  heart_valve_replacement:
    examples:
      - {de: "Z. n. Mitralklappenersatz.", state: present}
      - {de: "Keine Klappenprothese.", state: absent}
  pacemaker_or_defib:
    examples:
      - {de: "Zweikammerschrittmacher links pektoral.", state: present}
      - {de: "Der ICD wurde entfernt.", state: absent}
  pericardial_thickening:
    examples:
      - {de: "Perikardverdickung.", state: present}
      - {de: "Perikard nicht verdickt.", state: absent}
  sternotomy:
    examples:
      - {de: "Intakte Sternalcerclagen.", state: present}
      - {de: "Keine Sternotomie.", state: absent}
  arthritis:
    examples:
      - {de: "Spondylosis deformans der BWS.", state: present}
      - {de: "Keine degenerativen Veränderungen.", state: absent}
  aneurysm:
    examples:
      - {de: "Thorakales Aortenaneurysma.", state: present}
      - {de: "Kein Aneurysma.", state: absent}
  breast_implant:
    examples:
      - {de: "Mammaimplantate beidseits.", state: present}
      - {de: "Keine Brustimplantate.", state: absent}
  breast_surgery:
    examples:
      - {de: "Z. n. Ablatio mammae links.", state: present}
      - {de: "Keine Mastektomie.", state: absent}
  calcification:
    examples:
      - {de: "Verkalktes Granulom.", state: present}
      - {de: "Nicht verkalkter Rundherd.", state: absent}
  cancer:
    examples:
      - {de: "Multiple Lungenfiliae.", state: present}
      - {de: "Kein Anhalt für Metastasen.", state: absent}
  catheter_or_port:
    examples:
      - {de: "Portsystem rechts pektoral.", state: present}
      - {de: "Der Shaldonkatheter wurde entfernt.", state: absent}
  cavitation:
    examples:
      - {de: "Infiltrat mit zentraler Einschmelzung.", state: present}
      - {de: "Keine Kavernen.", state: absent}
  clip:
    examples:
      - {de: "Metallclips in der Axilla.", state: present}
      - {de: "Keine Clips.", state: absent}
  congestion:
    examples:
      - {de: "Zeichen der Lungenstauung.", state: present}
      - {de: "Keine Stauung.", state: absent}
  cyst:
    examples:
      - {de: "Leberzysten.", state: present}
      - {de: "Keine Lungenzysten.", state: absent}
  debris:
    examples:
      - {de: "Detritus in der Kaverne.", state: present}
      - {de: "Kein Debris.", state: absent}
  deformity:
    examples:
      - {de: "Keilwirbelbildung von BWK 8.", state: present}
      - {de: "Keine Thoraxdeformität.", state: absent}
  density:
    examples:
      - {de: "Hypodensität der Leber.", state: present}
      - {de: "Keine Dichteanhebung.", state: absent}
  dilation_or_ectasia:
    examples:
      - {de: "Ektasie der Aorta ascendens.", state: present}
      - {de: "Truncus pulmonalis nicht erweitert.", state: absent}
  distention:
    examples:
      - {de: "Distendierter Magen.", state: present}
      - {de: "Gallenblase nicht distendiert.", state: absent}
  hardware:
    examples:
      - {de: "Plattenosteosynthese der Klavikula.", state: present}
      - {de: "Kein Osteosynthesematerial.", state: absent}
  hernia:
    examples:
      - {de: "Axiale Hiatushernie.", state: present}
      - {de: "Keine Hernie.", state: absent}
  infection:
    examples:
      - {de: "Bild eines atypischen Infekts.", state: present}
      - {de: "Keine Superinfektion.", state: absent}
  inflammation:
    examples:
      - {de: "Entzündliche Veränderungen.", state: present}
      - {de: "Keine Entzündungszeichen.", state: absent}
  lesion:
    examples:
      - {de: "Metastasensuspekte Leberläsionen.", state: present}
      - {de: "Keine Knochenläsion.", state: absent}
  lucency:
    examples:
      - {de: "Aufhellung im Sternum.", state: present}
      - {de: "Keine Aufhellungen.", state: absent}
  nodule:
    examples:
      - {de: "Schilddrüsenknoten links.", state: present}
      - {de: "Keine Noduli.", state: absent}
  nodulegr1cm:
    examples:
      - {de: "15 mm großer Rundherd.", state: present}
      - {de: "Rundherd von 4 mm.", state: absent}
  plaque:
    examples:
      - {de: "Kalkplaques der Aorta.", state: present}
      - {de: "Keine Pleuraplaques.", state: absent}
  postsurgical:
    examples:
      - {de: "Z. n. Cholezystektomie.", state: present}
      - {de: "Keine postoperativen Veränderungen.", state: absent}
  scattered_calc:
    examples:
      - {de: "Vereinzelte Verkalkungen der Milz.", state: present}
      - {de: "Keine disseminierten Verkalkungen.", state: absent}
  scattered_nod:
    examples:
      - {de: "Multiple Rundherde beidseits.", state: present}
      - {de: "Keine disseminierten Knötchen.", state: absent}
  secretion:
    examples:
      - {de: "Sekret im rechten Hauptbronchus.", state: present}
      - {de: "Kein Sekretverhalt.", state: absent}
  soft_tissue:
    examples:
      - {de: "Weichteildichte Raumforderung am Hilus.", state: present}
      - {de: "Keine Weichteilvermehrung.", state: absent}
  staple:
    examples:
      - {de: "Klammernaht im Oberlappen.", state: present}
      - {de: "Die Hautklammern wurden entfernt.", state: absent}
  stent:
    examples:
      - {de: "Koronarstents.", state: present}
      - {de: "Kein Stent.", state: absent}
  suture:
    examples:
      - {de: "Nahtmaterial am Hilus.", state: present}
      - {de: "Kein Nahtmaterial.", state: absent}
  transplant:
    examples:
      - {de: "Z. n. Doppellungentransplantation.", state: present}
      - {de: "Kein Transplantat.", state: absent}
  chest_tube:
    examples:
      - {de: "Bülau-Drainage rechts.", state: present}
      - {de: "Die Thoraxdrainage wurde entfernt.", state: absent}
  tracheal_tube:
    examples:
      - {de: "Tubusspitze 4 cm über der Karina.", state: present}
      - {de: "Der Tubus wurde entfernt.", state: absent}
  gi_tube:
    examples:
      - {de: "Magensonde subdiaphragmal.", state: present}
      - {de: "Die Ernährungssonde wurde entfernt.", state: absent}
