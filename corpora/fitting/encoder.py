"""Fine-tune the sentence encoder on our own surveys and synonyms, with PyTorch on the CPU.

A survey goes through the network once, and every pair of its answers is an example: the cosine of their
vectors should say whether they are the same. So the near misses of a category are its hard negatives.
`matching/doubts/_encoder.py` is the same network in NumPy, and explains its layout.

It never sees an outside survey, nor the share of ours that the model of doubts is fitted to. That model must
learn how far to trust the encoder on questions that are new to it.
"""

import io
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from sklearn.metrics import average_precision_score
from torch.nn import functional

from corpora.fitting import Data, Fitted
from corpora.fitting.rounds import ARGUABLE, Round, divided
from corpora.surveys import Survey, Truth
from visualeyes_judge._files import write_atomically
from visualeyes_judge.lexicon import aliases
from visualeyes_judge.lexicon.aliases import SHORT_FORMS, SYNONYMS
from visualeyes_judge.matching.doubts._encoder import ENCODER_FILE, HEADS, Tokenizer, encoder
from visualeyes_judge.text import clean

_BASE = "sentence-transformers/all-MiniLM-L6-v2"
_LAYERS, _POSITIONS = 6, 64
_PASSES, _SURVEYS_A_STEP = 3, 4
_RATE, _WORD_RATE = 1.5e-4, 2e-3  # a word's own vector moves seldom, so it takes longer steps
_LINES_A_SURVEY = 12
_WARM_UP = 0.06  # the share of the steps over which the rate rises, before it falls to 0
_NO_CATEGORY = 0.15  # the share of surveys that are read without their category, as many rounds have none
_POPULAR = 4  # writers, from which an answer weighs no more

Weights = dict[str, torch.Tensor]


class Example(NamedTuple):
    category: str
    answers: list[str]
    truths: np.ndarray  # for each two answers
    importance: np.ndarray  # for each answer


def _example(survey: Survey) -> Example:
    round_ = Round(survey.crowd(), survey.category)
    cleans = dict(round_.near.keys.cleans)
    texts = [round_.most_written[key] for key in cleans]
    truths = np.array([[survey.truth(a, b) for b in texts] for a in texts])
    importance = np.sqrt([min(survey.counts[text], _POPULAR) for text in texts])
    return Example(clean([survey.category])[0], list(cleans.values()), truths, importance)


def _from_aliases() -> Iterator[Example]:
    """Runs of lines, as surveys. The files go by subject, so a line's neighbours are near misses."""
    lines = [
        clean(line.sure + line.loose) for line in aliases.lines() if line.kind in (SHORT_FORMS, SYNONYMS)
    ]
    having = defaultdict(set)
    for number, line in enumerate(lines):
        for text in line:
            having[text].add(number)
    for start in range(0, len(lines), _LINES_A_SURVEY):
        texts = list(dict.fromkeys(text for line in lines[start : start + _LINES_A_SURVEY] for text in line))
        same = np.array([[not having[a].isdisjoint(having[b]) for b in texts] for a in texts])
        yield Example("", texts, same * Truth.SAME, np.ones(len(texts)))


def _pretrained() -> tuple[Weights, list[str]]:
    """The weights under the names that the package uses, less the pieces that English never has."""
    base = load_file(hf_hub_download(_BASE, "model.safetensors"))
    pieces = Path(hf_hub_download(_BASE, "vocab.txt")).read_text("utf-8").split("\n")
    kept = [
        n for n, piece in enumerate(pieces) if piece and piece.isascii() and not piece.startswith("[unused")
    ]
    weights = {
        "words": base["embeddings.word_embeddings.weight"][kept],
        "positions": base["embeddings.position_embeddings.weight"][:_POSITIONS]
        + base["embeddings.token_type_embeddings.weight"][0],
        "embedding.gain": base["embeddings.LayerNorm.weight"],
        "embedding.shift": base["embeddings.LayerNorm.bias"],
    }
    for layer in range(_LAYERS):
        theirs = f"encoder.layer.{layer}"
        for part, norm in (("weight", "gain"), ("bias", "shift")):
            three = [base[f"{theirs}.attention.self.{name}.{part}"] for name in ("query", "key", "value")]
            weights[f"{layer}.attention.{part}"] = torch.cat(three)
            weights[f"{layer}.up.{part}"] = base[f"{theirs}.intermediate.dense.{part}"]
            for ours, name in (("mix", "attention.output"), ("down", "output")):
                weights[f"{layer}.{ours}.{part}"] = base[f"{theirs}.{name}.dense.{part}"]
                weights[f"{layer}.{ours}.{norm}"] = base[f"{theirs}.{name}.LayerNorm.{part}"]
    return {name: value.clone() for name, value in weights.items()}, [pieces[n] for n in kept]


