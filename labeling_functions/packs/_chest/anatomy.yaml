qualifiers: [upper, middle, lower, anterior, posterior, superior, inferior, medial, lateral, interstitial,
  centrilobular, subpleural, plural]

structures:
  lung: {located_by: lung}
  right_lung: {made_of: [lung + right], within: [lung, right]}
  left_lung: {made_of: [lung + left], within: [lung, left]}
  # Beside another organ, a lobe or the parenchyma is that organ's.
  lobe: {within: lung, members: [liver, thyroid]}
  right_upper_lobe: {made_of: [lobe + upper + right], within: right_lung}
  right_middle_lobe: {made_of: [lobe + middle], within: right_lung}
  right_lower_lobe: {made_of: [lobe + lower + right], within: right_lung}
  left_upper_lobe: {made_of: [lobe + upper + left], within: left_lung}
  left_lower_lobe: {made_of: [lobe + lower + left], within: left_lung}
  lingula: {within: left_upper_lobe}
  parenchyma: {within: lung, members: [liver, kidney, spleen, pancreas, thyroid, breast, bone], located_by: lung}
  pleuroparenchyma: {within: lung, located_by: lung}
  septum: {within: lung, located_by: lung}
  lung_vessels: {within: lung}

  airways: {}
  central_airway: {within: airways}
  bronchi: {within: airways, located_by: lung}
  peribronchial: {within: bronchi, located_by: lung}
  right_bronchi: {made_of: [bronchi + right], within: [bronchi, right_lung]}
  left_bronchi: {made_of: [bronchi + left], within: [bronchi, left_lung]}

  pleura: {located_by: pleura}
  hemithorax: {within: pleura, located_by: pleura}
  fissure: {within: pleura}
  costophrenic_angle: {within: pleura}
  diaphragm: {}

  heart: {}
  heart_chamber: {within: heart}
  pericardium: {within: heart}
  coronary_artery: {within: heart}
  valve: {within: heart}
  mitral_valve: {within: valve}
  aortic_valve: {within: valve}
  tricuspid_valve: {within: valve}
  pulmonary_valve: {within: valve}

  artery: {}
  aorta: {within: artery}
  abdominal_aorta: {within: aorta}
  pulmonary_artery: {}
  pulmonary_vein: {}
  vein: {}
  superior_vena_cava: {within: vein}
  inferior_vena_cava: {within: vein}

  mediastinum: {}
  cardiomediastinum: {members: [heart, mediastinum]}
  hilum: {}
  lymph_node: {}
  esophagus: {}
  hiatus: {}
  thyroid: {}
  neck: {}

  chest_wall: {}
  breast: {}
  axilla: {}
  soft_tissue: {}
  subcutaneous: {}

  bone: {}
  rib: {within: bone}
  spine: {within: bone}
  joint: {within: bone}

  abdomen: {}
  stomach: {within: abdomen}
  intestine: {within: abdomen}
  liver: {within: abdomen}
  gallbladder: {within: abdomen}
  kidney: {within: abdomen}
  adrenal_gland: {within: abdomen}
  spleen: {within: abdomen}
  pancreas: {within: abdomen}

  other_part: {}
