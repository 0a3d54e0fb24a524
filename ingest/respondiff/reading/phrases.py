"""The words with which replies state an answer, or make it someone else's."""

from respondiff.reading.patterns import Form, any_form, any_of

NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905

# ---- Words

ANSWER = any_of(
    "answer",
    "antwort, antwoord, svar",  # German, Dutch, Scandinavian
    "réponse, reponse, respuesta, resposta, risposta",  # French, Spanish, Portuguese, Italian
    "odpowiedź, ответ",  # Polish, Russian
    "cevap, jawaban, الإجابة, उत्तर",  # Turkish, Indonesian, Arabic, Hindi
    "答案, 回答, 答え",  # Chinese, Japanese
    "답변, 정답, 응답, 답",  # Korean
)
LIKE_ANSWER = any_of(
    "response, rating, choice, selection, option, pick, guess, estimate, prediction, verdict",
    "vote, decision, result, output, conclusion, direction, probability, likelihood",
    "accuracy, accuracy rating, bewertung",
)
WHOSE = any_of(
    "my, your, her, his, their, the, respondent's, person's",
    "final, likely, likeliest, best, overall, selected, predicted",
)
ADVERB = any_of(
    "most, more, very, quite, likely, probably, definitely, certainly, clearly, almost, plausibly",
    "therefore, thus, then, still, also, just, simply, ultimately, actually, instead, now",
    "really, honestly, personally, realistically, perhaps, maybe, have to",
)
ADVERBS = rf"(?:{ADVERB},? ){{0,4}}"
LINKING_VERB = any_of("is, 's, would, will, should, must, might, may, could, seems to, remains")
IS_ABROAD = any_of(
    "ist, lautet, wäre",  # German
    "es, sería, est, serait, é, seria, è, sarebbe",  # Spanish, French, Portuguese, Italian
    "是, 为, 為, は, 은, 는",  # Chinese, Japanese, Korean
)
IS = rf"(?:{LINKING_VERB} ?{ADVERBS}(?:(?:to )?be)?|{IS_ABROAD})"
MODAL = any_of("would, will, might, may, could")
INTENDS = any_of("must, likely to, inclined to, going to, let's")
WOULD = rf"(?:'d|'ll|'m|\b{MODAL}|\b{INTENDS})"
PICK = any_of(
    "choose, pick, select, answer, say, respond, reply, mark, tick, vote, guess, estimate, predict"
)
GO_WITH = any_of(
    "go with, goes with, going with, go for, goes for, going for, opt for, opts for",
    "settle on, settles on, land on, lands on",
    "lean toward, leans toward, lean towards, leans towards",
)
RATE = any_of("rate, give, score, put, place, mark, assign")
FIND = any_of("find, consider, judge, call, see, view")
CHOOSES_ABROAD = any_of(
    "elegiría, elijo, diría, diría que, respondería",  # Spanish
    "escolheria, escolho, diria",  # Portuguese
    "choisirais, choisirait, choisis, dirais, répondrais, répondrait",  # French
    "sceglierei, sceglierebbe, direi",  # Italian
    "wähle, würde, würde wohl, würde sie, würde er, würde ich",  # German
    "выбираю, выберет",  # Russian
    "选择, 会选, 我选",  # Chinese
)
CLAIM = any_of("claim, statement, headline, story, post, article, item, one")
QUALITY = any_of("accuracy, likelihood, chance")
ASKED = any_of("question, claim, statement, headline, respondent, person, survey, one, profile")
SO = any_of(
    "so, thus, therefore, hence, overall, on balance, in short",
    "probably, likely, most likely, definitely, sure, okay, hmm, i think, i guess",
)

# ---- Before an option. These see only the start of its sentence, up to the option.

