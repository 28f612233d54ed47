import type { Draft, Job, JobResult } from '../logic/jobs.js';
import type { Profile } from '../logic/profile/profile.js';
import { type Game, isSolved, replay } from '../logic/sudoku/game/game.js';
import type { Analysis } from '../logic/sudoku/set/analysis.js';
import { printable } from '../logic/words.js';
import type { Effect, Saved } from '../state/core/effects.js';
import type { AppEvent } from '../state/reducer.js';
import { DRAFTS } from '../system/saves/draft-format.js';
import { FinishedGames } from '../system/saves/finished-games.js';
import { GAMES, unfinishedGameOf } from '../system/saves/game-format.js';
import { SavedFolder } from '../system/saves/saved-folder.js';
import { SavedProfile } from '../system/saves/saved-profile.js';
import { stateFolder } from '../system/saves/state-folder.js';
import { WriteQueue } from '../system/saves/write-queue.js';
import { Background } from '../system/worker/background.js';
import type { Terminal } from '../terminal/terminal.js';

/** Carries out what the reducers ask for, and reports back through `dispatch`. */
export class Effects {
  readonly writes = new WriteQueue((trouble) => this.report({ type: 'save-trouble', trouble }));
  readonly profile: SavedProfile;
  /** The last text that the terminal was asked to copy. */
  copied: string | undefined;
  private readonly games: SavedFolder<Game>;
  private readonly drafts: SavedFolder<Draft>;
  private readonly finished: FinishedGames;
  private readonly jobs = new Background();
  private readonly analyses = new Background();

  constructor(
    private readonly terminal: Terminal,
    private readonly dispatch: (event: AppEvent) => void,
  ) {
    const folder = stateFolder();
    const warn = (text: string): void => this.report({ type: 'warning', text: printable(text) });
    const renamed = (from: string, to: string): void =>
      dispatch({ type: 'notice', notice: { kind: 'renamed', from, to } });
    this.games = new SavedFolder(GAMES, folder, this.writes, { warn, renamed });
    this.drafts = new SavedFolder(DRAFTS, folder, this.writes, { warn, renamed });
    this.finished = new FinishedGames(folder, this.writes, warn);
    this.profile = new SavedProfile(folder, this.writes, warn);
  }

  loadSaved(parts?: (keyof Profile)[]): Saved {
    return {
      game: this.games.resume((game) => !isSolved(replay(game, game.history), game)),
      profile: this.profile.load(parts),
    };
  }

  perform(effect: Effect): unknown {
    switch (effect.kind) {
      case 'quit':
        return this.terminal.close(0);
      case 'copy':
        this.copied = effect.text;
        return this.terminal.copy(effect.text);
      case 'start-job':
        return this.startJob(effect.job, effect.id);
      case 'cancel-job':
        return this.jobs.cancel();
      case 'analyse':
        return this.analyses.start(effect, ({ result, cause }) =>
          this.dispatch(
            cause
              ? { type: 'warning', text: cause }
              : { type: 'notice', notice: { kind: 'analysed', grid: effect.grid, analysis: result as Analysis } },
          ),
        );
      case 'open-game':
        return this.games.open(effect.game);
      case 'save-game':
        return this.games.save(effect.game);
      case 'finish-game':
      case 'delete-game':
        if (effect.kind === 'finish-game') this.finished.keep(effect.game);
        return this.games.delete(
          effect.game,
          () => this.profile.hasSavedRecords && this.finished.isSaved(effect.game.id),
        );
      case 'open-draft':
        return this.drafts.open(effect.draft);
      case 'save-draft':
        return this.drafts.save(effect.draft);
      case 'delete-draft':
        return this.drafts.delete(effect.draft, () => true);
      case 'remember':
        return this.profile.change(effect.part, effect.change);
    }
  }

  /** News comes after the event that met it, whose own message would otherwise replace it. */
  private report(event: AppEvent): void {
    queueMicrotask(() => this.dispatch(event));
  }

  private startJob(job: Job, id = 0): unknown {
    this.jobs.cancel();
    const finish = (result: unknown): void => this.dispatch({ type: 'job-done', id, result: result as JobResult });
    if (job.kind === 'list-games') return finish(this.games.list());
    if (job.kind === 'list-drafts') return finish(this.drafts.list());
    if (job.kind === 'load-finished') return finish(this.finished.load(job.id));
    if (job.kind === 'find-game') return finish(unfinishedGameOf(this.games, job.givens));
    return this.jobs.start(job, ({ result, cause }) =>
      cause ? this.dispatch({ type: 'job-failed', id, cause }) : finish(result),
    );
  }
}
