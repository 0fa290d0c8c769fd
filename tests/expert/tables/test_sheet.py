import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from expert.errors import InputError
from expert.tables import limits, read_sheet

KNOWN = ["colour", "appearance", "days", "region", "ph", "l_star"]


def cells(source, known=KNOWN):
    return [row.cells for row in read_sheet(source, known_headers=known).rows()]


@pytest.mark.parametrize("known", [KNOWN, None])
@pytest.mark.parametrize(
    "text",
    [
        "id,ph,l_star\nA,6,52\nB,5,55",
        "id;ph;l_star\r\nA;6;52\r\nB;5;55\r\n",
        "id\tph\tl_star\rA\t6\t52\rB\t5\t55\r",
        "id|ph|l_star\nA|6|52\nB|5|55\n",
        "sep=;\nid;ph;l_star\nA;6;52\nB;5;55\n",
        '\ufeff"id", "ph" ,l_star\n A ,\xa06,52\nB,5,55\n',
        "Flock 7, June\n\nid;ph;l_star\nA;6;52\nB;5;55\n",
        "Flock 7,,\nOperator:,Ana,\nid,ph,l_star\nA,6,52\nB,5,55\n",
        "Lab,North,2024-03-01\n\nid,ph,l_star\nA,6,52\nB,5,55\n",
        "# export\n\n,id,,ph,l_star,\n,,,,,\n,A,,6,52,\n\n,B,,5,55,\n",
        "id,ph,l_star\nA,6,52,\nB,5,55,\n",
        "id,ph,l_star,\nA,6,52\nB,5,55\n",
        "id,ph,l_star\nA,6,52\nID,pH,L_star\nB,5,55\n",
        "id,ph,l_star\n,(pH),-\nA,6,52\nB,5,55\n",
        "id,ph,l_star\nA,6,52\nB,5,55\nTotal,11,107\n\nMeasured in the north lab\n",
        "id,ph,l_star\nA,6,52\nB,5,55\nMean,5.5,53.5\nSD,0.7,2.1\nSource: north lab,,\n",
        "```csv\nid,ph,l_star\nA,6,52\nB,5,55\n```\n",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text, known):
    assert cells(text, known) == [
        {"id": "A", "ph": "6", "l_star": "52"},
        {"id": "B", "ph": "5", "l_star": "55"},
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", ["é", "Müller", "ÉTÉ", "±µ", "“x” €5"])
def test_short_files_keep_their_accents(word, encoding):
    assert cells(f"a\n{word}\n".encode(encoding)) == [{"a": word}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("word", ["क", "गेहूँ", "५.८"])
def test_a_short_hindi_file_keeps_its_letters(word, encoding):
    assert cells(f"नमूना\n{word}\n".encode(encoding)) == [{"नमूना": word}]


def test_a_lone_unicode_minus_is_not_taken_for_windows_text():
    assert cells("a\n−5\n".encode()) == [{"a": "−5"}]


@pytest.mark.parametrize("known", [KNOWN, None])
@pytest.mark.parametrize(
    "answers",
    [
        ["yellow|brown"],
        ["yellow|brown", "red|yellow"],
        ["red", "yellow|brown", "black"],
        ["yellow, brown", "red"],
        ["5,8", "5,9", "6"],
        ["none", "no"],
    ],
)
def test_a_single_column_is_never_split(answers, known):
    assert cells("\n".join(["colour", *answers]), known) == [{"colour": a} for a in answers]


def test_answers_joined_by_pipes_stay_in_their_cell():
    assert cells("colour,appearance\nred|yellow|brown,spots|stripes\n") == [
        {"colour": "red|yellow|brown", "appearance": "spots|stripes"}
    ]


def test_a_known_word_in_a_title_is_not_the_header():
    assert cells("Region,Punjab\n\ncolour,days\nred,40\n") == [{"colour": "red", "days": "40"}]
    assert cells("Region:,Punjab\ncolour,plot\nred,a\n") == [{"colour": "red", "plot": "a"}]


def test_rows_carry_their_line_in_the_file():
    sheet = read_sheet('sep=,\nMy farm\n\nid,days\n"a\nb",1\n\nc,2\n')
    assert (sheet.header_line, [row.line for row in sheet.rows()]) == (4, [5, 8])


@pytest.mark.parametrize("last", ["w3,,", "w3", ",,see photo", "?,?,?", "plot by the road,,"])
def test_a_last_row_without_answers_is_still_a_row(last):
    assert len(cells(f"case,colour,remark\nw1,red,\nw2,black,\n{last}\n")) == 3


@pytest.mark.parametrize("last", ["average,9", "Max,2", "SD,40"])
def test_a_row_named_like_a_statistic_stays_unless_it_is_one(last):
    assert len(cells(f"name,days\na,1\nb,7\n{last}\n")) == 3


def test_a_row_with_too_many_cells_is_marked_and_the_rest_are_read():
    rows = read_sheet("ph,l_star,whc\n5.8,52,\n5,9,53,60\n5,7,51,\n6.0,50,\n6.1,49,\n").rows()
    assert [row.line for row in rows if row.fault] == [3, 4]


def test_unquoted_decimal_commas_in_every_row_do_not_become_the_header():
    sheet = read_sheet("ph,l_star\n5,8,52,1\n5,9,53,4\n6,1,49,0\n")
    assert sheet.header == ("ph", "l_star")
    assert all("decimals with a point" in row.fault for row in sheet.rows())


def test_what_is_left_out_is_noted():
    sheet = read_sheet("Flock 7\nid,ph\nA,6\nid,ph\nB,5\nTotal,11\n")
    assert [note.split(":")[0] for note in sheet.notes] == [f"Left out row {n}" for n in (1, 4, 6)]


def test_blank_and_repeated_names_are_made_unique():
    assert read_sheet("a,,a,a_2,b\n1,2,3,4,5\n").header == ("a", "column_2", "a_3", "a_2", "b")


@pytest.mark.parametrize(
    ("text", "decimal"), [("a;b\n5,8;1\n", ","), ("a,b\n5.8,1\n", "."), ("a\tb\n1,234\t1\n", None)]
)
def test_the_decimal_mark_is_the_one_that_the_file_proves(text, decimal):
    assert read_sheet(text).decimal == decimal


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "no rows"),
        ("ph,l_star\n", "no rows"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Excel file"),
        (b"%PDF-1.7\n", "PDF"),
        (b"PK\x03\x04broken", "not an XLSX workbook"),
        (b"a,b\n\0\0\0", "not text"),
        ("<html><table>", "web page"),
        ('a,b\n1,"2\n3,4\n', "row 2 opens a quotation mark"),
        ('a,b\n1,2\n"3,4', "row 3 opens a quotation mark"),
        ("a,b\n1,2\nb,a\n2,1\n", "row 3 repeats the header in another order"),
        ("pH,ph\n5,6\n", 'more than one column named "ph"'),
    ],
)
def test_a_file_that_cannot_be_read_is_told_why(source, cause):
    with pytest.raises(InputError, match=cause):
        cells(source)


def test_pasted_text_never_opens_a_file(tmp_path):
    path = tmp_path / "private.xls"
    path.write_text("ph\n6\n")
    assert cells(path) == cells(io.BytesIO(path.read_bytes())) == [{"ph": "6"}]
    with pytest.raises(InputError, match="no rows"):
        read_sheet(str(path))
    with pytest.raises(InputError, match="cannot be opened"):
        read_sheet(tmp_path / "absent.csv")


def test_a_file_past_a_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="2,000,000 rows"):
        read_sheet("a\n" + "1\n" * 2_001_000)
    with pytest.raises(InputError, match="10,000 columns"):
        read_sheet("a," * 10_001 + "\n" + "1," * 10_001)
    with pytest.raises(InputError, match="50,000,000 cells"):
        read_sheet(",".join(f"c{n}" for n in range(9000)) + "\n" + "1,2\n" * 6000)
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="500 MB"):
        read_sheet(path)


def test_every_real_field_case_is_a_row(shared):
    rows = cells(shared / "wheat/field_cases.csv")
    assert (len(rows), rows[1]["colour"], rows[1]["stunting"]) == (35, "red|yellow", "no")


@given(
    st.lists(st.lists(st.sampled_from(["red", "a|b", "", "5", "none"]), min_size=2, max_size=2)),
    st.sampled_from(",;\t"),
    st.sampled_from(["", "Survey of June\n", "Survey, June\n\n"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
)
def test_no_row_is_lost_or_moved(answers, separator, title, ending):
    rows = [[f"w{number}", *pair] for number, pair in enumerate([["red", ""], *answers])]
    text = title + ending.join(map(separator.join, [["case", "colour", "days"], *rows]))
    assert [list(row.values()) for row in cells(text)] == rows
    assert [list(row.values()) for row in cells(text, None)] == rows
