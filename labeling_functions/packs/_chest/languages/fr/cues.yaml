cues:
  resolved:
    before: [nettoyage (complet|total) de|d|du|des, levée (complète) de|d]
    either: [enlevé*, ôté|ôtée|ôtés]
    just_before: [dépose de|d|du|des]
  probable:
    before: [en faveur de|d|du]
  negation:
    before: [pas|absence d'anomalie* en faveur de|d|du, sans|aucune anomalie* en faveur de|d|du]
