"""`assess()` as the spaCy pipeline component `label_factory_assertion`."""

from spacy.language import Language
from spacy.tokens import Doc, Span

from data_contracts.errors import FactoryError, choices
from labeling_functions.assertion import Assessment, Document
from labeling_functions.catalog import load_language

_ANY_LANGUAGE = "xx"  # spaCy's code for a multilingual pipeline


class AssertionComponent:
    """Sets `span._.<attribute>` on each entity, or on each span of one span group."""

    def __init__(self, language: str | None, spans_key: str | None, attribute: str) -> None:
        if language:
            load_language(language)  # an unknown language is refused when the pipeline is built
        self._language = language
        self._spans_key = spans_key
        self._attribute = attribute
        self._register()

    def __call__(self, doc: Doc) -> Doc:
        self._register()  # a component that was pickled into another process has not run `__init__` there
        if self._spans_key is not None and self._spans_key not in doc.spans:
            raise FactoryError(
                f"The document has no span group '{self._spans_key}'. Add the component that fills it before this "
                f"one. {choices(self._spans_key, list(doc.spans))}"
            )
        spans = doc.ents if self._spans_key is None else doc.spans[self._spans_key]
        if spans := [span for span in spans if len(span)]:
            document = Document(doc.text, self._language)
            for span in spans:
                span._.set(self._attribute, _plain(document.assess(span.start_char, span.end_char)))
        return doc

    def _register(self) -> None:
        if not Span.has_extension(self._attribute):
            Span.set_extension(self._attribute, default=None)


def _plain(assessment: Assessment) -> dict[str, object]:
    """Only plain values survive `Doc.to_bytes`, and with it `nlp.pipe` on several processes."""
    return assessment._asdict() | {"cues": [cue._asdict() for cue in assessment.cues]}


@Language.factory(
    "label_factory_assertion", default_config={"language": None, "spans_key": None, "attribute": "assertion"}
)
def make_component(
    nlp: Language, name: str, language: str | None, spans_key: str | None, attribute: str
) -> AssertionComponent:
    """Reads in the pipeline's language unless told another. A multilingual pipeline identifies each document's."""
    language = language or nlp.lang
    return AssertionComponent(None if language == _ANY_LANGUAGE else language, spans_key, attribute)
