"""The words with which replies state an answer, as patterns on plain text.

Those that repeat without bound are only ever run on a short stretch of a reply.
"""

NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905

ANSWER = (
    "answer|antwort|antwoord|réponse|reponse|respuesta|resposta|risposta|svar|odpowiedź|cevap"
    "|jawaban|ответ|答案|回答|答え|답변|정답|응답|답|الإجابة|उत्तर"
)
OTHER_NOUN = (
    "response|rating|choice|selection|option|pick|guess|estimate|prediction|verdict|vote|decision"
    "|result|output|conclusion|direction|probability|likelihood|accuracy(?: rating)?|bewertung"
)

# After an option: the sentence ends, or goes on to say why. In "3 friends" it does neither.
CLAUSE_END = (
    r"""["']?(?:$|\ ?[\n;!)\]}(⟦<|=]|\ ?[.,:](?!\d)|\ -\ |\ ?//|\ ?[☀-➿🌀-🫿]"""
    r"|\ (?:because|since|given|due|based|as|here|though|although|but|which|considering|reflecting"
    r"|indicating|meaning|overall|rather|instead|for\ (?:this|that|the|her|him|them|me|sure)"
    r"|in\ this|with\ (?:\w+\ )?"
    r"confidence|on\ (?:an?|the|this|that)|to\ (?:this|that|the)|weil|porque|parce|car|perché)\b"
    r"|\ ?(?:です|입니다|번|점|分|を選))"
)

ADVERBS = (
    r"(?:(?:most|more|very|quite|likely|probably|definitely|certainly|clearly|therefore|thus|then"
    r"|still|also|just|simply|ultimately|actually|instead|really|honestly|personally|realistically"
    r"|almost|plausibly|perhaps|maybe|now|have to),? ){0,4}"
)
# Between a cue and its option.
FILLER = (
    rf"""[\s:="'(\[{{]{{0,5}}{ADVERBS}(?:(?:around|about|roughly|approximately) |~)?"""
    r"(?:(?:an?|the|un|una|eine?) )?(?:(?:solid|firm|cautious|moderate|neutral|low|high) )?"
    r"(?:(?:option|number|choice|code|n ?=|(?:rating|score|value|response|answer) of):? ?)?"
    r"""["'(\[#]{0,2}$"""
)
IS = (
    rf"(?:(?:is|'s|would|will|should|must|might|may|could|has to|seems to|remains) ?{ADVERBS}"
    r"(?:(?:to )?be)?|ist|lautet|wäre|es|sería|est|serait|é|seria|è|sarebbe|是|为|為|は|은|는)"
)
ASKED = "question|claim|statement|headline|respondent|person|survey|one|profile"
ABOUT = rf"(?: (?:to|for|of|from) (?:this|that|the|her|him)(?: (?:{ASKED})){{0,2}}| here)?"
WHOSE = r"(?:my|your|her|his|their|the|respondent's|person's|final|likely|likeliest|best|overall)"
# "Final answer", "her rating", "Antwort".
NAMED = (
    rf"(?:(?:{ANSWER})(?: finale?| correcta| definitiva)?|(?:^(?:- )?|{WHOSE} |selected "
    r"|predicted )"
    rf"(?:{OTHER_NOUN})|(?:^|final |my )score|(?:final|right|correct|chosen|best) (?:value|number"
    rf"|fit)|^(?:a|n|final|assistant)(?= ?[:=]))(?: \([^()]{{1,25}}\))?"
)
THING = (
    r"(?:it|this|that|(?:its|the|their) (?:accuracy|likelihood|chance)(?: of(?: \w{1,15}){1,3})?"
    r"|(?:the|this|that) (?:\w{1,15} )?(?:claim|statement|headline|story|post|article|item|one)"
    r"(?:'s accuracy)?)"
)
# "go with", "rate this claim as", "say it is".
CHOOSE = (
    r"(?:(?:choose|pick|select|answer|say|respond|reply|mark|tick|vote|guess|estimate|predict)s?"
    r"(?: with| for)?|go(?:es|ing)? (?:with|for)|opts? for|settles? on|lands? on|leans? towards?"
    rf"|(?:rate|give|score|put|place|mark|assign)s?(?: {THING})?(?: as| at)?"
    rf"|(?:find|consider|judge|call|see|view)s? {THING}(?: as| to be)?|say (?:that )?{THING}(?: is"
    r"|'s))"
)
WOULD = r"(?:'d|'ll|'m|\b(?:would|will|might|may|could|must|likely to|inclined to|going to|let's))"
CHOOSES_ABROAD = (
    r"(?:elegiría|elijo|diría(?: que)?|respondería|escolheria|escolho|diria|choisirai[st]|choisis"
    r"|dirais"
    r"|répondrai[st]|sceglierei|sceglierebbe|direi|wähle|würde(?: sie| er| ich)?(?: wohl)?"
    r"|выбираю|выберет|选择|会选|我选)"
)

