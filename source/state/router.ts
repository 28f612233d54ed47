import type { Profile } from '../logic/profile/profile.js';
import { type AppState, contextOf, type Update, withPane } from './app.js';
import type { EventEnvironment } from './core/context.js';
import type { Effect, Saved } from './core/effects.js';
import type { Message, Outcome } from './core/outcome.js';
import type { Route, RouteTo, ScreenName } from './core/routes.js';
import { openMenu } from './menu/menu.js';
import { SCREEN_NAMES, SCREENS, type States } from './screens.js';

function withProfileChange(profile: Profile, effect: Effect): Profile {
  return effect.kind === 'remember' ? { ...profile, [effect.part]: effect.change(profile[effect.part]) } : profile;
}

/** A screen stands in the stack once at most, so opening one that is there drops it and all above it. */
function enter<Name extends ScreenName>(
  app: AppState,
  route: RouteTo<Name>,
  environment: EventEnvironment,
  message?: Message,
): Update {
  const name = route.screen as Name;
  const context = contextOf(app, environment);
  const stack = app.stack.includes(name) ? app.stack.slice(0, app.stack.indexOf(name)) : app.stack;
  if (name === 'menu') {
    const state = openMenu(app.panes, app.stack, context);
    return applyOutcome({ ...app, stack: [] }, 'menu', { state, message }, environment);
  }
  const outcome = SCREENS[name].enter?.(app.panes[name].state, route, context);
  return applyOutcome({ ...app, stack }, name, { message, ...outcome }, environment);
}

function navigate(app: AppState, { go, isReplaced, message }: Outcome<unknown>, environment: EventEnvironment): Update {
  if (!go) return { state: app, effects: [] };
  const previous = app.stack.at(-1) ?? 'menu';
  if (go === 'back' && previous !== 'menu')
    return applyOutcome({ ...app, stack: app.stack.slice(0, -1) }, previous, { message }, environment);
  const stack = isReplaced ? app.stack : [...app.stack, app.screen];
  return enter({ ...app, stack }, go === 'back' ? { screen: 'menu' } : go, environment, message);
}

/** Takes a screen's outcome into the app, and follows it to another screen where it leads to one. */
export function applyOutcome<Name extends ScreenName>(
  app: AppState,
  name: Name,
  outcome: Outcome<States[Name]>,
  environment: EventEnvironment,
): Update {
  const { state = app.panes[name].state, message, dialog } = outcome;
  let { jobId } = app;
  const effects = (outcome.effects ?? []).map((effect) =>
    effect.kind === 'start-job' ? { ...effect, id: ++jobId } : effect,
  );
  const profile = effects.reduce(withProfileChange, app.profile);
  const next = {
    ...withPane(app, name, { state, message, dialog }),
    screen: name,
    profile,
    jobId,
    jobStarted: jobId === app.jobId ? app.jobStarted : environment.now,
  };
  const go = outcome.go ?? (dialog ? undefined : SCREENS[name].leaveIfEmpty?.(state));
  const arrived = navigate(next, { ...outcome, go }, environment);
  return { state: arrived.state, effects: [...effects, ...arrived.effects] };
}

export function start(route: Route, saved: Saved, environment: EventEnvironment): Update {
  const { now, today } = environment;
  const context = contextOf(saved, environment);
  const entries = SCREEN_NAMES.map((name) => [name, { state: SCREENS[name].initial(context, saved) }]);
  const { parent } = SCREENS[route.screen];
  const app: AppState = {
    screen: route.screen,
    stack: parent ? [parent] : [],
    panes: Object.fromEntries(entries),
    profile: saved.profile,
    isSuspended: false,
    jobId: 0,
    jobStarted: now,
    now,
    today,
  };
  const { state, effects } = enter(app, route, environment);
  const savesOf = <Name extends ScreenName>(name: Name): Effect[] =>
    SCREENS[name].save?.(app.panes[name].state, state.panes[name].state, false) ?? [];
  return { state, effects: [...savesOf(state.screen), ...effects] };
}
