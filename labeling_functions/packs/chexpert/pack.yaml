name: chexpert
description: The fourteen observations of the CheXpert labeler, under its column names and in its order.
extends: _chest
publish: [no_finding, enlarged_cardiomediastinum, cardiomegaly, lung_lesion, lung_opacity, edema, consolidation,
  pneumonia, atelectasis, pneumothorax, pleural_effusion, pleural_other, fracture, support_devices]

targets:
  no_finding:
    name: No Finding
    definition: The report was read, and asserts or suspects no abnormality, with or without a column. Devices and
      the traces of an operation do not count.
    hypothesis: The chest radiograph is normal.
    inverted: true
    cues: {old: present}
    evidence:
      normal: {finding: normal, reads: absent}
      device:
        finding: [catheter, chest_tube, pleural_catheter, tracheal_tube, gi_tube, tube, pacemaker, prosthesis, stent,
          other_device, hardware, clip, staple, suture, sternotomy, cabg]
        reads: absent
      physiological: {finding: [fluid, air, markings, curvature, density], with: normal, reads: absent}
      bowel_gas: {finding: air, at: [stomach, intestine], reads: not_mentioned}
    finding: [abnormal, other_abnormality, opacity, groundglass, consolidation, airspace_disease, infiltrate,
      atelectasis, collapse, pneumonia, pneumonitis, aspiration, tuberculosis, edema, congestion, emphysema, bulla,
      copd, hyperinflation, air_trapping, mosaic_attenuation, crazy_paving, fibrosis, scarring, sequela, band,
      cystic_fibrosis,
      honeycombing, reticulation, tree_in_bud, interstitial_lung_disease, markings, nodule, granuloma, cavitation,
      bronchiectasis, bronchiolectasis, bronchiolitis, bronchitis, mucous_plugging, effusion, fluid, pneumothorax,
      hydropneumothorax, hemothorax, blunting, air, cardiomegaly, heart_failure, coronary_disease, atherosclerosis,
      plaque, aneurysm, tortuosity, fracture, deformity, arthritis, degeneration, scoliosis, curvature, enlargement,
      prominence, thickening, dilation, distention, calcification, mass, lesion, density, lucency, cyst, cancer,
      infection, inflammation, hernia, lymphadenopathy, fibroatelectasis, size_increase, tissue,
      retraction, indistinctness]
    examples:
      - {en: "Clear lungs and a heart of normal size.", state: present}
      - {en: "A right PICC is in place. No pneumothorax.", state: present}
      - {en: "The lungs are clear. Moderate thoracic scoliosis.", state: absent}
      - {en: "Possible left basal pneumonia.", state: absent}
      - {en: "Please see the separate sheet.", state: not_mentioned}
  edema:
    definition: Pulmonary edema or, as in the CheXpert labeler, heart failure or vascular congestion.
    evidence:
      failure: {finding: [heart_failure, congestion], implied: true}
  pneumonia:
    definition: Pneumonia or, as in the CheXpert labeler, an infection.
    evidence:
      infection: {finding: infection, not_at: [bone, abdomen, soft_tissue, subcutaneous]}
  enlarged_cardiomediastinum:
    name: Enlarged Cardiomediastinum
    definition: A widened mediastinum, or an enlarged cardiomediastinal silhouette.
    hypothesis: The mediastinum is widened.
    finding: [enlargement, prominence]
    at: [mediastinum, cardiomediastinum]
    without_nearby: lymph_node
    normal: [mediastinum, cardiomediastinum]
    examples:
      - {en: "The upper mediastinum is widened.", state: present}
      - {en: "The cardiomediastinal outline is normal.", state: absent}
  lung_lesion:
    name: Lung Lesion
    definition: A nodule, mass, cavity or other focal lesion of the lung.
    hypothesis: There is a nodule or mass.
    evidence:
      nodular: {finding: [opacity, density], at: lung, with: nodular}
      mass: {finding: [mass, cancer], not_at: [bone, abdomen, breast, thyroid, neck, chest_wall, mediastinum]}
    finding: [nodule, lesion, cavitation]
    at: lung
    examples:
      - {en: "A 4 cm mass occupies the left upper lobe.", state: present}
      - {en: "No pulmonary nodule or mass.", state: absent}
  lung_opacity:
    name: Lung Opacity
    definition: An opacity, infiltrate, density, scar or airspace or interstitial disease of the lung.
    hypothesis: There is an opacity.
    evidence:
      markings: {finding: markings, with_nearby: prominence}
      fibrous_sequela: {finding: sequela, at: lung, with: fibrosis}
    finding: [opacity, groundglass, infiltrate, airspace_disease, density, reticulation, scarring,
      interstitial_lung_disease]
    at: lung
    examples:
      - {en: "A hazy opacity covers the right base.", state: present}
      - {en: "No infiltrate in either lung.", state: absent}
  pleural_effusion: {name: Pleural Effusion}
  pleural_other:
    name: Pleural Other
    definition: Thickening, plaque, scarring, calcification or a mass of the pleura.
    hypothesis: The pleura is thickened or scarred.
    any_of: pleural_thickening
    finding: [plaque, fibrosis, scarring, calcification, mass]
    at: pleura
    examples:
      - {en: "Calcified pleural plaques on both sides.", state: present}
      - {en: "No pleural thickening.", state: absent}
