"""An LLM behind any OpenAI-compatible server, as an extractor with bounded cost and answers tied to the text."""
