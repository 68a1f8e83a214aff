"""Running the manual's console blocks. As a script, it rewrites the output that no longer matches."""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A console block, or a block that is headed with a file's name and is added to the end of that file.
BLOCK = re.compile(r"^```(?:console|\w+ title=(\S+))\n(.*?)^```$", re.DOTALL | re.MULTILINE)
# A command, with any lines that a backslash continues it onto, and then its output.
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def run(command, folder):
    Path(folder, "table.yaml").touch()  # or each command would say that it is missing
    environment = os.environ | {"COLUMNS": "80", "ADJUDICATOR_TABLE": "table.yaml", "NO_COLOR": "1"}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{environment['PATH']}"
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    ran = subprocess.run(["bash", "-c", command], cwd=folder, env=environment, encoding="utf-8", check=False, **pipes)
    return "".join(line.rstrip() + "\n" for line in ran.stdout.splitlines())


def matches(shown, printed):
    """A line of "..." stands for any lines, and a date for any date."""
    lines = (r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines())
    return re.fullmatch(re.sub(r"\d{4}\\-\d\d\\-\d\d", "[0-9-]{10}", "".join(lines)), printed) is not None


def brought_up_to_date(text):
    with TemporaryDirectory() as folder:

        def command(found):
            printed = run(found[1], folder)
            return found[0] if matches(found[2], printed) else f"$ {found[1]}\n{printed}"

        def block(found):
            if not found[1]:
                return f"```console\n{COMMAND.sub(command, found[2])}```"
            Path(folder, found[1]).parent.mkdir(exist_ok=True)
            with Path(folder, found[1]).open("a", encoding="utf-8") as file:
                file.write(found[2])
            return found[0]

        return BLOCK.sub(block, text)


if __name__ == "__main__":
    for page in map(Path, sys.argv[1:]) if sys.argv[1:] else PAGES:
        page.write_text(brought_up_to_date(page.read_text(encoding="utf-8")), encoding="utf-8")
