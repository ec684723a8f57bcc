"""Which names and attributes a Python statement may change, as far as its own text tells."""

import ast
import re
from collections.abc import Iterator

from .values import KeyPath

BRANCHES = ("body", "orelse", "finalbody", "handlers", "cases")
# A call whose result is used mostly just reads, as `NAME.upper()` does, unless it is one of these.
CHANGING_METHODS = re.compile(
    r"(?:add|append|clear|discard|extend|insert|pop|remove|reverse|setdefault|sort|update)(?:left|item)?"
)


def changed_by(statement: ast.AST) -> Iterator[KeyPath]:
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
