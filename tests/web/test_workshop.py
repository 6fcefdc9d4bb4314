"""Jobs take turns. Each test acts at a step of the job, so that none depends on how long anything takes."""

import json
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from time import sleep

from printables.jobs.pack import draft_pack
from printables.web import pack, workshop
from tests.web.serving import Served

PACK = {"games": "bingo-20", "mended": '[{"name": "Łucja"}, {"name": "Ben"}]', "seed": "1", "ticket": "ours"}
AS_A_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
ENDLESS_PACK = """
import time, printables.web.pack
def endless(games, progress, **options):
    while True:
        progress(1, 2)
        time.sleep(0.01)
printables.web.pack.draft_pack = endless
"""


def at_each_step(monkeypatch, act):
    def watched(games, progress=None, **options):
        return draft_pack(games, progress=lambda done, steps: act(done, steps, progress), **options)

    monkeypatch.setattr(pack, "draft_pack", watched)


def test_a_long_job_makes_way_for_a_preview_and_is_none_the_worse(client, monkeypatch):
    alone = client.post("/pack/pdf", data=PACK).data
    previews = []

    def act(done, steps, progress):
        if done != 2:
            return
        other = client.application.test_client()
        asked = pool.submit(other.post, "/trip/preview", data={"kid": "Žofie", "age": "6", "hours": "0.5"})
        while not (workshop._NEXT_IN_LINE.locked() or asked.done()):
            sleep(0.01)
        progress(done, steps)
        previews.append(asked.result(timeout=60).json)

    at_each_step(monkeypatch, act)
    with ThreadPoolExecutor(1) as pool:
        assert client.post("/pack/pdf", data=PACK).data == alone
    assert [len(preview["pictures"]) for preview in previews] == [2]


def test_a_long_job_tells_how_far_it_is(client, monkeypatch):
    told = []

    def act(done, steps, progress):
        progress(done, steps)
        told.append((client.application.test_client().get("/progress/ours").json["done"], done / steps))

    at_each_step(monkeypatch, act)
    client.post("/pack/pdf", data=PACK)
    assert len(told) > 1
    assert all(said == share for said, share in told)
    assert client.get("/progress/ours").json == {"done": None}


def test_a_job_that_nobody_waits_for_any_more_is_dropped():
    """This pack has no end, so the next long job is answered only if it is dropped."""
    with Served(prelude=ENDLESS_PACK) as served:
        leaving, staying = (HTTPConnection("127.0.0.1", served.port, timeout=60) for _ in range(2))
        leaving.request("POST", "/pack/pdf", "pupils=2&ticket=ours", AS_A_FORM)
        done = None
        while not done:
            staying.request("GET", "/progress/ours")
            done = json.load(staying.getresponse())["done"]
        leaving.close()
        staying.request("POST", "/booklet/pdf", "size=none", AS_A_FORM)
        assert json.load(staying.getresponse())["field"] == "size"
        staying.close()