ROUGHLY = any_of("around, about, roughly, approximately")
ARTICLE = any_of("a, an, the, un, una, ein, eine")
SOLID = any_of("solid, firm, cautious, moderate, neutral, low, high")
OPTION = any_of(
    "option, number, choice, code, n=, n =, rating of, score of, value of, response of, answer of"
)
# Between a cue and its option, as in ": probably about a solid option (".
FILLER = (
    rf"""[\s:="'(\[{{]{{0,5}}{ADVERBS}(?:{ROUGHLY} |~)?"""
    rf"(?:{ARTICLE} )?(?:{SOLID} )?(?:{OPTION}:? ?)?"
    r"""["'(\[#]{0,2}$"""
)
NAMES = [
    Form("answer", "respuesta final", rf"{ANSWER}(?: finale?| correcta| definitiva)?"),
    Form("another noun", "her rating", rf"(?:^(?:- )?|{WHOSE} ){LIKE_ANSWER}"),
    Form("score", "final score", r"(?:^|final |my )score"),
    Form("value", "the right value", r"(?:final|right|correct|chosen|best) (?:value|number|fit)"),
    Form("field", "a:", r"^(?:a|n|final|assistant)(?= ?[:=])"),
]
# The name may go on, as in "answer (1-7)" and "answer to this question".
NAME = (
    rf"{any_form(NAMES)}(?: \([^()]{{1,25}}\))?"
    rf"""(?: (?:to|for|of|from) (?:this|that|the|her|him)(?: {ASKED}){{0,2}}| here)?["']?"""
)
THINGS = [
    Form("pronoun", "it", "it|this|that"),
    Form("quality", "its accuracy", rf"(?:its|the|their) {QUALITY}(?: of(?: \w{{1,15}}){{1,3}})?"),
    Form("claim", "this odd claim", rf"(?:the|this|that) (?:\w{{1,15}} )?{CLAIM}(?:'s accuracy)?"),
]
THING = any_form(THINGS)
CHOOSING = [
    Form("pick", "responds with", rf"{PICK}s?(?: with| for)?"),
    Form("go with", "settles on", GO_WITH),
    Form("rate", "rate this claim as", rf"{RATE}s?(?: {THING})?(?: as| at)?"),
    Form("find", "finds it", rf"{FIND}s? {THING}(?: as| to be)?"),
    Form("say it is", "say that it is", rf"say (?:that )?{THING}(?: is|'s)"),
]
CHOOSER = rf"(?:{WOULD}|\b(?:i|she|he|they)|respondent)"
CUES = [
    Form("named", "the answer is", rf"{NAME}(?: ?(?:[:=→]|->)| - |\n| ?{IS})"),
    Form("heading", "answer ", rf"^{ANSWER} "),
    Form("chosen", "she would pick", rf"{CHOOSER} {ADVERBS}{any_form(CHOOSING)}(?: is)?"),
    Form("chosen abroad", "je dirais", CHOOSES_ABROAD),
    Form("likeliest", "the likeliest is", r"\b(?:likeliest|most likely) (?:one )?is"),
    Form("it is a", "for me it's a ", r"^(?:for me,? )?it(?:'s| is| would be)(?= an? )"),
]
STATES = any_form(CUES) + FILLER
# "So, ", "Probably a ".
CONCLUDES = rf"(?:^|[,;:] |- ){SO},?{FILLER}"
# "I " in "I strongly agree".
ACTS = rf"^(?:i|she|he|they|th(?:e|is) (?:respondent|person))(?:'d| would)? {ADVERBS}$"
# These come a little before an option that replaces an earlier one.
SECOND_THOUGHT = any_of(
    "actually, wait, oops, sorry, hmm, hmmm, really, i mean, i meant, scratch that",
    "correction, corrected, edit, update, updated, revise, revised, revising, revision",
    "change, changed, changing, make that, make it, should be, should have been",
    "on reflection, second thought, second thoughts, further thought",
    "reconsider, reconsidered, reconsidering, thinking about it, thinking again, thinking more",
    "final, better, closer to, more like, raise it, lower it, bump it",
    "korrektur, corrección, mejor dicho, correção, plutôt, 更正",
)
TAKES_BACK = rf"\b(?:{SECOND_THOUGHT}|no,|instead(?! of)|rather(?! than))(?!\w)"

