// Keeps the user's place, which is the scroll position and the focus, while a view is drawn again and fills up.

const main = document.getElementById("view");

/** What is still to be put back once the view has its results. */
let pending;

/** Notes the scroll position in the current step of the history, for Back, Forward and Reload. */
export function rememberScroll() {
  if (!pending) {
    history.replaceState({ scroll: scrollY }, "");
  }
}

/** Draws a view. When its results have come, it is at `scroll`, or shows the element that the selector `target` finds. */
export function keepingPlace(draw, { scroll, target }) {
  pending = { focused: document.activeElement.id, scroll, target };
  // A view is short while it waits, and the browser would scroll up to fit it.
  main.style.minHeight = `${main.offsetHeight}px`;
  draw();
  if (scroll !== undefined) {
    scrollTo(0, scroll);
  }
}

/** Gives the focus to the successor of the control that had it, or else to the view. */
export function restoreFocus() {
  const control = document.getElementById(pending.focused) ?? main;
  control.focus({ preventScroll: true });
  if (typeof control.selectionStart === "number") {
    control.selectionStart = control.value.length;
  }
}

/** To be called when the view waits for nothing more. */
export function restorePlace() {
  if (!pending) {
    return;
  }
  main.style.minHeight = "";
  if (document.activeElement === main) {
    restoreFocus();
  }
  if (pending.scroll > 0) {
    scrollTo(0, pending.scroll);
  }
  const target = pending.target && main.querySelector(pending.target);
  const top = target?.getBoundingClientRect().top;
  if (top < 0 || top > 0.75 * innerHeight) {
    target.scrollIntoView();
  }
  pending = undefined;
}

history.scrollRestoration = "manual";
addEventListener("scrollend", rememberScroll);
