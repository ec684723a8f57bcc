from ...core.operation import Operation

OPERATIONS: list[Operation] = []
