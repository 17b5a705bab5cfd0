/** Options and requests, once every value is a text. */
export type Texts = Record<string, string>;

/** What the build puts into a script besides the loader. */
export interface Payload {
  version: string;
  /** Every game that Masume has, in this script or not. */
  knownGames: string[];
  /** The games in this script, each with the names of its options. */
  optionNames: Record<string, string[]>;
  /** The module: gzipped, in base64, and cut into pieces. */
  wasm: string[];
  /** wasm-bindgen's glue. It refers to nothing outside itself, so its source can be sent to a worker. */
  instantiate: (module: WebAssembly.Module) => Promise<Bindings>;
  baseStyle: string;
  /** The style sheet of each game in this script. */
  gameStyles: Texts;
}

/** The exports of `crates/web/src/dom`. */
export interface Bindings {
  MountedWidget: {
    new (
      options: Texts,
      page: Record<string, string | boolean>,
      storage: Storage | undefined,
      shadow: ShadowRoot,
      root: Element,
      host: Host,
    ): MountedWidget;
    /** A number that widgets share if the same options decide their board. */
    identify(options: Texts): number;
    read(options: Texts): object;
  };
  Notation: Notation;
  Task: {
    new (game: string, request: Texts, helperNumber?: number): Task;
    /** The size of this instance's memory. */
    bytes(): number;
  };
}

/** The text of `marks` and `stages`, for the editor. What is missing is read as null, and written from an empty text. */
export interface Notation {
  readMarks(
    written: string,
    width: number,
    height: number,
  ): { text: string; mark: { cell: string; to: string | null; label: string | null; color: string | null } | null }[];
  writeMark(cell: string, to: string, label: string, color: string): string | undefined;
  readStages(pack: string): { name: string; board: string; target: string | null }[];
  writeStage(name: string, board: string, target: string): string;
}

/** One widget's Rust side. */
export interface MountedWidget {
  setAppearance(isDark: boolean, isHidden: boolean, isTouch: boolean, isPrinting: boolean): void;
  drawFirstFrame(): void;
  event(event: Event): void;
  tick(): void;
  answer(task: string, answerOrProgress: unknown): void;
  copied(uncopied: string): void;
  call(method: string, text: string): void;
  state(): object;
  record(): string;
  free(): void;
}

/** One run of a solver. */
export interface Task {
  work(sliceMs: number, mostBytes: number): object | string | number;
  giveUp(): object | string;
  /** Nothing, for a search that works alone. */
  takeFindings(): Uint8Array | undefined;
  addFindings(findings: Uint8Array): void;
  free(): void;
}

/** What Rust asks of the loader, for one widget. */
export interface Host {
  /** Sends these DOM events to the widget. Their names have spaces between them. */
  listen(events: string): void;
  /** Replaces the widget's one timer. Infinity clears it. */
  wake(delayMs: number): void;
  emit(name: string, state: object): void;
  fail(error: Error): void;
  /** Starts those of these jobs that are not running, and cancels all others. A job's `task` identifies it. */
  run(requests: Texts[]): void;
  /** Keeps the game in memory, to carry on from after a crash or a removal from the page. */
  checkpoint(save: string): void;
  reveal(element: HTMLElement): void;
  pan(frame: HTMLElement, cell: HTMLElement | undefined, left: number, top: number): void;
  /** Shows a dragged piece so far from its cell, in the screen's pixels. */
  drag(cell: HTMLElement, right: number, down: number): void;
  scrollPageTo(cell: HTMLElement): void;
  playSound(name: string): void;
  setFullscreen(isOn: boolean): void;
  /** Without a record, the text is only copied. */
  share(text: string, record: string, isResult: boolean): void;
}

/**
 * A message to a runner. With a `game` it starts a job. With only a new `mostBytes` it resumes a paused one. With
 * neither it cancels one.
 */
export interface Order {
  id: number;
  game?: string;
  request?: Texts;
  /** Replaces the request's `timeMs`. */
  leftMs?: number;
  /** The job pauses when it grows the memory past this. */
  mostBytes?: number;
  /** A trial is one short slice of work beside another job, in case that is all that this one needs. */
  isTrial?: boolean;
  /** Whether other lanes could help, if the search is of a kind that can be shared. */
  mayShare?: boolean;
  /** Set where this lane helps the one that has the job. */
  helperNumber?: number;
  /** What the other lanes that work on the job have found. */
  findings?: Uint8Array[];
}

/** A runner's message about a job. */
export interface Reply {
  id: number;
  /** The size of the runner's memory. */
  bytes: number;
  answer?: object | string;
  /** The best answer that a trial had when its slice ended. */
  fallback?: object | string;
  isPaused?: boolean;
  progress?: number;
  findings?: Uint8Array;
  isFromHelper?: boolean;
  /** With a code the request was refused; without one the solver crashed. */
  error?: { message: string; code?: string };
}

/** The public face of a widget, which docs/embedding.md describes. */
export interface Widget {
  state(): object;
  play(move: string): void;
  undo(): void;
  seek(moves: number): void;
  record(): string;
  load(record: string): void;
  destroy(): void;
}

/** The widget on one element, which outlives removals from the page and crashes. */
export interface Mount {
  ready: Promise<Widget>;
  widget(): Widget | undefined;
  /**
   * Starts the game, or carries on with it. A lazy one waits until it is near the screen or a link names it, and one
   * that a caller awaits is drawn whole at once.
   */
  wake(isLazy?: boolean, isAwaited?: boolean): void;
  /** Frees the running game, and keeps only the checkpoint that `wake` carries on from. */
  sleep(): void;
  /** Frees the widget for good. */
  destroy(): void;
  /** Tells it that the page's theme, visibility or address may have changed. */
  pageChanged(): void;
  /** Its `mode`, as a plain keyword. */
  mode?: string;
  /** Shows a move of the main line and brings the board into view, as soon as the widget is ready. */
  showMove?(move: number): void;
}

/**
 * One script's games. Scripts of different releases may share a page and call each other through this interface and
 * `Mount`, so members may be added to both, but never renamed or removed.
 */
export interface Provider {
  games: string[];
  optionNames?: Record<string, string[]>;
  attach(element: HTMLElement, options: Texts, onDestroy: () => void): Mount;
  read?(options: Texts): Promise<object>;
  notation?(): Promise<Notation>;
  solve(game: string, request: Texts, onProgress: (share: number) => void, signal?: AbortSignal): Promise<object>;
}

declare global {
  /** The Navigation API, which some browsers and every server lack. */
  var navigation: { activation: { navigationType: string } | null } | undefined;
}
