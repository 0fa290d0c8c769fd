import re
from typing import Any

from django.middleware.csrf import get_token
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import ScopedRateThrottle
from rest_framework.views import APIView

from diagnostics.visits import models, serializers
from diagnostics.visits.holdings import store_entry
from diagnostics.visits.notebook import notebook_since
from diagnostics.visits.visits import is_stored, store_visit
from expert.accounts.access import person
from expert.accounts.middleware import phone_key
from expert.accounts.models import Organisation, User
from expert.errors import InputError
from expert.site.api import OpenView, Refusal, validated
from expert.site.parsers import MAX_JSON_BYTES, BoundedJSONParser

REFUSALS = dict.fromkeys([400, 403, 429], Refusal)


class ParserWithPhotos(BoundedJSONParser):
    max_bytes = MAX_JSON_BYTES + models.MAX_PHOTOS * models.MAX_PHOTO_BYTES * 4 // 3


class FromPhone(APIView):
    """A 400 means that the entry needs mending. After any other failure, send it again."""

    throttle_classes = [ScopedRateThrottle]
    throttle_scope = "syncing"

    def sender(self) -> tuple[User, dict[str, Any]]:
        user = person(self.request)
        envelope = validated(serializers.FromPhone, self.request.data)
        if envelope["person"] != phone_key(user):
            raise PermissionDenied(_("Someone else recorded this. They must log in to send it."))
        return user, envelope

    def organisation(self, envelope: dict[str, Any]) -> Organisation:
        found = Organisation.objects.of(self.request.user).filter(pk=envelope["organisation"])
        if organisation := found.first():
            return organisation
        raise InputError(_("You no longer belong to this organisation. Ask its manager."))


class Visits(FromPhone):
    parser_classes = [ParserWithPhotos]

    @extend_schema(
        summary="Store a visit, or a question to an expert",
        request=serializers.NewVisit,
        responses={200: serializers.Stored, 201: serializers.Stored, **REFUSALS},
    )
    def post(self, request: Request) -> Response:
        """Sending the same id again stores nothing, and answers 200."""
        user, envelope = self.sender()
        is_new = not is_stored(user, envelope["id"]) and store_visit(
            user, self.organisation(envelope), validated(serializers.NewVisit, request.data)
        )
        return Response({"id": envelope["id"]}, status=201 if is_new else 200)


class Farmers(FromPhone):
    @extend_schema(
        summary="Add or correct a farmer, a field or a flock",
        request=serializers.FarmerEntry,
        responses={200: serializers.Stored, 409: Refusal, **REFUSALS},
    )
    def post(self, request: Request) -> Response:
        """A 409 gives in `fields` what someone else put there meanwhile. The rest is stored."""
        user, envelope = self.sender()
        entry = validated(serializers.FarmerEntry, request.data)
        if conflicts := store_entry(user, self.organisation(envelope), entry):
            error = _("Someone else changed the same detail meanwhile.")
            return Response({"error": error, "fields": conflicts}, status=409)
        return Response({"id": envelope["id"]})


class Notebook(APIView):
    @extend_schema(
        summary="Your organisations' farmers, fields, flocks and recent visits",
        parameters=[OpenApiParameter("held", description="An `edition` not to be sent again.")],
        responses={200: OpenApiTypes.OBJECT, 403: Refusal},
    )
    @method_decorator(never_cache)
    def get(self, request: Request) -> Response:
        get_token(request)  # a kept page sets no cookie, and the phone needs it to send
        # Not an ETag, which would leave the notebook in the browser's cache after a logout.
        return Response(notebook_since(person(request), request.query_params.get("held", "")))


class Erased(OpenView):
    @extend_schema(
        summary="Whether a phone must forget a person, because their account was erased",
        parameters=[OpenApiParameter("person", description="As their notebook gave it.")],
        responses={200: serializers.Erasure},
    )
    @method_decorator(never_cache)
    def get(self, request: Request) -> Response:
        """It needs no login, since an erased account has none."""
        key = request.query_params.get("person", "")
        number = re.match(r"[0-9]{1,9}(?=-)", key)
        user = User.objects.filter(pk=number[0]).first() if number else None
        return Response({"erased": bool(user and user.is_erased and phone_key(user) == key)})
