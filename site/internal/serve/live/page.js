// Reloads an author's page when the server has a newer build. It asks again and
// again because a browser allows only six lasting connections to one host.

const shown = document.querySelector("script[data-live]")?.getAttribute("data-live");

const notice = document.createElement("pre");
notice.role = "alert";
notice.dir = "ltr";
notice.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 1000; margin: 0; padding: 1rem; max-height: 50vh;
  overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; border-radius: 0; background: #7f1d1d; color: #fff`;

/** @param {string} failure */
function show(failure) {
  const text = `The rebuild failed, so this is the last good site.\n\n${failure}`;
  if (notice.textContent !== text) notice.textContent = text;
  if (!notice.isConnected) document.body.append(notice);
}

async function ask() {
  const response = await fetch(new URL("build", import.meta.url)).catch(() => null);
  const [build, ...failure] = response?.ok ? (await response.text()).split("\n") : [shown];
  if (build !== shown) return location.reload();
  if (failure.length > 0) show(failure.join("\n"));
  setTimeout(ask, response?.ok ? 300 : 2000);
}

void ask();
