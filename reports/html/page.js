"use strict";
// Sorts and filters all cases, but lays out only a page of them at a time.
const section = document.getElementById("cases");
const body = section.querySelector("tbody");
const headings = [...section.querySelectorAll("th")];
const [filter, wanted, shown, more] =
  ["filter", "status", "shown", "more"].map(id => document.getElementById(id));
const page = Number(section.dataset.page);

const rows = [...body.rows, ...section.querySelector("template").content.children];
const searchTexts = new Map();
let limit = page;

function searchText(row) {
  if (!searchTexts.has(row)) {
    const texts = [...row.cells].map(cell => `${cell.textContent} ${cell.title}`);
    searchTexts.set(row, texts.join(" ").toLowerCase());
  }
  return searchTexts.get(row);
}

function show(newLimit) {
  limit = newLimit;
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = rows.filter(row =>
    (!wanted.value || row.firstElementChild.className === wanted.value) &&
    words.every(word => searchText(row).includes(word)));
  body.replaceChildren(...matches.slice(0, limit));
  more.hidden = matches.length <= limit;
  shown.textContent = `${Math.min(limit, matches.length)} of ${rows.length} shown`;
}

function sortBy(heading, column) {
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  headings.forEach(other => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const compare = "numeric" in heading.dataset
    ? (a, b) => a - b
    : new Intl.Collator("en", {numeric: true}).compare;
  const keys = new Map(rows.map(row => {
    const cell = row.children[column];
    return [row, cell.dataset.key ?? cell.textContent];
  }));
  rows.sort((a, b) => (ascending ? 1 : -1) * compare(keys.get(a), keys.get(b)));
  show(page);
}

headings.forEach((heading, column) =>
  heading.addEventListener("click", () => sortBy(heading, column)));
filter.addEventListener("input", () => show(page));
wanted.addEventListener("change", () => show(page));
more.addEventListener("click", () => show(limit + page));
show(page);
