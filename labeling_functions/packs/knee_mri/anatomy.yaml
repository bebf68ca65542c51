qualifiers: [medial, lateral, anterior, posterior]
traits: [traumatic, degenerative, superficial, intrasubstance, chronic, unexplained, cartilage_scale, refers_back]

structures:
  knee: {members: [tibiofemoral, pf_compartment], spreads: alone}
  all_compartments: {members: [medial_compartment, lateral_compartment, pf_compartment], spreads: always}
  # Any other part of the body, so that its arthrosis, effusion or fracture stays there.
  other_joint: {}

  ligament: {members: [acl, pcl, mcl, lcl]}
  cruciate: {}
  collateral: {}
  graft: {members: [acl], spreads: alone}
  acl: {made_of: [cruciate + anterior]}
  pcl: {made_of: [cruciate + posterior]}
  mcl: {made_of: [collateral + medial], under: medial_compartment}
  lcl: {made_of: [collateral + lateral], under: lateral_compartment}
  meniscus: {}
  medial_meniscus: {made_of: [meniscus + medial], under: medial_compartment}
  lateral_meniscus: {made_of: [meniscus + lateral], under: lateral_compartment}
  # Tendons, retinacula, muscles, fat pads, plicae, bursae and skin: named so that their findings stay theirs.
  soft_tissue: {}

  cartilage: {members: [tibiofemoral, pf_compartment]}
  compartment: {members: [tibiofemoral, pf_compartment]}
  tibiofemoral: {spreads: alone}
  condyle: {within: [bone, tibiofemoral]}
  medial_compartment:
    made_of: [compartment + medial, tibiofemoral + medial, cartilage + medial, knee + medial]
  lateral_compartment:
    made_of: [compartment + lateral, tibiofemoral + lateral, cartilage + lateral, knee + lateral]
  medial_condyle: {made_of: [condyle + medial], within: [medial_compartment, bone], under: medial_compartment}
  lateral_condyle: {made_of: [condyle + lateral], within: [lateral_compartment, bone], under: lateral_compartment}
  pf_compartment: {}
  patella: {within: [pf_compartment, bone], under: pf_compartment}

  bone: {}
  marrow: {within: bone}
  # In no compartment, so that its oedema is not put down to the arthrosis of the statement before.
  fibula: {within: bone}
  joint: {}
  synovium: {}
  popliteal_fossa: {}
  popliteal_bursa: {within: popliteal_fossa}
  # A place as well as a finding, so that its rupture, its fluid and its thick wall stay its own.
  popliteal_cyst: {}

findings:
  normal: {carries: true}
  tear: {of: [acl, pcl, mcl, lcl, medial_meniscus, lateral_meniscus, soft_tissue, popliteal_cyst], carries: true}
  sprain: {of: [acl, pcl, mcl, lcl, soft_tissue], carries: true}
  # Not a tear's synonym: it is also said of a fracture or a vein, so it takes no place from the statement before.
  insufficiency: {of: [acl, pcl, mcl, lcl, soft_tissue]}
  unseen: {}
  signal: {carries: true}
  degeneration: {}
  lesion: {carries: true}
  scarring: {}
  thickening: {}
  osteoarthritis: {of: [medial_compartment, lateral_compartment, pf_compartment, other_joint], implies: knee}
  chondropathy: {of: [medial_compartment, lateral_compartment, pf_compartment], implies: cartilage, carries: true}
  wear: {carries: true}
  effusion: {of: [joint, other_joint], implies: joint}
  fluid: {implies: joint}
  synovitis: {}
  popliteal_cyst: {}
  cyst: {}
  contusion: {of: [bone, soft_tissue], implies: bone}
  marrow_edema: {of: [bone, marrow], implies: bone}
  edema: {}
  ligament_edema: {of: [acl, pcl, mcl, lcl], carries: true}
  fracture: {of: [bone, other_joint]}
  meniscal_tear: {of: [medial_meniscus, lateral_meniscus], implies: meniscus, carries: true}
  surface_contact: {of: [medial_meniscus, lateral_meniscus], carries: true}
  meniscectomy: {of: [medial_meniscus, lateral_meniscus], implies: meniscus}
  operation: {}
  avulsion: {carries: true}
  softening: {carries: true}
  bare_bone: {of: [medial_compartment, lateral_compartment, pf_compartment], implies: cartilage, carries: true,
    grade: large}
  osteophyte: {of: [medial_compartment, lateral_compartment, pf_compartment]}
  osteochondral_lesion: {carries: true}
  bone_fragment: {}
  impaction: {of: bone}
  microfracture: {of: bone}
  distension: {}
  dry_joint: {}
  # Gives no label. It keeps its own grade, size and denial away from its neighbours.
  other_finding: {}
