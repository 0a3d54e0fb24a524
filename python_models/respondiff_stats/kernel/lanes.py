"""A SIMD value for compiled code: LANES numbers on which + - * / act at once.

numba does not vectorise loops this short. LLVM lowers these vectors to whatever the CPU has.
An array of lanes is C-contiguous with shape (rows, LANES), in either float type.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, overload, register_model

from respondiff_stats.kernel.jit import compiled

# numba's stubs describe the code generator, not the function that compiled code calls.
intrinsic: Any = extending.intrinsic

LANES = 32
CACHE_LINE_BYTES = 64


class Lanes(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(name=f"Lanes({dtype})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        number = manager.lookup(lanes.dtype).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(number, LANES))


@compiled
def zero_lanes(rows: int, like: np.ndarray) -> np.ndarray:
    """An array of lanes that starts on a cache line: loads that straddle two take twice as long."""
    spare = np.zeros((rows + 1) * LANES, like.dtype)
    start = (CACHE_LINE_BYTES - np.intp(spare.ctypes.data) % CACHE_LINE_BYTES) // spare.itemsize
    return spare[start : start + rows * LANES].reshape((rows, LANES))


def _row_pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = signature.args[0]
    data = context.make_array(array)(context, builder, args[0]).data
    vector = context.get_value_type(Lanes(array.dtype))
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [args[1]])


@intrinsic
def load(_: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, args), align=4)

    return Lanes(array.dtype)(array, types.intp), emit


@intrinsic
def store(_: Any, array: Any, row: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _row_pointer(context, builder, signature, args), align=4)

    return types.void(array, types.intp, Lanes(array.dtype)), emit


@intrinsic
def spread(_: Any, number: Any, like: Any) -> Any:
    """The number in every lane, in the float type of the array `like`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        blank = context.get_value_type(signature.return_type)(ir.Undefined)
        first = builder.insert_element(blank, args[0], cgutils.int32_t(0))
        return builder.shuffle_vector(first, blank, ir.VectorType(cgutils.int32_t, LANES)(None))

    return Lanes(like.dtype)(like.dtype, like), emit


@intrinsic
def any_above(_: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered(">", *args), ir.IntType(LANES))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(left, left), emit


def _lanewise(instruction: Callable[..., Any]) -> Any:
    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        return left(left, left), lambda context, builder, _, args: instruction(builder, *args)

    return apply


def _overload_arithmetic(name: str, *operators: Callable[..., Any]) -> None:
    # "contract" lets a multiplication and an addition fuse.
    apply = _lanewise(lambda builder, a, b: getattr(builder, name)(a, b, flags=["contract"]))
    for each in operators:
        overload(each)(lambda a, b: (lambda a, b: apply(a, b)) if isinstance(a, Lanes) else None)


maximum = _lanewise(lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))
minimum = _lanewise(lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
_overload_arithmetic("fadd", operator.add, operator.iadd)
_overload_arithmetic("fsub", operator.sub, operator.isub)
_overload_arithmetic("fmul", operator.mul, operator.imul)
_overload_arithmetic("fdiv", operator.truediv)
