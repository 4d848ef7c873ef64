"""Line mode, by transcripts."""

import re
import signal
import stat
import subprocess
from contextlib import closing

import pytest
from games import cells, ships_of, water_of
from harness import PASSWORD, PATIENCE
from terminals import Folder, Relay, command, environment, naval


def grid(hits=(), water=()):
    def mark(cell):
        return "x" if cell in hits else "~" if cell in water else "."

    rows = [row + "".join(f"  {mark(f'{row}{col}')}" for col in range(1, 11)) for row in "ABCDEFGHIJ"]
    return "\n".join(["   1  2  3  4  5  6  7  8  9 10", *rows, ""])


def orders(shots):
    return [" ".join(shots[first:first + 3]) for first in range(0, len(shots), 3)]


def test_a_cycle_of_solo_in_portuguese_is_exact(home, piped):
    game = piped("solo", LANG="pt_BR.UTF-8")
    assert game.expect("Tiros: ").endswith(grid() + "Tiros: ")
    hits, water = ships_of(Folder(home), 1)[0][:12], water_of(Folder(home), 1, 10)[:12]
    for order in orders(hits[:11] + water[:10]):
        game.type(order)
        game.expect("Tiros: ")
    order = f"{hits[11]} {water[10].lower()} {water[11]}"
    game.type(order)
    assert game.expect("Tiros: ") == (
        f"{order}\n"
        "Resultado: certos: 1, água: 2\n"
        "Total: 24 tiros, 12 certos (50%)\n"
        "Falta afundar 52% da frota\n"
        f"{grid(hits, water)}Tiros: "
    )


def test_solo_is_saved_at_the_end_of_input_and_ends_with_the_table(home):
    assert naval(home, "solo").returncode == 0
    ships, water = ships_of(Folder(home), 1)[0], water_of(Folder(home), 1, 10)
    assert naval(home, "solo", lines=[water[0]]).returncode == 0
    shots = orders(ships + [water[1], water[0]])
    done = naval(home, "solo", "--lang", "pt", lines=[*shots, "A1 B2", "guest-9", "", "João"])
    assert done.returncode == 0
    assert grid(water=water[:1]) in done.stdout
    assert f"Ignorado: {water[1]} veio depois de afundar a frota\n" in done.stdout
    ending = done.stdout.partition("Jogo limpo")[2].partition("Afundou toda a frota com 26 tiros\nNome: ")[2]
    assert ending.count("Nome: ") == 3
    assert re.search(r"\n1 +João +26 +[-: \d]+\n$", ending)
    assert "João" in naval(home, lines=["highscores"]).stdout


def test_repeats_and_refused_orders_say_why_and_cost_nothing(home):
    typed = ["\ufeff a1,A1\r", "B1 B2 B3 B4", "K1", "B1 x", "", "fogo", "x" * 100000, "b1"]
    told = naval(home, "solo", lines=typed).stdout
    assert "Ignored: A1 is a repeated shot\n" in told
    assert re.findall(r"Total: (\d+)", told) == ["1", "2"]
    assert re.search(r"Shots: K1\n.*K1.*\nShots: ", told)
    assert re.search(r"Shots: B1 B2 B3 B4\n.+\nShots: ", told)
    assert '"fogo" is not a command or a cell' in told
    assert "That line is too long." in told


def test_a_cell_alone_starts_a_solo(home):
    assert "Total: 2 shots" in naval(home, lines=["a1 b2"]).stdout


@pytest.mark.parametrize(
    "game, side, players", [(["duel"], 10, 2), (["minefield", 3], 7, 3), (["melee"], 5, 4)], ids=str
)
def test_the_computer_fills_the_seats(home, piped, game, side, players):
    client = piped(*game)
    client.type(*cells(side))
    assert client.status() == 0
    assert "Fair play: every answer was true" in client.transcript
    assert len(re.findall(r"^\d\. .*: -?\d+ point", client.transcript, re.M)) == players
    assert naval(home, "verify", 1).stdout.startswith("Fair play")
    assert ("chance" in naval(home, "replay", 1).stdout) == (game == ["duel"])


def test_a_fleet_can_be_placed(home):
    typed = ["place A1-A5 A1-A4", "place a1-a5 c1-c4 e1-e3 g1-g3 i1-i2", "ready"]
    told = naval(home, "duel", lines=typed).stdout
    assert re.search(r"> place A1-A5 A1-A4\n.*A1-A4", told)
    assert "A  +  +  +  +  +  .  .  .  .  .\n" in told
    assert ships_of(Folder(home), 1)[0][-2:] == ["I1", "I2"]


