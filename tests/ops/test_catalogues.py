"""Every language is complete and current, and says nothing that the English could not."""

import gettext
import io
from pathlib import Path

import pytest
from babel import Locale
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from mnemosaic import languages
from mnemosaic.languages.language import CATALOGUES
from mnemosaic.languages.patterns import PARAMETER, TAG, fits

ROOT = Path(__file__).parents[2]
CODES = sorted(set(languages.NAMES) - {languages.ENGLISH})
MEND = "Run scripts/translate."


@pytest.fixture(scope="module")
def in_the_source():
    with (ROOT / "babel.cfg").open() as file:
        methods, options = parse_mapping_cfg(file)
    found = extract_from_dir(ROOT, methods, options)
    return {(context, id) for _file, _line, id, _comments, context in found}


@pytest.fixture(scope="module", params=CODES)
def catalogue(request):
    with (CATALOGUES / request.param / "LC_MESSAGES/messages.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def messages(catalogue):
    return [message for message in catalogue if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def is_well_nested(text):
    open_tags = []
    for tag in TAG.findall(text):
        name = tag.strip("<>").split()[0]
        if not name.startswith("/"):
            open_tags += [name] * (name != "br")
        elif not open_tags or open_tags.pop() != name[1:]:
            return False
    return not open_tags


def test_the_picker_lists_just_the_catalogues_that_there_are():
    assert sorted(folder.name for folder in CATALOGUES.iterdir()) == CODES


def test_it_has_every_message_of_the_source_and_no_other(catalogue, in_the_source):
    assert len(in_the_source) > 2000
    assert {(each.context, each.id) for each in messages(catalogue)} == in_the_source, MEND
    assert [m.id for m in messages(catalogue) if m.fuzzy or not all(forms(m.string))] == []


def test_each_translation_has_the_parameters_and_the_markup_of_its_english(catalogue):
    choose = gettext.c2py(catalogue.plural_expr)
    counts = [[n for n in range(200) if choose(n) == form] for form in range(catalogue.num_plurals)]
    faults = []
    for message in messages(catalogue):
        english = forms(message.id)
        for form, text in enumerate(forms(message.string)):
            # A form for one number may spell it out, and so may one whose English does.
            is_spelt = len(counts[form]) == 1 or (
                counts[form] == [0, 1] and "{n}" not in english[0]
            )
            spared = {"n"} if message.pluralizable and is_spelt else set()
            lost = set(PARAMETER.findall(english[-1])) - set(PARAMETER.findall(text)) - spared
            if lost or not fits(text, *english) or not is_well_nested(text):
                faults.append(text)
        if message.pluralizable and len(message.string) != catalogue.num_plurals:
            faults.append(message.id)
    assert faults == []


def test_its_plurals_are_cldrs(catalogue):
    choose, category = (
        gettext.c2py(catalogue.plural_expr),
        Locale.parse(catalogue.locale).plural_form,
    )
    pairs = {(choose(n), category(n)) for n in [*range(300), 1_000_000]}
    assert (
        len(pairs) == len(dict(pairs)) == len({name for _, name in pairs}) == catalogue.num_plurals
    )


def test_the_compiled_catalogue_is_current(catalogue):
    write_mo(compiled := io.BytesIO(), catalogue)
    compiled.seek(0)
    shipped = languages.get(str(catalogue.locale)).catalogue
    assert gettext.GNUTranslations(compiled)._catalog | {"": ""} == shipped._catalog | {"": ""}, (
        MEND
    )
