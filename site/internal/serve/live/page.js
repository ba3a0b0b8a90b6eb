// Reloads an author's page when the server has a newer build. It asks again and
// again because a browser allows only six lasting connections to one host.

const shown = document.querySelector("script[data-live]")?.getAttribute("data-live");

async function ask() {
  const response = await fetch(new URL("build", import.meta.url)).catch(() => null);
  if (response?.ok && (await response.text()) !== shown) location.reload();
  else setTimeout(ask, response?.ok ? 300 : 2000);
}

void ask();
