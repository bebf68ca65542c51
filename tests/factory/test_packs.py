"""Every example of every shipped pack is read as it says."""

import pytest

from labeling_functions.catalog import load_pack, shipped_packs


@pytest.mark.parametrize("name", shipped_packs())
def test_every_target_has_a_present_and_an_absent_example(name):
    for target_id, target in load_pack(name).spec.published.items():
        assert {"present", "absent"} <= {example.state for example in target.examples}, target_id
