targets:
  atelectasis:
    examples:
      - {fr: "Troubles ventilatoires en bande des deux bases.", state: present}
      - {fr: "Pas d'atélectasie.", state: absent}
  cardiomegaly:
    examples:
      - {fr: "Élargissement de la silhouette cardiaque.", state: present}
      - {fr: "Le cœur n'est pas augmenté de volume.", state: absent}
  consolidation:
    examples:
      - {fr: "Foyer de condensation du lobe moyen.", state: present}
      - {fr: "Absence de condensation parenchymateuse.", state: absent}
  edema:
    examples:
      - {fr: "Aspect d'OAP.", state: present}
      - {fr: "Pas d'œdème pulmonaire.", state: absent}
  pleural_effusion:
    examples:
      - {fr: "Pleurésie gauche de faible abondance.", state: present}
      - {fr: "Pas d'épanchement pleural.", state: absent}
  pericardial_effusion:
    examples:
      - {fr: "Lame d'épanchement péricardique.", state: present}
      - {fr: "Péricarde sec.", state: absent}
  pneumonia:
    examples:
      - {fr: "Pneumopathie franche lobaire inférieure droite.", state: present}
      - {fr: "Pas de foyer de pneumopathie.", state: absent}
  pneumothorax:
    examples:
      - {fr: "Décollement pleural apical droit de 2 cm.", state: present}
      - {fr: "Pas de pneumothorax après la ponction.", state: absent}
  fracture:
    examples:
      - {fr: "Tassement du plateau supérieur de T11.", state: present}
      - {fr: "Absence de fracture costale.", state: absent}
  pleural_thickening:
    examples:
      - {fr: "Épaississement de la plèvre costale gauche.", state: present}
      - {fr: "Pas d'épaississement pleural.", state: absent}
  lung_nodule:
    examples:
      - {fr: "Micronodule sous-pleural du LID.", state: present}
      - {fr: "Pas de nodule pulmonaire.", state: absent}
  opacity:
    examples:
      - {fr: "Opacité paracardiaque droite.", state: present}
      - {fr: "Pas d'opacité parenchymateuse.", state: absent}
  infiltrate:
    examples:
      - {fr: "Infiltrats diffus des deux champs.", state: present}
      - {fr: "Pas d'infiltrat.", state: absent}
  airspace_disease:
    examples:
      - {fr: "Comblement alvéolaire bilatéral.", state: present}
      - {fr: "Pas de comblement alvéolaire.", state: absent}
  emphysema:
    examples:
      - {fr: "Emphysème centrolobulaire des sommets.", state: present}
      - {fr: "Pas de lésion d'emphysème.", state: absent}
  fibrosis:
    examples:
      - {fr: "Fibrose pulmonaire des bases.", state: present}
      - {fr: "Pas de signe de fibrose.", state: absent}
  scarring:
    examples:
      - {fr: "Remaniements cicatriciels apicaux.", state: present}
      - {fr: "Pas de cicatrice parenchymateuse.", state: absent}
  granuloma:
    examples:
      - {fr: "Granulome calcifié du culmen.", state: present}
      - {fr: "Pas de granulome.", state: absent}
  hiatal_hernia:
    examples:
      - {fr: "Hernie hiatale par glissement.", state: present}
      - {fr: "Pas de hernie hiatale.", state: absent}
  bronchiectasis:
    examples:
      - {fr: "Dilatation des bronches du lobe moyen.", state: present}
      - {fr: "Absence de bronchectasie.", state: absent}
  septal_thickening:
    examples:
      - {fr: "Épaississement des lignes septales.", state: present}
      - {fr: "Pas d'épaississement des septa.", state: absent}
  lymphadenopathy:
    examples:
      - {fr: "Adénomégalie sous-carénaire.", state: present}
      - {fr: "Pas d'adénopathie médiastinale.", state: absent}
  support_devices:
    examples:
      - {fr: "Sonde d'intubation en place.", state: present}
      - {fr: "Ablation du drain thoracique.", state: absent}
  mass:
    examples:
      - {fr: "Masse spiculée du LSD.", state: present}
      - {fr: "Pas de syndrome de masse.", state: absent}
  atherosclerosis:
    examples:
      - {fr: "Surcharge athéromateuse de la crosse.", state: present}
      - {fr: "Pas d'athérome aortique.", state: absent}
  catheter:
    examples:
      - {fr: "Chambre implantable pectorale droite.", state: present}
      - {fr: "Le cathéter a été retiré.", state: absent}
