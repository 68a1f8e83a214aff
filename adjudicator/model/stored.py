"""Parts of a compiled book that stay as text until something reads them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, Protocol, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class LazyDict(dict[K, V]):
    """A mapping of which a question needs little. Once compiled, it comes back as a StoredMapping."""


class LazyTuple(tuple[V, ...]):
    """The same, for a StoredSequence."""


class Source(Protocol):
    def read(self, place: int) -> Any:
        """The part that starts at this place in the text."""


class StoredSequence(Sequence[Any]):
    """Each item is read by itself."""

    def __init__(self, source: Source, place: int) -> None:
        self.source, self.place = source, place

    @cached_property
    def _places(self) -> Sequence[int]:
        places: Sequence[int] = self.source.read(self.place)
        return places

    @cached_property
    def _items(self) -> tuple[Any, ...]:
        return tuple(map(self.source.read, self._places))

    def __getitem__(self, at: Any) -> Any:
        return self._items[at] if isinstance(at, slice) else self.source.read(self._places[at])

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._places)

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, Sequence) and self._items == tuple(other))

    def __hash__(self) -> int:
        return hash(self._items)


class StoredMapping(Mapping[Any, Any]):
    """Each value is read by itself, so a thing that no question names is never read at all."""

    def __init__(self, source: Source, place: int) -> None:
        self.source, self.place = source, place
        self._values: dict[Any, Any] = {}

    @cached_property
    def _places(self) -> dict[Any, int]:
        return dict(zip(*self.source.read(self.place), strict=True))

    def __getitem__(self, key: Any) -> Any:
        try:
            return self._values[key]
        except KeyError:
            return self._values.setdefault(key, self.source.read(self._places[key]))

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self._places else default

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[Any]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __bool__(self) -> bool:
        return True  # an empty one is never stored apart


class Joined(Sequence[V]):
    """One sequence after another, with neither of them read to make it."""

    def __init__(self, first: Sequence[V], second: Sequence[V]) -> None:
        self._first, self._second = first, second

    def __getitem__(self, at: Any) -> Any:
        return tuple(self)[at]

    def __iter__(self) -> Iterator[V]:
        return chain(self._first, self._second)

    def __len__(self) -> int:
        return len(self._first) + len(self._second)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)
