// The page script. `stub.js` gives it each reply; `npm run bundle` makes `../bundle.js` of it.
import { watchBoards } from "./board.js";
import { dropEchoes } from "./echoes.js";
import * as exchange from "./exchange.js";
import { drawForms, takeViews } from "./forms.js";
import { adoptHost, followTheme } from "./host.js";
import { watchLinks } from "./links.js";
import { showOptionalFields, watchOptionalFields } from "./optional.js";
import { drawPage, mount, page, showTrouble, takeSlideAssets } from "./page.js";
import { arriveAt, holdPlace, watchReading } from "./place.js";
import { watchPopovers } from "./popovers.js";
import { repeatSearches, watchPresses } from "./presses.js";
import { watchRanks } from "./ranks.js";
import { fitResult, watchClicker } from "./slides.js";
import { onTrouble, watchOtherTabs } from "./store.js";
import { offerDownloads, settleUpload, watchUploads } from "./transfers.js";

/** @param {Assets} assets */
export function start(assets) {
  mount(assets);
  adoptHost(assets.words);
  onTrouble(showTrouble);
  watchOtherTabs(exchange.sync);
  dropEchoes();
  watchPresses();
  watchOptionalFields();
  watchRanks();
  watchBoards();
  watchLinks();
  watchPopovers();
  watchReading();
  watchClicker();
  watchUploads();
}

/** @param {Reply} reply @param {Trigger} trigger */
export function hear(reply, trigger) {
  followTheme();
  takeSlideAssets(reply);
  const answered = exchange.receive(reply, trigger);
  if (!answered) return;
  const forgotten = reply.visit !== page.visit;
  const arrived = reply.page && drawPage(reply.page, reply.visit);
  if (forgotten && !arrived) repeatSearches();
  takeViews(reply);
  drawForms(answered, reply.dropped);
  showOptionalFields();
  if (arrived) arriveAt(answered.some((request) => request.go));
  holdPlace();
  fitResult();
  offerDownloads(reply, answered);
  settleUpload(reply, answered);
  exchange.goOn(reply);
}
