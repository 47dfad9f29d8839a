import gzip
import os
import re
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

import qmatlas
from support import EXAMPLES, MGB2, STORED, run
from support.crystals import binaries
from support.servers import serving, wait_for

TEXT = MGB2.read_text()


def post(server, path="/v1/embed", **options):
    return httpx.post(server.url + path, timeout=30, **options)


def begin_upload(server, length, headers=""):
    connection = socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), 20)
    connection.sendall(
        f"POST /v1/embed HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {length}\r\n\r\n".encode()
    )
    return connection


@pytest.mark.parametrize(
    "body",
    [
        {"content": TEXT, "headers": {"content-type": "application/x-www-form-urlencoded"}},
        {"content": gzip.compress(TEXT.encode())},
        {"json": {"cif": TEXT}},
        {"json": qmatlas.read_structure(MGB2).to_pymatgen().as_dict()},
        {"files": {"file": ("a.cif", TEXT)}},
    ],
)
def test_each_form_of_body(server, client, body):
    assert post(server, **body).json()["tc"] == client.embed(MGB2).tc


def test_a_batch_has_a_failure_in_its_place(server):
    files = [("files", (name, text)) for name, text in (("a.cif", TEXT), ("b.cif", "junk"), ("c.cif", TEXT))]
    for body in ({"files": files}, {"json": {"cifs": [TEXT, "junk", TEXT]}}):
        results = post(server, "/v1/embed/batch", **body).json()["results"]
        assert [result.get("formula") or result["error"]["code"] for result in results] == [
            "MgB2",
            "bad_structure",
            "MgB2",
        ]


@pytest.mark.parametrize(
    ("path", "options", "status"),
    [
        ("/v1/embed", {"content": str(MGB2)}, 422),
        ("/v1/embed", {"json": {"cif": str(MGB2)}}, 422),
        ("/v1/embed", {"content": ""}, 422),
        ("/v1/embed", {"json": {"cif": 3}}, 400),
        ("/v1/embed", {"content": "x", "headers": {"content-type": "multipart/form-data"}}, 400),
        ("/v1/embed", {"content": TEXT, "headers": {"host": "atlas.example"}}, 401),
        ("/v1/embed", {"content": TEXT, "headers": {"origin": "https://page.example"}}, 401),
        ("/v1/embed?model=0123456789ab", {"content": TEXT}, 409),
        ("/v1/embed", {"content": gzip.compress(b" " * 10**6)}, 413),
        ("/v1/embed", {"content": iter([b" " * 150_000] * 2)}, 413),
        ("/v1/embed/batch", {"json": {"cifs": [TEXT] * 21}}, 413),
        ("/v1/embed/batch", {"files": [("files", ("a", "b"))] * 21}, 413),
        ("/v1/decode", {"json": {"coords": [[1, 2]]}}, 400),
        ("/nowhere", {}, 404),
        ("/v1/model", {}, 405),
    ],
)
def test_refusals_have_one_shape(server, path, options, status):
    reply = post(server, path, **options)
    assert reply.status_code == status and set(reply.json()["error"]) == {"code", "message"}


def test_a_large_body_is_refused_before_it_is_sent(server):
    with begin_upload(server, 10**9) as connection:
        assert b" 413 " in connection.recv(100)


def test_concurrent_requests_get_their_own_answers(server, client):
    texts = [text if index % 7 else "junk\n" for index, text in enumerate(binaries(200))]
    with httpx.Client(base_url=server.url, timeout=30) as http, ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(lambda text: http.post("/v1/embed", content=text), texts))
    for reply, expected in zip(replies, client.embed_many(texts), strict=True):
        assert (
            reply.status_code == 422
            if isinstance(expected, qmatlas.Failure)
            else reply.json()["formula"] == expected.formula
        )


