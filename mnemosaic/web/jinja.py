"""Jinja, set up for templates that are all known at the start and call many small functions."""

import re
from collections.abc import Callable, MutableMapping
from types import FunctionType, MethodType
from typing import Any

from flask.templating import Environment as FlaskEnvironment
from jinja2 import Undefined, compiler, nodes, runtime
from jinja2.utils import missing
from markupsafe import Markup, escape

# After a tag of Jinja's, which drops its line break, the indent may be all that parts two words.
_INDENT = re.compile(r"(?<![%#]\})\n +|\n +(?=<(?:div|fieldset|figure|form|h[1-3]|li|p)\b)")
_SPECIAL = re.compile("[&<>'\"]")
_PLAIN = (FunctionType, MethodType)


class Context(runtime.Context):
    def resolve_or_missing(self, key: str) -> Any:
        """The globals are looked up here. Jinja would copy them all at each include."""
        if key in self.vars:
            return self.vars[key]
        if key in self.parent:
            return self.parent[key]
        return self.environment.globals.get(key, missing)

    def call(self, callee: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja's own takes longer to ask what a callee needs than most take to run."""
        is_macro = type(callee) is runtime.Macro
        if not is_macro and (type(callee) not in _PLAIN or hasattr(callee, "jinja_pass_arg")):
            return super().call(callee, *args, **kwargs)
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        return callee(self.eval_ctx, *args, **kwargs) if is_macro else callee(*args, **kwargs)


class CodeGenerator(compiler.CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: compiler.Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("escape = environment.escape")


class Environment(FlaskEnvironment):
    context_class = Context
    code_generator_class = CodeGenerator

    @staticmethod
    def escape(value: object) -> str:
        """For each `{{ }}`. Most are HTML already, plain words, or the nothing of a bare `if`."""
        if type(value) is Markup:
            return value
        if type(value) is int or (type(value) is str and not _SPECIAL.search(value)):
            return str(value)
        return "" if type(value) is Undefined else escape(value)

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """A page is indented for whoever edits it. Its readers need not download that."""
        is_page = name is not None and name.endswith(".html")
        return super().preprocess(_INDENT.sub("\n", source) if is_page else source, name, filename)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Only the template's own: see `Context.resolve_or_missing`."""
        return dict(d or {})

    def getitem(self, obj: Any, argument: Any) -> Any:
        """For `map` and `selectattr`, which would first try each view as a dictionary."""
        is_attribute = type(argument) is str and hasattr(obj, "__dataclass_fields__")
        return self.getattr(obj, argument) if is_attribute else super().getitem(obj, argument)
