cues:
  hedge:
    # The doubt is about the cancer alone: "metastasensuspekte Läsionen" asserts the lesions.
    inside: [metastasensuspekt*, metastasenverdächtig*, malignomsuspekt*, malignomverdächtig*, malignitätssuspekt*,
      malignitätsverdächtig*, karzinomsuspekt*, karzinomverdächtig*]
