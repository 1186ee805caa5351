import os

# Without cached bytecode, each of the many child processes spends two thirds of its start on compiling.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
