"""`respond(request) -> reply`: the one way from any page into Python."""

import json
from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict, cast

from ..engine import CasinoError, NotationError
from ..formats.inputs import bad_input
from ..text import ENGLISH, is_spoken, speaking, typed
from .registry import handler_of
from .type_check import fields_of, misfit


class Envelope(TypedDict):
    """What every request has, beside the fields of its operation."""

    op: str
    language: NotRequired[str]


class Refusal(TypedDict):
    """The reply to input that cannot be used.

    `reason` is a code, which `problem` may narrow down. `place` is where a request was malformed.
    """

    error: str
    reason: str
    problem: NotRequired[str]
    place: NotRequired[str]


def respond(request: object) -> Mapping[str, object]:
    """A pure function. Bad input gets a `Refusal`; any exception is a fault in this package."""
    if place := misfit(request, Envelope, "request"):
        return _refusal(NotationError("malformed", place=place))
    envelope = cast(Envelope, request)
    language = envelope.get("language", ENGLISH)
    if not is_spoken(language):
        return _refusal(
            bad_input("unknown-language", text=language, choices=list(typed.by_language()))
        )
    with speaking(language):
        try:
            return _answer(cast(Mapping[str, Any], request))
        except CasinoError as error:
            return _refusal(error)


def _answer(request: Mapping[str, Any]) -> Mapping[str, object]:
    handler = handler_of(request["op"])
    if handler is None:
        raise NotationError("malformed", place="request.op")
    if place := misfit(request, handler, "request"):
        raise NotationError("malformed", place=place)
    given = {name: request[name] for name in fields_of(handler) if name in request}
    return cast(Mapping[str, object], handler(**given))


def _refusal(error: CasinoError) -> Refusal:
    refusal = Refusal(error=str(error), reason=error.reason)
    if "problem" in error.data:
        refusal["problem"] = error.data["problem"]
    if "place" in error.data:
        refusal["place"] = error.data["place"]
    return refusal


def respond_json(request: str) -> str:
    return json.dumps(respond(json.loads(request)))
