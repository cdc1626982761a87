/**
 * A click is for the button as it was when the user aimed at it. This drops a click whose button has since
 * changed its meaning, or has only just arrived under the pointer:
 * - pressing the button left a field, and that renamed the button or raised a problem;
 * - the first half of a double click renamed the button, or put another in its place.
 */
export function keepClicksSteady(problem: () => unknown): void {
  let aim: { button: Element | null; label: string | null | undefined; problem: unknown } | undefined;
  const buttonAt = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest("button") : null;

  const onMouseDown = (event: MouseEvent): void => {
    const button = buttonAt(event);
    if (event.detail <= 1) aim = { button, label: button?.textContent, problem: problem() };
    // The second half would select whatever text has come under the pointer.
    else if (aim?.button) event.preventDefault();
  };

  const onClick = (event: MouseEvent): void => {
    const button = buttonAt(event);
    // A click from the keyboard has no count, and was not aimed.
    if (!button || !aim || event.detail === 0) return;
    const refused = event.detail === 1 && problem() !== undefined && problem() !== aim.problem;
    if (button === aim.button && button.textContent === aim.label && !refused) return;
    // A button that prevents the pointer's default, as the touch pad's do, gets no mousedown.
    if (event.detail === 1 && button !== aim.button) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
