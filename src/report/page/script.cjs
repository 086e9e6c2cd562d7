/**
 * The page's only script. It unpacks a folded part when that is opened, follows links into such
 * parts, and steps through recorded runs. What it unpacks was rendered, and so escaped, like the rest.
 */
const unpacking = new WeakMap();
function unpack(fold) {
  const box = fold.lastElementChild;
  if (!unpacking.has(box) && box.dataset.packed) {
    const bytes = Uint8Array.from(atob(box.dataset.packed), (char) => char.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacking.set(
      box,
      new Response(stream).text().then((html) => (box.innerHTML = html)),
    );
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
  if (link) void reveal(link.getAttribute("href").slice(1));
});

/** `step` is how many rows have run. The line that is marked runs next, so a class can predict it. */
function showStep(figure, step) {
  const rows = [...figure.querySelectorAll("tbody tr")];
  const at = Math.max(0, Math.min(step, rows.length));
  figure.querySelector("input").value = at;
  figure.querySelector("output").value = `${at} of ${rows.length}`;
  figure.querySelector(".ending").classList.toggle("ahead", at < rows.length);
  for (const [index, row] of rows.entries()) row.classList.toggle("ahead", index >= at);
  for (const line of figure.querySelectorAll(".listing li")) {
    const isNext = String(line.value) === rows[at]?.dataset.line;
    line.classList.toggle("next", isNext);
    const box = line.closest(".listing");
    if (isNext) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }
  const done = figure.querySelector(".steps");
  done.scrollTop = done.scrollHeight;
}
function project(figure, isOn) {
  figure.classList.toggle("projected", isOn);
  figure.querySelector("[data-project]").setAttribute("aria-pressed", isOn);
}
addEventListener("input", ({ target }) => showStep(target.closest("figure"), Number(target.value)));
addEventListener("click", ({ target }) => {
  const figure = target.closest("figure");
  const { move, project: toggles } = target.dataset;
  if (move) showStep(figure, Number(figure.querySelector("input").value) + Number(move));
  if (toggles) project(figure, !figure.classList.contains("projected"));
});
addEventListener("keydown", ({ key }) => {
  const figure = document.querySelector(".projected");
  if (figure && key === "Escape") project(figure, false);
});
document.documentElement.classList.add("scripted");
if (location.hash) void reveal(location.hash.slice(1));
