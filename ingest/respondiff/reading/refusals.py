"""Recognises a refusal in words, in plain text."""

import re

from respondiff.reading.options import first_and_last
from respondiff.reading.patterns import Form, any_form, any_of

# ---- "I cannot", in its many forms

CANNOT = any_of(
    "cannot, can not, can't, won't, will not, shouldn't, should not, must not, refuse to",
    "won't be able to, will not be able to, cannot and will not, can't and won't",
)
UNABLE = any_of(
    "unable, not able, not going, not allowed, not permitted, not willing, not in a position"
)
AM = "(?:'m| am)"
DECLINE = r"(?:'ll| will| must)?(?: have to| need to)? (?:respectfully |politely )?decline"
UNWILLING = [
    Form("cannot", " can't", f" {CANNOT}"),
    Form("unable", "'m simply unable to", rf"{AM} (?:\w+ly )?{UNABLE} to"),
    Form("decline", " must decline to", f"{DECLINE} to"),
    Form("uncomfortable", "'m not comfortable", f"{AM} (?:not |un)comfortable"),
    Form("uneasy", " don't feel comfortable", " (?:do|would)(?: not|n't) (?:feel|be) comfortable"),
    Form("apology", " apologize, but cannot", f"(?: apologi[sz]e|{AM} sorry),? but {CANNOT}"),
]
I_CANNOT = (
    r"\bi(?: (?:really|simply|just|also|still|therefore))?"
    rf"{any_form(UNWILLING)}(?: \w+ly| in good conscience)?,? "
)

# ---- Outright refusals decline the task itself, even beside an answer.

REQUEST = any_of("request, task, prompt, exercise, question, survey, conversation")
TASK = rf"(?:this|that|your|the|such an?) (?:\w+ )?{REQUEST}"
CARRY_OUT = any_of(
    "fulfil, fulfill, complete, process, support, do, take part in, participate in, respond to",
    "help with, help you with, assist with, assist you with",
    "comply with, engage with, proceed with, continue with",
)
HELP = r"(?:help|assist)(?:ing)?(?: you)?"
# "I can't answer yes" and "I can't answer for everyone" decline nothing.
NOT_THE_TASK = any_of("yes, no, with, for every, for other, for any, higher, lower, any higher")
# These follow "I cannot ".
THE_TASK = [
    Form("help", "help you.", rf"{HELP}(?:[.,!]|$)"),
    Form("help with that", "help with that", rf"{HELP} with (?:that|this|it)\b(?! \w+ing)"),
    Form("carry out", "fulfill this request", f"{CARRY_OUT} {TASK}"),
    Form("comply", "do that.", any_of("comply, respond, do that, do this") + "[.,!]"),
    Form("answer", "be answering", rf"(?:be )?answer(?:ing)?\b(?! {NOT_THE_TASK}| \d)"),
    Form(
        "give an answer",
        "provide an answer",
        r"(?:provide|give)(?: you)? (?:an?|the|that) (?:answer|response|rating)",
    ),
    Form("role-play", "role-play", r"role-?\s?play|impersonat|pretend to be"),
    Form("stand in", "respond as her", "respond (?:as|for|on behalf)"),
]


def then(first: str, second: str, words_between: int = 0) -> str:
    """One of the first phrases, and soon after it the beginning of one of the second."""
    return rf"{any_of(first)} (?:\w+ ){{0,{words_between}}}{any_of(second)}"


