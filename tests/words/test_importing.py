import io
import json
import re
import unicodedata
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from xlsxwriter import Workbook

from parlour.words.exporting import export
from parlour.words.importing import files, picking, sheet
from parlour.words.importing.formats import kvtml, workbooks
from parlour.words.importing.sheet import ListError
from parlour.words.languages import languages
from parlour.words.referee import referee

PETS = ["cat", "rabbit", "pony"]


def read(source, code="en", column=None):
    raw = source.encode() if isinstance(source, str) else source
    return picking.pick(files.read_bytes(raw, code), code, referee(code).knows, column)


def words(*arguments, **settings):
    return [taken.text for taken in read(*arguments, **settings).taken]


def xlsx(cells):
    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        page = book.add_worksheet()
        for place, value in cells.items():
            page.write(place, value)
        hidden = book.add_worksheet()
        hidden.write("A1", "secret")
        hidden.hide()
    return content.getvalue()


def ods(rows):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "content.xml",
            '<o:document-content xmlns:o="o" xmlns:t="t" xmlns:x="x"><o:body><o:spreadsheet>'
            f"<t:table>{rows}</t:table></o:spreadsheet></o:body></o:document-content>",
        )
    return content.getvalue()


def ods_row(*texts, times=1):
    cells = "".join(f"<t:table-cell><x:p>{text}</x:p></t:table-cell>" for text in texts)
    rest = '<t:table-cell t:number-columns-repeated="16000"/>'
    return f'<t:table-row t:number-rows-repeated="{times}">{cells}{rest}</t:table-row>'


KVTML_1 = """<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml>
<e><o l="en">cat</o><t>it purrs</t></e><e><o>rabbit</o><t>it hops</t></e>
<e><o>pony</o></e></kvtml>"""
KVTML_2 = (
    '<?xml version="1.0" encoding="UTF-8"?><kvtml version="2.0"><identifiers>'
    '<identifier id="0"><locale>de</locale></identifier>'
    '<identifier id="1"><locale>en_GB</locale></identifier></identifiers><entries>'
    + "".join(
        f'<entry><translation id="0"><text>{german}</text></translation>'
        f'<translation id="1"><text>{english}</text></translation></entry>'
        for german, english in zip(("Katze", "Hase", "Pferd"), PETS, strict=True)
    )
    + "</entries></kvtml>"
)
SHAPES = {
    "lines": "cat\n\n  rabbit \npony",
    "commas": "cat, rabbit,pony,",
    "commas on several lines": "cat, rabbit, cat,\npony",
    "after a label": "This week: cat, rabbit, pony.",
    "a heading that we do not know": "word,hint,Remarks\ncat,it purrs,ok\n"
    "rabbit,it hops,ok\npony,it trots,ok",
    "numbered": "1. cat\n2) rabbit\n3 - pony",
    "numbered with tabs": "Pets\n1.\tcat\n2.\trabbit\n3.\tpony",
    "numbered on one line": "1. cat 2. rabbit 3. pony",
    "bulleted": "• cat\n- rabbit\n* [ ] pony",
    "one-word title": "Pets\n\ncat\nrabbit\npony",
    "title with a colon": "Pets:\ncat\nrabbit\npony",
    "markdown": "# Pets\n- **cat**\n- rabbit\n- pony",
    "one heading": "Word\ncat\nrabbit\npony",
    "unknown headings": "Pet,Sound\ncat,purr\nrabbit,thump\npony,neigh",
    "words in the third column": "No;Clue;Word\n1;purrs;cat\n2;hops;rabbit\n3;trots;pony",
    "no headings": "1,it purrs a lot,cat\n2,it hops about,rabbit\n3,it can trot,pony",
    "another language first": "gato\tcat\nconejo\trabbit\ncaballito\tpony",
    "title above a table": "Class 2,,\n,,\nword,hint,\ncat,purrs,\nrabbit,hops,\npony,trots,",
    "excel's separator line": "sep=|\ncat|purrs\nrabbit|hops\npony|trots",
    "commas in hints": "cat;small, soft, sleepy\nrabbit;hops, digs\npony;trots",
    "a stray quote": 'cat,"purrs\nrabbit,hops\npony,trots',
    "dashes": "cat - small, soft\nrabbit - it hops\npony",
    "brackets": "cat (small, soft)\nrabbit (hops)\npony",
    "quizlet": "cat,it purrs;rabbit,it hops;pony,it trots;",
    "anki": "#separator:Semicolon\n#deck column:1\nPets;<i>cat</i>;x\n"
    "Pets;rabbit[sound:r.mp3];y\nPets;pony&nbsp;;z",
    "invisible marks": "\u200bcat\nrab\u00adbit\npony\u00a0",
    "kvtml 1": KVTML_1,
    "kvtml 2": KVTML_2,
    "xlsx": xlsx(
        {
            "B2": "Our pets",
            "B4": "No",
            "C4": "Word",
            "B5": 1,
            "C5": "cat",
            "C6": "rabbit",
            "C7": "pony",
        }
    ),
    "xlsx with a far cell": xlsx({"A1": "cat", "A2": "rabbit", "A3": "pony", "XFD1048576": "far"}),
    "xlsx in a row": xlsx({"A1": "cat", "B1": "rabbit", "C1": "pony"}),
    "ods": ods(
        ods_row("Word", "Hint")
        + "".join(ods_row(pet, "a pet") for pet in PETS)
        + ods_row(times=10**6)
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_same_words_come_from_every_shape_of_list(shape):
    assert words(SHAPES[shape]) == PETS


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "own"]
)
@pytest.mark.parametrize(
    ("code", "page", "text"),
    [
        ("de", "cp1252", "Löwe Straße"),
        ("pl", "cp1250", "żółw ręka"),
        ("tr", "cp1254", "ışık dağ"),
        ("ru", "cp1251", "ёжик чай"),
    ],
)
def test_encodings_and_line_ends_make_no_difference(code, page, text, encoding, ending):
    raw = text.replace(" ", ending).encode(page if encoding == "own" else encoding)
    assert words(raw, code) == text.split()


