targets:
  bandlike_or_linear:
    name: Bandlike or linear finding
    definition: A finding called linear, curvilinear, platelike, bandlike or a band.
    hypothesis: There is a linear or bandlike opacity.
    evidence:
      linear:
        finding: [atelectasis, opacity, scarring, fibrosis, density, consolidation, calcification, lucency,
          groundglass]
        with: linear
    finding: band
    examples:
      - {en: "Linear atelectasis in the lingula.", state: present}
      - {en: "No parenchymal bands.", state: absent}
  arthritis:
    name: Arthritis
    definition: Arthritis, spondylosis or degenerative change of the spine or a joint.
    hypothesis: There is arthritis or degenerative change.
    finding: [arthritis, degeneration]
    at: bone
    examples:
      - {en: "Degenerative change throughout the thoracic spine.", state: present}
      - {en: "No arthropathy of the shoulders.", state: absent}
  calcification:
    name: Calcification
    definition: A finding called calcified or calcific, in any organ.
    hypothesis: There is calcification.
    finding: calcification
    examples:
      - {en: "The mitral annulus is calcified.", state: present}
      - {en: "No pleural calcification.", state: absent}
  scattered_calc:
    name: Scattered calcifications
    definition: Calcifications called multiple, scattered, several or a few.
    hypothesis: There are several calcifications.
    finding: calcification
    with: multiple
    examples:
      - {en: "Scattered calcifications dot the spleen.", state: present}
      - {en: "No scattered calcifications.", state: absent}
  cancer:
    name: Cancer
    definition: An asserted malignancy, primary or metastatic.
    hypothesis: There is cancer.
    finding: cancer
    examples:
      - {en: "The liver is full of metastases.", state: present}
      - {en: "No sign of malignancy.", state: absent}
  cavitation:
    name: Cavitation
    definition: A cavity or a cavitating finding. Anatomic cavities do not count.
    hypothesis: There is a cavity.
    finding: cavitation
    examples:
      - {en: "A thick-walled cavity in the right upper lobe.", state: present}
      - {en: "Consolidation without cavitation.", state: absent}
  cyst:
    name: Cyst
    definition: A cyst or cystic finding, in any organ.
    hypothesis: There is a cyst.
    finding: cyst
    examples:
      - {en: "A simple cyst in the left kidney.", state: present}
      - {en: "No lung cysts.", state: absent}
  debris:
    name: Debris
    definition: A finding that the report calls debris.
    hypothesis: There is debris.
    finding: debris
    examples:
      - {en: "Debris layers in the trachea.", state: present}
      - {en: "No debris in the airways.", state: absent}
  deformity:
    name: Deformity
    definition: A finding that the report calls a deformity.
    hypothesis: There is a deformity.
    cues: {old: present}
    finding: deformity
    examples:
      - {en: "Old wedge deformity of T8.", state: present}
      - {en: "No chest wall deformity.", state: absent}
  density:
    name: Density
    definition: A finding called a density, hypodense or hyperdense.
    hypothesis: There is an abnormal density.
    finding: density
    examples:
      - {en: "A 6 mm hypodensity in the liver.", state: present}
      - {en: "No abnormal density in the breasts.", state: absent}
  dilation_or_ectasia:
    name: Dilation or ectasia
    definition: A structure called dilated or ectatic.
    hypothesis: A vessel or duct is dilated.
    finding: dilation
    examples:
      - {en: "The main pulmonary artery is dilated.", state: present}
      - {en: "The esophagus is not dilated.", state: absent}
  distention:
    name: Distention
    definition: A structure called distended.
    hypothesis: An organ is distended.
    finding: distention
    examples:
      - {en: "The stomach is distended.", state: present}
      - {en: "No gallbladder distension.", state: absent}
  hernia:
    name: Hernia
    definition: A hernia or herniation of any kind.
    hypothesis: There is a hernia.
    finding: hernia
    examples:
      - {en: "A small hiatal hernia.", state: present}
      - {en: "No diaphragmatic hernia.", state: absent}
  infection:
    name: Infection
    definition: A finding called infection, infectious or infected.
    hypothesis: There is an infection.
    finding: infection
    examples:
      - {en: "The pattern is that of atypical infection.", state: present}
      - {en: "No sign of infection.", state: absent}
  inflammation:
    name: Inflammation
    definition: A finding called inflammation, inflammatory or inflamed.
    hypothesis: There is inflammation.
    finding: inflammation
    examples:
      - {en: "Inflammatory change surrounds the pancreas.", state: present}
      - {en: "No active inflammation.", state: absent}
  lesion:
    name: Lesion
    definition: A finding that the report calls a lesion, in any organ.
    hypothesis: There is a lesion.
    finding: lesion
    examples:
      - {en: "A sclerotic lesion in the left sixth rib.", state: present}
      - {en: "No destructive bone lesion.", state: absent}
  lucency:
    name: Lucency
    definition: A finding called a lucency, lucent or hyperlucent.
    hypothesis: There is an abnormal lucency.
    finding: lucency
    examples:
      - {en: "A lucent focus in the sternum.", state: present}
      - {en: "No lucency around the screws.", state: absent}
  nodule:
    name: Nodule
    definition: A nodule, nodularity or nodular opacity, in any organ. Lymph nodes do not count.
    hypothesis: There is a nodule.
    evidence:
      nodular: {finding: [opacity, density, groundglass], with: nodular}
      lung_lesion: {finding: lesion, at: lung, with: nodular}
    finding: nodule
    examples:
      - {en: "A 9 mm nodule in the left thyroid lobe.", state: present}
      - {en: "No pulmonary nodule.", state: absent}
  nodulegr1cm:
    name: Nodule over 1 cm
    definition: A nodule that now measures over 10 mm in its largest dimension.
    hypothesis: There is a nodule larger than 1 cm.
    evidence:
      nodular: {finding: [opacity, density, groundglass], with: nodular, over_mm: 10}
      lung_lesion: {finding: lesion, at: lung, with: nodular, over_mm: 10}
    finding: nodule
    over_mm: 10
    examples:
      - {en: "A 14 x 9 mm nodule in the right lower lobe.", state: present}
      - {en: "A nodule of 0.6 cm in the lingula.", state: absent}
  scattered_nod:
    name: Scattered nodules
    definition: Nodules called multiple, scattered, several, numerous or a few.
    hypothesis: There are several nodules.
    finding: nodule
    with: multiple
    examples:
      - {en: "Innumerable tiny nodules in both lungs.", state: present}
      - {en: "The scattered nodules have resolved.", state: absent}
  plaque:
    name: Plaque
    definition: A pleural or arterial plaque.
    hypothesis: There is a plaque.
    finding: plaque
    examples:
      - {en: "Pleural plaques line the diaphragm.", state: present}
      - {en: "No aortic plaque.", state: absent}
  secretion:
    name: Secretion
    definition: Secretions, or mucus that lies in an airway.
    hypothesis: There are secretions in the airways.
    finding: secretion
    examples:
      - {en: "Secretions pool in the trachea.", state: present}
      - {en: "No retained secretions.", state: absent}
  soft_tissue:
    name: Soft tissue
    definition: A finding that is described as soft tissue.
    hypothesis: There is abnormal soft tissue.
    finding: [tissue, mass, nodule, density, lesion, thickening, opacity, abnormal, prominence]
    at: soft_tissue
    examples:
      - {en: "A soft tissue mass encases the left hilum.", state: present}
      - {en: "No soft tissue mass.", state: absent}
  lymphadenopathy:
    evidence:
      measured: {finding: lymph_node, min_mm: 10, axis: short}
