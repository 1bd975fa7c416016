"""POV-Ray, ASE, asciinema, LibreOffice and Python read the exports: `make test-exports`."""

import csv
import io
import json
import os
import re
import subprocess
import tempfile
import unittest
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import ase.io

WIDTH, HEIGHT = 160, 120
PRESETS = [path.stem for path in Path(__file__).resolve().parent.parent.glob("presets/*.ini")]

# A name and a title that would break out of a careless string in each format.
AWKWARD_FILE = 'a"b\\c\x1b[31m.ini'
AWKWARD_SPECIES = "@\u9b5a\\{x}"
AWKWARD_PRESET = f"""
[preset]
title = "}} #include "gone.inc" \x1b]0;title\x07
[species {AWKWARD_SPECIES}]
count = 3
max_speed = 2
[at 1]
title = =SUM(1,2); "so"
"""


def run(*command: str) -> str:
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stderr}")
    return done.stdout


def dump(*flags: str) -> str:
    return run(os.environ["SHOAL"], "dump", *flags)


def rows_of(text: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(text), strict=True))


def render(scene: str) -> list[bytes]:
    """The picture's pixels, three bytes each."""
    run("povray", "-D", f"+W{WIDTH}", f"+H{HEIGHT}", "+FP", "+Opicture.ppm", scene)
    pixels = Path("picture.ppm").read_bytes()[-3 * WIDTH * HEIGHT:]
    return [pixels[at:at + 3] for at in range(0, len(pixels), 3)]


def opened_in_libreoffice(file: str, separator: str) -> list[list[tuple[str, str]]]:
    """Each cell's type and text. A formula has the type `formula`."""
    profile = Path("profile").resolve().as_uri()
    run("soffice", f"-env:UserInstallation={profile}", "--headless",
        f"--infilter=CSV:{ord(separator)},34,76", "--convert-to", "fods", file)
    table = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
    office = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
    rows = []
    for row in ElementTree.parse(Path(file).with_suffix(".fods")).iter(f"{table}table-row"):
        cells = []
        for cell in row:
            kind = "formula" if cell.get(f"{table}formula") else cell.get(f"{office}value-type", "")
            repeats = int(cell.get(f"{table}number-columns-repeated", "1"))
            cells += [(kind, "".join(cell.itertext()).strip())] * repeats
        rows.append(cells)
    return rows


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags: set[str] = set()
        self.attributes: set[str] = set()
        self.texts: list[str] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data: str) -> None:
        self.texts.append(data)


