import time

from workbench.watch.recorder import Recorder


def test_the_database_is_not_closed_under_the_watchs_last_job(wb):
    ended = []
    wb.env.profile.local(Recorder).submit(wb.env, lambda: (time.sleep(0.2), ended.append("job")))

    wb.app.close()

    assert ended == ["job"]
