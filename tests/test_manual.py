import re

import pytest
from manual import PAGES, ROOT, brought_up_to_date, run
from picture import COMMANDS as PICTURED
from picture import PICTURE, drawn

from adjudicator.model.book import COMMANDS

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
README = (ROOT / "README.md").read_text(encoding="utf-8")


@every_page
def test_each_command_prints_what_the_page_shows(page):
    text = page.read_text(encoding="utf-8")
    assert brought_up_to_date(text) == text


@every_page
def test_each_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    assert [file for file, _ in links if not (page.parent / file).exists()] == []
    assert [(file, to) for file, to in links if to and to not in anchors(page.parent / file if file else page)] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readmes_picture_is_of_what_is_printed():
    assert PICTURE.read_text(encoding="utf-8") == drawn()


def test_the_readme_gives_the_commands_of_its_picture_and_their_first_lines(tmp_path):
    for command in PICTURED:
        assert command in README
        assert re.split(r" {2,}|\n", run(command, tmp_path))[0] in README


def test_the_python_example_runs():
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "asking.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(code, {})


def test_the_manual_has_every_command_and_the_readme_every_page():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [command for command in COMMANDS if f"adjudicate {command}" not in manual] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in README] == []
