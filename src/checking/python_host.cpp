#include "checking/python_host.h"

namespace stonestep::checks {

const char *pythonHost()
{
    return R"py(
import sys
sys.path[:] = [folder for folder in sys.path if folder]  # A learner's json.py must not replace Python's.
import __future__, ast, builtins, inspect, json, numbers, os, traceback, types

PATH, OWN_NAME, KIND = sys.argv[1:]
USUAL_NAMES = ["solve", OWN_NAME, "stoneGameVII", "maxCoins", "minCost", "mergeStones",
               "longestPalindromeSubseq"]
COUNTS = {"n", "size", "length", "count"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
ESSENTIALS = DEFINITIONS + (ast.Import, ast.ImportFrom)


class Unclear(Exception):
    """Holds the names of the functions that could be meant."""


def ready_names():
    """What LeetCode imports for every solution."""
    names = {}
    for name in "typing functools itertools collections heapq bisect math".split():
        module = __import__(name)
        names.update({key: getattr(module, key) for key in getattr(module, "__all__", dir(module))})
        names[name] = module
    names["sys"] = sys
    return {key: value for key, value in names.items() if not hasattr(builtins, key)}


def names_in(node):
    return {getattr(part, "id", None) or getattr(part, "attr", None) for part in ast.walk(node)} - {None}


def statements_of(tree):
    """Leaves out test code, which uses the file's functions and gives them nothing that they need."""
    definitions = [node for node in tree.body if isinstance(node, DEFINITIONS)]
    defined = {node.name for node in definitions}
    needed = defined.union(*map(names_in, definitions))
    for node in tree.body:
        targets = [node.target] if isinstance(node, ast.AnnAssign) else getattr(node, "targets", [])
        is_needed = any(names_in(target) & needed for target in targets)
        if isinstance(node, ESSENTIALS) or is_needed or not names_in(node) & defined:
            flags = __future__.annotations.compiler_flag
            yield isinstance(node, ESSENTIALS), compile(ast.Module([node], []), PATH, "exec", flags)


def load(statements, ready):
    """Runs the file afresh, so that a global memo cannot carry one row's values into the next."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(ready, __file__=PATH)
    for is_essential, code in statements:
        try:
            exec(code, vars(module))
        except BaseException:  # Such as a line that reads the input, of which there is none.
            if is_essential:
                raise
    return module


def arguments_for(function, row):
    """None if the function does not take a row."""
    required = [each.name.lower() for each in inspect.signature(function).parameters.values()
                if each.default is each.empty and each.kind <= each.POSITIONAL_OR_KEYWORD]
    row = row[:]
    if len(required) == 1:
        return [row]
    if KIND == "stick" and len(required) == 2:
        length = max(row)
        row.remove(length)
        return [row, length] if required[1] in COUNTS else [length, row]
    known = {"k": 2, "keys": list(range(1, len(row) + 1)), **dict.fromkeys(COUNTS, len(row))}
    if sum(name not in known for name in required) != 1:
        return None
    return [known.get(name, row) for name in required]


def function_names(tree):
    """Whether they are methods of Solution, their names, and those of them that no other one calls."""
    solutions = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == "Solution"]
    functions = [node for node in (solutions[-1] if solutions else tree).body
                 if isinstance(node, ast.FunctionDef) and not node.name.startswith(("__", "test"))]
    callers = [node for node in functions if node.args.args and node.name != "main"]
    called = set().union(*(names_in(node) - {node.name} for node in callers))
    names = list(dict.fromkeys(node.name for node in functions))
    return bool(solutions), names, [name for name in names if name not in called and name != "main"]


def answer(module, functions, row):
    are_methods, names, uncalled = functions
    owner = module.Solution() if are_methods else module
    fitting = [name for name in names if arguments_for(getattr(owner, name), row) is not None]
    outermost = [name for name in fitting if name in uncalled]
    chosen = [name for name in USUAL_NAMES if name in (outermost or fitting)][:1] or outermost
    if len(chosen) != 1:
        raise Unclear(", ".join(chosen))
    function = getattr(owner, chosen[0])
    value = function(*arguments_for(function, row))
    is_whole = isinstance(value, numbers.Real) and not isinstance(value, bool) and value % 1 == 0
    return str(int(value)) if is_whole else repr(value)


def message_of(error):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == PATH]
    place = "".join(f"{os.path.basename(PATH)}, line {frame.lineno}: {frame.line}\n" for frame in frames[-1:])
    return place + traceback.format_exception_only(type(error), error)[-1]


def main():
    rows, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    ready = ready_names()
    sys.path.append(os.path.dirname(os.path.abspath(PATH)))
    sys.argv[:] = [PATH]
    try:
        with open(PATH, "rb") as file:
            tree = ast.parse(file.read(), PATH)
        statements, functions = list(statements_of(tree)), function_names(tree)
    except (SyntaxError, ValueError) as error:
        print(json.dumps({"unreadable": str(error)}), file=replies, flush=True)
        return
    for line in rows:
        try:
            reply = {"returned": answer(load(statements, ready), functions, json.loads(line)[0])[:200]}
        except Unclear as error:
            reply = {"functions": str(error)}
        except BaseException as error:
            reply = {"raised": message_of(error)[:1000]}
        print(json.dumps(reply), file=replies, flush=True)


main()
)py";
}

} // namespace stonestep::checks
