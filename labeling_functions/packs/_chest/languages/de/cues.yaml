cues:
  resolved:
    before: [zug der|des|von]
    either: [gezogen, explantiert]
    just_after: [entfernt]
    suffix: [entfernung, zug, explantation]
  hedge:
    # The doubt is about the cancer alone: "metastasensuspekte Läsionen" asserts the lesions.
    inside: [metastasensuspekt*, metastasenverdächtig*, malignomsuspekt*, malignomverdächtig*, malignitätssuspekt*,
      malignitätsverdächtig*, karzinomsuspekt*, karzinomverdächtig*]
    # "Verschattung, DD Infiltrat" doubts the cause, and not the shadow.
    before: [", dd"]
joints:
  or: [", dd"]
