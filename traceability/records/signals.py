"""What the records tell the apps above them. All but the first are sent inside a transaction."""

from collections.abc import Callable, Collection

from django.dispatch import Signal

Tidy = Callable[[Collection[str]], bool]

# With `firm`, `events` (the new ones) and `notes`, and for a large batch before any lock is taken:
# work out what you can, and put it in `notes`.
preparing = Signal()
# With `firm`, `events` and `lines` (theirs): merge the lots that are one.
tidying = Signal()
# With those, `cancelled` (earlier events that are now void), `user`, `notes` and `tidy`.
# The batch is written but not yet accepted, so a trace already sees it whole. A receiver
# refuses all of it by raising InputError. A large batch is tidied only later, so unless `tidy` is
# None, first call it with the goods that you guard, and again for as long as it returns True.
before_storing = Signal()
# With `firm`, `events`, `lines` and `cancelled`: nobody refused. A large batch comes in parts, once
# all of it is stored. Put e-mail and other outside effects in `transaction.on_commit`.
after_storing = Signal()

# With `firm`, `old` and `new`: the firm's lot `old` is now `new`. Update any URI that you keep.
lot_merged = Signal()
# With `firm`, `uri` and `spelling`: what was written as `spelling` is a lot apart from `uri` again.
lot_separated = Signal()
# With `changes`, a list of (firm, URI), once the books are whole again after merges or separations.
lots_settled = Signal()
