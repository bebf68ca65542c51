name: llm
description: Rules, the n-gram primary, and an LLM as second opinion and as tie-breaker. Needs a server address.
extends: offline

# Both read LABEL_FACTORY_LLM_URL, LABEL_FACTORY_LLM_MODEL and LABEL_FACTORY_LLM_API_KEY.
second_opinion:
  extractor: llm
  budget: {share: 0.05, floor: 200}

tie_breaker:
  extractor: llm
  budget: {share: 0.01, floor: 50}
