// Play in the studio: the player, with the panel, the solution to watch, and the games that the browser keeps.

/** @import { Par } from "../api.js" */
/** @import { Screen, Mode } from "../workspace.js" */
import { onClicks, onKeys } from "../dom.js";
import { ask } from "../engine.js";
import { complainIn } from "../messages.js";
import { Player } from "../player/player.js";
import { hasHadHelp, starsFor } from "../player/stars.js";
import { keepGame, recordScore } from "../store/games.js";
import { keepInTab } from "../store/work.js";
import { showPanel, standingMessage } from "./panel.js";

/**
 * @param {Screen} screen
 * @returns {Mode}
 */
export function startPlay({ work, view, signal, onward }) {
  /** @type {Par | null} */
  let par = null;
  const standing = () => standingMessage(game, watch, par, onward);
  /** @type {Player} */
  const player = new Player(work, { view, signal, hasHints: true, onChange, standing, isOver: () => false });
  const { game, watch } = player;

  const summary = () => JSON.stringify([work.history, work.assisted, work.hints, work.restarted]);
  /** Merely showing a game must not write it over a later one from another tab. */
  let kept = summary();

  function onChange() {
    const [now, isWon, { count }] = [summary(), game.state.won && !watch.isOpen, game];
    if (now !== kept) keepGame(work, isWon);
    kept = now;
    keepInTab(work);
    showPanel(game, watch, par);
    if (par?.obstacle) view.mark(par.obstacle.marks);
    const isBest = starsFor(count, par?.best ?? 0, work) === 3;
    if (isWon && work.lesson) recordScore(work.level, { count, isBest, hadHelp: hasHadHelp(work) });
  }

  const takeUpOtherGame = () =>
    game.queue.add(() => {
      const [{ history, future, assisted, hints }, [other, ...rest]] = [work, work.aside ?? []];
      if (!other) return;
      const aside = [...rest, { history, future, assisted, hints }];
      return game.jump(other.history, other.future ?? [], () =>
        Object.assign(work, { assisted: other.assisted, hints: other.hints, restarted: undefined, aside }),
      );
    });
  onClicks(
    {
      "other-game": takeUpOtherGame,
      watch: () => player.consult((signal) => watch.open(signal)),
      "watch-back": player.undo,
      "watch-step": player.redo,
      "watch-pause": () => (watch.isPlaying ? watch.pause() : watch.play()),
      "watch-close": () => watch.close(),
    },
    signal,
  );
  onKeys((key) => {
    if (key === "n" && game.state.won) onward?.[1]();
    if (key === "escape") watch.close();
    return key === "n" || key === "escape";
  }, signal);

  showPanel(game, watch, par);
  player.showStanding();
  ask("par", { level: work.level }, signal).then((answer) => {
    par = answer;
    onChange();
    if (game.state.won || par.status === "unsolvable") player.showStanding();
  }, complainIn("advice"));
  return { redraw: player.redraw, settled: () => game.queue.add(() => {}) };
}
