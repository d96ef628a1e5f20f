// A Web Worker that answers one question at a time. Each comes with the compiled module, which is never copied.

import { Solver } from "./solver.js";

/** @type {Solver | undefined} */
let solver;

addEventListener("message", async ({ data: { module, route, body } }) => {
  solver ??= new Solver(module);
  postMessage(await solver.answer(route, body));
});
