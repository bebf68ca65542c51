# Huemann et al. 2023: five-class Deauville scores from PET/CT reports whose stated scores are removed.
# The synonyms, the fine-tuning rate, the batch size and the number of fine-tuning epochs are our choices.
model: transformer
task: category
redact: mention
pack: pet_lymphoma # finds the stated scores in a table; a release knows where they are
validation_share: 0.1
test_share: 0.1

text:
  impression_first: true
  strip_dates: true
  strip_punctuation: true
  round_numbers: true
  synonyms:
    SUVmax: [SUV max, max SUV, maximum SUV, maximal SUV, maximum standardized uptake value]
    FDG: [18F-FDG, F-18 FDG, fluorodeoxyglucose]
    hypermetabolic: [FDG-avid, FDG avid, metabolically active]
    blood pool: [mediastinal blood pool, bloodpool, blood-pool]
    lymphadenopathy: [adenopathy]

adaptation: {enabled: true, masking: 0.15, learning_rate: 1e-6, epochs: 3}

transformer:
  encoder: FacebookAI/roberta-base
  max_tokens: 512
  head_layers: 2
  head_units: 1024
  pooling: first
  freeze_embeddings: false
  learning_rate: 2e-5
  epochs: 10
