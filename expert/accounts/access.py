"""Who may use which part of the admin. Roles decide, not Django's per-model permissions."""

from typing import Any, cast

from django.http import HttpRequest
from unfold.admin import ModelAdmin

from expert.accounts.models import User


def person(request: HttpRequest) -> User:
    """For a view that lets in only those who are logged in."""
    return cast(User, request.user)


def curates(request: HttpRequest) -> bool:
    """Staff are exactly the curators and administrators: see User.save."""
    return request.user.is_active and request.user.is_staff


class CuratorAdmin(ModelAdmin):
    """Curators see, add and change. Nobody deletes: history is added to."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return curates(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return curates(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return curates(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return curates(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyCuratorAdmin(CuratorAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
