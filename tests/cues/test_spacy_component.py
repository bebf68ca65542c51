import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc

from data_contracts.errors import FactoryError
from labeling_functions import assertion

PATTERNS = [{"label": "FINDING", "pattern": word} for word in ("cough", "fever", "fiebre")]


def pipeline(language="en", finder="entity_ruler", **config):
    nlp = spacy.blank(language)
    nlp.add_pipe(finder).add_patterns(PATTERNS)
    nlp.add_pipe("label_factory_assertion", config=config)
    return nlp


def states(spans):
    return [span._.assertion["state"] for span in spans]


def test_entities_are_assessed():
    doc = pipeline()("Possible cough. No fever.")
    assert states(doc.ents) == ["uncertain", "absent"]
    assert doc.ents[1]._.assertion["cues"] == [{"kind": "negation", "start": 16, "end": 18}]


def test_a_span_group_is_assessed_into_a_chosen_attribute():
    doc = pipeline(finder="span_ruler", spans_key="ruler", attribute="status")("A cough without fever.")
    assert [span._.status["state"] for span in doc.spans["ruler"]] == ["present", "absent"]


def test_a_multilingual_pipeline_identifies_each_document():
    docs = pipeline("xx").pipe(["There is no fever.", "El paciente está sin fiebre."])
    said = [doc.ents[0]._.assertion for doc in docs]
    assert [(one["language"], one["state"]) for one in said] == [("en", "absent"), ("es", "absent")]


def test_results_and_the_pipeline_survive_saving(tmp_path):
    pipeline(language="es").to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    doc = nlp("Sin fiebre.")
    assert states(doc.ents) == ["absent"]
    assert Doc(nlp.vocab).from_bytes(doc.to_bytes()).ents[0]._.assertion == doc.ents[0]._.assertion


def test_a_document_is_split_once():
    splits = []

    def count(frame, event, _):
        if event == "call" and frame.f_code is assertion.Splitter.split.__code__:
            splits.append(event)

    nlp = pipeline()
    sys.setprofile(count)
    try:
        doc = nlp("A cough. No fever. No cough.")
    finally:
        sys.setprofile(None)
    assert (len(doc.ents), len(splits)) == (3, 1)


def test_mistakes_in_the_setup_are_refused():
    with pytest.raises(FactoryError, match="no data for the language 'sv'"):
        pipeline("sv")
    with pytest.raises(FactoryError, match="no span group 'findings'"):
        pipeline(spans_key="findings")("No fever.")


def test_importing_sets_no_extension_of_ours():
    script = "import labeling_functions.component, spacy.tokens as t; assert not t.Span.has_extension('assertion')"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
