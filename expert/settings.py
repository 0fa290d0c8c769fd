"""Settings. What an operator may change is read from the environment: see docs/operators.md."""

import re
import sqlite3
from datetime import time, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ

from expert import environment, home
from expert.admin_settings import UNFOLD  # noqa: F401 - read by Django
from expert.environment import setting

django_stubs_ext.monkeypatch()

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
FIELDRULE_HOME = home.data_folder()

DEBUG = False
# Without one, every process takes the key that the database holds: see expert.commands.
GIVEN_SECRET_KEY = setting("FIELDRULE_SECRET_KEY", "", environment.long_secret)
SECRET_KEY = GIVEN_SECRET_KEY or home.secret_key(FIELDRULE_HOME)

# Where people reach the site through an HTTPS proxy; empty while it serves this machine alone.
PUBLIC_URL = setting("FIELDRULE_URL", "", environment.https_address)
# What a link starts with when there is no request to tell.
SITE_URL = PUBLIC_URL or "http://127.0.0.1:8000"
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
TRUSTED_PROXIES: list[Any] = []
if PUBLIC_URL:
    ALLOWED_HOSTS = [re.sub(r":\d+$", "", urlsplit(PUBLIC_URL).netloc)]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    TRUSTED_PROXIES = setting(
        "FIELDRULE_PROXIES", environment.networks("127.0.0.1,::1"), environment.networks
    )
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# From one address, which a whole village may share.
ANONYMOUS_CALLS_A_MINUTE = setting("FIELDRULE_CALLS_A_MINUTE", 1200, environment.count)

INSTALLED_APPS = [
    "unfold",
    "unfold.contrib.simple_history",
    "django.contrib.admin.apps.SimpleAdminConfig",  # expert.urls loads it, which spares commands
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "simple_history",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "expert.site",
    "expert.accounts",
    "expert.languages",
    "expert.farms",
    "expert.jobs",
    "expert.alerts",
    "expert.uploads",
    "expert.training",
    "expert.experiments",
    "expert.serving",
    "diagnostics.cases",
    "diagnostics.keys",
    "diagnostics.poultry",
    "diagnostics.visits",
    "diagnostics.surveillance",
    "diagnostics.extension",
    "traceability.records",
    "traceability.tracing",
    "traceability.pages",
    "traceability.holds",
    "traceability.recalls",
    "traceability.exchange",
    "traceability.coldchain",
    "traceability.outbreaks",
    "traceability.distributors",
]
MIDDLEWARE = [
    "expert.serving.middleware.client_address_middleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "expert.site.release.StaticFiles",
    "expert.site.middleware.content_policy_middleware",
    "expert.languages.middleware.language_middleware",
    "expert.serving.middleware.AnonymousLimitMiddleware",
    "expert.serving.middleware.RequestValidationMiddleware",
    "expert.serving.sent_forms.SendOnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "expert.accounts.middleware.person_cookie_middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "simple_history.middleware.HistoryRequestMiddleware",
    "expert.serving.first_start.FirstStartMiddleware",
    "expert.accounts.unsent_forms.expired_login_middleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "expert.urls"
WSGI_APPLICATION = "expert.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "expert.serving.demo.template_context",
            ]
        },
    }
]
FORM_RENDERER = "expert.site.forms.Renderer"

