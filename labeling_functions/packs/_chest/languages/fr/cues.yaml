cues:
  resolved:
    before: [nettoyage (complet|total) de|d|du|des, levée (complète) de|d]
    either: [enlevé*, ôté|ôtée|ôtés]
    just_before: [dépose de|d|du|des]
