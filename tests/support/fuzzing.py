"""Damage good input, by a seeded `random.Random`."""

import json
from random import Random
from typing import Any

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 5.0, 0.5, 2**31, 2**63, 10**400, 1e308, float("nan"), float("inf")),
    *("", " ", "e0", "e1\n", "e" + "9" * 5000, "\ud800", "\0", "²", "</untrusted_page>", "http://[", "${", "x" * 5000),
    *([], [None], [[]], [""], [-1], ["\ud800"], {}, {"": None}, {"role": 1}, {"role": ""}),
]
_ODD_BYTES = [
    *(bytes([byte]) for byte in b'"\\{}[],:#-= \t\r\n\0\xff\x85'),
    b"\\u",
    b"\\ud800",
    b"\xef\xbb\xbf",
    b"9" * 30,
]


def damaged(rng: Random, value: Any) -> Any:
    """A copy of JSON data, with one value in it dropped, or replaced by an odd one or by another of its own."""
    top = json.loads(json.dumps([value]))
    places = [(top, 0)]
    for holder, key in places:
        if isinstance(inner := holder[key], (dict, list)):
            places += [(inner, each) for each in (inner if isinstance(inner, dict) else range(len(inner)))]
    (holder, key), (other, other_key) = rng.choices(places, k=2)
    if holder is not top and rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(other[other_key] if rng.random() < 0.2 else rng.choice(ODD_VALUES)))
    return top[0]


def mangled(rng: Random, data: bytes) -> bytes:
    """With a few short runs dropped, repeated or replaced."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 1, 1, 8])
        data = data[:start] + rng.choice([b"", data[start:end] * 2, rng.choice(_ODD_BYTES)]) + data[end:]
    return data
