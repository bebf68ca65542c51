# Targets that more than one chest pack uses. A pack adds its own conventions under the same id.
targets:
  atelectasis:
    name: Atelectasis
    definition: Atelectasis of any extent, or collapse of a lung or lobe.
    hypothesis: There is atelectasis.
    evidence:
      collapse: {finding: collapse, at: lung}
      collapse_listed: {finding: collapse, cued: differential, not_at: [bone, airways, abdomen, vein]}
    finding: [atelectasis, fibroatelectasis]
    examples:
      - {en: "Plate-like atelectasis crosses the lingula.", state: present}
      - {en: "The middle lobe is completely collapsed.", state: present}
      - {en: "Dependent atelectatic change at each base.", state: present}
      - {en: "No atelectasis is seen on either side.", state: absent}
      - {en: "The left basal atelectasis has resolved.", state: absent}
  cardiomegaly:
    name: Cardiomegaly
    definition: An enlarged heart or cardiac silhouette.
    hypothesis: The heart is enlarged.
    evidence:
      enlarged:
        finding: [enlargement, size_increase]
        at: heart
        not_at: [heart_chamber, pericardium, coronary_artery, valve, lymph_node]
      normal_size: {finding: normal, at: heart, not_at: [pericardium, coronary_artery, valve], reads: absent}
    finding: cardiomegaly
    examples:
      - {en: "Moderate cardiomegaly, as before.", state: present}
      - {en: "The cardiac silhouette has become markedly enlarged.", state: present}
      - {en: "The heart is of normal size and shape.", state: absent}
      - {en: "The heart does not look enlarged.", state: absent}
  consolidation:
    name: Consolidation
    definition: Consolidation of the lung.
    hypothesis: There is consolidation.
    finding: consolidation
    examples:
      - {en: "Dense consolidation fills the right lower lobe.", state: present}
      - {en: "Patchy consolidative change in both upper zones.", state: present}
      - {en: "Neither lung shows consolidation.", state: absent}
      - {en: "The lingular consolidation has cleared.", state: absent}
  edema:
    name: Edema
    aliases: [Pulmonary edema]
    definition: Interstitial or alveolar edema of the lungs.
    hypothesis: There is pulmonary edema.
    finding: edema
    at: lung
    examples:
      - {en: "Moderate interstitial edema has developed.", state: present}
      - {en: "Perihilar alveolar oedema in both lungs.", state: present}
      - {en: "No overt pulmonary edema today.", state: absent}
      - {en: "The pulmonary oedema has resolved.", state: absent}
  pleural_effusion:
    name: Pleural effusion
    definition: Fluid in the pleural space, of any amount.
    hypothesis: There is a pleural effusion.
    evidence:
      fluid: {finding: fluid, at: pleura, side_from: lung}
      with_air: {finding: hydropneumothorax, denied: not_mentioned}
    finding: effusion
    at: pleura
    normal: costophrenic_angle
    examples:
      - {en: "A moderate effusion layers in the left pleural space.", state: present}
      - {en: "A little pleural fluid lies on the right.", state: present}
      - {en: "No effusion on either side.", state: absent}
      - {en: "Pleural fluid is not seen.", state: absent}
  pericardial_effusion:
    name: Pericardial effusion
    definition: More than the physiological amount of fluid in the pericardium.
    hypothesis: There is a pericardial effusion.
    evidence:
      physiological: {finding: [effusion, fluid], at: pericardium, with: normal, reads: absent}
    finding: [effusion, fluid]
    at: pericardium
    normal: pericardium
    examples:
      - {en: "A pericardial effusion surrounds the ventricles, 12 mm deep.", state: present}
      - {en: "Some fluid has collected in the pericardium.", state: present}
      - {en: "Neither pleural nor pericardial effusion.", state: absent}
      - {en: "The pericardium is unremarkable.", state: absent}
  pneumonia:
    name: Pneumonia
    definition: Pneumonia or bronchopneumonia, named as such.
    hypothesis: There is pneumonia.
    finding: pneumonia
    examples:
      - {en: "Appearances are those of a left lower lobe pneumonia.", state: present}
      - {en: "Multifocal bronchopneumonia.", state: present}
      - {en: "Nothing to suggest pneumonia.", state: absent}
      - {en: "The right upper lobe pneumonia has resolved.", state: absent}
  pneumothorax:
    name: Pneumothorax
    definition: Air in the pleural space, with or without fluid or blood.
    hypothesis: There is a pneumothorax.
    evidence:
      pleural_air: {finding: air, at: pleura, not_at: [subcutaneous, soft_tissue, chest_wall]}
    finding: [pneumothorax, hydropneumothorax]
    examples:
      - {en: "A 2 cm pneumothorax caps the left apex.", state: present}
      - {en: "Loculated right hydropneumothorax.", state: present}
      - {en: "No pneumothorax after the biopsy.", state: absent}
      - {en: "The pneumothorax is no longer visible.", state: absent}
  fracture:
    name: Fracture
    definition: A fracture of any bone, recent or healed.
    hypothesis: There is a fracture.
    cues: {old: present, surgery: present}
    evidence:
      broken_device: {finding: fracture, with: [sternotomy, other_device, catheter, pacemaker, lead],
        reads: not_mentioned, denied: not_mentioned}
    finding: fracture
    examples:
      - {en: "Displaced fractures of the left fifth and sixth ribs.", state: present}
      - {en: "Healed fracture of the right clavicle.", state: present}
      - {en: "No rib is fractured.", state: absent}
      - {en: "A fracture is not identified.", state: absent}
  pleural_thickening:
    name: Pleural thickening
    definition: Thickening of the pleura or of a fissure.
    hypothesis: The pleura is thickened.
    finding: thickening
    at: pleura
    not_at: [septum, airways]
    side_from: lung
    examples:
      - {en: "Smooth pleural thickening runs along the left lateral chest.", state: present}
      - {en: "The pleura is thickened at both apices.", state: present}
      - {en: "No pleural thickening or plaque.", state: absent}
      - {en: "The pleura is not thickened.", state: absent}
  lung_nodule:
    name: Lung nodule
    definition: One or more nodules in the lung, of any size or density.
    hypothesis: There is a nodule.
    evidence:
      nodular_lesion: {finding: lesion, at: lung, with: nodular}
    finding: nodule
    at: lung
    examples:
      - {en: "A 7 mm nodule lies in the right upper lobe.", state: present}
      - {en: "Several tiny nodules are scattered through both lungs.", state: present}
      - {en: "No lung nodule is found.", state: absent}
      - {en: "Both lungs are free of nodules.", state: absent}
  opacity:
    name: Opacity
    definition: A finding that the report calls an opacity or opacification.
    hypothesis: There is an opacity.
    finding: opacity
    examples:
      - {en: "An ill-defined opacity has appeared in the left mid zone.", state: present}
      - {en: "Hazy opacification of the right base.", state: present}
      - {en: "No focal opacity in either lung.", state: absent}
      - {en: "The basal opacities have cleared.", state: absent}
  infiltrate:
    name: Infiltrate
    definition: A finding in the lung that the report calls an infiltrate.
    hypothesis: There is an infiltrate.
    finding: infiltrate
    examples:
      - {en: "A patchy infiltrate occupies the lingula.", state: present}
      - {en: "Infiltrates have spread through both lower lobes.", state: present}
      - {en: "Neither lung shows an infiltrate.", state: absent}
      - {en: "The infiltrate has resolved.", state: absent}
  airspace_disease:
    name: Airspace disease
    definition: Disease of the lung that the report describes with the word "airspace".
    hypothesis: There is airspace disease.
    finding: airspace_disease
    examples:
      - {en: "Airspace disease has developed in the middle lobe.", state: present}
      - {en: "Widespread air space disease on the left.", state: present}
      - {en: "No airspace disease on either side.", state: absent}
      - {en: "The airspace disease has cleared.", state: absent}
  emphysema:
    name: Emphysema
    definition: Emphysema of the lungs. Air in the soft tissues does not count.
    hypothesis: There is emphysema.
    finding: emphysema
    at: lung
    not_at: [subcutaneous, soft_tissue, chest_wall]
    examples:
      - {en: "Severe emphysema destroys both upper lobes.", state: present}
      - {en: "The lungs look emphysematous.", state: present}
      - {en: "No emphysema is evident.", state: absent}
      - {en: "The lungs are free of emphysematous change.", state: absent}
      - {en: "Subcutaneous emphysema tracks up the neck.", state: not_mentioned}
  fibrosis:
    name: Fibrosis
    definition: A finding that the report calls fibrosis or fibrotic.
    hypothesis: There is fibrosis.
    cues: {old: present}
    evidence:
      disease: {finding: cystic_fibrosis, reads: not_mentioned, denied: not_mentioned}
    finding: [fibrosis, fibroatelectasis]
    examples:
      - {en: "Coarse fibrosis distorts both bases.", state: present}
      - {en: "Fibrotic change retracts the right apex.", state: present}
      - {en: "No sign of pulmonary fibrosis.", state: absent}
      - {en: "Fibrotic change is not seen.", state: absent}
  scarring:
    name: Scarring
    definition: A finding that the report calls a scar, scarring or a fibrous sequela.
    hypothesis: There is scarring.
    cues: {old: present}
    evidence:
      fibrous_sequela: {finding: sequela, at: lung, with: fibrosis}
    finding: scarring
    examples:
      - {en: "A thin scar crosses the lingula.", state: present}
      - {en: "Old scarring at both apices.", state: present}
      - {en: "No scarring is left.", state: absent}
      - {en: "The lung has healed without a scar.", state: absent}
  granuloma:
    name: Granuloma
    definition: A granuloma, or the traces of granulomatous disease.
    hypothesis: There is a granuloma.
    cues: {old: present, history: present}
    finding: granuloma
    examples:
      - {en: "A 4 mm calcified granuloma lies at the left base.", state: present}
      - {en: "Traces of old granulomatous disease.", state: present}
      - {en: "No granuloma is visible.", state: absent}
      - {en: "No sign of granulomatous disease.", state: absent}
  hiatal_hernia:
    name: Hiatal hernia
    definition: A hernia through the hiatus or another part of the diaphragm.
    hypothesis: There is a hiatal hernia.
    evidence:
      of_stomach: {finding: hernia, at: [stomach, esophagus, mediastinum]}
    finding: hernia
    at: [hiatus, diaphragm]
    examples:
      - {en: "A large hiatus hernia lies behind the heart.", state: present}
      - {en: "Small sliding hiatal hernia.", state: present}
      - {en: "No hiatal hernia is shown.", state: absent}
      - {en: "A hiatus hernia is not seen.", state: absent}
  bronchiectasis:
    name: Bronchiectasis
    definition: Bronchiectasis of any kind, traction included.
    hypothesis: There is bronchiectasis.
    finding: bronchiectasis
    examples:
      - {en: "Cylindrical bronchiectasis affects both lower lobes.", state: present}
      - {en: "Bronchiectatic airways crowd the middle lobe.", state: present}
      - {en: "No bronchiectasis is shown.", state: absent}
      - {en: "The airways are not bronchiectatic.", state: absent}
  septal_thickening:
    name: Septal thickening
    definition: Thickened interlobular septa.
    hypothesis: The interlobular septa are thickened.
    finding: thickening
    at: septum
    examples:
      - {en: "Smooth interlobular septal thickening at the bases.", state: present}
      - {en: "No septal thickening.", state: absent}
  lymphadenopathy:
    name: Lymphadenopathy
    definition: Lymph nodes that are called enlarged, or that now measure 10 mm or more in the short axis.
    hypothesis: There are enlarged lymph nodes.
    evidence:
      enlarged: {finding: enlargement, at: lymph_node}
      enlarged_group: {finding: enlargement, at: [mediastinum, hilum, axilla], with_nearby: lymph_node}
      called_enlarged:
        finding: lymph_node
        with_nearby: enlargement
        without_nearby: [heart, thyroid, pulmonary_artery, aorta, spleen, liver]
    finding: lymphadenopathy
    normal: lymph_node
    examples:
      - {en: "Bulky mediastinal and hilar lymphadenopathy.", state: present}
      - {en: "Enlarged nodes fill the right axilla.", state: present}
      - {en: "No thoracic adenopathy.", state: absent}
      - {en: "The lymph nodes are not enlarged.", state: absent}
  support_devices:
    name: Support Devices
    definition: A tube, line, pacemaker, stent, prosthesis or other device that is in place.
    hypothesis: A tube, line or other medical device is in place.
    cues: {surgery: present}
    finding: [catheter, chest_tube, pleural_catheter, tracheal_tube, gi_tube, tube, pacemaker, prosthesis, stent,
      other_device]
    examples:
      - {en: "The endotracheal tube ends 4 cm above the carina.", state: present}
      - {en: "A dual-chamber pacemaker is in place.", state: present}
      - {en: "The nasogastric tube has been removed.", state: absent}
  mass:
    name: Mass
    definition: A finding that the report calls a mass.
    hypothesis: There is a mass.
    finding: mass
    examples:
      - {en: "A 5 cm mass occupies the right upper lobe.", state: present}
      - {en: "Lobulated anterior mediastinal mass.", state: present}
      - {en: "No lung mass is visible.", state: absent}
      - {en: "A hilar mass is not seen.", state: absent}
  atherosclerosis:
    name: Atherosclerosis
    definition: Atherosclerosis of the aorta or another artery, named as such.
    hypothesis: There is atherosclerosis.
    finding: atherosclerosis
    examples:
      - {en: "The aortic arch is atherosclerotic.", state: present}
      - {en: "Calcified atheroma lines the descending aorta.", state: present}
      - {en: "No aortic atherosclerosis.", state: absent}
      - {en: "The aorta is free of atheroma.", state: absent}
  catheter:
    name: Catheter
    definition: An indwelling catheter, central line or port.
    hypothesis: A catheter is in place.
    cues: {surgery: present}
    evidence:
      tip: {finding: tip, with_nearby: superior_vena_cava, without_nearby: [pacemaker, lead], implied: true}
    finding: catheter
    examples:
      - {en: "A right PICC ends in the low SVC.", state: present}
      - {en: "Left chest port in good position.", state: present}
      - {en: "The central line has been removed.", state: absent}
      - {en: "No catheter is visible.", state: absent}
