targets:
  bandlike_or_linear:
    examples:
      - {fr: "Atélectasie en bande du lobe moyen.", state: present}
      - {fr: "Pas de bande parenchymateuse.", state: absent}
  groundglass:
    examples:
      - {fr: "Nodule en verre dépoli du LSG.", state: present}
      - {fr: "Absence de verre dépoli.", state: absent}
  honeycombing:
    examples:
      - {fr: "Images en rayon de miel.", state: present}
      - {fr: "Pas de rayon de miel.", state: absent}
  reticulation:
    examples:
      - {fr: "Réticulations intralobulaires.", state: present}
      - {fr: "Pas de réticulation.", state: absent}
  tree_in_bud:
    examples:
      - {fr: "Aspect d'arbre en bourgeons.", state: present}
      - {fr: "Pas d'arbre en bourgeons.", state: absent}
  air_trapping:
    examples:
      - {fr: "Piégeage expiratoire.", state: present}
      - {fr: "Pas de trappage.", state: absent}
  aspiration:
    examples:
      - {fr: "Pneumopathie d'inhalation.", state: present}
      - {fr: "Pas de signe d'inhalation.", state: absent}
  bronchial_wall_thickening:
    examples:
      - {fr: "Épaississement pariétal bronchique diffus.", state: present}
      - {fr: "Pas d'épaississement bronchique.", state: absent}
  bronchiolectasis:
    examples:
      - {fr: "Bronchiolectasies des bases.", state: present}
      - {fr: "Pas de bronchiolectasie.", state: absent}
  bronchiolitis:
    examples:
      - {fr: "Bronchiolite respiratoire.", state: present}
      - {fr: "Pas de bronchiolite.", state: absent}
  bronchitis:
    examples:
      - {fr: "Bronchite chronique.", state: present}
      - {fr: "Pas de bronchite.", state: absent}
  hemothorax:
    examples:
      - {fr: "Hémopneumothorax droit.", state: present}
      - {fr: "Pas d'hémothorax.", state: absent}
  interstitial_lung_disease:
    examples:
      - {fr: "Pneumopathie interstitielle diffuse.", state: present}
      - {fr: "Pas de pneumopathie infiltrante.", state: absent}
  lung_resection:
    examples:
      - {fr: "Séquelles de résection atypique du LIG.", state: present}
      - {fr: "Pas de lobectomie.", state: absent}
  mucous_plugging:
    examples:
      - {fr: "Impactions mucoïdes distales.", state: present}
      - {fr: "Pas de bouchon muqueux.", state: absent}
  pneumonitis:
    examples:
      - {fr: "Pneumopathie radique du LSD.", state: present}
      - {fr: "Pas d'alvéolite.", state: absent}
  pulmonary_edema:
    examples:
      - {fr: "Œdème alvéolaire périhilaire.", state: present}
      - {fr: "Pas d'OAP.", state: absent}
  tuberculosis:
    examples:
      - {fr: "Séquelles tuberculeuses apicales.", state: present}
      - {fr: "Pas de signe de tuberculose.", state: absent}
  cabg:
    examples:
      - {fr: "Pontages aorto-coronariens.", state: present}
      - {fr: "Pas de pontage.", state: absent}
  coronary_artery_disease:
    examples:
      - {fr: "Athérome des coronaires.", state: present}
      - {fr: "Pas de coronaropathie.", state: absent}
  heart_failure:
    examples:
      - {fr: "Décompensation cardiaque gauche.", state: present}
      - {fr: "Pas d'insuffisance cardiaque.", state: absent}
  heart_valve_replacement:
    examples:
      - {fr: "Bioprothèse aortique.", state: present}
      - {fr: "Pas de prothèse valvulaire.", state: absent}
  pacemaker_or_defib:
    examples:
      - {fr: "Stimulateur cardiaque double chambre.", state: present}
      - {fr: "Le défibrillateur a été retiré.", state: absent}
  pericardial_thickening:
    examples:
      - {fr: "Péricarde épaissi.", state: present}
      - {fr: "Pas d'épaississement péricardique.", state: absent}
  sternotomy:
    examples:
      - {fr: "Stigmates de sternotomie.", state: present}
      - {fr: "Pas de fils de sternotomie.", state: absent}
  arthritis:
    examples:
      - {fr: "Remaniements dégénératifs du rachis.", state: present}
      - {fr: "Pas d'arthrose.", state: absent}
  aneurysm:
    examples:
      - {fr: "Anévrysme de la crosse.", state: present}
      - {fr: "Pas d'anévrisme.", state: absent}
  breast_implant:
    examples:
      - {fr: "Prothèses mammaires intactes.", state: present}
      - {fr: "Pas d'implant mammaire.", state: absent}
  breast_surgery:
    examples:
      - {fr: "Mastectomie droite.", state: present}
      - {fr: "Pas de mastectomie.", state: absent}
  calcification:
    examples:
      - {fr: "Ganglion hilaire calcifié.", state: present}
      - {fr: "Le nodule n'est pas calcifié.", state: absent}
  cancer:
    examples:
      - {fr: "Localisations secondaires osseuses.", state: present}
      - {fr: "Pas de métastase.", state: absent}
  catheter_or_port:
    examples:
      - {fr: "Voie veineuse centrale jugulaire.", state: present}
      - {fr: "Retrait du cathéter.", state: absent}
  cavitation:
    examples:
      - {fr: "Masse excavée.", state: present}
      - {fr: "Condensation non excavée.", state: absent}
  clip:
    examples:
      - {fr: "Clips axillaires gauches.", state: present}
      - {fr: "Pas de clip.", state: absent}
  congestion:
    examples:
      - {fr: "Stase veineuse pulmonaire.", state: present}
      - {fr: "Pas de congestion.", state: absent}
  cyst:
    examples:
      - {fr: "Kyste biliaire.", state: present}
      - {fr: "Pas de kyste.", state: absent}
  debris:
    examples:
      - {fr: "Débris dans la trachée.", state: present}
      - {fr: "Pas de débris.", state: absent}
  deformity:
    examples:
      - {fr: "Déformation cunéiforme de T8.", state: present}
      - {fr: "Pas de déformation.", state: absent}
  density:
    examples:
      - {fr: "Hypodensité splénique.", state: present}
      - {fr: "Pas d'hyperdensité.", state: absent}
  dilation_or_ectasia:
    examples:
      - {fr: "Tronc pulmonaire dilaté.", state: present}
      - {fr: "Pas de dilatation de l'aorte.", state: absent}
  distention:
    examples:
      - {fr: "Vésicule distendue.", state: present}
      - {fr: "Pas de distension gastrique.", state: absent}
  hardware:
    examples:
      - {fr: "Ostéosynthèse rachidienne.", state: present}
      - {fr: "Pas de matériel d'ostéosynthèse.", state: absent}
  hernia:
    examples:
      - {fr: "Petite hernie hiatale.", state: present}
      - {fr: "Pas de hernie.", state: absent}
  infection:
    examples:
      - {fr: "Foyer infectieux du LID.", state: present}
      - {fr: "Pas de signe d'infection.", state: absent}
  inflammation:
    examples:
      - {fr: "Remaniements inflammatoires.", state: present}
      - {fr: "Pas d'inflammation.", state: absent}
  lesion:
    examples:
      - {fr: "Lésion ostéolytique de T6.", state: present}
      - {fr: "Pas de lésion osseuse.", state: absent}
  lucency:
    examples:
      - {fr: "Hyperclarté du sommet.", state: present}
      - {fr: "Pas de clarté anormale.", state: absent}
  nodule:
    examples:
      - {fr: "Nodule surrénalien.", state: present}
      - {fr: "Pas de nodule.", state: absent}
  nodulegr1cm:
    examples:
      - {fr: "Nodule du LID de 18 x 12 mm.", state: present}
      - {fr: "Nodule du culmen de 0,7 cm.", state: absent}
  plaque:
    examples:
      - {fr: "Plaques pleurales des deux côtés.", state: present}
      - {fr: "Pas de plaque.", state: absent}
  postsurgical:
    examples:
      - {fr: "Remaniements post-opératoires.", state: present}
      - {fr: "Pas de remaniement postopératoire.", state: absent}
  scattered_calc:
    examples:
      - {fr: "Quelques calcifications éparses.", state: present}
      - {fr: "Pas de calcifications éparses.", state: absent}
  scattered_nod:
    examples:
      - {fr: "Plusieurs nodules bilatéraux.", state: present}
      - {fr: "Pas de nodules disséminés.", state: absent}
  secretion:
    examples:
      - {fr: "Sécrétions endobronchiques.", state: present}
      - {fr: "Pas de sécrétions.", state: absent}
  soft_tissue:
    examples:
      - {fr: "Masse tissulaire médiastinale.", state: present}
      - {fr: "Pas de masse tissulaire.", state: absent}
  staple:
    examples:
      - {fr: "Ligne d'agrafes apicale.", state: present}
      - {fr: "Pas d'agrafe.", state: absent}
  stent:
    examples:
      - {fr: "Stent de la coronaire droite.", state: present}
      - {fr: "Pas d'endoprothèse.", state: absent}
  suture:
    examples:
      - {fr: "Ligne de suture apicale.", state: present}
      - {fr: "Pas de suture.", state: absent}
  transplant:
    examples:
      - {fr: "Greffon pulmonaire gauche.", state: present}
      - {fr: "Pas de greffon.", state: absent}
  chest_tube:
    examples:
      - {fr: "Drain pleural gauche.", state: present}
      - {fr: "Ablation du drain thoracique.", state: absent}
  tracheal_tube:
    examples:
      - {fr: "Canule de trachéotomie.", state: present}
      - {fr: "La sonde d'intubation a été retirée.", state: absent}
  gi_tube:
    examples:
      - {fr: "Sonde naso-gastrique en place.", state: present}
      - {fr: "Retrait de la sonde gastrique.", state: absent}