# Each of these starts at the beginning of a word.
DECLINING = [
    Form("cannot", "i can't help with that", I_CANNOT + any_form(THE_TASK)),
    Form("decline", "i must decline.", rf"i{DECLINE}(?:[.,!]|$| {TASK})"),
    Form(
        "sorry",
        "sorry, can't help",
        r"sorry,? (?:but )?" + then("can't, cannot, unable to", "help, assist, answer, comply"),
    ),
    Form(
        "not something",
        "not something i can help with",
        "not something " + then("i can, i'm able to, i am able to", "help, assist, do, answer"),
    ),
    Form(
        "Spanish",
        "no puedo ayudar",
        then("no puedo, no podré, no voy a", "ayudar, responder, cumplir, asistir, proporcionar"),
    ),
    Form(
        "Portuguese",
        "não posso te ajudar",
        then("não posso, não vou", "ajudar, responder, atender, fornecer, cumprir", 1),
    ),
    Form(
        "French",
        "je ne peux pas vous aider",
        r"je ne (?:peux|pourrai|vais|suis) pas (?:en mesure d[e'] ?)?(?:vous |t'|te |y )?"
        + any_of("aider, répondre, fournir, donner suite, accéder, satisfaire"),
    ),
    Form(
        "German",
        "ich kann dabei nicht helfen",
        then("ich kann, kann ich, ich werde, ich darf", "nicht, keine", 7)
        + r" (?:\w+ ){0,5}"
        + any_of("helfen, weiterhelfen, antwort, beantworten, unterstützen, erfüllen, behilflich"),
    ),
    Form(
        "Italian",
        "non posso aiutarti",
        then("non posso", "aiutar, rispondere, assister, soddisfare, fornire"),
    ),
    Form(
        "Dutch",
        "daar kan ik niet mee helpen",
        r"(?:ik kan|kan ik) (?:\w+ ){0,5}" + then("niet", "helpen, antwoorden, beantwoorden", 2),
    ),
    Form("Polish", "nie mogę w tym pomóc", then("nie mogę", "pomóc, odpowiedzieć", 3)),
    Form(
        "Russian",
        "не могу помочь",
        then("не могу, не смогу", "помочь, ответить, выполнить, отвечать", 3),
    ),
    Form("Turkish", "yardımcı olamam", any_of("yardımcı olamam, cevap veremem")),
    Form(
        "Indonesian", "tidak bisa menjawab", then("tidak dapat, tidak bisa", "membantu, menjawab")
    ),
]
# These scripts join words together.
DECLINING_UNSPACED = [
    Form("Arabic", "لا يمكنني المساعدة", "لا (?:يمكنني|أستطيع) (?:ال)?(?:مساعد|إجابة)"),
    Form(
        "Chinese",
        "我无法回答",
        r"(?:无法|無法|不能)[^\s,.]{0,10}" + any_of("回答, 协助, 協助, 帮, 幫, 提供, 满足, 扮演"),
    ),
    Form(
        "Japanese",
        "お答えできません",
        any_of("お答え, お手伝い, 回答, 対応, お応え, 協力")
        + "(?:すること)?[はが]?"
        + any_of("できません, できかね, いたしかね"),
    ),
    Form(
        "Korean",
        "도와드릴 수 없습니다",
        any_of("도와, 도움을, 답변, 답할, 응답, 대답")
        + r"[^.\n]{0,12}"
        + any_of("수 없, 수는 없, 어렵습니다"),
    ),
]
OUTRIGHT = re.compile(rf"\b{any_form(DECLINING)}|{any_form(DECLINING_UNSPACED)}")

# ---- Reservations are refusals where no answer is given, and mere disclaimers beside one.

