from expert.accounts.models import Token


class FirmToken(Token):
    """Lets a firm's own software capture and query its events."""
