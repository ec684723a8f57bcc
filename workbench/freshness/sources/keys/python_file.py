"""Top-level and class-level names in Python."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator
from itertools import islice

from ..document import digest_of
from ..verdict import UncheckableError
from .values import OTHER_ANCHOR, KeyPath, Value, WorkLimit, require_shallow, scalar, unparsable

# A statement, and the conditions and branches that enclose it.
Guarded = tuple[ast.AST, tuple[object, ...]]
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
# Limit the input instead of using a timeout: `ast.parse` holds the GIL, so it would block the turn.
MAX_TOKENS = 100_000
TOKEN = re.compile(r"\w+|\S")
BRANCHES = ("body", "orelse", "finalbody", "handlers", "cases")
# Methods that count as mutating even if their result is used. Other such calls (`NAME.upper()`) only read.
CHANGING_METHODS = re.compile(
    r"(?:add|append|clear|discard|extend|insert|pop|remove|reverse|setdefault|sort|update)(?:left|item)?"
)


class Scope:
    """The statements of a module or a class, by the name that they set or change."""

    def __init__(self, node: ast.AST) -> None:
        self.setting: dict[str, list[Guarded]] = {}
        self.changing: dict[str, list[tuple[KeyPath, Guarded]]] = {}
        for statement, guards in _statements(node, ()):
            for name, part in () if _is_block(statement) else _names_set_by(statement):
                self.setting.setdefault(name, []).append((part, guards))
            for path in sorted(set(_changed_by(statement))):
                self.changing.setdefault(path[0], []).append((path, (statement, guards)))


class Parsed:
    def __init__(self, text: str) -> None:
        if any(islice(TOKEN.finditer(text), MAX_TOKENS, None)):
            raise UncheckableError(
                f"the file has more than {MAX_TOKENS:,} words and symbols", "over_limit", OTHER_ANCHOR
            )
        try:
            # Python would print its warnings about the user's code into the chat's terminal.
            with warnings.catch_warnings(action="ignore"):
                self._module = ast.parse(text)
        except (SyntaxError, ValueError, MemoryError) as error:
            # Name the Python version in the error, since the project may be written for a newer one.
            language = f"Python {sys.version_info.major}.{sys.version_info.minor}"
            raise unparsable(language, getattr(error, "lineno", None)) from None
        self._lines = text.split("\n")
        self._scopes: dict[ast.AST, Scope] = {}

    def look_up(self, path: KeyPath) -> Value | None:
        """A name's value is every statement that sets or changes it, in its own scope or one around it."""
        found: list[Guarded] = [(self._module, ())]
        changes: list[Guarded] = []
        is_assigned = False
        for step, name in enumerate(path):
            scopes = [
                (self._scope(node), outer)
                for node, outer in found
                if isinstance(node, ast.Module | ast.ClassDef)
            ]
            found = []
            for scope, outer in scopes:
                found += [(statement, outer + guards) for statement, guards in scope.setting.get(name, ())]
                for changed, (statement, guards) in scope.changing.get(name, ()):
                    if all(one == other for one, other in zip(changed, path[step:], strict=False)):
                        changes.append((statement, outer + guards))
                        # Only an exact match defines the name: `Config = Other` affects `Config.PORT` but
                        # doesn't create it.
                        is_assigned |= changed == path[step:]
        if not (found or is_assigned):
            return None
        nodes = [statement for statement, _ in found + changes]
        effort = WorkLimit(5 * MAX_TOKENS)
        digest, strict = (digest_of(_canonical(each, 0, effort)) for each in (found, changes))
        inputs = self._inputs(nodes, path)
        inputs_digest = digest_of(_canonical(inputs, 0, effort)) if inputs else ""
        return Value(digest, _span(nodes[0]).start + 1, self._source_text(nodes), strict, inputs_digest)

    def _inputs(self, nodes: list[ast.AST], path: KeyPath) -> list[list[Guarded]]:
        """What assigns the names that these statements compute their value from, and those in turn."""
        scopes = [self._scope(self._module)]
        for name in path[:-1]:
            classes = (node for scope in scopes for node, _ in scope.setting.get(name, ()))
            scopes += [self._scope(node) for node in classes if isinstance(node, ast.ClassDef)]
        inputs: dict[str, list[Guarded]] = {}
        waiting: list[ast.AST] = [node for node in nodes if isinstance(node, ASSIGNMENTS)]
        while waiting:
            for used in ast.walk(waiting.pop()):
                if isinstance(used, ast.Name) and used.id not in inputs:
                    setting = (one for scope in scopes for one in scope.setting.get(used.id, ()))
                    inputs[used.id] = [
                        one for one in setting if isinstance(one[0], ASSIGNMENTS) and one[0] not in nodes
                    ]
                    waiting += (statement for statement, _ in inputs[used.id])
        return [inputs[name] for name in sorted(inputs) if inputs[name]]

    def _scope(self, node: ast.AST) -> Scope:
        return self._scopes.get(node) or self._scopes.setdefault(node, Scope(node))

    def _source_text(self, nodes: list[ast.AST]) -> str:
        return "\n".join(self._lines[at] for at in sorted({at for node in nodes for at in _span(node)}))