def test_an_unfinished_game_is_taken_up_and_stands_in_no_other_s_way(home):
    naval(home, "duel", lines=["A1"])
    assert "Total: 1 shot" in naval(home, "solo", lines=["B2"]).stdout
    assert "Duel, match 3" in naval(home, "duel", "--computer", "hard").stdout
    told = naval(home, "duel", lines=["B2"]).stdout
    assert re.search(r"Duel, match 1.*Your turn\.\n.*guest-1 B2: ", told, re.S)
    assert re.search(r"1 +Duel +bot-normal-1 +paused +-\n", naval(home, "games").stdout)
    assert Folder(home).sql("SELECT DISTINCT clock_seconds FROM matches") == [(0,)]


def test_an_offline_game_that_was_stored_with_a_clock_loses_it(server):
    naval(server.data, "duel", "--computer", "easy", lines=["A1"])
    server.stop()
    assert server.sql("SELECT clock_seconds FROM matches") == [(600,)]
    assert "Minefield, match" in naval(server.data, "minefield").stdout
    assert re.search(r"Your turn\.\n.*guest-1 B2: ", naval(server.data, "duel", lines=["B2"]).stdout, re.S)


def test_a_script_fires_into_no_other_live_match(home, server):
    naval(home, "duel", "--computer", "easy", lines=["A1"], port=server.port)
    other = naval(home, "minefield", lines=["B2"], port=server.port)
    assert other.returncode == 1 and "still in match 1 (Duel)" in other.stderr
    told = naval(home, "solo", lines=["B2"], port=server.port).stdout
    assert "seat in match 1 too, which is live." in told and "Total: 1 shot" in told


def test_two_people_play_on_one_computer(piped):
    first = piped()
    first.type("procurar minado")
    first.expect("Waiting for players.")
    second = piped("minefield", "--profile", "second")
    first.expect("The match begins: guest-1, guest-2.")
    second.type("resign")
    first.expect("You win!")


def test_friends_invite_each_other_and_talk(home, server, piped):
    ana, bia = (piped("--profile", name, port=server.port) for name in ("ana", "bia"))
    ana.type("register ana", PASSWORD)
    bia.type(f"registrar bia {PASSWORD}")
    bia.expect("You are bia.")
    ana.type("friend bia")
    bia.expect("ana asks to be your friend.")
    bia.type("friend add ana", "friends")
    assert re.search(r"ana +friend +$", bia.expect("online").removesuffix("online"))
    ana.type("create minefield", "invite bia")
    bia.expect("Type join 1 or decline 1.")
    bia.type("join 1", "say olá, Ana", "resign")
    ana.expect("<bia> olá, Ana")
    ana.expect("You win!")
    ana.type("rematch")
    bia.expect("ana invites you to match 2")

    files = list((home / "profiles").iterdir())
    assert [stat.S_IMODE(path.stat().st_mode) for path in [home, *files]] == [0o700, 0o600, 0o600]
    assert PASSWORD not in ana.transcript + bia.transcript + "".join(path.read_text() for path in files)


def test_the_sign_in_is_remembered_for_each_server_and_profile(home, start_server):
    one, other = start_server(), start_server()
    naval(home, port=one.port, lines=["register ana", PASSWORD])
    assert "You are ana." in naval(home, port=one.port).stdout
    assert "You are guest-" in naval(home, "--profile", "../bia", port=one.port).stdout
    assert "You are guest-" in naval(home, port=other.port).stdout
    naval(home, port=one.port, lines=["logout"])
    told = naval(home, port=one.port, lines=[f"logn ana {PASSWORD}", "login ana", PASSWORD]).stdout
    assert re.search(r"You are guest-.*You are ana\.", told, re.S)
    assert PASSWORD not in told


def test_without_a_server_it_plays_on_whoever_holds_the_folder(server):
    assert "Total: 1 shot" in naval(server.data, "solo", lines=["A1"]).stdout
    assert server.guest().ok("replay 1").of("shot")[0]["cell"] == "A1"


def test_the_next_client_takes_the_folder_over(piped):
    first = piped("solo")
    first.expect("Shots: ")
    second = piped("solo", "--profile", "second")
    second.type("A1")
    second.expect("Total: 1 shot")
    first.type("quit")
    assert first.status() == 0
    second.expect("Connected again.")
    second.type("A2")
    second.expect("Total: 2 shots")


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_solo_goes_on_after_a_restart(server, piped, how):
    game = piped("solo", port=server.port)
    game.type("A1")
    game.expect("Total: 1 shot")
    server.restart(how, same_ports=True)
    game.expect("Reconnecting...")
    game.type("A2")
    game.expect("Total: 2 shots")


def test_a_replaced_client_stays_away(server, piped):
    """A server as first released does not share."""
    with closing(Relay(server.port, request=lambda line: line.replace("shared=on", "unheard=of"))) as relay:
        first = piped("solo", port=relay.port)
        first.expect("Shots: ")
        second = piped("solo", port=relay.port)
        assert first.status() == 1
        assert "replaced" in first.transcript
        second.type("A1")
        second.expect("Total: 1 shot")
        assert "Reconnecting" not in first.transcript + second.transcript


