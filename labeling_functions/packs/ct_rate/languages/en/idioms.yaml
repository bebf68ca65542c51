# CT-RATE's reports are machine-translated from Turkish, which leaves wording of its own.
cues:
  negation:
    # One Turkish denial of "effusion-thickening" comes out as "effusion - no thickening was detected".
    after: [no thickening was|is detected|observed, is|are not available|accompanied]
  resolved:
    after: [completely|totally regressed]
words:
  # Turkish says "at the level of" for "in".
  ignore: [at the level of the]
