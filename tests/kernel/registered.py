"""The kernel that `frogs setup` registers, as the user's own Jupyter starts it from any folder."""

import json
import os
import re
import subprocess
import sys
import threading
import unittest
import xml.etree.ElementTree as xml
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import psutil
from jupyter_client.manager import KernelManager
from nbformat import write
from nbformat.v4 import new_code_cell, new_notebook
from running_lab import Ran, cells

PROJECT = Path(__file__).parents[2]
PRELUDE = "use frogs::prelude::*;"
ADVICE = "Run All Above Selected Cell"
# Stands before `frogs kernel`, and takes one of evcxr's ports for each file that it can remove.
TAKES_A_PORT = """
import json, pathlib, select, socket, subprocess, sys
if turn := next(pathlib.Path().glob("*.turn"), None):
    turn.unlink()
    address = json.loads(pathlib.Path(sys.argv[-1]).read_text())
    taken = socket.create_server((address["ip"], address["shell_port"]))
subprocess.run(sys.argv[1:])
if turn and select.select([taken], [], [], 0)[0]:
    pathlib.Path("called").touch()
"""


class Started(unittest.TestCase):
    wrapper = ()

    @classmethod
    def setUpClass(cls):
        cls.manager = KernelManager(kernel_name="rust")
        command = cls.manager.kernel_spec.argv
        at = command.index("{connection_file}") + 1
        command[at:at] = cls.wrapper
        cls.manager.start_kernel()
        cls.client = cls.manager.client()
        cls.client.start_channels()
        cls.client.wait_for_ready(600)

    @classmethod
    def tearDownClass(cls):
        cls.client.stop_channels()
        cls.manager.shutdown_kernel()

    def cell(self, code):
        messages = []
        reply = self.client.execute_interactive(
            code, output_hook=messages.append, stop_on_error=False, timeout=600
        )
        ran = Ran(messages)
        self.assertEqual(reply["content"]["status"], "error" if ran.error else "ok")
        return ran

    def good(self, code):
        ran = self.cell(code)
        self.assertEqual(ran.error, "", code)
        return ran


class Notebooks(Started):
    def assert_draws(self, code):
        runs = [self.good(cell) for cell in [":clear", *code]]
        self.assertEqual("".join(ran.printed for ran in runs), "")
        self.assertTrue(any("<svg" in ran.html for ran in runs))

    def test_a_copy_from_the_first_release_runs_here_without_its_dep_line(self):
        _, *rest = cells(PROJECT / "tests/released/01-the-puzzle.ipynb")
        self.assert_draws([PRELUDE, *rest])

    def test_a_worksheets_notebook_runs(self):
        subprocess.run(
            [os.environ["FROGS_BIN"], "worksheet", "3", "--out", "out"], check=True
        )
        self.assert_draws(cells(Path("out/notebook.ipynb")))

    def test_the_edits_that_lesson_1_invites_work_in_one_place(self):
        lesson = cells(PROJECT / "notebooks/01-the-puzzle.ipynb")
        table = next(at for at, code in enumerate(lesson) if "minimums.push" in code)
        self.good(lesson[0])
        for sizes, first, last in [
            ("1..=8", (1, 3), (8, 80)),
            ("3..=5", (3, 15), (5, 35)),
        ]:
            self.good(lesson[table].replace("1..=5", sizes))
            chart = self.good(lesson[table + 1])
            self.assertEqual(chart.printed, "")
            points = re.findall(r"<tr><td>(\d+)</td><td>(\d+)</td>", chart.html)
            self.assertEqual(
                [tuple(map(int, points[at])) for at in (0, -1)], [first, last]
            )
        self.good("let solution = Puzzle::classic(2)?.solve()?;")
        check = next(code for code in lesson if "(solution.len(), 8)" in code)
        failed = self.cell(check.replace("8", "9"))
        lines = failed.error.splitlines()
        self.assertEqual(lines[0], "Line 3 failed: assert_eq!(solution.len(), 9);")
        self.assertEqual(lines[2:], ["  left: 8", " right: 9"])

    def test_nbconvert_stops_at_a_failed_check(self):
        code = ["assert!(1 > 2);", 'std::fs::write("ran on", "")?;']
        write(new_notebook(cells=list(map(new_code_cell, code))), "fails.ipynb")
        convert = "-m nbconvert --execute --to notebook --ExecutePreprocessor.kernel_name=rust"
        ran = subprocess.run(
            [sys.executable, *convert.split(), "fails.ipynb"],
            capture_output=True,
            check=False,
        )
        self.assertEqual(ran.returncode, 1)
        self.assertIn(b"Line 1 failed: assert!(1 > 2);", ran.stderr)
        self.assertFalse(Path("ran on").exists())


