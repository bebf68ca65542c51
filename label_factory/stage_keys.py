"""What each reading stage depends on, so that a change reruns only the stages after it."""

import hashlib
from functools import cache, lru_cache
from pathlib import Path

import labeling_functions
from label_factory.extractors.base import digest
from labeling_functions.catalog import LoadedPack

# What only people, later stages or the extractors read of a target.
_NOT_FOR_RULES = {"name", "definition", "aliases", "hypothesis", "examples", "hints", "uncertain_soft"}


@cache
def code_hash() -> str:
    """Tables made by other code are never reused."""
    package = Path(__file__).parent
    folders = (Path(labeling_functions.__file__).parent, package / "stages", package / "extractors")
    sources = [path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py"))]
    return hashlib.sha256(b"".join(sources)).hexdigest()


@lru_cache(maxsize=16)
def reading_keys(pack: LoadedPack) -> dict[str, str]:
    languages = [language.model_dump_json() for language in pack.languages.values()]
    words = digest(code_hash(), languages, pack.spec.terms, pack.spec.compound_parts)
    rules = pack.spec.model_dump_json(exclude={"description": True, "targets": {"__all__": _NOT_FOR_RULES}})
    return {"reports": words, "statements": words, "rule_votes": digest(words, rules)}
