import pytest

from data_contracts.errors import FactoryError
from labeling_functions.assertion import Document, assess


def of(text, words, language="en"):
    start = text.index(words)
    return assess(text, start, start + len(words), language)


@pytest.mark.parametrize(
    ("language", "text", "words", "flags"),
    [
        ("en", "History of asthma, diabetes with neuropathy, and gout.", "gout", {"historical"}),
        ("en", "A history of lymphoma with a new effusion.", "effusion", set()),
        ("en", "A man with a history of gout who presents with fever.", "fever", set()),
        ("en", "A three-day history of cough.", "cough", set()),
        ("en", "A stroke 4 years ago.", "stroke", {"historical"}),
        ("en", "Past medical history:\n- Asthma.\n- Gout.\n\nFindings: Rash.", "Gout", {"historical"}),
        ("en", "Past medical history:\n- Asthma.\n- Gout.\n\nFindings: Rash.", "Rash", set()),
        ("en", "Past medical history: Asthma.\nChief complaint: Headache.", "Headache", set()),
        ("en", "Family history of melanoma.", "melanoma", {"family", "historical"}),
        ("en", "Her mother had melanoma.", "melanoma", {"family", "historical"}),
        ("en", "Social history: Smokes a pipe.", "Smokes", {"historical"}),
        ("en", "He is known to have sarcoidosis.", "sarcoidosis", {"historical"}),
        ("en", "The known metastasis is larger.", "metastasis", set()),
        ("en", "2. Asthma.", "Asthma", {"historical"}),
        ("en", "2. Appendicitis.", "Appendicitis", set()),
        ("en", "Impression: Osteoporosis.", "Osteoporosis", set()),
        ("en", "The scan shows osteoporosis.", "osteoporosis", set()),
        ("en", "A woman with epilepsy and gout fell.", "gout", {"historical"}),
        ("en", "A woman with a cough was found to have asthma.", "asthma", set()),
        ("en", "If there is bleeding, come back.", "bleeding", {"hypothetical"}),
        ("de", "Bekannte Sarkoidose.", "Sarkoidose", {"historical"}),
        ("tr", "Hipertansiyon.", "Hipertansiyon", {"historical"}),
        ("el", "Σακχαρώδης διαβήτης.", "Σακχαρώδης διαβήτης", {"historical"}),
        ("en", "Return if fever or chills develop.", "chills", {"hypothetical"}),
        ("es", "Antecedentes personales: asma, gota.", "gota", {"historical"}),
        ("es", "Paracetamol si dolor.", "dolor", {"hypothetical"}),
        ("fr", "Antécédent de tuberculose.", "tuberculose", {"historical"}),
        ("it", "Pregressa frattura del femore.", "frattura", {"historical"}),
        ("it", "Familiarità per diabete.", "diabete", {"family", "historical"}),
    ],
)
def test_flags(language, text, words, flags):
    said = of(text, words, language)
    assert said.state == "present"
    assert {flag for flag in ("historical", "hypothetical", "family") if getattr(said, flag)} == flags


def test_cue_offsets_point_into_the_original_text():
    text = "Estudio de ro\u0301tula.\r\n\r\n  • NO SE OBSERVA derrame."
    assert [text[cue.start : cue.end] for cue in of(text, "derrame", "es").cues] == ["NO SE OBSERVA"]


def test_a_word_that_holds_its_own_denial_is_asserted_as_a_whole():
    assert of("She is afebrile.", "afebrile").state == "present"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "There is no evidence of edema in the leg."),
        ("es", "No se aprecian signos de edema en la pierna izquierda."),
        ("it", "Non si apprezzano segni di edema della gamba."),
    ],
)
def test_the_language_is_identified(language, text):
    said = of(text, "edema", None)
    assert (said.language, said.state) == (language, "absent")


@pytest.mark.parametrize("span", [(0, 0), (5, 2), (-1, 3), (3, 99)])
def test_a_bad_span_is_refused_without_quoting_the_text(span):
    with pytest.raises(FactoryError, match="character offsets") as refusal:
        assess("No fever.", *span, "en")
    assert "fever" not in str(refusal.value)


def test_bad_text_and_unknown_languages_are_refused():
    with pytest.raises(FactoryError, match="must be a string"):
        assess(None, 0, 1)
    with pytest.raises(FactoryError, match="no data for the language 'sv'"):
        assess("Ingen feber.", 6, 11, "sv")


def test_every_span_of_an_awkward_text_gets_an_answer():
    text = "Findings:  (no ?) ,, or\n\n: without 3/4 - not"
    document = Document(text, "en")
    spans = [(start, end) for end in range(len(text) + 1) for start in range(end)]
    assert all(0 <= cue.start < cue.end <= len(text) for span in spans for cue in document.assess(*span).cues)


def test_an_endless_sentence_is_read_to_its_end():
    text = "no fever but a cough and " * 2000 + "no rash"
    assert of(text, "rash").state == "absent"
