// The addition table of V, and one sum from it with an example of each class.

/** @import { Example, Member } from "./types.js" */
import { readFields, writeFields } from "./address.js";
import { get, onRefusal } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { term } from "./explain.js";
import { tile } from "./gallery.js";
import { patiently } from "./patience.js";
import * as prose from "./prose.js";
import { sentence } from "./text.js";

const USUAL_PAIR = ["e2", "o0"];

const left = byId("left", HTMLSelectElement);
const right = byId("right", HTMLSelectElement);
const table = byId("addition", HTMLTableElement);

/** @type {Promise<(() => void) | void> | undefined} the table, as the function that shows the chosen sum */
let loading;

/**
 * Shows the pair of classes that the address has. The table is fetched the first time.
 * @param {(complaint: string) => void} complain
 */
export async function showMonoid(complain) {
  fill("monoid-error");
  loading ??= load().catch(onRefusal(({ message }) => {
    loading = undefined;
    fill("monoid-error", ...sentence(`no table: ${message}`));
  }));
  const showSum = await loading;
  if (!showSum) return;
  const pair = readFields().get("pair")?.split(",") ?? USUAL_PAIR;
  const isKnown = pair.length === 2 && pair.every((name) => [...left.options].some(({ value }) => value === name));
  if (!isKnown) complain("in the address, `pair` should be two classes, such as `e2,o0`");
  [left.value, right.value] = isKnown ? pair : USUAL_PAIR;
  showSum();
}

async function load() {
  const ask = () => Promise.all([get("monoid/list"), get("monoid/table"), get("monoid/examples")]);
  const [members, rows, examples] = await patiently("Drawing the classes", ask);
  const memberOf = Object.fromEntries(members.map((member) => [member.class, member]));
  /** @type {Record<string, Example | undefined>} */
  const exampleOf = Object.fromEntries(examples.map((example) => [example.class, example]));
  const names = members.map((member) => member.class);
  const label = (/** @type {string} */ name) => (exampleOf[name] ? `${name}•` : name);

  /** @type {(name: string, scope: string) => HTMLElement} */
  const heading = (name, scope) => html("th", { scope }, label(name));
  const cell = (/** @type {string} */ name) => html("td", { class: prose.winner(memberOf[name]) }, name);
  const line = (/** @type {Record<string, string>} */ row) =>
    html("tr", {}, heading(row.class, "row"), ...names.map((name) => cell(row[name])));
  table.replaceChildren(
    html("thead", {}, html("tr", {}, html("th", {}, "+"), ...names.map((name) => heading(name, "col")))),
    html("tbody", {}, ...rows.map(line)),
  );
  for (const select of [left, right]) {
    select.replaceChildren(...names.map((name) => html("option", { value: name }, label(name))));
  }

  const showSum = () => {
    const sum = rows[left.selectedIndex][right.value];
    fill("sum", term(sum));
    for (const [id, name] of Object.entries({ left: left.value, right: right.value, sum })) {
      fill(`${id}-facts`, ...facts(memberOf[name], exampleOf[name]));
    }
    const equation = html("b", {}, term(left.value), " + ", term(right.value), " = ", term(sum));
    fill("chosen-sum", equation, " ", html("span", {}, ...prose.describe(memberOf[sum])));
    table.querySelector(".chosen")?.classList.remove("chosen");
    table.rows[left.selectedIndex + 1].cells[right.selectedIndex + 1].classList.add("chosen");
  };
  onChoice(() => {
    showSum();
    writeFields({ pair: `${left.value},${right.value}` });
  });
  return showSum;
}

/** @param {() => void} action what to do when a list or a cell has changed the pair */
function onChoice(action) {
  for (const select of [left, right]) select.addEventListener("change", action);
  table.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLTableCellElement && target.parentElement instanceof HTMLTableRowElement)) return;
    if (target.parentElement.rowIndex > 0) left.selectedIndex = target.parentElement.rowIndex - 1;
    if (target.cellIndex > 0) right.selectedIndex = target.cellIndex - 1;
    action();
  });
}

/**
 * @param {Member} member
 * @param {Example | undefined} example
 */
function facts(member, example) {
  return [
    html("p", {}, ...prose.describe(member)),
    example ? tile(example) : html("p", { class: "tile quiet" }, "No diagram of this class is known."),
    html("p", { class: "quiet" }, term("Smallest game"), ": ", html("code", {}, member.representative)),
  ];
}
