// A file chooser that speaks French, which Streamlit's does not. The file goes up as bytes, so that
// the server sees its encoding. This tab keeps a copy, to send again after a reload.
const KEPT = "art-de-la-guerre.own-lesson";

function encode(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export default ({ parentElement, data, setTriggerValue }) => {
  const upload = (base64) => setTriggerValue("file", { base64, at: Date.now() });
  const sendBytes = (bytes) => {
    const base64 = encode(bytes.subarray(0, data.limit + 1)); // one byte more says "too big"
    try {
      sessionStorage.setItem(KEPT, base64);
    } catch {
      // It will only be lost on a reload.
    }
    upload(base64);
  };
  let root = parentElement.querySelector(".book");
  if (!root) {
    root = parentElement.appendChild(document.createElement("div"));
    root.className = "book";
  }
  if (root.html !== data.html) root.innerHTML = root.html = data.html;
  root.onchange = async ({ target }) => {
    if (target.type !== "file" || !target.files.length) return;
    sendBytes(new Uint8Array(await target.files[0].slice(0, data.limit + 1).arrayBuffer()));
    target.value = ""; // so that the same file, once corrected, can be chosen again
  };
  root.onclick = ({ target }) => {
    if (target.dataset.do === "choose") root.querySelector("input").click();
    if (target.dataset.do === "paste") sendBytes(new TextEncoder().encode(root.querySelector("textarea").value));
  };
  try {
    // After the shell's first message: a second trigger in the same instant could replace it.
    if (!data.held && data.ready && sessionStorage[KEPT]) upload(sessionStorage[KEPT]);
  } catch {
    // Storage is blocked.
  }
};
