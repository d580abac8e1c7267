// Asks the browser to keep the saves, and tells the game where it will not.

/** Firefox puts the question to the player, who should first have something to lose. */
const PRESSES_BEFORE_ASKING = 12;

/** A `Habitat` of src/app/host.rs. Only Apple's browsers have `standalone`. */
export function habitat() {
  if (!("standalone" in navigator)) return "lasting";
  return navigator.standalone ? "homeScreen" : "safariTab";
}

export function askToKeepSaves() {
  let presses = 0;
  for (const type of ["pointerup", "keyup"]) {
    window.addEventListener(type, () => {
      presses += 1;
      // Pages served over plain HTTP have no `storage`. Either answer leaves the game as it is.
      if (presses === PRESSES_BEFORE_ASKING) navigator.storage?.persist?.().catch(() => {});
    });
  }
}
