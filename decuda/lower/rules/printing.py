"""`printf`, with its format taken apart so that each target can spell it in its own way."""

import re
from functools import partial

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import F32, F64, I32, Float, Int, Pointer, Record
from decuda.lower.clang.binding import Node
from decuda.lower.clang.expressions import literal_text
from decuda.lower.failures import unsupported
from decuda.lower.frame import Frame, Use

_CONVERSION = re.compile(
    r"%([-+ #0]*(?:\d+|\*)?(?:\.(?:\d*|\*))?)(hh|h|ll|l|z|t|j|L|)(?![\d.*])(.?)", re.DOTALL
)
_LENGTH_BITS = {"hh": 8, "h": 16, "": 32}

Piece = str | ir.Placeholder


def print_formatted(frame: Frame, arguments: list[Node], use: Use) -> Expression:
    format = literal_text(arguments[0])
    if format is None:
        raise unsupported("a printf whose format is not a string literal")
    format = format.partition("\0")[0]
    values = frame.in_order(partial(frame.value, argument) for argument in arguments[1:])[::-1]
    pieces: list[Piece] = []
    end, is_plain = 0, use is Use.EFFECTS
    for match in _CONVERSION.finditer(format):
        options, length, conversion = match.groups()
        pieces.append(format[end : match.start()])
        end = match.end()
        if conversion == "%":
            pieces.append("%")
            continue
        is_plain &= conversion not in ("s", "p") and "*" not in options
        if len(values) <= options.count("*"):
            raise unsupported("a printf with too few arguments")
        options = re.sub(r"\*", lambda _: _width(values.pop(), pieces), options)
        pieces.append(ir.Placeholder(options, conversion, _converted(values.pop(), length, conversion)))
    _print(frame, [*pieces, format[end:]], is_plain)
    return ir.Constant(I32, len(arguments) - 1)  # as CUDA's does


def _width(value: Expression, pieces: list[Piece]) -> str:
    if isinstance(value, ir.Constant) and value.value >= 0:
        return str(int(value.value))
    if not isinstance(value.type, Int):
        raise unsupported("a printf width that is not an integer")
    pieces.append(ir.Placeholder("", "*", build.convert(value, I32)))
    return "*"


def _converted(value: Expression, length: str, conversion: str) -> Expression:
    if conversion and conversion in "diuoxXc" and not isinstance(value.type, Float | Record):
        is_signed = conversion in "dic"
        bits = 32 if conversion == "c" else _LENGTH_BITS.get(length, 64)
        return build.convert(build.convert(value, Int(bits, is_signed)), Int(max(bits, 32), is_signed))
    if conversion and conversion in "fFeEgGaA" and value.type == F64:
        # A device without doubles can still print a float.
        return value.operand if isinstance(value, ir.Convert) and value.operand.type == F32 else value
    if conversion in ("s", "p") and isinstance(value.type, Pointer):
        return value
    raise unsupported(f"printf's '%{length}{conversion}' with this argument")


def _print(frame: Frame, pieces: list[Piece], is_plain: bool = False) -> None:
    done: list[Piece] = []
    for position, piece in enumerate(pieces):
        if isinstance(piece, ir.Placeholder) and piece.conversion == "s":
            value, rest = piece.value, pieces[position + 1 :]
            if isinstance(value, ir.Conditional) and "*" not in piece.options:
                branches = []
                for choice in (value.then, value.otherwise):
                    with frame.collecting() as branch:
                        _print(frame, [*done, piece._replace(value=choice), *rest])
                    branches.append(branch)
                return frame.branch(value.condition, *branches)
            text = _known_text(value)
            if text is not None and "*" not in piece.options:
                piece = f"%{piece.options}s" % text
        if isinstance(piece, str) and done and isinstance(done[-1], str):
            done[-1] += piece
        elif piece:
            done.append(piece)
    if done:
        frame.emit(ir.Print(done, is_plain, position=frame.position))
    return None


def _known_text(pointer: Expression) -> str | None:
    match pointer:
        case ir.AddressOf(_, ir.Index(_, ir.Var(variable), ir.Constant(_, 0))) if variable.const:
            items = variable.initial.items if isinstance(variable.initial, ir.Aggregate) else None
            if items is not None:
                text = "".join(chr(int(item.value) % 256) for item in items if isinstance(item, ir.Constant))
                return text.partition("\0")[0]
    return None
