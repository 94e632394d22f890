from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtTest import QAbstractItemModelTester

from parlour.ui.models.records import Record, RecordModel
from parlour.ui.models.views import PagedView
from parlour.ui.widgets.label import Label

ROWS = st.dictionaries(st.integers(0, 9), st.sampled_from("ab"))


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(ROWS, max_size=5))
def test_a_view_follows_any_changes_and_keeps_the_cells_that_stay(hands, changes):
    model = RecordModel(Record)
    tester = QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning)
    view = PagedView(
        hands.page,
        model,
        QRectF(0, 0, 600, 400),
        (2, 2),
        lambda owner, row, area: Label(owner, area, f"{row.key}{row.label}", 20),
    )
    for rows in changes:
        before = list(view.parts)
        tester.model().publish([Record(*pair) for pair in rows.items()])
        assert [cell.label for cell in view.parts] == [f"{k}{v}" for k, v in rows.items()][:4]
        assert all(
            old is new
            for old, new in zip(before, view.parts, strict=False)
            if old.label == new.label
        )
    view.pages.remove()
    model.publish([Record(99, "nobody is watching")])
    assert all(cell.removed for cell in view.parts)
