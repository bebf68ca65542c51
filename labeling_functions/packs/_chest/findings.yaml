traits: [multiple, linear, nodular, patchy, borderline, pathological, chronic, hypodense, aftermath, resection,
  refers_back, short_axis]

findings:
  # Lung. A rib or the heart beside one of these only says on which side it lies.
  opacity: {implies: lung, side_from: [rib, heart, diaphragm, airways, hemithorax]}
  groundglass: {of: lung, implies: lung, side_from: [pleura, hilum, airways]}
  consolidation: {of: lung, implies: lung, side_from: [pleura, hilum, heart, diaphragm, airways], explains: true}
  airspace_disease: {of: lung, implies: lung, side_from: [pleura, hilum, heart, diaphragm], explains: true}
  infiltrate: {of: lung, implies: lung, side_from: [pleura, hilum, heart, diaphragm], explains: true}
  atelectasis: {of: lung, implies: lung, side_from: [pleura, hilum, heart, diaphragm], explains: true}
  fibroatelectasis: {of: lung, implies: lung}
  collapse: {}
  pneumonia: {of: lung, implies: lung, side_from: [pleura, hilum, heart], carries: true, explains: true}
  pneumonitis: {of: lung, implies: lung, carries: true, explains: true}
  aspiration: {of: lung, implies: lung, carries: true, explains: true}
  tuberculosis: {of: lung, implies: lung, carries: true}
  edema: {of: [lung, soft_tissue, subcutaneous, chest_wall, abdomen, breast], implies: lung, explains: true}
  congestion: {implies: lung_vessels}
  emphysema: {of: [lung, soft_tissue, subcutaneous, chest_wall, neck, mediastinum], implies: lung}
  bulla: {of: lung, implies: lung}
  copd: {}
  hyperinflation: {of: lung, implies: lung}
  low_lung_volume: {}
  air_trapping: {of: lung, implies: lung}
  mosaic_attenuation: {of: lung, implies: lung}
  crazy_paving: {of: lung, implies: lung}
  cystic_fibrosis: {}
  fibrosis: {implies: lung}
  scarring: {implies: lung, side_from: [pleura, heart, diaphragm], explains: true}
  sequela: {implies: lung}
  retraction: {implies: lung}
  band: {implies: lung}
  honeycombing: {of: lung, implies: lung}
  reticulation: {of: lung, implies: lung}
  tree_in_bud: {of: lung, implies: lung}
  interstitial_lung_disease: {of: lung, implies: lung, carries: true}
  markings: {implies: lung}
  nodule: {implies: lung, side_from: [rib, fissure, diaphragm, heart, costophrenic_angle]}
  granuloma: {implies: lung, side_from: [rib, fissure, diaphragm, costophrenic_angle], explains: true}
  cavitation: {implies: lung, side_from: airways, explains: true}

  # Airways
  bronchiectasis: {of: [lung, bronchi], implies: bronchi, also_at: airways, explains: true}
  bronchiolectasis: {of: [lung, bronchi], implies: bronchi, also_at: airways}
  bronchiolitis: {of: [lung, bronchi], implies: bronchi, also_at: airways, explains: true}
  bronchitis: {of: [lung, bronchi], implies: bronchi, also_at: airways}
  mucous_plugging: {of: [lung, airways], implies: bronchi, also_at: airways}
  secretion: {}
  debris: {}

  # Pleura and pericardium
  effusion: {of: [pleura, pericardium, joint, abdomen], implies: pleura, side_from: [lung, diaphragm], explains: true}
  fluid: {}
  pneumothorax: {of: pleura, implies: pleura, side_from: [lung, chest_wall]}
  hydropneumothorax: {of: pleura, implies: pleura, side_from: lung}
  hemothorax: {of: pleura, implies: pleura, side_from: lung}
  blunting: {of: pleura, implies: pleura}
  air: {}

  # Heart and vessels
  cardiomegaly: {of: heart, implies: heart}
  heart_failure: {of: heart, implies: heart}
  coronary_disease: {of: coronary_artery, implies: coronary_artery}
  atherosclerosis: {of: [artery, coronary_artery, valve]}
  plaque: {}
  aneurysm: {}
  tortuosity: {}

  # Bones
  fracture: {of: bone, implies: bone}
  deformity: {}
  arthritis: {of: bone, implies: bone}
  degeneration: {implies: bone}
  scoliosis: {of: spine, implies: spine}
  curvature: {}

  # Any organ
  enlargement: {}
  size_increase: {}
  prominence: {}
  indistinctness: {}
  thickening: {explains: true}
  dilation: {}
  distention: {}
  calcification: {}
  tissue: {}
  mass: {}
  lesion: {}
  density: {}
  lucency: {}
  cyst: {}
  cancer: {carries: true}
  infection: {carries: true}
  inflammation: {carries: true}
  hernia: {}
  lymph_node: {}
  lymphadenopathy: {}
  # Named only so that a report with one of them is not called normal.
  other_abnormality: {}

  # Operations
  postsurgical: {}
  operation: {}
  lung_resection: {of: lung, implies: lung}
  cabg: {of: heart, implies: heart}
  sternotomy: {of: bone, implies: bone}
  breast_surgery: {of: breast, implies: breast}
  transplant: {}

  # Devices
  catheter: {}
  chest_tube: {}
  pleural_catheter: {}
  tip: {}
  lead: {}
  tracheal_tube: {of: airways, implies: central_airway}
  gi_tube: {}
  tube: {}
  pacemaker: {}
  prosthesis: {}
  hardware: {}
  stent: {}
  clip: {}
  staple: {}
  suture: {}
  other_device: {}
