targets:
  no_finding:
    examples:
      - {fr: "Pas de foyer. Culs-de-sac pleuraux libres.", state: present}
      - {fr: "Pas d'épanchement. Emphysème.", state: absent}
  enlarged_cardiomediastinum:
    examples:
      - {fr: "Élargissement médiastinal.", state: present}
      - {fr: "Silhouette cardiomédiastinale normale.", state: absent}
  lung_lesion:
    examples:
      - {fr: "Lésion excavée du sommet droit.", state: present}
      - {fr: "Ni nodule ni masse.", state: absent}
  lung_opacity:
    examples:
      - {fr: "Opacités alvéolaires bilatérales.", state: present}
      - {fr: "Pas d'opacité.", state: absent}
  pleural_other:
    examples:
      - {fr: "Pachypleurite gauche.", state: present}
      - {fr: "Pas de plaque pleurale.", state: absent}
