name: pet_lymphoma
description: The Deauville score of an FDG PET/CT report in lymphoma, stated or implied.
cues: {probable: present, differential: present}

traits: [far_above, above, level, below, unrelated]

structures:
  mediastinum: {}
  liver: {}
  # Healthy spleen and marrow are routinely compared with the liver, which says nothing of a lesion.
  organ: {}
  # Any place of disease. A line that names one is about the patient, and no line of a legend.
  site: {}

findings:
  deauville: {}
  unscored: {}
  uptake: {}
  no_uptake: {}
  comparison: {of: [mediastinum, liver]}

targets:
  deauville:
    name: Deauville score
    aliases: [Deauville, DS, 5PS, five-point scale]
    definition: >-
      The Deauville score of this examination, that of the most avid lesion: 1 no uptake, 2 up to the mediastinum,
      3 above the mediastinum and up to the liver, 4 moderately above the liver, 5 markedly above the liver.
      Earlier scores, X and printed legends do not count. Absent where the report says that no score applies.
    hypothesis: A Deauville score is given.
    scale: [1, 5]
    evidence:
      stated: {finding: deauville, value: stated}
      unscored: {finding: unscored, reads: absent}
      unrelated: {finding: [comparison, uptake], with_nearby: unrelated, reads: not_mentioned, denied: not_mentioned}
      far_above_liver: {finding: comparison, with: far_above, at: liver, with_nearby: uptake, value: 5, implied: true}
      above_liver: {finding: comparison, with: above, at: liver, with_nearby: uptake, value: 4, implied: true}
      up_to_liver: {finding: comparison, with: [level, below], at: liver, with_nearby: uptake, without_nearby: organ,
        value: 3, implied: true}
      above_mediastinum: {finding: comparison, with: [above, far_above], at: mediastinum, with_nearby: uptake,
        without_nearby: organ, value: 3, implied: true}
      up_to_mediastinum: {finding: comparison, with: [level, below], at: mediastinum, with_nearby: uptake,
        without_nearby: organ, value: 2, implied: true}
      no_uptake: {finding: no_uptake, value: 1, implied: true, denied: not_mentioned}
      # Uptake of unknown intensity casts no vote, and keeps "no uptake" elsewhere from casting one.
      ungraded: {finding: uptake, reads: uncertain, denied: not_mentioned}
