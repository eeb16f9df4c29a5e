// The component's own script. It travels with every reply, so it only hands over to the page
// script, which the first replies of a visit carry. It is not bundled.

/** @param {{data: Uint8Array, setTriggerValue: Trigger}} component */
export default ({ data, setTriggerValue }) => {
  /** @type {Reply} */
  const reply = JSON.parse(new TextDecoder().decode(data));
  const source = reply.assets?.script;
  if (source) {
    window.pageScript ??= {
      source,
      loading: import(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))),
    };
    if (window.pageScript.source !== source) return location.reload(); // a new release
  }
  window.pageScript?.loading.then((script) => script.hear(reply, setTriggerValue));
};
