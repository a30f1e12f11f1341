import pytest

from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.types import F32, I8, I32, U32, VOID
from decuda.ir.validate import InvalidModule, validate
from decuda.source import SourceFile

HERE = ir.Position(SourceFile("k.cu", b""), 0)
X, SMALL, STRANGER = ir.Variable("x", I32), ir.Variable("small", I8), ir.Variable("stranger", I32)
ONE = ir.Constant(I32, 1)
VOTE = ir.Intrinsic(U32, Primitive.ACTIVE_MASK, ())


def check(statement, *arguments, result=VOID):
    validate(
        ir.Module(
            functions=[ir.Function("f", result, [X, SMALL], HERE, [statement(*arguments, position=HERE)])]
        )
    )


@pytest.mark.parametrize(
    ("target", "value", "problem"),
    [
        (X, ir.Constant(F32, 1.0), "ill-formed Assign"),
        (X, ir.Binary(I32, "+", ONE, ir.Constant(U32, 1)), "ill-typed"),
        (SMALL, ir.Binary(I8, "+", ir.Var(SMALL), ir.Var(SMALL)), "ill-typed"),
        (X, ir.Convert(I32, VOTE), "has effects"),
        (X, ir.Var(STRANGER), "out of scope"),
    ],
)
def test_a_broken_rule_is_named(target, value, problem):
    with pytest.raises(InvalidModule, match=f"k.cu:1: in f: .*{problem}"):
        check(ir.Assign, ir.Var(target), value)


def test_a_function_with_a_result_must_return():
    check(ir.Return, ONE, result=I32)
    with pytest.raises(InvalidModule, match="runs off the end"):
        check(ir.Assign, ir.Var(X), ONE, result=I32)
