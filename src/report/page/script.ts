/**
 * The page's only script. It unpacks a folded part when that is opened, and follows links into
 * such parts. What it unpacks was rendered, and so escaped, like the rest of the page.
 */
export const script = `
const unpacking = new WeakMap();
function unpack(fold) {
  const box = fold.lastElementChild;
  if (!unpacking.has(box) && box.dataset.packed) {
    const bytes = Uint8Array.from(atob(box.dataset.packed), (char) => char.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacking.set(box, new Response(stream).text().then((html) => (box.innerHTML = html)));
  }
  return unpacking.get(box);
}
async function reveal(id) {
  if (!document.getElementById(id)) {
    const folds = [...document.querySelectorAll("[data-holds]")];
    const fold = folds.find((it) => id.startsWith(it.dataset.holds));
    if (fold) await unpack(fold);
  }
  const target = document.getElementById(id);
  if (!target) return;
  for (let at = target; at; at = at.parentElement) if (at.matches("details")) at.open = true;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}
addEventListener("toggle", ({ target }) => target.open && unpack(target), true);
addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link) reveal(link.getAttribute("href").slice(1));
});
if (location.hash) reveal(location.hash.slice(1));
`;
