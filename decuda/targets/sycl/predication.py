"""Bring every thread of a block to every barrier.

NVIDIA's barriers do not wait for threads that have left; SYCL's need them all. So a thread that would leave
only clears a flag, and the work between the barriers is done under that flag:

    if (i >= n) return;             bool active = true; if (i >= n) active = false;
    tile[t] = in[i];                if (active) { tile[t] = in[i]; }
    __syncthreads();                item.barrier();
    out[i] = tile[t ^ 1];           if (!active) return; out[i] = tile[t ^ 1];

A branch that holds a barrier is entered by all, and a loop that holds one runs while any thread wants to.
"""

import re
from collections.abc import Iterator, Sequence, Set

from decuda.rewrite.job import Job
from decuda.scan.lexer import Token
from decuda.source import Span
from decuda.targets.sycl.calls import Function, expanded
from decuda.targets.sycl.statements import LOOPS, Statement, clauses_of, end_of_expression

_JUMPS = frozenset({"return", "break", "continue", "goto"})
_COMPILE_TIME = frozenset(
    {"static", "constexpr", "typedef", "using", "extern", "static_assert", "__shared__"}
)
_BARRIER = re.compile(
    r"\s*(?:__syncthreads\s*\(\s*\)|\w+\s*\.\s*sync\s*\(\s*\)|[\w:]*sync\s*\(\s*\w+\s*\))\s*;"
)
_DECLARATION = re.compile(
    r"""\s* (?! (?:return|break|continue|goto|delete|else|do|asm) \b )
    (?: (?:alignas|__align__) \s* \( \w+ \) \s* )?
    \w+ (?: ::\w+ )* (?: \s* < [^;=()]* > (?: ::\w+ )* [\s*&]* | [\s*&]+ )    # a type
    (?: [A-Za-z_] | \( \s* [*&] \s* \w+ \s* \) \s* \[ )                      # a name, or (*name)[
    """,
    re.VERBOSE,
)
_CONDITIONAL_DIRECTIVE = re.compile(r"^\s*#\s*(?:if|el|endif|define|undef)", re.MULTILINE)
_VARIABLE = re.compile(r"[\w*&>,]\s*\b([a-z_]\w*)\s*[=,;)\[]")
_BUILT_INS = {"threadIdx", "blockIdx"}
# Reads memory, calls something, or changes something.
_HAS_EFFECTS = re.compile(r"\[|->|[\w>]\s*\(|(?:^|[^\w\s])\s*\*|\+\+|--|(?<![=!<>])=(?!=)|[<>]{2}=")


class Unpredicable(Exception):
    """The function has a form that this does not handle."""


