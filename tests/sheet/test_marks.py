"""Marks, codes, detection limits and gaps."""

import numpy as np
import pytest

from tests.formulas import cells, refused
from tests.sheet.messy import advice, labelled, leads_to, measured, problem, reads_as, with_column
from xlpcaudf.sheet.grid import CellError

DATA = measured(16, 4)
ANSWERS = np.random.default_rng(4).integers(1, 6, (30, 4)).astype(float)


def marked(values, marks, **names):
    """A table with these cells replaced, and its values with NaN there."""
    table, values = labelled(values, **names), values.copy()
    for (row, column), mark in marks.items():
        table[row + 1][column + 1], values[row, column] = mark, np.nan
    return table, values


def whole_rows(values):
    return values[~np.isnan(values).any(axis=1)]


@pytest.mark.parametrize("mark", ["..", ":", CellError.NULL, "#NV", "…"])
def test_a_statistical_offices_gaps(mark):
    table, values = marked(DATA, {(2, 1): mark, (7, 3): mark})
    assert leads_to(whole_rows(values), table) == ["missing=drop"]


@pytest.mark.parametrize(
    "marks", [["k.A."], [".a", ".b"], ["none"], ["not in use", "n=0"], ["?", "it's lost"]]
)
def test_one_option_names_every_mark(marks):
    table, values = marked(DATA, {(row, row % 4): marks[row % len(marks)] for row in (0, 3, 6, 15)})
    assert "below" in str(problem(table))
    assert len(leads_to(whole_rows(values), table)) == 1


@pytest.mark.parametrize("mark", ["k.A.", "ND", ".."])
def test_a_column_that_is_mostly_marks_is_still_a_variable(mark):
    table, values = marked(DATA, {(row, 2): mark for row in range(13)})
    assert problem(table)
    reads_as(whole_rows(values), table, f"na={mark}", "missing=drop")


@pytest.mark.parametrize("mark", ["ND", "k.A.", "lost"])
@pytest.mark.parametrize("row", [0, 8])
def test_a_row_of_nothing_but_marks_is_data(mark, row):
    table, values = marked(DATA, {(row, column): mark for column in range(4)})
    assert problem(table).place.row == row + 1
    assert leads_to(whole_rows(values), table) == [f"na={mark}; missing=drop"]


@pytest.mark.parametrize("mark", ["n.b.", "?"])
def test_a_first_row_of_marks_with_no_label_is_data(mark):
    table, values = marked(DATA, {(0, column): mark for column in range(4)})
    assert leads_to(whole_rows(values), [line[1:] for line in table]) == [f"na={mark}; missing=drop"]


@pytest.mark.parametrize(("how", "share"), [("half", 0.5), ("zero", 0), ("limit", 1)])
def test_values_under_a_limit(how, share):
    marks = {
        (1, 0): "<0.5",
        (2, 0): "≤ 2,5",
        (3, 1): "ND",
        (4, 1): "<LOD",
        (5, 2): "<LOD=5.25",
        (6, 3): "b.d.l.",
    }
    table, values = marked(DATA, marks | {(2, 0): "≤ 2.5"})
    assert advice(table) == ["below=half"]
    smallest = np.nanmin(values, axis=0)
    for place, limit in zip(marks, [0.5, 2.5, smallest[1], smallest[1], 5.25, smallest[3]], strict=True):
        values[place] = share * limit
    reads_as(values, table, f"below={how}")


def test_na_wins_over_below_and_a_summary_sets_no_limit():
    table, values = marked(DATA, {(1, 0): "<0,5", (3, 1): "ND", (4, 2): "n.d."})
    table += [["Mean", *np.nanmean(values, axis=0)], ["SD", *np.nanstd(values, axis=0)]]
    values[1, 0], values[4, 2] = 0.25, np.nanmin(values[:, 2]) / 2
    reads_as(whole_rows(values), table, "below=half", "na=nd", "missing=drop")


def test_a_column_with_no_limit_to_use():
    table, _ = marked(DATA, {(row, 3): "ND" for row in range(16)})
    assert leads_to(DATA[:, :3], table) == ["below=half; exclude=depth"]


def test_flags_on_some_numbers_are_not_called_gaps():
    table, _ = marked(DATA, {(2, 1): "51.2 b", (9, 1): "60.4 p", (11, 1): ">100"})
    assert advice(table) == ["exclude=girth"]


def test_percent_beside_plain_numbers():
    shares = [f"{number}%" if at % 3 else number for at, number in enumerate(DATA[:, 0].tolist())]
    assert "no % sign" in str(problem(with_column(labelled(DATA[:, 1:]), "share", shares, at=1)))
    fractions = [cell if isinstance(cell, str) else cell / 100 for cell in shares]
    reads_as(DATA / [100, 1, 1, 1], with_column(labelled(DATA[:, 1:]), "share", fractions, at=1))


def test_other_columns_show_the_decimal_mark():
    table = [["price", "mass"], ["1.320", "2,5"], ["7.726", "3,25"], ["5.911", "1,75"]]
    reads_as([[1320, 2.5], [7726, 3.25], [5911, 1.75]], table)


@pytest.mark.parametrize("code", [-999, -9999, 9999, 999, -99, -999.9, 99999, "-999"])
def test_a_code_far_outside_its_column(code):
    table, values = marked(DATA, {(2, 1): code, (7, 3): code})
    assert leads_to(whole_rows(values), table) == [f"na={code}; missing=drop"]
    reads_as(np.nan_to_num(values, nan=float(code)), table, "na=none")


