// The component's own script. It travels with every reply, so it only hands over to the page
// script, which the first replies of a visit carry. It is not bundled.

/** @param {{data: Uint8Array, setTriggerValue: Trigger}} component */
export default ({ data, setTriggerValue }) => {
  /** @type {Reply} */
  const reply = JSON.parse(new TextDecoder().decode(data));
  const source = reply.assets;
  if (source) {
    window.pageScript ??= { source, loading: load(source) };
    if (window.pageScript.source !== source) return location.reload(); // a new release
  }
  window.pageScript?.loading.then((script) => script.hear(reply, setTriggerValue));
};

/** @param {string} packed */
async function load(packed) {
  const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const assets = await new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).json();
  const script = await import(URL.createObjectURL(new Blob([assets.script], { type: "text/javascript" })));
  script.start(assets);
  return script;
}
