import { SETTING_NAMES, SETTINGS, type SettingName } from '../../logic/profile/settings.js';
import type { Context, Outcome, Screen } from '../core/index.js';
import { bind, changeSettings, chooseBinding, commonBindings, LEFT_RIGHT_KEYS, moveInList } from '../core/index.js';

export interface SettingsState {
  readonly index: number;
}

function choose(index: number, choice: number): Outcome<SettingsState> {
  const name = SETTING_NAMES[index];
  return {
    state: { index },
    effects: [changeSettings({ [name]: SETTINGS[name].choices.at(choice % SETTINGS[name].choices.length) })],
  };
}

function step({ index }: SettingsState, key: string, { profile }: Context): Outcome<SettingsState> {
  const name = SETTING_NAMES[index];
  const choices: readonly unknown[] = SETTINGS[name].choices;
  return choose(index, choices.indexOf(profile.settings[name]) + (key === 'left' || key === 'h' ? -1 : 1));
}

export const settingsScreen: Screen<SettingsState, 'settings'> = {
  initial: () => ({ index: 0 }),
  bindings: [
    chooseBinding<SettingsState>(({ index }, key) => ({
      state: { index: moveInList(index, SETTING_NAMES.length, key) },
    })),
    bind(['←→', [...LEFT_RIGHT_KEYS, 'enter', ' ']], 'change', 'change (also Enter)', step),
    ...commonBindings<SettingsState>(),
  ],
  // A click on a choice names its setting as the part.
  pick: (_state, { index, part }) =>
    part ? choose(SETTING_NAMES.indexOf(part as SettingName), index) : { state: { index } },
};