class Exports(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        Path(AWKWARD_FILE).write_text(AWKWARD_PRESET, encoding="utf-8")

    def test_povray_shows_the_minnows_in_each_frame_of_a_series(self) -> None:
        dump("minnows", "--set", "color=red", "--ticks", "200", "--every", "100",
             "--format", "pov", "-o", "f%04d.pov")
        shapes = []
        for frame in range(3):
            pixels = render(f"f{frame:04}.pov")
            red = {at for at, (r, g, b) in enumerate(pixels) if r > max(g, b) + 10}
            self.assertGreater(len(red), 100)
            self.assertLess(len(red), len(pixels) / 4)
            self.assertNotIn(red, shapes)
            shapes.append(red)

    def test_povray_renders_every_preset(self) -> None:
        self.assertIn("reef", PRESETS)
        for preset in [*PRESETS, AWKWARD_FILE]:
            with self.subTest(preset):
                dump(preset, "--ticks", "20", "--format", "pov", "-o", "scene.pov")
                self.assertGreater(len(set(render("scene.pov"))), 100)

    def test_ase_reads_the_same_animals_as_csv_does(self) -> None:
        for preset in ["reef", "classic", AWKWARD_FILE]:
            flags = [preset, "--ticks", "10", "--every", "5", "--format"]
            dump(*flags, "xyz", "-o", "run.xyz")
            frames = ase.io.read("run.xyz", index=":")
            rows = rows_of(dump(*flags, "agents"))
            self.assertEqual([frame.info["tick"] for frame in frames], [0, 5, 10])
            self.assertEqual(frames[0].pbc.tolist(), [preset == "classic"] * 2 + [False])
            read = [
                (number, kind, *position, *velocity)
                for frame in frames
                for number, kind, position, velocity in zip(
                    *(frame.arrays[name] for name in ["id", "kind", "positions", "velo"])
                )
            ]
            written = [
                (int(row["id"]), row["species"].lstrip("'"),
                 *(float(row[name]) for name in ["x", "y", "z", "vx", "vy", "vz"]))
                for row in rows
            ]
            self.assertEqual(read, written)

    def test_asciinema_plays_the_cast_in_color(self) -> None:
        for preset in ["reef", AWKWARD_FILE]:
            dump(preset, "--ticks", "4", "--every", "1", "--format", "cast", "-o", "run.cast")
            played = run("script", "-qec", "asciinema play --speed 10 run.cast", "/dev/null")
            self.assertEqual(re.findall(r"tick (\d+)", played), ["0", "1", "2", "3", "4"])
            self.assertIn(";38;5;", played)
            self.assertNotIn("\x1b]", played)
            header = json.loads(Path("run.cast").read_text(encoding="utf-8").split("\n")[0])
            self.assertEqual((header["version"], header["width"], header["height"]), (2, 80, 24))
            self.assertTrue(header["title"].isprintable())

    def test_csv_reads_whole_rows_and_no_formula(self) -> None:
        for form in ["metrics", "agents", "forces", "events"]:
            rows = rows_of(dump("everything", "--ticks", "200", "--every", "100", "--format", form))
            self.assertTrue(rows)
            for row in rows:
                self.assertNotIn(None, [*row.keys(), *row.values()])
        [event] = rows_of(dump(AWKWARD_FILE, "--format", "events"))
        self.assertEqual(event["detail"], 'title==SUM(1,2); "so"')
        animal = rows_of(dump(AWKWARD_FILE, "--format", "agents"))[0]
        self.assertEqual(animal["species"], "'" + AWKWARD_SPECIES)

    def test_an_xml_reader_takes_the_svg_and_finds_names_as_text(self) -> None:
        name = "<b>&amp;]]>\uffff.ini"
        Path(name).write_text(AWKWARD_PRESET, encoding="utf-8")
        dump(name, "--ticks", "9", "--svg", "dump.svg")
        run(os.environ["SHOAL"], "sweep", name, "--vary", "count=0,2,3", "--seeds", "3", "--ticks",
            "9", "--svg", "sweep.svg")
        for file in "dump.svg", "sweep.svg":
            root = ElementTree.parse(file).getroot()
            self.assertIn("<b>&amp;]]>?", "".join(root.itertext()))
            self.assertEqual({node.tag.split("}")[1] for node in root.iter()},
                             {"svg", "title", "rect", "path", "text"})
            self.assertNotRegex(Path(file).read_text(encoding="utf-8"), r"\b(nan|inf)\b")

    def test_an_html_reader_finds_a_students_markup_as_text(self) -> None:
        markup = "</p><script>alert(1)</script><img src=x onerror='alert(1)'> &lt; <!--"
        data = Path(__file__).resolve().parent / "data"
        hand_in = (data / "experiment.handin").read_text(encoding="utf-8")
        for key in "name", "hypothesis", "sentence", "write":
            hand_in = re.sub(f"(?m)^{key} = (?!pooled|tested).*", f"{key} = {markup}", hand_in)
        Path("marked.handin").write_text(hand_in, encoding="utf-8")
        page = Page(run(os.environ["SHOAL"], "report", "marked.handin", "--lesson",
                        str(data / "experiment.ini")))
        self.assertEqual(sum(markup in text for text in page.texts), 3)
        self.assertFalse(page.tags & {"script", "img", "link"})
        self.assertFalse(page.attributes & {"src", "href", "onerror"})

    def test_libreoffice_reads_names_as_text_and_scores_as_numbers(self) -> None:
        data = Path(__file__).resolve().parent / "data"
        hand_in = (data / "number.handin").read_text(encoding="utf-8")
        hand_in = re.sub("(?m)^(sentence|write) = .*", r"\1 = =1+1", hand_in)
        Path("work.handin").write_text(hand_in, encoding="utf-8")
        roster = "Name;Login\nZo\u00e9 Martin;ada\n=2+2;bo\n"
        Path("class.csv").write_text(roster, encoding="cp1252")
        grade = [os.environ["SHOAL"], "grade", "work.handin", "--lesson", str(data / "number.ini")]
        run(*grade, "--roster", "class.csv", "--excel", "-o", "book.csv")
        self.assertEqual(opened_in_libreoffice("book.csv", ";"), [
            [("string", "Name"), ("string", "Login"), ("string", "number")],
            [("string", "Zo\u00e9 Martin"), ("string", "ada"), ("float", "2")],
            [("string", "'=2+2"), ("string", "bo"), ("", "")]])
        run(*grade, "-o", "rows.csv")
        row = opened_in_libreoffice("rows.csv", ",")[1]
        self.assertIn(("string", "'=1+1"), row)
        self.assertIn(("float", "3.6"), row)


if __name__ == "__main__":
    unittest.main()