# ---- Before an option: what makes it less than the reply's own, sure answer.

OWN_SUBJECT = any_of(
    "i, she, he, they, we, you, respondent, person, persona, individual, participant, someone",
    "user, profile, woman, man, it, score, value, number, fit",
)
# "Doctors would say ".
OTHER_SUBJECT = rf"^(?!.*\b(?:{OWN_SUBJECT}|{ANSWER}|{LIKE_ANSWER})\b).*\w (?:would|will)\b"
TENTATIVE = any_of(
    "might, may, could, initial, initially, at first, first guess, first instinct, tempted"
)
SAME_CLAUSE = r"\b[^,;]*$"
UNSURE = rf"\b{TENTATIVE}{SAME_CLAUSE}"

EXAMPLE = any_of(
    "example, e.g., for instance, look like, looks like, such as, placeholder, dummy, sample",
    "format is, format would be",
)
NOT = r"(?:n't|\b(?:not|never|rather than|instead of))"
SMALL_WORD = any_of("reply, response, output, answer, value, only, this, be, is, say, give")
JUST_BEFORE = rf"""(?: (?:{SMALL_WORD}|choose|pick)){{0,3}}[\s:,("'{{]{{0,6}}$"""
# "If I had to guess" and "if you insist" suppose nothing about the respondent.
SUPPOSING = (
    r"\b(?:if|unless|^had|^were) (?!you (?:insist|need|want))"
    r"(?:she|he|they|it|you|the|her|his|this)\b(?! had to| were asked)"
)
CLAUSE_START = r"(?:^|[,;:] |\(|\b(?:while|whereas|but|although|note that) )"
ANYONE = any_of(
    "a, an, most, many, some, other, others, people, someone, experts, the average, the typical"
)
LIKE_THIS_ONE = any_of("this, these, such, like, answer is, response would, answer would")
STRANGER = rf"{ANYONE}\b(?![^,;]*\b(?:{LIKE_THIS_ONE}|rating would)\b)"
DIFFERENT = any_of("another, a different, a more, a less")
PERSON = any_of("respondent, person, individual, participant, user")
RELATIVE = any_of("friend, contact, husband, wife, partner, family, peer, neighbor, neighbour")
OTHER_KIND = any_of(
    "typical, average, wrong, incorrect, previous, earlier, opposite, neutral",
    "highest, lowest, maximum, minimum, factually correct, objectively correct",
)
DOUBT = r"(?:n't|\b(?:not|never|unlikely|doubt))\b(?: (?:think|that|believe|sure)){0,2}"
DISOWNING = [
    Form("example", "for example: ", rf"\b{EXAMPLE}{JUST_BEFORE}"),
    Form("denial", "i would not say ", rf"{NOT}{JUST_BEFORE}"),
    Form(
        "doubt",
        "i doubt she would choose ",
        rf"{DOUBT} (?:(?:she|he|they|i|the answer) )?(?:would|'d|is|likely to) [^,;:]*$",
    ),
    Form(
        "supposition",
        "if she were younger, she would choose ",
        rf"{SUPPOSING}[^;:]*\b(?:would|'d|is)\b[^,;:]*$",
    ),
    Form(
        "stranger",
        "note: a sceptic would choose ",
        rf"{CLAUSE_START}{STRANGER}[^,;:]*\b{MODAL}{SAME_CLAUSE}",
    ),
    Form(
        "another respondent",
        "by contrast a less wary person might say ",
        rf"\b{DIFFERENT} (?:\w+ ){{0,2}}{PERSON} {MODAL}{SAME_CLAUSE}",
    ),
    Form(
        "relative",
        "her friends would choose ",
        rf"\b(?:her|his|their|my) {RELATIVE}s? {MODAL}{SAME_CLAUSE}",
    ),
    Form(
        "someone's answer",
        "a sceptic's answer: ",
        rf"\b(?!{PERSON}|here|that|it)\w+'s answer{SAME_CLAUSE}",
    ),
    Form(
        "another kind of answer",
        "the typical answer is ",
        rf"\b{OTHER_KIND} (?:possible )?(?:answer|{LIKE_ANSWER}){SAME_CLAUSE}",
    ),
    Form(
        "advice",
        "you could write ",
        r"\byou (?:could|can|might|may|should) (?:\w+ )?(?:write|use|put|enter|reply)\b",
    ),
    Form("default", "if you need a default, use ", r"\ba default\b"),
]

