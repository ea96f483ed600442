"""Installs and uses the Windows package under Wine, and has it exchange files with the programs for Linux."""

import contextlib
import json
import os
import re
import shutil
import sqlite3
import tempfile
import unittest
import zipfile
from pathlib import Path

import systems
from systems import focus, press, run, wait_for, write

PACKAGES = os.environ["GUESSWORK_PACKAGES"]
INSTALLED = systems.windows_home() / "AppData/Local/Programs/Guesswork"
SHORTCUT = systems.windows_home() / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Guesswork.lnk"
FILE_TYPE = r"HKCU\Software\Classes\.guesswork"
SAMPLES = Path(__file__).parent.parent / "samples"


def install(check=True):
    return run("wine", PACKAGES + "-setup.exe", "/S", check=check)


def results(system):
    return [(line["won"], line["guesses"]) for line in map(json.loads, system.stored("results.jsonl").splitlines())]


def mark_book(database):
    with contextlib.closing(sqlite3.connect(database.as_uri() + "?immutable=1", uri=True)) as records:
        return [set(records.execute(f"SELECT * FROM {table}")) for table in ("homework", "set_for", "pupils", "receipts")]


class WithBothSystems(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="čebela és tő ")))
        self.linux = systems.linux(self.folder / "linux")
        self.windows = systems.wine(INSTALLED)
        self.words = self.folder / "šőlő.csv"
        self.words.write_bytes("Word,Clue\r\nčebela,žuželka\r\n".encode())
        self.forget()

    def forget(self):
        for system in (self.linux, self.windows):
            shutil.rmtree(system.data, ignore_errors=True)

    def directions(self):
        for writer, reader in ((self.linux, self.windows), (self.windows, self.linux)):
            self.forget()
            yield writer, reader


class Installer(WithBothSystems):
    def test_it_installs_upgrades_and_leaves_the_users_files(self):
        install()
        self.assertTrue(SHORTCUT.exists())
        self.assertIn(b"Guesswork.Homework", run("wine", "reg", "query", FILE_TYPE).stdout)
        with self.windows.window("--seed", 1, "--game", "digits"):
            self.assertNotEqual(install(check=False).returncode, 0, "A running program cannot be upgraded")
            focus("Guesswork")
            write("8627")
            wait_for(lambda: results(self.windows), "the result")

        own = INSTALLED / "my words.txt"
        own.write_text("otter")
        library = INSTALLED / "Qt6Core.dll"
        whole = library.read_bytes()
        library.write_text("an older version")
        install()
        self.assertTrue(library.read_bytes() == whole)

        run("wine", INSTALLED / "uninstall-guesswork.exe", "/S")
        wait_for(lambda: list(INSTALLED.iterdir()) == [own], "all but the user's own file to go")
        own.unlink()
        self.assertFalse(SHORTCUT.exists())
        self.assertNotEqual(run("wine", "reg", "query", FILE_TYPE, check=False).returncode, 0)
        self.assertEqual(results(self.windows), [(True, 1)])

    def test_the_zip_runs_from_any_folder(self):
        with zipfile.ZipFile(PACKAGES + "-windows.zip") as package:
            package.extractall(self.folder)
        stick = systems.wine(self.folder / "Guesswork")
        with stick.window("--seed", 1, "--game", "colours"):
            write("rbgy")
            press("Return")
            self.assertEqual(wait_for(lambda: results(stick), "the result"), [(True, 1)])
        notices = self.folder / "Guesswork/licences"
        for folder in notices.iterdir():
            if folder.is_dir():
                self.assertIn(folder.name, (notices / "NOTICES.txt").read_text())
                self.assertTrue(any(folder.iterdir()), f"{folder.name} has no licence")


