targets:
  medical_material:
    examples:
      - {de: "Sternale Drahtcerclagen.", state: present}
      - {de: "Die Thoraxdrainage wurde entfernt.", state: absent}
  arterial_wall_calcification:
    examples:
      - {de: "Wandverkalkungen des Aortenbogens.", state: present}
      - {de: "Keine Aortensklerose.", state: absent}
  coronary_artery_wall_calcification:
    examples:
      - {de: "Ausgeprägte Koronarsklerose.", state: present}
      - {de: "Kein Koronarkalk.", state: absent}
  lung_opacity:
    examples:
      - {de: "Periphere Milchglastrübungen.", state: present}
      - {de: "Keine Milchglasareale.", state: absent}
  pulmonary_fibrotic_sequela:
    examples:
      - {de: "Postentzündliche Residuen im Mittellappen.", state: present}
      - {de: "Keine Lungenfibrose.", state: absent}
  mosaic_attenuation_pattern:
    examples:
      - {de: "Mosaikperfusion beider Lungen.", state: present}
      - {de: "Kein Mosaikmuster.", state: absent}
  peribronchial_thickening:
    examples:
      - {de: "Peribronchiales Cuffing.", state: present}
      - {de: "Keine peribronchiale Verdickung.", state: absent}
  interlobular_septal_thickening:
    examples:
      - {de: "Interlobuläre Septenverdickungen.", state: present}
      - {de: "Die Septen sind nicht verdickt.", state: absent}
