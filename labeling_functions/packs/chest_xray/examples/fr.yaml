targets:
  nodule:
    examples:
      - {fr: "Nodule du sommet gauche.", state: present}
      - {fr: "Absence de nodule.", state: absent}
  hernia:
    examples:
      - {fr: "Hernie diaphragmatique gauche.", state: present}
      - {fr: "Pas de hernie hiatale.", state: absent}
  pulmonary_congestion:
    examples:
      - {fr: "Surcharge vasculaire périhilaire.", state: present}
      - {fr: "Pas de redistribution vasculaire.", state: absent}
  hyperinflation:
    examples:
      - {fr: "Les poumons sont distendus.", state: present}
      - {fr: "Pas de distension thoracique.", state: absent}
  low_lung_volumes:
    examples:
      - {fr: "Cliché en inspiration insuffisante.", state: present}
      - {fr: "Pas d'hypoventilation.", state: absent}
  scoliosis:
    examples:
      - {fr: "Cyphoscoliose dorsale.", state: present}
      - {fr: "Pas de scoliose.", state: absent}