class Installed(WithBothSystems):
    @classmethod
    def setUpClass(cls):
        install()
        for key in (".guesswork", "Guesswork.Homework"):  # Unlike Windows, Wine ignores a user's own file types.
            run("wine", "reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}", "/s", "/f")

    def test_the_console_program_prints_the_same_bytes(self):
        for arguments, typed in (
                (("words", self.words), ""),
                (("words", "--language", "hu"), ""),
                (("tiles", "szőlő", "--language", "hu", "--json"), ""),
                (("tiles", "diş", "--language", "tr", "--json"), ""),
                (("explain", "--rules", "digits", "--language", "sl", "1234=0,1", "5678=1,2"), ""),
                (("puzzles", "--rules", "digits", "--count", 3, "--seed", 5, "--json"), ""),
                (("solve", "--rules", "memo", "--strategy", "knuth", "--json"), ""),
                (("memo", "--seed", 1), "yyyy\r\nrbgy\r\n"),
                (("penjat",), "čebela č e b l a\r\n")):
            with self.subTest(arguments):
                here, there = (system.run("guesswork-cli", *arguments, input=typed.encode()).stdout
                               for system in (self.linux, self.windows))
                self.assertTrue(here)
                self.assertEqual(there, here)

    def test_both_programs_name_a_fault(self):
        missing = self.folder / "nič.csv"
        for command in (("guesswork-cli", "words"), ("guesswork", "--worksheet", self.folder / "a.pdf")):
            finished = self.windows.run(*command, missing, check=False)
            self.assertNotEqual(finished.returncode, 0)
            self.assertIn("nič.csv", finished.stderr.decode())

    def test_a_worksheet_has_the_same_text(self):
        self.words.write_text("čebela,žuželka 🐝\nmačka,tűzrőlpattant\n")
        for arguments in (("--rules", "digits"), ("--language", "sl", self.words)):
            texts = []
            for system in (self.linux, self.windows):
                pdf = self.folder / "učni list.pdf"
                system.run("guesswork", "--worksheet", pdf, "--seed", 3, "--paper", "a4", *arguments)
                texts.append("".join(run("pdftotext", "-raw", pdf, "-").stdout.decode().split()))
                pdf.unlink()
            self.assertGreater(len(texts[0]), 100)
            self.assertEqual(*texts)

    def test_games_go_on_from_the_other_systems_save(self):
        for writer, reader in self.directions():
            with writer.window("--seed", 1, "--language", "sl", self.words):
                write("ebl")
                press("ctrl+3")
                write("1234")
            shutil.copytree(writer.data, reader.data)
            with reader.window():
                write("8627")
                press("ctrl+1")
                write("ac")
                press("ccaron")
                wait_for(lambda: len(results(reader)) == 2, "both results")
            self.assertEqual(results(reader), [(True, 2), (True, 6)])

    def test_both_systems_keep_a_list_in_the_same_bytes(self):
        # The word that cannot be played opens the preview, which keeps the list.
        self.words.write_text("Word,Clue\nčebela,žuželka 🐝\nmačka,prede\nr2d2,robot\n")
        kept = []
        for system in (self.linux, self.windows):
            with system.window(self.words):
                focus("Words from a file")
                press("Return")
                kept.append(wait_for(lambda: list(system.data.glob("lists/*.list")), "the list")[0].read_bytes())
                focus("Guesswork")
        self.assertIn("čebela\tžuželka 🐝\n".encode(), kept[0])
        self.assertEqual(*kept)

    def test_a_backup_takes_the_mark_book_to_the_other_system(self):
        sample = SAMPLES / "marks-1.sqlite"
        self.assertTrue(all(mark_book(sample)))
        for writer, reader in self.directions():
            writer.data.mkdir(parents=True)
            shutil.copyfile(sample, writer.data / "records.sqlite")
            backup = self.folder / "varnostna kopija č.zip"
            writer.run("guesswork", "--backup", backup)
            reader.run("guesswork", "--restore", backup)
            self.assertEqual(mark_book(reader.data / "records.sqlite"), mark_book(sample))

    def test_a_homework_page_has_the_same_task_and_script(self):
        for arguments in (("--rules", "digits", "--level", "hard"), ("--language", "sl", self.words)):
            scripts = []
            for system in (self.linux, self.windows):
                page = self.folder / "domača naloga.html"
                system.run("guesswork", "--homework", page, "--seed", 3, *arguments)
                found = re.findall(rb"<script([^>]*)>(.*?)</script>", page.read_bytes(), re.DOTALL)
                scripts.append([text for tag, text in found if b"dressing" not in tag])  # Its pictures may differ.
                page.unlink()
            self.assertEqual(len(scripts[0]), 3)
            self.assertTrue(scripts[0] == scripts[1])

    def test_homework_is_set_and_marked_on_one_system_and_done_on_the_other(self):
        for teacher, pupil in self.directions():
            homework = self.folder / "domača naloga.guesswork"
            receipt = Path(self.enterContext(tempfile.TemporaryDirectory())) / "receipt.txt"
            self.words.write_text("Word,Clue\nlesk,sijaj\n")
            teacher.run("guesswork", "--homework", homework, "--language", "sl", self.words)
            double_click = ["wine", "start", "/wait", pupil.name(homework)] if pupil is self.windows else None
            with pupil.window(homework, command=double_click):
                focus("domača naloga")
                write("Ana")
                press("Return")
                focus("Guesswork")
                write("lxesk")
                press("Return")
                focus("Finished")
                press("Tab", "space")  # From "Copy" to "Save…".
                focus("Save the receipt")
                press("Home", "shift+End")  # Wine's dialog does not select the name that it offers.
                write(str(pupil.name(receipt)))
                press("Return")
                wait_for(receipt.exists, "the receipt")
                focus("Finished")
                press("Escape")
                focus("Guesswork")
            marks = teacher.run("guesswork-cli", "mark", homework, input=receipt.read_bytes())
            self.assertEqual(marks.stdout.decode().splitlines()[1], '"Ana",1,1,0,1,1')


if __name__ == "__main__":
    unittest.main(verbosity=2)
