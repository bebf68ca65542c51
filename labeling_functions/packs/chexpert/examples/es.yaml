targets:
  no_finding:
    examples:
      - {es: "Campos pulmonares sin alteraciones. Senos costofrénicos libres.", state: present}
      - {es: "Sin derrame. Cardiomegalia.", state: absent}
  enlarged_cardiomediastinum:
    examples:
      - {es: "Ensanchamiento del mediastino superior.", state: present}
      - {es: "Mediastino no ensanchado.", state: absent}
  lung_lesion:
    examples:
      - {es: "Masa de 4 cm en el LSI.", state: present}
      - {es: "Sin nódulos ni masas.", state: absent}
  lung_opacity:
    examples:
      - {es: "Velamiento de la base izquierda.", state: present}
      - {es: "Sin infiltrados.", state: absent}
  pleural_other:
    examples:
      - {es: "Placas pleurales calcificadas.", state: present}
      - {es: "Sin engrosamiento pleural.", state: absent}
