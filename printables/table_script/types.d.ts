/** `Tracker.stored`, of lessons/activities/table/tracker.py. */
interface Tracker {
  hp: number;
  max: number;
  temp: number;
  state: "conscious" | "dying" | "stable" | "dead";
  successes: number;
  failures: number;
  conditions: string[];
  exhaustion: number;
  raging: boolean;
  ticks: string[];
}

interface News {
  kinds: string[];
  numbers: Record<string, number>;
}

/** A tracker after something has happened, and what to tell of it. */
type Outcome = [Tracker, News];

interface Look {
  tab: string;
  option: number;
  woe: string;
  offset: number;
  critical: boolean;
  magic: boolean;
}

interface Moment {
  log: Tracker[];
  look: Look;
  news: News;
}
