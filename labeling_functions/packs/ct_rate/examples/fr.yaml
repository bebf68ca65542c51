targets:
  medical_material:
    examples:
      - {fr: "Fils de sternotomie en place.", state: present}
      - {fr: "Pas de clip chirurgical.", state: absent}
  arterial_wall_calcification:
    examples:
      - {fr: "Calcifications pariétales de l'aorte.", state: present}
      - {fr: "Pas de calcification aortique.", state: absent}
  coronary_artery_wall_calcification:
    examples:
      - {fr: "Calcifications de l'IVA.", state: present}
      - {fr: "Pas de calcification coronaire.", state: absent}
  lung_opacity:
    examples:
      - {fr: "Plages de verre dépoli bilatérales.", state: present}
      - {fr: "Pas de verre dépoli.", state: absent}
  pulmonary_fibrotic_sequela:
    examples:
      - {fr: "Séquelles pleuroparenchymateuses des sommets.", state: present}
      - {fr: "Pas de fibrose.", state: absent}
  mosaic_attenuation_pattern:
    examples:
      - {fr: "Perfusion en mosaïque.", state: present}
      - {fr: "Pas d'aspect en mosaïque.", state: absent}
  peribronchial_thickening:
    examples:
      - {fr: "Épaississements péribronchiques des bases.", state: present}
      - {fr: "Pas d'épaississement péribronchique.", state: absent}
  interlobular_septal_thickening:
    examples:
      - {fr: "Épaississements septaux réguliers.", state: present}
      - {fr: "Pas d'épaississement septal.", state: absent}
