// Signs in for one deed, and leaves no token behind.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const fields = /** @type {HTMLFieldSetElement} */ (document.querySelector("fieldset"));
const statusLine = /** @type {HTMLElement} */ (document.querySelector("#status"));

/**
 * @param {string} path
 * @param {{token?: string, body?: object}} request It is a POST if it has a body.
 */
async function call(path, { token, body }) {
  const response = await fetch(`api/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(new Error("the server cannot be reached")));
  const reply = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(reply.error?.message ?? `the server answered ${response.status}`);
  return reply;
}

/** @param {string} token */
async function download(token) {
  const data = JSON.stringify(await call("me/export", { token }), null, 2);
  const href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "wachesaw-online.json" }).click();
  return "Your data has been downloaded.";
}

/**
 * @param {string} token
 * @param {unknown} password
 */
async function erase(token, password) {
  if (!confirm("Delete your account and ratings? This cannot be undone.")) return "Nothing was deleted.";
  await call("me/delete", { token, body: { password } });
  form.reset();
  return "Your account has been deleted.";
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { name, password } = Object.fromEntries(new FormData(form));
  const isDeletion = event.submitter?.getAttribute("value") === "delete";
  fields.disabled = true;
  statusLine.textContent = "One moment…";
  try {
    const { token } = await call("sessions", { body: { name, password } });
    // After a deletion the token has ended already.
    const signOut = () => call("me/sign-out", { token, body: {} }).catch(() => {});
    statusLine.textContent = await (isDeletion ? erase(token, password) : download(token)).finally(signOut);
  } catch (error) {
    statusLine.textContent = `That did not work: ${/** @type {Error} */ (error).message}.`;
  }
  fields.disabled = false;
});
