"""One-line cases. Each span is marked by its expected state: [+present], [-absent] or [?uncertain]."""

import re
import unicodedata

import pytest

from labeling_functions.assertion import assess

STATES = {"+": "present", "-": "absent", "?": "uncertain"}
MARK = re.compile(r"\[([-+?])([^\]]+)\]")

CASES = {
    "en": """
        The patient denies [-fever], [-chills] and [-night sweats].
        There was no [-rash], [-joint swelling], [-photophobia], or [-neck stiffness] on admission.
        She came in with [+headache] without [-vomiting], [-diplopia] or [-loss of balance].
        Heart regular, no [-murmurs], [-clicks], [-rubs].
        [+Abdomen]: no [-guarding], [-rebound] or [-masses].
        No [-fever], but a productive [+cough].
        No [-fracture] or [-dislocation], [+soft tissue swelling].
        A man without [-diabetes] who presented with [+jaundice].
        He had no [-pain] and the scan showed a [+renal mass].
        [-Ascites] and [-splenomegaly] were not found on ultrasound.
        [-Hepatomegaly], [-ascites] and [-jaundice] were absent.
        [-Tuberculosis] was ruled out.
        Neither [-wheeze] nor [-stridor] was heard.
        No [-seizures] and [-tremor] were reported by the family.
        The biopsy did not reveal any [-dysplasia].
        We found no evidence of [-spread] to the liver or [-nodal disease].
        No [-relapse] has been observed after two years.
        He has remained free of [-symptoms] and is being treated for [+asthma].
        The wound healed without any complications such as [-infection] or [-dehiscence].
        The [+ulcer] did not respond to steroids.
        The [+swelling] was not tender.
        A [+mass] in the neck was not associated with [-pain].
        She had [+anaemia] and her serology was negative.
        He had [+pneumonia] with negative cultures.
        A [+cough] developed although the swab was negative for [-influenza].
        A non-tender [+lump].
        The [-rash] has resolved.
        [-Oedema]: none.
        No change in the [+nodule].
        The patient is a[-febrile].
        She is [-pain]-free.
        She was never diagnosed with [-asthma].
        There were no signs or symptoms of [-infection], [-bleeding] and [-perforation].
        No [-recurrence] was seen after resection of the [+tumour].
        No [-mass] which could explain the [+pain].
        [?Appendicitis] cannot be excluded.
        [?Sarcoidosis] was suspected on clinical grounds.
        An [+opacity], possibly [?pneumonia].
        An [+effusion], likely reactive.
        The [+opacity] is likely due to [?aspiration].
        The picture is consistent with [?gout].
        Suspicious for, but not diagnostic of, a [?tear].
        [?Atelectasis] versus [?scar].
        [?Possible abscess].
    """,
    "es": """
        Niega [-fiebre], [-tos] ni [-disnea].
        No presenta [-edemas] y tiene [+dolor] lumbar.
        No [-fiebre], [+tos] seca, no [-vómitos].
        No [-náuseas], [-vómitos] ni [-diarrea].
        Mujer sin [-alergias] conocidas que acude por [+cefalea].
        Abdomen blando, sin [-masas], [-megalias] o [-hernias].
        [+Dolor] torácico, sin [-irradiación], con [+sudoración].
        La ecografía no mostró [-litiasis] ni [-dilatación] de la vía.
        No se observaron [-adenopatías], [-ascitis] y [-metástasis].
        Presentaba [+ictericia] no acompañada de [-prurito].
        Una [+masa] no dolorosa y [+fiebre].
        El estudio fue negativo para [-malignidad].
        Una [+neumonía] con cultivos negativos.
        Se descartó [-embolia] pulmonar.
        Hígado sin [-alteraciones].
        No [-disuria] pero sí [+polaquiuria].
        La [+fiebre] no cedió con antibióticos.
        No se puede descartar [?isquemia].
        Sin claro [?foco] infeccioso.
        [+Ictus] de probable origen [?embólico].
        Imagen compatible con [?absceso].
    """,
    "fr": """
        Pas de [-fièvre] ni de [-frissons].
        L'examen ne retrouvait pas d'[-adénopathie], de [-splénomégalie] ou d'[-ictère].
        Il n'y avait aucun [-déficit] moteur, mais une [+aphasie].
        Absence d'[-épanchement] et de [-pneumothorax].
        Patiente sans [-antécédent] notable, admise pour une [+dyspnée].
        Une [+masse] non douloureuse et une [+toux].
        Une [+douleur] non associée à une [-fièvre] ou des [-frissons].
        La [+douleur] ne cédait pas aux antalgiques.
        Aucune [-récidive] n'a été notée.
        Une [+tumeur] sans signe d'[-envahissement] ni de [-nécrose].
        La recherche de [-métastases] était négative.
        Le scanner n'a pas objectivé de [-lésion], de [-collection] et d'[-épanchement].
        La [-tuberculose] a été éliminée.
        On ne peut exclure une [?embolie].
        Un [?lymphome] était suspecté devant la [+fièvre].
        Un [+nodule] évoquant un [?hamartome].
    """,
    "it": """
        Nega [-febbre], [-tosse] e [-dispnea].
        Non [-versamento] né [-pneumotorace].
        Non si apprezzano [-linfoadenopatie], [-ascite] o [-metastasi].
        L'ecografia non ha evidenziato [-calcoli].
        Il paziente non presenta [-edemi], ma riferisce [+astenia].
        Un esantema non accompagnato da [-febbre] e [-prurito].
        Il bambino non lamentava [-dolore].
        Una [+massa] non dolente e [+febbre].
        Una [+eruzione] cutanea in assenza di [-febbre].
        La paziente non presentava segni di [-infezione] o [-flogosi].
        Esame negativo per [-neoplasia].
        La ricerca di [-metastasi] è risultata negativa.
        Addome trattabile, non [-masse] palpabili.
        [-Splenomegalia] assente.
        Il [+dolore] non rispondeva alla terapia.
        Non si può escludere una [?polmonite].
        Nel sospetto di [?sepsi] si iniziava la terapia.
        Quadro compatibile con [?sarcoidosi].
    """,
}


def unmarked(case):
    """The plain text, and the start, end and state of each span."""
    spans = [
        (match.start() - 3 * number, match.end() - 3 * number - 3, STATES[match[1]])
        for number, match in enumerate(MARK.finditer(case))
    ]
    return MARK.sub(r"\2", case), spans


def without_accents(text):
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in text)


@pytest.mark.parametrize(
    ("language", "case"), [(code, line.strip()) for code, lines in CASES.items() for line in lines.strip().splitlines()]
)
def test_states(language, case):
    text, spans = unmarked(case)
    assert spans
    for typed in (text, text.upper(), without_accents(text)):
        said = [(text[start:end], assess(typed, start, end, language).state) for start, end, _ in spans]
        assert said == [(text[start:end], state) for start, end, state in spans]
