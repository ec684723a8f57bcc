"""Whether a line or a name changed between two versions of a Python file. It imports nothing of Workbench.

It sees both texts whole, where an anchor has only a few hashes of the older one. Each function answers
True for changed, False for unchanged, and None where two honest readers could disagree.
"""

import ast
import difflib
import re
from collections import Counter
from functools import cache


class Version:
    def __init__(self, text: str) -> None:
        self.lines = text.removesuffix("\n").split("\n")
        self.counts = Counter(self.lines)
        # The innermost function or class of each line.
        self.owners = [""] * len(self.lines)
        self.definitions: dict[str, list[str]] = {}
        self._visit(ast.parse(text), "", named=True)
        self.owned = Counter(zip(self.owners, self.lines, strict=True))

    def _visit(self, parent: ast.AST, owner: str, *, named: bool) -> None:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
                for at in range(first - 1, node.end_lineno or first):
                    self.owners[at] = owner + node.name
                if named:
                    self.definitions.setdefault(owner + node.name, []).append(ast.unparse(node))
                self._visit(node, f"{owner}{node.name}.", named=named and isinstance(node, ast.ClassDef))
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    if named and isinstance(target, ast.Name):
                        self.definitions.setdefault(owner + target.id, []).append(ast.unparse(node))
            else:
                self._visit(node, owner, named=named)


# Most files are the same in the next release.
_version = cache(Version)


class Oracle:
    def __init__(self, old: str, new: str) -> None:
        self.old, self.new = _version(old), _version(new)
        matcher = difflib.SequenceMatcher(None, self.old.lines, self.new.lines, autojunk=False)
        blocks = [difflib.Match(0, 0, len(self.old.lines))] if old == new else matcher.get_matching_blocks()
        self._kept = {a + n: b + n for a, b, size in blocks for n in range(size)}

    def line_changed(self, at: int) -> bool | None:
        text, owner = self.old.lines[at], self.old.owners[at]
        if not self.new.counts[text]:
            return True
        if self.old.counts[text] == self.new.counts[text] == 1:
            return False
        if at in self._kept:
            return False if self.new.owners[self._kept[at]] == owner else None
        # The diff dropped it and its function has fewer of them, so a copy elsewhere is another line.
        lost = self.new.owned[owner, text] < self.old.owned[owner, text]
        return True if lost and self.old.counts[text] > 1 else None

    def name_changed(self, name: str) -> bool | None:
        before, after = self.old.definitions[name], self.new.definitions.get(name, [])
        if before == after:
            return False
        # The same words in another order, or spaced otherwise, may or may not be the same value.
        return None if _words(before) == _words(after) else True


def _words(statements: list[str]) -> list[str]:
    return sorted(re.findall(r"\w+|\S", " ".join(statements)))
