"""One rule book. Chapters, rule sheets, search answers and feedback all take their words from it."""

from .names import house_rules, name, name_for, name_with_target, summary
from .picture import deal_picture
from .sheet import RuleLine, RuleSection, sheet
from .wording import RULES, quoted