class Predication:
    """Plans the edits for one function, so that none is made unless all can be."""

    def __init__(self, job: Job, function: Function, barriers: Sequence[Token]) -> None:
        self._job, self._function, self._file = job, function, function.file
        self._barriers = [token.start for token in barriers]
        self._taken = expanded(job.unit, set(self._file.names)) | job.unit.macros.keys()
        self._insertions: list[tuple[int, str]] = []
        self._replacements: list[tuple[Span, str]] = []

    def apply(self, body: Statement, divergence: int) -> None:
        """Raises Unpredicable. `divergence` is where threads first part."""
        first = next(index for index, it in enumerate(body.parts) if it.span.end > divergence)
        last = max((index for index, it in enumerate(body.parts) if self._waits(it)), default=-1)
        statements = body.parts[first : last + 1]
        span = Span(self._file.token_before(body.parts[first].span.start).end, body.parts[last].span.end)
        if not statements or not self._is_plain(span):
            raise Unpredicable
        flag = self._new_flag()
        self._before(statements[0], f" bool {flag} = true;")
        self._sequence(statements, [flag], None, is_known_active=True)
        if last + 1 < len(body.parts) and "return" in self._file.names_in(span):
            self._insertions.append((statements[-1].span.end, f" if (!{flag}) return;"))

        edits = self._job.rewrites[self._file].edits
        for offset, text in self._insertions:
            edits.insert(offset, text)
        for span, text in self._replacements:
            edits.replace(span, text)

    def _is_plain(self, span: Span) -> bool:
        """With no #if, no goto, and no jump hidden in a macro."""
        unit, names = self._job.unit, self._file.names_in(span)
        bodies = (it for name in unit.macros_reached_from(names) for it in unit.macros[name])
        hides_a_jump = any(not _JUMPS.isdisjoint(home.names_in(macro.body)) for home, macro in bodies)
        return not (
            hides_a_jump or "goto" in names or _CONDITIONAL_DIRECTIVE.search(span.of(self._file.code))
        )

    def _sequence(
        self,
        statements: Sequence[Statement],
        flags: list[str],
        loop: int | None,
        is_known_active: bool = False,
    ) -> None:
        """`flags` has one flag for each branch or loop that is open; `loop` is the innermost loop's index."""
        run: list[Statement] = []

        def close_run() -> None:
            if run and not is_known_active:
                self._before(run[0], f" if ({flags[-1]}) {{")
                self._insertions.append((run[-1].span.end, " }"))
            run.clear()

        for statement in statements:
            if self._waits(statement):
                close_run()
                self._collective(statement, flags, loop)
                is_known_active = False
            elif self._is_declaration(statement.span):
                close_run()
                self._declaration(statement.span, flags[-1])
            else:
                run.append(statement)
                if self._replace_jumps(statement, flags, loop):
                    close_run()
                    is_known_active = False
        close_run()

    def _collective(self, statement: Statement, flags: list[str], loop: int | None) -> None:
        if statement.first == "{":
            self._sequence(statement.parts, flags, loop)
        elif statement.first == "if" and statement.head:
            self._branch(statement, statement.head, flags, loop)
        elif statement.first in ("for", "while") and statement.head:
            self._loop(statement, statement.head, flags)
        elif not _BARRIER.fullmatch(statement.span.of(self._file.code)) or self._hides_work(statement):
            raise Unpredicable

    def _hides_work(self, barrier: Statement) -> bool:
        """As a helper called `store_and_sync` would."""
        names = self._file.names_in(barrier.span)
        return barrier.first in self._job.unit.macros or names.isdisjoint({"sync", "__syncthreads"})

    def _branch(self, statement: Statement, head: Span, flags: list[str], loop: int | None) -> None:
        file = self._file
        keyword = file.token_after(statement.span.start)
        if self._waits_in(head) or len(clauses_of(file, head)) > 1 or self._is_declaration(_inside(head)):
            raise Unpredicable
        if file.token_after(keyword.end).text == "constexpr":
            for part in statement.parts:
                self._braced(part, flags, loop)
            return
        taken, others = self._new_flag(), self._new_flag() if len(statement.parts) > 1 else ""
        self._replacements.append((keyword.span, f"{{ bool {taken} = {flags[-1]} &&"))
        self._insertions.append((head.end, f", {others} = {flags[-1]} && !{taken};" if others else ";"))
        self._sequence(statement.parts[:1], [*flags, taken], loop)
        if others:
            self._replacements.append((file.token_after(statement.parts[0].span.end).span, ""))
            self._sequence(statement.parts[1:], [*flags, others], loop)
        self._insertions.append((statement.span.end, " }"))

    def _loop(self, statement: Statement, head: Span, flags: list[str]) -> None:
        clauses = clauses_of(self._file, head)
        if self._waits_in(head) or len(clauses) != (3 if statement.first == "for" else 1):
            raise Unpredicable
        flag = self._new_flag()
        self._before(statement, f" {{ bool {flag} = {flags[-1]};")
        if statement.first == "for" and self._is_declaration(clauses[0]):
            self._declaration(clauses[0], flag)
        elif statement.first == "for":
            self._expression(clauses[0], flag)
        condition = self._trimmed(clauses[len(clauses) // 2])
        if condition and self._is_declaration(condition):
            raise Unpredicable
        if condition:
            self._surround(condition, f"decuda::any_of_block({flag} = {flag} && (", "))")
        else:
            self._insertions.append((clauses[1].start, f" decuda::any_of_block({flag})"))
        for step in clauses[2:]:
            self._expression(step, flag)
        self._braced(statement.parts[0], [*flags, flag], len(flags))
        self._insertions.append((statement.span.end, " }"))

    def _braced(self, body: Statement, flags: list[str], loop: int | None) -> None:
        if body.first == "{":
            self._sequence(body.parts, flags, loop)
            return
        self._before(body, " {")
        self._sequence([body], flags, loop)
        self._insertions.append((body.span.end, " }"))

    def _expression(self, clause: Span, flag: str) -> None:
        if span := self._trimmed(clause):
            self._surround(span, f"{flag} ? (void)(", ") : void()")

    def _declaration(self, span: Span, flag: str) -> None:
        """It stays in its scope; only an initialiser that could do harm is left out."""
        file = self._file
        if not _COMPILE_TIME.isdisjoint(expanded(self._job.unit, file.names_in(span))):
            return
        for piece in file.split(Span(span.start, min(span.end, end_of_expression(file, span.start, ";")))):
            equals = min(end_of_expression(file, piece.start, "=;"), piece.end)
            target, value = file.code[piece.start : equals], self._trimmed(Span(equals + 1, piece.end))
            if value is None:
                arguments = re.search(r"\w\s*[({](?!\s*[*&])(.*)[)}]\s*$", target, re.DOTALL)
                if arguments and _HAS_EFFECTS.search(arguments[1]):
                    raise Unpredicable
            elif self._has_effects(value) and not self._may_be_constant(span, value):
                if "&" in target or file.code[value.start] == "{":
                    raise Unpredicable
                self._surround(value, f"decuda::only_if({flag}, [&] {{ return ", "; })")

    def _has_effects(self, value: Span) -> bool:
        unit = self._job.unit
        macros = (
            it for name in unit.macros_reached_from(self._file.names_in(value)) for it in unit.macros[name]
        )
        texts = [value.of(self._file.code), *(macro.body.of(home.code) for home, macro in macros)]
        return any(map(_HAS_EFFECTS.search, texts))

    def _may_be_constant(self, declaration: Span, value: Span) -> bool:
        """Such as `const int rows = max(ROWS, 1);`, which may size an array."""
        file = self._file
        before = Span(self._function.declaration.name.end, declaration.start)
        variables = set(_VARIABLE.findall(before.of(file.code))) | _BUILT_INS
        is_const = "const" in file.names_in(Span(declaration.start, value.start))
        return (
            is_const
            and "[" not in value.of(file.code)
            and variables.isdisjoint(expanded(self._job.unit, file.names_in(value)))
        )

    def _replace_jumps(self, statement: Statement, flags: list[str], loop: int | None) -> bool:
        """Only a jump that ends its statement can become the clearing of flags."""
        final = list(_final_statements(statement))
        jumps = list(_escaping_jumps(statement))
        if len(self._file.find(["return"], statement.span)) != sum(it.first == "return" for it in jumps):
            raise Unpredicable  # after a label, or in a lambda
        for jump in jumps:
            is_bare = self._file.token_after(jump.span.start + len(jump.first)).text == ";"
            if (
                jump not in final
                or not is_bare
                or jump.first == "continue"
                or (jump.first, loop) == ("break", None)
            ):
                raise Unpredicable
            cleared = flags if jump.first == "return" else flags[loop:]
            self._replacements.append(
                (Span(jump.span.start, jump.span.end - 1), " = ".join([*cleared, "false"]))
            )
        return bool(jumps)

    def _is_declaration(self, span: Span) -> bool:
        first = self._file.token_after(span.start)
        for home, macro in self._job.unit.macros.get(first.text, ()):
            if _DECLARATION.match(home.code, *macro.body) and not _DECLARATION.match(self._file.code, *span):
                raise Unpredicable
        is_control = first.text in LOOPS or first.text in ("if", "switch")
        return first.text in _COMPILE_TIME or (
            not is_control and bool(_DECLARATION.match(self._file.code, *span))
        )

    def _waits(self, statement: Statement) -> bool:
        return self._waits_in(statement.span)

    def _waits_in(self, span: Span) -> bool:
        return any(map(span.holds, self._barriers))

    def _new_flag(self) -> str:
        flag = next(
            name for number in range(len(self._taken) + 2) if (name := _flag(number)) not in self._taken
        )
        self._taken.add(flag)
        return flag

    def _before(self, statement: Statement, text: str) -> None:
        """Right after the previous token, so that a #pragma stays next to its loop."""
        self._insertions.append((self._file.token_before(statement.span.start).end, text))

    def _surround(self, span: Span, before: str, after: str) -> None:
        self._insertions += (span.start, before), (span.end, after)

    def _trimmed(self, span: Span) -> Span | None:
        first = self._file.token_after(span.start)
        return Span(first.start, self._file.token_before(span.end).end) if first.start < span.end else None


def _flag(number: int) -> str:
    return f"active_{number}" if number else "active"


def _inside(parentheses: Span) -> Span:
    return Span(parentheses.start + 1, parentheses.end - 1)


def _final_statements(statement: Statement) -> Iterator[Statement]:
    yield statement
    for part in (
        statement.parts[-1:] if statement.first == "{" else statement.parts if statement.first == "if" else ()
    ):
        yield from _final_statements(part)


def _escaping_jumps(statement: Statement, jumps: Set[str] = _JUMPS) -> Iterator[Statement]:
    if statement.first in jumps:
        yield statement
    if statement.first not in ("{", "if"):
        jumps = jumps - {"break"} if statement.first == "switch" else jumps - {"break", "continue"}
    for part in statement.parts:
        yield from _escaping_jumps(part, jumps)
