name: standard
description: Rules, the n-gram primary, an NLI second opinion and a nearest-sentence tie-breaker. Needs two models, 1 GB.
extends: offline

second_opinion:
  extractor: nli
  budget: {share: 0.05, floor: 200}
  may_overturn: to_present # where it denies what a rule asserts, it is wrong far more often than the rule
  min_support: 0.8 # under that, most finds that the two share are near misses

tie_breaker:
  extractor: nearest
  budget: {share: 0.01, floor: 50}
  may_overturn: never # it does no better than keeping the rules' state
