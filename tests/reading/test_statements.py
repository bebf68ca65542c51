"""In each case, "|" marks where one statement ends and the next begins."""

import pytest

SENTENCES = [
    ("en", "No fracture. |Small effusion."),
    ("en", "No fracture.|Small effusion."),
    ("en", "A cyst of 2.5 cm. |No tear."),
    ("en", "A cyst of approx. 3 cm is seen."),
    ("en", "The A.C.L. is torn."),
    ("en", "No recent pivot event. |Scant effusion."),
    ("en", "High signal, ? tear."),
    ("en", "Is it torn? |The ligament is intact."),
    ("en", "Effusion? None."),
    ("en", "Medial meniscus ...... normal\n|Lateral meniscus ..... torn"),
    ("en", "No fracture • |Effusion"),
    ("en", "1. |ACL tear\n2. |Effusion"),
    ("en", "- |history of gout\n- |large effusion"),
    ("en", "Baker cyst:\nNone."),
    ("en", "Baker cyst\nNot seen."),
    ("en", "Effusion:\n|Synovitis: mild"),
    ("de", "VKB o.B. |Innenmeniskusriss."),
    ("de", "V.a. Riss des Innenmeniskus."),
    ("fr", "Fracture de fatigue ?\n|Signal de la moelle normal."),
    ("hr", "Hondromalacija 2. stupnja na pateli."),
    ("bg", "Лезия III ст. на медиалния менискус."),
    ("bg", "Хондропатия IV ст. |Суспектна руптура на менискуса."),
]
WRAPS = [
    ("en", "There is a tear of the\nmedial meniscus."),
    ("en", "No fracture,\ncontusion or effusion."),
    ("en", "There is no evidence of a displaced meniscal\ntear. |The ligaments are intact."),
    ("en", "THE ACL IS INTACT. |NO DISPLACED MENISCAL\nTEAR IS SEEN. |THE BONES ARE NORMAL."),
    ("en", "The ACL is intact. |There is a very small\nBaker's cyst. |No fracture."),
    ("en", "Deep erosions of the trochlear groove (ICRS\n3) are present."),
    ("en", "No fracture\n|Moderate effusion"),
    ("en", "no fracture\n|moderate effusion"),
    ("en", "No fracture\n  \n|Moderate effusion"),
    ("en", "Medial meniscus: no tear or extrusion\n|Lateral meniscus: radial tear"),
    ("en", "Lateral tibiofemoral compartment\n|Radial tear of the meniscal body."),
]


def words(text):
    return text.strip(" \r\n-•12.").split()


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("language", "marked"), SENTENCES + WRAPS)
def test_statements_end_where_marked(reader, language, marked, line_end):
    marked = marked.replace("\n", line_end)
    statements = reader.splitters[language].split(marked.replace("|", ""))
    assert [words(each.text) for each in statements] == [own for part in marked.split("|") if (own := words(part))]


def test_offsets_point_into_the_original_text(reader):
    text = "\ufeffFINDINGS:\r\n - E\u0301panchement  modéré.\r\n\r\n2) Rupture du\r\nLCA."
    statements = reader.splitters["fr"].split(text)
    assert [text[each.start : each.end] for each in statements] == ["E\u0301panchement  modéré.", "Rupture du\r\nLCA."]
