import json
import re
from contextlib import suppress
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from adjudicator import AdjudicatorError
from adjudicator.chat.completion import complete
from adjudicator.chat.markdown import messages, size
from adjudicator.chat.post import Post, Prose, post_of
from adjudicator.chat.reply import read_request, reply
from adjudicator.consult.bookcase import Bookcase
from adjudicator.show.rows import Row, Section

WORDS = """attack grab prone cover.poor --melee --ranged --target prone,dazed --cover half --distance 30 -3 --book 9e
srd52 --json --as-written --grant prone.far --map A.#/..T --wall A1:A2 --feat --bonus --ac -- -x , = " ' —melee"""
LINES = st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from(["", "ask", "rule", "compare", "compare attack", "attack"]),
    st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=6),
)
LONG = st.builds(lambda text, times: text * times, st.text("a *_`@:<🎲\n\x00", max_size=5), st.integers(0, 1_500))


@cache
def bookcase():
    return Bookcase(None, None)


@given(LINES)
def test_any_line_gives_a_reply_or_a_clear_error(line):
    complete(bookcase().open(), bookcase().shipped, line)
    with suppress(AdjudicatorError):
        replied = reply(bookcase(), read_request(line, bookcase().shipped))
        assert json.loads(json.dumps(replied.data)).keys() & {"verdict", "rules", "answers", "credits"}
        assert messages(post_of(replied), 2_000)


@given(st.lists(LONG, min_size=10, max_size=10))
def test_no_message_is_over_the_limit_and_no_letter_is_lost(texts):
    headline, line, heading, lead, title, detail, source, command, paragraph, item = texts
    row = Row(lead, title, "", (detail,), source, command)
    prose = Prose("", (Row("", paragraph), Row("", f"1. {item}")))
    found = messages(Post(headline, [line], [Section(heading, (row,)), prose]), 2_000)
    assert all(0 < size(message) <= 2_000 for message in found)
    assert len(re.findall("[a🎲]", "".join(found))) == len(re.findall("[a🎲]", "".join(texts)))
