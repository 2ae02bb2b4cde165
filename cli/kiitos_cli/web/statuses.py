"""How a refused call is answered, by the server and by the offline app."""

from kiitos import InputError, KiitosError, RuleError
from kiitos.plumbing.fields import Json
from kiitos.referee.log import EndsEarlyError
from kiitos.service import SeatError, StaleError
from kiitos.service.files import TooLargeError

_STATUSES = {StaleError: 409, SeatError: 403, TooLargeError: 413, InputError: 400, RuleError: 400}


def refused(error: KiitosError) -> tuple[int, Json]:
    """The status and the body."""
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)
    extra = {"extra_entries": error.entries} if isinstance(error, EndsEarlyError) else {}
    return status, {"error": str(error), **extra}
