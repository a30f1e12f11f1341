"""Where groups of lanes wait for each other: barriers, and warp operations as on Volta and later."""

from dataclasses import dataclass

from decuda.ir.intrinsics import BARRIERS, SHUFFLES, Primitive
from tests.oracle.memory import UndefinedError


@dataclass
class Arrival:
    group: object
    primitive: Primitive
    site: tuple  # the calls that led here, then the operation
    arguments: dict  # by lane
    results: dict | None = None  # by lane, once the others have come
    past: int = 0  # what the meeting puts before the group's next step


def meet(arrivals, warps):
    """Completes a meeting of each warp that can have one, or else the block's barrier.

    It is called when no group can run. A thread that is not among the arrivals has then either returned, or
    is idle until its warp reconverges. A barrier takes the idle ones for returned, and holds them to that.
    """
    met = [_meet_in_warp([each for each in arrivals if each.group.warp is warp], warp) for warp in warps]
    if any(met):
        return
    if any(arrival.primitive not in BARRIERS for arrival in arrivals):
        raise UndefinedError("a warp operation waits for a lane that does not come")
    if len({arrival.site for arrival in arrivals}) > 1:
        raise UndefinedError("threads wait at different barriers")
    past, count = 0, 0
    for warp in warps:
        past |= warp.past_of_returned
        warp.skipped_barrier = set(warp.running)
    for arrival in arrivals:
        past |= arrival.group.past
        count += sum(any(arguments) for arguments in arrival.arguments.values())
        arrival.group.warp.skipped_barrier -= arrival.arguments.keys()
    for arrival in arrivals:
        arrival.results, arrival.past = dict.fromkeys(arrival.arguments, count), past


def _meet_in_warp(arrivals, warp):
    """Lanes meet if they wait at the same kind of operation with the same mask."""
    arrivals = [arrival for arrival in arrivals if arrival.primitive not in BARRIERS]
    parties = {}
    for arrival in arrivals:
        for lane, (mask, *arguments) in arrival.arguments.items():
            if not mask >> lane & 1:
                raise UndefinedError("a lane is not in its own mask")
            parties.setdefault((arrival.primitive, mask), {})[lane] = arguments
    results = {}
    for (primitive, mask), party in parties.items():
        if all(lane in party for lane in warp.running if mask >> lane & 1):
            results |= _results(primitive, party)
    finished = [arrival for arrival in arrivals if arrival.arguments.keys() & results.keys()]
    for arrival in finished:
        if not arrival.arguments.keys() <= results.keys():
            raise UndefinedError("only some lanes of a converged group can go on")
        arrival.results = results
        if arrival.primitive is Primitive.SYNC_WARP:  # shuffles and votes order no memory
            for other in finished:
                if other.primitive is Primitive.SYNC_WARP and _masks(other) == _masks(arrival):
                    arrival.past |= other.group.past
    return bool(finished)


def _masks(arrival):
    return {arguments[0] for arguments in arrival.arguments.values()}


def _results(primitive, party):
    if primitive in SHUFFLES:
        sources = {lane: _source(primitive, lane, *party[lane][1:]) for lane in party}
        if not party.keys() >= set(sources.values()):
            raise UndefinedError("a shuffle reads a lane that takes no part")
        return {lane: party[source][0] for lane, source in sources.items()}
    ballot = sum(1 << lane for lane, arguments in party.items() if any(arguments))
    outcomes = {Primitive.VOTE_ANY: ballot != 0, Primitive.VOTE_ALL: ballot.bit_count() == len(party)}
    return dict.fromkeys(party, outcomes.get(primitive, ballot))


def _source(primitive, lane, operand, width):
    if width not in (1, 2, 4, 8, 16, 32):
        raise UndefinedError("a shuffle's width is no power of two up to 32")
    first, operand = lane - lane % width, operand % 32
    match primitive:
        case Primitive.SHUFFLE:
            return first + operand % width
        case Primitive.SHUFFLE_UP:
            return lane - operand if lane - operand >= first else lane
    source = lane + operand if primitive is Primitive.SHUFFLE_DOWN else lane ^ operand
    return source if source < first + width else lane