# These end just before an option: "The answer is ", "she would pick a ".
STATES = (
    rf"(?:{NAMED}{ABOUT}[\"']?(?: ?(?:[:=→]|->)| - |\n| ?{IS})|^(?:{ANSWER}) "
    rf"|(?:{WOULD}|\bi|\bshe|\bhe|\bthey|respondent) {ADVERBS}{CHOOSE}(?: is)?|{CHOOSES_ABROAD}"
    rf"|\b(?:likeliest|most likely) (?:one )?is|^(?:for me,? )?it(?:'s| is| would be)(?= an? ))"
    rf"{FILLER}"
)
# "So, ", "Probably a ".
CONCLUDES = (
    r"(?:^|[,;:] |- )(?:so|thus|therefore|hence|overall|probably|(?:most )?likely|definitely"
    rf"|on balance|in short|sure|okay|hmm|i think|i guess),?{FILLER}"
)
# "I " in "I strongly agree".
ACTS = rf"^(?:i|she|he|they|th(?:e|is) (?:respondent|person))(?:'d| would)? {ADVERBS}$"
# These come a little before an option that replaces an earlier one.
TAKES_BACK = (
    r"\b(?:actually|wait|correction|corrected|on reflection|second thoughts?|reconsider\w{0,5}"
    r"|instead(?! of)|rather(?! than)|make (?:that|it)|revis\w{1,3}|chang\w{1,3}|updated?|edit|oops"
    r"|sorry|i meant?|hmm+|no,|should (?:be|have been)|final|better|closer to|more like|really"
    r"|scratch that|thinking (?:about it|again|more)|further thought|(?:raise|lower|bump) (?:it"
    r"|that)"
    r"|korrektur|corrección|correção|mejor dicho|plutôt|更正)(?!\w)"
)
# These follow an option: " seems the best fit", " with this claim".
IS_BEST = (
    r"""["')]{0,2} (?:(?:is|seems|feels|would be|looks)(?: like| to be)? (?:the |my |her |his )?"""
    r"(?:(?:most |more )?(?:best|better|likeliest|likely|fitting|appropriate|plausible|final"
    r"|right) ?)"
    r"(?:answer|choice|option|fit|response|rating|guess|here|[.,]|$)|is (?:my|her|his|the) answer"
    r"|(?:is|seems|would be) (?:more|closer)|fits (?:best|better)|it is\b|wählen)"
)
OBJECT = r" with (?:it|this|that|th(?:e|is|at) (?:statement|claim))(?:[.!]|$)"

# What makes a statement less than the reply's own, sure answer. Each looks at the words before it.
# "Doctors would say 1" is not the respondent's answer.
OTHER_SUBJECT = (
    r"^(?!.*\b(?:i|s?he|they|we|you|respondent|person|persona|individual|participant|someone|user"
    rf"|profile|woman|man|it|score|value|number|fit|{ANSWER}|{OTHER_NOUN})\b).*\w (?:would|will)\b"
)
UNSURE = r"\b(?:might|may|could|initial(?:ly)?|at first|first (?:guess|instinct)|tempted)\b[^,;]*$"
# Examples, denials, suppositions and other people's answers.
DISOWNED = (
    r"(?:(?:n't|\b(?:example|e\.g\.|for instance|looks? like|such as|placeholder|dummy|sample"
    r"|format (?:would be|is)|not|never|rather than|instead of))"
    r"""(?: (?:reply|response|output|answer|value|only|this|be|is|say|give|choose|pick)){0,3}"""
    r"""[\s:,("'{]{0,6}$"""
    r"|\b(?:if|unless|^had|^were) (?!you (?:insist|need|want))"
    r"(?:she|he|they|it|you|the|her|his|this)\b(?! (?:had to|were asked))[^;:]*\b(?:would|'d"
    r"|is)\b[^,;:]*$"
    r"|(?:^|[,;] |\b(?:while|whereas|but|although) )"
    r"(?:an?|most|many|some|others?|people|someone|experts|the (?:average|typical))\b"
    r"(?![^,;]*\b(?:this|these|such|like|answer is|response would|answer would|rating would)\b)"
    r"[^,;:]*\b(?:would|will|might|may|could)\b[^,;]*$"
    r"|\b(?:her|his|their|my) (?:friend|contact|husband|wife|partner|famil|peer|neighbo)\w{0,4} "
    r"(?:would|will|might)\b[^,;]*$"
    r"|\b(?!respondent|person|individual|participant|user|here|that|it)\w+'s answer\b[^,;]*$"
    r"|\b(?:typical|average|wrong|incorrect|previous|earlier|opposite|highest|lowest|maximum"
    r"|minimum|neutral"
    rf"|(?:factually|objectively) correct) (?:possible )?(?:answer|{OTHER_NOUN})\b[^,;]*$"
    r"|\byou (?:could|can|might|may|should) (?:\w+ )?(?:write|use|put|enter|reply)\b|\ba default\b"
    r"|(?:n't|\b(?:not|never|unlikely|doubt))\b(?: (?:think|that|believe|sure)){0,2}"
    r" (?:(?:she|he|they|i|the answer) )?(?:would|'d|is|likely to) [^,;:]*$)"
)
# After the last answer, these leave none standing.
WITHDRAWN = (
    r"\b(?:placeholder|dummy value|scratch that|(?:ignore|disregard) (?:that|the above)[.,!]"
    r"|not (?:a real|an actual|my) answer|(?:only|just|merely) an example|i take that back"
    r"|(?:wait|oops)[,.!]|correction:|on (?:reflection|second thought)|actually,? (?:no\b|i'd"
    r"|i would))"
)
