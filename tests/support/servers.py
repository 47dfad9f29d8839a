"""Real servers on loopback."""

import os
import signal
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil


@dataclass
class Running:
    url: str
    process: subprocess.Popen
    log: Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(httpx.TransportError):
            if found := condition():
                return found
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)


@contextmanager
def background(*command, cwd=None, **environment):
    """Yield a process and its log. It ends with the block, and so do its children."""
    with TemporaryDirectory() as scratch, (log := Path(scratch, "log")).open("w") as file:
        options = {"stdout": file, "stderr": file, "start_new_session": True}
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, env=os.environ | environment, **options)
        try:
            yield process, log
        finally:
            with suppress(psutil.NoSuchProcess):  # BentoML's workers leave the group
                for child in psutil.Process(process.pid).children(recursive=True) if process.poll() is None else ():
                    child.kill()
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@contextmanager
def serving(cwd, *arguments, command=("qmatlas", "serve"), **environment):
    url = f"http://127.0.0.1:{(port := free_port())}"
    with background(*command, "--port", port, *arguments, cwd=cwd, **environment) as (process, log):
        wait_for(lambda: process.poll() is not None or httpx.get(f"{url}/readyz").is_success)
        assert process.poll() is None, log.read_text()
        yield Running(url, process, log)


@contextmanager
def mock_server(handler):
    handler.log_message = lambda *_: None
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