def test_two_terminals_share_one_folder_and_one_player(home, piped):
    first = piped("solo")
    first.expect("Shots: ")
    assert "Total: 1 shot" in naval(home, "solo", lines=["A1"]).stdout
    first.expect("A1: ")
    assert "bot-normal" in naval(home, "minefield").stdout
    first.type("resign")
    assert first.status() == 0
    assert "match=2 commit=" in (home / "profiles" / "default@local").read_text()


def test_a_terminal_follows_another_that_signs_out(home, server, piped):
    first = piped(port=server.port)
    first.expect("You are guest-1.")
    naval(home, port=server.port, lines=["logout"])
    first.expect("Connected again.")
    first.type("create duel")
    first.expect("Your fleet")
    assert naval(home, "open", 1, port=server.port).returncode == 0


def test_a_watcher_needs_no_input(server, piped):
    ana, bia = server.account("ana"), server.account("bia")
    ana.ok("find minefield")
    bia.ok("find minefield")
    watcher = piped("watch", 1, port=server.port)
    watcher.process.stdin.close()
    watcher.expect("bia: 0 points")
    bia.ok("resign")
    assert watcher.status() == 0
    assert watcher.transcript.endswith("moved.\nana wins\nNot counted: fewer than two players fired.\n")


def test_a_match_that_ended_meanwhile_is_shown_once(home, server):
    rival = server.account("rival")
    rival.ok("find minefield")
    naval(home, "minefield", port=server.port)
    rival.ok("resign")
    assert "nothing moved.\nYou win!" in naval(home, port=server.port).stdout
    assert "You win!" not in naval(home, port=server.port).stdout


@pytest.mark.parametrize(
    "arguments, status, cause",
    [
        (["minefield", 5], 2, "SEATS"),
        (["--tls"], 2, "--server"),
        (["--server", "host:0"], 2, "port"),
        (["join", "x"], 2, "MATCH"),
        (["join", "https://naval.example/rankings/duel"], 2, "MATCH"),
        (["join", "https://naval.example/match/7#c0de"], 2, "--server"),
        (["verify", 1, "--commit", "abc"], 2, "64"),
        (["join", 99], 1, "99"),
        (["verify", 99], 1, "99"),
    ],
    ids=str,
)
def test_a_mistake_is_named(home, arguments, status, cause):
    done = naval(home, *arguments)
    assert done.returncode == status
    assert cause in done.stderr


def test_a_wrong_port_is_named(home, server):
    assert "text protocol" in naval(home, port=server.classic_port).stderr
    server.stop()
    done = naval(home, port=server.port)
    assert done.returncode == 1
    assert done.stderr == f"naval: Cannot connect to 127.0.0.1:{server.port}: Connection refused\n"


def test_closed_input_is_the_end_of_input(home):
    closed = ["sh", "-c", 'exec "$@" <&-', "sh", *command(home, ["solo"])]
    assert subprocess.run(closed, env=environment(), capture_output=True, timeout=PATIENCE).returncode == 0


def test_a_bad_cell_is_explained_without_the_protocol(home):
    shown = naval(home, "solo", lines=["A1 foo"]).stdout
    assert "'foo' is not a cell, such as B3. Nothing was fired.\n" in shown


def test_reading_a_match_makes_no_data_folder(home):
    for reader in "verify", "replay":
        done = naval(home, reader, 1)
        assert done.returncode == 1 and f"no match 1 in {home}" in done.stderr
    assert not home.exists()


def test_an_ended_match_points_to_its_replay(home):
    assert naval(home, "duelo", lines=["ready", "resign"]).returncode == 0
    for way_in in "watch", "join":
        done = naval(home, way_in, 1)
        assert "Match 1 has ended. To see it: replay 1" in done.stdout + done.stderr


@pytest.mark.parametrize(
    "arguments, variables, said",
    [
        (["--help", "--lang=pt"], {}, "Uso: naval [OPÇÕES] [COMANDO]"),
        (["verificar", "-h"], {"LANG": "pt_BR.UTF-8"}, "O código, se for privada"),
        (["--lang", "en", "--help"], {"LC_ALL": "pt_PT"}, "Usage: naval [OPTIONS] [COMMAND]"),
        (["--lang", "pt", "minado", "9"], {}, "LUGARES: indique um número de 2 a 4"),
        (["--lang", "pt", "--server"], {}, "--server leva um só valor."),
        (["--lang", "pt", "solo", "duel", "--fast"], {}, "Não entendi: duel --fast"),
        (["--lang", "pt", "rever"], {}, "Qual partida?"),
    ],
)
def test_the_help_and_usage_errors_are_translated(home, arguments, variables, said):
    done = naval(home, *arguments, **variables)
    assert said in done.stdout + done.stderr
