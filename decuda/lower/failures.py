"""Why a function, and with it every kernel that reaches it, cannot be lowered."""

from decuda.ir.nodes import Cause, Position


class Failure(Exception):
    """Raised with no position, it takes that of the innermost construct in the user's own code."""

    def __init__(self, id: str, message: str, position: Position | None = None) -> None:
        super().__init__(id, message)
        self.id, self.message, self.position = id, message, position

    def at(self, position: Position) -> "Failure":
        """With this position, unless it has one."""
        return Failure(self.id, self.message, self.position or position)

    @property
    def cause(self) -> Cause:
        assert self.position
        return Cause(self.id, self.message, self.position)

    def again(self) -> "Failure":
        return Failure(self.id, self.message, self.position)


def unsupported(construct: str, id: str = "decuda-device-construct") -> Failure:
    return Failure(id, f"{construct} cannot be translated")


def undefined(name: str) -> Failure:
    return Failure(
        "decuda-device-definition", f"device code uses '{name}', which has no device definition here"
    )


def ill_formed(message: str, position: Position | None = None) -> Failure:
    return Failure("decuda-device-error", message, position)
