import pandas as pd
import pytest

from label_factory import label

SHORT = [
    ("en", "No osteoarthritis."),
    ("en", "ACL torn"),
    ("es", "Sin derrame."),
    ("fr", "Pas d'épanchement."),
    ("it", "Menischi integri."),
    ("de", "Innenmeniskushinterhornriss."),
    ("nl", "Geen hydrops."),
    ("tr", "Efüzyon izlenmedi."),
    ("hr", "Nema izljeva."),
    ("bg", "Няма излив."),
    ("el", "Χωρίς ρήξη."),
]
FOREIGN = {
    "pt": "Rotura completa do ligamento cruzado anterior. Os meniscos não apresentam alterações. Há pequeno derrame "
    "articular, sem cisto de Baker. Cartilagem de espessura preservada.",
    "ru": "Передняя крестообразная связка разорвана. Мениски без признаков повреждения. В полости сустава умеренный "
    "выпот. Киста Бейкера не выявлена.",
    "pl": "Całkowite zerwanie więzadła krzyżowego przedniego. Łąkotki bez cech uszkodzenia. Niewielka ilość płynu w "
    "jamie stawu. Nie stwierdza się torbieli Bakera.",
    "ro": "Ruptură completă a ligamentului încrucișat anterior. Meniscurile au aspect normal. Se observă lichid "
    "intraarticular în cantitate mică, fără chist Baker.",
    "sv": "Främre korsbandet är helt rupturerat. Meniskerna är utan anmärkning. Måttlig mängd vätska i leden. Ingen "
    "Bakercysta och ingen fraktur påvisas.",
    "sl": "Sprednja križna vez je v celoti pretrgana. Oba meniskusa sta brez posebnosti. V sklepu je nekoliko več "
    "tekočine. Bakerjeve ciste ni videti.",
    "mk": "Руптура на предниот вкрстен лигамент. Латералниот менискус е со нормален сигнал. Нема знаци за фрактура.",
    "sr": "Руптура задњег рога медијалног менискуса. Предњи укрштени лигамент је интактан. Нема излива у зглобу.",
    "zh": "右膝前交叉韧带完全断裂。内外侧半月板形态及信号未见异常。关节腔内少量积液。未见腘窝囊肿及骨折征象。",
}
SPANISH = "Rotura completa del ligamento cruzado anterior. Los meniscos son normales y no hay derrame articular."


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(("language", "text"), SHORT)
def test_a_few_words_are_enough(reader, language, text, case):
    assert reader.identifier.of_report(case(text)).languages == (language,)


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("language", FOREIGN)
def test_a_language_that_the_pack_lacks_is_named(reader, language, case):
    assert reader.identifier.of_report(case(FOREIGN[language])).foreign == language


@pytest.mark.parametrize("text", ["Нема фрактура. Нема излив.", "Rotura do menisco medial. Sem derrame."])
def test_a_few_words_of_a_close_neighbour_are_flagged(reader, text):
    assert reader.identifier.of_report(text).doubtful


@pytest.mark.parametrize("signature", ["Slice 3. Dr. Dvořák Šťastný", "Siemens Skyra 3T. Dr Okafor."])
def test_names_raise_no_doubt_in_a_terse_report(reader, signature):
    text = f"MRI knee. ACL torn. PCL intact. Mild effusion. No fracture. {signature}"
    assert reader.identifier.of_report(text)[:2] == (("en",), False)


def test_foreign_reports_get_no_label_and_say_why():
    labels = label(list(FOREIGN.values()), pack="knee_mri", policy="rules")
    assert (labels.state == "not_mentioned").all()
    assert labels.reason.str.contains("language not in the pack").all()


def test_each_statement_of_a_mixed_report_is_read_in_its_language(readings):
    text = "Das vordere Kreuzband ist gerissen. Kein Erguss, keine Bakerzyste. There is no evidence of a fracture."
    assert readings([text]) == [{"acl": "present", "effusion": "absent", "bakers_cyst": "absent", "fracture": "absent"}]


def test_a_stated_language_settles_words_that_several_share():
    reports = pd.DataFrame({"text": ["Sinovitis.", "Sinovitis."], "language": ["es", "hr"]})
    labels = label(reports, pack="knee_mri", policy="rules", language_column="language")
    assert list(labels[labels.state == "present"].language) == ["es", "hr"]


def test_a_stated_language_gives_way_to_a_clear_text_with_a_flag(reader):
    assert reader.identifier.of_report(SPANISH, "es")[:2] == (("es",), False)
    assert reader.identifier.of_report(SPANISH, "de")[:2] == (("es",), True)


def test_a_stated_language_may_be_another_name_or_one_that_the_pack_lacks(reader):
    assert reader.identifier.of_report("Nema izljeva.", "bs").languages == ("hr",)
    assert reader.identifier.of_report(SPANISH, "pt").foreign == "pt"
