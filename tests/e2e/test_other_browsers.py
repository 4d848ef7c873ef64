"""The page in Firefox and WebKit. tests/web has the rest of its tests, which run in Chromium."""

import browsers
import pytest
from games import cells, ships_of
from harness import eventually


def text_of(browser, selector):
    return browser.evaluate(f"document.querySelector({selector!r})?.textContent") or ""


MIDDLE = """(element => {
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
})"""


def click(browser, selector, outcome):
    """With the pointer, until `outcome` is there: the page ignores what may be half of a double click."""

    def attempt():
        if middle := browser.evaluate(f"{MIDDLE}(document.querySelector({selector!r}))"):
            browser.click(*middle)
        return browser.evaluate(f"Boolean(document.querySelector({outcome!r}))")

    eventually(attempt)


@pytest.mark.parametrize("launch", [browsers.firefox, browsers.webkit])
def test_a_duel_from_a_link_survives_a_lost_connection_and_is_found_fair(server, tmp_path, launch):
    host = server.guest()
    room = host.ok("create duel clock=3600")
    link = f"http://127.0.0.1:{server.http_port}/match/{room['match']}#{room['code']}"
    with launch(tmp_path) as browser:
        browser.open(link)
        click(browser, ".orders .primary", ".seats .pill.good")
        host.ok("ready")
        host.wait("started")
        ships = ships_of(server, room["match"])
        misses = (cell for cell in cells(10) if cell not in ships[1 - host.seat])

        for fired, cell in enumerate(ships[host.seat]):
            if fired == 5:
                server.kill()
                eventually(lambda: text_of(browser, ".toast.offline"))
                server.restart(same_ports=True)
                host = server.resume(host)
            if fired == 10:
                browser.open("about:blank")
                browser.open(link)
            if int(host.ok("board")["turn"]) == host.seat:
                host.ok(next(misses))
            click(browser, f'.open[data-cell="{cell}"]', f'.theirs [data-cell="{cell}"][aria-label*=hit]')
            assert host.wait("shot", seat=1 - host.seat, cell=cell)["result"] in ("hit", "sunk")

        assert eventually(lambda: text_of(browser, ".seal summary")) == "Fair play verified"
        assert text_of(browser, "h1") == "Victory!"
