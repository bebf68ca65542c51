targets:
  medical_material:
    examples:
      - {es: "Clips quirúrgicos en la axila.", state: present}
      - {es: "Se ha retirado el drenaje pleural.", state: absent}
  arterial_wall_calcification:
    examples:
      - {es: "Placas cálcicas en el cayado aórtico.", state: present}
      - {es: "Aorta sin calcificaciones.", state: absent}
  coronary_artery_wall_calcification:
    examples:
      - {es: "Ateromatosis aortocoronaria.", state: present}
      - {es: "Sin calcio coronario.", state: absent}
  lung_opacity:
    examples:
      - {es: "Áreas en vidrio deslustrado periféricas.", state: present}
      - {es: "Sin vidrio esmerilado.", state: absent}
  pulmonary_fibrotic_sequela:
    examples:
      - {es: "Tractos fibrosos apicales.", state: present}
      - {es: "Sin fibrosis pulmonar.", state: absent}
  mosaic_attenuation_pattern:
    examples:
      - {es: "Patrón de atenuación en mosaico.", state: present}
      - {es: "Sin patrón en mosaico.", state: absent}
  peribronchial_thickening:
    examples:
      - {es: "Engrosamiento peribronquial bilateral.", state: present}
      - {es: "Sin engrosamiento peribronquial.", state: absent}
  interlobular_septal_thickening:
    examples:
      - {es: "Septos interlobulillares engrosados.", state: present}
      - {es: "Sin engrosamiento septal.", state: absent}
