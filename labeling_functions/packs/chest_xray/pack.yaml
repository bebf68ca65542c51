name: chest_xray
description: Twenty-five findings of chest radiographs, after the MeSH terms with which the Open-i reports are indexed.
extends: _chest
publish: [atelectasis, cardiomegaly, consolidation, edema, pleural_effusion, pneumonia, pneumothorax, fracture,
  pleural_thickening, nodule, mass, opacity, infiltrate, airspace_disease, emphysema, fibrosis, hernia, granuloma,
  scarring, pulmonary_congestion, hyperinflation, low_lung_volumes, scoliosis, atherosclerosis, catheter]
cues: {probable: present}

structures:
  cardiomediastinum: {spreads: always}

targets:
  cardiomegaly:
    definition: An enlarged heart or cardiomediastinal silhouette, borderline enlargement included.
  consolidation: {normal: lung}
  # Open-i indexes both halves of "atelectasis or scarring". Descriptive targets follow it; diagnoses stay uncertain.
  atelectasis:
    definition: Atelectasis or collapse, also when it is one of the alternatives offered for a shadow that is seen.
    cues: {differential: present}
  scarring:
    definition: A scar, also when it is one of the alternatives offered for a shadow that is seen.
    cues: {differential: present}
  infiltrate:
    definition: An infiltrate, also when it is one of the alternatives offered for a shadow that is seen.
    cues: {differential: present}
    normal: lung
  pleural_thickening:
    definition: Thickened pleura, also when it is one of the alternatives offered for a shadow that is seen.
    cues: {differential: present}
  pleural_effusion:
    definition: Pleural fluid, also when it is one of the alternatives offered for a shadow that is seen.
    cues: {differential: present}
  mass:
    definition: A mass in the lung, hilum or mediastinum.
    not_at: [thyroid, neck, abdomen, breast]
  opacity:
    cues: {differential: present}
    normal: lung
  airspace_disease:
    definition: Airspace disease by that name, also as one of several alternatives. An "airspace opacity" is an
      opacity.
    cues: {differential: present}
    evidence:
      describes_another: {finding: airspace_disease, with: [opacity, consolidation, density], reads: not_mentioned}
    normal: lung
  # "Likely" asserts, except for diagnoses that a radiograph can only suggest.
  pneumonia:
    cues: {probable: uncertain}
  granuloma:
    cues: {probable: uncertain}
  emphysema:
    cues: {probable: uncertain}
  catheter:
    definition: An indwelling catheter, central line or port, pleural catheters included.
    evidence:
      pleural: {finding: pleural_catheter}
  nodule:
    name: Nodule
    definition: One or more nodules in the lung or hilum, calcified or not. A "nodular opacity" is uncertain.
    hypothesis: There is a nodule.
    any_of: lung_nodule
    evidence:
      hilar: {finding: nodule, at: hilum}
      nodular: {finding: [opacity, density, infiltrate], with: nodular, reads: uncertain, implied: true}
    examples:
      - {en: "A 9 mm nodule projects over the left fourth rib.", state: present}
      - {en: "Numerous small pulmonary nodules.", state: present}
      - {en: "No nodule is visible in either lung.", state: absent}
      - {en: "The lungs are free of nodules.", state: absent}
  hernia:
    name: Hernia
    definition: A hiatal or diaphragmatic hernia.
    hypothesis: There is a hiatal hernia.
    any_of: hiatal_hernia
    examples:
      - {en: "A hiatus hernia with a fluid level lies behind the heart.", state: present}
      - {en: "Left diaphragmatic hernia.", state: present}
      - {en: "No hiatal hernia is visible.", state: absent}
      - {en: "A diaphragmatic hernia is not seen.", state: absent}
  pulmonary_congestion:
    name: Pulmonary congestion
    definition: Congested, engorged, prominent or indistinct pulmonary vessels.
    hypothesis: The pulmonary vessels are congested.
    evidence:
      called_normal: {finding: congestion, with: normal, reads: absent}
      prominent_vessels: {finding: [prominence, enlargement], at: lung_vessels}
      indistinct_vessels: {finding: indistinctness, at: [lung_vessels, artery], implied: true}
    finding: congestion
    normal: lung_vessels
    examples:
      - {en: "The pulmonary veins are congested.", state: present}
      - {en: "Cephalization of pulmonary blood flow.", state: present}
      - {en: "No vascular congestion today.", state: absent}
      - {en: "The pulmonary vessels look normal.", state: absent}
  hyperinflation:
    name: Hyperinflation
    definition: Hyperinflated or hyperexpanded lungs.
    hypothesis: The lungs are hyperinflated.
    finding: hyperinflation
    examples:
      - {en: "Both lungs are markedly overinflated.", state: present}
      - {en: "Hyperexpansion with a narrow heart.", state: present}
      - {en: "The lungs are not hyperinflated.", state: absent}
      - {en: "No hyperexpansion.", state: absent}
  low_lung_volumes:
    name: Low lung volumes
    definition: Low lung volumes, or a shallow inspiration.
    hypothesis: The lung volumes are low.
    finding: low_lung_volume
    examples:
      - {en: "Shallow inspiration crowds the bases.", state: present}
      - {en: "Lung volumes remain very low.", state: present}
      - {en: "The lungs are not hypoinflated.", state: absent}
      - {en: "The hypoinflation has resolved.", state: absent}
  scoliosis:
    name: Scoliosis
    definition: Scoliosis, or a sideways curve of the spine.
    hypothesis: There is scoliosis.
    evidence:
      curved: {finding: curvature, at: spine}
    finding: scoliosis
    examples:
      - {en: "Thoracic scoliosis, convex to the right.", state: present}
      - {en: "Gentle levocurvature of the upper spine.", state: present}
      - {en: "No scoliosis.", state: absent}
      - {en: "The spine is straight, without scoliosis.", state: absent}

terms:
  en:
    plural: [effusions]
    bilateral: [throughout (the) lungs, in|within (the) lungs]
    lung: [throughout (the) lungs, in|within (the) lungs]
    cardiomegaly: [borderline heart|cardiac size|silhouette, heart (size) (is) borderline]
  es:
    # The usual Spanish name for an opacity on a radiograph.
    opacity: [aumento|aumentos|incremento de (la) densidad|atenuación]
    plural: [derrames]
    effusion: [derrames]
    cardiomegaly: [silueta cardiaca limítrofe, corazón de tamaño limítrofe]
  fr:
    plural: [épanchements]
    effusion: [épanchements]
    cardiomegaly: [cœur de taille limite, silhouette cardiaque (de) (taille) limite]
  de:
    plural: [ergüsse*, pleuraergüsse*]
    effusion: [ergüsse*, pleuraergüsse*]
    pleura: [pleuraergüsse*]
    cardiomegaly: [herz (ist) grenzwertig (groß), grenzwertig* (groß*) herz, grenzwertige* herzgröße,
      herzgröße (ist) grenzwertig]
