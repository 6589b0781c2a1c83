"""Caches that go when their owner does."""

from collections.abc import Callable
from functools import cache, partial
from types import MethodType
from typing import Any, TypeVar, cast
from weakref import proxy

F = TypeVar("F", bound=Callable[..., Any])


def remembering(method: F) -> F:
    """`cache(self.method)` would be a cycle, and leave megabytes for the collector to stall the screen over later."""
    assert isinstance(method, MethodType)
    return cast(F, cache(partial(method.__func__, proxy(method.__self__))))
