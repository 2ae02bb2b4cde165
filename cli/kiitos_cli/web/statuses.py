"""The status of a refused call. The server and the offline app both answer with it."""

from kiitos import InputError, KiitosError, RuleError
from kiitos.service import StaleError


def status_of(error: KiitosError) -> int:
    if isinstance(error, StaleError):
        return 409
    return 400 if isinstance(error, InputError | RuleError) else 500
