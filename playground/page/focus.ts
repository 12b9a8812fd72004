/** When the control that has the focus leaves the page, the nearest part around it that can take the focus does. */
export function keepFocus(): void {
  let outward: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    outward = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (outward[0]?.isConnected !== false || document.activeElement !== document.body) return;
    outward.find((part) => part.isConnected && part.hasAttribute("tabindex"))?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
