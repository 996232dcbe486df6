"""Who a move is by. In place of a name, the journal may hold one of these ids."""

from engine.message import Message, msg, msg_in, verbatim

# A page sends its kind of device, untranslated, until the device is given a name.
KINDS = {"Phone": msg("Phone"), "Tablet": msg("Tablet"), "Computer": msg("Computer")}
API = "API"  # a program that gave no name
ALL_READY = "All ready"  # the Next that the last ready mark plays
DEMO = "Demo"

_SHOWN = KINDS | {API: msg("API"), ALL_READY: msg("All ready"), DEMO: msg_in("device", "Demo")}
_ONE = {"Phone": msg("A phone"), "Tablet": msg("A tablet"), "Computer": msg("A computer")}
_ANOTHER = {
    "Phone": msg("Another phone"),
    "Tablet": msg("Another tablet"),
    "Computer": msg("Another computer"),
}


def shown_name(device: str) -> Message:
    if isinstance(device, Message):  # the name of the device's seat
        return device
    return _SHOWN.get(device) or verbatim(device)


def as_subject(device: str, other: str = "") -> Message:
    """The device as a sentence's subject. It is "Another phone" if `other` is a phone too."""
    return (_ANOTHER if device == other else _ONE).get(device) or shown_name(device)
