name: standard
description: Rules, the n-gram primary, an NLI second opinion and a nearest-sentence tie-breaker. Needs two models, 1 GB.
extends: offline

second_opinion:
  extractor: nli
  budget: {share: 0.05, floor: 200}

tie_breaker:
  extractor: nearest
  budget: {share: 0.01, floor: 50}
  may_overturn: false
