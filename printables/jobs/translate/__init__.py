"""Starting and checking a translation."""

from printables.jobs.translate.job import TranslationFault, check_translation, new_translation

__all__ = ["TranslationFault", "check_translation", "new_translation"]
