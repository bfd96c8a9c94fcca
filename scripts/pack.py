"""Packs a wasm module for page/unpack.js: pack.py < module.wasm > packed

Each instruction becomes a one-byte token, and its operand joins others of its kind in a stream.
Like values then stand together, which suits LZMA.

The output is a length in four bytes, and a raw LZMA stream of that many bytes: an index as a line of JSON,
what precedes the functions, what follows them, the tokens, and each stream.
"""

from __future__ import annotations

import json
import lzma
import sys
from collections.abc import Iterator
from enum import IntEnum
from itertools import accumulate, chain

CODE_SECTION = 10
SIZE_BYTES = 3
I32_ADD = 0x6A
LOCAL_GET, LOCAL_TEE, GET_STACK_POINTER = b"\x20", b"\x22", b"\x23\x00"

# 0, 1, 2 and -1 get tokens of their own.
COMMON_CONSTANTS = (b"\x00", b"\x01", b"\x02", b"\x7f")


class Stream(IntEnum):
    """Where an instruction's operand goes. page/unpack.js knows the first three."""

    NEW_FUNCTION = -2
    NONE = -1
    BYTES = 0
    LOCALS = 1
    FRAMES = 2
    OFFSETS = 3
    CALLS = 4
    CONSTANTS = 5
    ADDENDS = 6
    ADDRESSES = 7
    LABELS = 8


# An operand that is the last in its stream plus one of these is not stored: the token says which.
STEPS = {Stream.LOCALS: (0,), Stream.FRAMES: (0,), Stream.OFFSETS: (4, -4)}


# An instruction's fixed start, where its operand goes, and the operand.
Piece = tuple[bytes, Stream, bytes]


class Cursor:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def has_more(self) -> bool:
        return self.at < len(self.data)

    def take(self, count: int) -> bytes:
        self.at += count
        return self.data[self.at - count : self.at]

    def numbers(self, count: int = 1) -> bytes:
        """The bytes of the next few LEB128 numbers."""
        end = self.at
        while count:
            count -= self.data[end] < 0x80
            end += 1
        return self.take(end - self.at)

    def sized(self) -> bytes:
        return self.take(value(self.numbers()))


def value(number: bytes) -> int:
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(number))


def padded(number: int, length: int) -> bytes:
    """LEB128 in a fixed number of bytes, which wasm allows."""
    if number >> 7 * length:
        sys.exit(f"A size of {number} does not fit in {length} bytes.")
    return bytes(
        number >> 7 * place & 0x7F | (place < length - 1) << 7
        for place in range(length)
    )


def loose(data: bytes) -> Iterator[Piece]:
    return ((b"", Stream.BYTES, bytes([byte])) for byte in data)


def rare_operands(opcode: int, code: Cursor) -> bytes:
    """Operands that have no stream. A miscount would cost only size: every byte is kept either way."""
    if opcode == 0x0E:  # br_table
        count = code.numbers()
        return count + code.numbers(value(count) + 1)
    if opcode == 0xFC:  # bulk memory
        kind = code.numbers()
        return kind + code.take({10: 2, 11: 1, 15: 1, 16: 1, 17: 1}.get(value(kind), 0))
    if opcode == 0xFD:  # SIMD
        kind = code.numbers()
        which = value(kind)
        address = code.numbers(2 if which <= 11 or 84 <= which <= 93 else 0)
        lanes = 16 if which in (12, 13) else int(21 <= which <= 34 or 84 <= which <= 91)
        return kind + address + code.take(lanes)
    return code.take({0x43: 4, 0x44: 8}.get(opcode, 0)) + code.numbers(
        2 if opcode == 0x11 else 0
    )


