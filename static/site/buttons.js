// Buttons that work on any page: data-print prints it, and data-copy copies its value.

// Without HTTPS there is no clipboard. The link stands on the page too.
for (const copier of document.querySelectorAll("[data-copy]")) copier.hidden = !navigator.clipboard;

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-print]")) window.print();
  const copier = target.closest("[data-copy]");
  if (copier) {
    await navigator.clipboard.writeText(copier.dataset.copy);
    copier.textContent = copier.dataset.copied;
  }
});