LANGUAGE_CODE = "en-gb"
FORMAT_MODULE_PATH = "expert.site.formats"
TIME_ZONE = setting("FIELDRULE_TIME_ZONE", "UTC", environment.time_zone)
# Addresses that begin like this stay English.
ENGLISH_ONLY = (
    *("/admin/", "/jobs/", "/healthz", "/surveillance/", "/api/v1/docs/", "/api/v1/schema/"),
    *(f"/chicken/{part}/" for part in ("lab", "batches", "flocks", "models", "spectra")),
    *("/trace/", "/cold-chain/", "/lot/read/", "/notice/", "/recalled/", "/extension/"),
    *("/api/v1/epcis/", "/api/v1/readings/"),
)
# Where the text that farmers and workers see is written, by part of the site.
TRANSLATED_PARTS = {
    "site": [
        *("templates/[45]*.html", "templates/site/*", "templates/languages/switch.html"),
        *("templates/offline/*", "diagnostics/offline/*.py", "expert/site/**/*.py"),
        *("expert/serving/*.py", "templates/**/*card.html"),
    ],
    "accounts": [
        *("templates/accounts/*", "templates/alerts/*.html"),
        *("expert/accounts/*.py", "expert/languages/django_texts.py"),
    ],
    "keys": ["templates/keys/*.html", "diagnostics/keys/*.py"],
    "chicken": [
        "templates/poultry/*.*",
        "diagnostics/poultry/readings/*.py",
        "diagnostics/poultry/model_type.py",
    ],
    "food": [
        *("templates/traceability/public/*.html", "templates/traceability/widgets/scan.html"),
        *("templates/recalls/public.html", "traceability/pages/views/public.py"),
        *("traceability/pages/story.py", "traceability/pages/descriptions.py"),
        *("traceability/holds/*.py", "traceability/recalls/*.py", "traceability/tracing/yields.py"),
    ],
    "cases": ["templates/cases/*", "diagnostics/cases/*.py", "expert/training/models.py"],
    "visits": [
        *("templates/visits/*", "templates/farms/*"),
        *("diagnostics/visits/*.py", "expert/farms/*.py"),
        *("diagnostics/surveillance/clusters.py", "diagnostics/extension/**/*.py"),
        "templates/extension/farmers/*",
    ],
}
# Each gives a list of expert.languages.texts.Section: from the database, and the starter files.
KNOWLEDGE_TO_TRANSLATE = "diagnostics.keys.knowledge.translations.sections"
STARTER_TO_TRANSLATE = "diagnostics.keys.knowledge.translations.starter_sections"

# Storage

DATABASE_CLIENT_NAME = "fieldrule"
# Without the fix, a checkpoint can race with a write: see expert.site.checkpoints.
SQLITE_HAS_WAL_FIX = any(
    first <= sqlite3.sqlite_version_info < end
    for first, end in [((3, 44, 6), (3, 45)), ((3, 50, 7), (3, 51)), ((3, 51, 3), (4,))]
)
DATABASES: dict[str, Any] = {
    "default": setting("DATABASE_URL", None, environment.postgres_database)
}
if DATABASES["default"]:
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 5,
        "tcp_user_timeout": 15_000,
        **DATABASES["default"].get("OPTIONS", {}),
        "application_name": DATABASE_CLIENT_NAME,
    }
else:
    DATABASES["default"] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": FIELDRULE_HOME / "fieldrule.sqlite3",
        "OPTIONS": {
            # A writer that queues up at BEGIN waits its turn; one that upgrades a read lock fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 100,  # seconds: enough for a large import that must be stored in place
            # FULL, because a phone drops its copy of a visit once the server has acknowledged it.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "PRAGMA journal_size_limit=67108864;"
            f"PRAGMA wal_autocheckpoint={1000 if SQLITE_HAS_WAL_FIX else 0};",
        },
    }
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

MEDIA_ROOT = setting("FIELDRULE_FILES", FIELDRULE_HOME / "files", Path).expanduser().resolve()
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": setting(
        "FIELDRULE_STORAGE",
        {"BACKEND": "expert.site.files.SyncedFolder"},
        environment.storage,
    ),
    "staticfiles": {"BACKEND": "expert.site.release.ReleaseStorage"},
}
WHITENOISE_USE_FINDERS = True

# People

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# An organisation's menus show one once it is switched on, or a row's field names the organisation.
OPTIONAL_TOOLS = {
    "spectra": ("Spectra: calibrate a spectrometer", "poultry.ScanSet.organisation"),
    "cold_chain": (
        "Cold chain: sensors, loggers and temperature alerts",
        *("coldchain.Sensor.organisation", "coldchain.DeviceToken.organisation"),
        "coldchain.RejectedMessage.organisation",
    ),
    "outbreaks": ("Outbreaks: rank the likely sources", "outbreaks.Investigation.organisation"),
    "distributors": (
        "Distributors: call for bids, and rank them",
        *("distributors.Call.organisation", "distributors.Bid.bidder"),
        "distributors.PastSheet.organisation",
    ),
}
CSRF_FAILURE_VIEW = "expert.accounts.unsent_forms.csrf_failure"
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = "accounts:work"
LOGOUT_REDIRECT_URL = "home"
# A village may share one address, so a lock-out names the person as well.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"

# Mail. Without EMAIL_URL, alerts are shown in the app alone.

