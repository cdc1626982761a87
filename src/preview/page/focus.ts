const KEEPS_FOCUS = "[data-keeps-focus]";

/**
 * Univer focuses its hidden editor when it starts, and a little after each change of sheet or selection.
 * The pane would see that as the player leaving, and pause. Its own switch for this breaks typing in cells,
 * so `focus()` is made to do nothing while the pane or a control of ours has the keys.
 */
export function guardFocus(): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- called with its element below
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (this: HTMLElement, options): void {
    if (this.closest(KEEPS_FOCUS) || !document.activeElement?.closest(KEEPS_FOCUS)) focus.call(this, options);
  };
  const onPress = ({ target }: Event): void => {
    if (target instanceof Element && !target.closest(KEEPS_FOCUS)) releaseFocus();
  };
  addEventListener("pointerdown", onPress, { capture: true });
}

/** Lets the workbook have the keys. */
export function releaseFocus(): void {
  const holder = document.activeElement;
  if (!(holder instanceof HTMLElement) || !holder.closest(KEEPS_FOCUS)) return;
  holder.blur();
  window.focus();
}

/** For `onMouseDown`: a click on this control leaves the keys where they are, so a game goes on. */
export function leaveFocus(event: MouseEvent): void {
  if (event.target instanceof Element && !event.target.closest("select, input, label"))
    event.preventDefault();
}