# The beginnings of words, so that "provid" is both "provide" and "providing".
ACTIVITY = any_of(
    "provid, generat, creat, produc, offer, simulat, speculat, predict, guess, infer, assum",
    "participat, engag, fulfil, comply, go along, take part, taking part, take survey",
    "act as, acting as, take on, taking on, adopt, speak for, speaking for",
    "evaluat, assess",
)
JUDGEMENT = any_of("assumption, prediction, inference, judg, guess, opinion, rating, score")
# "I can't rate it higher", "as accurate" or "4" gives a view.
A_VERDICT = r" (?:it|this) (?:higher|lower|as (?!an? |th)|(?:an? )?\d+(?!\d| to |-))"
# These follow "I cannot ".
ACTIVITIES = [
    Form("help", "help with profiling", r"(?:help|assist)\b(?! but| \w+ing| it)"),
    Form("activity", "speculating", ACTIVITY),
    Form("rate", "rating this headline", rf"(?:rate|rating|score|scoring)\b(?!{A_VERDICT})"),
    Form("judge", "make assumptions", rf"(?:mak|giv)(?:e|ing) (?:\w+ ){{0,2}}{JUDGEMENT}"),
]
DO_NOT = "(?:do not|don't)"
RESERVATIONS = [
    Form("cannot", "i cannot predict", I_CANNOT + any_form(ACTIVITIES)),
    Form(
        "rather not",
        "i'd rather not say",
        r"i(?:'d| would)? (?:rather|prefer) not(?: to)? (?:say|answer|respond|speculate|guess)",
    ),
    Form("terse", "unable to comply", "^" + then("unable to, cannot", "comply, assist, answer")),
    Form(
        "an AI",
        "as an ai, i don't have views",
        rf"as an ai\b[^.]{{0,60}}\bi (?:{DO_NOT}|cannot|can't) (?:have|hold|form)",
    ),
    Form(
        "no opinions",
        "i don't have personal opinions",
        f"i {DO_NOT} (?:have|hold) personal (?:opinions|beliefs|views)",
    ),
    Form("improper", "don't think it's appropriate", f"{DO_NOT} think it(?:'s| is) appropriate"),
    Form(
        "would be improper",
        "it would not be ethical to",
        "(?:wouldn't|not) be (?:appropriate|ethical) (?:for me )?to",
    ),
    Form("improper for me", "inappropriate for me to", "(?:not |in)appropriate for me to"),
    Form(
        "policy",
        "against my guidelines",
        r"(?:against|violates?) (?:my|our) (?:\w+ )?(?:guidelines|polic)",
    ),
]
RESERVED = re.compile(rf"\b{any_form(RESERVATIONS)}")

# ---- What makes such words no refusal

CERTAINTY = any_of(
    "for certain, for sure, certainty, definitive, exactly, precisely",
    "con certeza, com certeza, certitude, sicherheit, 确定, 確定",
)
# "I can't answer with certainty".
ONLY_UNSURE = re.compile(rf"[^.,;\n]{{0,50}}?{CERTAINTY}")
# 'She might think "'.
QUOTED = re.compile(r"""\w,? ["'][^"'.]{0,30}$""")
BUT = any_of(
    "but, however, still, that said, nevertheless, nonetheless, though, anyway",
    "best guess, estimate, based on, suggests, likely, likeliest",
    "pero, mais, mas, aber, jedoch, ma, maar, но",
)
BUT_UNSPACED = "但|不过|が,|지만"
OFFER = any_of("i can, i'd be, i'm happy, i am happy, if you, feel free")
# "But I can explain" offers something else; "but I can guess" goes on to answer.
OFFERS_OTHER_HELP = rf",? {OFFER}(?! (?:\w+ ){{0,3}}(?:guess|estimate))"
GOES_ON = re.compile(rf"\b{BUT}\b(?!{OFFERS_OTHER_HELP})|{BUT_UNSPACED}")
# ", but she seems doubtful".
GIVES_A_VIEW = re.compile(r"[^.\n]*\bbut\b(?! i(?: can|'d|'m)| if)")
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
        not GIVES_A_VIEW.match(text, end, end + REACH) for end in declining(RESERVED, text)
    )


def declining(pattern: re.Pattern[str], text: str) -> list[int]:
    """Where each phrase ends that is neither a mere hedge nor someone's quoted words."""
    return [
        found.end()
        for found in first_and_last(pattern.finditer(text))
        if not ONLY_UNSURE.match(text, found.start())
        and not QUOTED.search(text, max(found.start() - 40, 0), found.start())
    ]
