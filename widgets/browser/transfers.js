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

/**
 * Only a file that the server says it accepted replaces the one kept.
 * @param {Reply} reply @param {Numbered[]} answered
 */
export function settleUpload(reply, answered) {
  const uploads = answered.filter((press) => press.name === "upload");
  const accepted = uploads.filter(({ number }) => reply.adopted?.[number]).at(-1)?.fields?.base64;
  if (accepted) tab.set(KEPT, accepted);
  const absent = chooser()?.dataset.lesson === "absent";
  const kept = absent && sentAgain !== reply.visit && !waitingFor(formKey()).length && tab.get(KEPT);
  if (kept || !absent || !waitingFor(formKey()).length) root.classList.toggle("restoring", !!kept);
  if (!kept) return;
  sentAgain = reply.visit;
  upload(kept);
  const refused = uploads.at(-1)?.fields?.base64;
  if (refused) upload(refused); // so that its faults, and not the kept lesson's title, are the last word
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
    if (way === "paste") uploadFile(new Blob([chooser()?.form?.querySelector("textarea")?.value ?? ""]));
  });
  root.addEventListener("change", async ({ target }) => {
    const input = chooser();
    if (target !== input || !input?.files?.length) return;
    await uploadFile(input.files[0]);
    input.value = ""; // so that the same file, once corrected, can be chosen again
  });
}
