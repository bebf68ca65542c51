"""What is stored: pydantic models, Arrow schemas and the manifest. Imports nothing else of ours."""
