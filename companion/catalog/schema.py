"""Turns what people typed in a file into checked values, or says which field is wrong."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from attrs import fields_dict
from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError, transform_error
from cattrs.cols import homogenous_tuple_structure_factory
from cattrs.v import format_exception

from companion.errors import Problem

T = TypeVar("T")

_converter = Converter(forbid_extra_keys=True)


def _exactly(kind: type, wanted: str) -> Callable[[Any, Any], Any]:
    """cattrs would coerce, and read `"false"` as true."""

    def check(value: Any, _: Any) -> Any:
        if type(value) is not kind:
            raise ValueError(f"expected {wanted}, not {value!r}")
        return value

    return check


def _list(kind: Any) -> Callable[[Any, Any], Any]:
    is_list, items = _exactly(list, "a list in [brackets]"), homogenous_tuple_structure_factory(kind, _converter)
    return lambda value, _: items(is_list(value, kind), kind)


def _whole_number(value: Any, _: Any) -> int:
    """Quotes round a number change nothing, but `"1.750"` could mean two things."""
    if type(value) is int or (type(value) is str and re.fullmatch(r"[+-]?[0-9]{1,9}", value)):
        return int(value)
    raise ValueError(f"expected a whole number, not {value!r}")


_converter.register_structure_hook(int, _whole_number)
_converter.register_structure_hook(str, _exactly(str, "text in quotes"))
_converter.register_structure_hook(bool, _exactly(bool, "true or false"))
_converter.register_structure_hook_factory(lambda kind: ... in get_args(kind), _list)


def _describe(error: BaseException, kind: type | None) -> str:
    if isinstance(error, ForbiddenExtraKeysError):
        key = min(error.extra_fields)
        meant = get_close_matches(key.lower(), fields_dict(error.cl), 1)
        return f"no key is called {key!r}" + "".join(f"; did you mean {each!r}?" for each in meant)
    return str(error) if isinstance(error, ValueError | Problem) else format_exception(error, kind)


def checked(data: object, kind: type[T], source: object) -> T:
    """Build `kind` from plain data; a mistake is reported against `source` and the field."""
    try:
        return _converter.structure(data, kind)
    except BaseValidationError as error:
        first = transform_error(error, format_exception=_describe)[0]
        cause, _, field = first.rpartition(" @ $")
        raise Problem(f"{source}: {field.lstrip('.') + ': ' if field else ''}{cause}") from None
    except (TypeError, ValueError, AttributeError) as error:
        raise Problem(f"{source}: {error}") from None