def instructions(function: bytes) -> Iterator[Piece]:
    code = Cursor(function)
    groups = code.numbers()
    yield from loose(groups + code.numbers(2 * value(groups)))
    while code.has_more():
        start = code.take(1)
        opcode = start[0]
        if 0x20 <= opcode <= 0x22:
            yield start, Stream.LOCALS, code.numbers()
        elif 0x28 <= opcode <= 0x3E:  # loads and stores, with their alignment
            yield start + code.numbers(), Stream.OFFSETS, code.numbers()
        elif opcode in (0x41, 0x42):
            constant = code.numbers()
            if constant in COMMON_CONSTANTS:
                yield start + constant, Stream.NONE, b""
            elif len(constant) > 2 or opcode == 0x42:
                yield start, Stream.ADDRESSES, constant
            else:
                yield (
                    start,
                    Stream.ADDENDS
                    if code.data[code.at] == I32_ADD
                    else Stream.CONSTANTS,
                    constant,
                )
        elif opcode == 0x10:
            yield start, Stream.CALLS, code.numbers()
        elif opcode in (0x0C, 0x0D):
            yield start, Stream.LABELS, code.numbers()
        elif opcode in (
            0x02,
            0x03,
            0x04,
            0x23,
            0x24,
        ):  # blocks and globals, of which there are few kinds
            yield start + code.numbers(), Stream.NONE, b""
        else:
            yield start, Stream.NONE, b""
            yield from loose(rare_operands(opcode, code))


def pieces(function: bytes) -> Iterator[Piece]:
    """The local that points at the stack frame is read most of all, so it has a stream to itself."""
    body = list(instructions(function))
    setups = (
        tee
        for get, tee in zip(body, body[3:])
        if get[0] == GET_STACK_POINTER and tee[0] == LOCAL_TEE
    )
    frame = next((local for _, _, local in setups), None)
    yield b"", Stream.NEW_FUNCTION, b""
    for start, stream, operand in body:
        yield (
            start,
            Stream.FRAMES if (start, operand) == (LOCAL_GET, frame) else stream,
            operand,
        )


def step_between(latest: bytes, operand: bytes, stream: Stream) -> int | None:
    if not latest or latest[1:] != operand[1:]:
        return None
    step = operand[0] - latest[0]
    return step if step in STEPS.get(stream, ()) else None


def dissect(module: bytes) -> tuple[bytes, list[bytes], bytes]:
    """What precedes the functions, the functions, and what follows."""
    sections = Cursor(module)
    sections.take(8)
    while sections.take(1)[0] != CODE_SECTION:
        sections.sized()
    head = module[: sections.at]
    code = Cursor(sections.sized())
    count = code.numbers()
    functions = [code.sized() for _ in range(value(count))]
    size = len(count) + sum(SIZE_BYTES + len(function) for function in functions)
    return head + padded(size, 4) + count, functions, module[sections.at :]


def pack(module: bytes) -> bytes:
    head, functions, tail = dissect(module)
    meanings: dict[tuple[bytes, Stream, int | None], int] = {}
    tokens, streams = bytearray(), [bytearray() for stream in Stream if stream >= 0]
    latest: dict[Stream, bytes] = {}
    for start, stream, operand in chain.from_iterable(map(pieces, functions)):
        step = step_between(latest.get(stream, b""), operand, stream)
        tokens.append(meanings.setdefault((start, stream, step), len(meanings)))
        if operand and step is None:
            streams[stream] += operand
        latest[stream] = operand
    parts = [head, tail, bytes(tokens), *map(bytes, streams)]
    index = {
        "size": len(head)
        + sum(SIZE_BYTES + len(function) for function in functions)
        + len(tail),
        "starts": list(accumulate(map(len, parts[:-1]))),
        "meanings": [
            {"start": list(start), "stream": stream, "step": step}
            for start, stream, step in meanings
        ],
    }
    plain = json.dumps(index, separators=(",", ":")).encode() + b"\n" + b"".join(parts)
    settings = {
        "id": lzma.FILTER_LZMA1,
        "preset": 9 | lzma.PRESET_EXTREME,
        "lc": 2,
        "lp": 0,
        "pb": 0,
    }
    return len(plain).to_bytes(4, "little") + lzma.compress(
        plain, lzma.FORMAT_RAW, filters=[settings]
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(pack(sys.stdin.buffer.read()))
