targets:
  atelectasis:
    examples:
      - {es: "Atelectasias subsegmentarias en ambas bases.", state: present}
      - {es: "No se observan atelectasias.", state: absent}
  cardiomegaly:
    examples:
      - {es: "Silueta cardiaca aumentada de tamaño.", state: present}
      - {es: "Índice cardiotorácico dentro de la normalidad.", state: absent}
  consolidation:
    examples:
      - {es: "Condensación con broncograma aéreo en el LID.", state: present}
      - {es: "Sin focos de consolidación.", state: absent}
  edema:
    examples:
      - {es: "Edema intersticial bilateral.", state: present}
      - {es: "Sin signos de edema pulmonar.", state: absent}
  pleural_effusion:
    examples:
      - {es: "Derrame pleural derecho de moderada cuantía.", state: present}
      - {es: "No hay derrame pleural ni pericárdico.", state: absent}
  pericardial_effusion:
    examples:
      - {es: "Derrame pericárdico de 14 mm de espesor.", state: present}
      - {es: "No se aprecia derrame pleuropericárdico.", state: absent}
  pneumonia:
    examples:
      - {es: "Foco neumónico en la língula.", state: present}
      - {es: "No hay signos de neumonía.", state: absent}
  pneumothorax:
    examples:
      - {es: "Cámara de neumotórax apical izquierdo.", state: present}
      - {es: "No se identifica neumotórax.", state: absent}
  fracture:
    examples:
      - {es: "Callos de fractura en arcos costales derechos.", state: present}
      - {es: "No se ven fracturas costales.", state: absent}
  pleural_thickening:
    examples:
      - {es: "Casquetes pleurales biapicales.", state: present}
      - {es: "Sin engrosamiento pleural.", state: absent}
  lung_nodule:
    examples:
      - {es: "Nódulo sólido de 6 mm en el LSI.", state: present}
      - {es: "No se observan nódulos pulmonares.", state: absent}
  opacity:
    examples:
      - {es: "Opacidad mal definida en el campo medio derecho.", state: present}
      - {es: "Sin opacidades focales.", state: absent}
  infiltrate:
    examples:
      - {es: "Infiltrado alveolointersticial bibasal.", state: present}
      - {es: "No se aprecian infiltrados.", state: absent}
  airspace_disease:
    examples:
      - {es: "Ocupación del espacio aéreo en la base izquierda.", state: present}
      - {es: "Sin ocupación alveolar.", state: absent}
  emphysema:
    examples:
      - {es: "Cambios enfisematosos en los lóbulos superiores.", state: present}
      - {es: "Sin signos de enfisema.", state: absent}
  fibrosis:
    examples:
      - {es: "Cambios fibróticos en ambas bases.", state: present}
      - {es: "No hay fibrosis pulmonar.", state: absent}
  scarring:
    examples:
      - {es: "Cambios cicatriciales en el vértice derecho.", state: present}
      - {es: "Sin cicatrices.", state: absent}
  granuloma:
    examples:
      - {es: "Granuloma calcificado en el LM.", state: present}
      - {es: "No se ven granulomas.", state: absent}
  hiatal_hernia:
    examples:
      - {es: "Pequeña hernia de hiato.", state: present}
      - {es: "Sin hernia hiatal.", state: absent}
  bronchiectasis:
    examples:
      - {es: "Bronquiectasias de tracción en las bases.", state: present}
      - {es: "No hay bronquiectasias.", state: absent}
  septal_thickening:
    examples:
      - {es: "Engrosamiento liso de los septos interlobulillares.", state: present}
      - {es: "Sin engrosamiento septal.", state: absent}
  lymphadenopathy:
    examples:
      - {es: "Adenopatías mediastínicas e hiliares.", state: present}
      - {es: "Sin adenomegalias axilares.", state: absent}
  support_devices:
    examples:
      - {es: "Tubo orotraqueal a 4 cm de la carina.", state: present}
      - {es: "Se ha retirado la sonda nasogástrica.", state: absent}
  mass:
    examples:
      - {es: "Masa hiliar izquierda de 5 cm.", state: present}
      - {es: "No se identifican masas.", state: absent}
  atherosclerosis:
    examples:
      - {es: "Ateromatosis calcificada de la aorta.", state: present}
      - {es: "Sin ateromatosis aórtica.", state: absent}
  catheter:
    examples:
      - {es: "Vía central yugular derecha con punta en VCS.", state: present}
      - {es: "Retirada del catéter venoso central.", state: absent}
