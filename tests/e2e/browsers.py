"""Debian's Firefox, by WebDriver BiDi, and WebKitGTK, by WebDriver, with the same few actions."""

import itertools
import json
import os
import signal
import socket
import subprocess
import urllib.request
from contextlib import closing, contextmanager, suppress
from types import SimpleNamespace

import websocket
from harness import PATIENCE, eventually

# Remote control turns off most of what Firefox fetches by itself. The rest cannot start without DNS.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "media.gmp-manager.updateEnabled": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    "intl.accept_languages": "en",
}


@contextmanager
def running(command, folder, **environment):
    """With a home of its own and no desktop's services. What it starts ends with it."""
    own = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    own |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    with open(folder / f"{command[0]}.log", "wb") as log:
        process = subprocess.Popen(
            command, env=own | environment, stdout=subprocess.PIPE, stderr=log, start_new_session=True
        )
    with process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def click_at(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def firefox(folder):
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_PREFERENCES.items())
    )
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
    announcement = folder / "WebDriverBiDiServer.json"
    with running(command, folder, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1"):
        port = json.loads(eventually(lambda: announcement.exists() and announcement.read_text()))["ws_port"]
        connected = socket.create_connection(("127.0.0.1", port), PATIENCE)
        address = f"ws://127.0.0.1:{port}/session"
        with closing(websocket.create_connection(address, socket=connected, suppress_origin=True)) as link:
            numbers = itertools.count()

            def call(method, **parameters):
                link.send(json.dumps({"id": next(numbers), "method": method, "params": parameters}))
                answer = json.loads(link.recv())
                assert answer["type"] == "success", answer
                return answer["result"]

            def evaluate(expression):
                text = f"JSON.stringify(({expression}) ?? null)"
                result = call("script.evaluate", expression=text, target={"context": tab}, awaitPromise=False)
                assert result["type"] == "success", result
                return json.loads(result["result"]["value"])

            call("session.new", capabilities={})
            tab = call("browsingContext.create", type="tab")["context"]
            yield SimpleNamespace(
                open=lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"),
                evaluate=evaluate,
                click=lambda x, y: call("input.performActions", context=tab, actions=click_at(x, y)),
            )


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(path, **parameters):
        request = urllib.request.Request(f"http://127.0.0.1:{port}/{path}", json.dumps(parameters).encode())
        with direct.open(request, timeout=PATIENCE) as answer:
            return json.load(answer)["value"]

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"], folder) as x:
        display = f":{int(x.stdout.readline())}"
        # Its browser, MiniBrowser, has no updates, telemetry or start page to fetch.
        driver = ["WebKitWebDriver", f"--port={port}"]
        with running(driver, folder, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
            eventually(listens)
            session = "session/" + call("session", capabilities={})["sessionId"]
            yield SimpleNamespace(
                open=lambda url: call(f"{session}/url", url=url),
                evaluate=lambda text: call(f"{session}/execute/sync", script=f"return ({text})", args=[]),
                click=lambda x, y: call(f"{session}/actions", actions=click_at(x, y)),
            )
