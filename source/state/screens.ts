import { cardsScreen } from './cards/cards.js';
import { pileScreen } from './cards/pile.js';
import { checkerScreen } from './checker/checker.js';
import type { Screen, ScreenName } from './core/index.js';
import { historyScreen } from './history/history.js';
import { replayScreen } from './history/replay.js';
import { learnScreen } from './learn/learn.js';
import { lessonScreen } from './learn/lesson.js';
import { practiceScreen } from './learn/practice.js';
import { matrixScreen } from './matrix/matrix.js';
import { menuScreen } from './menu/menu.js';
import { playScreen, trialScreen } from './play/play.js';
import { setterScreen } from './setter/setter.js';
import { settingsScreen } from './settings/settings.js';
import { statsScreen } from './stats/stats.js';

const TABLE = {
  menu: menuScreen,
  checker: checkerScreen,
  cards: cardsScreen,
  pile: pileScreen,
  matrix: matrixScreen,
  play: playScreen,
  trial: trialScreen,
  setter: setterScreen,
  replay: replayScreen,
  learn: learnScreen,
  lesson: lessonScreen,
  practice: practiceScreen,
  stats: statsScreen,
  history: historyScreen,
  settings: settingsScreen,
};

export type States = { readonly [Name in ScreenName]: ReturnType<(typeof TABLE)[Name]['initial']> };

export const SCREENS: { readonly [Name in ScreenName]: Screen<States[Name], Name> } = TABLE;

export const SCREEN_NAMES = Object.keys(SCREENS) as ScreenName[];
