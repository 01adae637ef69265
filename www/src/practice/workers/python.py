"""Runs a program as `python main.py` would, again and again in one interpreter."""

import atexit
import builtins
import functools
import linecache
import os
import sys
import threading
import traceback
import types

FILE = "main.py"
RECURSION_LIMIT = 1000
# Programs ask for a million or more, which an endless recursion would not reach in the time limit.
DEEPEST_RECURSION = 100_000
SHOWN_CALLS = 30

# Copies, since a program may close its standard streams.
STREAMS = [os.dup(1), os.dup(2)]


def start_inline(thread):
    """There are no threads here. Contest programs start one only to get a deeper stack."""
    thread.run()


threading.Thread.start = start_inline
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
os._exit = sys.exit
set_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_limit(min(limit, DEEPEST_RECURSION))


@functools.lru_cache(1)
def compiled(source):
    return compile(source, FILE, "exec")


def check(source):
    """The syntax error, if there is one."""
    try:
        compiled(source)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))


def open_streams():
    for number, copy in enumerate(STREAMS, 1):
        os.dup2(copy, number)
    descriptor = os.open("/dev/stdin", os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=1, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False)


def report(error):
    """Prints the traceback without this file's lines, and without advice to install packages."""
    if isinstance(error, ModuleNotFoundError):
        error.__notes__ = []
    summary = traceback.TracebackException.from_exception(error, limit=-SHOWN_CALLS)
    summary.stack[:] = [call for call in summary.stack if call.filename != __file__]
    lines = list(summary.format())
    # That is how a late run is ended. Where it stood is worth showing, but not how it was stopped.
    if isinstance(error, KeyboardInterrupt):
        lines.pop()
    os.write(STREAMS[1], "".join(lines).encode(errors="replace"))


def release(error):
    """Frees its calls one by one. Python would recurse, and so overflow the browser's stack."""
    calls = [error.__traceback__]
    while calls[-1].tb_next:
        calls.append(calls[-1].tb_next)
    while calls:
        calls.pop().tb_next = None


def succeeds(action):
    try:
        action()
    except SystemExit as exit:
        if not isinstance(exit.code, int | None):
            os.write(STREAMS[1], f"{exit.code}\n".encode(errors="replace"))
        return exit.code in (0, None)
    except BaseException as error:
        report(error)
        release(error)
        return False
    return True


def finish(main):
    """What the interpreter does on its way out, which is when buffered output is written."""
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if not getattr(stream, "closed", False):
            stream.flush()
    vars(main).clear()


def run(source):
    """Whether the program ended with status 0."""
    saved = [(vars(module), vars(module).copy()) for module in (builtins, sys)]
    open_streams()
    sys.argv = [FILE]
    sys.setrecursionlimit(RECURSION_LIMIT)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    ran = succeeds(lambda: exec(compiled(source), vars(main)))
    finished = succeeds(lambda: finish(main))
    for names, before in saved:
        for name in names.keys() - before.keys():
            del names[name]
        names.update(before)
    return ran and finished
