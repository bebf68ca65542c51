targets:
  nodule:
    examples:
      - {de: "Rundschatten im rechten Oberfeld.", state: present}
      - {de: "Kein Rundherd.", state: absent}
  hernia:
    examples:
      - {de: "Große Zwerchfellhernie links.", state: present}
      - {de: "Keine Hiatushernie.", state: absent}
  pulmonary_congestion:
    examples:
      - {de: "Mäßige pulmonalvenöse Stauung.", state: present}
      - {de: "Keine Stauungszeichen.", state: absent}
  hyperinflation:
    examples:
      - {de: "Überblähte Lungen.", state: present}
      - {de: "Keine Lungenüberblähung.", state: absent}
  low_lung_volumes:
    examples:
      - {de: "Aufnahme in geringer Inspirationstiefe.", state: present}
      - {de: "Keine Hypoventilation.", state: absent}
  scoliosis:
    examples:
      - {de: "Rechtskonvexe Thorakalskoliose.", state: present}
      - {de: "Keine Skoliose.", state: absent}
