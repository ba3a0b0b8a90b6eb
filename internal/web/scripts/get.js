/**
 * Fetches a file, or fails with its name.
 * @param {string} name
 * @param {string} beside the address of another file in its folder
 */
export async function get(name, beside) {
  const response = await fetch(new URL(name, beside));
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return response;
}
