"""The other end of a `Worker`: runs the jobs that come in, until its input ends, as it does if the bot is killed."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the bot decides when to stop
    jobs, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            pickle.dump(_outcome(pickle.load(jobs)), results)
            results.flush()


def _outcome(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((error, traceback.format_exc()))


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    serve()
