"""Keys in YAML. The file is composed into nodes and no further, so no tag builds an object."""

from contextlib import suppress
from typing import Any

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scanner import Scanner

from ..document import digest_of
from ..verdict import UncheckableError
from .values import KeyPath, Value, next_name, require_shallow, scalar, unparsable

STANDARD = "tag:yaml.org,2002:"
MAX_TOKENS = 60_000
MAX_BRACKETS = 20


class BoundedScanner(Scanner):
    """The scanner's time goes by its tokens, times how deep in brackets they are."""

    def fetch_more_tokens(self) -> Any:
        require_shallow(self.flow_level, MAX_BRACKETS)
        if self.tokens_taken > MAX_TOKENS:
            raise UncheckableError(f"the file has more than {MAX_TOKENS:,} YAML tokens", "over_limit")
        return super().fetch_more_tokens()


class Parsed:
    def __init__(self, text: str) -> None:
        self._yaml = YAML(typ="safe", pure=True)
        self._yaml.Scanner = BoundedScanner
        self._yaml.composer.warn_double_anchors = False
        try:
            self._documents: list[Node] = list(self._yaml.compose_all(text))
        # A bad escape or %YAML directive comes out as one of the built-in errors.
        except (YAMLError, ValueError, OverflowError, KeyError, AssertionError) as error:
            mark = getattr(error, "problem_mark", None)
            raise unparsable("YAML", mark and mark.line + 1) from None
        # Aliases let a small file stand for a huge value, so each node is worked out once.
        self._digests: dict[int, str] = {}
        self._known_members: dict[int, dict[str, tuple[Node, Node]]] = {}

    def look_up(self, path: KeyPath) -> Value | None:
        """In a file of several documents, the key stands for its value in each that has it."""
        found = [member for root in self._documents if (member := self._descend(root, path))]
        if not found:
            return None
        digest = digest_of(" ".join(self._digest(value, 0) for _, value in found))
        return Value(digest, found[0][0].start_mark.line + 1)

    def _descend(self, root: Node, path: KeyPath) -> tuple[Node, Node] | None:
        member = root, root
        while path:
            members = self._members(member[1], 0)
            if not (step := next_name(path, members)):
                return None
            member, path = members[step[0]], step[1]
        return member

    def _members(self, node: Node, depth: int) -> dict[str, tuple[Node, Node]]:
        """The node that names each member, and the member, with `<<` merged in."""
        require_shallow(depth)
        if isinstance(node, SequenceNode):
            return {str(at): (item, item) for at, item in enumerate(node.value)}
        if isinstance(node, MappingNode) and id(node) not in self._known_members:
            members: dict[str, tuple[Node, Node]] = {}
            for name, value in node.value:
                if name.tag == f"{STANDARD}merge":
                    for merged in value.value if isinstance(value, SequenceNode) else [value]:
                        members = self._members(merged, depth + 1) | members
                else:
                    members[name.value if isinstance(name, ScalarNode) else self._digest(name, depth + 1)] = (
                        name,
                        value,
                    )
            self._known_members[id(node)] = members
        return self._known_members.get(id(node), {})

    def _digest(self, node: Node, depth: int) -> str:
        if id(node) not in self._digests:
            if isinstance(node, ScalarNode):
                content = scalar(self._scalar(node))
            else:
                members = self._members(node, depth).items()
                content = ascii(
                    sorted((name, self._digest(value, depth + 1)) for name, (_, value) in members)
                )
            self._digests[id(node)] = digest_of(f"{node.tag} {content}")
        return self._digests[id(node)]

    def _scalar(self, node: ScalarNode) -> Any:
        """`0x10` as 16 and `~` as null. Text that its tag doesn't fit stays text."""
        kind = str(node.tag).removeprefix(STANDARD)
        if kind in {"int", "float", "bool", "null"}:
            with suppress(ValueError, LookupError):
                return getattr(self._yaml.constructor, f"construct_yaml_{kind}")(node)
        return node.value
