"use strict";
// The address says what is shown: #file/target/output/line. Source text only ever becomes text nodes.

const LINES_IN_A_CHUNK = 200;
const MOST_WORDS_TO_COMPARE = 400;
const LOWERED = ["opencl", "rust"];
const $ = (id) => document.getElementById(id);
const explanations = JSON.parse($("explanations").textContent);
let files;
let opener;
let currentDiagnostic;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function line(number, style, ...parts) {
  const made = element("div", `line ${style}`, ...parts);
  made.dataset.number = number;
  return made;
}

function diagnostic([number, severity, message, id]) {
  const heading = element("summary", "", `${severity}: ${message} [${id}]`);
  heading.dataset.line = number;
  return element("details", `diagnostic ${severity}`, heading, element("pre", "", explanations[id]));
}

// Both lines as words, with those outside their longest common subsequence marked.
function markChanges(before, after) {
  const [a, b] = [before, after].map((text) => text.match(/\/\*.*?\*\/|\w+|\s+|[^]/gu) ?? []);
  if (a.length + b.length > MOST_WORDS_TO_COMPARE) return [[before], [after]];
  const common = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
  const [left, right] = [[], []];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    if (a[i] === b[j]) {
      left.push(a[i++]);
      right.push(b[j++]);
    } else if (j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1])) {
      left.push(element("mark", "", a[i++]));
    } else {
      right.push(element("mark", "", b[j++]));
    }
  }
  return [left, right];
}

// The browser lays out only the chunks that are on screen.
function inChunks(rows) {
  const whole = element("div", "");
  for (let start = 0; start < rows.length; start += LINES_IN_A_CHUNK)
    whole.append(element("div", "chunk", ...rows.slice(start, start + LINES_IN_A_CHUNK)));
  return whole;
}

function lineByLine(source, output, diagnosticsAt) {
  const row = (left, right) => element("div", "columns", left, right);
  const added = (text) => row(line("", ""), line("", "new", text));
  const rows = source.flatMap((text, index) => {
    const number = index + 1;
    const after = output.changed[index];
    if (after === undefined) return [row(line(number, "", text), line(number, "", text)), ...diagnosticsAt(number)];
    const [left, right] = markChanges(text, after);
    return [row(line(number, "old", ...left), line(number, "new", ...right)), ...diagnosticsAt(number)];
  });
  return inChunks([...output.head.map(added), ...rows, ...output.tail.map(added)]);
}

// Lowered kernels are written afresh, so their lines do not pair with the source's.
function sideBySide(source, lines, diagnosticsAt) {
  const left = source.flatMap((text, index) => [line(index + 1, "", text), ...diagnosticsAt(index + 1)]);
  return element("div", "columns", inChunks(left), inChunks(lines.map((text, index) => line(index + 1, "", text))));
}

function tabs(file, index, current) {
  return Object.entries(file.targets).flatMap(([target, { outputs }]) =>
    outputs.map((output, position) => {
      const tab = element("a", "", LOWERED.includes(target) ? `${target} ${position ? "kernels" : "host"}` : target);
      tab.href = `#${index}/${target}/${position}`;
      tab.title = output.name;
      if (output === current) tab.setAttribute("aria-current", "page");
      return tab;
    }),
  );
}

function show() {
  const [index, target, position = 0, number] = location.hash.slice(1).split("/");
  if (target) files ??= JSON.parse($("files").textContent);
  const file = target && files[index] && JSON.parse(files[index]);
  const outcome = file?.targets?.[target];
  if (outcome && $("viewer").hidden) opener = document.activeElement;
  $("overview").hidden = Boolean(outcome);
  $("viewer").hidden = !outcome;
  if (!outcome) return opener?.focus();

  const byLine = new Map();
  for (const entry of outcome.diagnostics) {
    const at = Math.min(entry[0], file.source.length);
    byLine.set(at, [...(byLine.get(at) ?? []), entry]);
  }
  const diagnosticsAt = (at) => (byLine.get(at) ?? []).map(diagnostic);
  const output = outcome.outputs[position] ?? { lines: [] };
  const body = output.lines
    ? sideBySide(file.source, output.lines, diagnosticsAt)
    : lineByLine(file.source, output, diagnosticsAt);
  $("name").textContent = output.name ? `${file.name} → ${output.name}` : file.name;
  $("tabs").replaceChildren(...tabs(file, index, output));
  $("next").hidden = outcome.diagnostics.length === 0;
  $("code").replaceChildren(...diagnosticsAt(0), body);
  scrollTo(0, 0);
  currentDiagnostic = $("code").querySelector(`summary[data-line="${Number(number)}"]`);
  (currentDiagnostic ?? $("name")).focus();
}

function nextDiagnostic() {
  const all = [...$("code").querySelectorAll("summary")];
  currentDiagnostic = all[(all.indexOf(currentDiagnostic) + 1) % all.length];
  currentDiagnostic?.focus();
}

function filter() {
  const wanted = $("filter").value.toLowerCase();
  for (const row of $("matrix").tBodies[0].rows) {
    const matches = row.cells[0].textContent.toLowerCase().includes(wanted);
    row.hidden = !matches || ($("blocked").checked && !row.querySelector(".error"));
  }
}

addEventListener("hashchange", show);
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if ($("viewer").hidden) {
    if (event.key !== "/" || event.target === $("filter")) return;
    event.preventDefault();
    $("filter").focus();
  } else if (event.key === "Escape") {
    location.hash = "";
  } else if (event.key === "n") {
    nextDiagnostic();
  }
});
$("next").addEventListener("click", nextDiagnostic);
$("filter").addEventListener("input", filter);
$("blocked").addEventListener("input", filter);
show();
