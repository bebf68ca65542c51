cues:
  resolved:
    before: [reabsorción|aclaramiento completa|completo de|del]
    either: [reabsorbid*, extraíd*]
