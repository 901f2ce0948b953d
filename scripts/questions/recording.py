"""Proves a topic's questions, and records all that the game shows of them."""

import builtins
import io
import json
import keyword
import re
import tokenize
import tomllib
from itertools import permutations
from typing import Any

from running import run

# What fits a phone.
WIDEST, MOST_LINES, MOST_STEPS, LONGEST_TYPED = 33, 11, 70, 20

FIELDS = {"id", "form", "level", "code", "typed", "does", "why", "after", "trap"}
FEWEST_VARIANTS = 5
OWN_FIELDS = {"true-false": {"claim"}, "choice": {"wrong"}, "typed": set(), "line": {"line"}, "order": set()}


def colours_of(code: str) -> str:
    """A letter for each character: keyword, built-in, string, number, comment, or a dot."""
    rows = [["."] * len(line) for line in code.split("\n")]
    before = ""
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        kind = tokenize.tok_name[token.type]
        letter = {"NUMBER": "n", "COMMENT": "c"}.get(kind, "s" if "STRING" in kind else ".")
        if kind == "NAME" and before != ".":
            letter = "k" if keyword.iskeyword(token.string) else "b" if token.string in vars(builtins) else "."
        if letter != ".":
            rows[token.start[0] - 1][token.start[1] : token.end[1]] = letter * (token.end[1] - token.start[1])
        before = token.string
    return "\n".join("".join(row) for row in rows)


def right_orders(lines: list[str], typed: list[str], does: str) -> list[str]:
    return [
        "".join(map(str, order))
        for order in permutations(range(len(lines)))
        if run("\n".join(lines[index] for index in order), typed, is_traced=False).does == does
    ]


def record(question: dict) -> dict:
    form, does, typed = question["form"], question["does"], question.get("typed", [])
    code = question["code"].removesuffix("\n")
    lines = code.split("\n")
    ran = run(code, typed)
    assert set(question) | {"typed", "trap"} == FIELDS | OWN_FIELDS[form], "its fields are not those of its form"
    assert question["level"] in (1, 2, 3), "its level is 1, 2 or 3"
    assert ran.does == does, f"CPython says: {ran.does!r}"
    assert max(map(len, lines)) <= WIDEST, f"a line is over {WIDEST} characters"
    assert len(lines) <= MOST_LINES, f"it is over {MOST_LINES} lines"
    assert len(ran.steps) <= MOST_STEPS, f"it takes over {MOST_STEPS} steps"
    more = {}

    if form == "choice":
        options = [does] + [wrong for wrong, _ in question["wrong"]]
        assert len(options) == len(set(options)) == 4, "it needs three different wrong options"
        for option in options:
            assert option.startswith(("prints ", "raises ")) or option == "does nothing", f"{option!r} is no outcome"
    if form == "typed":
        is_short = "\n" not in does and len(does) <= len("prints ") + LONGEST_TYPED
        assert does.startswith("prints ") and is_short, f"it must print one line of up to {LONGEST_TYPED} characters"
    if form == "line":
        assert ran.failed_at == [question["line"]], f"it must fail outside any function; CPython says {ran.failed_at}"
        assert len(lines) >= 4 and all(lines), "it needs four lines or more, none blank"
        assert does.startswith("raises "), "it must print nothing first"
        assert ran.raised_at == {question["line"]}, f"lines {sorted(ran.raised_at)} all raise"
    if form == "order":
        assert 4 <= len(lines) == len(set(lines)) <= 6 and all(lines), "it needs 4 to 6 different lines"
        assert does.startswith("prints "), "it must print"
        more["orders"] = right_orders(lines, typed, does)
        assert len(more["orders"]) <= 3 * (len(lines) - 3), f"{len(more['orders'])} orders are right, which is too many"

    trace = {"output": ran.output, "steps": ran.steps}
    return {**question, "code": code, "colours": colours_of(code), **more, "trace": trace}


def filled(part: Any, values: dict[str, object]) -> Any:
    """With each `<<expression>>` worked out."""
    if isinstance(part, list):
        return [filled(each, values) for each in part]
    if isinstance(part, str):
        return re.sub(r"<<(.+?)>>", lambda gap: str(eval(gap[1], dict(values))), part)
    return part


def variants_of(question: dict) -> list[dict]:
    """The question itself comes first, with the first of each list of values."""
    vary = question.pop("vary", {})
    rows = [dict(zip(vary, row, strict=True)) for row in zip(*vary.values(), strict=True)] or [{}]
    assert not vary or len(rows) > FEWEST_VARIANTS, f"each list in `vary` needs {FEWEST_VARIANTS + 1} values or more"
    variants = [{name: filled(part, row) for name, part in question.items()} for row in rows]
    assert len({(each["code"], *each.get("typed", [])) for each in variants}) == len(rows), "two variants are the same"
    if vary and question["form"] == "true-false":
        truths = [each["claim"] == each["does"] for each in variants]
        assert min(map(truths.count, (True, False))) > 1, "it must be true in two variants or more, and false in two"
    elif vary:
        assert len({each["does"] for each in variants}) > 3, "its variants need four different outcomes or more"
    return variants


def record_topic(text: str) -> str:
    recorded, problems = [], []
    for question in tomllib.loads(text).get("question", []):
        place = question.get("id")
        try:
            for number, variant in enumerate(variants_of(question)):
                place = f"{question['id']}, variant {number}" if number else place
                recorded.append(record(variant) | ({"variant": number} if number else {}))
        except Exception as problem:
            problems.append(f"{place}: {problem}")
    return json.dumps({"recorded": recorded, "problems": problems})
