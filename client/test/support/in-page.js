/** Runs ahead of every page that a `Phone` loads. It is read as text, so that no compiler adds to it. */
export function prepare({ storage, frameGap, shortened, slideSpeed, audible }) {
  if (storage && location.protocol === "http:" && localStorage.length === 0)
    for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);

  // A real context keeps two threads awake from the first tap on.
  if (!audible) {
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 1, 8000);
      }
      get state() {
        return "running";
      }
      async suspend() {}
    };
  }

  // These pages slide stones by their own clock. No timer but a slide's or a long wait's is over 3 s.
  const speed = /^\?(practice|daily|puzzles|replay|learn)/.test(location.search) ? slideSpeed : 1;
  // The engine's worker has a clock of its own.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, transfer) {
    const options = message.path?.[0] === "open" && message.argumentList[1].value;
    if (options) options.timeScale = (options.timeScale ?? 1) * slideSpeed;
    postMessage.call(this, message, transfer);
  };
  const clock = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => speed * clock() + skipped;
  const { setTimeout, setInterval, requestAnimationFrame } = window;
  const lengthOf = (ms) => shortened[ms] ?? (ms > 3000 ? ms / speed : ms);
  window.setTimeout = (work, ms, ...rest) => setTimeout(work, lengthOf(ms), ...rest);
  window.setInterval = (work, ms, ...rest) => setInterval(work, lengthOf(ms), ...rest);

  const wanted = new Map();
  let [lastId, due] = [0, false];
  window.cancelAnimationFrame = (id) => void wanted.delete(id);
  window.requestAnimationFrame = (draw) => {
    if (!due) {
      due = true;
      (frameGap ? setTimeout : requestAnimationFrame)(() => {
        const [now, newest] = [performance.now(), lastId];
        due = false;
        for (const [id, each] of wanted) {
          if (id > newest) break;
          wanted.delete(id);
          try {
            each(now);
          } catch (error) {
            reportError(error);
          }
        }
      }, frameGap);
    }
    wanted.set(++lastId, draw);
    return lastId;
  };

  window.rig = {
    /** The browser's own frames, however few of them the page is given. */
    async frames(count) {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    },
    /** Whether the page goes a while without asking for a frame. */
    async rests() {
      if (wanted.size > 0) return false;
      const before = lastId;
      // A stone is shown a moment after it is heard of, and a new size only with the next frame.
      await new Promise((resolve) => setTimeout(resolve, 170));
      await Promise.all([this.frames(2), document.fonts.ready]);
      return lastId === before;
    },
    skip: (ms) => (skipped += ms),
  };
}
