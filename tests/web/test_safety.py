"""Who is served, and what becomes of the names and files that are sent."""

import io
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from printables.cli import main
from printables.files.limits import MAX_FILE_MB, MEGABYTE
from printables.web import make, server
from printables.web.app import create_app
from printables.web.guard import Sharing
from tests.web.serving import Served, page_texts, say

TELL_OF_WRITES = """
import os, sys
def watch(event, details):
    if event == "open" and isinstance(details[2], int) and details[2] & (os.O_WRONLY | os.O_RDWR):
        print("WROTE", details[0], flush=True)
import printables.web.server
sys.addaudithook(watch)
"""
ONLY_LOOPBACK = "import printables.web.server as server; server.own_addresses = lambda: ('127.0.0.1',)"


def fetch(served, path, fields=None):
    connection = HTTPConnection("127.0.0.1", served.port)
    if fields is None:
        connection.request("GET", path)
    else:
        boundary, body = encode_multipart(fields)
        connection.request("POST", path, body, {"Content-Type": f"multipart/form-data; boundary={boundary}"})
    with connection.getresponse() as response:
        return response.status, response.read()


def every_route(app):
    for rule in app.url_map.iter_rules():
        values = dict.fromkeys(rule.arguments, "dots") | {"kind": "card", "wanted": "pdf"}
        path = rule.build({name: values[name] for name in rule.arguments})[1]
        yield "POST" if "POST" in rule.methods else "GET", path


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.test"},
        {"Host": "localhost.evil.test:8621"},
        {"Host": "localhost:80@evil.test"},
        {"Origin": "http://evil.test"},
        {"Origin": "http://localhost:1234"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused_everywhere(client, headers):
    statuses = {
        client.open(path, method=method, headers=headers).status_code
        for method, path in every_route(client.application)
    }
    assert statuses == {403}


def test_our_own_origin_is_served_under_a_strict_policy(client):
    response = client.get("/check", headers={"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"})
    policy = response.headers["Content-Security-Policy"]
    assert response.status_code == 200
    assert "default-src 'none'" in policy
    assert not any(loose in policy for loose in ("unsafe", "*", "http"))
    assert response.headers["Cache-Control"] == "no-store"


def test_a_shared_page_serves_nothing_without_its_token():
    client = create_app(Sharing(("127.0.0.1",), 8621, "sesame")).test_client()
    for query in ("", "?token=", "?token=sesam", "?token=sésame"):
        statuses = {
            client.open(path + query, method=method).status_code
            for method, path in every_route(client.application)
        }
        assert statuses == {403}
    assert client.get("/score?token=sesame").location == "/score"
    assert "http://127.0.0.1:8621/score?token=sesame" in client.get("/share").text


def test_share_prints_a_code_with_a_new_token_each_time():
    links = set()
    for _ in range(2):
        with Served("--share", prelude=ONLY_LOOPBACK) as shared:
            links.add(query := urlsplit(shared.link).query)
            assert (fetch(shared, "/")[0], fetch(shared, f"/?{query}")[0]) == (403, 302)
    assert len(links) == 2


def test_only_loopback_is_listened_on_unless_the_page_is_shared(monkeypatch, capsys):
    asked = []

    def refuse(address):
        asked.append(address)
        raise PermissionError

    monkeypatch.setattr(socket, "create_server", refuse)
    assert main(["serve", "--no-browser"]) == 2
    assert asked == [("127.0.0.1", server.DEFAULT_PORT)]
    assert "--port" in capsys.readouterr().err


def test_the_address_for_a_phone_is_read_from_the_systems_list(monkeypatch):
    listed = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20", "8.8.8.8"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in listed])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(socket, "socket", None)
    assert server.own_addresses() == ("192.168.1.20", "172.17.0.1")


def test_a_port_in_use_gets_a_clear_message(served, capsys):
    assert main(["serve", "--no-browser", "--port", str(served.port)]) == 2
    said = capsys.readouterr().err
    assert str(served.port) in said
    assert f"--port {served.port + 1}" in said


def test_a_large_upload_and_its_answer_reach_neither_the_disk_nor_the_log():
    names = "first name\n" + "".join(f"Secret{number}{'x' * 60}\n" for number in range(15_000))
    with Served(prelude=TELL_OF_WRITES) as watched:
        status, answer = fetch(
            watched, "/pack/roster", {"roster": FileStorage(io.BytesIO(names.encode()), "Secret.csv")}
        )
        assert (
            fetch(watched, "/pack/pdf", {"mended": json.dumps([{"name": "Secret", "level": "?"}])})[0] == 422
        )
    assert (status, len(names) > MEGABYTE, len(answer) > MEGABYTE) == (200, True, True)
    assert watched.stop().splitlines()[1:] == []


def test_our_own_bug_is_logged_without_its_words(client, monkeypatch, caplog):
    name = "Zoë"
    monkeypatch.setattr(make, "draft_games", lambda *games, **options: {}[name])
    response = client.post("/make/pdf", data={"games": "dots"})
    assert (response.status_code, response.json["error"]) == (500, say("web.failed"))
    assert "KeyError" in caplog.text
    assert name not in caplog.text


def test_a_file_past_the_limit_is_refused_by_name(client):
    large = io.BytesIO(b"a" * (MAX_FILE_MB * MEGABYTE + 1)), "huge.csv"
    answer = client.post("/check/files", data={"files": large}).json
    assert answer["field"] == "files"
    assert "huge.csv" in answer["error"]
    assert f"{MAX_FILE_MB} MB" in answer["error"]


def test_no_request_can_name_a_path(client, tmp_path):
    logo = tmp_path / "logo.svg"
    logo.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', encoding="utf-8")
    (tmp_path / "class.txt").write_text("Hidden\nKept\n", encoding="utf-8")
    brand = io.BytesIO(f"logo = {json.dumps(str(logo))}".encode()), "house.toml"
    assert client.post("/booklet/pdf", data={"brand": brand}).json["field"] == "brand"
    paths = dict.fromkeys(
        ("roster", "roster_file", "font", "locales", "scoresheet"), str(tmp_path / "class.txt")
    )
    fields = {**paths, "games": "dots", "pupils": "2", "output": str(tmp_path / "out.pdf")}
    assert "Hidden" not in "".join(page_texts(client.post("/pack/pdf", data=fields).data))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class.txt", "logo.svg"]
    assert client.get("/static/../base.html").status_code == 404


def test_a_name_stays_text_in_a_header(client):
    fields = {
        "games": "dots",
        "mended": '[{"name": "A"}, {"name": "B"}]',
        "class": 'Zoë"\r\nSet-Cookie: a=b/..',
    }
    response = client.post("/pack/pdf", data=fields)
    assert "Set-Cookie" not in response.headers
    assert "''pack-Zo%C3%AB-Set-Cookie-a-b-dots-en.pdf" in response.headers["Content-Disposition"]


def test_twenty_packs_at_once_each_arrive_with_their_own_names(served):
    # Each has letters of its own, so that fonts which were shared between jobs would show.
    classes = [
        [f"{letter}{letter}ana{number}x", f"{letter}{letter}ben{number}x"]
        for number, letter in enumerate("ĄĆĘŁŃŚŹŻČĎĚŇŘŠŤŮŽŐŰĞ")
    ]

    def names_in_pack(names):
        mended = json.dumps([{"name": name} for name in names])
        return fetch(served, "/pack/pdf", {"games": "three-in-a-row", "mended": mended, "only": "sheets"})[1]

    with ThreadPoolExecutor(len(classes)) as pool:
        texts = ["".join(page_texts(pdf)) for pdf in pool.map(names_in_pack, classes)]
    assert [[name for names in classes for name in names if name in text] for text in texts] == classes