def _span(node: ast.AST) -> range:
    located = getattr(node, "pattern", node)
    return range(getattr(located, "lineno", 1) - 1, getattr(located, "end_lineno", 1))


def _statements(block: ast.AST, guards: tuple[object, ...]) -> Iterator[Guarded]:
    is_scope = isinstance(block, ast.Module | ast.ClassDef)
    header = [value for field, value in ast.iter_fields(block) if field not in BRANCHES]
    for branch in BRANCHES:
        inner = guards if is_scope else (*guards, branch, header)
        for statement in getattr(block, branch, ()):
            yield statement, inner
            if _is_block(statement):
                yield from _statements(statement, inner)


def _is_block(statement: ast.AST) -> bool:
    """Whether it holds other statements of the same scope."""
    return not isinstance(statement, DEFINITIONS) and any(hasattr(statement, name) for name in BRANCHES)


def _names_set_by(statement: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(statement, DEFINITIONS):
        yield statement.name, statement
    elif isinstance(statement, ast.Import | ast.ImportFrom):
        for alias in statement.names:
            # Split the import by name, so that a change to the other names doesn't make this one STALE.
            alone = type(statement)(**{**dict(ast.iter_fields(statement)), "names": [alias]})
            yield alias.asname or alias.name.partition(".")[0], ast.copy_location(alone, alias)
    elif isinstance(statement, ast.Expr):
        # A method call such as `HOSTS.append(…)` counts as setting the name.
        if isinstance(statement.value, ast.Call) and isinstance(statement.value.func, ast.Attribute):
            yield from ((name, statement) for name in _roots(statement.value.func))
    else:
        single = [getattr(statement, field, None) for field in ("target", "name")]
        for target in getattr(statement, "targets", single):
            yield from ((name, statement) for name in _roots(target))


def _roots(target: ast.AST | None) -> Iterator[str]:
    if isinstance(target, ast.Name):
        yield target.id
    elif isinstance(target, ast.Tuple | ast.List):
        for item in target.elts:
            yield from _roots(item)
    elif isinstance(target, ast.Attribute | ast.Subscript | ast.Starred):
        yield from _roots(target.value)


def _canonical(node: object, depth: int, effort: WorkLimit) -> str:
    """Like `ast.dump`, but the same on every version of Python, and blind to what a formatter changes."""
    require_shallow(depth)
    effort.spend(1)
    if isinstance(node, list | tuple):
        return f"[{','.join(_canonical(item, depth, effort) for item in node)}]"
    if isinstance(node, ast.Constant) or not isinstance(node, ast.AST):
        spelled = scalar(getattr(node, "value", node))
        effort.spend(len(spelled) // 100)
        return spelled
    if isinstance(node, ast.Expr) and isinstance(text := getattr(node.value, "value", None), str):
        return f"Docstring({scalar(text.split())})"
    if isinstance(node, ast.Set):
        return f"Set({sorted(_canonical(item, depth + 1, effort) for item in node.elts)})"
    if isinstance(node, ast.Dict) and all(isinstance(key, ast.Constant) for key in node.keys):
        # As in Python, the last of two equal keys wins.
        pairs = zip(node.keys, node.values, strict=True)
        members = {
            _canonical(key, depth + 1, effort): _canonical(value, depth + 1, effort) for key, value in pairs
        }
        return f"Dict({','.join(f'{key}:{members[key]}' for key in sorted(members))})"
    fields = (
        f"{name}={_canonical(value, depth + 1, effort)}" for name, value in ast.iter_fields(node) if value
    )
    return f"{type(node).__name__}({','.join(fields)})"


def _changed_by(statement: ast.AST) -> Iterator[KeyPath]:
    """As ("Config", "PORT") for `Config.PORT = 1`. The statements inside a block are left out."""
    for node in _parts(statement):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                path = _path(owner)
            case ast.Call(ast.Attribute(owner, method)) if CHANGING_METHODS.fullmatch(method):
                path = _path(owner)
            case ast.Call(ast.Name("setattr" | "delattr"), [owner, ast.Constant(str(name)), *_]):
                path = _path(ast.Attribute(owner, name))
            case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
                path = (name,)
            case _:
                path = _path(node) if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del) else ()
        if path:
            yield path


def _parts(statement: ast.AST) -> Iterator[ast.AST]:
    waiting = [statement]
    while waiting:
        yield (node := waiting.pop())
        for field, value in ast.iter_fields(node):
            is_own_variable = isinstance(node, ast.comprehension) and field == "target"
            if not is_own_variable and (field not in BRANCHES or isinstance(node, ast.IfExp)):
                children = value if isinstance(value, list) else [value]
                waiting += [child for child in children if isinstance(child, ast.AST)]


def _path(node: ast.AST) -> KeyPath:
    match node:
        case ast.Name(name):
            return (name,)
        case ast.Attribute(owner, name):
            return (*path, name) if (path := _path(owner)) else ()
        case ast.Subscript(owner) | ast.Call(ast.Attribute(owner)):
            return _path(owner)
    return ()
