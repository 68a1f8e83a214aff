"""Parts of a compiled book that stay as text until something reads them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

Place = Sequence[int]  # where a part starts and ends in the text
Reader = Callable[[Place], Any]


class StoredSequence(Sequence[Any]):
    """Read whole, the first time that any of it is wanted."""

    def __init__(self, read: Reader, place: Place) -> None:
        self._read, self._place = read, place

    @cached_property
    def _items(self) -> tuple[Any, ...]:
        return tuple(self._read(self._place))

    def __getitem__(self, at: Any) -> Any:
        return self._items[at]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._items == tuple(other)

    def __hash__(self) -> int:
        return hash(self._items)


class StoredMapping(Mapping[str, Any]):
    """Each value is read by itself, so a thing that no question names is never read at all."""

    def __init__(self, read: Reader, place: Place) -> None:
        self._read, self._place = read, place
        self._values: dict[str, Any] = {}

    @cached_property
    def _places(self) -> dict[str, Place]:
        keys, starts, ends = self._read(self._place)
        return dict(zip(keys, zip(starts, ends, strict=True), strict=True))

    def __getitem__(self, key: str) -> Any:
        try:
            return self._values[key]
        except KeyError:
            return self._values.setdefault(key, self._read(self._places[key]))

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
