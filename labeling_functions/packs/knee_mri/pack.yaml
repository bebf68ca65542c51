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
      tear: {finding: tear, at: acl, without: cartilage}
      insufficient: {finding: insufficiency, at: acl, without: [fracture, bone]}
      avulsion: {finding: avulsion, at: acl, without: [fracture, bone]}
      sprain: {finding: sprain, at: acl, grades: [grade_3, large]}
      low_grade_sprain: {finding: sprain, at: acl, reads: mild}
      not_visible: {finding: unseen, at: acl, alone: true, implied: true, denied: not_mentioned}
      operated: {finding: operation, at: acl, reads: historical, denied: not_mentioned}
      injury: {finding: [lesion, abnormal], at: acl, without: [degeneration, signal, cyst, edema, other_finding], implied: true}
    normal: acl
    below_threshold: {grades: [trace, small, grade_1], soft: 0.3}
    uncertain_soft: 0.56
  mcl:
    name: MCL tear
    aliases: [MCL]
    definition: A grade 2 or 3, complete, high-grade or ungraded tear of the medial collateral ligament.
    hypothesis: The medial collateral ligament is torn or sprained.
    evidence:
      thickened: {finding: [sprain, lesion], at: mcl, with: thickening, without: chronic, grades: [grade_1, grade_2, grade_3]}
      old_injury: {finding: [sprain, lesion], at: mcl, with: [chronic, scarring], without: [edema, ligament_edema],
        reads: historical}
      tear: {finding: [tear, avulsion], at: mcl}
      insufficient: {finding: insufficiency, at: mcl, without: [fracture, bone]}
      sprain: {finding: sprain, at: mcl, grades: [grade_2, grade_3, moderate, large]}
      low_grade_sprain: {finding: sprain, at: mcl, reads: mild}
      edema: {finding: [edema, ligament_edema], at: mcl, without_nearby: [degenerative, tear], reads: mild,
        denied: not_mentioned}
      fluid: {finding: fluid, at: mcl, without_nearby: [degenerative, tear, other_finding], reads: mild,
        denied: not_mentioned, implied: true}
      scarred: {finding: [scarring, operation], at: mcl, reads: historical, denied: not_mentioned}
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
      tear: {finding: [tear, meniscal_tear, avulsion], at: medial_meniscus, with: [meniscus, medial_meniscus]}
      tear_in_context: {finding: [tear, meniscal_tear, avulsion], at: medial_meniscus, without: cartilage}
      grade_3: {finding: [signal, degeneration, lesion, abnormal], at: medial_meniscus, grades: [grade_3, grade_4]}
      low_grade: {finding: [lesion, abnormal], at: medial_meniscus, grades: [grade_1, grade_2], reads: absent}
      reaches_surface: {finding: surface_contact, at: medial_meniscus, implied: true}
      operated: {finding: [meniscectomy, operation], at: medial_meniscus, reads: historical, denied: not_mentioned}
      degeneration: {finding: [signal, degeneration], at: medial_meniscus, reads: absent, implied: true}
      lesion: {finding: lesion, at: medial_meniscus, without: [degeneration, cyst, intrasubstance], implied: true}
      abnormal: {finding: abnormal, at: medial_meniscus, reads: not_mentioned}
    normal: medial_meniscus
    uncertain_soft: 0.56
  lateral_meniscus:
    name: Lateral meniscus tear
    aliases: [Lateral Meniscus]
    definition: Any tear of the lateral meniscus, including grade 3 signal, a displaced fragment or a root tear.
    hypothesis: The lateral meniscus is torn.
    evidence:
      tear: {finding: [tear, meniscal_tear, avulsion], at: lateral_meniscus, with: [meniscus, lateral_meniscus]}
      tear_in_context: {finding: [tear, meniscal_tear, avulsion], at: lateral_meniscus, without: cartilage}
      grade_3: {finding: [signal, degeneration, lesion, abnormal], at: lateral_meniscus, grades: [grade_3, grade_4]}
      low_grade: {finding: [lesion, abnormal], at: lateral_meniscus, grades: [grade_1, grade_2], reads: absent}
      reaches_surface: {finding: surface_contact, at: lateral_meniscus, implied: true}
      operated: {finding: [meniscectomy, operation], at: lateral_meniscus, reads: historical, denied: not_mentioned}
      degeneration: {finding: [signal, degeneration], at: lateral_meniscus, reads: absent, implied: true}
      lesion: {finding: lesion, at: lateral_meniscus, without: [degeneration, cyst, intrasubstance], implied: true}
      abnormal: {finding: abnormal, at: lateral_meniscus, reads: not_mentioned}
    normal: lateral_meniscus
    uncertain_soft: 0.56
  medial_oa:
    name: Medial osteoarthritis
    aliases: [Medial OA]
    definition: Osteoarthritis or cartilage loss of the medial compartment that is grade 3 or 4, moderate, severe or ungraded.
    hypothesis: There is osteoarthritis or cartilage loss in the medial compartment.
    evidence:
      bare_bone: {finding: bare_bone, at: medial_compartment, denied: not_mentioned}
      gone: {finding: unseen, at: medial_compartment, with: cartilage, alone: true, implied: true}
      deep: {finding: [chondropathy, wear, degeneration], at: medial_compartment, with: superficial, grades: [grade_3, grade_4, large]}
      superficial: {finding: [chondropathy, wear, lesion, degeneration], at: medial_compartment, with: superficial,
        reads: mild}
      named: {finding: [osteoarthritis, chondropathy], at: medial_compartment}
      wear: {finding: wear, at: medial_compartment, without: [marrow, bone]}
      graded: {finding: [abnormal, lesion, softening], at: medial_compartment, with: cartilage_scale}
      degeneration: {finding: [degeneration, abnormal], at: medial_compartment, with: [cartilage, compartment, tibiofemoral, all_compartments, medial_compartment],
        without: [signal, edema, marrow_edema, cyst]}
      whole_knee: {finding: degeneration, at: medial_compartment, with: knee, without: [signal, meniscus], implied: true}
      lesion: {finding: [lesion, wear], at: medial_compartment, with: cartilage}
      deep_softening: {finding: [softening, signal], at: medial_compartment, with: cartilage, grades: [grade_3, grade_4, large]}
      softening: {finding: softening, at: medial_compartment, with: [cartilage, compartment, medial_compartment],
        without_nearby: [wear, chondropathy], reads: mild}
      large_osteophytes: {finding: osteophyte, at: medial_compartment, grades: [moderate, large], implied: true,
        denied: not_mentioned}
      osteophytes: {finding: osteophyte, at: medial_compartment, reads: mild, implied: true, denied: not_mentioned}
      preserved: {finding: normal, at: medial_compartment, with: [cartilage, compartment, tibiofemoral], reads: absent}
      unassessable: {finding: unassessable, at: medial_compartment, with: [cartilage, compartment, tibiofemoral], reads: uncertain,
        denied: not_mentioned}
    below_threshold: {grades: [trace, small, grade_1, grade_2], soft: 0.4}
    uncertain_soft: 0.56
  lateral_oa:
    name: Lateral osteoarthritis
    aliases: [Lateral OA]
    definition: Osteoarthritis or cartilage loss of the lateral compartment that is grade 3 or 4, moderate, severe or ungraded.
    hypothesis: There is osteoarthritis or cartilage loss in the lateral compartment.
    evidence:
      bare_bone: {finding: bare_bone, at: lateral_compartment, denied: not_mentioned}
      gone: {finding: unseen, at: lateral_compartment, with: cartilage, alone: true, implied: true}
      deep: {finding: [chondropathy, wear, degeneration], at: lateral_compartment, with: superficial, grades: [grade_3, grade_4, large]}
      superficial: {finding: [chondropathy, wear, lesion, degeneration], at: lateral_compartment, with: superficial,
        reads: mild}
      named: {finding: [osteoarthritis, chondropathy], at: lateral_compartment}
      wear: {finding: wear, at: lateral_compartment, without: [marrow, bone]}
      graded: {finding: [abnormal, lesion, softening], at: lateral_compartment, with: cartilage_scale}
      degeneration: {finding: [degeneration, abnormal], at: lateral_compartment, with: [cartilage, compartment, tibiofemoral, all_compartments, lateral_compartment],
        without: [signal, edema, marrow_edema, cyst]}
      whole_knee: {finding: degeneration, at: lateral_compartment, with: knee, without: [signal, meniscus], implied: true}
      lesion: {finding: [lesion, wear], at: lateral_compartment, with: cartilage}
      deep_softening: {finding: [softening, signal], at: lateral_compartment, with: cartilage, grades: [grade_3, grade_4, large]}
      softening: {finding: softening, at: lateral_compartment, with: [cartilage, compartment, lateral_compartment],
        without_nearby: [wear, chondropathy], reads: mild}
      large_osteophytes: {finding: osteophyte, at: lateral_compartment, grades: [moderate, large], implied: true,
        denied: not_mentioned}
      osteophytes: {finding: osteophyte, at: lateral_compartment, reads: mild, implied: true, denied: not_mentioned}
      preserved: {finding: normal, at: lateral_compartment, with: [cartilage, compartment, tibiofemoral], reads: absent}
      unassessable: {finding: unassessable, at: lateral_compartment, with: [cartilage, compartment, tibiofemoral], reads: uncertain,
        denied: not_mentioned}
    below_threshold: {grades: [trace, small, grade_1, grade_2], soft: 0.4}
    uncertain_soft: 0.56
  pf_oa:
    name: Patellofemoral osteoarthritis
    aliases: [PF OA]
    definition: Osteoarthritis or cartilage loss of the patella or trochlea that is grade 3 or 4, moderate, severe or ungraded.
    hypothesis: There is patellofemoral osteoarthritis or cartilage loss.
    evidence:
      bare_bone: {finding: bare_bone, at: pf_compartment, denied: not_mentioned}
      gone: {finding: unseen, at: pf_compartment, with: cartilage, alone: true, implied: true}
      deep: {finding: [chondropathy, wear, degeneration], at: pf_compartment, with: superficial, grades: [grade_3, grade_4, large]}
      superficial: {finding: [chondropathy, wear, lesion, degeneration], at: pf_compartment, with: superficial,
        reads: mild}
      named: {finding: [osteoarthritis, chondropathy], at: pf_compartment}
      wear: {finding: wear, at: pf_compartment, without: [marrow, bone]}
      graded: {finding: [abnormal, lesion, softening], at: pf_compartment, with: cartilage_scale}
      degeneration: {finding: [degeneration, abnormal], at: pf_compartment, with: [cartilage, compartment, tibiofemoral, all_compartments, pf_compartment],
        without: [signal, edema, marrow_edema, cyst]}
      whole_knee: {finding: degeneration, at: pf_compartment, with: knee, without: [signal, meniscus], implied: true}
      lesion: {finding: [lesion, wear], at: pf_compartment, with: cartilage}
      deep_softening: {finding: [softening, signal], at: pf_compartment, with: cartilage, grades: [grade_3, grade_4, large]}
      softening: {finding: softening, at: pf_compartment, with: [cartilage, compartment, pf_compartment],
        without_nearby: [wear, chondropathy], reads: mild}
      large_osteophytes: {finding: osteophyte, at: pf_compartment, grades: [moderate, large], implied: true,
        denied: not_mentioned}
      osteophytes: {finding: osteophyte, at: pf_compartment, reads: mild, implied: true, denied: not_mentioned}
      preserved: {finding: normal, at: pf_compartment, with: [cartilage, compartment, tibiofemoral], reads: absent}
      unassessable: {finding: unassessable, at: pf_compartment, with: [cartilage, compartment, tibiofemoral], reads: uncertain,
        denied: not_mentioned}
    below_threshold: {grades: [trace, small, grade_1, grade_2], soft: 0.4}
    uncertain_soft: 0.56
  effusion:
    name: Joint effusion
    aliases: [Effusion]
    definition: A moderate, large or ungraded joint effusion or haemarthrosis.
    hypothesis: There is a joint effusion.
    evidence:
      ample: {finding: effusion, at: joint, grades: [moderate, large], without: [soft_tissue, popliteal_bursa]}
      physiological: {finding: [effusion, fluid], at: [joint, knee], with: normal, reads: absent}
      in_joint: {finding: effusion, at: joint, with: joint}
      fluid: {finding: [fluid, distension], at: joint, implied: true}
      fluid_in_knee: {finding: fluid, at: knee, without: soft_tissue, implied: true}
      dry: {finding: dry_joint, reads: absent}
    finding: effusion
    at: joint
    without: [soft_tissue, popliteal_bursa]
    below_threshold: {grades: [trace, small, grade_1], soft: 0.45}
    uncertain_soft: 0.56
  synovitis:
    name: Synovitis
    definition: Synovitis, synovial thickening or proliferation, at any grade.
    hypothesis: There is synovitis.
    evidence:
      thickened: {finding: thickening, at: synovium}
    finding: synovitis
    not_at: other_joint
    normal: synovium
    hints: {effusion: 0.15}
    uncertain_soft: 0.56
  bakers_cyst:
    name: Baker's cyst
    aliases: [Baker's, Baker cyst]
    definition: A popliteal cyst that is moderate, large, ungraded, or 3 cm and over.
    hypothesis: There is a Baker's cyst.
    evidence:
      popliteal: {finding: cyst, at: popliteal_fossa, without_nearby: popliteal_cyst, implied: true}
      bursal_fluid: {finding: [fluid, distension], at: popliteal_bursa, without_nearby: popliteal_cyst, implied: true}
      bursal_effusion: {finding: effusion, with: popliteal_bursa, implied: true}
    finding: popliteal_cyst
    normal: popliteal_fossa
    below_threshold: {grades: [trace, small], under_mm: 30, soft: 0.4}
    uncertain_soft: 0.56
  contusion:
    name: Bone contusion
    aliases: [Contusion]
    definition: A bone bruise, or marrow oedema that the report ties to trauma or impaction.
    hypothesis: There is a bone contusion.
    evidence:
      bone_bruise: {finding: contusion, at: bone, with: [bone, marrow, condyle]}
      bruise: {finding: contusion, at: bone, without: soft_tissue}
      trabecular_injury: {finding: microfracture, with_nearby: [traumatic, marrow_edema], without_nearby: operation}
      unexplained_edema: {finding: [marrow_edema, edema], at: bone, with_nearby: unexplained, reads: uncertain}
      traumatic_edema: {finding: [marrow_edema, edema], at: bone, with_nearby: [traumatic, contusion, fracture, impaction],
        without_nearby: degenerative}
      degenerative_edema: {finding: [marrow_edema, edema], at: bone, reads: not_mentioned,
        with_nearby: [degenerative, osteoarthritis, chondropathy, wear, bare_bone, osteophyte, osteochondral_lesion]}
      subchondral_edema: {finding: [marrow_edema, edema], at: bone, with_nearby: cartilage, without_nearby: normal,
        reads: not_mentioned}
      marrow_edema: {finding: marrow_edema, at: bone, reads: uncertain}
      edema: {finding: edema, at: marrow, reads: uncertain}
      edema_at_bone: {finding: edema, at: bone, without: soft_tissue, reads: uncertain}
      traumatic_signal: {finding: signal, at: marrow, with_nearby: traumatic, without_nearby: [normal, degenerative],
        implied: true}
      normal_signal: {finding: [signal, abnormal], at: marrow, reads: not_mentioned}
      no_injury: {finding: lesion, at: bone, with: traumatic, reads: not_mentioned}
    normal: marrow
    uncertain_soft: 0.56
  fracture:
    name: Fracture
    definition: An acute, avulsion, impaction, osteochondral, stress or insufficiency fracture.
    hypothesis: There is a fracture.
    evidence:
      avulsion: {finding: avulsion, at: bone, implied: true}
      normal_signal: {finding: [signal, abnormal], at: marrow, reads: not_mentioned}
      no_injury: {finding: lesion, at: bone, with: traumatic, reads: not_mentioned}
      impaction: {finding: impaction, at: bone, without_nearby: [marrow_edema, edema, contusion], implied: true}
      fragment: {finding: bone_fragment, with_nearby: [traumatic, avulsion], implied: true, denied: not_mentioned}
    finding: fracture
    not_at: other_joint
    normal: marrow
    uncertain_soft: 0.56
