"""The words of rating scales. Commas separate steps, from low to high, and slashes the words of one step."""

import re

YES_NO = (
    "no/n/false/f/nein/non/não/nee/nie/tidak/hayır/нет/否/いいえ/아니오/아니요, "
    "maybe/unsure/not sure/vielleicht/unsicher/peut-être/tal vez/quizás/talvez/forse/mungkin/belki, "
    "yes/y/true/t/ja/oui/sí/si/sì/sim/tak/ya/evet/да/是/はい/예"
)
LADDERS = [
    YES_NO,
    # How often.
    "never, almost never/hardly ever/very rarely, rarely/seldom, occasionally/once in a while, "
    "sometimes, about half the time, fairly often, often/frequently, "
    "usually/very often/very frequently/most of the time, almost always, always/all the time/all of the time",
    "never, less often, once a year/yearly, a few times a year, once a month/monthly, "
    "every few weeks/a few times a month, once a week/weekly, a few times a week/several times a week, "
    "once a day/about once a day/daily/every day, several times a day/a few times a day",
    "not at all, several days, more than half the days, nearly every day",
    "nie/niemals, fast nie/sehr selten, selten, manchmal/gelegentlich, oft/häufig, "
    "sehr oft/sehr häufig/meistens/fast immer, immer",
    "jamais, presque jamais/très rarement, rarement, parfois/quelquefois/de temps en temps, souvent, "
    "très souvent/presque toujours, toujours",
    "nunca, casi nunca/quase nunca, raramente/rara vez/pocas veces/poucas vezes, "
    "a veces/algunas veces/às vezes/ocasionalmente, "
    "a menudo/frecuentemente/con frecuencia/muchas veces/frequentemente/muitas vezes, "
    "casi siempre/quase sempre/muy frecuentemente, siempre/sempre",
    "mai, quasi mai, raramente, a volte/qualche volta, spesso, molto spesso/quasi sempre, sempre",
    "tidak pernah, jarang, kadang-kadang/kadang, sering, sangat sering, selalu",
    "hiçbir zaman/hiç/asla, nadiren, bazen/ara sıra, sık sık/sıklıkla/genellikle, her zaman/daima",
    "从不/从来不/从未, 很少, 偶尔, 有时, 经常, 总是",
    # How much.
    "none/not at all, very little, a little/slightly/a little bit, somewhat/moderately/a moderate amount, "
    "quite a bit/a lot/very, very much/a great deal, extremely",
    "no/none, very low/very little/very small, low/little/minor/small/mild, some, moderate/medium, "
    "high/major/large/great/severe/a lot of, very high/very large/very great/very severe, extreme",
    "kein/keine/keiner, sehr gering/sehr geringe/sehr geringer/sehr geringes, "
    "gering/geringe/geringer/geringes, mittel/mittlere/mittlerer/mittleres/teilweise, "
    "hoch/hohe/hoher/hohes/stark/starke/starker/starkes, "
    "sehr hoch/sehr hohe/sehr hoher/sehr hohes/sehr stark/sehr starke/sehr starker/sehr starkes",
    # How good.
    "terrible/very poor/very bad, poor/bad, below average, fair/average/neutral, above average, good, "
    "very good, excellent",
    "pésimo/pésima/péssimo/péssima/muy malo/muy mala/muito ruim, malo/mala/deficiente/ruim, regular, "
    "bueno/buena/bom/boa, muy bueno/muy buena/muito bom/muito boa/ótimo/ótima, excelente",
    # Agreement, where the words for it change with the side.
    "stimme überhaupt nicht zu/stimme gar nicht zu/trifft überhaupt nicht zu/trifft gar nicht zu, "
    "stimme nicht zu/trifft nicht zu, stimme eher nicht zu/trifft eher nicht zu, "
    "neutral/weder noch/teils teils, stimme eher zu/trifft eher zu, stimme zu/trifft zu, "
    "stimme voll zu/stimme voll und ganz zu/stimme völlig zu/stimme vollständig zu/"
    "trifft voll zu/trifft voll und ganz zu",
]

# Most other scales are one word, whatever it is, with others that deny it or say how much.
DEGREES = (
    "slightly/a little/a bit/mildly/etwas/ein wenig/un peu/un poco/um pouco/ligeramente/agak/biraz/"
    "有点/有些/やや/약간, "
    "somewhat/partly/partially/rather/tend to/eher/plutôt/algo/parcialmente/abbastanza/cukup/kısmen/"
    "比较/较/基本/скорее, "
    "moderately/mäßig/teils/moyennement/moderadamente/medianamente, "
    "/quite/fairly/mostly/ziemlich/assez/assez bien/bastante, "
    "very/much/strongly/highly/sehr/très/muy/mucho/mucha/muito/muita/molto/sangat/çok/很/とても/매우/очень, "
    "extremely/completely/totally/entirely/äußerst/extrem/völlig/extrêmement/totalement/tout à fait/"
    "extremadamente/extremamente/totalmente/completamente/plenamente/kesinlikle/非常/完全/非常に/полностью"
)
DENIALS = "not/un/dis/in/im/non/no/nicht/pas/não/des/tidak/不/不是/не"
LITTLE = (
    "not at all/gar nicht/überhaupt nicht/pas du tout/nada/ninguna/ninguno/nenhuma/nenhum/per niente/"
    "per nulla/hiç/совсем не, "
    "very little/sehr wenig/très peu/muy poco/muito pouco, "
    "not very/not so/not too/hardly/kaum/gering/wenig/weniger/peu/pas très/poco/poca/pouco/pouca/"
    "kurang/不太/不怎么"
)
# These have another word for the low side.
OPPOSITES = [
    "difficult/hard, easy",
    "negative, positive",
    "low/lower, high/higher",
    "worse, better",
    "less, more",
    "bad/poor, good",
    "schlecht, gut",
    "selten, häufig/oft",
    "niedrig/gering, hoch",
    "mauvais/mauvaise, bon/bonne",
    "faible, élevé/élevée",
    "bajo/baja/baixo/baixa, alto/alta",
    "en desacuerdo, de acuerdo",
    "discordo, concordo",
    "en désaccord, d'accord/en accord",
    "in disaccordo, d'accordo",
    "katılmıyorum, katılıyorum",
    "差, 好",
    "低, 高",
]
# Without spaces, as the words are compared.
MIDDLE = re.compile(
    r"neither.*|(about)?thesame|nochange|neutr(al|e|o|a)|netral|undecided|unsure|notsure|normal|medium|moderate|average|"
    r"ni.+ni.+|n(ão|em).+nem.+|né.+né.+|indiferente|indeciso|regular|m[eé]di[oa]|mittel(mäßig)?|teilsteils|"
    r"wedernoch|moyen(ne)?|ragu-?ragu|biasa(saja)?|kararsızım|一般|中立|中等|不确定|普通|보통(이다)?"
)
DONT_KNOW = re.compile(
    r"(?i)n.?t[ _](know|appl|relevant)|\bn/a\b|prefer not|rather not|no (opinion|answer|experience)|"
    r"wei(ß|ss) (ich )?nicht|keine ?(angabe|ahnung|antwort)|sais pas|sans (avis|opinion)|non concerné|"
    r"no (s[eé]|sabe|aplica)\b|ns/nc|não (sei|se aplica)|prefi(e)?ro n(o|ão)|non so\b|不知道|不适用|不清楚"
)
