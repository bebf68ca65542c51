targets:
  bandlike_or_linear:
    examples:
      - {es: "Atelectasia laminar en la língula.", state: present}
      - {es: "Sin bandas parenquimatosas.", state: absent}
  groundglass:
    examples:
      - {es: "Opacidades en vidrio despulido.", state: present}
      - {es: "Sin vidrio deslustrado.", state: absent}
  honeycombing:
    examples:
      - {es: "Patrón en panal de abeja basal.", state: present}
      - {es: "Reticulación sin panalización.", state: absent}
  reticulation:
    examples:
      - {es: "Patrón reticular en las bases.", state: present}
      - {es: "Sin reticulación.", state: absent}
  tree_in_bud:
    examples:
      - {es: "Imágenes de árbol en gemación.", state: present}
      - {es: "Sin árbol en brote.", state: absent}
  air_trapping:
    examples:
      - {es: "Atrapamiento aéreo en espiración.", state: present}
      - {es: "Sin atrapamiento aéreo.", state: absent}
  aspiration:
    examples:
      - {es: "Cambios por broncoaspiración.", state: present}
      - {es: "Sin signos de aspiración.", state: absent}
  bronchial_wall_thickening:
    examples:
      - {es: "Engrosamiento de las paredes bronquiales.", state: present}
      - {es: "Sin engrosamiento bronquial.", state: absent}
  bronchiolectasis:
    examples:
      - {es: "Bronquiolectasias de tracción.", state: present}
      - {es: "Sin bronquiolectasias.", state: absent}
  bronchiolitis:
    examples:
      - {es: "Bronquiolitis infecciosa.", state: present}
      - {es: "Sin bronquiolitis.", state: absent}
  bronchitis:
    examples:
      - {es: "Signos de bronquitis crónica.", state: present}
      - {es: "Sin bronquitis.", state: absent}
  hemothorax:
    examples:
      - {es: "Hemotórax izquierdo.", state: present}
      - {es: "Sin hemotórax.", state: absent}
  interstitial_lung_disease:
    examples:
      - {es: "EPID con patrón de NIU.", state: present}
      - {es: "Sin neumopatía intersticial.", state: absent}
  lung_resection:
    examples:
      - {es: "Cambios de lobectomía superior derecha.", state: present}
      - {es: "Sin signos de lobectomía.", state: absent}
  mucous_plugging:
    examples:
      - {es: "Tapones de moco en los bronquios basales.", state: present}
      - {es: "Sin impactación mucosa.", state: absent}
  pneumonitis:
    examples:
      - {es: "Neumonitis rádica.", state: present}
      - {es: "Sin neumonitis.", state: absent}
  pulmonary_edema:
    examples:
      - {es: "Edema agudo de pulmón.", state: present}
      - {es: "Sin edema pulmonar.", state: absent}
  tuberculosis:
    examples:
      - {es: "Secuelas de TBC en los vértices.", state: present}
      - {es: "Sin signos de tuberculosis.", state: absent}
  cabg:
    examples:
      - {es: "Bypass aortocoronario.", state: present}
      - {es: "Sin bypass coronario.", state: absent}
  coronary_artery_disease:
    examples:
      - {es: "Calcificaciones en la descendente anterior.", state: present}
      - {es: "Sin calcificaciones coronarias.", state: absent}
  heart_failure:
    examples:
      - {es: "Signos de insuficiencia cardiaca.", state: present}
      - {es: "Sin signos de fallo cardiaco.", state: absent}
  heart_valve_replacement:
    examples:
      - {es: "Prótesis valvular aórtica.", state: present}
      - {es: "Sin prótesis mitral.", state: absent}
  pacemaker_or_defib:
    examples:
      - {es: "Marcapasos bicameral.", state: present}
      - {es: "Se ha retirado el DAI.", state: absent}
  pericardial_thickening:
    examples:
      - {es: "Engrosamiento pericárdico.", state: present}
      - {es: "Pericardio no engrosado.", state: absent}
  sternotomy:
    examples:
      - {es: "Cerclajes esternales.", state: present}
      - {es: "Sin esternotomía.", state: absent}
  arthritis:
    examples:
      - {es: "Espondilosis dorsal.", state: present}
      - {es: "Sin cambios degenerativos.", state: absent}
  aneurysm:
    examples:
      - {es: "Aneurisma de aorta ascendente.", state: present}
      - {es: "Sin dilatación aneurismática.", state: absent}
  breast_implant:
    examples:
      - {es: "Prótesis mamarias bilaterales.", state: present}
      - {es: "Sin implantes mamarios.", state: absent}
  breast_surgery:
    examples:
      - {es: "Mastectomía izquierda.", state: present}
      - {es: "Sin signos de tumorectomía.", state: absent}
  calcification:
    examples:
      - {es: "Calcificación del anillo mitral.", state: present}
      - {es: "Sin calcificaciones.", state: absent}
  cancer:
    examples:
      - {es: "Metástasis hepáticas.", state: present}
      - {es: "Sin signos de malignidad.", state: absent}
  catheter_or_port:
    examples:
      - {es: "Reservorio subcutáneo derecho.", state: present}
      - {es: "Se ha retirado el PICC.", state: absent}
  cavitation:
    examples:
      - {es: "Nódulo cavitado.", state: present}
      - {es: "Condensación sin cavitación.", state: absent}
  clip:
    examples:
      - {es: "Clips de colecistectomía.", state: present}
      - {es: "Sin clips.", state: absent}
  congestion:
    examples:
      - {es: "Congestión vascular pulmonar.", state: present}
      - {es: "Sin congestión.", state: absent}
  cyst:
    examples:
      - {es: "Quistes renales simples.", state: present}
      - {es: "Sin quistes.", state: absent}
  debris:
    examples:
      - {es: "Detritus en la tráquea.", state: present}
      - {es: "Sin detritos.", state: absent}
  deformity:
    examples:
      - {es: "Deformidad de la pared torácica.", state: present}
      - {es: "Sin deformidades.", state: absent}
  density:
    examples:
      - {es: "Imagen hipodensa hepática.", state: present}
      - {es: "Sin hipodensidades.", state: absent}
  dilation_or_ectasia:
    examples:
      - {es: "Ectasia de la aorta ascendente.", state: present}
      - {es: "Esófago no dilatado.", state: absent}
  distention:
    examples:
      - {es: "Estómago distendido.", state: present}
      - {es: "Sin distensión gástrica.", state: absent}
  hardware:
    examples:
      - {es: "Material de osteosíntesis costal.", state: present}
      - {es: "Sin tornillos.", state: absent}
  hernia:
    examples:
      - {es: "Hernia de Bochdalek izquierda.", state: present}
      - {es: "Sin hernias.", state: absent}
  infection:
    examples:
      - {es: "Proceso infeccioso bilateral.", state: present}
      - {es: "Sin signos de sobreinfección.", state: absent}
  inflammation:
    examples:
      - {es: "Cambios inflamatorios.", state: present}
      - {es: "Sin inflamación.", state: absent}
  lesion:
    examples:
      - {es: "Lesión lítica costal.", state: present}
      - {es: "Sin lesiones óseas.", state: absent}
  lucency:
    examples:
      - {es: "Hiperclaridad apical.", state: present}
      - {es: "Sin imágenes radiolúcidas.", state: absent}
  nodule:
    examples:
      - {es: "Nódulo tiroideo.", state: present}
      - {es: "Sin nódulos.", state: absent}
  nodulegr1cm:
    examples:
      - {es: "Nódulo de 1,4 cm en el LID.", state: present}
      - {es: "Nódulo de 6 mm.", state: absent}
  plaque:
    examples:
      - {es: "Placas de ateroma.", state: present}
      - {es: "Sin placas pleurales.", state: absent}
  postsurgical:
    examples:
      - {es: "Cambios posquirúrgicos en el LSD.", state: present}
      - {es: "Sin cambios postquirúrgicos.", state: absent}
  scattered_calc:
    examples:
      - {es: "Múltiples calcificaciones esplénicas.", state: present}
      - {es: "Sin calcificaciones dispersas.", state: absent}
  scattered_nod:
    examples:
      - {es: "Incontables micronódulos.", state: present}
      - {es: "Sin nódulos múltiples.", state: absent}
  secretion:
    examples:
      - {es: "Secreciones en la tráquea.", state: present}
      - {es: "Sin secreciones.", state: absent}
  soft_tissue:
    examples:
      - {es: "Masa de partes blandas hiliar.", state: present}
      - {es: "Sin masa de partes blandas.", state: absent}
  staple:
    examples:
      - {es: "Grapas quirúrgicas en el vértice.", state: present}
      - {es: "Sin grapas.", state: absent}
  stent:
    examples:
      - {es: "Endoprótesis aórtica.", state: present}
      - {es: "Sin stents.", state: absent}
  suture:
    examples:
      - {es: "Sutura metálica en el muñón.", state: present}
      - {es: "Sin suturas.", state: absent}
  transplant:
    examples:
      - {es: "Trasplante bipulmonar.", state: present}
      - {es: "Sin trasplante.", state: absent}
  chest_tube:
    examples:
      - {es: "Tubo de tórax derecho.", state: present}
      - {es: "Se ha retirado el drenaje torácico.", state: absent}
  tracheal_tube:
    examples:
      - {es: "Cánula de traqueostomía.", state: present}
      - {es: "Se ha retirado el tubo endotraqueal.", state: absent}
  gi_tube:
    examples:
      - {es: "SNG con extremo en el estómago.", state: present}
      - {es: "Retirada de la sonda nasogástrica.", state: absent}
