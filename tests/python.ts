import { loadPyodide } from 'pyodide';

const RUNNER = `
import ast, contextlib, io, json

def run(source):
    tree = ast.parse(source)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    names, printed, value, error = {}, io.StringIO(), None, None
    try:
        with contextlib.redirect_stdout(printed):
            exec(compile(tree, "<question>", "exec"), names)
            if last:
                value = eval(compile(ast.Expression(last.value), "<question>", "eval"), names)
    except Exception as raised:
        error = type(raised).__name__
    return json.dumps({"output": printed.getvalue(), "value": repr(value), "error": error})

run
`;

/** Runs code in CPython, and gives what it printed, the value of its last line and what it raised. */
export async function startPython() {
  const run = (await loadPyodide()).runPython(RUNNER);
  return (code) => JSON.parse(run(code));
}