class Slips(Started):
    def setUp(self):
        self.good(f"{PRELUDE}\nlet kept = 15;")

    def stopped(self, code):
        """Runs an endless cell, and presses Stop once it has begun."""
        begun = Path("begun")
        begun.unlink(missing_ok=True)

        def press():
            while not begun.exists():
                threading.Event().wait(0.05)
            self.manager.interrupt_kernel()

        threading.Thread(target=press, daemon=True).start()
        return self.cell(f'std::fs::write("begun", "")?; {code}')

    def assert_recovers(self):
        self.assertIn("cannot find value", self.cell("kept").error)
        self.assertIn("<svg", self.good(f"{PRELUDE} Puzzle::classic(1)").html)
        self.assertEqual(self.cell('panic!("croak");').error[-6:], "\ncroak")

    def test_stop_on_an_idle_kernel_loses_nothing(self):
        self.manager.interrupt_kernel()
        threading.Event().wait(0.5)
        self.assertEqual(self.good("kept").text, "15")

    def test_stop_says_what_happened_and_what_to_do(self):
        error = self.stopped("while kept > 0 { std::thread::park() }").error
        self.assertTrue(error.startswith("You stopped this cell."), error)
        self.assertIn(ADVICE, error)
        self.assertNotIn("SIGKILL", error)
        self.assert_recovers()

    def test_a_crash_says_so_too(self):
        self.assertIn(ADVICE, self.cell("if kept > 0 { std::process::exit(3) };").error)
        self.assert_recovers()

    def test_endless_printing_is_cut_short_and_stopped(self):
        ran = self.cell('while kept > 0 { println!("croak") }')
        self.assertEqual(ran.printed.count("croak"), 1000)
        self.assertIn("Does its loop ever end?", ran.error)
        self.assert_recovers()

    def test_a_failure_is_an_error_that_names_its_line(self):
        self.good('fn half(n: u8) -> u8 {\n  assert!(n % 2 == 0, "odd");\n  n / 2\n}')
        for code, place, words in [
            ("assert!(kept > 1);\n\nassert!(kept < 1);", "Line 3", "kept < 1"),
            ('let a = 1;\nlet n: u8 = "x".parse()?;', "Line 2", "invalid digit"),
            ("let list = vec![1];\nlist[kept as usize]", "Line 2", "the index is 15"),
            ("for n in [Some(1), None] {\n  n.unwrap();\n}", "Line 2", "`None`"),
            ("half(3)", "This line of an earlier cell", "odd"),
            ('Puzzle::classic(1)?.start().stones_of("newt")', "Line 1", '"F" for'),
            ('panic!("{}", "croak\\n".repeat(300));', "Line 1", "croak\n" * 299),
        ]:
            first, rest = self.cell(code).error.split("\n", 1)
            self.assertTrue(first.startswith(f"{place} failed: "), first)
            self.assertIn(words, rest)
        self.assertEqual(self.good("kept").text, "15")

    def test_all_printing_shows_under_its_own_cell(self):
        flush = "std::io::Write::flush(&mut std::io::stdout())?;"
        for code, printed in [
            ('print!("8 moves");', "8 moves"),
            (f'print!("8"); {flush}', "8"),
            ('for _ in 0..3000 { print!("é ") }', "é " * 3000),
            ('eprintln!("a note");', "a note\n"),
            ('eprint!("half a note");', "half a note"),
        ]:
            ran = self.good(code)
            self.assertEqual((ran.printed, ran.text), (printed, ""))
        ran = self.good('print!("so far"); Puzzle::classic(1)?')
        self.assertEqual((ran.printed, ran.text[:5]), ("so far", "Start"))
        self.assertEqual(self.cell('print!("so far"); panic!();').printed, "so far")

    def test_a_message_says_how_to_mend_the_slip(self):
        self.good("let list = vec![1];")
        moved = self.good("let other = list;").count
        for code, words in [
            ("list", f"Cell [{moved}] used up `list`"),
            ("kpet", "Check the spelling"),
            ("let f = |n| n * n; f(20)", "write it as a function"),
            ("use plotters::prelude::*;", "use frogs::plotters::prelude::*;"),
            ("std::io::stdin().read_line(&mut String::new())?", "the keyboard"),
            ("for line in std::io::stdin().lines() { line.unwrap(); }", "the keyboard"),
        ]:
            error = self.cell(code).error
            self.assertIn(words, error)
            self.assertNotRegex(error, "Draw|\x1b")
        self.assertEqual(self.good("{ let f = |n| n * n; f(20) }").text, "400")
        self.good("use frogs::plotters::series::AreaSeries;")
        self.good(":clear")
        self.assertIn("The first cell", self.cell('exercise("1.1")').error)

    def test_an_illegal_move_keeps_the_board(self):
        ran = self.cell('Puzzle::classic(2)?.play("2-3 1-3")?')
        self.assertIn("1. frog slides 2-3", ran.text)
        self.assertIn("Move 2:", ran.error)

    def test_a_charts_plain_text_has_its_table(self):
        ran = self.good('Chart::new("Luck", "n", "odds").line("it", [(1, 2), (2, 8)])')
        self.assertTrue(ran.text.endswith("table.\nn | it\n1 | 2\n2 | 8"), ran.text)

    def test_long_printing_that_ends_loses_no_variable(self):
        ran = self.good('for n in 0..5000 { println!("{n}") }; kept')
        self.assertIn("The rest is left out", ran.printed)
        self.assertEqual(ran.text, "15")

    def test_a_last_line_shows_its_picture_whatever_wraps_it(self):
        self.good(
            'let chart = Chart::new("Luck", "n", "chance").line("it", [(1, 2), (2, 8)]);'
        )
        for code in [
            "chart.log_y()",
            "Puzzle::classic(3)",
            "Some(Puzzle::classic(1)?)",
            'exercise("1.1")',
        ]:
            self.assertIn("<svg", self.good(code).html, code)
        self.assertEqual(self.good("Ok::<_, ()>(vec![kept])").text, "Ok([15])")
        self.assertTrue(self.good('Puzzle::parse("")').text.startswith("Err("))

    def test_a_graph_is_drawn_and_a_lone_impl_can_be_edited(self):
        self.good("struct Count;")
        game = """// Up by one.
impl Game for Count {
    type Position = (u8, Vec<u8>);
    fn start(&self) -> Self::Position { (0, vec![]) }
    fn next(&self, (n, _): &Self::Position) -> Vec<Self::Position> { vec![(2.min(n + 1), vec![MARK])] }
    fn is_goal(&self, (n, _): &Self::Position) -> bool { *n == 2 }
}"""
        for mark, line in [("7", "Count.graph()?"), ("8", "Count.graph()")]:
            self.good(game.replace("MARK", mark))
            self.assertIn(f">(1, [{mark}])</text>", self.good(line).html)
        for method, value in [("one", 0), ("two", 2), ("one", 1)]:
            self.good(f"impl Count {{ fn {method}(&self) -> u8 {{ {value} }} }}")
        self.assertEqual(self.good("(Count.one(), Count.two())").text, "(1, 2)")
        self.good("impl Count { fn new() {} fn two(&self) -> u8 { 22 } }")
        self.assertEqual(self.good("(Count.one(), Count.two())").text, "(1, 22)")

    def test_names_are_completed(self):
        reply = self.client.complete("Puzzle::clas", reply=True, timeout=600)
        self.assertIn("classic", str(reply["content"]["matches"]))

    def test_a_question_keeps_its_answer_out_of_its_plain_text(self):
        ran = self.good('exercise("1.1")?')
        self.assertIn("Question 1.1", ran.text)
        self.assertIn("One solution is", ran.html)
        self.assertNotIn("One solution is", ran.text)


