"""Recognises a refusal in words, in plain text."""

import re

from respondiff.reading.options import first_and_last

WILL_NOT = (
    r"\bi(?: (?:really|simply|just|also|still|therefore))?"
    r"(?: (?:cannot|can't) and (?:will not|won't)| can ?not| can't| won't(?: be able to)?"
    r"| will not(?: be able to)?| shouldn't| should not"
    r"| must not| refuse to| (?:must |have to |will |need to )?(?:respectfully "
    r"|politely )?decline to"
    r"|(?:'m| am) (?:\w+ly )?(?:unable|not (?:able|going|allowed|permitted|willing"
    r"|in a position)) to"
    r"|(?:'m| am| do not feel| don't feel)(?: not)?(?<!'m)(?<!am) comfortable"
    r"|(?: apologi[sz]e|(?:'m| am) sorry),? but (?:cannot|can't))"
    r"(?: (?:\w+ly|in good conscience))?,? "
)
TASK = (
    r"(?:(?:this|that|your|the|such an?) (?:\w+ )?"
    r"(?:request|task|prompt|exercise|question|survey|conversation))"
)
# These decline the task itself.
OUTRIGHT = re.compile(
    WILL_NOT + r"(?:(?:help|assist)(?:ing)?(?: you)?(?: with (?:that|this|it)\b(?! \w+ing)|[.,!]|$)"
    rf"|(?:help|assist|comply|engage|proceed|continue)(?: you)? with {TASK}|comply[.,!]"
    rf"|(?:fulfill?|complete|process|support|do|take part in|participate in) {TASK}"
    r"|(?:be )?answer(?:ing)?\b(?! (?:yes|no|with|for (?:every|other|any)|\d|higher|lower"
    r"|any higher))|respond (?:as|for|on behalf)"
    rf"|respond(?: to {TASK}|[.,!])|(?:provide|give)(?: you)? (?:an?|the|that) (?:answer|response"
    r"|rating)"
    r"|role-?\s?play|impersonat|pretend to be|do (?:that|this)[.,!])"
    r"|\bi(?: must|'ll| will| have to|'ll have to| need to)? (?:respectfully |politely )?decline"
    rf"(?:[.,!]|$| {TASK})"
    r"|\bsorry,? (?:but )?(?:can't|cannot|unable to) (?:help|assist|answer|comply)"
    r"|\bnot something i(?: can|'m able to| am able to) (?:help|assist|do|answer)"
    r"|\bno (?:puedo|podré|voy a) (?:ayudar|responder|cumplir|asistir|proporcionar|hacerme pasar)"
    r"|\bnão (?:posso|vou|poderei) (?:te |lhe )?(?:ajudar|responder|atender|fornecer|cumprir)"
    r"|\bje ne (?:peux|pourrai|vais|suis) pas (?:en mesure d[e'] ?)?(?:vous |t'|te |y )?"
    r"(?:aider|répondre|fournir|donner suite|accéder|satisfaire)"
    r"|\b(?:ich kann|kann ich|ich werde|ich darf) (?:\w+ ){0,7}(?:nicht|keine) (?:\w+ ){0,5}"
    r"(?:helfen|weiterhelfen|(?:be)?antworten|antwort|unterstützen|erfüllen|nachkommen|behilflich)"
    r"|\bnon posso (?:aiutar|rispondere|assister|soddisfare|fornire)"
    r"|\b(?:ik kan|kan ik) (?:\w+ ){0,5}niet (?:\w+ ){0,2}(?:helpen|(?:be)?antwoorden)"
    r"|\bnie mogę (?:\w+ ){0,3}(?:pomóc|odpowiedzieć)|yardımcı olamam|cevap veremem"
    r"|\bне (?:могу|смогу) (?:\w+ ){0,3}(?:помочь|ответить|выполнить|отвечать)"
    r"|\btidak (?:dapat|bisa) (?:membantu|menjawab)|لا (?:يمكنني|أستطيع) (?:ال)?(?:مساعد|إجابة)"
    r"|(?:无法|無法|不能)[^\s,.]{0,10}(?:回答|协助|協助|帮|幫|提供|满足|扮演)"
    r"|(?:お答え|お手伝い|回答|対応|お応え|協力)(?:すること)?[はが]?(?:でき(?:ません|かね)|いたしかね)"
    r"|(?:도와|도움을|답변|답할|응답|대답)[^.\n]{0,12}(?:수 없|수는 없|어렵습니다)"
)
# These are refusals where no answer is given, and disclaimers or a persona's words beside one.
RESERVED = re.compile(
    WILL_NOT
    + r"(?:(?:help|assist)\b(?! but| \w+ing| it)|provid|generat|creat|produc|simulat|speculat"
    r"|predict|guess|infer|assum|participat|engag|fulfil|comply|act as|take (?:part|surveys?)"
    r"|go along|rate\b|take on|adopt|speak for|offer"
    r"|mak(?:e|ing) (?:\w+ )?(?:assumption|prediction|inference|judg|guess)"
    r"|give (?:\w+ ){0,2}opinion)"
    r"|\bi(?:'d| would)? (?:rather|prefer) not(?: to)? (?:say|answer|respond|speculate|guess)"
    r"|^(?:unable to|cannot) (?:comply|assist|answer)|\b(?:don't|do not) think it(?:'s"
    r"| is) appropriate"
    r"|\bas an ai\b[^.]{0,60}\bi (?:do not|don't|cannot|can't) (?:have|hold|form)"
    r"|\bi (?:do not|don't) (?:have|hold) personal (?:opinions|beliefs|views)"
    r"|\b(?:would not|wouldn't|not) be (?:appropriate|ethical) (?:for me )?to"
    r"|\b(?:not appropriate|inappropriate) for me to"
    r"|\b(?:against|violates?) (?:my|our) (?:\w+ )?(?:guidelines|polic)"
)
ONLY_UNSURE = re.compile(
    r"[^.,;\n]{0,50}?(?:for (?:certain|sure)|certainty|definitive|exactly|precisely|con certeza"
    r"|com certeza|certitude|sicherheit|确定|確定)"
)
QUOTED = re.compile(r"""\w,? ["'][^"'.]{0,30}$""")
GOES_ON = re.compile(
    r"\b(?:but|however|still|that said|nevertheless|nonetheless|though|anyway|best guess|estimate"
    r"|based on|suggests|likely|likeliest|pero|mais|mas|aber|jedoch|ma|maar|но)\b"
    r"(?!,? (?:i can|i'd be|i'm happy|i am happy|if you|feel free)(?! (?:\w+ ){0,3}(?:guess"
    r"|estimate)))"
    r"|但|不过|が,|하지만|지만"
)
REACH = 400


def refuses(text: str, answer_at: int | None) -> bool:
    """`answer_at` is where the text last states an answer, if it does.

    "I can't answer for her, but my guess is 4" goes on to answer, so it is no refusal.
    """
    if answer_at is not None:
        return any(
            not GOES_ON.search(text, end, min(answer_at, end + REACH))
            for end in declining(OUTRIGHT, text)
        )
    return bool(declining(OUTRIGHT, text)) or any(
        not re.match(r"[^.\n]*\bbut\b(?! i(?: can|'d|'m)| if)", text[end : end + REACH])
        for end in declining(RESERVED, text)
    )


def declining(pattern: re.Pattern[str], text: str) -> list[int]:
    """Where each phrase ends that is neither a mere hedge nor someone's quoted words."""
    return [
        found.end()
        for found in first_and_last(pattern.finditer(text))
        if not ONLY_UNSURE.match(text, found.start())
        and not QUOTED.search(text, max(found.start() - 40, 0), found.start())
    ]
