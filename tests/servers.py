"""The servers that tests start on loopback."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import psutil


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_for(find, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, f"nothing came within {seconds} s"
        time.sleep(0.2)
    return found


def wait_for_port(port):
    def answers():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    wait_for(answers)


@contextmanager
def served(command, **options):
    """Runs a server, and leaves none of its processes behind."""
    with subprocess.Popen(command, start_new_session=True, **options) as server:
        try:
            yield server
        finally:
            family = [psutil.Process(server.pid), *psutil.Process(server.pid).children(recursive=True)]
            os.killpg(server.pid, signal.SIGINT)
            for process in psutil.wait_procs(family, timeout=20)[1]:
                process.kill()
