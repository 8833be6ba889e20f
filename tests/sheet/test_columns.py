"""Columns that measure nothing show it in their numbers, and columns of text that do are noticed."""

import numpy as np
import pytest

from tests.formulas import cells
from tests.sheet.messy import advice, labelled, leads_to, measured, problem, reads_as, with_column

DATA = measured(12, 3)
TABLE = labelled(DATA)
RANDOM = np.random.default_rng(5)
SHUFFLED = RANDOM.permutation(12)
AMOUNTS = measured(12, 1, seed=8)[:, 0]


@pytest.mark.parametrize(
    ("heading", "column"),
    [
        ("Lfd", range(679, 691)),
        ("deelnemer", [1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14]),
        ("Rok", [2019, 2020, 2021] * 4),
        ("Year", np.repeat([2018, 2019, 2022], 4)),
        ("Year", [2021] * 12),
        ("survey_year", [2010, 2020] * 6),
        ("Month", [1, 2, 3, 4] * 3),
        ("Kuu", [7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, 6]),
        ("Metai", [2021] * 12),
        ("Time", range(0, 60, 5)),
        ("Mese", [200011, 200012, *range(200101, 200111)]),
        ("stamp", 1_700_000_000 + np.arange(12) ** 2 * 60),
        ("Close", 45352 + np.arange(12) * 7),
        ("Sampled", 45352.25 + np.arange(12) / 2),
        ("Sampled", [45352, 45359, 45366] * 4),
        ("行政区划代码", 110_000 + SHUFFLED * 30_000),
        ("Postal code", 10_115 + SHUFFLED * 7001),
        ("Student number", 2_021_000 + SHUFFLED * 37),
        ("NUMERO", SHUFFLED + 1),
        ("year", [1712, 1622, 1629] * 4),
        ("Session", [2023, 2022, 2022] * 4),
        ("Cód.", 4_300_000 + SHUFFLED * 37),
        ("Code commune", np.arange(1, 13) ** 3),
        ("学号", [*(16_031_600 + SHUFFLED[:10] * 7), 16_031_607, 1_601_624]),
        ("participant", 2_000_000 + SHUFFLED * 8_123_457),
        ("Group Number", [1, 2, 2] * 4),
        ("code", [6, 1, 6, 3, 4, 1] * 2),
        ("#run", [1, 2, 3] * 4),
        ("plot", [f"{number:03}" for number in SHUFFLED * 9]),
        ("ages", ["18.5-", "24.0-", "28.0-"] * 4),
    ],
)
@pytest.mark.parametrize("at", [1, 4])
def test_a_column_that_may_measure_nothing_is_refused_and_both_remedies_work(heading, column, at):
    table = with_column(TABLE, heading, column, at)
    exclude, include = problem(table).remedies
    reads_as(DATA, table, str(exclude))
    assert cells(f'=PCA_MEAN(data,"{include}")', table)[0] == table[0][1:]


def test_one_option_leaves_out_all_such_columns():
    table = with_column(with_column(TABLE, "Year", range(2001, 2013), at=1), "reading", range(7, 19))
    assert leads_to(DATA, table) == ["exclude=Year,reading"]


def test_the_include_that_is_offered_takes_in_no_id():
    table = with_column(with_column(TABLE, "ID", SHUFFLED, at=2), "reading", range(7, 19))
    assert cells(f'=PCA_MEAN(data,"{problem(table).remedies[1]}")', table)[0] == [
        "length",
        "girth",
        "mass",
        "reading",
    ]


