"""The spare kernel of `frogs lab`, in a small course that is the current folder."""

import os
import threading
import time
import unittest
from contextlib import suppress
from pathlib import Path

import psutil
from running_lab import Kernel, Lab

NOTEBOOK = "01-one.ipynb"
LIBRARY = Path("vendor/frogs/src/lib.rs")
EVCXR = "std::os::unix::process::parent_id()"


def eventually(find):
    for _ in range(3000):
        with suppress(psutil.Error):
            if found := find():
                return found
        time.sleep(0.1)
    raise AssertionError("it never happened")


class Spare(unittest.TestCase):
    def start(self, *options):
        self.lab = Lab(os.environ["FROGS_BIN"], *options)
        self.addCleanup(self.lab.stop)
        if not options:
            eventually(self.evcxrs)

    def family(self):
        return psutil.Process(self.lab.process.pid).children(recursive=True)

    def evcxrs(self):
        parents = {}
        for it in self.family():
            with suppress(psutil.NoSuchProcess):
                if "--control_file" in it.cmdline():
                    parents[it.pid] = it.ppid()
        # Between fork and exec, a child of evcxr has evcxr's command line.
        return {pid for pid, parent in parents.items() if parent not in parents}

    def assert_all_end(self, family):
        self.assertEqual(psutil.wait_procs(family, 300)[1], [])

    def test_it_is_handed_over_unseen_and_again_at_restart_and_ends_at_ctrl_c(self):
        self.start()
        (spare,) = self.evcxrs()
        kernel = Kernel(self.lab, NOTEBOOK)
        first = kernel.run("let mine = frogs::answer(); mine")
        self.assertEqual((first.count, first.printed, first.text), (1, "", "15"))
        self.assertEqual(kernel.run(":vars").text.strip(), "mine: u32")
        self.assertEqual(kernel.run(EVCXR).text, str(spare))

        (second,) = eventually(lambda: self.evcxrs() - {spare})
        kernel.restart()
        again = kernel.run(EVCXR)
        self.assertEqual((again.count, again.text), (1, str(second)))
        self.assertEqual(kernel.run(":vars").text, "")

        eventually(lambda: self.evcxrs() - {spare, second})
        family = self.family()
        self.lab.stop()
        self.assert_all_end(family)

    def test_a_changed_library_is_noticed_and_a_broken_one_is_named(self):
        self.start()
        source = LIBRARY.read_text()
        self.addCleanup(LIBRARY.write_text, source)
        LIBRARY.write_text(source + "pub fn pair() -> (u8, u8) { newt }")
        kernel = Kernel(self.lab, NOTEBOOK)
        self.assertIn("the library does not compile", kernel.run("1").error)
        LIBRARY.write_text(source + "pub fn pair() -> (u8, u8) { (3, 5) }")
        ran = kernel.run("let pair = frogs::pair(); pair")
        self.assertEqual((ran.printed, ran.text), ("", "(3, 5)"))

    def test_a_dead_spare_is_noticed(self):
        self.start()
        evcxr = set()
        # First evcxr dies, and then the script that stands before it.
        for victim in [lambda it: it, lambda it: it.parent().parent()]:
            (spare,) = eventually(lambda: self.evcxrs() - evcxr)
            process = psutil.Process(spare)
            victim(process).kill()
            self.assert_all_end([process])
            ran = Kernel(self.lab, NOTEBOOK).run(EVCXR)
            self.assertEqual(ran.error, "")
            evcxr.add(int(ran.text))

    def test_the_next_one_gives_way_to_a_running_cell(self):
        self.start()
        own, kernel = self.evcxrs(), Kernel(self.lab, NOTEBOOK)
        waits = 'while std::fs::remove_file("go").is_err() { std::thread::yield_now() }'
        cell = threading.Thread(target=kernel.run, args=(waits,), daemon=True)
        cell.start()
        (spare,) = eventually(lambda: self.evcxrs() - own)
        eventually(lambda: psutil.Process(spare).status() == psutil.STATUS_STOPPED)
        Path("my-notebooks/go").touch()
        cell.join()
        self.assertEqual(Kernel(self.lab, NOTEBOOK).run(EVCXR).text, str(spare))

    def test_a_notebook_in_another_folder_runs_there(self):
        self.start()
        Path("my-notebooks/inner").mkdir(exist_ok=True)
        ran = Kernel(self.lab, "inner/mine.ipynb").run("std::env::current_dir()?")
        self.assertTrue(ran.text.endswith('my-notebooks/inner"'), ran.text)

    def test_it_can_be_turned_off_and_all_ends_even_if_frogs_is_killed(self):
        self.start("--no-spare")
        self.assertEqual(self.evcxrs(), set())
        own = Kernel(self.lab, NOTEBOOK).run(EVCXR).text
        self.assertEqual(self.evcxrs(), {int(own)})
        family = self.family()
        self.lab.process.kill()
        self.assert_all_end(family)
