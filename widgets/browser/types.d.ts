// What `widgets/exchange.py` sends and hears, and the stored progress of docs/progress.md.

type Trigger = (event: "message", message: Message) => void;
type Fields = Record<string, string>;

interface Store {
  version: 1;
  erased: number;
  entries: Record<string, [stamp: number, value: unknown]>;
}

interface Assets {
  script: string;
  styles: string;
  art: string;
  words: Record<string, string>;
}

interface Page {
  opening: number;
  arrivals: number;
  name: string;
  html: string;
  step: string;
  projection: boolean;
}

interface View {
  position: string;
  slots?: Record<string, string>;
}

interface Download {
  name: string;
  text: string;
  type: string;
}

interface Reply {
  visit: string;
  number: number;
  heard: number;
  dropped: number;
  loaded: boolean;
  ready: boolean;
  full: boolean;
  unsaved: Store | null;
  assets?: string;
  slides?: { styles: string; art: string };
  page?: Page;
  forms?: Record<string, View>;
  /** The uploads that were accepted, by request. */
  adopted?: Record<string, true>;
  downloads?: Record<string, Download>;
}

/** A press, a link to follow, or, with neither, only the wish to be heard. */
interface Ask {
  form?: string;
  position?: string;
  name?: string;
  fields?: Fields;
  go?: string;
}

interface Numbered extends Ask {
  number: number;
}

interface Message {
  visit: string;
  seen: number;
  store?: string;
  requests: Numbered[];
}

interface Window {
  pageScript?: { source: string; loading: Promise<typeof import("./main.js")> };
}
