"""The public names of `resolver/`, and how each is called."""

import ast
import importlib
import inspect
import pkgutil
from enum import Enum

import resolver


def _parameters(value):
    """`name:KIND`, with `=` when it may be left out. `None` for what is not called."""
    if not callable(value) or (inspect.isclass(value) and issubclass(value, Enum)):
        return None
    try:
        found = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return None
    return " ".join(f"{p.name}:{p.kind.name}{'=' * (p.default is not p.empty)}" for p in found)


def _defined(body):
    for node in body:
        match node:
            case ast.FunctionDef(name=name) | ast.AnnAssign(target=ast.Name(id=name)):
                yield name
            case ast.Assign(targets=[ast.Name(id=name)]):
                yield name
            case ast.ClassDef(name=name):
                yield name
                yield from (f"{name}.{member}" for member in _defined(node.body))


def public_names():
    found = {}
    for info in pkgutil.walk_packages(resolver.__path__, "resolver."):
        module = importlib.import_module(info.name)
        for name in _defined(ast.parse(inspect.getsource(module)).body):
            if "._" not in f".{name}":
                owner, _, member = name.partition(".")
                value = getattr(module, owner)
                value = getattr(value, member, None) if member else value
                found[f"{info.name}:{name}"] = _parameters(value)
    return found