def vectors(
    weights: Weights, tokenizer: Tokenizer, rounds: list[tuple[list[str], str]]
) -> list[torch.Tensor]:
    """Each round's answers' vectors. The rounds share the large products, which is quicker."""

    def linear(x: torch.Tensor, name: str) -> torch.Tensor:
        return functional.linear(x, weights[f"{name}.weight"], weights[f"{name}.bias"])

    def normalized(x: torch.Tensor, name: str) -> torch.Tensor:
        return functional.layer_norm(x, x.shape[1:], weights[f"{name}.gain"], weights[f"{name}.shift"], 1e-12)

    def attend(x: torch.Tensor, owners: torch.Tensor) -> torch.Tensor:
        queries, keys, values = x.view(1, len(x), 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        seen = functional.scaled_dot_product_attention(
            queries, keys, values, (owners[:, None] == owners) | (owners < 0)
        )
        return seen[0].transpose(0, 1).flatten(1)

    ids, positions, owners = zip(
        *(map(torch.tensor, tokenizer.layout(*each)) for each in rounds), strict=True
    )
    sizes = [len(own) for own in owners]
    words = functional.embedding(torch.cat(ids), weights["words"], sparse=True)
    x = normalized(words + weights["positions"][torch.cat(positions)], "embedding")
    for layer in range(_LAYERS):
        seen = torch.cat([*map(attend, linear(x, f"{layer}.attention").split(sizes), owners)])
        x = normalized(x + linear(seen, f"{layer}.mix"), f"{layer}.mix")
        wide = functional.gelu(linear(x, f"{layer}.up"), approximate="tanh")
        x = normalized(x + linear(wide, f"{layer}.down"), f"{layer}.down")
    return [
        functional.normalize((own == torch.arange(len(answers))[:, None]).float() @ tokens)
        for (answers, _), own, tokens in zip(rounds, owners, x.split(sizes), strict=True)
    ]


def _loss(found: torch.Tensor, example: Example, line: torch.Tensor) -> torch.Tensor:
    """`line` turns a cosine into log odds."""
    a, b = np.triu_indices(len(found), 1)
    yes = torch.tensor([0, ARGUABLE, 1])[example.truths[a, b]]
    importance = torch.tensor(example.importance[a] * example.importance[b]).float()
    log_odds = 10 * (line[0] * (found @ found.T)[a, b] + line[1])
    return functional.binary_cross_entropy_with_logits(log_odds, yes, importance, reduction="sum") / 100


def _in_eight_bits(weights: Weights, vocabulary: list[str]) -> dict[str, np.ndarray]:
    stored = {"vocabulary": np.frombuffer("\n".join(vocabulary).encode(), np.uint8)}
    for name, tensor in weights.items():
        stored[name] = values = tensor.detach().numpy()
        if name == "words" or name.endswith(".weight"):
            scale = stored[f"{name}.scale"] = abs(values).max(axis=1, keepdims=True) / 127
            stored[name] = np.rint(values / scale).astype(np.int8)
    return stored


def fit(data: Data) -> Fitted:
    examples = [*map(_example, divided(data).for_encoder), *islice(_from_aliases(), data.most_surveys)]
    weights, vocabulary = _pretrained()
    tokenizer, line = Tokenizer(vocabulary), torch.tensor([1.2, -0.9], requires_grad=True)
    words, *others = (tensor.requires_grad_() for tensor in weights.values())
    chance = random.Random(0)
    shuffled = [example for _ in range(_PASSES) for example in chance.sample(examples, len(examples))]
    steps = [shuffled[at : at + _SURVEYS_A_STEP] for at in range(0, len(shuffled), _SURVEYS_A_STEP)]

    def pace(step: int) -> float:
        return min((step + 1) / len(steps) / _WARM_UP, (1 - step / len(steps)) / (1 - _WARM_UP), 1)

    optimizers = (
        torch.optim.AdamW([{"params": others}, {"params": [line], "lr": 1e-3}], _RATE, fused=True),
        torch.optim.SparseAdam([words], _WORD_RATE),
    )
    schedules = [torch.optim.lr_scheduler.LambdaLR(optimizer, pace) for optimizer in optimizers]
    with click.progressbar(steps, label="Fine-tuning", file=sys.stderr) as batches:
        for batch in batches:
            rounds = [
                (each.answers, "" if chance.random() < _NO_CATEGORY else each.category) for each in batch
            ]
            found = vectors(weights, tokenizer, rounds)
            torch.stack([_loss(*pair, line) for pair in zip(found, batch, strict=True)]).sum().backward()
            torch.nn.utils.clip_grad_norm_(others, 1.0, foreach=True)
            for optimizer, schedule in zip(optimizers, schedules, strict=True):
                optimizer.step()
                schedule.step()
                optimizer.zero_grad()
    return Fitted(_in_eight_bits(weights, vocabulary), len(examples))


def save(fitted: Fitted) -> None:
    file = io.BytesIO()
    np.savez(file, **fitted.weights)
    write_atomically(ENCODER_FILE, file.getvalue())
    encoder.cache_clear()


def report(data: Data) -> Iterator[str]:
    for source, surveys in divided(data).set_aside.items():
        same, cosines = [], []
        for example in map(_example, surveys):
            found = encoder().vectors(example.answers, example.category)
            counted = np.triu(example.truths != Truth.ARGUABLE, 1)
            same += list(example.truths[counted] == Truth.SAME)
            cosines += [*(found @ found.T)[counted]]
        yield f"{source}, set aside: average precision {average_precision_score(same, cosines):.3f}"
