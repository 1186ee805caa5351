import gc
import os

# Without cached bytecode, each of the many child processes spends two thirds of its start on compiling.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection():
    gc.disable()


def pytest_collection_finish():
    """Or the garbage collector would walk all the libraries and the tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
