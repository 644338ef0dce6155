/** Where Esc and the button marked Esc both lead, if a screen has a step of its own to go back. */
export const wayBack = $state<{ step?: () => void }>({});

/** Holds while the calling component lives, and `stepOf` gives a step. */
export function offerWayBack(stepOf: () => (() => void) | undefined): void {
  $effect(() => {
    wayBack.step = stepOf();
    return () => (wayBack.step = undefined);
  });
}