def test_old_mac_files_and_separate_accents_are_read():
    assert words("Löwe\rKäfer\r".encode("mac_roman"), "de") == ["Löwe", "Käfer"]
    assert words(unicodedata.normalize("NFD", "bébé\nhiver"), "fr") == ["bébé", "hiver"]


def test_a_first_word_that_could_be_a_heading_is_kept():
    assert words("front\nback\nside") == ["front", "back", "side"]
    assert words("week\nmonth\nyear") == ["week", "month", "year"]


def test_hints_are_kept_and_unknown_words_marked():
    found = read('hint,word\n"soft, and\npurrs",cat\n,zorby')
    assert found.taken == [("cat", "soft, and purrs", True), ("zorby", "", False)]


@pytest.mark.parametrize(
    ("text", "hints"),
    [
        ("one = 1", ["1"]),
        ("one = 1\ntwo = 2", ["1", "2"]),
        ("word,hint\none,1\ntwo,2", ["1", "2"]),
        ("1,one\n2,two", ["", ""]),
        ("red = colour: red, green, blue", ["colour: red, green, blue"]),
    ],
)
def test_a_hint_may_be_a_number_or_hold_a_list(text, hints):
    assert [taken.hint for taken in read(text).taken] == hints


def test_each_skipped_entry_has_its_reason():
    found = read("Words:\ncat\nCAT\nantidisestablishmentarianism\nR2D2\nкот")
    assert [reason for _, reason in found.skipped] == [
        picking.TITLE,
        picking.REPEATED,
        picking.TOO_LONG,
        picking.NOT_LETTERS,
        picking.OTHER_ALPHABET,
    ]


def test_the_column_can_be_chosen():
    table = "cat,purr\npony,neigh"
    assert words(table, column=2) == ["purr", "neigh"]
    assert words(table, column=picking.EVERY_COLUMN) == ["cat", "purr", "pony", "neigh"]
    with pytest.raises(ListError, match="no column"):
        read(table, column=3)


BROKEN = {
    "cut-off xlsx": (SHAPES["xlsx"][:900], workbooks.BROKEN),
    "cut-off kvtml": (KVTML_2[:300], kvtml.BROKEN),
    "entities": (
        '<!DOCTYPE kvtml [<!ENTITY a "aa">]><kvtml><e><o>&a;</o></e></kvtml>',
        kvtml.BROKEN,
    ),
    "cut-off pdf": (b"%PDF-1.7\ncat", workbooks.BROKEN),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", files.NOT_TEXT),
    "xls": (b"\xd0\xcf\x11\xe0" + bytes(40), files.OLD_OFFICE),
    "too big": (b"a" * (sheet.MOST_BYTES + 1), sheet.TOO_BIG),
    "too big unpacked": (ods(" " * sheet.MOST_BYTES), sheet.TOO_BIG_UNPACKED),
    "too many rows": ("cat\n" * 50_002, sheet.TOO_MANY_ROWS),
    "too many on one line": ("cat," * 50_002, sheet.TOO_MANY_ROWS),
    "too many repeated rows": (ods(ods_row("cat", times=10**9)), sheet.TOO_MANY_ROWS),
}


