import pytest

from support.webkit import webkit

ENTER = "\ue007"
# The engine here is newer than Safari 15.0, so what that one lacks is taken away.
AS_SAFARI_15 = """
delete AbortSignal.timeout;
delete AbortSignal.any;
delete Array.prototype.at;
delete Array.prototype.findLast;
delete HTMLDialogElement.prototype.showModal;
delete Object.hasOwn;
delete window.structuredClone;
window.faults = [];
for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, () => faults.push(kind));
"""


@pytest.mark.slow
def test_a_round_in_safaris_engine(address):
    with webkit() as phone:
        phone.visit(address)
        phone.run(AS_SAFARI_15)
        phone.sees("No seasonings")
        phone.tap("Score pad")
        phone.type("Player 1", "Ana")
        phone.type("Player 2", "Ben")
        phone.tap("Start the game", "Kiitos! Ana", "5", "Judge")
        phone.type("Word to judge", f"paris{ENTER}")
        phone.sees("a proper noun")
        phone.tap(
            "Book PARIS as a challenge", "Ana", "Overrule PARIS", "End round", "End the round"
        )
        phone.sees("Round 1 ends: Ana 4, Ben 0.")
        phone.tap("House", "Forget PARIS", "Hints")
        phone.type("Table", f"dim{ENTER}")
        phone.sees("dimension")
        phone.tap("Games")
        phone.sees("Unfinished: Round 2 of 3")
        phone.back()
        phone.sees("Show moves")
        assert phone.run("return faults") == []
