import pytest

from xlpcaudf.core.errors import PCAError, Remedy
from xlpcaudf.menu.commands import offer
from xlpcaudf.report.causes import ReportCause


def refusal(*remedies):
    return PCAError(ReportCause.ONE_COMPONENT, remedies=[Remedy(*each.split("=")) for each in remedies])


@pytest.mark.parametrize(
    ("options", "remedies", "expected"),
    [
        ("", ["headers=yes", "headers=no"], "headers=yes"),
        ("exclude='a;b'; sign=-1", ["exclude=c"], "exclude='a;b'; sign=-1; exclude=c"),
        ("Missing = drop; sign=-1", ["missing=mean"], "sign=-1; missing=mean"),
        ("headers=yes", ["headers=yes", "input=rows"], "headers=yes; input=rows"),
    ],
)
def test_a_remedy_joins_a_list_and_replaces_any_other_value(options, remedies, expected):
    assert offer(refusal(*remedies), options).options == expected


def test_every_option_of_a_joined_remedy_is_taken():
    joined = PCAError(
        ReportCause.ONE_COMPONENT, remedies=[Remedy("na", "?").followed_by(Remedy("missing", "drop"))]
    )
    assert offer(joined, "missing=refuse; na=x").options == "na=x; na=?; missing=drop"
    assert offer(joined, "na=?; missing=drop") is None


def test_nothing_is_offered_twice_or_for_options_that_cannot_be_read():
    assert offer(refusal("missing=drop"), "missing=drop") is None
    assert offer(refusal(), "nonsense") is None
