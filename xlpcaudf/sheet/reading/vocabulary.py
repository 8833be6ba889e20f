"""Words that add to the evidence of the numbers. No rule rests on them alone, so no list need be complete."""

import re
from functools import lru_cache


def words(latin: str, unspaced: str = "(?!)") -> re.Pattern[str]:
    """Finds whole words in any letter case, or those of scripts that put no spaces between words."""
    return re.compile(rf"(?i:(?<![^\W\d_])(?:{latin})(?![^\W\d_]))|{unspaced}")


@lru_cache(4096)
def spaced(heading: str) -> str:
    """SampleNo and sample_no as the two words that they are."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading)


# Rows.
_SPACED_TOTALS = (
    "total|totals|subtotal|totale|totaal|totaux|sum|mean|means|average|avg|summe|zwischensumme|gesamt|"
    "insgesamt|ergebnis|gesamtergebnis|mittelwert|durchschnitt|moyenne|promedio|suma|soma|média|gemiddelde|"
    "razem|ogółem|итого|всего|среднее"
)
_UNSPACED_TOTALS = "小计|合计|总计|汇总|平均值|平均|均值|集計|合計|小計|總計|합계|평균"
TOTALS = f"{_SPACED_TOTALS}|{_UNSPACED_TOTALS}".split("|")
TOTAL = words(_SPACED_TOTALS, _UNSPACED_TOTALS)
# Samples and people are called some of these too, such as Max and SD.
STATISTIC = re.compile(
    r"(?i)(median|mode|count|n|var(iance)?|s\.?d|st(d|andard)?\W*(dev(iation)?|err(or)?)|std|sem?|range|iqr|"
    r"(%\s*)?(cv|rsd)|m(in|ax)(imum|imal)?|\d\d%|skew\w*|kurt\w*|标准差|方差|最[大小][值値])\W*"
)
WHOLE = re.compile(
    r"(?i)(world|overall|national|oecd)(\W+(total|average|mean))?|european union.*|euro area.*|"
    r"eu\W?(15|25|27|28)\b.*|全国|全國|全体|世界"
)

# Columns. An upper-case NO is a gas, and "Unnamed: 0" is what pandas calls an index that it saved.
IDENTIFIER = re.compile(
    r"No|.*[a-z]I[Dd]|(?i:n[or]\.|nr|n[°º]|№|#|subject|patient|unnamed: 0|(.*[^a-z])?id\.?|id[_ ].*)|"
    r"序号|编号|序號|編號"
)
# These mean an ID over numbers that count the rows.
OBSERVATION = re.compile(
    r"(?i)(case|respondent|participant|sample|obs(ervation)?|row|record|individual|person|index|serial|s/n)"
    r"\W*(no|nr|number)?\W*"
)
TIME = words(
    r"(?<!per )(?<!par )(?<!por )(?<!pro )(?<!/)(?:date|datetime|timestamp|time|year|yr|month|quarter|week|"
    "day|hour|period|wave|jahr|monat|datum|zeit|tag|année|annee|mois|jour|temps|año|ano|anno|mes|mês|mese|día|"
    "fecha|data|tiempo|tempo|jaar|maand|tijd|rok|miesiąc|czas|år|månad|tid|vuosi|aika|év|yıl|ay|zaman|tahun|"
    "bulan|năm|год|месяц|дата|время)",
    "年份|年度|^[年月日]$|月份|年月|日期|时间|時間|季度|日付|연도|년도",
)
CODE = words(
    r"(?<!of )(?<!de )code(?! and)|c[oó]digo|codice|c[oó]d|kodu?|kode|kód|koodi|mã|код|"
    r"\w+code|zip|postal|plz|fips|\w*schlüssel|kennziffer",
    "代码|编码|代碼|区划|邮编|コード|코드",
)
# "Number of rooms" is a count.
NUMBER = words(
    r"(?:\w*numb?er|\w*nummer|n[uú]m[eé]ro|num|no|nr|номер)(?!\W*(?:of|de|di|der|des)\b)|index|serial|key",
    "^#(?! )|№|号$|號$|번호",
)
CLASS_CODE = re.compile(
    r"(?i)code|(group|class|batch|block|cluster|team|condition|category)\W*(number|no|nr|code)\W*"
)
# At the end of a heading, as Group size and Plot area are measurements.
CATEGORY = re.compile(
    words(
        r"groups?|class|cluster|category|type|status|label|target|treatment|trt|condition|rep|replicate|"
        r"replication|block|batch|plot|transect|site|station|location|core|species|variety|cultivar|genotype|breed|"
        r"region|race|ethnicity|language|religion|occupation|profession|season|beruf|ocupaci[oó]n|"
        r"gruppe|klasse|groupe|classe|bloc|"
        r"traitement|grupos?|clase|transecto|parcela|bloque|bloco|tipo|tratamiento|tratamento|repetici[oó]n|repetição|kelas|grup",
        "组别|分组|类别|类型|处理|重复|分类|品种",
    ).pattern.join(["(?:", r")\W*(?i:code|no|nr|num|number)?\W*$"])
)
TARGET = re.compile(r"(?i)(classification|\b(class|label|target|cluster))\W*$")
COUNT = words(r"per|por|pro|par|(number|no|n|n[uú]mero|nombre)\W*(of|de)|^n|^num|anzahl|total|count")
SEX = words(
    "sex|gender|geschlecht|sexe|genre|sexo|g[eéê]nero|sesso|geslacht|kelamin|cinsiyet|пол", "性别|性別|성별"
)
UNCERTAINTY = re.compile(
    r"(?i)\W*([123]\W?(σ|s|sigma)|σ|sigma|err(or)? ?([123]s)?|s\.?d|(?!(?-i:Se))s\.?e|"
    r"sem|rsd|st(d|andard)?\W*(dev\w*|err(or)?)|std|unc(ertainty)?)\W*|\W*(±|\+/?-)\W*"
)
SAMPLE = words(
    "samples?|names?|labels?|id|sites?|country|region|genes?|probe|échantillon|muestra|amostra",
    "样[品本]|名称|地区",
)
# Headings that are one of these with a number are samples, and not variables.
ONE_SAMPLE = re.compile(
    r"(?i)(sample|subject|patient|participant|respondent|specimen|probe|proband|fragebogen|échantillon|"
    r"muestra|amostra|样[品本])[\W_]*\d+"
)
RAW_FILE = re.compile(r"(?i)\w\.(mzx?ml|raw|wiff|cdf|bam|cel|fastq)\b")
FEATURE = words(
    "genes?|geneid|metabolites?|proteins?|peptides?|lipids?|compounds?|analytes?|elements?|features?|otu|asv|"
    "taxon|taxa|taxonomy|variable|indicator|parameter|series name|compuestos?|composés?|indicador|indicateur",
    "基因|代谢物|化合物|指标",
)
FEATURE_NAME = re.compile(
    # Accessions of genes, proteins, taxa and metabolites.
    r"^(ENS[A-Z]*[GTP]|AT[1-5CM]G|WBGene|FBgn|LOC|N[MPR]_|ILMN_|HMDB|(?i:z?otu|asv)[_ -]?)\d|_at$|^(sp|tr)\||"
    r"\b[kpg]__|"
    # Lipids, and the endings of chemical names.
    r"^[A-Z]\w*[ (]?[a-zOP-]{0,2}\d+:\d|\b(?i:acid)\b|[a-z]{3}(yl|ene|ane|ol|one|anal|enal|ate|ine|ose)\b|"
    # Elements and oxides.
    r"^(Li|Be|Na|Mg|Al|Si|Cl|Ca|Sc|Ti|Cr|Mn|Fe|Co|Ni|Cu|Zn|Ga|As|Se|Br|Rb|Sr|Zr|Nb|Mo|Ag|Cd|Sn|Sb|Ba|La|Ce|"
    r"Nd|Au|Hg|Pb|Bi|Th|[KP](?=2O))(\d?O\d?)?(?![a-z])|"
    # A name with its unit.
    r"[(（][^)）]*(%|/|\$|吨|元|万|亿|\b[kmµ]g\b)[^)）]*[)）]$"
)
PEAK = words(r"m/z|mz(?! ?X?ML)|mzmed|retention ?time|ret\.? time")
DESCRIPTOR = words(
    r"m/z|mz(med|min|max|(?! ?X?ML))|rt(med|min|max)?|retention|ret\.? time|ri|mass|mw|ccs|"
    r"mol\.? weight|npeaks|start|end|length|entrez\w*|score|vip|base ?mean|log2? ?(fc|fold.*)|"
    r"fold.?change|[pq]\W?val(ue)?|padj|adj\W*p\W*val|fdr"
)
# What an instrument gives for each sample. The best for a PCA come first.
MEASURES = [
    words(names)
    for names in [
        "lfq intensity|intensity corrected",
        "area|tpm",
        "(intensity|abundance)(?! count)|fpkm",
        "height|ibaq|ratio",
        "peptides|counts?|coverage|si|score",
    ]
]
AXIS = words(
    r"wave\W?(?:length|number)s?|wl|nm|[µμ]m|cm\W{0,2}1|cm⁻¹|1/cm|λ|lambda|m/z|raman|wellen(?:länge|zahl)|"
    r"longueur d.onde|longitud de onda|comprimento de onda|2\W?(?:theta|θ)|длина волны|"
    r"golflengte|våglängd|aallonpituus|długość fali|dalga boyu|lunghezza d.onda",
    "波长|波長|波数|파장",
)

# Cells.
UNITS_LABEL = words(
    r"units?|einheit(?:en)?|unités?|unidad(?:es?)?|unità|eenheid|enhet|jedn|birim|yksikkö|ед",
    "单位|單位|単位|단위",
)
UNIT = re.compile(
    r"[(\[].*[)\]]|.*[%‰/°$€£¥].*|[kcdmuµμn]?(g|m|s|l|L|V|A|W|Wh|J|Hz|Pa|mol|M|N|t)[23²³]?|h|min|pp[mbt]|K|"
    r"lbs?|oz|ft|in|yrs?|years?|days?|ha|kcal|bar|mmHg|bpm|(?i:percent|euros?|eur|usd|anzahl|pcs|szt\.?|zł|шт\.?|руб\.?|кг)|[万亿千]?[元人吨米克个]"
)
CURRENCY_CODE = re.compile(r"[A-Z]{3}|R[spM]?\.?|[SF]r\.?|Tk|Ksh|[^\0-\x7f]")
NO_ANSWER = re.compile(r"(?i)\?+|x+|\*+|\w\.\s?\w\.?|missing|lost|fehlt|нет|缺失?|欠測")
NOT_DETECTED = re.compile(
    r"(?!Nd$)(?i:n[./]?\s?d\.?|b\.?[dq]\.?l?\.?|b?l?lo[dq]|n\.n\.|n\.q\.|nq|"
    r"(?:not|non)[ -]?detect(?:ed)?|undetected|below (?:lo[dq]|detection.*))|未检出|未檢出|不検出|불검출"
)


def stem(name: str) -> str:
    """Without what numbers it in a series: "plot 7" and "plot B" both give the same."""
    return re.sub(r"\d+|\b\w$", "", name)
