"""The columns that a survey tool adds to the answers: when, where and how fast they were given."""

import re
from typing import NamedTuple

from xlpcaudf.sheet.reading.headings import Headings


class Tool(NamedTuple):
    """Headings as its export writes them. Progress or Seed means a field only beside two of its signs."""

    signs: str
    fields: str
    timings: str = "(?!)"
    """The heading from which on every column is a timing."""


QUALTRICS = Tool(
    r"recorded ?date|response ?id|response ?set|distribution ?channel|user ?language|duration \(in seconds\)",
    r"status|response type|progress|duration \(in seconds\)|finished|external ?(data )?reference|"
    r"location ?(latitude|longitude|accuracy)|q_(recaptcha|relevantid|total ?duration)\w*|"
    r".*(first click|last click|page submit|click count)",
)
LAST_PAGE = r"lastpage(\. .*)?|last page|letzte seite|dernière page|última página"
LIMESURVEY = Tool(
    rf"(submitdate|startlanguage)(\. .*)?|date submitted|start language|datum abgeschickt|date de soumission|"
    rf"fecha de envío|data de envio|interviewtime|grouptime\d+|{LAST_PAGE}",
    rf"seed(\. .*)?|zufallsgeneratorstartwert|tête de série|semilla|semente|\{{.*\}}|{LAST_PAGE}",
    r"interviewtime(\. .*)?|total time|gesamtzeit",
)
SOSCI_SURVEY = Tool(
    r"questnnr|lastdata|maxpage",
    r"serial|ref|time\d{3}|time_sum|time_rsi|deg_time|finished|q_viewer|lastpage|maxpage|missing|missrel",
)
WENJUANXING = Tool(r"提交答卷时间|所用时间|来源详情", r"所用时间|来源|来源详情|总分")


def survey_fields(headings: Headings) -> frozenset[int]:
    together, fields = "\n".join(map("\n".join, headings.lines)), set[int]()
    for tool in (QUALTRICS, LIMESURVEY, SOSCI_SURVEY, WENJUANXING):
        if re.search(f"(?im)^({tool.signs})$", together) and len(_headed(headings, tool.signs)) > 1:
            width = len(headings.texts)
            fields.update(
                _headed(headings, tool.fields),
                range(min(_headed(headings, tool.timings), default=width), width),
            )
    return frozenset(fields)


def _headed(headings: Headings, names: str) -> set[int]:
    pattern = re.compile(f"(?is){names}")
    return {column for line in headings.lines for column, text in enumerate(line) if pattern.fullmatch(text)}
