"""What a model must reply: the schemas that a server is given, and that its replies are held to."""

import re
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from folkways.udfs.annotation.failures import Failure
from folkways.udfs.batches import Row

# The bounds also end the reply of a model that would repeat itself for ever.
Phrase = Annotated[str, Field(min_length=1, max_length=120)]
Sentence = Annotated[str, Field(min_length=1, max_length=400)]
Emotion = Literal["neutral", "joy", "gratitude", "surprise", "sadness", "fear", "anger", "disgust", "embarrassment"]
_WRAPPED = re.compile(r"(?s)(?:<think>.*?</think>\s*)?(?:```(?:json)?(.*)```|(.*))")


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, str_strip_whitespace=True)


class NormReply(Part):
    gloss: Annotated[str, Field(min_length=1, max_length=800)]
    evidence: Sentence
    setting: Phrase | None
    actor: Phrase | None
    recipient: Phrase | None
    relation: Phrase | None
    behaviour: Sentence


class Role(Part):
    speaker: int
    role: Phrase


class Slot(Part):
    slot: Literal["name", "dish", "place", "price", "honorific"]
    value: Phrase


class TurnLabel(Part):
    turn: int
    intent: Phrase
    emotion: Emotion
    justification: Sentence
    label: Literal["adherence", "violation", "repair", "not_relevant"]
    norm: str | None
    evidence: Sentence | None


class DialogueReply(Part):
    scenario: Sentence
    roles: list[Role]
    slots: Annotated[list[Slot], Field(max_length=30)]
    norms: list[str]
    turns: list[TurnLabel]


Reply = TypeVar("Reply", bound=Part)


def norm_schema() -> Row:
    """The JSON schema of a `NormReply`."""
    schema: Row = _untitled(NormReply.model_json_schema())
    return schema


def dialogue_schema(turns: int, speakers: int, norms: list[str]) -> Row:
    """That of a `DialogueReply`, narrowed to what was given, so that a server which enforces it prevents mistakes."""
    schema: Row = _untitled(DialogueReply.model_json_schema())
    lists, role, turn = (part["properties"] for part in (schema, schema["$defs"]["Role"], schema["$defs"]["TurnLabel"]))
    lists["turns"] |= {"minItems": turns, "maxItems": turns}
    lists["roles"] |= {"minItems": speakers, "maxItems": speakers}
    lists["norms"]["maxItems"] = len(norms)
    turn["turn"] |= {"minimum": 1, "maximum": turns}
    role["speaker"] |= {"minimum": 1, "maximum": max(speakers, 1)}
    if norms:
        lists["norms"]["items"]["enum"] = turn["norm"]["anyOf"][0]["enum"] = norms
    else:
        turn["label"]["enum"], turn["norm"] = ["not_relevant"], {"type": "null"}
    return schema


def parse(content: str, shape: type[Reply]) -> Reply:
    """Validates a reply. A server that enforces nothing may leave reasoning before it, or a code fence around it."""
    wrapped = _WRAPPED.fullmatch(content.strip())
    assert wrapped is not None
    try:
        return shape.model_validate_json(wrapped[1] or wrapped[2] or "")
    except ValidationError as error:
        first = error.errors()[0]
    if first["type"] in ("json_invalid", "string_unicode"):
        raise Failure("not_json", "The reply is not JSON. The server may ignore response_format.")
    place = first["loc"][:-1] if first["type"] == "extra_forbidden" else first["loc"]  # The key is the model's text.
    raise Failure("schema", f"{'.'.join(map(str, ('reply', *place)))}: {first['msg']}.")


def _untitled(node: Row) -> Row:
    """Titles would only cost tokens."""
    return {
        key: _untitled(value) if isinstance(value, dict) else value for key, value in node.items() if key != "title"
    }
