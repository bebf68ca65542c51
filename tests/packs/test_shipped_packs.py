"""Every example of every shipped pack is read as it says."""

import pytest

from label_factory.authoring.checking import check_pack
from labeling_functions.catalog import PACKS, load_pack, shipped_packs


# Vocabulary packs are included, since they hold the examples of targets that no shipped pack publishes.
@pytest.mark.parametrize("name", sorted(path.parent.name for path in PACKS.glob("*/pack.yaml")))
def test_every_example_is_read_as_it_says(name):
    checked = check_pack(name)
    assert checked.examples > 0
    assert checked.faults + checked.notes == []


@pytest.mark.parametrize("name", shipped_packs())
def test_every_target_has_a_present_and_an_absent_example(name):
    for target_id, target in load_pack(name).spec.published.items():
        assert {"present", "absent"} <= {example.state for example in target.examples}, target_id
