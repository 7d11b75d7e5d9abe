"""The site's shortcuts through Jinja change nothing that it writes."""

from dataclasses import make_dataclass

import jinja2
import pytest
from flask import Flask
from markupsafe import Markup

from mnemosaic.rules.messages import _
from mnemosaic.web.jinja import Environment

OPTIONS = {"autoescape": True, "undefined": jinja2.StrictUndefined}
NAMES = {
    "typed": "<b>'\"&",
    "safe": Markup("<b>"),
    "words": _("Remove {name}", name="<b>"),
    "view": make_dataclass("View", ["items"])("<"),
    "plain": lambda *given, **named: f"<{given}{named}>",
    "asking": jinja2.pass_context(lambda context: context["typed"]),
}


def render(environment, source):
    return environment.from_string(source).render(NAMES)


@pytest.mark.parametrize(
    "source",
    [
        "{{ typed }}{{ safe }}{{ words }}{{ 3 }}{{ none }}{{ typed if false }}{{ [typed] }}",
        "{% for each in typed %}{{ each }}{{ 'a' + each }}{% endfor %}{{ true }}{{ -1 }}",
        "{{ [view, {'items': 1}] | map(attribute='items') | join }}",
        "{% set dict = 1 %}{{ dict }}{{ range(2) | join }}{{ lipsum is defined }}",
        "{{ safe ~ typed }}{{ safe + typed }}{{ typed.upper() }}{{ safe.join([typed, safe]) }}",
        "{% set held %}{{ typed }}{% endset %}{{ held }}",
        "{% filter upper %}{{ typed }}{% endfilter %}",
        "{% macro m(a) %}<i>{{ a }}{{ caller() }}{% endmacro %}"
        + "{% call m(typed) %}{{ typed }}{% endcall %}",
        "{% for n in [1] %}{% set typed = '<' %}{{ plain(n, a=typed) }}{{ asking() }}{% endfor %}",
        "{% block b %}{% set typed = '>' %}{{ plain() }}{{ asking() }}{% endblock %}{{ self.b() }}",
    ],
)
def test_it_writes_what_jinja_writes(source):
    own = Environment(Flask("site"), **OPTIONS)
    assert render(own, source) == render(jinja2.Environment(**OPTIONS), source)


@pytest.mark.parametrize("source", ["{{ missing }}", "{{ missing() }}"])
def test_a_missing_name_is_still_an_error(source):
    with pytest.raises(jinja2.UndefinedError):
        render(Environment(Flask("site"), **OPTIONS), source)
