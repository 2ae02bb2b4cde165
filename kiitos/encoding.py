"""Released names, which live in `kiitos.storage.saved_lines`."""

from kiitos.plumbing.fields import action_fields, read_action
from kiitos.storage.saved_lines import LONGEST_NAME, checked_names, read_rules, rules_fields

__all__ = [
    "LONGEST_NAME",
    "action_fields",
    "checked_names",
    "read_action",
    "read_rules",
    "rules_fields",
]
