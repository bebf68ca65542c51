targets:
  no_finding:
    examples:
      - {de: "Herz normal groß. Kein Infiltrat, kein Erguss.", state: present}
      - {de: "Kein Erguss. Zwerchfellhochstand rechts.", state: absent}
  enlarged_cardiomediastinum:
    examples:
      - {de: "Obere Mediastinalverbreiterung.", state: present}
      - {de: "Mediastinum nicht verbreitert.", state: absent}
  lung_lesion:
    examples:
      - {de: "Kaverne im linken Oberlappen.", state: present}
      - {de: "Keine Rundherde.", state: absent}
  lung_opacity:
    examples:
      - {de: "Fleckige Verdichtungen beidseits.", state: present}
      - {de: "Keine Infiltrate.", state: absent}
  pleural_other:
    examples:
      - {de: "Verkalkte Pleuraplaques.", state: present}
      - {de: "Keine Pleuraschwielen.", state: absent}
