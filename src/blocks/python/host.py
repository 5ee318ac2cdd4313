"""Serves the python.call steps of one run. Pinwatch starts it with a socket as descriptor 3.

A request is one line of JSON: [file, function, arguments]. A reply is one line too: a letter, and then JSON.
R has what the function returned, F why an assertion failed, and E any other exception.
Before the first reply comes a "!", which tells a Python that works from one that died in starting.
"""

from __future__ import annotations

import sys

# With -c the working folder comes first, where a json.py of the user's would hide the standard one.
if sys.path[:1] == [""]:
    del sys.path[0]

import dataclasses
import decimal
import enum
import faulthandler
import importlib.util
import json
import math
import numbers
import os
import signal
import threading
import traceback
import types
from typing import Any

CHANNEL = 3


def plain(value: Any) -> Any:
    """What stands for a value that JSON does not know."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, (numbers.Real, decimal.Decimal)):
        return float(value)
    if isinstance(value, (bytes, bytearray, range)):
        return list(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    raise Refusal(f"it returned a {type(value).__name__}; return a number, text, Boolean, list or dict")


class Refusal(Exception):
    """A mistake in the step, for which a traceback would say nothing."""


def load(path: str) -> types.ModuleType:
    """Imports a file once, also if a file beside it imports it by name."""
    folder, name = os.path.split(os.path.splitext(path)[0])
    if folder not in sys.path:
        sys.path.insert(0, folder)
    known = sys.modules.get(name)
    if known and os.path.realpath(getattr(known, "__file__", None) or "/") == os.path.realpath(path):
        return known
    if known:
        name = f"{name}_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(name, path)
    if not spec or not spec.loader:
        raise Refusal("the name of a Python file must end in .py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException as error:
        del sys.modules[name]
        # It says nothing about the unit, as the function has not begun.
        if isinstance(error, AssertionError):
            raise ImportError(f"an assertion failed while the file was imported: {error}") from error
        raise
    return module


def frames_of(error: BaseException) -> list[traceback.FrameSummary]:
    """Those in the user's code: the frames of this file and of the import machinery are called <string> or so."""
    return [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]


def failure_text(error: AssertionError) -> str:
    frames = frames_of(error)
    if not frames:
        return str(error)
    return f"{str(error) or frames[-1].line} ({os.path.basename(frames[-1].filename)}, line {frames[-1].lineno})"


def error_text(error: BaseException) -> str:
    cause = "".join(traceback.format_exception_only(type(error), error)).strip()
    frames = "".join(traceback.format_list(frames_of(error))).rstrip()
    return f"{cause}\nTraceback (most recent call last):\n{frames}" if frames else cause


class Host:
    def __init__(self) -> None:
        self.modules: dict[str, types.ModuleType] = {}
        self.encode = json.JSONEncoder(default=plain).encode
        self.decode = json.JSONDecoder().raw_decode
        self.may_interrupt = False
        self.thread_errors: list[BaseException] = []
        self.print_thread_error = threading.excepthook

    def note_thread_error(self, raised: threading.ExceptHookArgs) -> None:
        """Python would only print it, and the call would pass."""
        if raised.exc_value is not None and not isinstance(raised.exc_value, SystemExit):
            self.thread_errors.append(raised.exc_value)
        self.print_thread_error(raised)

    def thread_reply(self) -> str:
        errors, self.thread_errors = self.thread_errors, []
        worst = min(errors, key=lambda error: isinstance(error, AssertionError))
        if isinstance(worst, AssertionError):
            return "F" + self.encode(f"in a thread: {failure_text(worst)}")
        return "E" + self.encode(f"in a thread: {error_text(worst)}")

    def spell(self, value: Any) -> str:
        """Setting up the encoder takes longer than a quick call."""
        if type(value) is int or (type(value) is float and math.isfinite(value)):
            return repr(value)
        return self.encode(value)

    def interrupt(self, _number: int, _frame: types.FrameType | None) -> None:
        """Raises once in a call, so that its finally clauses can run undisturbed."""
        if self.may_interrupt:
            self.may_interrupt = False
            raise KeyboardInterrupt

    def call(self, path: str, name: str, arguments: dict[str, Any]) -> Any:
        if path not in self.modules:
            self.modules[path] = load(path)
        function: Any = self.modules[path]
        for part in name.split("."):
            if not hasattr(function, part):
                known = [key for key in dir(function) if callable(getattr(function, key, None)) and key[0] != "_"]
                raise Refusal(f'there is no function "{name}"; there are: {", ".join(known) or "none"}')
            function = getattr(function, part)
        result = function(**arguments)
        if isinstance(result, types.CoroutineType):
            import asyncio  # Importing it takes longer than all the rest.

            return asyncio.run(result)
        return result

    def answer(self, request: bytes) -> str:
        try:
            self.may_interrupt = True
            try:
                result = self.spell(self.call(*self.decode(request.decode())[0]))
                return self.thread_reply() if self.thread_errors else "R" + result
            finally:
                self.may_interrupt = False
        except AssertionError as error:
            return "F" + self.encode(failure_text(error))
        except Refusal as error:
            return "E" + self.encode(str(error))
        except BaseException as error:
            return "E" + self.encode(error_text(error))

    def serve(self) -> None:
        os.set_inheritable(CHANNEL, False)
        signal.signal(signal.SIGINT, self.interrupt)
        threading.excepthook = self.note_thread_error
        faulthandler.enable()
        with open(CHANNEL, "rb") as requests, open(CHANNEL, "wb", closefd=False) as replies:
            replies.write(b"!")
            replies.flush()
            for request in requests:
                replies.write((self.answer(request) + "\n").encode())
                replies.flush()


Host().serve()
