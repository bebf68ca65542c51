import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from data_contracts.errors import FactoryError
from label_factory import label
from label_factory.intake.tables import find_column, numbers, read_table


@pytest.mark.parametrize("expect", [(), ["acl"]])
def test_a_wide_table_under_a_title(expect, write):
    table = read_table(write("Expert labels\n\n Key ;ACL;Baker's\n007;1,0;\n;;\nNA;0,5;0\n"), expect=expect)
    assert table.to_pydict() == {"Key": ["007", "NA"], "ACL": ["1,0", "0,5"], "Baker's": [None, "0"]}
    assert find_column(table.column_names, ["id", "bakers"], "--x") == "Baker's"


def test_one_column_without_a_header(write):
    table = read_table(write('"No tear, no cyst."\n"A;\nB"\nNormal.\n"No tear, no cyst."\n'), header=False)
    assert table.to_pydict() == {"column_1": ["No tear, no cyst.", "A;\nB", "Normal.", "No tear, no cyst."]}


def test_a_ragged_row_is_an_error(write):
    with pytest.raises(FactoryError, match="row 3 has 3 cells where 2 are expected"):
        read_table(write("id,acl\n1,0\n2,0,5\n"), expect=["id"])


def test_numbers():
    column = pa.chunked_array([["1", " 0,5", None], ["NA", "-1.0", "1e-3", "TRUE", "1,250"]])
    np.testing.assert_array_equal(numbers(column), [1, 0.5, np.nan, np.nan, -1, 0.001, 1, 1.25])


@pytest.mark.parametrize("odd", ["marker", "inf", "1_0", "1,250"])
def test_an_odd_number_is_placed_and_not_quoted(odd):
    with pytest.raises(FactoryError, match="Row 2 below the header, column 'ACL'") as caught:
        numbers(pa.array(["1", odd]), "ACL")
    assert odd not in str(caught.value)


def test_columns_may_be_numbered():
    labels = label(pd.DataFrame({0: ["a"], 1: ["ACL tear."]}), "knee_mri", "rules", id_column=0, text_column=1)
    assert set(labels.report_id) == {"a"} and "present" in set(labels.state)