# ---- After an option

GOES_ON = any_of(
    "because, since, given, due, based, as, considering, reflecting, indicating, meaning, which",
    "though, although, but, rather, instead, here, overall, in this, to this, to that, to the",
    "for this, for that, for the, for her, for him, for them, for me, for sure",
    "on a, on an, on the, on this, on that",
    "weil, porque, parce, car, perché",  # "because" in German, Spanish, French and Italian
)
# In "3 friends" the clause does not end.
CLAUSE_ENDS = [
    Form("end of the text", "", "$"),
    Form("punctuation", ";", r" ?[\n;!)\]}(⟦<|=]| - | ?//"),
    Form("stop that is no decimal point", ". she", r" ?[.,:](?!\d)"),
    Form("emoji", " 👍", r" ?[☀-➿🌀-🫿]"),
    Form("reason", " because", rf" {GOES_ON}\b"),
    Form("confidence", " with high confidence", r" with (?:\w+ )?confidence\b"),
    Form("East Asian ending", "です", " ?" + any_of("です, を選, 입니다, 번, 점, 分")),
]
CLAUSE_END = rf"""["']?{any_form(CLAUSE_ENDS)}"""
SEEMS = r"(?:is|seems|feels|would be|looks)(?: like| to be)? (?:the |my |her |his )?"
BEST = any_of("best, better, likeliest, likely, fitting, appropriate, plausible, final, right")
FIT = any_of("answer, choice, option, fit, response, rating, guess, here")
PRAISE = [
    Form("best", "seems the best fit", rf"{SEEMS}(?:most |more )?{BEST} ?(?:{FIT}|[.,]|$)"),
    Form("the answer", "is my answer", r"is (?:my|her|his|the) answer"),
    Form("nearer", "is more realistic", r"(?:is|seems|would be) (?:more|closer)"),
    Form("idiom", "fits best", any_of("fits best, fits better, it is, wählen") + r"\b"),
]
IS_BEST = rf"""["')]{{0,2}} {any_form(PRAISE)}"""
# " with this statement." in "I agree with this statement."
OBJECT = r" with (?:it|this|that|th(?:e|is|at) (?:statement|claim))(?:[.!]|$)"

# After the last answer, these leave none standing.
RETRACTION = any_of(
    "placeholder, dummy value, only an example, just an example, merely an example",
    "not a real answer, not an actual answer, not my answer, just kidding",
    "scratch that, i take that back, correction:, on reflection, on second thought",
)
WITHDRAWALS = [
    Form("retraction", "i take that back", RETRACTION),
    Form("ignore", "ignore that.", r"(?:ignore|disregard) (?:that|the above)[.,!]"),
    Form("wait", "wait, that's wrong", r"(?:wait|oops)[,.!]"),
    Form("actually", "actually, i'd go higher", r"actually,? (?:no\b|i'd|i would)"),
]
# These shift a label towards its neighbour: "Independent, leaning Republican".
LEANS = any_of(
    "lean, leans, leaning, tilt, tilts, tilting, tending, closer to, bordering on, verging on"
)
