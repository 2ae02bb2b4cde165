"""The status of a refused call. The server and the offline app both answer with it."""

from kiitos import InputError, KiitosError, RuleError
from kiitos.referee.log import EndsEarlyError
from kiitos.service import SeatError, StaleError
from kiitos.service.files import TooLargeError


def status_of(error: KiitosError) -> int:
    if isinstance(error, StaleError):
        return 409
    if isinstance(error, SeatError):
        return 403
    if isinstance(error, EndsEarlyError):
        return 412
    if isinstance(error, TooLargeError):
        return 413
    return 400 if isinstance(error, InputError | RuleError) else 500
