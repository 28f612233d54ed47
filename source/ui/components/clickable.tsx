import { Box, type BoxProps, type DOMElement } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Click } from '../../state/core/screen.js';

/** A picture that is no box gives a function, from the point within it. */
type Action = Click | ((x: number, y: number) => Click | undefined);

const actions = new WeakMap<DOMElement, Action>();

export interface ClickableProps extends BoxProps {
  /** The event that a click here stands for. */
  readonly action?: Action;

  readonly children?: ReactNode;
}

/** A box that takes clicks. */
export function Clickable({ action, ...box }: ClickableProps): ReactElement {
  const remember = (element: DOMElement | null): void => {
    if (element && action) actions.set(element, action);
    else if (element) actions.delete(element);
  };
  return <Box ref={remember} {...box} />;
}

export function keyClick(key: string): Click {
  return { type: 'key', key };
}

export function pickClick(index: number, part?: string): Click {
  return { type: 'pick', index, part };
}

/** What a click at a point of an element stands for. Ink's own layout says what is there. */
export function clickAt(element: DOMElement, outerX: number, outerY: number): Click | undefined {
  if (!element.yogaNode) return undefined;
  const { left, top, width, height } = element.yogaNode.getComputedLayout();
  const [x, y] = [outerX - left, outerY - top];
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  if (!isInside && element.style.overflowY === 'hidden') return undefined;
  for (const child of element.childNodes.toReversed()) {
    const click = child.nodeName === 'ink-box' ? clickAt(child, x, y) : undefined;
    if (click) return click;
  }
  const action = isInside ? actions.get(element) : undefined;
  return typeof action === 'function' ? action(x, y) : action;
}