EMAIL_URL = setting("EMAIL_URL", "", environment.mail_address)
if EMAIL_URL:
    globals().update(environ.Env.email_url_config(EMAIL_URL))
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = setting("FIELDRULE_EMAIL_FROM", "fieldrule@localhost", str)
# An Apprise address with {phone} in it. Without one, warnings are not sent by SMS.
SMS_URL = setting("FIELDRULE_SMS_URL", "", str)

# Background work

REDIS_URL = setting("REDIS_URL", "", environment.redis_address)
# A request may be waiting, and it can do without Redis.
REDIS_PATIENCE: dict[str, Any] = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "expert.site.cache.RedisOrMemory"
        if REDIS_URL
        else "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
EMBEDDED_BROKER = FIELDRULE_HOME / "broker.sqlite3"
CELERY_BROKER_URL = REDIS_URL or f"sqla+sqlite:///{EMBEDDED_BROKER}"
if REDIS_URL:
    # A worker's own wait for a message lasts one second.
    CELERY_BROKER_TRANSPORT_OPTIONS = REDIS_PATIENCE | {"socket_timeout": 2, "max_retries": 0}
    # An acknowledgement that fails as Redis dies would leave the worker full, and so idle for
    # good. A nudge needs none: the sweep sends another.
    CELERY_BROKER_TRANSPORT_OPTIONS["ack_emulation"] = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_TIMEZONE = TIME_ZONE

# The tasks that `serve` calls by the clock: so often, or daily at that time.
SCHEDULE: dict[str, time | timedelta] = {
    "jobs.checkpoint": timedelta(seconds=10),
    "jobs.sweep": timedelta(seconds=10),
    "alerts.retry_mail": timedelta(seconds=30),
    "coldchain.find_silent_sensors": timedelta(minutes=1),
    "coldchain.finish_imports": timedelta(minutes=1),
    "records.finish_imports": timedelta(minutes=1),
    "uploads.delete_unconfirmed": time(3, 0),
    "recalls.retry_notices": timedelta(minutes=1),
    "holds.retry_notices": timedelta(minutes=1),
    "holds.apply_new_limits": time(0, 10),
    "recalls.queue_update": timedelta(hours=1),
    "distributors.tell_of_closings": timedelta(minutes=10),
    "training.retrain_changed": time(2, 0),
    "visits.forget_changes": time(3, 40),
    "serving.forget_sent_forms": timedelta(minutes=5),
    "serving.remove_orphaned_files": time(3, 30),
}
# Each gives a list of expert.training.registry.ModelType: what is trained and published.
MODEL_KINDS = [
    "diagnostics.keys.model_type.key_types",
    "diagnostics.poultry.model_type.chicken_types",
]
CONFIRMED_CASES = "diagnostics.cases.reviews.confirmed_cases"
# Each gives a list of expert.experiments.built_in.BuiltInDataSet: tables to compare learners on.
OFFERED_TABLES = ["diagnostics.keys.experiments.offers"]
# Set by `serve --demo`, which then calls each function once with an expert.serving.demo.Demo.
IS_DEMO = setting("FIELDRULE_IS_DEMO", False, "1".__eq__)
DEMO: list[str] = [
    "diagnostics.keys.demo.add_examples",
    "diagnostics.cases.demo.add_examples",
    "diagnostics.poultry.demo.add_examples",
    "diagnostics.visits.demo.add_examples",
    "diagnostics.surveillance.demo.add_examples",
    "diagnostics.extension.demo.add_examples",
    "expert.experiments.demo.add_examples",
    "traceability.pages.demo.add_examples",
    "traceability.pages.demo.add_diagnosis",
    "traceability.coldchain.demo.add_examples",
    "traceability.holds.demo.add_examples",
    "traceability.recalls.demo.add_examples",
    "traceability.outbreaks.demo.add_examples",
    "traceability.distributors.demo.add_examples",
]

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["rest_framework.authentication.SessionAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["expert.site.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_THROTTLE_RATES": {
        "saving": "300/hour",
        "registering": "30/hour",
        "syncing": "600/hour",
    },
    "EXCEPTION_HANDLER": "expert.site.api.handle_exception",
    "NUM_PROXIES": 0,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Fieldrule",
    "DESCRIPTION": "Wheat diagnosis and chicken grading, with the rules behind each answer.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "diagnostics.keys.api.list_starter_keys",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "expert.logs.PrivateFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Their warnings are everyday events: a wrong password, a missing page, a short queue.
    "loggers": {name: {"level": "ERROR"} for name in ("axes", "django", "waitress.queue")},
}
