from tests.background_watch.playing import Review


def test_running_work_shows_from_another_profile(wb):
    work = wb.home.profile("work")
    with Review(wb) as review:
        review.ask()
        wb.ok("watch")
        with work.activated():
            shown = wb.text("profiles")

    assert "A review has been running for" in shown
    assert "→ hermes -p default wb watch show 1" in shown
