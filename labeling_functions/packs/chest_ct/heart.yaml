targets:
  coronary_artery_disease:
    name: Coronary artery disease
    definition: Coronary disease, calcification or atherosclerosis. A stent or graft alone does not count.
    hypothesis: The coronary arteries are diseased.
    finding: [coronary_disease, calcification, atherosclerosis, plaque]
    at: coronary_artery
    examples:
      - {en: "Dense calcification of the LAD.", state: present}
      - {en: "No coronary calcium.", state: absent}
  heart_failure:
    name: Heart failure
    definition: Heart failure, named as such.
    hypothesis: The patient has heart failure.
    finding: heart_failure
    examples:
      - {en: "Appearances are those of congestive heart failure.", state: present}
      - {en: "No sign of cardiac failure.", state: absent}
  pericardial_thickening:
    name: Pericardial thickening
    definition: A thickened pericardium.
    hypothesis: The pericardium is thickened.
    finding: thickening
    at: pericardium
    normal: pericardium
    examples:
      - {en: "The pericardium is thickened to 5 mm.", state: present}
      - {en: "No pericardial thickening.", state: absent}
  aneurysm:
    name: Aneurysm
    definition: An aneurysm, or a vessel called aneurysmal.
    hypothesis: There is an aneurysm.
    finding: aneurysm
    examples:
      - {en: "A 5.2 cm aneurysm of the ascending aorta.", state: present}
      - {en: "The aorta is not aneurysmal.", state: absent}
  congestion:
    name: Congestion
    definition: A finding that the report calls congestion.
    hypothesis: There is vascular congestion.
    finding: congestion
    examples:
      - {en: "Mild pulmonary venous congestion.", state: present}
      - {en: "No vascular congestion.", state: absent}
