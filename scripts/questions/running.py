"""Runs a question's code, and says what it does."""

import ast
import io
import sys
from collections.abc import Callable, Iterable
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory
from traceback import walk_tb
from typing import Any

from tracing import FILE, describe, trace

MOST_STEPS = 400


class Endless(BaseException):
    pass


@dataclass
class Run:
    output: str = ""
    # "prints 3", "raises TypeError", "gives True" or "does nothing".
    does: str = ""
    # The lines that an uncaught error passed through, outermost first.
    failed_at: list[int] = field(default_factory=list)
    # The same, with those of a like error that was being dealt with at the time.
    raised_at: set[int] = field(default_factory=set)
    steps: list[dict[str, object]] = field(default_factory=list)


def lines_of(error: BaseException) -> list[int]:
    return [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]


def run(code: str, typed: Iterable[str] = (), is_traced: bool = True) -> Run:
    result, output, count = Run(), io.StringIO(), 0
    answers = iter(typed)
    builtins = {**vars(sys.modules["builtins"]), "input": lambda: next(answers)}
    names: dict[str, Any] = {"__name__": "__main__", "__builtins__": builtins}

    def note(make: Callable[[], dict[str, object]]) -> None:
        nonlocal count
        count += 1
        if count == MOST_STEPS:
            raise Endless
        if is_traced and result.steps[-1:] != [step := {**make(), "printed": output.tell()}]:
            result.steps.append(step)

    value = error = None
    try:
        tree = ast.parse(code)
        last = tree.body[-1] if isinstance(tree.body[-1], ast.Expr) else None
        tree.body = tree.body[:-1] if last else tree.body
        parts = [compile(tree, FILE, "exec")] * bool(tree.body)
        parts += [compile(ast.Expression(last.value), FILE, "eval")] if last else []
        with redirect_stdout(output), TemporaryDirectory() as folder, chdir(folder):
            trace(note)
            try:
                for part in parts:
                    value = eval(part, names)
            finally:
                sys.settrace(None)
    except (Exception, Endless) as raised:
        error = type(raised).__name__
        result.failed_at = lines_of(raised)
        earlier = raised.__context__
        result.raised_at = {
            *result.failed_at,
            *(lines_of(earlier) if earlier and type(earlier) is type(raised) else []),
        }

    result.output = output.getvalue()
    if error:
        result.does = f"{result.output}raises {error}"
    elif result.output:
        result.does = f"prints {result.output.removesuffix('\n')}"
    else:
        result.does = "does nothing" if value is None else f"gives {value!r}"
    ending = {"raises": error} if error else {} if value is None else {"returns": repr(value)}
    count = 0
    note(lambda: {**ending, "scopes": describe([("", names)])})
    return result
