"""Loads a Hugging Face model and turns messages into its tokens."""

import re
from pathlib import Path
from typing import Any

import torch
import transformers

from respondiff.asking.calls import Request
from respondiff.config.models import Model
from respondiff.errors import UserError

PLACEHOLDER = re.compile(r"\x00(\d)\x00")


class Network:
    def __init__(self, model: Model, folder: Path) -> None:
        source = str(folder / model.model) if (folder / model.model).is_dir() else model.model
        revision = model.params.get("revision")
        # Without native instructions, bfloat16 is several times slower than float32.
        has_bfloat16 = torch.cpu.get_capabilities().get("avx512_bf16")
        dtype = model.params.get("dtype") or ("bfloat16" if has_bfloat16 else "float32")
        transformers.logging.disable_progress_bar()
        options = {"revision": revision, "trust_remote_code": False}
        self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(source, **options)
        self.module: Any = transformers.AutoModelForCausalLM.from_pretrained(
            source, dtype=dtype, **options
        )
        config = self.module.config.get_text_config()
        layers = set(getattr(config, "layer_types", None) or ())
        if not self.tokenizer.chat_template or layers - {"full_attention", "sliding_attention"}:
            raise UserError(
                f"`provider: local` runs chat models with ordinary attention, which {model.model} "
                "is not. Choose an instruction-tuned model, or serve this one and give `base_url`."
            )
        # The tree's mask has no sliding window, so it is exact only within one.
        sizes = (
            getattr(config, key, None) for key in ("max_position_embeddings", "sliding_window")
        )
        self.context: int = min(filter(None, sizes), default=8192)
        ends = self.module.generation_config.eos_token_id
        self.end_tokens = {self.tokenizer.eos_token_id, *(ends if type(ends) is list else [ends])}
        self._thinks = model.reasoning == "native"
        self._keep_logits_precise()

    def prompt_tokens(self, request: Request) -> list[int]:
        """Only the chat template may hold control tokens: in a message they stay text."""
        messages = request.messages
        template = self.tokenizer.apply_chat_template(
            [message | {"content": f"\0{n}\0"} for n, message in enumerate(messages)],
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=self._thinks,
        )
        tokens = []
        for position, part in enumerate(PLACEHOLDER.split(template)):
            if position % 2:
                tokens += self.encode(messages[int(part)]["content"])
            else:
                tokens += self.tokenizer.encode(part, add_special_tokens=False)
        return tokens

    def encode(self, text: str) -> list[int]:
        options = {"add_special_tokens": False, "split_special_tokens": True, "verbose": False}
        return list(self.tokenizer.encode(text, **options))

    def decode(self, tokens: list[int]) -> str:
        return str(self.tokenizer.decode(tokens))

    def _keep_logits_precise(self) -> None:
        """bfloat16 rounds a logit to the nearest eighth or so, which would skew the odds."""
        head = self.module.get_output_embeddings()
        for name, parameter in list(head.named_parameters()):
            setattr(head, name, torch.nn.Parameter(parameter.float(), requires_grad=False))
        head.register_forward_pre_hook(lambda _, inputs: (inputs[0].float(),))
