name: ct_rate
description: The eighteen abnormality labels of the CT-RATE chest CT data set.
extends: _chest
publish: [medical_material, arterial_wall_calcification, cardiomegaly, pericardial_effusion,
  coronary_artery_wall_calcification, hiatal_hernia, lymphadenopathy, emphysema, atelectasis, lung_nodule,
  lung_opacity, pulmonary_fibrotic_sequela, pleural_effusion, mosaic_attenuation_pattern, peribronchial_thickening,
  consolidation, bronchiectasis, interlobular_septal_thickening]
cues: {probable: present}

targets:
  medical_material:
    name: Medical material
    definition: Any tube, line, implant, prosthesis, stent or surgical material that is in place.
    hypothesis: A medical device or surgical material is in place.
    cues: {surgery: present, old: present}
    any_of: support_devices
    finding: [sternotomy, hardware, clip, staple, suture]
    examples:
      - {en: "Steel sutures close the sternum.", state: present}
      - {en: "A port catheter ends in the superior vena cava.", state: present}
      - {en: "The pleural drain has been removed.", state: absent}
      - {en: "No surgical clips are seen.", state: absent}
  arterial_wall_calcification:
    name: Arterial wall calcification
    definition: Calcification or atheroma of the thoracic aorta or its branches, other than the coronary arteries.
    hypothesis: There is aortic calcification or atheroma.
    finding: [calcification, atherosclerosis, plaque]
    at: artery
    not_at: abdominal_aorta
    examples:
      - {en: "Calcified plaques line the aortic arch.", state: present}
      - {en: "The descending aorta has an atherosclerotic wall.", state: present}
      - {en: "No calcification of the aorta.", state: absent}
      - {en: "The aorta is free of atheroma.", state: absent}
  coronary_artery_wall_calcification:
    name: Coronary artery wall calcification
    definition: Calcification or atheroma in the wall of a coronary artery.
    hypothesis: There is coronary calcification or atheroma.
    finding: [calcification, atherosclerosis, plaque]
    at: coronary_artery
    examples:
      - {en: "Heavy three-vessel coronary calcification.", state: present}
      - {en: "A calcified plaque sits in the proximal LAD.", state: present}
      - {en: "No coronary calcium.", state: absent}
      - {en: "The coronary arteries are not calcified.", state: absent}
  lymphadenopathy:
    definition: Lymph nodes that the report describes as a finding, enlarged or not.
    hypothesis: There are lymph nodes.
    evidence:
      pathological: {finding: lymph_node, with: pathological, not_at: [lung, abdomen], without: normal}
      described:
        finding: lymph_node
        not_at: [lung, abdomen]
        without: [normal, enlargement]
  atelectasis:
    definition: Atelectasis or collapse. Fibroatelectatic change counts as a fibrotic sequela instead.
    evidence:
      fibrotic: {finding: fibroatelectasis, reads: not_mentioned, denied: not_mentioned}
  lung_nodule:
    evidence:
      on_fissure: {finding: [lesion, density], at: fissure, with: nodular}
      solid_organ: {finding: nodule, with: hypodense, reads: not_mentioned}
      nodular_density: {finding: density, at: lung, with: nodular, without: [groundglass, consolidation, sequela]}
  bronchiectasis:
    evidence:
      dilated: {finding: dilation, at: bronchi}
  lung_opacity:
    name: Lung opacity
    definition: Ground glass, or an area of opacity or increased density in the lung.
    hypothesis: There is ground glass or increased density.
    evidence:
      of_nodule: {finding: groundglass, with: nodule, reads: not_mentioned}
      dense:
        finding: [opacity, density]
        at: lung
        not_at: pleuroparenchyma
        without: [nodule, consolidation, emphysema, soft_tissue, lesion, sequela, atelectasis, mosaic_attenuation,
          tree_in_bud, air, suture, nodular]
        without_nearby: [consolidation, emphysema, fibroatelectasis, normal, other_abnormality]
    finding: groundglass
    examples:
      - {en: "Patchy ground glass lies at the edge of both lungs.", state: present}
      - {en: "An ill-defined opacity occupies the lingula.", state: present}
      - {en: "No ground-glass change is seen.", state: absent}
      - {en: "The left lower lobe opacity has resolved.", state: absent}
  pulmonary_fibrotic_sequela:
    name: Pulmonary fibrotic sequela
    definition: Fibrosis, scars, bands, pleuroparenchymal densities or other sequelae of past disease in the lung.
    hypothesis: There are fibrotic or sequela changes.
    cues: {old: present}
    evidence:
      band: {finding: band, at: lung, without: [atelectasis], implied: true}
      pleuroparenchymal: {finding: [density, opacity, retraction], at: pleuroparenchyma, implied: true}
    finding: [fibrosis, fibroatelectasis, scarring, sequela]
    at: lung
    examples:
      - {en: "Fibrotic bands cross the middle lobe.", state: present}
      - {en: "Pleuroparenchymal sequelae cap each apex.", state: present}
      - {en: "No fibrosis in either lung.", state: absent}
      - {en: "The lungs are free of scarring.", state: absent}
  mosaic_attenuation_pattern:
    name: Mosaic attenuation pattern
    definition: A mosaic pattern of lung attenuation or perfusion.
    hypothesis: There is mosaic attenuation.
    finding: mosaic_attenuation
    examples:
      - {en: "The lower lobes show mosaic attenuation.", state: present}
      - {en: "Widespread mosaic perfusion.", state: present}
      - {en: "No mosaic pattern on expiration.", state: absent}
      - {en: "Mosaic attenuation is not seen.", state: absent}
  peribronchial_thickening:
    name: Peribronchial thickening
    definition: Thickening that the report calls peribronchial. A thickened bronchial wall alone does not count.
    hypothesis: There is peribronchial thickening.
    finding: thickening
    at: peribronchial
    examples:
      - {en: "Peribronchial cuffing surrounds the central airways.", state: present}
      - {en: "The peribronchial tissue is thickened at both bases.", state: present}
      - {en: "No peribronchial thickening.", state: absent}
      - {en: "Peribronchial thickening is not seen.", state: absent}
  interlobular_septal_thickening:
    name: Interlobular septal thickening
    definition: Thickened or prominent interlobular septa.
    hypothesis: The interlobular septa are thickened.
    any_of: septal_thickening
    evidence:
      interstitial: {finding: thickening, at: interstitial, implied: true}
    finding: prominence
    at: septum
    examples:
      - {en: "Smooth septal thickening outlines the basal lobules.", state: present}
      - {en: "The interlobular septa are thickened on the right.", state: present}
      - {en: "No thickening of the interlobular septa.", state: absent}
      - {en: "Septal thickening is not seen.", state: absent}

terms:
  en:
    prominence: [clarification, clarifications]
    normal: [(lymph) nodes are not enlarged]
    lymph_node: [(lymph) nodes are not enlarged]
    ignore: [lymph node stations, parenchyma window]
    lung: [lung parenchyma window]
  es:
    normal: [ganglios (linfáticos) no (están) aumentados de tamaño]
    lymph_node: [ganglios (linfáticos) no (están) aumentados de tamaño]
    ignore: [estaciones|cadenas|territorios ganglionares, ventana de parénquima]
  fr:
    normal: [ganglions ne sont pas augmentés|hypertrophiés]
    lymph_node: [ganglions ne sont pas augmentés|hypertrophiés]
    ignore: [aires|chaînes|loges ganglionnaires, fenêtre parenchymateuse]
  de:
    normal: [lymphknoten (sind) nicht vergrößert]
    lymph_node: [lymphknoten (sind) nicht vergrößert]
    ignore: [lymphknotenstation*]
