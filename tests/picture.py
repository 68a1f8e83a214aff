"""The README's picture of a terminal, drawn from what the commands print. As a script, it draws it again."""

import html
import os
import shlex
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

PICTURE = Path(__file__).parent.parent / "docs" / "terminal.svg"
COMMANDS = (
    "adjudicate attack --into-melee --cover partial --feat precise-shot",
    'adjudicate ask "does standing up provoke?" --book srd35',
)
COLUMNS, LETTER, LINE, MARGIN = 80, 8.4, 19, 16


def printed(command):
    environment = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    environment |= {"COLUMNS": str(COLUMNS), "FORCE_COLOR": "1", "TERM": "xterm"}
    words = [sys.executable, "-m", "adjudicator", *shlex.split(command)[1:], "--as-written"]
    output = subprocess.run(words, env=environment, capture_output=True, encoding="utf-8", check=True).stdout
    return [Text(f"$ {command}", "green"), *Text.from_ansi(output.rstrip()).split(allow_blank=True), Text()]


def spans(line):
    column = 0
    for text, style, _ in Text.assemble(line).render(Console()):
        colour = "#7ee787" if style and style.color else "#8b949e" if style and style.dim else "#e6edf3"
        weight = "bold" if style and style.bold else "normal"
        if text.strip():
            place = f'x="{MARGIN + column * LETTER:.1f}" textLength="{len(text) * LETTER:.1f}"'
            yield f'<text {place} fill="{colour}" font-weight="{weight}">{html.escape(text)}</text>'
        column += len(text)


def drawn():
    lines = [line for command in COMMANDS for line in printed(command)][:-1]
    size = f'width="{COLUMNS * LETTER + 2 * MARGIN:.0f}" height="{len(lines) * LINE + 2 * MARGIN}"'
    rows = (
        f'<g transform="translate(0 {MARGIN + LINE * at - 5})">{"".join(spans(line))}</g>\n'
        for at, line in enumerate(lines, 1)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="14" xml:space="preserve">\n'
        f'<rect {size} rx="8" fill="#0d1117"/>\n{"".join(rows)}</svg>\n'
    )


if __name__ == "__main__":
    PICTURE.write_text(drawn(), encoding="utf-8")
