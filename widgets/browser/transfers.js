// The teacher's files, both ways. This tab keeps their lesson, to send it again after a reload.
import { create, find, hit, root } from "./dom.js";
import { ask, waitingFor } from "./exchange.js";
import { tab } from "./store.js";

const KEPT = "own-lesson";
const chooser = () => /** @type {HTMLInputElement | null} */ (find('input[type="file"]'));
const formKey = () => chooser()?.closest("form")?.dataset.form ?? "";
let sentAgain = "";

/** @param {string} base64 */
function upload(base64) {
  chooser()?.closest("form")?.classList.add("busy");
  ask({ form: formKey(), name: "upload", fields: { base64 } });
}

/** @param {Blob} file */
async function uploadFile(file) {
  const start = file.slice(0, Number(chooser()?.dataset.limit) + 1); // one byte more says "too big"
  upload(btoa(Array.from(new Uint8Array(await start.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("")));
}

/** @param {Reply} reply @param {Numbered[]} answered */
export function settleUpload(reply, answered) {
  const state = chooser()?.dataset.lesson;
  const sent = answered.filter((press) => press.name === "upload").at(-1)?.fields?.base64;
  // With no chooser left, the page has become the lesson.
  if (sent && state !== "refused" && state !== "absent") tab.set(KEPT, sent);
  const kept = state === "absent" && sentAgain !== reply.visit && !waitingFor(formKey()).length && tab.get(KEPT);
  if (!kept) return;
  sentAgain = reply.visit;
  upload(kept);
}

/** @param {Reply} reply @param {Numbered[]} answered */
export function offerDownloads(reply, answered) {
  for (const { number } of answered) {
    const file = reply.downloads?.[number];
    if (!file) continue;
    const href = URL.createObjectURL(new Blob([file.text], { type: `${file.type};charset=utf-8` }));
    create("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

export function watchUploads() {
  root.addEventListener("click", (event) => {
    const way = hit(event, "[data-upload]")?.dataset.upload;
    if (way === "choose") chooser()?.click();
    if (way === "paste") uploadFile(new Blob([root.querySelector("textarea")?.value ?? ""]));
  });
  root.addEventListener("change", async ({ target }) => {
    const input = chooser();
    if (target !== input || !input?.files?.length) return;
    await uploadFile(input.files[0]);
    input.value = ""; // so that the same file, once corrected, can be chosen again
  });
}
