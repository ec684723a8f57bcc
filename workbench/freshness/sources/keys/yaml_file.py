"""Keys in YAML. The file is composed into nodes and no further, so no tag builds an object."""

from contextlib import suppress
from typing import Any

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scanner import Scanner

from ..document import digest_of
from ..verdict import UncheckableError
from .values import OTHER_ANCHOR, KeyPath, Value, WorkLimit, descend, require_shallow, scalar, unparsable

STANDARD = "tag:yaml.org,2002:"
MAX_TOKENS = 60_000
MAX_BRACKETS = 20
MAX_MERGED = 100_000
# The node that names a member, and the member.
Member = tuple[Node, Node]


class BoundedScanner(Scanner):
    """Limits tokens and bracket depth, as scanning time is proportional to their product."""

    def fetch_more_tokens(self) -> Any:
        require_shallow(self.flow_level, MAX_BRACKETS)
        if self.tokens_taken > MAX_TOKENS:
            raise UncheckableError(
                f"the file has more than {MAX_TOKENS:,} YAML tokens", "over_limit", OTHER_ANCHOR
            )
        return super().fetch_more_tokens()


class Parsed:
    def __init__(self, text: str) -> None:
        self._text = text
        self._yaml = YAML(typ="safe", pure=True)
        self._yaml.Scanner = BoundedScanner
        self._yaml.composer.warn_double_anchors = False
        try:
            self._documents: list[Node] = list(self._yaml.compose_all(text))
        # A bad escape or %YAML directive comes out as one of the built-in errors.
        except (YAMLError, ValueError, OverflowError, KeyError, AssertionError) as error:
            mark = getattr(error, "problem_mark", None)
            raise unparsable("YAML", mark and mark.line + 1) from None
        # Cache by node: aliases can make a small file expand into a huge value.
        self._digests: dict[tuple[int, bool], str] = {}
        self._known_members: dict[int, dict[str, Member]] = {}
        self._merging = WorkLimit(MAX_MERGED)
        self._yaml_1_1 = VersionedResolver(version=(1, 1))

    def look_up(self, path: KeyPath) -> Value | None:
        """In a file of several documents, the key stands for its value in each that has it."""
        reached = (
            descend((root, root), path, lambda at: self._members(at[1], 0)) for root in self._documents
        )
        found = [member for member, _ in filter(None, reached)]
        if not found:
            return None
        digest, strict = (
            digest_of(" ".join(self._digest(value, 0, spelled) for _, value in found))
            for spelled in (False, True)
        )
        return Value(
            digest, found[0][0].start_mark.line + 1, "\n".join(map(self._source_text, found)), strict
        )

    def _source_text(self, member: Member) -> str:
        name, value = (self._text[node.start_mark.index : node.end_mark.index].rstrip() for node in member)
        if member[0] is member[1]:
            return value
        starts = member[1].start_mark
        return (
            f"{name}:"
            + ("\n" + " " * starts.column if starts.line > member[0].end_mark.line else " ")
            + value
        )

    def _members(self, node: Node, depth: int) -> dict[str, Member]:
        """By name, with `<<` merged in."""
        require_shallow(depth)
        if isinstance(node, SequenceNode):
            return {str(at): (item, item) for at, item in enumerate(node.value)}
        if isinstance(node, MappingNode) and id(node) not in self._known_members:
            members: dict[str, Member] = {}
            for name, value in node.value:
                if name.tag == f"{STANDARD}merge":
                    for merged in value.value if isinstance(value, SequenceNode) else [value]:
                        members = self._members(merged, depth + 1) | members
                        self._merging.spend(1 + len(members))
                else:
                    text = (
                        name.value if isinstance(name, ScalarNode) else self._digest(name, depth + 1, False)
                    )
                    members[text] = name, value
            self._known_members[id(node)] = members
        return self._known_members.get(id(node), {})

    def _digest(self, node: Node, depth: int, spelled: bool) -> str:
        if (id(node), spelled) not in self._digests:
            if isinstance(node, ScalarNode):
                content = self._spelling(node) if spelled else scalar(self._scalar(node))
            else:
                members = self._members(node, depth).items()
                content = ascii(
                    sorted((name, self._digest(value, depth + 1, spelled)) for name, (_, value) in members)
                )
            self._digests[id(node), spelled] = digest_of(f"{node.tag} {content}")
        return self._digests[id(node), spelled]

    def _spelling(self, node: ScalarNode) -> str:
        """Programs differ on what `3.10`, `0644` and a bare `no` mean, so how they are written counts."""
        if node.tag == f"{STANDARD}null":
            return ""
        return f"{self._yaml_1_1.resolve(ScalarNode, node.value, (not node.style, True))} {node.value}"

    def _scalar(self, node: ScalarNode) -> Any:
        """`0x10` as 16 and `~` as null. Text that its tag doesn't fit stays text."""
        kind = str(node.tag).removeprefix(STANDARD)
        if kind in {"int", "float", "bool", "null"}:
            with suppress(ValueError, LookupError):
                return getattr(self._yaml.constructor, f"construct_yaml_{kind}")(node)
        return node.value
