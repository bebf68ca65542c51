name: chest_ct
description: The 83 abnormalities and 51 locations of SARLE, for chest CT.
extends: _chest
cues: {probable: present}
publish: [bandlike_or_linear, groundglass, honeycombing, reticulation, tree_in_bud, airspace_disease, air_trapping,
  aspiration, atelectasis, bronchial_wall_thickening, bronchiectasis, bronchiolectasis, bronchiolitis, bronchitis,
  emphysema, hemothorax, interstitial_lung_disease, lung_resection, mucous_plugging, pleural_effusion,
  pleural_thickening, pneumonia, pneumonitis, pneumothorax, pulmonary_edema, septal_thickening, tuberculosis, cabg,
  cardiomegaly, coronary_artery_disease, heart_failure, heart_valve_replacement, pacemaker_or_defib,
  pericardial_effusion, pericardial_thickening, sternotomy, arthritis, atherosclerosis, aneurysm, breast_implant,
  breast_surgery, calcification, cancer, catheter_or_port, cavitation, clip, congestion, consolidation, cyst, debris,
  deformity, density, dilation_or_ectasia, distention, fibrosis, fracture, granuloma, hardware, hernia, infection,
  infiltrate, inflammation, lesion, lucency, lymphadenopathy, mass, nodule, nodulegr1cm, opacity, plaque,
  postsurgical, scarring, scattered_calc, scattered_nod, secretion, soft_tissue, staple, stent, suture, transplant,
  chest_tube, tracheal_tube, gi_tube]
locations: [right_upper_lobe, right_middle_lobe, right_lower_lobe, left_upper_lobe, left_lower_lobe, lingula,
  right_lung, left_lung, lung, interstitial, centrilobular, subpleural, airways, heart, mitral_valve, aortic_valve,
  tricuspid_valve, pulmonary_valve, aorta, superior_vena_cava, inferior_vena_cava, pulmonary_artery, pulmonary_vein,
  right, left, anterior, posterior, superior, inferior, medial, lateral, abdomen, esophagus, stomach, intestine,
  liver, gallbladder, kidney, adrenal_gland, spleen, pancreas, thyroid, breast, axilla, chest_wall, rib, spine, bone,
  mediastinum, diaphragm, hilum]