@pytest.mark.parametrize(
    ("heading", "column"),
    [
        ("Year built", 1930 + SHUFFLED * 7 + SHUFFLED % 3),
        ("Year built", np.sort(1930 + SHUFFLED**2 // 2)),
        ("Sales per month", np.sort(100 + SHUFFLED * 10)),
        ("Lines of code", 100 + SHUFFLED * 71),
        ("Number of rooms", 11 + SHUFFLED * 7),
        ("No. of staff", SHUFFLED + 1),
        ("rank", SHUFFLED + 1),
        ("age", [23, 26, 30, 31, 35, 38, 42, 43, 47, 51, 53, 56]),
        ("Reaction time", 300 + SHUFFLED * 13),
        ("income", np.sort(20_000 + SHUFFLED**2 * 350)),
        ("Years of service", np.sort(SHUFFLED * 3)),
        ("price", [239, 539, 795, 999, 120, 999, 310, 450, 88, 640, 720, 999]),
        ("score", [99, 75, 64, 40, 91, 55, 62, 78, 83, 49, 70, 66]),
        ("treated", [0, 1] * 6),
    ],
)
def test_a_column_that_only_looks_like_one_is_a_variable(heading, column):
    reads_as(np.column_stack([DATA, column]), with_column(TABLE, heading, column))


@pytest.mark.parametrize(
    ("heading", "column"),
    [
        ("Respondent", range(1, 13)),
        ("case_no", range(101, 113)),
        ("point", ["01", "02", "03a", *range(4, 13)]),
        ("tube", [f"S{number}" for number in SHUFFLED * 7]),
        ("site", [f"plot {number}" for number in SHUFFLED * 7]),
        ("well", [f"{number + 1}{'ABCDEF'[number % 6]}" for number in SHUFFLED]),
        ("dose", ["5 mg", "0.5 mg", "20 mg"] * 4),
        ("address", [f"198.51.100.{number}" for number in SHUFFLED * 9]),
        ("version", [f"v{number // 3}.{number % 3}" for number in SHUFFLED]),
        ("born", [f"{number + 1} Jan" for number in SHUFFLED * 2]),
        ("drive", ["f", 4, "r", "f"] * 3),
        ("state", ["ND", "SD", "OH", "NY"] * 3),
        ("ages", ["<18", "18-64", ">64"] * 4),
    ],
)
def test_names_and_classes_are_labels(heading, column):
    reads_as(DATA, with_column(TABLE, heading, column, at=1))
    reads_as(DATA, with_column([row[1:] for row in TABLE], heading, column, at=0))


@pytest.mark.parametrize(
    "form",
    [
        *["{:.1f} lbs", "{:.1f}M", "{:.0f} stone", "{:.0f}K", "{:.1f} ± 0.3", "{:.1f}+/-1.2", "{:.1f} (2.4)"],
        *[
            "Rs {:.1f}",
            "USD {:.0f}",
            "{:.1f}万",
            "{:.1f} m/s2",
            "{:.1f}*",
            "~{:.1f}",
            "{:.1f} sq ft",
            "{:.1f} кг",
        ],
    ],
)
def test_measurements_in_text_are_refused_by_name(form):
    table = with_column(TABLE, "weight", [form.format(amount) for amount in AMOUNTS])
    assert str(problem(table)).startswith("weight has units")
    amounts = AMOUNTS.round(0 if ".0f" in form else 1)
    assert leads_to(np.column_stack([DATA, amounts]), table) == ["numbers=weight"]
    reads_as(DATA, table, "exclude=weight")


@pytest.mark.parametrize("form", ["{} mg/100 g", "{} Jahre", "{}岁", "~{}", "ca. {}", "Rp{}"])
def test_whole_measurements_in_text_may_repeat(form):
    ages = [24, 25, 22, 23, 24, 24, 27, 22, 25, 24, 23, 22]
    table = with_column(TABLE, "weight", map(form.format, ages))
    assert leads_to(np.column_stack([DATA, ages]), table) == ["numbers=weight"]


def test_a_table_sorted_by_a_measurement_in_text():
    assert problem(with_column(TABLE, "weight", [f"{amount} lbs" for amount in np.sort(AMOUNTS)]))


def test_a_tolerance_in_every_cell_and_values_under_a_limit():
    table = [TABLE[0], *([name, *(f"{each} ± 0.3" for each in rest)] for name, *rest in TABLE[1:])]
    values = DATA.copy()
    for row in range(11):
        table[row + 1][2], values[row, 1] = f"<LOD={row + 1}.5", (row + 1.5) / 2
    assert leads_to(values, table) == ["numbers=length:mass", "below=half"]


@pytest.mark.parametrize(
    "forms",
    [
        ["{} kg", "{} g"],
        ["{}M", "{}B"],
        ["{} m", "{} b"],
        ["{} min", "{} h"],
        ["{} ms", "{} m"],
        ["USD {}", "EUR {}"],
        ["{}万", "{}亿"],
        ["{}", "{}", "{}", "{}K"],
        ["{}e6", "{}e6", "{}e6", "{}b"],
        ["{}×10^3", "{}×10^4"],
        ["{}e-6 M", "{}e-7 M"],
        ["{}", "{}", "{}", "1.{:.0f} m"],
    ],
)
def test_the_numbers_of_several_units_are_never_mixed(forms):
    texts = [forms[at % len(forms)].format(amount) for at, amount in enumerate(AMOUNTS)]
    table = with_column(TABLE, "weight", texts)
    assert leads_to(DATA, table) == ["exclude=weight"]
    assert "several units" in str(problem(table, "numbers=weight"))


@pytest.mark.parametrize(
    "forms",
    [
        ["{}", "{} b", "{} ep", "{}*"],
        ["{}", "{}", "{} year", "{} Years"],
        ["{} ± 0.4c", "{} ± 0.2ab"] * 2,
        ["{}% ± 0.2%"] * 4,
    ],
)
def test_flags_or_one_unit_on_some_numbers(forms):
    table = with_column(TABLE, "weight", [forms[at % 4].format(each) for at, each in enumerate(AMOUNTS)])
    assert leads_to(np.column_stack([DATA, AMOUNTS]), table) == ["numbers=weight"]


@pytest.mark.parametrize(("form", "factor"), [("–{} mV", -1), ("−{} mV", -1), (".{:04.0f} g", 1e-4)])
def test_a_number_that_is_taken_out_keeps_its_sign_and_its_point(form, factor):
    amounts = AMOUNTS.round() if factor > 0 else AMOUNTS
    table = with_column(TABLE, "zeta", map(form.format, amounts))
    assert leads_to(np.column_stack([DATA, factor * amounts]), table) == ["numbers=zeta"]


def test_a_number_that_is_taken_out_keeps_its_doubtful_comma():
    table = with_column(
        TABLE, "weight", [f"{1 + at % 5},{amount * 4:.0f} kg" for at, amount in enumerate(AMOUNTS)]
    )
    assert advice(table) == ["numbers=weight", "decimal=point"]


def test_no_advice_throws_most_of_the_table_away():
    rows = [
        [name, first, *(f"{each} {'kg' if each % 2 > 1 else 'g'}" for each in rest)]
        for name, first, *rest in TABLE[1:]
    ]
    assert (problem([TABLE[0], *rows]).place.name, problem([TABLE[0], *rows]).remedies) == ("girth", ())


def test_text_that_include_names_is_refused_but_text_within_a_span_is_not():
    table = with_column(TABLE, "colour", ["red", "blue"] * 6, at=2)
    assert "colour holds text" in str(problem(table, "include=length,colour"))
    assert "PCA_GROUPS" in str(problem(table, "supplementary=colour"))
    reads_as(DATA, table, "include=length:mass")
