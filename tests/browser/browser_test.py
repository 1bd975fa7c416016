"""A seat in a browser, through the service's own ttyd command: `make test-browser`."""

import base64
import contextlib
import csv
import http.client
import io
import json
import os
import signal
import ssl
import subprocess
import time
import unittest
from pathlib import Path
from urllib.parse import urlsplit

import websocket
from selenium.webdriver import Keys

import unit
from browser import Tab, requested_addresses, start_chromium
from server import ADDRESS, LESSON, PATIENCE_SECONDS, Server, children_of, sockets_of, wait_for

QUESTION = "Which rule makes fish head the same way?"
GOAL = "Raise the weight of alignment"
WRITING = "How does a school choose its direction?"

# Taken as keys, "qy" would quit, "k" would skip and the line break would end the answer.
PASTED = "qy: kein Anführer, 2 or 3 fish agree first —\nthe rest copy. Ψάρια"


def encoded(password: str) -> str:
    return base64.b64encode(f"class:{password}".encode()).decode()


def authorization(password: str | None) -> dict[str, str]:
    return {} if password is None else {"Authorization": f"Basic {encoded(password)}"}


class ServerTest(unittest.TestCase):
    def setUp(self) -> None:
        self.server = Server()
        self.addCleanup(self.server.close)


class BrowserTest(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.driver = start_chromium()
        self.addCleanup(self.driver.quit)

    def start_class(self, **settings: str) -> None:
        self.server.start_lesson()
        self.server.start_service(**settings)

    def join(self, name: str, first_words: str = QUESTION, query: str = "") -> Tab:
        tab = Tab(self.driver, self.server, query)
        tab.give_name(name)
        tab.expect(first_words)
        return tab

    def wait_for_grade(self, name: str, column: str, value: str) -> dict[str, str]:
        def find_row() -> dict[str, str] | None:
            rows = csv.DictReader(io.StringIO(self.server.grade()))
            return next((row for row in rows if (row["name"], row[column]) == (name, value)), None)

        return wait_for(find_row, lambda: f"{name} lacks {column} {value}:\n{self.server.grade()}")


class Lessons(BrowserTest):
    def answer_question(self, tab: Tab) -> None:
        tab.press("2", Keys.ENTER)
        tab.expect("Right: Alignment")
        tab.press(Keys.ENTER)
        tab.expect(GOAL)

    def reach_goal(self, tab: Tab) -> None:
        tab.press(Keys.DOWN, *[Keys.RIGHT] * 4)
        tab.expect("It counts when time moves on")
        tab.press(Keys.SPACE)
        tab.expect("Goal reached")
        tab.save_screenshot("goal")
        tab.press(Keys.ENTER)
        tab.expect(WRITING)

    def paste_answer(self, tab: Tab) -> None:
        tab.paste(PASTED)
        tab.expect("the rest copy.")
        tab.save_screenshot("paste")
        tab.press(Keys.ENTER)
        tab.expect("Enter to go on")
        tab.press(Keys.ENTER)
        tab.expect("received")
        tab.save_screenshot("received")

    def test_keys_and_a_paste_reach_the_collected_hand_in(self) -> None:
        self.start_class()
        tab = self.join("Zoë")
        self.assertEqual(self.driver.title, "shoal")
        self.answer_question(tab)
        self.reach_goal(tab)
        self.paste_answer(tab)
        row = self.wait_for_grade("Zoë", "status", "ok")
        self.assertEqual((row["score"], row["verified"], row["out_of"]), ("2", "2", "2"))
        self.assertEqual(row["sentence_3"], PASTED.replace("\n", " "))
        requests = [urlsplit(address) for address in requested_addresses(self.driver)]
        remote = {(url.scheme, url.hostname) for url in requests if url.scheme != "data"}
        self.assertEqual(remote, {("https", ADDRESS), ("wss", ADDRESS)})

    def test_two_tabs_are_two_students(self) -> None:
        self.start_class()
        first = self.join("Ada")
        second = self.join("Bo")
        second.press("3", Keys.ENTER)
        first.choose()
        self.answer_question(first)
        self.assertEqual(self.wait_for_grade("Ada", "answer_1", "2")["score"], "1")
        self.assertEqual(self.wait_for_grade("Bo", "answer_1", "3")["score"], "0")
        self.assertEqual(len(self.server.seats()), 2)

    def test_a_reload_resumes_under_the_same_name(self) -> None:
        self.start_class()
        tab = self.join("Zoë")
        self.answer_question(tab)
        (old_seat,) = self.server.seats()
        self.driver.refresh()
        wait_for(lambda: old_seat not in self.server.seats(), lambda: "the old seat stays")
        tab.give_name("zoe")
        tab.expect(GOAL)

    def test_a_refusal_stays_on_the_screen_until_enter(self) -> None:
        self.start_class()
        self.join("Ada")
        tab = self.join("Ada", "someone called Ada is here already")
        tab.expect_end()
        self.assertIn("is here already", tab.screen())
        tab.press(Keys.ENTER)
        tab.give_name("Ada L")
        tab.expect(QUESTION)

    def test_a_shared_world_is_shown(self) -> None:
        self.server.start_host("reef")
        self.server.start_service()
        tab = self.join("Ada", "A1 side")
        tab.press("]")
        tab.expect("B1")
        tab.save_screenshot("reef")

    def test_the_keys_for_copy_and_paste_lose_nothing(self) -> None:
        self.start_class()
        tab = self.join("Ada")
        self.answer_question(tab)
        self.reach_goal(tab)
        tab.expect(WRITING)
        tab.press("Half typed")
        tab.press_together(Keys.CONTROL, "v")
        tab.expect("try Ctrl-Shift-V")
        tab.press_together(Keys.CONTROL, "c")
        tab.expect_end()
        self.server.wait_for_seats(0)
        tab.press(Keys.ENTER)
        tab.give_name("Ada")
        tab.expect("Half typed")

    def test_plain_lines_reach_the_screen_reader_and_the_hand_in(self) -> None:
        self.start_class(SCREEN_READER="true", SHOAL_FLAGS="--plain")
        tab = self.join("Zoë")
        script = "return document.querySelector('.xterm-accessibility-tree').textContent"
        wait_for(lambda: QUESTION in self.driver.execute_script(script), lambda: "nothing to read")
        for line in ("2", "next", "alignment.weight=3", "run", "next", "write Hm."):
            tab.press(line, Keys.ENTER)
        tab.press("next", Keys.ENTER)
        tab.expect("Your work is received")
        self.assertEqual(self.wait_for_grade("Zoë", "status", "ok")["verified"], "2")


class Confinement(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.start_class()

    def test_no_way_of_ending_leaves_a_shell(self) -> None:
        tab = Tab(self.driver, self.server)
        endings = {
            "quit": lambda: tab.press("q", "y"),
            "interrupt": lambda: tab.press_together(Keys.CONTROL, "c"),
            "backslash": lambda: tab.press_together(Keys.CONTROL, "\\"),
            "crash": lambda: os.kill(self.server.seats()[0], signal.SIGSEGV),
        }
        for name, end in endings.items():
            tab.give_name(name)
            tab.expect(QUESTION)
            end()
            tab.expect_end()
            self.server.wait_for_seats(0)
            tab.press(Keys.ENTER)
        tab.expect("What is your name?")

    def test_control_z_does_not_suspend(self) -> None:
        tab = self.join("Ada")
        tab.press_together(Keys.CONTROL, "z")
        tab.press("2", Keys.ENTER)
        tab.expect("Right: Alignment")

    def test_files_are_neither_written_nor_opened(self) -> None:
        tab = self.join("Ada")
        tab.press(":save stored.ini", Keys.ENTER)
        tab.expect("Files cannot be written from this seat")
        self.assertFalse((self.server.folder / "stored.ini").exists())
        (self.server.folder / "own.ini").write_bytes(LESSON.read_bytes())
        tab.press(":open own.ini", Keys.ENTER)
        tab.expect("own.ini: files cannot be opened here")

    def test_the_address_gives_shoal_no_flags(self) -> None:
        self.join("Ada", query="?arg=--name&arg=Eve")
        (seat,) = self.server.seats()
        words = Path(f"/proc/{seat}/cmdline").read_text(encoding="utf-8").split("\0")
        self.assertEqual(words[:2], ["shoal", "join"])
        self.assertNotIn("Eve", words)

    def test_a_seat_is_shoal_alone_and_has_no_port(self) -> None:
        self.join("Ada")
        (seat,) = self.server.seats()
        self.assertEqual(children_of(seat), [])
        for process_id in (seat, self.server.host.pid):
            self.assertNotEqual(sockets_of(process_id, "--all", "--unix"), [])
            self.assertEqual(sockets_of(process_id, "--all", "--tcp", "--udp"), [])


class Guards(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.server.start_service(SEATS="2")
        self.trust = ssl.create_default_context(cafile=self.server.certificate)

    def status_of(self, path: str, password: str | None) -> int:
        connection = http.client.HTTPSConnection(self.server.address, context=self.trust)
        self.addCleanup(connection.close)
        connection.request("GET", path, headers=authorization(password))
        return connection.getresponse().status

    def connect(self, password: str | None, origin: str = "") -> websocket.WebSocket:
        connection = websocket.create_connection(
            f"wss://{self.server.address}/ws", origin=origin or f"https://{self.server.address}",
            header=authorization(password), subprotocols=["tty"], timeout=PATIENCE_SECONDS,
            sslopt={"ca_certs": str(self.server.certificate)},
        )
        self.addCleanup(connection.shutdown)
        return connection

    def output_until_the_end(self, name: str) -> bytes:
        """In ttyd's messages, a first byte of 0 marks typing and output."""
        connection = self.connect(self.server.password)
        token = encoded(self.server.password)
        connection.send(json.dumps({"AuthToken": token, "columns": 80, "rows": 24}))
        output = b""
        deadline = time.monotonic() + PATIENCE_SECONDS
        # After a failure ttyd closes with a code that the protocol forbids.
        with contextlib.suppress(websocket.WebSocketProtocolException):
            while time.monotonic() < deadline:
                _, message = connection.recv_data(control_frame=True)
                output += message
                if b"name?" in message:
                    connection.send(f"0{name}\r")
        connection.shutdown()
        return output

    def assert_refused(self, password: str | None, origin: str = "") -> None:
        refusals = (websocket.WebSocketConnectionClosedException, ConnectionResetError)
        self.assertRaises(refusals, self.connect, password, origin)

    def test_the_page_needs_the_password(self) -> None:
        for path in ("/", "/token"):
            self.assertEqual(self.status_of(path, None), 401)
            self.assertEqual(self.status_of(path, "wrong"), 401)
            self.assertEqual(self.status_of(path, self.server.password), 200)

    def test_the_terminal_needs_the_password(self) -> None:
        self.assert_refused(None)
        self.assert_refused("wrong")
        self.connect(self.server.password)

    def test_a_page_from_elsewhere_is_refused(self) -> None:
        self.assert_refused(self.server.password, "https://elsewhere.example")
        self.connect(self.server.password)

    def test_the_last_message_always_arrives(self) -> None:
        # With one processor between them, shoal usually ends before ttyd has had its turn.
        os.sched_setaffinity(self.server.ttyd.pid, {min(os.sched_getaffinity(0))})
        for _ in range(4):
            self.assertIn(b"shoal: ", self.output_until_the_end("Ada"))

    def test_seats_are_limited(self) -> None:
        self.connect(self.server.password)
        self.connect(self.server.password)
        self.assert_refused(self.server.password)

    def test_plain_http_only_points_to_https(self) -> None:
        connection = http.client.HTTPConnection(self.server.address)
        self.addCleanup(connection.close)
        connection.request("GET", "/", headers=authorization(self.server.password))
        response = connection.getresponse()
        self.assertEqual((response.status, response.read()), (301, b""))
        self.assertEqual(response.getheader("Location"), f"https://{self.server.address}/")

    def test_no_file_is_served(self) -> None:
        self.assertEqual(self.status_of("/key.pem", self.server.password), 404)

    def test_the_log_lacks_the_password(self) -> None:
        self.assert_refused("wrong")
        wait_for(lambda: "denied" in self.server.log(), self.server.log)
        self.assertNotIn(self.server.password, self.server.log())
        self.assertNotIn(encoded(self.server.password), self.server.log())


class ServiceFile(ServerTest):
    def test_it_needs_a_password_and_a_teacher(self) -> None:
        for setting in ("PASSWORD", "TEACHER"):
            with self.assertRaises(subprocess.CalledProcessError):
                self.server.start_service(**{setting: ""})

    def test_it_listens_on_loopback_unless_told_otherwise(self) -> None:
        self.server.start_service()
        self.assertEqual(self.server.address.split(":")[0], ADDRESS)

    def test_systemd_finds_no_fault(self) -> None:
        # systemd looks for programs in fixed folders, so the copy gives ttyd's path.
        copy = self.server.folder / unit.UNIT.name
        text = unit.UNIT.read_text(encoding="utf-8")
        copy.write_text(text.replace("=ttyd ", f"={os.environ['TTYD']} "), encoding="utf-8")
        command = ["systemd-analyze", "verify", "--man=no", str(copy)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn(copy.name, done.stdout + done.stderr)


if __name__ == "__main__":
    unittest.main(verbosity=2)