def test_metrics_and_the_model(server):
    post(server, content=(EXAMPLES / "H3S.cif").read_text())
    post(server, content="junk")
    text = httpx.get(f"{server.url}/metrics").text
    assert float(re.search(r"^qmatlas_out_of_domain_ratio (\S+)", text, re.M)[1]) > 0
    assert 'failures_total{cause="bad_structure"}' in text and 'seconds_count{route="/v1/embed"}' in text
    assert httpx.get(f"{server.url}/v1/model").json()["provider"].endswith("ExecutionProvider")


def test_the_service_keeps_to_its_specification(server):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    done = run(
        "schemathesis", "run", f"{server.url}/openapi.json", "--checks", checks, "--max-examples", 25, "--seed", 1
    )
    assert int(re.search(r"(\d+) generated", done.stdout)[1]) > 100


def test_token_queue_and_shutdown(tmp_path):
    with serving(tmp_path, "--model", STORED / "bundle-1", QMATLAS_TOKEN="s3cret", QMATLAS_MAX_QUEUE="1") as server:
        for token in (None, "wrong"):
            with pytest.raises(qmatlas.AuthenticationError):
                qmatlas.Client(server.url, token=token).embed(MGB2)
        assert [httpx.get(server.url + path).status_code for path in ("/livez", "/metrics", "/v1/model")] == [
            200,
            401,
            401,
        ]
        assert qmatlas.Client(server.url, token="s3cret").embed(MGB2).formula == "MgB2"

        with begin_upload(server, len(TEXT), "Authorization: Bearer s3cret\r\n") as slow:
            time.sleep(0.3)
            refused = post(server, content=TEXT, headers={"authorization": "Bearer s3cret"})
            assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
            server.process.send_signal(signal.SIGTERM)
            time.sleep(0.5)
            slow.sendall(TEXT.encode())
            assert b'"formula":"MgB2"' in slow.makefile("rb").read()
        server.process.wait(20)
        assert not re.search("s3cret|MgB2|_cell", server.log.read_text())


def test_it_follows_the_champion_and_survives_a_broken_one(project):
    models = qmatlas.Models()
    with serving(project) as server:
        client, pinned = qmatlas.Client(server.url), qmatlas.Client(server.url)
        pinned.pin()
        models.promote("2", force=True)
        wait_for(lambda: client.embed(MGB2).model.version == "2")
        with pytest.raises(qmatlas.ModelChangedError):
            pinned.embed(MGB2)
        [encoder] = project.glob(f".qmatlas/artifacts/{models.list()[0].run_id}/**/encoder.onnx")
        content = encoder.read_bytes()
        encoder.write_bytes(b"damaged")
        models.rollback()
        wait_for(lambda: "Still serving version 2" in server.log.read_text())
        assert client.embed(MGB2).model.version == "2"
        encoder.write_bytes(content)
        wait_for(lambda: client.embed(MGB2).model.version == "1")


def test_a_bento_holds_the_model_alone_and_runs_elsewhere(tmp_path, client):
    run("qmatlas", "pack", "context")
    (tmp_path / "context" / ".env").write_text("SECRET=1")
    home = {"BENTOML_HOME": str(tmp_path / "home")}
    run("bentoml", "build", cwd=tmp_path / "context", env=os.environ | home)
    [source] = tmp_path.glob("home/bentos/qmatlas/*/src")
    assert (source / "bundle" / "tc.onnx").exists() and not (source / ".env").exists()
    with serving(tmp_path, "--host", "127.0.0.1", command=("bentoml", "serve", "qmatlas:latest"), **home) as server:
        assert qmatlas.Client(server.url).embed(MGB2).tc == client.embed(MGB2).tc


def test_an_answered_request_leaves_nothing_in_memory(tmp_path):
    with serving(tmp_path) as server, httpx.Client(base_url=server.url) as http:
        sizes = []
        for requests in (500, 5000):
            assert {http.post("/v1/embed", content="data_").status_code for _ in range(requests)} == {422}
            sizes.append(psutil.Process(server.process.pid).memory_info().rss)
    assert sizes[1] - sizes[0] < 5e6
