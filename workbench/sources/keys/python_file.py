"""Top-level and class-level names in Python."""

import ast
import sys
import warnings
from collections.abc import Iterator

from ..document import digest_of
from .values import KeyPath, Value, require_shallow, scalar, unparsable

# A statement, and the conditions and branches that it stands under.
Guarded = tuple[ast.AST, tuple[object, ...]]
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
BRANCHES = ("body", "orelse", "finalbody", "handlers", "cases")


class Parsed:
    def __init__(self, text: str) -> None:
        try:
            # Python would print its warnings about the user's code into the chat's terminal.
            with warnings.catch_warnings(action="ignore"):
                self._module = ast.parse(text)
        except (SyntaxError, ValueError, MemoryError) as error:
            # The project may be written for a newer Python than the one that runs Hermes.
            language = f"Python {sys.version_info.major}.{sys.version_info.minor}"
            raise unparsable(language, getattr(error, "lineno", None)) from None
        self._scopes: dict[ast.AST, dict[str, list[Guarded]]] = {}

    def look_up(self, path: KeyPath) -> Value | None:
        """A name's value is every statement of its scope that sets or changes it, in order."""
        found: list[Guarded] = [(self._module, ())]
        for name in path:
            found = [
                (statement, outer + guards)
                for scope, outer in found
                if isinstance(scope, ast.Module | ast.ClassDef)
                for statement, guards in self._names_in(scope).get(name, ())
            ]
        if not found:
            return None
        return Value(digest_of(_canonical(found, 0)), getattr(found[0][0], "lineno", None))

    def _names_in(self, scope: ast.AST) -> dict[str, list[Guarded]]:
        if scope not in self._scopes:
            names: dict[str, list[Guarded]] = {}
            for statement, guards in _statements(scope, ()):
                for name, part in _names_set_by(statement):
                    names.setdefault(name, []).append((part, guards))
            self._scopes[scope] = names
        return self._scopes[scope]


def _statements(block: ast.AST, guards: tuple[object, ...]) -> Iterator[Guarded]:
    is_scope = isinstance(block, ast.Module | ast.ClassDef)
    header = [value for field, value in ast.iter_fields(block) if field not in BRANCHES]
    for branch in BRANCHES:
        inner = guards if is_scope else (*guards, branch, header)
        for statement in getattr(block, branch, ()):
            if isinstance(statement, DEFINITIONS) or not any(hasattr(statement, name) for name in BRANCHES):
                yield statement, inner
            else:
                yield from _statements(statement, inner)


def _names_set_by(statement: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(statement, DEFINITIONS):
        yield statement.name, statement
    elif isinstance(statement, ast.Import | ast.ImportFrom):
        for alias in statement.names:
            # The other names that one statement imports have no bearing on this one.
            alone = type(statement)(**{**dict(ast.iter_fields(statement)), "names": [alias]})
            yield alias.asname or alias.name.partition(".")[0], ast.copy_location(alone, alias)
    elif isinstance(statement, ast.Expr):
        # As in HOSTS.append(…).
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


def _canonical(node: object, depth: int) -> str:
    """Like `ast.dump`, but the same on every version of Python, and blind to what a formatter changes."""
    require_shallow(depth)
    if isinstance(node, list | tuple):
        return f"[{','.join(_canonical(item, depth) for item in node)}]"
    if isinstance(node, ast.Constant):
        return scalar(node.value)
    if not isinstance(node, ast.AST):
        return scalar(node)
    if isinstance(node, ast.Expr) and isinstance(text := getattr(node.value, "value", None), str):
        return f"Docstring({scalar(text.split())})"
    if isinstance(node, ast.Set):
        return f"Set({sorted(_canonical(item, depth + 1) for item in node.elts)})"
    if isinstance(node, ast.Dict) and all(isinstance(key, ast.Constant) for key in node.keys):
        # As in Python, the last of two equal keys wins.
        pairs = zip(node.keys, node.values, strict=True)
        members = {_canonical(key, depth + 1): _canonical(value, depth + 1) for key, value in pairs}
        return f"Dict({','.join(f'{key}:{members[key]}' for key in sorted(members))})"
    fields = (f"{name}={_canonical(value, depth + 1)}" for name, value in ast.iter_fields(node) if value)
    return f"{type(node).__name__}({','.join(fields)})"
