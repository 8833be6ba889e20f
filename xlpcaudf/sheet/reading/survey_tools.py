"""The columns that a survey tool adds to the answers: when, where and how fast they were given."""

import re

from xlpcaudf.sheet.reading.headings import Headings

# The names are fixed by each tool's export. Progress or Seed means a field only beside the tool's signature.
SIGNATURES_AND_FIELDS = {
    "Qualtrics": (
        r"recorded ?date|response ?id|distribution ?channel|duration \(in seconds\)",
        r"status|response type|progress|duration \(in seconds\)|finished|external ?(data )?reference|"
        r"location ?(latitude|longitude|accuracy)|q_(recaptcha|relevantid|total ?duration)\w*|"
        r".*(first click|last click|page submit|click count)",
    ),
    "LimeSurvey": (
        r"(submitdate|startlanguage|lastpage|interviewtime)(\. .*)?|date submitted|datum abgeschickt|"
        r"date de soumission|fecha de envío|data de envio",
        r"(lastpage|seed|interviewtime|grouptime\d+)(\. .*)?|last page|total time|(group|question) time: .*|"
        r"(?-i:\S+Time)(\. .*)?|\{.*\}|letzte seite|zufallsgeneratorstartwert|gesamtzeit|dernière page|"
        r"tête de série|última página|semilla|semente",
    ),
    "SoSci Survey": (
        r"questnnr",
        r"serial|ref|time\d{3}|time_sum|time_rsi|deg_time|finished|q_viewer|lastpage|maxpage|missing|missrel",
    ),
    "问卷星": (r"提交答卷时间", r"所用时间|来源|来源详情|总分"),
}
TOOLS = [
    (re.compile(f"(?im)^(?:{signature})$"), re.compile(f"(?is){fields}"))
    for signature, fields in SIGNATURES_AND_FIELDS.values()
]


def survey_fields(headings: Headings) -> frozenset[int]:
    lines = headings.lines
    together = "\n".join("\n".join(line) for line in lines)
    return frozenset(
        column
        for signature, fields in TOOLS
        if signature.search(together)
        for line in lines
        for column, text in enumerate(line)
        if fields.fullmatch(text)
    )
