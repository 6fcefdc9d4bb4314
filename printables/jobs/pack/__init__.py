"""The class pack."""

from printables.jobs.pack.job import PackDraft, draft_pack, pack

__all__ = ["PackDraft", "draft_pack", "pack"]