@pytest.mark.parametrize("case", BROKEN)
def test_a_broken_or_huge_file_is_refused_with_its_cause(case):
    source, reason = BROKEN[case]
    with pytest.raises(ListError) as caught:
        read(source)
    assert caught.value.reason == reason


def test_the_longest_list_is_read():
    assert len(read("cat\n" * 50_000).skipped) == 49_999


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_exported_list_comes_back_whole_and_its_text_stays_text(tmp_path, suffix):
    entries = [
        ("word", "=1+1"),
        ("true", '@home, or "away"'),
        ("café", "-3"),
        ("pony", ""),
        ("tag", "<b>&amp;"),
    ]
    path = tmp_path / f"list{suffix}"
    export(path, entries, "en")
    found = picking.pick(files.read_file(path, "en"), "en", referee("en").knows)
    assert [taken[:2] for taken in found.taken] == entries
    if suffix == ".csv":
        assert '"\'=1+1"' in path.read_text("utf-8")
    else:
        assert b"<f>" not in zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml")


@pytest.mark.long
@settings(max_examples=1500)
@given(st.data())
def test_any_damaged_file_loads_or_gets_a_clear_error(data):
    source = data.draw(st.sampled_from(sorted(SHAPES)).map(SHAPES.get))
    signs = st.sampled_from([*(bytes([one]) for one in b'\n\t,;"#=:<>-(0'), b""]) | st.binary(
        max_size=3
    )

    def damage(raw):
        for _ in range(data.draw(st.integers(1, 4))):
            at = data.draw(st.integers(0, len(raw)))
            raw = raw[:at] + data.draw(signs) + raw[at + data.draw(st.integers(0, 9)) :]
        return raw

    if isinstance(source, bytes) and data.draw(st.booleans()):
        content = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(source)) as old, zipfile.ZipFile(content, "w") as new:
            victim = data.draw(st.sampled_from(old.namelist()))
            for name in old.namelist():
                new.writestr(name, damage(old.read(name)) if name == victim else old.read(name))
        raw = content.getvalue()
    else:
        raw = damage(source.encode() if isinstance(source, str) else source)
    try:
        assert all(languages()["en"].alphabet.is_playable(word, long=True) for word in words(raw))
    except ListError as error:
        assert error.reason.context == "import"


def test_words_beside_a_messages_list_are_taken_too():
    message = (
        "Good evening parents!\nHere are this week's spellings, for the test on Friday:\n"
        "cat, rabbit, pony\nBonus words: necessary and separate\nMany thanks,\n"
        "Mrs Patel\nxxx\nisland"
    )
    assert words(message) == [*PETS, "necessary", "separate", "island"]


@pytest.mark.parametrize(
    "text",
    [
        '{"words": ["cat", "rabbit", "pony"], "language": "en", "name": "Our pets"}',
        '```json\n{"name": "Our pets",\n"words": ["cat", "rabbit", "pony"]}\n```',
        '// exported\n["cat", "rabbit", "pony"]',
        "# From: school\n# On: 2026-01-09\nUnit\tItem\tAbout\n3\tcat\tit purrs\n"
        "3\trabbit\tit hops\n3\tpony\tit trots",
    ],
)
def test_notes_about_a_list_are_not_its_words(text):
    assert words(text) == PETS


def test_a_date_is_no_hint():
    found = read("cat,9th May\nrabbit,16th May\npony,May 23")
    assert [one[:2] for one in found.taken] == [(word, "") for word in PETS]


