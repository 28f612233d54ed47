import type { ReactNode } from 'react';
import type { Message, ViewContext } from '../state/core/index.js';
import type { FieldText } from './components/text-field.js';

/** In cells of the terminal. */
export interface Space {
  readonly columns: number;
  readonly rows: number;
}

export interface ContentProps<State> {
  readonly state: State;
  readonly context: ViewContext;
  /** The room between the title and the message line. */
  readonly space: Space;
  /** The text field, where it stands in the cursor's cell. */
  readonly field?: FieldText;
}

/** Props of a part that is given its room. */
export type InSpace<Props = unknown> = Readonly<Props & { space: Space }>;

/** A text alone is a plain message. */
export type Status = Message | string | undefined;

/** How a screen's state is drawn. */
export interface View<State> {
  readonly title: string | ((state: State) => string);
  /** The right end of the title line. */
  detail?(state: State, context: ViewContext): string;
  /** What the message line says when there is no message. */
  status?(state: State, context: ViewContext): Status;
  /** The rows that the content needs, where that can be more than 80×20 leaves. */
  leastRows?(state: State): number;
  Content(props: ContentProps<State>): ReactNode;
}

/** The parts of a title's right end that there are, with dots between them. */
export function dotted(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
