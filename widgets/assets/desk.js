// This is sent again with every click, so it only hands over to shell/8-desk.js.
export default (desk) => {
  window.artDeLaGuerreDesk = desk;
  dispatchEvent(new Event("desk"));
};
