"""Takes off what carries no meaning: thinking, fences, markup, letter case and typography."""

import re
import unicodedata
from contextlib import suppress

import orjson

THOUGHT = r"(?:\w{1,20}:)?(?:think|thinking|thought|reasoning|scratchpad)"
THINKING_TAG = re.compile(
    rf"(?P<opens><{THOUGHT}>|\[think\]|◁think▷|<\|channel\|>analysis<\|message\|>"
    r"|<\|begin_of_thought\|>)"
    rf"|</{THOUGHT}>|\[/think\]|◁/think▷|<\|channel\|>final<\|message\|>"
    r"|<\|end_of_thought\|>|\.\.\.done thinking\.|assistantfinal",
    re.IGNORECASE,
)
WHOLE_OBJECT = re.compile(r"\s*+\{[^{}]*+\}\s*+")
FENCE_OR_TOKEN = re.compile(
    r"```(?:json[5c]?|python|text|plaintext|yaml|markdown|javascript)?"
    r"|</?s>|<[|｜][\w▁]{1,40}[|｜]>|<end_of_turn>|<eos>",
    re.IGNORECASE,
)
TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”„«»「」", '"')
    | dict.fromkeys("‐‑–−", "-")
    | dict.fromkeys("`\u200b\u200e\u200f\ufeff\ufe0f\u20e3⟦⟧", "")
    | {"—": " - ", "。": ". ", "、": ", ", "\r": "\n", "【": "[", "】": "]"}
)
LATEX_TEXT = re.compile(r"\\(?:text|textbf|mathbf|mathrm)\{([^{}]*+)\}")
MARKUP = re.compile(
    r"/\*[^*]*+\*/|(?<!\d)\*++|\*++(?!\d)|(?<![^\W_])_++|_++(?!\w)|\$\$?(?=\\)|(?<=\})\$++"
    r"|\\[\[\]()]"
    r"|</?(?:b|i|p|em|strong|code)>|^ ?[#>]++ ",
    re.MULTILINE,
)
INLINE_MATHS = re.compile(r"\$\$?(-?[\d.]{1,20})\$\$?")
SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
LINE_BREAKS = re.compile(r" ?\n\s*+")


def visible_text(content: str) -> str:
    """The reply without its thinking, code fences and control tokens."""
    if content.startswith('"{'):  # JSON that was encoded twice.
        with suppress(orjson.JSONDecodeError):
            content = orjson.loads(content)
    return FENCE_OR_TOKEN.sub(" ", without_thinking(content)).strip().strip("\ufeff")


def without_thinking(content: str) -> str:
    """Text before a lone closing tag or after a lone opening one is thinking too."""
    untagged, tags = THINKING_TAG.subn("", content)
    is_stray = tags == 1 and untagged.strip() in content and WHOLE_OBJECT.fullmatch(untagged)
    if not tags or is_stray:
        return untagged
    kept: list[str] = []
    start, is_thinking = 0, False
    for tag in THINKING_TAG.finditer(content):
        if tag["opens"] and not is_thinking:
            kept.append(content[start : tag.start()])
        elif not tag["opens"] and not is_thinking:
            kept.clear()
        start, is_thinking = tag.end(), bool(tag["opens"])
    return "\n".join(kept if is_thinking else [*kept, content[start:]])


def plain(text: str) -> str:
    """In lower case, with no emphasis, plain quotes and dashes, and single spaces and breaks."""
    text = unicodedata.normalize("NFKC", text).translate(TYPOGRAPHY).lower()
    text = INLINE_MATHS.sub(r"\1", MARKUP.sub("", LATEX_TEXT.sub(r"\1", text)))
    return LINE_BREAKS.sub("\n", SPACES.sub(" ", text)).strip()
