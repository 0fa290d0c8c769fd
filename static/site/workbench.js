// When a file is chosen, Unfold writes its name into the nearest text box, which in its own widget
// only shows that name. On our forms the nearest box is a real field, such as a disorder's name.
document.addEventListener(
  "change",
  (event) => event.target.matches(".wb-page input[type=file]") && event.stopPropagation(),
  { capture: true },
);
