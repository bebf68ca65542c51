targets:
  groundglass:
    name: Ground glass
    definition: Ground-glass opacity, attenuation or nodule.
    hypothesis: There is ground-glass opacity.
    finding: groundglass
    examples:
      - {en: "Patchy ground glass in the left upper lobe.", state: present}
      - {en: "No ground-glass change.", state: absent}
  honeycombing:
    name: Honeycombing
    definition: Honeycombing of the lung.
    hypothesis: There is honeycombing.
    finding: honeycombing
    examples:
      - {en: "Stacked honeycomb change at both bases.", state: present}
      - {en: "Reticulation without honeycombing.", state: absent}
  reticulation:
    name: Reticulation
    definition: Reticulation, or a reticular pattern or opacity.
    hypothesis: There is reticulation.
    finding: reticulation
    examples:
      - {en: "Fine subpleural reticulation in the lower lobes.", state: present}
      - {en: "No reticular abnormality.", state: absent}
  tree_in_bud:
    name: Tree-in-bud
    definition: A tree-in-bud pattern.
    hypothesis: There is a tree-in-bud pattern.
    finding: tree_in_bud
    examples:
      - {en: "Tree-in-bud clusters in the lingula.", state: present}
      - {en: "The tree-in-bud pattern has resolved.", state: absent}
  air_trapping:
    name: Air trapping
    definition: Air or gas trapping.
    hypothesis: There is air trapping.
    finding: air_trapping
    examples:
      - {en: "Expiratory images show lobular air trapping.", state: present}
      - {en: "No gas trapping on expiration.", state: absent}
  aspiration:
    name: Aspiration
    definition: Aspiration into the lungs or airways. Needle aspiration does not count.
    hypothesis: The patient has aspirated.
    finding: aspiration
    examples:
      - {en: "Dependent changes, in keeping with aspiration.", state: present}
      - {en: "No sign of aspiration.", state: absent}
  bronchiolectasis:
    name: Bronchiolectasis
    definition: Dilated bronchioles, named as bronchiolectasis.
    hypothesis: There is bronchiolectasis.
    finding: bronchiolectasis
    examples:
      - {en: "Traction bronchiolectasis at the bases.", state: present}
      - {en: "No bronchiolectasis.", state: absent}
  bronchiolitis:
    name: Bronchiolitis
    definition: Bronchiolitis of any kind.
    hypothesis: There is bronchiolitis.
    finding: bronchiolitis
    examples:
      - {en: "The pattern is that of respiratory bronchiolitis.", state: present}
      - {en: "No sign of bronchiolitis.", state: absent}
  bronchitis:
    name: Bronchitis
    definition: Acute or chronic bronchitis.
    hypothesis: There is bronchitis.
    finding: bronchitis
    examples:
      - {en: "Airway changes of chronic bronchitis.", state: present}
      - {en: "No sign of bronchitis.", state: absent}
  hemothorax:
    name: Hemothorax
    definition: Blood in the pleural space.
    hypothesis: There is blood in the pleural space.
    finding: hemothorax
    examples:
      - {en: "A moderate left haemothorax.", state: present}
      - {en: "No hemothorax.", state: absent}
  interstitial_lung_disease:
    name: Interstitial lung disease
    definition: Interstitial lung disease, or a named kind such as UIP or NSIP.
    hypothesis: There is interstitial lung disease.
    finding: interstitial_lung_disease
    examples:
      - {en: "Fibrotic interstitial lung disease with a UIP pattern.", state: present}
      - {en: "No interstitial lung disease.", state: absent}
  lung_resection:
    name: Lung resection
    definition: A past wedge resection, segmentectomy, lobectomy or pneumonectomy.
    hypothesis: Part of the lung has been removed.
    cues: {surgery: present, old: present}
    evidence:
      resected: {finding: operation, at: lung, with: resection}
    finding: lung_resection
    examples:
      - {en: "Status post left lower lobectomy.", state: present}
      - {en: "No sign of a lobectomy.", state: absent}
  mucous_plugging:
    name: Mucous plugging
    definition: Mucus plugs or mucoid impaction.
    hypothesis: There is mucus plugging.
    finding: mucous_plugging
    examples:
      - {en: "Mucus plugs fill several basal bronchi.", state: present}
      - {en: "No mucoid impaction.", state: absent}
  pneumonitis:
    name: Pneumonitis
    definition: Pneumonitis of any cause.
    hypothesis: There is pneumonitis.
    finding: pneumonitis
    examples:
      - {en: "Radiation pneumonitis in the right upper lobe.", state: present}
      - {en: "No sign of pneumonitis.", state: absent}
  pulmonary_edema:
    name: Pulmonary edema
    definition: Interstitial or alveolar edema of the lungs.
    hypothesis: There is pulmonary edema.
    any_of: edema
    examples:
      - {en: "Mild interstitial pulmonary edema.", state: present}
      - {en: "No pulmonary oedema.", state: absent}
  tuberculosis:
    name: Tuberculosis
    definition: Tuberculosis, active or as asserted sequelae.
    hypothesis: There are signs of tuberculosis.
    cues: {old: present}
    finding: tuberculosis
    examples:
      - {en: "Apical changes of old tuberculosis.", state: present}
      - {en: "No sign of tuberculosis.", state: absent}
  bronchial_wall_thickening:
    name: Bronchial wall thickening
    definition: Thickened bronchial or airway walls, or peribronchial thickening.
    hypothesis: The bronchial walls are thickened.
    finding: thickening
    at: airways
    examples:
      - {en: "The bronchial walls are diffusely thickened.", state: present}
      - {en: "No bronchial wall thickening.", state: absent}
