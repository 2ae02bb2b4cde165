"""The rule options that a look-up may carry."""

from dataclasses import dataclass, fields

from kiitos.rules import Rules


@dataclass(frozen=True, kw_only=True)
class RuleChoices:
    """An option that is left out stays as the service was started."""

    min_length: int | None = None
    super: bool | None = None
    seasoning: list[str] | None = None
    squeezed: bool = False
    deck: str | None = None

    def rules(self, started: Rules) -> Rules:
        chosen = {each.name: getattr(self, each.name) for each in fields(RuleChoices)}
        if self.seasoning is not None:  # A query string says "none" with one that is empty.
            chosen["seasoning"] = [name for name in self.seasoning if name]
        given = {name: value for name, value in chosen.items() if value is not None}
        return started.updated({"full": False, **given})
