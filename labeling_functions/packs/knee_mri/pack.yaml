name: knee_mri
description: Twelve findings of knee MRI, as the report states them for the examined knee.
examined: knee
other_exams: [other_joint]
cues: {compatible: present, probable: uncertain}

# Soft values follow how often experts call the images positive: 0.56 for hedged or mild wording in general,
# 10 of 22 for small effusions, 0 of 5 for low-grade MCL sprains, and 0.03 for an unmentioned Baker's cyst.
targets:
  acl:
    name: ACL tear
    aliases: [ACL]
    definition: A complete, high-grade or ungraded tear of the anterior cruciate ligament or its graft.
    hypothesis: The anterior cruciate ligament is torn.
    evidence:
      tear: {finding: tear, at: acl}
      sprain: {finding: sprain, at: acl, grades: [grade_3, large]}
      low_grade_sprain: {finding: sprain, at: acl, reads: mild}
      not_visible: {finding: unseen, at: acl, alone: true, implied: true, denied: not_mentioned}
      injury: {finding: [lesion, abnormal], at: acl, without: [degeneration, signal, cyst], implied: true}
    normal: acl
    below_threshold: {grades: [trace, small, grade_1], soft: 0.3}
    uncertain_soft: 0.56
  mcl:
    name: MCL tear
    aliases: [MCL]
    definition: A grade 2 or 3, complete, high-grade or ungraded tear of the medial collateral ligament.
    hypothesis: The medial collateral ligament is torn or sprained.
    evidence:
      tear: {finding: tear, at: mcl}
      sprain: {finding: sprain, at: mcl, grades: [grade_2, grade_3, moderate, large]}
      low_grade_sprain: {finding: sprain, at: mcl, reads: mild}
      edema: {finding: [edema, ligament_edema], at: mcl, reads: mild, denied: not_mentioned, implied: true}
      old_injury: {finding: scarring, at: mcl, reads: historical, denied: not_mentioned}
      injury: {finding: [lesion, abnormal], at: mcl, without: [degeneration, signal, scarring], implied: true}
    normal: mcl
    below_threshold: {grades: [trace, small, grade_1], soft: 0.15}
    uncertain_soft: 0.56
  medial_meniscus:
    name: Medial meniscus tear
    aliases: [Medial Meniscus]
    definition: Any tear of the medial meniscus, including grade 3 signal, a displaced fragment or a root tear.
    hypothesis: The medial meniscus is torn.
    evidence:
      tear: {finding: tear, at: medial_meniscus}
      grade_3: {finding: [signal, degeneration, lesion, abnormal], at: medial_meniscus, grades: [grade_3, grade_4]}
      low_grade: {finding: [lesion, abnormal], at: medial_meniscus, grades: [grade_1, grade_2], reads: absent}
      reaches_surface: {finding: signal, at: medial_meniscus, with_nearby: surface_contact, implied: true}
      degeneration: {finding: [signal, degeneration], at: medial_meniscus, reads: absent, implied: true}
      lesion: {finding: lesion, at: medial_meniscus, without: [degeneration, cyst], implied: true}
    normal: medial_meniscus
    uncertain_soft: 0.56
  lateral_meniscus:
    name: Lateral meniscus tear
    aliases: [Lateral Meniscus]
    definition: Any tear of the lateral meniscus, including grade 3 signal, a displaced fragment or a root tear.
    hypothesis: The lateral meniscus is torn.
    evidence:
      tear: {finding: tear, at: lateral_meniscus}
      grade_3: {finding: [signal, degeneration, lesion, abnormal], at: lateral_meniscus, grades: [grade_3, grade_4]}
      low_grade: {finding: [lesion, abnormal], at: lateral_meniscus, grades: [grade_1, grade_2], reads: absent}
      reaches_surface: {finding: signal, at: lateral_meniscus, with_nearby: surface_contact, implied: true}
      degeneration: {finding: [signal, degeneration], at: lateral_meniscus, reads: absent, implied: true}
      lesion: {finding: lesion, at: lateral_meniscus, without: [degeneration, cyst], implied: true}
    normal: lateral_meniscus
    uncertain_soft: 0.56
  medial_oa:
    name: Medial osteoarthritis
    aliases: [Medial OA]
    definition: Osteoarthritis or cartilage loss of the medial compartment that is grade 3 or 4, moderate, severe or ungraded.
    hypothesis: There is osteoarthritis or cartilage loss in the medial compartment.
    evidence:
      named: {finding: [osteoarthritis, chondropathy], at: medial_compartment}
      described: {finding: [wear, lesion, degeneration, abnormal], at: medial_compartment, with: [cartilage, compartment]}
      preserved: {finding: normal, at: medial_compartment, with: [cartilage, compartment], reads: absent}
    below_threshold: {grades: [trace, small, grade_1, grade_2], soft: 0.4}
    uncertain_soft: 0.56
  lateral_oa:
    name: Lateral osteoarthritis
    aliases: [Lateral OA]
    definition: Osteoarthritis or cartilage loss of the lateral compartment that is grade 3 or 4, moderate, severe or ungraded.
    hypothesis: There is osteoarthritis or cartilage loss in the lateral compartment.
    evidence:
      named: {finding: [osteoarthritis, chondropathy], at: lateral_compartment}
      described: {finding: [wear, lesion, degeneration, abnormal], at: lateral_compartment, with: [cartilage, compartment]}
      preserved: {finding: normal, at: lateral_compartment, with: [cartilage, compartment], reads: absent}
    below_threshold: {grades: [trace, small, grade_1, grade_2], soft: 0.4}
    uncertain_soft: 0.56
  pf_oa:
    name: Patellofemoral osteoarthritis
    aliases: [PF OA]
    definition: Osteoarthritis or cartilage loss of the patella or trochlea that is grade 3 or 4, moderate, severe or ungraded.
    hypothesis: There is osteoarthritis or cartilage loss behind the kneecap.
    evidence:
      named: {finding: [osteoarthritis, chondropathy], at: pf_compartment}
      described: {finding: [wear, lesion, degeneration, abnormal], at: pf_compartment, with: [cartilage, compartment, pf_compartment]}
      preserved: {finding: normal, at: pf_compartment, with: [cartilage, compartment], reads: absent}
    below_threshold: {grades: [trace, small, grade_1, grade_2], soft: 0.4}
    uncertain_soft: 0.56
  effusion:
    name: Joint effusion
    aliases: [Effusion]
    definition: A moderate, large or ungraded joint effusion or haemarthrosis.
    hypothesis: There is an effusion in the knee joint.
    evidence:
      physiological: {finding: [effusion, fluid], at: joint, with: normal, reads: absent}
      fluid: {finding: fluid, at: joint, implied: true}
    finding: effusion
    at: joint
    below_threshold: {grades: [trace, small, grade_1], soft: 0.45}
    uncertain_soft: 0.56
  synovitis:
    name: Synovitis
    definition: Synovitis, synovial thickening or proliferation, at any grade.
    hypothesis: The synovium is inflamed or thickened.
    evidence:
      thickened: {finding: thickening, at: synovium}
    finding: synovitis
    normal: synovium
    hints: {effusion: 0.15}
    uncertain_soft: 0.56
  bakers_cyst:
    name: Baker's cyst
    aliases: [Baker's, Baker cyst]
    definition: A popliteal cyst that is moderate, large, ungraded, or 3 cm and over.
    hypothesis: There is a Baker's cyst behind the knee.
    evidence:
      popliteal: {finding: cyst, at: popliteal_fossa}
      bursal_fluid: {finding: [fluid, effusion], at: popliteal_bursa, implied: true}
    finding: popliteal_cyst
    normal: popliteal_fossa
    below_threshold: {grades: [trace, small], under_mm: 30, soft: 0.4}
    uncertain_soft: 0.56
  contusion:
    name: Bone contusion
    aliases: [Contusion]
    definition: A bone bruise, or marrow oedema that the report ties to trauma or impaction.
    hypothesis: There is a bone bruise from an injury.
    evidence:
      bruise: {finding: contusion, at: bone}
      traumatic_edema: {finding: [marrow_edema, edema], at: bone, with_nearby: [traumatic, contusion, fracture], without_nearby: degenerative}
      degenerative_edema: {finding: [marrow_edema, edema], at: bone, with_nearby: [degenerative, osteoarthritis, chondropathy, wear], reads: not_mentioned}
      edema: {finding: [marrow_edema, edema], at: bone, reads: uncertain}
    normal: marrow
    uncertain_soft: 0.56
  fracture:
    name: Fracture
    definition: An acute, avulsion, impaction, osteochondral, stress or insufficiency fracture.
    hypothesis: A bone is fractured.
    finding: fracture
    normal: marrow
    uncertain_soft: 0.56
