"""Runs a question's code, noting the variables and the output before each statement."""

import ast
import io
import sys
import types
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass, field

FILE = "<question>"
MOST_EVENTS = 400


class Endless(BaseException):
    pass


@dataclass
class Run:
    output: str = ""
    # "prints 3", "raises TypeError", "gives True" or "does nothing".
    does: str = ""
    # The lines that an uncaught error passed through, outermost first.
    failed_at: list[int] = field(default_factory=list)
    steps: list[dict] = field(default_factory=list)


def is_own(value) -> bool:
    return type(value).__module__ == "__main__" and not isinstance(value, BaseException)


def attributes(value) -> dict:
    shown = vars(value).items()
    return {name: each for name, each in shown if not name.startswith("__") and not callable(each)}


def changeable_defaults(value) -> list:
    return [each for each in getattr(value, "__defaults__", None) or () if isinstance(each, (list, dict, set))]


def contents(value) -> list:
    if isinstance(value, dict):
        return list(value.values())
    if isinstance(value, (list, tuple)):
        return list(value)
    return list(attributes(value).values()) if is_own(value) or is_class(value) else changeable_defaults(value)


def is_class(value) -> bool:
    return isinstance(value, type) and value.__module__ == "__main__"


def shared_among(values: list) -> list[int]:
    """The ids of objects that can change, and can be reached in more than one way."""
    reached = Counter()

    def visit(value):
        if isinstance(value, (list, dict, set)) or is_own(value):
            reached[id(value)] += 1
            if reached[id(value)] > 1:
                return
        for each in contents(value):
            visit(each)

    for value in values:
        visit(value)
    return [key for key, count in reached.items() if count > 1]


def show(value, shared: list[int], within=()) -> list:
    """Pieces of text, with a number before each object that is shared."""
    tag = [shared.index(id(value)) + 1] if id(value) in shared else []
    if id(value) in within:
        return tag + ["…"]

    def listing(opening, labelled, closing):
        parts = tag + [opening]
        for index, (label, each) in enumerate(labelled):
            parts += [", " * (index > 0) + label, *show(each, shared, (*within, id(value)))]
        return parts + [closing]

    if isinstance(value, list):
        return listing("[", [("", each) for each in value], "]")
    if isinstance(value, tuple):
        return listing("(", [("", each) for each in value], ",)" if len(value) == 1 else ")")
    if isinstance(value, dict):
        return listing("{", [(f"{key!r}: ", each) for key, each in value.items()], "}")
    if isinstance(value, set) and value:
        return listing("{", [("", each) for each in sorted(value, key=repr)], "}")
    if is_own(value) or is_class(value):
        named = [(f"{name}=", each) for name, each in attributes(value).items()]
        if is_own(value):
            return listing(f"{type(value).__name__}(", named, ")")
        return listing("a class, with ", named, "") if named else ["a class"]
    if isinstance(value, types.ModuleType):
        return ["a module"]
    if callable(value):
        defaults = [("", each) for each in changeable_defaults(value)]
        return listing("a function, with default ", defaults, "") if defaults else ["a function"]
    return tag + [f"a {type(value).__name__}" if " at 0x" in repr(value) else repr(value)]


def joined(parts: list) -> list:
    result = []
    for part in parts:
        if isinstance(part, str) and result and isinstance(result[-1], str):
            result[-1] += part
        else:
            result.append(part)
    return result


def describe(scopes: list[tuple[str, dict]]) -> list:
    scopes = [(title, {k: v for k, v in names.items() if k[0] not in "_."}) for title, names in scopes]
    shared = shared_among([value for _, names in scopes for value in names.values()])
    return [
        {"title": title, "names": [[name, *joined(show(value, shared))] for name, value in names.items()]}
        for title, names in scopes
    ]


def scopes_of(frame) -> list[tuple[str, dict]]:
    """The program's own names come first, with no title."""
    if frame is None or frame.f_code.co_filename != FILE:
        return []
    if frame.f_code.co_name != "<module>":
        title = frame.f_code.co_name.replace("<lambda>", "lambda")
        return scopes_of(frame.f_back) + [(title, dict(frame.f_locals))]
    # A comprehension runs in the program's own frame, but its names are its own.
    inner = [] if frame.f_locals is frame.f_globals else [("<comprehension>", dict(frame.f_locals))]
    return [("", frame.f_globals), *inner]


def run(code: str, typed=(), is_traced=True) -> Run:
    result, output, events = Run(), io.StringIO(), 0
    answers = iter(typed)
    names = {"__name__": "__main__", "__builtins__": {**vars(sys.modules["builtins"]), "input": lambda: next(answers)}}

    def note(scopes, **more):
        step = {**more, "scopes": describe(scopes), "printed": output.tell()}
        if result.steps[-1:] != [step]:
            result.steps.append(step)

    def watch(frame, event, value):
        nonlocal events
        if frame.f_code.co_filename != FILE:
            return None
        events += 1
        if events > MOST_EVENTS:
            raise Endless
        is_call = frame.f_code.co_flags & 1 and frame.f_code.co_name != "<genexpr>"
        if is_traced and event == "line":
            note(scopes_of(frame), line=frame.f_lineno)
        elif is_traced and event == "exception" and not issubclass(value[0], StopIteration):
            note(scopes_of(frame), line=frame.f_lineno, raises=value[0].__name__)
        elif is_traced and event == "return" and is_call and "raises" not in result.steps[-1]:
            note(scopes_of(frame), line=frame.f_lineno, returns="".join(show(value, [])))
        return watch

    value = error = None
    try:
        tree = ast.parse(code)
        last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
        parts = [compile(tree, FILE, "exec")] * bool(tree.body)
        parts += [compile(ast.Expression(last.value), FILE, "eval")] if last else []
        with redirect_stdout(output):
            sys.settrace(watch)
            try:
                for part in parts:
                    value = eval(part, names)
            finally:
                sys.settrace(None)
    except (Exception, Endless) as raised:
        error = type(raised).__name__
        trail = raised.__traceback__
        while trail:
            result.failed_at += [trail.tb_lineno] * (trail.tb_frame.f_code.co_filename == FILE)
            trail = trail.tb_next

    result.output = output.getvalue()
    if error:
        result.does = f"{result.output}raises {error}"
    elif result.output:
        result.does = f"prints {result.output.removesuffix('\n')}"
    else:
        result.does = "does nothing" if value is None else f"gives {value!r}"
    if is_traced:
        note([("", names)], **({"raises": error} if error else {} if value is None else {"returns": repr(value)}))
    return result