class Killed(Started):
    def test_counts_start_at_1_and_a_forced_kill_leaves_no_evcxr(self):
        self.assertEqual(self.good("1 + 1").count, 1)
        kernel = psutil.Process(self.manager.provisioner.pid)
        family = kernel.children(recursive=True)
        self.assertIn("evcxr_jupyter", [Path(it.name()).stem for it in family])
        kernel.kill()
        self.assertEqual(psutil.wait_procs(family, 300)[1], [])


class Crowded(Started):
    wrapper = (sys.executable, "-c", TAKES_A_PORT)

    @classmethod
    def setUpClass(cls):
        for turn in range(9):
            Path(f"{turn}.turn").touch()
        super().setUpClass()

    def test_a_taken_port_is_replaced_but_not_for_ever(self):
        self.assertIn("Address already in use", self.cell("1 + 1").error)
        last, *others = Path().glob("*.turn")
        for turn in others:
            turn.unlink()
        self.assertEqual(self.good("1 + 1").text, "2")
        self.assertFalse(last.exists())
        self.assertFalse(Path("called").exists(), "the port's owner was spoken to")


class Stored(unittest.TestCase):
    def test_each_stored_picture_has_words_and_a_whole_image(self):
        images = 0
        for notebook in PROJECT.glob("notebooks/*.ipynb"):
            self.assertLess(notebook.stat().st_size, 400_000, notebook)
            everything = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
            for output in (it for cell in everything for it in cell.get("outputs", [])):
                html = "".join(output.get("data", {}).get("text/html", ""))
                self.assertTrue(not html or output["data"]["text/plain"], notebook)
                found = re.findall(r'src="data:image/svg\+xml,([^"#]*)', html)
                self.assertEqual(len(found), html.count('<div class="frogs '))
                for image in found:
                    parts = list(xml.fromstring(unquote(unescape(image))).iter())
                    used = {it.get("href")[1:] for it in parts if it.get("href")}
                    self.assertLessEqual(used, {it.get("id") for it in parts})
                    images += 1
        self.assertGreater(images, 100)