SHEETS = Path(__file__).with_name("sheets")
EXPECTED = json.loads((SHEETS / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", sorted(EXPECTED, key=lambda name: EXPECTED[name]["lang"]))
def test_a_sheet_as_a_school_sends_it(name):
    code, wanted = EXPECTED[name]["lang"], EXPECTED[name]
    found = picking.pick(files.read_file(SHEETS / name, code), code, referee(code).knows)
    in_order = sorted if wanted.get("any_order") else list
    assert in_order(one.text for one in found.taken) == in_order(wanted["words"])
    if "hints" in wanted:
        assert dict(one[:2] for one in found.taken) == dict(
            zip(wanted["words"], wanted["hints"], strict=True)
        )


@pytest.mark.parametrize(
    ("code", "text", "wanted"),
    [
        (
            "en",
            "busy/business\naccident(ally)\ncat(a pet)",
            "busy business accident accidentally cat",
        ),
        ("en", "equip (–ped, –ment)\n(re)tell", "equip equipped equipment tell retell"),
        (
            "en",
            "a lot\nto run\n(to) swim\nonce upon a time\nwell-known",
            "a_lot run swim once_upon_a_time well-known",
        ),
        ("en", "well-known\nice-cold\nself-control", "well-known ice-cold self-control"),
        ("en", "horse-caballo\nsheep-oveja\nduck-pato", "horse sheep duck"),
        ("en", "Mr.\na.m.\nI\ndon’t", "Mr a.m. I don’t"),
        ("es", "amigo/a\nel árbol", "amigo amiga árbol"),
        ("de", "Hund, der\nKatze (die)\nder/die Erwachsene\nHaus", "Hund Katze Erwachsene Haus"),
        ("fr", "l’école\nd'abord\npetit(e)", "école d'abord petit petite"),
    ],
)
def test_the_forms_that_one_entry_takes(code, text, wanted):
    assert words(text, code) == [word.replace("_", " ") for word in wanted.split()]


def test_hints_are_decoded_by_their_own_language():
    for page, hints in (("cp1250", ["żółw", "ręka"]), ("cp1251", ["черепаха", "рука"])):
        raw = f"turtle;{hints[0]}\nhand;{hints[1]}".encode(page)
        assert [one.hint for one in read(raw).taken] == hints


def test_ankis_columns_are_named_and_its_markup_goes():
    deck = "#html:true\n#columns:Hint\tWord\nsmall<hr><li>soft</li>\tcat\n<a href='x'>big</a>\tpony"
    assert [one[:2] for one in read(deck).taken] == [("cat", "small soft"), ("pony", "big")]


LETTERS = re.compile(r"[^\W\d_]+")
SCRAPS = (
    *("cat", "dog", "der Hund", "to run", "ice cream", "Week 1", "Week 2", "Word", "Hint", "Total"),
    *("Dear parents", "Thanks", "and", "Name", "кот", "it purrs a lot at night", "3", "Animals"),
)
JOINTS = (
    "\n",
    "\n",
    "\n\n",
    ", ",
    ",",
    ";",
    "\t",
    ": ",
    " - ",
    " = ",
    "/",
    " ",
    "   ",
    "\n1. ",
    " (",
    ") ",
    ".\n",
)


@settings(max_examples=400)
@given(
    st.lists(st.tuples(st.sampled_from(SCRAPS), st.sampled_from(JOINTS)), min_size=1, max_size=14)
)
def test_every_piece_of_the_source_is_a_word_a_hint_or_named_as_left_out(parts):
    text = "".join(scrap + joint for scrap, joint in parts)
    found = read(text)
    pieces = " ".join(piece.text for row in found.rows for piece in row.pieces)
    assert LETTERS.findall(pieces) == LETTERS.findall(text)
    told = [*found.articles.values(), *(one.text for one in found.skipped)]
    told += [text for one in found.taken for text in one[:2]]
    assert set(LETTERS.findall(text)) <= set(LETTERS.findall(" ".join(told)))


def test_articles_may_have_a_column_of_their_own():
    found = read("Artikel;Wort;Englisch\nder;Hund;dog\ndie;Katze;cat\ndas;Haus;house", "de")
    assert (found.taken[0][:2], found.articles["Katze"]) == (("Hund", "dog"), "die")


@pytest.mark.parametrize(
    ("code", "text", "wanted"),
    [
        ("ca", "col·legi · goril·la · gat", "col·legi goril·la gat"),
        ("ar", "قمر، شمس، بيت؛ قلم", "قمر شمس بيت قلم"),
        ("ar", "الاسم: ______\n1. قمر\n2. شمس\n3. بيت", "قمر شمس بيت"),
        ("he", "שלום להורים,\nשם: ______\nספר\nכלב\nבית\nבהצלחה", "ספר כלב בית"),
        ("el", "Λέξεις\nγάτα\nσκύλος\nήλιος", "γάτα σκύλος ήλιος"),
    ],
)
def test_a_list_in_its_own_script_and_windows_code_page(tmp_path, code, text, wanted):
    (path := tmp_path / "list.txt").write_text(text, languages()[code].code_page)
    found = picking.pick(files.read_file(path, code), code, referee(code).knows)
    assert [one.text for one in found.taken] == wanted.split()
