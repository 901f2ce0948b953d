"""Names everything that a piece of code needs its reader to have been taught."""

import ast
import builtins
import io
import json
import re
import tokenize
from collections.abc import Iterator

ISLAND = {"move", "look", "dig", "take", "where", "read", "unlock", "answer", "IslandError"}
LOOPS = (ast.For, ast.While)

# A node that is in neither of these goes by its own name, so that nothing new slips through.
SILENT = {
    *("Module", "Expr", "Load", "Store", "Del", "BinOp", "BoolOp", "UnaryOp", "USub", "UAdd", "Compare", "Call"),
    *("Constant", "Name", "Attribute", "Subscript", "FormattedValue", "ExceptHandler"),
    *("arguments", "keyword", "comprehension", "alias", "withitem"),
}
NAMED = {
    "Assign": "=",
    "AugAssign": "+=",
    "Add": "+",
    "Sub": "-",
    "Mult": "*",
    "Div": "/",
    "FloorDiv": "//",
    "Mod": "%",
    "Pow": "**",
    "BitOr": "|",
    "BitAnd": "&",
    "BitXor": "^",
    **dict.fromkeys(["Eq", "NotEq"], "=="),
    **dict.fromkeys(["Lt", "LtE", "Gt", "GtE"], "<"),
    **dict.fromkeys(["In", "NotIn"], "in"),
    **dict.fromkeys(["Is", "IsNot"], "is"),
    "JoinedStr": "f-string",
    "IfExp": "if expression",
    "FunctionDef": "def",
    "ClassDef": "class",
    "arg": "parameter",
    "Delete": "del",
    "Starred": "star",
    "ImportFrom": "from import",
    "ListComp": "list comprehension",
    "SetComp": "set comprehension",
    "DictComp": "dict comprehension",
    "GeneratorExp": "generator expression",
}


def inside(node: ast.AST) -> list[ast.AST]:
    return list(ast.walk(node))[1:]


def is_elif(node: ast.If) -> bool:
    return isinstance(node.orelse[0], ast.If) and node.orelse[0].col_offset == node.col_offset


def shapes_of(node: ast.AST) -> Iterator[str]:
    """What the node's type alone does not say."""
    match node:
        case ast.Constant(value=bool()):
            yield "True"
        case ast.Constant(value=None):
            yield "None"
        case ast.Constant(value=float()):
            yield "float"
        case ast.FormattedValue():
            yield from ["format spec"] * bool(node.format_spec) + ["!r"] * (node.conversion > 0)
        case ast.Compare(ops=[_, _, *_]):
            yield "chained comparison"
        case ast.Assign(targets=[_, _, *_]):
            yield "chained assignment"
        case ast.Subscript():
            yield from ["item assignment"] * isinstance(node.ctx, ast.Store)
            yield from ["index"] * (not isinstance(node.slice, ast.Slice))
            yield from ["negative index"] * isinstance(node.slice, ast.UnaryOp)
        case ast.Slice(step=ast.expr()):
            yield "slice step"
        case ast.Tuple(ctx=ast.Store()):
            yield "unpacking"
        case ast.If(orelse=[_, *_]):
            yield "elif" if is_elif(node) else "else"
        case ast.For() | ast.While():
            yield from ["loop else"] * bool(node.orelse)
            yield from ("nested loop" for each in inside(node) if isinstance(each, LOOPS))
        case ast.Try():
            yield from ["try else"] * bool(node.orelse) + ["finally"] * bool(node.finalbody)
        case ast.ExceptHandler(name=str()):
            yield "except as"
        case ast.keyword():
            yield f"{node.arg}=" if node.arg in ("end", "sep", "key", "reverse") else "keyword argument"
        case ast.arguments():
            yield from ["default value"] * bool(node.defaults) + ["*args"] * bool(node.vararg)
            yield from ["**kwargs"] * bool(node.kwarg) + ["keyword-only"] * bool(node.kwonlyargs)
        case ast.FunctionDef(name=name):
            yield from [name] * name.startswith("__") + ["decorator"] * bool(node.decorator_list)
            for each in inside(node):
                if isinstance(each, ast.FunctionDef):
                    yield "nested def"
                if isinstance(each, ast.Call) and isinstance(each.func, ast.Name) and each.func.id == name:
                    yield "recursion"
        case ast.ClassDef(bases=[_, *_]):
            yield "inheritance"
        case ast.Import():
            yield from (f"import {each.name}" for each in node.names)
        case ast.ImportFrom():
            yield from (f"{node.module}.{each.name}" for each in node.names)


def own_names(nodes: list[ast.AST]) -> set[str]:
    names = set()
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()) | ast.arg(arg=name):
                names.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.alias(name=name):
                names.add(name)
    return names


def borrowed_names(nodes: list[ast.AST]) -> Iterator[str]:
    """Built-ins, errors, methods and what modules hold. A name that Python lacks is a mistake, and not a feature."""
    own = own_names(nodes)
    methods = {name for kind in (str, list, dict, set, float, io.TextIOWrapper, Exception) for name in dir(kind)}
    modules = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    for node in nodes:
        match node:
            case ast.Name(id=name) if name not in own and (name in ISLAND or hasattr(builtins, name)):
                yield name if name[0].isupper() or name[0] == "_" else f"{name}()"
            case ast.Attribute(value=ast.Name(id=module)) if module in modules:
                yield f"{module}.{node.attr}"
            case ast.Attribute(attr=name) if name not in own and (name in methods or name.startswith("__")):
                yield f".{name}()"


def in_code(code: str) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError:
        return set()
    kinds = {type(node).__name__ for node in nodes} - SILENT
    found = {NAMED.get(kind, kind.lower()) for kind in kinds}
    found.update(borrowed_names(nodes), *map(shapes_of, nodes))
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT:
            found.add("comment")
        elif "\\" in token.string:
            found.add("escape")
    return found


def in_words(text: str) -> set[str]:
    """The errors that it names, and the functions and methods that it shows being called."""
    spans = " ".join(text.split("`")[1::2])
    calls = [f"{'x.' if dot else ''}{name}()" for dot, name in re.findall(r"(\.?)\b([a-z_]+)\(", spans)]
    errors = re.findall(r"\b[A-Z]\w*Error\b", text)
    return in_code("\n".join(calls + errors))


def features_of(pieces: str) -> str:
    codes, texts = json.loads(pieces)
    return json.dumps(sorted(set().union(*map(in_code, codes), *map(in_words, texts))))