def test_a_negative_code_in_a_wide_column():
    table, values = marked(DATA**2.5, {(2, 1): -999})
    assert len(leads_to(whole_rows(values), table)) == 1


@pytest.mark.parametrize("codes", [[99], [-99], [98, 99], [-9, 99]])
def test_codes_among_answers(codes):
    table, values = marked(ANSWERS, {(row, row % 3): codes[row % len(codes)] for row in (1, 4, 9, 20)})
    assert len(leads_to(whole_rows(values), table)) == 1


@pytest.mark.parametrize("oldest", [99, 97])
def test_a_code_is_confined_where_it_may_be_real_elsewhere(oldest):
    table, values = marked(ANSWERS, {(1, 0): 99, (5, 2): 99}, names=["Q1", "Q2", "Q3", "Q4"])
    ages = np.random.default_rng(0).integers(60, 96, 30).astype(float)
    ages[3] = oldest
    taken = leads_to(whole_rows(np.column_stack([values, ages])), with_column(table, "age", ages))
    assert taken == ["na=99 in Q1:Q4; missing=drop"]


def test_a_message_about_gaps_says_how_many_rows_would_be_kept():
    assert "keeps 14 of 16 rows" in str(problem(marked(DATA, {(2, 1): "", (7, 3): ""})[0]))


def test_the_emptiest_columns_go_first_if_few_rows_are_whole():
    table, values = marked(measured(16, 6), {(row, 4 + row % 2): "" for row in range(13)} | {(15, 0): ""})
    assert "keep 2 of 16 rows" in str(problem(table))
    assert leads_to(whole_rows(values[:, :4]), table) == ["exclude=age,load; missing=drop"]


def test_gaps_everywhere_are_filled_rather_than_dropped():
    table, values = marked(
        measured(16, 6), {(row, (row + step) % 6): "" for row in range(16) for step in (0, 3)}
    )
    assert advice(table) == ["missing=mean"]
    reads_as(np.nan_to_num(values), table, "missing=zero")


def test_a_missing_weight_cannot_be_filled():
    table = with_column(labelled(DATA), "w", ["", *[2] * 14, "NA"])
    assert leads_to(DATA[1:-1], table, "weights=w", "missing=mean") == ["skip=#2,#17"]


def test_a_gap_is_0_before_any_transform():
    table = [["a", "b"], [1, 5], ["", 7], [4, "NA"], [6, 2]]
    assert cells('=PCA_MEAN(data,"missing=zero; transform=diff")', table)[1] == [pytest.approx(5 / 3), -1]


def test_advice_that_leaves_only_gaps_settles_them_and_says_what_that_costs():
    table, values = marked(measured(16, 6), {(row, 5): "k.A." for row in range(12)} | {(15, 0): "k.A."})
    assert leads_to(whole_rows(values[:, :5]), table) == ["na=k.A.; exclude=load; missing=drop"]
    assert "(drops sparse columns, keeps 15 of 16 rows)" in str(problem(table))
    assert cells("=PCA_CHECK(data)", table)[0][0] == str(problem(table))


def test_advice_neither_fills_gaps_in_passing_nor_overrules_the_user():
    table, _ = marked(measured(16, 6), {(row, (row + step) % 6): "?" for row in range(16) for step in (0, 3)})
    assert advice(table) == ["na=?", "missing=mean"]
    assert advice(marked(DATA, {(2, 1): -999})[0], "missing=mean") == ["na=-999"]


def test_a_function_that_fills_gaps_is_not_told_to_drop_them():
    assert '"na=-999"' in refused("=PCA_IMPUTE(data,1)", marked(DATA, {(2, 1): -999})[0])


def test_errors_can_be_taken_as_gaps():
    table, values = marked(DATA, {(2, 1): CellError.DIV0, (7, 3): "#VALUE!"})
    assert len(leads_to(whole_rows(values), table)) == 1


def test_free_text_with_numbers_in_it_takes_one_option():
    table, _ = marked(DATA, {(2, 1): "3000+", (5, 1): "9 and 6", (9, 1): "6 developers", (12, 1): "8/11"})
    assert leads_to(DATA[:, [0, 2, 3]], table) == ["exclude=girth"]


def test_columns_are_not_given_up_for_rows_if_most_numbers_would_go():
    values = measured(200, 20)
    gaps = np.argwhere(np.random.default_rng(0).random(values.shape) < 0.06).tolist()
    table, _ = marked(values, dict.fromkeys(map(tuple, gaps), ""), names=[f"Q{at}" for at in range(20)])
    assert advice(table) == ["missing=mean"]


def test_nearly_whole_columns_are_not_called_sparse():
    marks = {(row, row % 10): "" for row in range(40)}
    table, _ = marked(measured(50, 24), marks, names=[f"Q{at}" for at in range(24)])
    assert advice(table) == ["missing=mean"]


def test_flags_on_whole_rows_and_on_gaps():
    table, values = labelled(DATA), DATA.copy()
    table[5][1:], table[9][2] = [f"{each} u" for each in DATA[4]], f"{DATA[8, 1]} b"
    table[5][3], values[4, 2] = ": u", np.nan
    assert len(leads_to(whole_rows(values), table)) == 1
