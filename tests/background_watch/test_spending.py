import time

from tests.background_watch.playing import Review

DAY = 86_400


def test_each_day_has_its_reviews_tokens_and_those_that_led_to_nothing(wb):
    start = int(time.time()) + DAY // 2
    for days_later, fact in ((0, None), (1, "Likes tea."), (0, None), (2, None)):
        wb.wait(days_later * DAY)
        with Review(wb) as review:
            if fact:
                review.remember(fact)
            review.end()
        wb.ok("watch")

    days = wb.get("/watch/spending", midnights=[start + day * DAY for day in range(3)]).json()["days"]

    assert days == [
        {"reviews": 2, "tokens": 220, "fruitless_tokens": 110},
        {"reviews": 0, "tokens": 0, "fruitless_tokens": 0},
        {"reviews": 1, "tokens": 110, "fruitless_tokens": 110},
    ]
