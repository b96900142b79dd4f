"""The equations that comments in generated C give, such as `x3 = rise^2 - 2*u`.

They are read off the trace, so they cannot drift from the code. Each is in terms of the inputs and
of values that an earlier equation defines. Values without a name are written out in place.
"""

from pairsmith.algebra.printing import monomial, signed_sum
from pairsmith.ir import value as op
from pairsmith.ir.trace import Call, Function, Result
from pairsmith.ir.types import is_small, members
from pairsmith.ir.value import Value

# A longer right side would explain less than the code beside it.
_LONGEST = 64
_SIGNS = {"and": " & ", "or": " | ", "xor": " != "}


def equations(function: Function) -> dict[Value, str]:
    """An equation for each named value and each part of a result, unless it is too long."""
    labels: dict[Value, str] = {}
    pending = list(zip(function.result_names, function.results, strict=True))
    for label, value in pending:
        labels.setdefault(value, label)
        if isinstance(value.operation, op.Join):
            parts = zip(members(value.type), value.operands, strict=True)
            pending += [(f"{label}.{member}", part) for (member, _), part in parts]

    found: dict[Value, str] = {}
    texts: dict[Value, str] = {}
    for node in function.nodes:
        text = node.meaning
        if text is None and all(operand in texts for operand in node.operands):
            text = _right_side(node, [texts[operand] for operand in node.operands])
        if text is not None and len(text) <= _LONGEST:
            texts[node] = text
        # No statement computes these, so there would be no line to define a name on.
        if isinstance(node.operation, op.Input | op.Known | op.Part | op.Join):
            continue
        if label_or_name := node.name or labels.get(node):
            if node in texts:
                found[node] = f"{label_or_name} = {texts[node]}"
            texts[node] = label_or_name
    return found


def _right_side(node: Value, operands: list[str]) -> str | None:
    factors = [_bracket(text, " ") for text in operands]
    bases = [_bracket(text, " */^") for text in operands]
    match node.operation:
        case op.Input(name):
            return name
        case op.Known(element, name, role):
            return role or (str(element) if is_small(element) else name)
        case op.Linear(_, str(role)):
            return f"{role}*{factors[0]}"
        case op.Linear(scalars):
            # Only a sum that is scaled or subtracted needs its brackets.
            terms = zip(scalars, operands, factors, strict=True)
            return signed_sum((c, a if c == 1 and _is_sum(a) else b) for c, a, b in terms)
        case op.Multiply():
            return "*".join(factors)
        case op.Square():
            return f"{bases[0]}^2"
        case op.Invert():
            return f"1/{bases[0]}"
        case op.Frobenius(power):
            return f"{bases[0]}^{_bracket(monomial('p', power), '^')}"
        case op.Part(index):
            return f"{bases[0]}.{members(node.operands[0].type)[index][0]}"
        case op.Join():
            return f"({', '.join(operands)})"
        case op.IsZero():
            return f"({operands[0]} == 0)"
        case op.Logic(name):
            return f"!{factors[0]}" if name == "not" else _SIGNS[name].join(factors)
        case op.Select():
            return f"{factors[0]} ? {operands[1]} : {operands[2]}"
        case Call(callee, times):
            return f"{monomial(callee.name, times)}({', '.join(operands)})"
        case Result(index):
            call = node.operands[0].operation
            assert isinstance(call, Call)
            return call.function.result_names[index]
    return None


def _outside_brackets(text: str) -> str:
    depth, outside = 0, ""
    for character in text:
        depth += (character == "(") - (character == ")")
        if depth == 0:
            outside += character
    return outside


def _is_sum(text: str) -> bool:
    return not text.startswith("-") and "?" not in _outside_brackets(text)


def _bracket(text: str, operators: str) -> str:
    """The text as an operand: in brackets if it is negated or one of the operators splits it."""
    is_split = not set(operators).isdisjoint(_outside_brackets(text))
    return f"({text})" if is_split or text.startswith("-") else text
